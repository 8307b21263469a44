#include "level/ribbon/ribbon.hpp"

#include "core/sort.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kFittingPasses = 4;

struct Sides {
  Side left;
  Side right;
};

std::vector<Sides> find_sides(const EdgeMap& edges, Ribbon& ribbon) {
  std::vector<Sides> found;
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    Station& station = ribbon[i];
    const Vec2 ahead = ahead_on(ribbon, i);
    found.push_back({find_side(edges, station.at, -right_of(ahead), slant_of(ahead), station.half),
                     find_side(edges, station.at, right_of(ahead), slant_of(ahead), station.half)});
    station.left = found[i].left.clarity;
    station.right = found[i].right.clarity;
  }
  return found;
}

}  // namespace

Side find_side(const EdgeMap& edges, Vec2 from, Vec2 outwards, int slant, float half) {
  const float slack = 0.36F * half + 0.7F;
  const int steps = static_cast<int>(slack) + 1;
  const float step = slack / steps;
  const float falloff = 0.3F / (steps * steps);
  Side best = {half};
  for (int k = -steps; k <= steps; ++k) {
    const float reach = half + k * step;
    if (reach < 0.5F) continue;
    const float clarity = edges.along(from + outwards * reach, slant) * (1 - falloff * (k * k));
    if (clarity > best.clarity) best = {reach, clarity};
  }
  return best;
}

const Station& station_at(const Ribbon& ribbon, int index) {
  return ribbon[core::wrap(index, static_cast<int>(ribbon.size()))];
}

Vec2 ahead_on(const Ribbon& ribbon, int index) {
  return normalized(station_at(ribbon, index + 1).at - station_at(ribbon, index - 1).at);
}

float length_of(const Ribbon& ribbon) {
  float length = 0;
  for (int i = 0; i < std::ssize(ribbon); ++i) length += distance(ribbon[i].at, station_at(ribbon, i + 1).at);
  return length;
}

float percentile(std::vector<float> values, float share) {
  std::sort(values.begin(), values.end());
  return values[static_cast<size_t>(share * (values.size() - 1))];
}

float usual_half(const Ribbon& ribbon) {
  std::vector<float> halves;
  for (const Station& station : ribbon) halves.push_back(station.half);
  return percentile(std::move(halves), 0.5F);
}

Nearest nearest_on(const Ribbon& ribbon, Vec2 point) {
  Nearest best = {.away = 1e30F};
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    const Vec2 from = ribbon[i].at, to = station_at(ribbon, i + 1).at;
    const Vec2 at = lerp(from, to, nearest_fraction(point, from, to));
    if (length_squared(at - point) < best.away) best = {i, at, length_squared(at - point)};
  }
  best.away = std::sqrt(best.away);
  return best;
}

std::vector<Neighbour> neighbours_of(const Ribbon& ribbon) {
  const int count = static_cast<int>(ribbon.size());
  const float stride = length_of(ribbon) / count;
  std::vector<Neighbour> neighbours;
  for (int i = 0; i < count; ++i) {
    float least = 1e30F;
    int nearest = i;
    for (int j = 0; j < count; ++j) {
      const float apart = length_squared(ribbon[j].at - ribbon[i].at);
      // Two points of one leg, or of one bend, are not much further apart by road than across.
      const float by_road = stride * std::min(std::abs(i - j), count - std::abs(i - j)) - 3 * ribbon[i].half;
      if (apart >= least || by_road <= 0 || by_road * by_road < 6 * apart) continue;
      least = apart;
      nearest = j;
    }
    neighbours.push_back({std::sqrt(least), dot(ahead_on(ribbon, i), ahead_on(ribbon, nearest))});
  }
  return neighbours;
}

Ribbon respaced(const Ribbon& ribbon) {
  const float length = length_of(ribbon);
  const int count = std::max(8, core::nearest_int(length / stride_for(usual_half(ribbon))));
  Ribbon even;
  float passed = 0;
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    const Station& from = ribbon[i];
    const Station& to = station_at(ribbon, i + 1);
    const float step = distance(from.at, to.at);
    while (std::ssize(even) < count && even.size() * length / count <= passed + step) {
      const float t = step > 0 ? (even.size() * length / count - passed) / step : 0;
      even.push_back({lerp(from.at, to.at, t), core::lerp(from.half, to.half, t)});
    }
    passed += step;
  }
  return even;
}

void fit_ribbon(const EdgeMap& edges, Ribbon& ribbon) {
  const int count = static_cast<int>(ribbon.size());
  for (int pass = 0; pass < kFittingPasses; ++pass) {
    const std::vector<Sides> sides = find_sides(edges, ribbon);
    const Ribbon before = ribbon;
    const float usual = usual_half(before);
    for (int i = 0; i < count; ++i) {
      // Where no edge is seen, the road keeps its usual width and rounds off.
      float half = 0.3F * usual, half_weight = 0.3F;
      for (int k = -3; k <= 3; ++k) {
        const Sides& near = sides[core::wrap(i + k, count)];
        const float weight = (4 - std::abs(k)) * core::square(station_at(before, i + k).both());
        half += weight * (near.left.reach + near.right.reach) / 2;
        half_weight += weight;
      }
      half /= half_weight;
      float shift = 0, shift_weight = 0.5F;
      for (int k = -1; k <= 1; ++k) {
        const Sides& near = sides[core::wrap(i + k, count)];
        const float left = (2 - std::abs(k)) * core::square(near.left.clarity);
        const float right = (2 - std::abs(k)) * core::square(near.right.clarity);
        shift += left * (half - near.left.reach) + right * (near.right.reach - half);
        shift_weight += left + right;
      }
      const Vec2 between = lerp(station_at(before, i - 1).at, station_at(before, i + 1).at, 0.5F);
      ribbon[i].at = lerp(before[i].at, between, core::lerp(0.3F, 0.1F, before[i].both())) +
                     right_of(ahead_on(before, i)) * (shift / shift_weight);
      ribbon[i].half = half;
    }
  }
  find_sides(edges, ribbon);
}

}  // namespace level
