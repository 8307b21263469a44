#include "support/photograph.hpp"

namespace support {
namespace {

using core::Vec2;
using level::Picture;
using level::Rgba;

struct Lens {
  Vec2 middle;
  Vec2 ahead;
  Vec2 tilt;
  float zoom = 1;

  Vec2 to_photo(Vec2 point) const {
    return middle + rotated(point - middle, ahead) * (zoom / (1 + dot(tilt, point - middle)));
  }
  Vec2 to_sheet(Vec2 point) const {
    const Vec2 flat = rotated(point - middle, {ahead.x, -ahead.y}) / zoom;
    return middle + flat / (1 - dot(tilt, flat));
  }
};

}  // namespace

float photograph(Picture& sheet, Curve& marks, core::Random& random) {
  const Vec2 size = {1.0F * sheet.width, 1.0F * sheet.height};
  const Lens lens = {size / 2, core::direction(random.between(-0.1F, 0.1F)),
                     Vec2{random.between(-0.1F, 0.1F), random.between(-0.3F, 0.3F)} / size.x,
                     random.between(0.72F, 0.95F)};
  const Rgba table = random.chance(0.6F) ? Rgba{110, 72, 40} : Rgba{170, 172, 178};
  const Vec2 lamp = {size.x * random.unit(), size.y * random.unit()};
  const float falloff = random.between(0.1F, 0.55F), glare = random.between(0, 70);
  const Vec2 shadow = {size.x * random.unit(), size.y * random.unit()};
  const Vec2 shadow_way = core::direction(random.between(0, core::kTau));
  const float shade = random.between(0, 0.5F), softness = size.x * random.between(0.005F, 0.06F);

  Picture photo = sheet;
  for (int y = 0; y < photo.height; ++y) {
    for (int x = 0; x < photo.width; ++x) {
      const Vec2 here = {x + 0.5F, y + 0.5F};
      std::array<float, 3> sum = {};
      for (const Vec2 corner : {Vec2{-0.4F, -0.4F}, {0.4F, -0.4F}, {-0.4F, 0.4F}, {0.4F, 0.4F}}) {
        const Vec2 at = lens.to_sheet(here + corner);
        const bool on_sheet = at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
        const Rgba colour = on_sheet ? sheet.at(at.x, at.y) : table;
        const float grain = on_sheet ? 0.25F : 0.25F + 0.015F * core::sin(0.3F * y + core::sin(0.02F * x));
        sum = {sum[0] + grain * colour.r, sum[1] + grain * colour.g, sum[2] + grain * colour.b};
      }
      const Vec2 in_shadow = rotated(here - shadow, shadow_way);
      const float far = distance(here, lamp) / size.x;
      const float light =
          (1 - falloff * far) * (1 - shade * core::smoothstep(std::min(in_shadow.x, in_shadow.y), 0, softness));
      const auto lit = [&](float value) {
        return static_cast<uint8_t>(std::min(255.0F, value * light + glare * (1 - core::smoothstep(far, 0, 0.2F))));
      };
      photo.at(x, y) = {lit(sum[0]), lit(sum[1]), lit(sum[2])};
    }
  }
  add_noise(photo, 6, random.next());
  sheet = std::move(photo);
  for (Vec2& mark : marks) mark = lens.to_photo(mark);
  return lens.zoom;
}

}  // namespace support
