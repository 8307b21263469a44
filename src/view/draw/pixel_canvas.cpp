#include "view/draw/pixel_canvas.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace view {
namespace {

using core::Vec2;
using Channels = std::array<float, 4>;

Channels channels_of(Colour colour) {
  return {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b),
          static_cast<float>(colour.a)};
}

class PixelTexture final : public Texture {
 public:
  PixelTexture(int width, int height) : width_(width), height_(height) {}

  void write(PixelRect area, std::span<const Colour> pixels) override {
    // One that is never written to takes no memory.
    pixels_.resize(static_cast<size_t>(width_) * height_, Colour{0, 0, 0, 0});
    for (int row = 0; row < area.height; ++row)
      std::copy_n(&pixels[row * area.width], area.width, &pixels_[(area.y + row) * width_ + area.x]);
  }

  Channels sample(Vec2 uv) const {
    Channels sum = {};
    if (pixels_.empty()) return sum;
    const Vec2 at = {uv.x * width_ - 0.5F, uv.y * height_ - 0.5F};
    const Vec2 low = {std::floor(at.x), std::floor(at.y)};
    for (int corner = 0; corner < 4; ++corner) {
      const Vec2 texel = low + Vec2{corner % 2 == 0 ? 0.0F : 1.0F, corner < 2 ? 0.0F : 1.0F};
      const float weight = (1 - std::fabs(at.x - texel.x)) * (1 - std::fabs(at.y - texel.y));
      const int x = std::clamp(static_cast<int>(texel.x), 0, width_ - 1);
      const int y = std::clamp(static_cast<int>(texel.y), 0, height_ - 1);
      const Channels colour = channels_of(pixels_[y * width_ + x]);
      for (size_t i = 0; i < sum.size(); ++i) sum[i] += weight * colour[i];
    }
    return sum;
  }

 private:
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

void blend(Colour& below, const Channels& above) {
  const float kept = 1 - above[3] / 255;
  const auto mix = [kept](uint8_t old, float added) {
    return static_cast<uint8_t>(std::clamp(static_cast<int>(std::floor(added + old * kept + 0.5F)), 0, 255));
  };
  below = {mix(below.r, above[0]), mix(below.g, above[1]), mix(below.b, above[2]), mix(below.a, above[3])};
}

// The first pixel whose centre is at or beyond that coordinate, within 0 to `size`.
int first_pixel(float coordinate, int size) {
  return static_cast<int>(std::clamp(std::ceil(coordinate - 0.5F), 0.0F, static_cast<float>(size)));
}

// Always from the upper end, so that the two triangles of an edge agree on it to the last bit.
float x_at(Vec2 upper, Vec2 lower, float y) {
  return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
}

void fill_triangle(level::Picture& picture, PixelRect viewport, const PixelTexture* texture, Vertex a, Vertex b,
                   Vertex c) {
  if (b.position.y < a.position.y) std::swap(a, b);
  if (c.position.y < b.position.y) std::swap(b, c);
  if (b.position.y < a.position.y) std::swap(a, b);
  const Vec2 to_b = b.position - a.position;
  const Vec2 to_c = c.position - a.position;
  const float area = cross(to_b, to_c);
  if (area == 0 || !std::isfinite(area)) return;
  const bool even = texture == nullptr && a.colour == b.colour && a.colour == c.colour;
  const std::array colours = {channels_of(a.colour), channels_of(b.colour), channels_of(c.colour)};
  const auto shade = [&](Vec2 point) {
    const float of_b = std::clamp(cross(point - a.position, to_c) / area, 0.0F, 1.0F);
    const float of_c = std::clamp(cross(to_b, point - a.position) / area, 0.0F, 1 - of_b);
    const float of_a = 1 - of_b - of_c;
    Channels colour = {255, 255, 255, 255};
    if (texture != nullptr) colour = texture->sample(a.uv.share() * of_a + b.uv.share() * of_b + c.uv.share() * of_c);
    for (size_t i = 0; i < colour.size(); ++i)
      colour[i] *= (colours[0][i] * of_a + colours[1][i] * of_b + colours[2][i] * of_c) * (1.0F / 255);
    return colour;
  };

  const int end_row = first_pixel(c.position.y, viewport.height);
  for (int row = first_pixel(a.position.y, viewport.height); row < end_row; ++row) {
    const float y = row + 0.5F;
    const float long_x = x_at(a.position, c.position, y);
    const float short_x = y < b.position.y ? x_at(a.position, b.position, y) : x_at(b.position, c.position, y);
    const int first = first_pixel(std::min(long_x, short_x), viewport.width);
    const int end = first_pixel(std::max(long_x, short_x), viewport.width);
    Colour* pixels = &picture.pixels[(viewport.y + row) * picture.width + viewport.x];
    if (even && a.colour.a == 255) {
      std::fill(pixels + first, pixels + end, a.colour);
    } else {
      for (int x = first; x < end; ++x) blend(pixels[x], even ? colours[0] : shade({x + 0.5F, y}));
    }
  }
}

}  // namespace

std::unique_ptr<Texture> PixelCanvas::make_texture(int width, int height) {
  return std::make_unique<PixelTexture>(width, height);
}

void PixelCanvas::begin_frame(int width, int height, Colour background) {
  picture_.width = width;
  picture_.height = height;
  picture_.pixels.assign(static_cast<size_t>(width) * height, background);
  viewport_ = {0, 0, width, height};
}

void PixelCanvas::draw(const Texture* texture, std::span<const Vertex> vertices, std::span<const int> indices) {
  for (size_t i = 0; i + 2 < indices.size(); i += 3) {
    fill_triangle(picture_, viewport_, static_cast<const PixelTexture*>(texture), vertices[indices[i]],
                  vertices[indices[i + 1]], vertices[indices[i + 2]]);
  }
}

}  // namespace view
