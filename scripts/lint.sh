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

# The compilers' own precompiled headers are no use to clang-tidy. A file that is in several targets is checked once.
for tree in native wasm; do
  mkdir -p build/lint/$tree
  sed -E 's/ (-Xclang )?-include(-pch)? (-Xclang )?[^ ]*cmake_pch[^ ]*//g' build/$tree/compile_commands.json |
    node -p 'JSON.stringify([...new Map(JSON.parse(fs.readFileSync(0)).reverse().map((c) => [c.file, c])).values()])' \
      >build/lint/$tree/compile_commands.json
done

# Version 22 leaves system headers unchecked, and they are parsed once for all files, their templates only
# where used. Together that is four times as fast.
tidy=clang-tidy
source_flags=""
test_flags=""
if command -v clang-tidy-22 >/dev/null && command -v clang++-22 >/dev/null; then
  tidy=clang-tidy-22
  precompile() {
    printf '#include <%s>\n' "${@:2}" >"build/lint/$1.hpp"
    clang++-22 -std=c++20 -ffp-contract=off -fno-math-errno -DGTEST_HAS_PTHREAD=1 -fpch-instantiate-templates \
      -fdelayed-template-parsing -Wno-delayed-template-parsing-in-cxx20 \
      "build/lint/$1.hpp" -o "build/lint/$1.pch"
  }
  common=(algorithm array cmath functional map memory numeric optional span string variant vector)
  precompile source "${common[@]}"
  precompile test "${common[@]}" filesystem gmock/gmock.h rapidcheck/gtest.h
  # It would otherwise object to g++ 12's own std::stable_sort.
  use_header="--extra-arg=-Wno-deprecated-declarations"
  use_header+=" --extra-arg=-O0 --extra-arg=-fno-wrapv --extra-arg=-include-pch --extra-arg=../lint"
  source_flags="$use_header/source.pch"
  test_flags="$use_header/test.pch"
fi

# A file that only the browser build compiles is checked with Emscripten's own target and headers.
wasm_flags=$(em++ --cflags | tr ' ' '\n' | grep -E '^(--sysroot=|-D)' | sed 's/^/--extra-arg=/' | xargs)
sysroot=$(em-config CACHE)/sysroot
wasm_flags+=" --extra-arg=--target=wasm32-unknown-emscripten --extra-arg=-isystem$sysroot/include/c++/v1"
wasm_flags+=" --extra-arg=-isystem$sysroot/include/compat"

[ $# -eq 0 ] || cpp_files=("$@")
for file in "${cpp_files[@]}"; do
  case $file in
    src/app/*.cpp | src/view/sdl/*.cpp) echo "-p build/lint/wasm $wasm_flags $file" ;;
    *_test.cpp) echo "-p build/lint/native $test_flags $file" ;;
    *.cpp) echo "-p build/lint/native $source_flags $file" ;;
  esac
done | xargs -P "$(getconf _NPROCESSORS_ONLN)" -L 1 "$tidy" --quiet --extra-arg=-fno-caret-diagnostics
