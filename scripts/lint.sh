#!/usr/bin/env bash
# Checks the form of all code, tests too; warnings are errors. With --fix, formats it instead.
# Given C++ source files, it runs clang-tidy on those alone.
# Needs both build trees configured and the generated sources made: `make lint` does that.
set -euo pipefail
cd "$(dirname "$0")/.."

mapfile -t cpp_files < <(find src tests -name '*.cpp' -o -name '*.hpp' -o -name '*.h' | sort)

if [ "${1:-}" = --fix ]; then
  clang-format -i "${cpp_files[@]}"
  npx biome check --write
  exit
fi

clang-format --dry-run --Werror "${cpp_files[@]}"
npx biome ci --error-on-warnings
npx tsc

# A file that only the browser build compiles is checked with Emscripten's own target and headers.
wasm_flags=$(em++ --cflags | tr ' ' '\n' | grep -E '^(--sysroot=|-D)' | sed 's/^/--extra-arg=/' | xargs)
sysroot=$(em-config CACHE)/sysroot
wasm_flags+=" --extra-arg=--target=wasm32-unknown-emscripten --extra-arg=-isystem$sysroot/include/c++/v1"
wasm_flags+=" --extra-arg=-isystem$sysroot/include/compat"

[ $# -eq 0 ] || cpp_files=("$@")
for file in "${cpp_files[@]}"; do
  case $file in
    src/app/*.cpp | src/view/sdl/*.cpp) echo "-p build/wasm $wasm_flags $file" ;;
    *.cpp) echo "-p build/native $file" ;;
  esac
done | xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 clang-tidy --quiet --extra-arg=-fno-caret-diagnostics
