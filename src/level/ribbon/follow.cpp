#include "level/ribbon/follow.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kHeadings = 4 * kSlants;
constexpr std::array<int, 11> kTurns = {0, -1, 1, -2, 2, -4, 4, -6, 6, -10, 10};
constexpr size_t kMostWays = 64;
constexpr int kMostInOnePlace = 10;
constexpr float kWorstBehind = 5;
// The best way is taken as settled this many steps back.
constexpr int kLag = 8;
// The search gives up when this many steps have cost more than kLostCost each.
constexpr int kPatience = 20;
constexpr float kLostCost = 0.85F;
constexpr float kLongestLap = 16;  // in extents of the picture

// What a step costs, beside 1 for having no edges at all.
constexpr float kTurnCost = 0.5F;  // for a radian, squared
constexpr float kBlindTurnCost = 1.4F;
constexpr float kCrossingTurnCost = 6;
constexpr float kLineCost = 0.45F;
constexpr float kColourCost = 0.4F;
constexpr float kDrivingBackCost = 2;
constexpr float kAimCost = 0.2F;
constexpr float kStrayCost = 2;
constexpr float kPointWorth = 2;

struct Way {
  Station station;
  int heading = 0;
  int parent = -1;
  int points_passed = 0;
  float cost = 0;
  Rgba colour;  // of the last few steps
};

Rgba towards(Rgba from, Rgba to) {
  const auto move = [](int a, int b) { return static_cast<uint8_t>((3 * a + b + 2) / 4); };
  return {move(from.r, to.r), move(from.g, to.g), move(from.b, to.b), move(from.a, to.a)};
}

class Follower {
 public:
  Follower(const EdgeMap& edges, const Seed& seed, const Manner& manner)
      : edges_(edges),
        manner_(manner),
        first_half_(seed.station.half),
        stride_(stride_for(first_half_)),
        driven_(edges.width() * edges.height(), -1) {
    for (int i = 0; i < kHeadings; ++i) directions_[i] = core::direction(i * core::kTau / kHeadings);
    const int heading = core::wrap(core::nearest_int(angle_of(seed.ahead) * kHeadings / core::kTau), kHeadings);
    ways_.push_back({.station = seed.station, .heading = heading, .colour = edges.colour(seed.station.at)});
  }

  Trail run() {
    std::vector<int> best;  // the best way's steps, newest first
    for (int step = 0; step * stride_ < kLongestLap * edges_.extent() && advance(); ++step) {
      best.clear();
      for (int way = newest_; way >= 0; way = ways_[way].parent) best.push_back(way);
      if (step < kLag) continue;
      mark_driven(ways_[best[kLag]]);
      if (const int met = meeting(best); met > 0) return {stations(best, 0, best.size()), stations(best, kLag, met)};
      const int patience = manner_.guide.empty() ? kPatience : 2 * kPatience;
      if (step >= patience && ways_[best[0]].cost - ways_[best[patience]].cost > kLostCost * patience) break;
    }
    return {stations(best, 0, best.size())};
  }

 private:
  Ribbon stations(const std::vector<int>& newest_first, size_t from, size_t to) const {
    Ribbon ribbon;
    for (size_t i = to; i > from; --i) ribbon.push_back(ways_[newest_first[i - 1]].station);
    return ribbon;
  }

  // Where the settled way has come back onto its own track, or 0.
  int meeting(const std::vector<int>& best) const {
    const Way& now = ways_[best[kLag]];
    for (int i = 2 * kLag; i + kLag < std::ssize(best); ++i) {
      const Way& then = ways_[best[i]];
      if (!runs_with(now, then) || now.points_passed - then.points_passed < std::ssize(manner_.guide) - 1) continue;
      // At a shallow crossing they part again.
      if (runs_with(ways_[best[kLag / 4]], ways_[best[i - kLag + kLag / 4]], 2)) return i;
    }
    return 0;
  }

  bool runs_with(const Way& a, const Way& b, float strides = 0.6F) const {
    const Vec2 apart = b.station.at - a.station.at, ahead = directions_[b.heading];
    return std::fabs(dot(apart, ahead)) < strides * stride_ && dot(directions_[a.heading], ahead) > 0.5F &&
           std::fabs(cross(apart, ahead)) < 0.6F * b.station.half + 1.5F;
  }

  void mark_driven(const Way& way) {
    const Vec2 ahead = directions_[way.heading];
    const float reach = 0.7F * way.station.half + 0.5F;
    for (float forward = -stride_; forward <= 0; forward += 0.7F) {
      for (float right = -reach; right <= reach; right += 0.7F) {
        const Vec2 at = way.station.at + rotated({forward, right}, ahead);
        if (edges_.holds(at)) driven_[edges_.index_of(at)] = static_cast<int8_t>(way.heading);
      }
    }
  }

