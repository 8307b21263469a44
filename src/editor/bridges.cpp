#include "editor/bridges.hpp"

namespace editor {
namespace {

// A crossing that has moved further than both of these is another one.
constexpr float kFurthestM = 60;
constexpr float kFurthestKnots = 3;

struct Match {
  float cost = 0;
  size_t known = 0;
  size_t crossing = 0;
  bool swapped = false;  // its first pass is now its second
};

float knots_apart(const Pass& a, const Pass& b, float knots) {
  return std::fabs(core::wrap_signed(a.knots - b.knots, knots));
}
float alignment(const Pass& a, const Pass& b) { return std::fabs(dot(a.direction, b.direction)); }

Match compare(const Crossing& was, const Crossing& now, const Draft& draft, bool same_knots) {
  const float moved = distance(was.at, now.at) * draft.settings.metres_per_pixel / kFurthestM;
  const auto knots = static_cast<float>(draft.curves[0].knots.size());
  const float straight = knots_apart(was.first, now.first, knots) + knots_apart(was.second, now.second, knots);
  const float swapped = knots_apart(was.first, now.second, knots) + knots_apart(was.second, now.first, knots);
  if (const float slid = std::min(straight, swapped) / kFurthestKnots; same_knots && slid < 1) {
    return {.cost = 0.8F * slid + 0.2F * std::min(1.0F, moved), .swapped = swapped < straight};
  }
  return {.cost = moved,
          .swapped = alignment(was.first, now.second) + alignment(was.second, now.first) >
                     alignment(was.first, now.first) + alignment(was.second, now.second)};
}

}  // namespace

BridgeTracker::BridgeTracker(const Draft& draft, const std::vector<Road>& roads) {
  for (size_t i = 0; !roads.empty() && i < roads[0].crossings.size(); ++i) {
    known_.push_back({roads[0].crossings[i], i < draft.overs.size() ? draft.overs[i] : Over::kFlat});
  }
}

std::vector<Over> BridgeTracker::follow(const Draft& draft, const std::vector<Road>& roads, bool same_knots) {
  if (roads.empty()) return {};
  const std::vector<Crossing>& crossings = roads[0].crossings;
  std::vector<Match> matches;
  for (size_t known = 0; known < known_.size(); ++known) {
    for (size_t i = 0; i < crossings.size(); ++i) {
      const Match match = compare(known_[known].crossing, crossings[i], draft, same_knots);
      if (match.cost < 1) matches.push_back({match.cost, known, i, match.swapped});
    }
  }
  std::stable_sort(matches.begin(), matches.end(), [](const Match& a, const Match& b) { return a.cost < b.cost; });
  std::vector<Over> overs(crossings.size(), Over::kFlat);
  std::vector<bool> found(known_.size());
  std::vector<bool> taken(crossings.size());
  for (const Match& match : matches) {
    if (found[match.known] || taken[match.crossing]) continue;
    found[match.known] = taken[match.crossing] = true;
    Over over = known_[match.known].over;
    if (match.swapped && over != Over::kFlat) over = over == Over::kFirst ? Over::kSecond : Over::kFirst;
    overs[match.crossing] = over;
  }
  std::vector<Known> lost;
  for (size_t i = 0; i < known_.size(); ++i) {
    if (!found[i] && known_[i].over != Over::kFlat) lost.push_back(known_[i]);
  }
  known_ = std::move(lost);
  for (size_t i = 0; i < crossings.size(); ++i) known_.push_back({crossings[i], overs[i]});
  while (!overs.empty() && overs.back() == Over::kFlat) overs.pop_back();
  return overs;
}

}  // namespace editor
