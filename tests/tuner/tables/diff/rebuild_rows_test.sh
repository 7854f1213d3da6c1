#!/usr/bin/env bash
# What scripts/rebuild_rows.sh excuses in a row from another compiler, and what it does not. $1 is segattn-tune.
set -euo pipefail
tool=$1
root=$(dirname "$(readlink -f "$0")")/../../../..
table=$(mktemp)
trap 'rm -f "$table"' EXIT

# Gives the gate the golden table's measured row after the edit $3, as if this machine's compiler were $2.
expect_exit() {
  local code=0
  grep -m 1 '"source":"measured"' "$root/tests/golden/gfx1200.jsonl" |
    sed -E "s/\"compiler\":\"[^\"]*\"/\"compiler\":\"theirs\"/; $3" >"$table"
  "$root/scripts/rebuild_rows.sh" "$tool" "$table" "$2" || code=$?
  ((code == $1)) || { echo "failed: exit $code, and not $1, for '$3' under $2" && exit 1; }
}

better_resources='s/"resident_workgroups":[0-9]+/"resident_workgroups":99/'
expect_exit 1 theirs "$better_resources"
expect_exit 0 ours "$better_resources"
as_estimate='s/"measured"/"estimated"/; s/"time_us".*,"device"/"device"/'
expect_exit 1 theirs "$as_estimate; $better_resources"
expect_exit 0 ours "$as_estimate; $better_resources"
expect_exit 1 ours 's/"tile_rows":[0-9]+/"tile_rows":17/'
