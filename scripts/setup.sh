#!/usr/bin/env bash
# Installs what the page's build needs and the machine lacks. Does nothing when all is there.
# With `native`, `browsers`, `services`, `lint` or `clang`, it installs what that work needs instead.
set -euo pipefail
cd "$(dirname "$0")/.."

has() {
  local folder
  for folder in /usr /usr/local "${HOMEBREW_PREFIX:-/opt/homebrew}"; do [ ! -f "$folder/include/$1" ] || return 0; done
  command -v "$1" >/dev/null
}

apt() {
  if [ "$(id -u)" -eq 0 ]; then set -- env DEBIAN_FRONTEND=noninteractive apt-get "$@"; else set -- sudo apt-get "$@"; fi
  "$@"
}

on_offer() {
  has apt-get || return 1
  # A fresh machine has no lists of packages yet.
  [ -n "$(apt-get indextargets)" ] || apt update -qq
  [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]
}

missing=()
# Each takes a command or header, and the Debian package that brings it.
need() { has "$1" || missing+=("$2"); }
want() { has "$1" || { on_offer "$2" && missing+=("$2"); }; }

case ${1:-} in
  "")
    need cmake cmake
    need ninja ninja-build
    need emcc emscripten
    need node nodejs
    need npm npm
    need xz xz-utils
    ;;
  native)
    need "${CXX:-g++}" g++
    need gtest/gtest.h libgtest-dev
    need gmock/gmock.h libgmock-dev
    need rapidcheck.h librapidcheck-dev
    need benchmark/benchmark.h libbenchmark-dev
    ;;
  browsers)
    # Ubuntu's Chromium is a snap, which cannot read the tests' files. Playwright then fetches its own.
    [ -n "${APRON_CHROMIUM:-}" ] || has google-chrome || want chromium chromium || npx playwright install --with-deps chromium
    # Most tests are quicker in it.
    want chromium-headless-shell chromium-headless-shell || true
    need rsvg-convert librsvg2-bin
    # The other browsers have WebGL only on a display, and this one brings Mesa to draw it in software.
    want Xvfb xvfb || echo "There is no Xvfb, so the tests in Firefox and WebKit will be skipped."
    has firefox || want firefox-esr firefox-esr || echo "There is no Firefox, so its tests will be skipped."
    want WebKitWebDriver webkit2gtk-driver || echo "There is no WebKitGTK driver, so its tests will be skipped."
    ;;
  services)
    need redis-server redis-server
    has nginx || need /usr/sbin/nginx nginx-light
    compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || need initdb postgresql
    ;;
  lint)
    need clang-format clang-format
    # See lint.sh. Debian 12 has it among its security updates.
    { want clang-tidy-22 clang-tidy-22 && want clang++-22 clang-22; } || need clang-tidy clang-tidy
    ;;
  clang)
    compgen -G "$(clang++ -print-resource-dir 2>/dev/null)/lib/*/*fuzzer*" >/dev/null || missing+=(clang libclang-rt-dev)
    ;;
esac

if [ ${#missing[@]} -gt 0 ]; then
  if ! has apt-get; then
    echo "Install your system's equivalents of these Debian packages, then try again: ${missing[*]}" >&2
    exit 1
  fi
  echo "Installing ${missing[*]}"
  apt update -qq
  apt install -y -qq --no-install-recommends ca-certificates "${missing[@]}"
fi

IFS=. read -r major minor _ <<<"$(node -p process.versions.node)"
if ! ((major == 20 && minor >= 19 || major * 100 + minor >= 2212)); then
  echo "The page's tools need Node 20.19 or a later 20, or 22.12 or later. This is $(node --version). Get one from nodejs.org." >&2
  exit 1
fi

if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
  # Colyseus declares Node 22, and the tests show that it runs on 20.
  npm ci --loglevel=error --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
fi
