#include "level/picture.hpp"

#include <cstring>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace level {

core::Result<Picture> decode_picture(std::string_view bytes, std::string_view file) {
  Picture picture;
  stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                                          static_cast<int>(bytes.size()), &picture.width, &picture.height, nullptr, 4);
  if (pixels == nullptr) return core::Error{std::string(file) + " cannot be read: " + stbi_failure_reason() + "."};
  const auto* first = reinterpret_cast<const Rgba*>(pixels);
  picture.pixels.assign(first, first + static_cast<size_t>(picture.width) * picture.height);
  stbi_image_free(pixels);
  return picture;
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
