#include "level/import/circuit_road.hpp"

#include <algorithm>

namespace level {
namespace {

using core::Vec2;

// Width changes by at most this per metre of road where it is narrowed, so that no edge faces the traffic.
constexpr float kTaper = 0.08F;
// How far from a crossing two legs may stay merged, when they cross at a very shallow angle.
constexpr float kLongestCrossingM = 150;

float widest(const CircuitPoint& point) { return std::max(point.left_m, point.right_m); }

const CircuitPoint& at(const Circuit& road, int index) {
  return road[core::wrap(index, static_cast<int>(road.size()))];
}

// The steps between two points, the shorter way round.
int steps_between(int a, int b, int count) { return std::min(std::abs(a - b), count - std::abs(a - b)); }

// No longer than the shorter neighbouring step, so that a long straight between two finely drawn bends does not bulge.
Vec2 tangent_at(const Circuit& circuit, int index) {
  const Vec2 in = at(circuit, index).position - at(circuit, index - 1).position;
  const Vec2 out = at(circuit, index + 1).position - at(circuit, index).position;
  return normalized(normalized(in) + normalized(out), normalized(out)) * std::min(length(in), length(out));
}

struct Crossing {
  int first = 0;
  int second = 0;
  int reach = 0;  // in steps along each leg
};

bool straddles(Vec2 a, Vec2 b, Vec2 c, Vec2 d) { return (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0); }

// Calls visit(i, j), i < j, for the points that are less than `range_m` apart.
template <typename Visit>
void for_near_pairs(const Circuit& road, float range_m, Visit visit) {
  const int count = static_cast<int>(road.size());
  for (int i = 0; i < count; ++i) {
    for (int j = i + 1; j < count; ++j) {
      const float apart_m = distance(road[i].position, road[j].position);
      if (apart_m < range_m) {
        visit(i, j);
      } else {
        // The road cannot come back into range any sooner.
        j += static_cast<int>((apart_m - range_m) / (2 * kRoadStepM));
      }
    }
  }
}

// For each point, the crossings that it is part of.
std::vector<std::vector<Crossing>> find_crossings(const Circuit& road, float wall_m) {
  constexpr size_t kMostAtOnePoint = 8;
  const int count = static_cast<int>(road.size());
  std::vector<std::vector<Crossing>> crossings(road.size());
  for_near_pairs(road, 3 * kRoadStepM, [&](int i, int j) {
    const Vec2 a = road[i].position, b = at(road, i + 1).position, c = road[j].position, d = at(road, j + 1).position;
    if (steps_between(i, j, count) < 2 || !straddles(a, b, c, d) || !straddles(c, d, a, b)) return;
    // The legs belong to the crossing until they have parted, at either angle between them.
    const float clear_m = widest(road[i]) + widest(road[j]) + 2 * wall_m;
    const auto merged = [&](int steps) {
      for (const int here : {i - steps, i + steps}) {
        for (const int there : {j - steps, j + steps}) {
          if (distance(at(road, here).position, at(road, there).position) < 1.5F * clear_m) return true;
        }
      }
      return false;
    };
    int reach = 1;
    while (reach * kRoadStepM < kLongestCrossingM && merged(reach)) ++reach;
    for (int step = -reach; step <= reach; ++step) {
      for (const int leg : {i, j}) {
        std::vector<Crossing>& here = crossings[core::wrap(leg + step, count)];
        if (here.size() < kMostAtOnePoint) here.push_back({leg, i + j - leg, reach});
      }
    }
  });
  return crossings;
}

// Spreads each cut along the road, fading out.
void taper(std::vector<float>& cuts_m) {
  const size_t count = cuts_m.size();
  for (size_t step = 0; step < 2 * count; ++step) {
    const size_t forward = step % count;
    const size_t back = count - 1 - forward;
    cuts_m[forward] = std::max(cuts_m[forward], cuts_m[(forward + count - 1) % count] - kTaper * kRoadStepM);
    cuts_m[back] = std::max(cuts_m[back], cuts_m[(back + 1) % count] - kTaper * kRoadStepM);
  }
}

}  // namespace

Vec2 ahead_at(const Circuit& road, size_t index) {
  return normalized(at(road, static_cast<int>(index) + 1).position - at(road, static_cast<int>(index) - 1).position);
}

Circuit smooth_evenly(const Circuit& circuit) {
  Circuit fine;
  for (int i = 0; i < static_cast<int>(circuit.size()); ++i) {
    const CircuitPoint& from = circuit[i];
    const CircuitPoint& to = at(circuit, i + 1);
    const Vec2 near = from.position + tangent_at(circuit, i) / 3;
    const Vec2 far = to.position - tangent_at(circuit, i + 1) / 3;
    const int pieces = 1 + static_cast<int>(4 * distance(from.position, to.position) / kRoadStepM);
    for (int piece = 0; piece < pieces; ++piece) {
      const float t = static_cast<float>(piece) / pieces;
      const Vec2 on_curve = bezier(from.position, near, far, to.position, t);
      fine.push_back({on_curve, core::lerp(from.right_m, to.right_m, t), core::lerp(from.left_m, to.left_m, t)});
    }
  }

  Circuit road = {fine[0]};
  float since_m = 0;
  for (size_t i = 1; i < fine.size(); ++i) {
    since_m += distance(fine[i - 1].position, fine[i].position);
    if (since_m < kRoadStepM) continue;
    road.push_back(fine[i]);
    since_m -= kRoadStepM;
  }
  return road;
}

std::vector<Vec2> smoothed(const std::vector<Vec2>& line, int reach, bool closed) {
  const int count = static_cast<int>(line.size());
  std::vector<Vec2> smooth;
  for (int i = 0; i < count; ++i) {
    const int here = closed ? reach : std::min({reach, i, count - 1 - i});
    Vec2 sum;
    for (int k = -here; k <= here; ++k) sum += (line[core::wrap(i + k, count)] - line[i]) * (here + 1.0F - std::abs(k));
    smooth.push_back(line[i] + sum / core::square(here + 1.0F));
  }
  return smooth;
}

Circuit at_racing_size(const Circuit& circuit) {
  constexpr float kLapM = 1000;
  constexpr float kHalfWidthM = 5;
  float length_m = 0;
  for (int i = 0; i < std::ssize(circuit); ++i) length_m += distance(circuit[i].position, at(circuit, i + 1).position);
  Circuit sized = circuit;
  for (CircuitPoint& point : sized) point.position *= kLapM / length_m;
  std::vector<Vec2> line;
  for (const CircuitPoint& point : smooth_evenly(sized)) line.push_back(point.position);
  sized.clear();
  for (const Vec2 point : smoothed(line, 4, true)) sized.push_back({point, kHalfWidthM, kHalfWidthM});
  return sized;
}

float keep_legs_apart(Circuit& road, float wall_m) {
  const int count = static_cast<int>(road.size());
  const auto crossings = find_crossings(road, wall_m);
  float most_m = 0;
  for (const CircuitPoint& point : road) most_m = std::max(most_m, widest(point));

  // Left, then right.
  std::vector<float> cuts_m[2] = {std::vector<float>(road.size()), std::vector<float>(road.size())};
  for_near_pairs(road, 2 * most_m + wall_m, [&](int i, int j) {
    const Vec2 across = road[j].position - road[i].position;
    const float apart_m = length(across);
    // Two points of one leg, or of one bend, are not much further apart by road than across.
    if (steps_between(i, j, count) * kRoadStepM < 2 * apart_m + widest(road[i]) + widest(road[j])) return;
    for (const Crossing& crossing : crossings[i]) {
      if (steps_between(j, crossing.second, count) <= crossing.reach) return;
    }
    const bool i_right = cross(ahead_at(road, i), across) > 0;
    const bool j_right = cross(ahead_at(road, j), across) < 0;
    const float i_m = i_right ? road[i].right_m : road[i].left_m;
    const float j_m = j_right ? road[j].right_m : road[j].left_m;
    const float excess_m = i_m + j_m + wall_m - apart_m;
    cuts_m[i_right][i] = std::max(cuts_m[i_right][i], excess_m / 2);
    cuts_m[j_right][j] = std::max(cuts_m[j_right][j], excess_m / 2);
  });

  for (std::vector<float>& side : cuts_m) taper(side);
  float narrowed_m = 0;
  for (int i = 0; i < count; ++i) {
    road[i].left_m -= cuts_m[0][i];
    road[i].right_m -= cuts_m[1][i];
    if (cuts_m[0][i] + cuts_m[1][i] > 0) narrowed_m += kRoadStepM;
  }
  return narrowed_m;
}

float widen_to(Circuit& road, float width_m) {
  float widened_m = 0;
  for (CircuitPoint& point : road) {
    const float lack_m = width_m - point.left_m - point.right_m;
    if (lack_m <= 0) continue;
    // An even road grows evenly; one that was narrowed for a neighbour grows away from it.
    const float to_right = core::ramp(point.right_m - point.left_m, -lack_m, lack_m);
    point.right_m += lack_m * to_right;
    point.left_m += lack_m * (1 - to_right);
    widened_m += kRoadStepM;
  }
  return widened_m;
}

}  // namespace level
