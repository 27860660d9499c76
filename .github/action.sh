#!/usr/bin/env bash
# The step of action.yml that runs rebend. Its inputs come through the environment, and are never evaluated.
set -euo pipefail

case $INPUT_COMMAND in
  check | replay) ;;
  *)
    echo "::error::The input 'command' must be check or replay."
    exit 2
    ;;
esac

text=$(mktemp)
trap 'rm -f "$text"' EXIT

set -f
# shellcheck disable=SC2206
arguments=("$INPUT_COMMAND" --format github --format "text=$text" $INPUT_ARGUMENTS)
if [ -n "$INPUT_SARIF_FILE" ]; then arguments+=(--format "sarif=$INPUT_SARIF_FILE"); fi
arguments+=(--)
while read -r path; do
  if [ -n "$path" ]; then arguments+=("$path"); fi
done <<<"$INPUT_PATHS"

# One run does not repay making the AOT cache.
status=0
REBEND_AOT=off "$GITHUB_ACTION_PATH/rebend" "${arguments[@]}" || status=$?

# The text quotes source lines, which the runner must not take for its own commands.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$token"
cat "$text"
echo "::$token::"

echo "exit-code=$status" >>"$GITHUB_OUTPUT"
exit "$status"
