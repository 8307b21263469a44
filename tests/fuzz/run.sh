#!/usr/bin/env bash
# run.sh BUILD_FOLDER SECONDS [NAME...]: runs each fuzzer, or those named, for that long. What they learn stays in
# BUILD_FOLDER/corpus for the next run, and an input that fails is saved in BUILD_FOLDER.
set -euo pipefail
cd "$1"
seconds=$2
shift 2

./write_seeds corpus
[ $# -gt 0 ] || set -- *_fuzz
for name in "${@%_fuzz}"; do
  if ! "./${name}_fuzz" "corpus/$name" -max_total_time="$seconds" -max_len=4096 -timeout=10 -malloc_limit_mb=256 \
    -artifact_prefix="$PWD/$name-" >"$name.log" 2>&1; then
    tail -n 60 "$name.log"
    exit 1
  fi
  echo "$name: $(tail -n 1 "$name.log")"
done
