name: adr check
description: Blocks the faults that a change brings into a log of Architecture Decision Records, and sums up what it does to the decisions.
branding:
  icon: book-open
  color: green
inputs:
  base:
    description: >-
      The revision to compare with. By default it is a pull request's target, the commit before a push to the default
      branch, or else that branch. Check out with `fetch-depth: 0`, so that git has it.
    default: ""
  about:
    description: The change in words, which helps to find the decisions that bear on it.
    default: ${{ github.event.pull_request.title }}
  args:
    description: More flags for `adr check`, such as `--strict --citations`.
    default: ""
  working-directory:
    description: The project's folder in the repository.
    default: .
runs:
  using: composite
  steps:
    - name: Install adr
      shell: bash
      env:
        REPOSITORY: ${{ github.server_url }}/${{ github.action_repository }}
        REVISION: ${{ github.action_ref }}
      run: |
        adr=$("$GITHUB_ACTION_PATH/.ci/find-adr" "$RUNNER_TEMP/adr" "$REPOSITORY" "$REVISION")
        dirname "$adr" >> "$GITHUB_PATH"
    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        ABOUT: ${{ inputs.about }}
        ARGS: ${{ inputs.args }}
        TARGET_BRANCH: ${{ github.base_ref }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        BEFORE: ${{ github.event.before }}
      run: '"$GITHUB_ACTION_PATH/.ci/action"'