  float guide_cost(Way& way, Vec2 ahead) const {
    const std::span<const Vec2> guide = manner_.guide;
    const Vec2 next = guide[way.points_passed % guide.size()];
    const Vec2 last = guide[(way.points_passed + guide.size() - 1) % guide.size()];
    const Vec2 at = way.station.at;
    const float slack = way.station.half + guide_slack(edges_);
    if (distance(at, next) < slack) {
      ++way.points_passed;
      return -kPointWorth;
    }
    const float astray = distance(at, lerp(last, next, nearest_fraction(at, last, next)));
    const float allowed = slack + 0.6F * distance(last, next);
    return kAimCost * (1 - dot(ahead, normalized(next - at))) / 2 +
           kStrayCost * core::ramp(astray, allowed, allowed + slack);
  }

  Way step_from(int parent, int turn) const {
    const Way& from = ways_[parent];
    Way way = from;
    way.parent = parent;
    way.heading = (from.heading + turn + kHeadings) % kHeadings;
    const Vec2 ahead = directions_[way.heading];
    const int slant = (way.heading + 1) / 2 % kSlants;
    Station& station = way.station;
    station.at += ahead * stride_;

    const Side left = find_side(edges_, station.at, -right_of(ahead), slant, station.half);
    const Side right = find_side(edges_, station.at, right_of(ahead), slant, station.half);
    station.left = left.clarity;
    station.right = right.clarity;
    const float half = core::lerp(station.half, (left.reach + right.reach) / 2, 0.25F * station.both());
    station.half = std::clamp(half, 0.55F * first_half_, 1.8F * first_half_);

    float line = 0;
    for (float back = 0; back < stride_; back += 1.4F)
      line = std::max(line, edges_.across(station.at - ahead * back, slant));
    const Rgba colour = edges_.colour(station.at);
    const float turned = std::abs(turn) * (core::kTau / kHeadings);
    way.cost += 1 - station.support() + kTurnCost * turned * turned + kLineCost * line +
                kBlindTurnCost * manner_.stiffness * turned * (1 - station.both()) +
                kColourCost * core::ramp(contrast(colour, from.colour), 12, 70);
    for (const Vec2 crossing : manner_.crossings) {
      if (distance(crossing, station.at) < 3.5F * stride_ + station.half) way.cost += kCrossingTurnCost * turned;
    }
    way.colour = towards(from.colour, colour);

    const int before = edges_.holds(station.at) ? driven_[edges_.index_of(station.at)] : -1;
    if (!edges_.holds(station.at) || (before >= 0 && dot(directions_[before], ahead) < -0.85F))
      way.cost += kDrivingBackCost;
    if (!manner_.guide.empty()) way.cost += guide_cost(way, ahead);
    return way;
  }

  // Whether the ways that are kept already cover this one.
  bool is_crowded(const Way& way) const {
    const float place = core::square(0.45F * stride_), spot = core::square(0.2F * stride_);
    int near = 0;
    for (size_t i = newest_; i < ways_.size(); ++i) {
      const float apart = length_squared(ways_[i].station.at - way.station.at);
      if (apart > place) continue;
      if (++near >= kMostInOnePlace || (apart < spot && ways_[i].heading == way.heading)) return true;
    }
    return false;
  }

  bool advance() {
    steps_.clear();
    order_.clear();
    float least = 1e30F;
    for (int parent = newest_; parent < std::ssize(ways_); ++parent) {
      for (const int turn : kTurns) {
        // A way that is far behind is kept for going straight through something, not for wandering.
        if (std::abs(turn) > 2 && ways_[parent].cost > ways_[newest_].cost + kWorstBehind / 2) break;
        steps_.push_back(step_from(parent, turn));
        least = std::min(least, steps_.back().cost);
      }
    }
    for (size_t i = 0; i < steps_.size(); ++i) {
      const float behind = steps_[i].cost - least;
      if (behind < kWorstBehind) order_.push_back(static_cast<int>(behind * 4096) << 10 | static_cast<int>(i));
    }
    std::sort(order_.begin(), order_.end());
    newest_ = static_cast<int>(ways_.size());
    for (const int key : order_) {
      if (ways_.size() - newest_ == kMostWays) break;
      if (!is_crowded(steps_[key & 1023])) ways_.push_back(steps_[key & 1023]);
    }
    return edges_.holds(ways_[newest_].station.at);
  }
  static_assert(kMostWays * kTurns.size() <= 1024);

  const EdgeMap& edges_;
  const Manner& manner_;
  float first_half_;
  float stride_;
  std::array<Vec2, kHeadings> directions_;
  std::vector<int8_t> driven_;  // for each cell, the heading with which the settled way passed it, or -1
  std::vector<Way> ways_;       // of every step so far; those of one step are together, cheapest first
  int newest_ = 0;
  std::vector<Way> steps_;
  std::vector<int> order_;
};

}  // namespace

float guide_slack(const EdgeMap& edges) { return 0.05F * edges.extent(); }

Trail follow(const EdgeMap& edges, const Seed& seed, const Manner& manner) {
  return Follower(edges, seed, manner).run();
}

}  // namespace level
