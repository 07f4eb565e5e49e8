- id: adr-check
  name: adr check
  description: Blocks the faults that a commit would bring into the decision log.
  # pre-commit's own Rust support cannot install from a workspace.
  language: script
  entry: .ci/pre-commit
  pass_filenames: false
  always_run: true
  stages: [pre-commit, pre-merge-commit, manual]
  # Earlier versions have other names for these stages.
  minimum_pre_commit_version: 3.2.0
