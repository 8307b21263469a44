// The one place where stb_image and stb_image_write are compiled and called.
#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/say.hpp"
#include "level/picture.hpp"
#include "level/picture_formats.hpp"

namespace {

// A limit on dimensions does not bound decompression, so each block that stb asks for is held to what the picture's
// header can justify. Blocks start zeroed because stb leaves parts of a damaged JPEG unwritten.
thread_local size_t max_block_bytes = 0;
thread_local bool block_refused = false;

bool may_allocate(size_t size) {
  block_refused = block_refused || size > max_block_bytes;
  return !block_refused;
}

void* capped_malloc(size_t size) { return may_allocate(size) ? std::calloc(std::max<size_t>(size, 1), 1) : nullptr; }
void* capped_realloc(void* block, size_t size) { return may_allocate(size) ? std::realloc(block, size) : nullptr; }

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STBI_MALLOC capped_malloc
#define STBI_REALLOC capped_realloc
#define STBI_FREE std::free
#define STBI_MAX_DIMENSIONS level::kMaxPictureSide
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
// WebAssembly takes the plain path, and both builds must give the same pixels.
#define STBI_NO_SIMD
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace level {
namespace {

// The inflated rows of a 16-bit RGBA picture take 8 bytes a pixel, in a buffer that grows by doubling; so does the
// buffer that gathers the compressed data. JPEG pads each side to whole blocks.
size_t justified_block_bytes(const PictureSurvey& survey, size_t file_bytes) {
  return size_t{16} * (survey.width + 32) * (survey.height + 32) + 2 * file_bytes + (1 << 16);
}

template <int kChannels>
void widen(const stbi_uc* from, std::vector<Rgba>& pixels) {
  constexpr int kStep = kChannels >= 3 ? 1 : 0;
  for (Rgba& pixel : pixels) {
    pixel = {from[0], from[kStep], from[2 * kStep], kChannels % 2 == 0 ? from[kChannels - 1] : uint8_t{255}};
    from += kChannels;
  }
}

}  // namespace

core::Result<Picture> decode_surveyed(std::string_view bytes, const PictureSurvey& survey, std::string_view file) {
  max_block_bytes = justified_block_bytes(survey, bytes.size());
  block_refused = false;
  stbi__g_failure_reason = nullptr;

  // In the file's own channels, so that two full-size copies are held only for a picture with alpha.
  Picture picture;
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                            &picture.width, &picture.height, &channels, 0),
      stbi_image_free);
  // stb tries PNG first, so that complaint says nothing. It also returns half a JPEG after a bad table, with a reason.
  const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
  const bool telling = !reason.empty() && reason != "bad png sig";
  if (!decoded || telling) {
    if (block_refused)
      return damaged(file, core::say("corrupt.excess", "it holds far more data than a picture of its size"));
    if (reason == "outofmem")
      return core::Error{core::say("picture.memory", "{0} does not fit in memory. Scale it down.", {file})};
    return damaged(
        file, core::say("corrupt.pixels", "its pixel data cannot be decoded") + (telling ? " (" + reason + ")" : ""));
  }

  picture.pixels.resize(static_cast<size_t>(picture.width) * picture.height);
  constexpr decltype(&widen<1>) kWideners[] = {widen<1>, widen<2>, widen<3>, widen<4>};
  kWideners[channels - 1](decoded.get(), picture.pixels);
  return picture;
}

std::string deflated(std::string_view bytes) {
  int size = 0;
  auto* source = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
  const std::unique_ptr<unsigned char, void (*)(void*)> stream(
      stbi_zlib_compress(source, static_cast<int>(bytes.size()), &size, 8), std::free);
  return {reinterpret_cast<const char*>(stream.get()), static_cast<size_t>(size)};
}

std::string inflated(std::string_view stream, size_t most_bytes) {
  std::string bytes(most_bytes, '\0');
  const int size = stbi_zlib_decode_buffer(bytes.data(), static_cast<int>(most_bytes), stream.data(),
                                           static_cast<int>(stream.size()));
  bytes.resize(std::max(size, 0));
  return bytes;
}

std::string encode_png(const Picture& picture) {
  std::string bytes;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &bytes, picture.width, picture.height, 4, picture.pixels.data(), 0);
  return bytes;
}

}  // namespace level
