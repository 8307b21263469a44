// What the fuzzers share. Each NAME_fuzz.cpp defines fuzz(), which aborts if a reader breaks its promise.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

void fuzz(std::string_view bytes);

inline void require(bool promise) {
  if (!promise) std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file, and this is libFuzzer's way into it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
