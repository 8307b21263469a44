# The front door. CMake and npm do the work; scripts/setup.sh installs whatever is missing.
.PHONY: run test web server cli package bench figures fuzz sanitize lint format clean setup browsers services lint-inputs engine native-tree wasm-tree

# Debian's emcc finds its JavaScript parser here when Node is not Debian's own.
export NODE_PATH := /usr/share/nodejs$(if $(NODE_PATH),:$(NODE_PATH))
# It starts Python for each file, and a version manager's wrapper would add half to that.
ifneq ($(wildcard /usr/share/emscripten),)
export EMSDK_PYTHON ?= /usr/bin/python3
endif
CONFIGURE := -G Ninja -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
BUILD := cmake --build

# Serves the game from its sources, with its server, and reloads a track whenever a file under levels/ is saved.
run: engine
	npx vite build --config server/vite.config.ts
	npx vite --mode with-server

# The page is checked against the types that the engine declares, so a mismatch stops the build.
web: engine
	npx tsc
	npx vite build --logLevel warn

server: web
	npx vite build --config server/vite.config.ts

cli: native-tree wasm-tree
	$(BUILD) build/native -j $(JOBS) --target apron
	$(BUILD) build/wasm -j $(JOBS) --target apron

package: native-tree server
	$(BUILD) build/native -j $(JOBS) --target apron
	scripts/package.sh

test: browsers services cli server
	$(BUILD) build/native -j $(JOBS)
	ctest --test-dir build/native -j $(JOBS) --output-on-failure --no-tests=error
	npx playwright test --config tests/browser --project tests

bench: browsers services native-tree server
	$(BUILD) build/native -j $(JOBS) --target benchmarks
	set -e; for source in tests/bench/*_bench.cpp; do build/native/$$(basename $$source .cpp); done
	npx playwright test --config tests/browser --project bench

figures: native-tree
	$(BUILD) build/native -j $(JOBS) --target figures
	build/native/figures

lint: lint-inputs
	scripts/lint.sh

format:
	@scripts/setup.sh lint
	scripts/lint.sh --fix

# make fuzz FUZZ_SECONDS=600 FUZZERS="picture csv". The default is every fuzzer of tests/fuzz.
FUZZ_SECONDS ?= 30
fuzz:
	@scripts/setup.sh clang
	@test -f build/fuzz/build.ninja || CC=clang CXX=clang++ cmake -S tests/fuzz -B build/fuzz -G Ninja --log-level=WARNING
	$(BUILD) build/fuzz -j $(JOBS)
	tests/fuzz/run.sh build/fuzz $(FUZZ_SECONDS) $(FUZZERS)

# The C++ tests as Clang builds them, with its sanitizers.
SANITIZERS := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
sanitize: cli
	@scripts/setup.sh clang
	@test -f build/sanitize/build.ninja || \
	  CC=clang CXX=clang++ CFLAGS="$(SANITIZERS)" CXXFLAGS="$(SANITIZERS)" cmake -B build/sanitize -G Ninja --log-level=WARNING
	$(BUILD) build/sanitize -j $(JOBS)
	ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure --no-tests=error

clean:
	rm -rf build dist

setup:
	@scripts/setup.sh

browsers: setup
	@scripts/setup.sh browsers

services: setup
	@scripts/setup.sh services

lint-inputs: native-tree wasm-tree
	@scripts/setup.sh lint
	$(BUILD) build/native --target src/core/embedded_assets.inc
	$(BUILD) build/wasm -j $(JOBS) --target declarations

engine: wasm-tree
	$(BUILD) build/wasm -j $(JOBS) --target engine editor server

native-tree: setup
	@scripts/setup.sh native
	@test -f build/native/build.ninja || cmake -B build/native $(CONFIGURE)

wasm-tree: setup
	@test -f build/wasm/build.ninja || emcmake cmake -B build/wasm $(CONFIGURE)
