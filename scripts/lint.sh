#!/usr/bin/env bash
# Checks the form of all code, tests too; warnings are errors. With --fix, formats it instead.
# Needs both build trees configured and built: `make lint` does that.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t cpp_files < <(find src tests -name '*.cpp' -o -name '*.hpp' -o -name '*.h' | sort)

if [ "${1:-}" = --fix ]; then
  clang-format -i "${cpp_files[@]}"
  exit
fi

clang-format --dry-run --Werror "${cpp_files[@]}"
printf '%s\n' "${cpp_files[@]}" | grep '\.cpp$' |
  xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 clang-tidy -p build/native --quiet --extra-arg=-fno-caret-diagnostics
