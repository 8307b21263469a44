#include "inspect/cuts.hpp"

#include "game/guidance.hpp"
#include "sim/footing.hpp"

namespace inspect {
namespace {

using core::Vec2;

constexpr float kSpotsApartM = 2;
constexpr int kMostSpots = 40;
constexpr float kLeastShareSaved = 0.02F;

// A point of a gate, and the quickest way to it from the start line.
struct Spot {
  Vec2 position;
  bool is_fair = true;
  float time_s = 1e9F;
  int from = 0;
};

std::vector<Spot> spots_on(const track::Track& track, const track::Gate& gate) {
  const int count = std::clamp(static_cast<int>(distance(gate.left, gate.right) / kSpotsApartM), 3, kMostSpots);
  const Vec2 middle = point_at(track.route, gate.progress_m).position;
  std::vector<Spot> spots;
  for (int i = 0; i < count; ++i) {
    const Vec2 position = lerp(gate.left, gate.right, (i + 0.5F) / count);
    spots.push_back({position, !game::is_off_the_road(track, position, middle)});
  }
  return spots;
}

// Flat out all the way. Walls are left out, since both ways that are compared would have to go round them.
float time_between(const track::Track& track, Vec2 from, Vec2 to) {
  constexpr int kSteps = 8;
  float time_s = 0;
  for (int step = 0; step < kSteps; ++step) {
    const track::Surface surface = surface_at(track.features, lerp(from, to, (step + 0.5F) / kSteps));
    time_s += 1 / sim::speed_share(sim::default_cart(), surface, sim::default_tuning().surfaces);
  }
  return time_s / kSteps * distance(from, to) / sim::default_cart().top_speed_mps;
}

// Two laps, so that the second begins where it suits. Gives the second's time, and leaves its way in `gates`.
float quickest_lap(const track::Track& track, std::vector<std::vector<Spot>>& gates, bool fair) {
  const auto least = [](const std::vector<Spot>& spots) {
    return std::min_element(spots.begin(), spots.end(),
                            [](const Spot& a, const Spot& b) { return a.time_s < b.time_s; })
        ->time_s;
  };
  for (Spot& spot : gates[0]) spot.time_s = 0;
  float first_s = 0;
  for (size_t i = 1; i <= 2 * gates.size(); ++i) {
    const std::vector<Spot>& before = gates[(i - 1) % gates.size()];
    for (Spot& spot : gates[i % gates.size()]) {
      spot.time_s = 1e9F;
      for (int k = 0; k < std::ssize(before) && (spot.is_fair || !fair); ++k) {
        if (before[k].time_s >= spot.time_s) continue;
        const float time_s = before[k].time_s + time_between(track, before[k].position, spot.position);
        if (time_s < spot.time_s) spot = {spot.position, spot.is_fair, time_s, k};
      }
    }
    if (i == gates.size()) first_s = least(gates[0]);
  }
  return least(gates[0]) - first_s;
}

}  // namespace

std::optional<Cut> find_cut(const track::Track& track) {
  std::vector<std::vector<Spot>> gates;
  bool has_open_ground = false;
  for (const track::Gate& gate : track.gates) {
    gates.push_back(spots_on(track, gate));
    for (const Spot& spot : gates.back()) has_open_ground = has_open_ground || !spot.is_fair;
  }
  if (!has_open_ground) return std::nullopt;
  const float fair_s = quickest_lap(track, gates, true);
  Cut cut = {.saved_s = fair_s - quickest_lap(track, gates, false)};
  if (cut.saved_s < kLeastShareSaved * fair_s || fair_s <= 0 || fair_s > 1e6F) return std::nullopt;

  float furthest_m = 0;
  const auto sooner = [](const Spot& a, const Spot& b) { return a.time_s < b.time_s; };
  int spot = std::min_element(gates[0].begin(), gates[0].end(), sooner)->from;
  for (size_t i = gates.size() - 1; i > 0; spot = gates[i--][spot].from) {
    const Vec2 position = gates[i][spot].position;
    const float away_m = distance(position, point_at(track.route, track.gates[i].progress_m).position);
    if (away_m <= furthest_m) continue;
    furthest_m = away_m;
    cut.position = position;
  }
  return cut;
}

}  // namespace inspect
