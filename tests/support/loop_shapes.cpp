#include "support/loop_shapes.hpp"

#include "track/route.hpp"

namespace support {
namespace {

using core::Random;
using core::Vec2;

float length_round(const Curve& loop) {
  float length = distance(loop.back(), loop[0]);
  for (size_t i = 1; i < loop.size(); ++i) length += distance(loop[i - 1], loop[i]);
  return length;
}

Curve evenly(const Curve& loop) { return track::resample(loop, true, length_round(loop) / kLoopPoints); }

Curve rounded(Curve loop, int passes) {
  loop = evenly(loop);
  for (int pass = 0; pass < passes; ++pass) {
    const Curve before = loop;
    for (int i = 0; i < kLoopPoints; ++i) {
      const Vec2 between = lerp(before[core::wrap(i - 1, kLoopPoints)], before[(i + 1) % kLoopPoints], 0.5F);
      loop[i] = lerp(before[i], between, 0.5F);
    }
  }
  return loop;
}

Curve winding(Random& random) {
  std::array<float, 5> phases = {}, sizes = {};
  for (size_t i = 0; i < phases.size(); ++i) {
    phases[i] = random.between(0, core::kTau);
    sizes[i] = random.between(0, 0.42F / (i + 2));
  }
  return trace_loop([&](float angle) {
    float radius = 1;
    for (size_t i = 0; i < phases.size(); ++i) radius += sizes[i] * core::sin((i + 2) * angle + phases[i]);
    return core::direction(angle) * radius;
  });
}

// A straight, and a comb of hairpins.
Curve fingers(Random& random) {
  const int teeth = 2 + random.below(2);
  Curve corners = {{2.0F * teeth - 1, 0}, {0, 0}};
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const float tip = random.between(2.4F, 3.4F), root = random.between(0.8F, 1.4F);
    corners.insert(corners.end(), {{2.0F * tooth, tip}, {2.0F * tooth + 1, tip}});
    if (tooth + 1 < teeth) corners.insert(corners.end(), {{2.0F * tooth + 1, root}, {2.0F * tooth + 2, root}});
  }
  return rounded(corners, 30);
}

Curve corners(Random& random) {
  const int count = 4 + random.below(4);
  Curve points;
  for (int i = 0; i < count; ++i) {
    const float angle = core::kTau * (i + random.between(-0.2F, 0.2F)) / count;
    points.push_back(core::direction(angle) * random.between(0.65F, 1));
  }
  return rounded(points, 4);
}

Curve unit_loop(Random& random, Shape shape) {
  const float a = random.unit();
  switch (shape) {
    case Shape::kWinding:
      return winding(random);
    case Shape::kFingers:
      return fingers(random);
    case Shape::kOval:
      return rounded(box_loop({0, 0}, {1 + a, 1}), 60 + random.below(200));
    case Shape::kEight:
      return trace_loop([&](float t) { return Vec2{core::cos(t), core::sin(2 * t) * (1 + 0.25F * a * core::cos(t))}; });
    case Shape::kCorners:
      return corners(random);
    case Shape::kClover:
      return trace_loop(
          [&](float t) { return core::direction(t) * (1 + 0.3F * core::cos((a < 0.5F ? 3 : 4) * t + 9 * a)); });
    case Shape::kDogBone:
      return trace_loop([&](float t) {
        return Vec2{core::cos(t),
                    core::sin(t) * (0.2F + core::square(core::cos(t) + 0.3F * a)) + 0.2F * core::sin(3 * core::cos(t))};
      });
    default:
      return trace_loop(
          [&](float t) { return core::direction((1.7F + 0.6F * a) * core::sin(t)) * (1 + 0.42F * core::cos(t)); });
  }
}

float room_of(const Curve& loop) {
  const float step = length_round(loop) / kLoopPoints;
  float room = 1e9F;
  for (int i = 0; i < kLoopPoints; ++i) {
    for (int j = 0; j < i; ++j) {
      const float apart = distance(loop[i], loop[j]);
      if (step * std::min(i - j, kLoopPoints - i + j) > 2.2F * apart) room = std::min(room, apart);
    }
  }
  return room;
}

}  // namespace

DrawnLoop random_loop(Random& random, Shape shape, Vec2 size, float margin) {
  Curve loop = unit_loop(random, shape);
  const float tilt = random.between(-0.2F, 0.2F);
  const Vec2 ahead = core::direction(tilt + (random.chance(0.5F) ? core::kPi : 0));
  Vec2 low = {1e9F, 1e9F}, high = -low;
  for (Vec2& point : loop) {
    point = rotated(point, ahead);
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  for (Vec2& point : loop) {
    point = {core::lerp(margin, size.x - margin, core::ramp(point.x, low.x, high.x)),
             core::lerp(margin, size.y - margin, core::ramp(point.y, low.y, high.y))};
  }
  loop = evenly(loop);
  return {loop, shape == Shape::kEight ? size.y / 3 : room_of(loop)};
}

}  // namespace support
