#!/usr/bin/env bash
# usage: rebuild_rows.sh SEGATTN_TUNE TABLE COMPILER
# Holds a table to today's kernels, with `diff --rebuild`. COMPILER is this machine's, as a row would name it.
# Rows that were tuned under another must compile and, unless they spill here, be right. Their resources are that
# compiler's: a card's owner has measured them, or Debian's hipRTC has moved on, and `prepare` judges them anew.
set -euo pipefail
tool=$1 table=$2 compiler=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

awk -v ours="\"compiler\":\"$compiler\"" -v folder="$scratch" \
  '{ print > (folder (index($0, ours) ? "/own" : "/foreign")) }' "$table"

if [[ -e $scratch/own || ! -e $scratch/foreign ]]; then
  "$tool" diff "$scratch/own" "$scratch/own" --rebuild
fi
if [[ -e $scratch/foreign ]]; then
  "$tool" diff "$scratch/foreign" "$scratch/foreign" --rebuild >"$scratch/verdicts" || (($? == 1))
  echo "rows tuned under another compiler than $compiler, whose resources do not count: $(wc -l <"$scratch/foreign")"
  awk '/^broken: / && !/: spills: / { print; broken = 1 } END { exit broken }' "$scratch/verdicts"
fi
