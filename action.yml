name: rebend
description: Check and replay Bend 2 proofs, and annotate the lines that fail.
branding:
  icon: check-circle
  color: green

inputs:
  paths:
    description: Files or folders, one on each line.
    default: .
  command:
    description: check, or replay.
    default: replay
  arguments:
    description: Further options, separated by spaces or line breaks. Quotes and wildcards are passed on as they are.
    default: ''
  sarif-file:
    description: Where to write a SARIF report, if anywhere.
    default: ''

outputs:
  exit-code:
    description: rebend's exit code. The step fails unless it is 0.
    value: ${{ steps.rebend.outputs.exit-code }}

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: 25
    - id: rebend
      shell: bash
      env:
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_COMMAND: ${{ inputs.command }}
        INPUT_ARGUMENTS: ${{ inputs.arguments }}
        INPUT_SARIF_FILE: ${{ inputs.sarif-file }}
      run: bash "$GITHUB_ACTION_PATH/.github/action.sh"
