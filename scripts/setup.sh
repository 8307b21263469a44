#!/usr/bin/env bash
# Installs what the build needs and the machine lacks. Does nothing when all is there.
# With `browsers`, `lint` or `fuzz`, it also installs what that work needs.
set -euo pipefail
cd "$(dirname "$0")/.."

on_offer() { command -v "$1" >/dev/null || apt-cache show "$1" >/dev/null 2>&1; }

# Each entry is a command or header that must exist, and the Debian package that brings it.
needs=(
  g++:g++ cmake:cmake ninja:ninja-build emcc:emscripten node:nodejs npm:npm xz:xz-utils
  gtest/gtest.h:libgtest-dev gmock/gmock.h:libgmock-dev rapidcheck.h:librapidcheck-dev
  benchmark/benchmark.h:libbenchmark-dev
)
case ${1:-} in
  browsers)
    # Firefox has WebGL only on a display, and this one brings Mesa to draw it in software.
    needs+=(chromium:chromium firefox-esr:firefox-esr Xvfb:xvfb rsvg-convert:librsvg2-bin)
    # Not needed, but most tests are quicker in it.
    if on_offer chromium-headless-shell; then needs+=(chromium-headless-shell:chromium-headless-shell); fi
    ;;
  services)
    needs+=(redis-server:redis-server /usr/sbin/nginx:nginx-light)
    compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || needs+=(pg_createcluster:postgresql)
    ;;
  lint)
    needs+=(clang-format:clang-format)
    # See lint.sh. Debian 12 has it among its security updates.
    if on_offer clang-tidy-22; then
      needs+=(clang-tidy-22:clang-tidy-22 clang++-22:clang-22)
    else
      needs+=(clang-tidy:clang-tidy)
    fi
    ;;
esac

missing=()
for need in "${needs[@]}"; do
  thing=${need%%:*}
  command -v "$thing" >/dev/null || [ -f "/usr/include/$thing" ] || [ -f "/usr/local/include/$thing" ] ||
    missing+=("${need##*:}")
done

if [ "${1:-}" = fuzz ] && ! compgen -G "$(clang++ -print-resource-dir 2>/dev/null)/lib/*/*fuzzer*" >/dev/null; then
  missing+=(clang libclang-rt-dev)
fi

if [ ${#missing[@]} -gt 0 ]; then
  if ! command -v apt-get >/dev/null; then
    echo "Install your system's equivalents of these Debian packages, then try again: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  as_root=()
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates "${missing[@]}"
fi

if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(+(major * 100 + +minor < 2019))'; then
  echo "The page's tools need Node 20.19 or later, and this is $(node --version). Get it from nodejs.org." >&2
  exit 1
fi

if [ -f package-lock.json ] && ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  npm ci
  cp package-lock.json node_modules/.installed-lock.json
fi
