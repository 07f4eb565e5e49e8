name: adr check
description: Blocks the faults that a change brings into a log of Architecture Decision Records, and sums up what it does to the decisions.
branding:
  icon: book-open
  color: green
inputs:
  base:
    description: "The revision to compare with. Check out with `fetch-depth: 0`, so that git has it."
    default: origin/${{ github.base_ref || github.event.repository.default_branch }}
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
      run: |
        rustup toolchain install 1.95 --profile minimal --no-self-update
        cargo +1.95 install --quiet --locked --root "$RUNNER_TEMP/adr" --path "$GITHUB_ACTION_PATH/crates/adr-cli"
        echo "$RUNNER_TEMP/adr/bin" >> "$GITHUB_PATH"
    - name: Check the change
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base }}
        ABOUT: ${{ inputs.about }}
        ARGS: ${{ inputs.args }}
      run: |
        read -ra args <<< "$ARGS"
        status=0
        adr check --base "$BASE" --format github "${args[@]}" || status=$?
        if [ "$status" -lt 2 ]; then
          {
            printf '## Decisions\n\n'
            adr diff "$(git merge-base -- "$BASE" HEAD)" --format markdown
            printf '\n### Bearing on this change\n\n'
            adr for --base "$BASE" --about="$ABOUT" --format markdown
          } >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$status"
