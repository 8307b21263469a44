#include "support/recording_canvas.hpp"

#include <gtest/gtest.h>

#include <array>

namespace view {
namespace {

using core::Vec2;
using Channels = std::array<float, 4>;

Channels channels_of(Colour colour) {
  return {colour.r / 255.0F, colour.g / 255.0F, colour.b / 255.0F, colour.a / 255.0F};
}

void blend(Channels& below, const RecordingCanvas::Call& call, size_t first_index, Vec2 point) {
  const auto corner = [&](size_t i) -> const Vertex& { return call.vertices[call.indices[first_index + i % 3]]; };
  const float area = cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
  if (area == 0) return;
  Channels colour = {};
  Vec2 uv;
  for (size_t i = 0; i < 3; ++i) {
    const float weight = cross(corner(i + 1).position - point, corner(i + 2).position - point) / area;
    if (weight < 0) return;
    uv += corner(i).uv.share() * weight;
    for (size_t c = 0; c < 4; ++c) colour[c] += channels_of(corner(i).colour)[c] * weight;
  }
  if (call.texture != nullptr) {
    const level::Picture& picture = call.texture->picture;
    const Channels texel =
        channels_of(picture.at(static_cast<int>(uv.x * picture.width), static_cast<int>(uv.y * picture.height)));
    for (size_t c = 0; c < 4; ++c) colour[c] *= texel[c];
  }
  for (size_t c = 0; c < 4; ++c) below[c] = std::min(1.0F, colour[c] + below[c] * (1 - colour[3]));
}

}  // namespace

void RecordingTexture::write(PixelRect area, std::span<const Colour> pixels) {
  ASSERT_EQ(pixels.size(), static_cast<size_t>(area.width * area.height));
  ASSERT_TRUE(area.x + area.width <= picture.width && area.y + area.height <= picture.height);
  for (int y = 0; y < area.height; ++y)
    std::copy_n(&pixels[y * area.width], area.width, &picture.at(area.x, area.y + y));
}

std::unique_ptr<Texture> RecordingCanvas::make_texture(int width, int height) {
  EXPECT_LE(std::max(width, height), 2048);
  return std::make_unique<RecordingTexture>(width, height);
}

void RecordingCanvas::begin_frame(int /*width*/, int /*height*/, Colour background) {
  calls.clear();
  background_ = background;
}

void RecordingCanvas::draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) {
  // SDL refuses a whole call for one coordinate outside the texture.
  EXPECT_TRUE(std::all_of(vertices.begin(), vertices.end(), [](const Vertex& vertex) {
    return vertex.uv.share().x >= 0 && vertex.uv.share().x <= 1 && vertex.uv.share().y >= 0 &&
           vertex.uv.share().y <= 1 && std::isfinite(vertex.position.x + vertex.position.y);
  }));
  calls.push_back({static_cast<const RecordingTexture*>(texture),
                   viewport_,
                   {vertices.begin(), vertices.end()},
                   {indices.begin(), indices.end()}});
}

Colour RecordingCanvas::colour_at(Vec2 pixel) const {
  Channels colour = channels_of(background_);
  for (const Call& call : calls) {
    const Vec2 point = {pixel.x - call.viewport.x, pixel.y - call.viewport.y};
    if (point.x < 0 || point.y < 0 || point.x >= call.viewport.width || point.y >= call.viewport.height) continue;
    for (size_t i = 0; i < call.indices.size(); i += 3) blend(colour, call, i, point);
  }
  const auto byte = [&](size_t c) { return static_cast<uint8_t>(std::lround(colour[c] * 255)); };
  return {byte(0), byte(1), byte(2), byte(3)};
}

}  // namespace view
