#include "support/painting.hpp"

#include "core/random.hpp"

namespace support {

using core::Vec2;
using level::Picture;
using level::Rgba;

namespace {

template <typename Visit>
void for_pixels_in(Picture& picture, Vec2 low, Vec2 high, Visit visit) {
  for (int y = std::max(0, static_cast<int>(low.y)); y < picture.height && y <= high.y; ++y) {
    for (int x = std::max(0, static_cast<int>(low.x)); x < picture.width && x <= high.x; ++x) {
      visit(picture.at(x, y), Vec2{x + 0.5F, y + 0.5F});
    }
  }
}

Rgba mixed(Rgba under, Rgba over, float share) {
  const auto mix = [&](uint8_t from, uint8_t to) {
    return static_cast<uint8_t>(std::lround(core::lerp(from, to, share)));
  };
  return {mix(under.r, over.r), mix(under.g, over.g), mix(under.b, over.b), mix(under.a, over.a)};
}

}  // namespace

Picture blank_picture(int width, int height, Rgba colour) {
  return {width, height, std::vector<Rgba>(static_cast<size_t>(width) * height, colour)};
}

void paint_where(Picture& picture, Rgba colour, const std::function<bool(Vec2)>& inside) {
  for_pixels_in(picture, {0, 0}, {1e6F, 1e6F}, [&](Rgba& pixel, Vec2 centre) {
    if (inside(centre)) pixel = colour;
  });
}

void paint_box(Picture& picture, Vec2 low, Vec2 high, Rgba colour) {
  for_pixels_in(picture, low, high - Vec2{1, 1}, [&](Rgba& pixel, Vec2) { pixel = colour; });
}

void paint_line(Picture& picture, const Curve& line, float width, Rgba colour, Edge edge) {
  const Vec2 reach = {width / 2 + 1, width / 2 + 1};
  for (size_t i = line.size() > 1 ? 1 : 0; i < line.size(); ++i) {
    const Vec2 from = line[i > 0 ? i - 1 : 0];
    const Vec2 to = line[i];
    const Vec2 low = {std::min(from.x, to.x), std::min(from.y, to.y)};
    for_pixels_in(picture, low - reach, from + to - low + reach, [&](Rgba& pixel, Vec2 centre) {
      const float depth = width / 2 - distance(centre, lerp(from, to, nearest_fraction(centre, from, to)));
      const float cover = edge == Edge::kSoft ? core::ramp(depth, -0.5F, 0.5F) : depth >= 0 ? 1 : 0;
      if (cover > 0) pixel = mixed(pixel, colour, cover);
    });
  }
}

void paint_loop(Picture& picture, Curve loop, float width, Rgba colour, Edge edge) {
  loop.push_back(loop[0]);
  paint_line(picture, loop, width, colour, edge);
}

void paint_across(Picture& picture, const Curve& loop, int index, float length, float thickness, Rgba colour,
                  int squares, Rgba other) {
  const Vec2 ahead = direction_on(loop, index);
  const Vec2 reach = {length + thickness, length + thickness};
  for_pixels_in(picture, loop[index] - reach, loop[index] + reach, [&](Rgba& pixel, Vec2 centre) {
    const float along = dot(centre - loop[index], ahead) + thickness / 2;
    const float across = cross(ahead, centre - loop[index]) + length / 2;
    if (along < 0 || along >= thickness || across < 0 || across >= length) return;
    const int square = static_cast<int>(along * squares / length) + static_cast<int>(across * squares / length);
    pixel = square % 2 == 0 ? colour : other;
  });
}

void add_noise(Picture& picture, int amplitude, uint64_t seed) {
  core::Random random(seed);
  for (Rgba& pixel : picture.pixels) {
    for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
      *channel = std::clamp(*channel + random.below(2 * amplitude + 1) - amplitude, 0, 255);
    }
  }
}

Curve trace_loop(const std::function<Vec2(float)>& point) {
  Curve loop(kLoopPoints);
  for (int i = 0; i < kLoopPoints; ++i) loop[i] = point(core::kTau * i / kLoopPoints);
  return loop;
}

Curve winding_loop(uint64_t seed, int width, int height) {
  core::Random random(seed);
  const float two = random.between(0, core::kTau);
  const float three = random.between(0, core::kTau);
  const float five = random.between(0, core::kTau);
  return trace_loop([&](float angle) {
    const float radius = 0.33F + 0.03F * core::sin(2 * angle + two) + 0.05F * core::sin(3 * angle + three) +
                         0.025F * core::sin(5 * angle + five);
    return Vec2{width * (0.5F + radius * core::cos(angle)), height * (0.5F + radius * core::sin(angle))};
  });
}

Curve box_loop(Vec2 low, Vec2 high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

Vec2 direction_on(const Curve& loop, int index) {
  const int count = static_cast<int>(loop.size());
  return normalized(loop[core::wrap(index + 1, count)] - loop[core::wrap(index - 1, count)]);
}

Curve beside(const Curve& loop, float offset) {
  Curve other = loop;
  for (int i = 0; i < static_cast<int>(loop.size()); ++i) other[i] += right_of(direction_on(loop, i)) * offset;
  return other;
}

}  // namespace support
