#include "view/walls/edge.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kStepM = 0.3F;
constexpr float kFinestStepM = 0.02F;
constexpr float kLongestStepM = 6;
// A post is left out where the outline, or the far side of a band, would move by less than this.
constexpr float kFaceToleranceM = 0.015F;
constexpr float kBandToleranceM = 0.05F;
// A corner sharper than this is rounded with a fan of posts.
constexpr float kFanRad = 0.3F;

// `side` is 1 for the road and -1 for the wall.
float reach(const track::Walls& walls, Vec2 position, Vec2 normal, float side) {
  const auto own = [&](float offset_m) {
    return side * walls.distance(position + normal * (side * offset_m)) >= 0.97F * offset_m - 0.01F;
  };
  if (own(Edge::kReachM)) return Edge::kReachM;
  float low = 0;
  float high = Edge::kReachM;
  for (int step = 0; step < 8; ++step) {
    const float middle = (low + high) / 2;
    (own(middle) ? low : high) = middle;
  }
  return low;
}

Post make_post(const track::Walls& walls, Vec2 position, Vec2 normal, float along_m) {
  // Bands that meet inside a wall overlap a little, or their smooth edges would leave a seam.
  const float wall_m = reach(walls, position, normal, -1);
  return {position, normal, along_m, reach(walls, position, normal, 1), wall_m + std::min(0.4F * wall_m, 0.12F)};
}

// Reach falls to nothing at a sharp corner, within a thin wall's own thickness: there, posts are put in between.
void append(std::vector<Post>& posts, const Post& post, const track::Walls& walls) {
  if (!posts.empty() && post.along_m - posts.back().along_m > kFinestStepM) {
    const Post& last = posts.back();
    const auto falls = [](float a, float b) { return std::min(a, b) <= std::max(0.7F * std::max(a, b), kFinestStepM); };
    if (falls(last.wall_reach_m, post.wall_reach_m) || falls(last.road_reach_m, post.road_reach_m)) {
      append(posts,
             make_post(walls, lerp(last.position, post.position, 0.5F), normalized(last.normal + post.normal),
                       (last.along_m + post.along_m) / 2),
             walls);
      append(posts, post, walls);
      return;
    }
  }
  posts.push_back(post);
}

std::vector<Post> close_posts(const track::Outline& outline, const track::Walls& walls) {
  std::vector<Post> posts;
  float along_m = 0;
  const auto add = [&](Vec2 position, Vec2 normal, float at_m) {
    append(posts, make_post(walls, position, normal, at_m), walls);
  };
  const int count = static_cast<int>(outline.size());
  const auto normal_after = [&](int i) {
    return right_of(normalized(outline[core::wrap(i + 1, count)] - outline[core::wrap(i, count)]));
  };
  const auto gentle = [&](int i) { return std::fabs(angle_between(normal_after(i - 1), normal_after(i))) <= kFanRad; };
  for (int i = 0; i < count; ++i) {
    const Vec2 before = normal_after(i - 1);
    const Vec2 normal = normal_after(i);
    const Vec2 first = gentle(i) ? normalized(before + normal) : normal;
    const Vec2 last = gentle(i + 1) ? normalized(normal + normal_after(i + 1)) : normal;
    if (!gentle(i)) {
      const float turn = angle_between(before, normal);
      const int blades = static_cast<int>(std::ceil(std::fabs(turn) / kFanRad));
      for (int b = 0; b < blades; ++b) add(outline[i], rotated(core::direction(turn * b / blades), before), along_m);
    }
    const Vec2 to = outline[(i + 1) % count];
    const float length_m = distance(outline[i], to);
    const int steps = std::max(1, static_cast<int>(length_m / kStepM));
    for (int step = 0; step < steps; ++step) {
      const float share = static_cast<float>(step) / steps;
      add(lerp(outline[i], to, share), normalized(lerp(first, last, share)), along_m + length_m * share);
    }
    along_m += length_m;
  }
  add(posts.front().position, posts.front().normal, along_m);
  return posts;
}

bool stands_for(const Post& from, const Post& to, const Post& skipped) {
  const auto strays = [&](float offset_m) {
    const Vec2 a = from.at(offset_m);
    const Vec2 b = to.at(offset_m);
    const Vec2 point = skipped.at(offset_m);
    return distance(point, lerp(a, b, nearest_fraction(point, a, b)));
  };
  // Bands end at several depths, and each turns its own corner where the reach falls below it.
  const float wall_tolerance_m = std::clamp(skipped.wall_reach_m / 8, kFaceToleranceM / 2, kBandToleranceM);
  for (const float depth_m : {0.1F, 0.3F, 0.7F, Edge::kReachM}) {
    if (strays(depth_m) >= kBandToleranceM || strays(-depth_m) >= wall_tolerance_m) return false;
  }
  return strays(0) < kFaceToleranceM;
}

}  // namespace

Edge::Edge(const track::Outline& outline, const track::Walls& walls) {
  const std::vector<Post> all = close_posts(outline, walls);
  posts_.push_back(all.front());
  for (auto from = all.begin(); from + 1 != all.end();) {
    const auto spans = [&](auto to) {
      return to->along_m - from->along_m < kLongestStepM &&
             std::all_of(from + 1, to, [&](const Post& post) { return stands_for(*from, *to, post); });
    };
    auto to = from + 1;
    while (to + 1 != all.end() && spans(to + 1)) ++to;
    posts_.push_back(*to);
    from = to;
  }
}

Post Edge::post_at(float along_m) const {
  const auto to = std::partition_point(posts_.begin() + 1, posts_.end() - 1,
                                       [&](const Post& post) { return post.along_m < along_m; });
  const Post& from = *(to - 1);
  const float share = to->along_m > from.along_m ? core::ramp(along_m, from.along_m, to->along_m) : 0;
  return {lerp(from.position, to->position, share), normalized(lerp(from.normal, to->normal, share)), along_m,
          core::lerp(from.road_reach_m, to->road_reach_m, share),
          core::lerp(from.wall_reach_m, to->wall_reach_m, share)};
}

std::vector<Rib> Edge::band(float from_m, float to_m, float low_offset_m, float high_offset_m) const {
  // A band that is squeezed thinner than this fades, or its smooth edges would still draw a line.
  constexpr float kThinnestM = 0.02F;
  std::vector<Rib> ribs;
  const auto add = [&](const Post& post) {
    const float width_m = post.within_reach(high_offset_m) - post.within_reach(low_offset_m);
    ribs.push_back({post.at(low_offset_m), post.at(high_offset_m), post.normal, core::ramp(width_m, 0, kThinnestM)});
  };
  add(post_at(from_m));
  auto post = std::partition_point(posts_.begin() + 1, posts_.end(), [&](const Post& p) { return p.along_m < from_m; });
  for (; post != posts_.end() && post->along_m < to_m; ++post) add(*post);
  add(post_at(to_m));
  return ribs;
}

}  // namespace view
