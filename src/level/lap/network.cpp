#include "level/lap/network.hpp"

#include <functional>
#include <map>
#include <queue>

namespace level {
namespace {

using core::Vec2;

// Whether a cell can go without cutting the road or joining two walls: the neighbours that it links by its sides
// must be one group already.
bool removable(const RoadGrid& grid, const std::vector<uint8_t>& kept, int cell) {
  const auto has = [&](int k) { return kept[cell + grid.steps()[k % 8]] != 0; };
  int groups = 0;
  for (int k = 0; k < 8; k += 2) groups += has(k) && !(has(k + 1) && has(k + 2)) ? 1 : 0;
  return groups == 1;
}

// Wears the road away from the walls inwards, until only lines that go round something are left.
std::vector<uint8_t> thin(const RoadGrid& grid) {
  std::vector<uint8_t> kept(grid.size());
  std::vector<std::vector<int>> by_depth;
  for (int cell = 0; cell < grid.size(); ++cell) {
    if (grid.depth(cell) == 0) continue;
    kept[cell] = 1;
    if (grid.depth(cell) >= static_cast<int>(by_depth.size())) by_depth.resize(grid.depth(cell) + 1);
    by_depth[grid.depth(cell)].push_back(cell);
  }
  constexpr uint8_t kTried = 2;
  for (std::vector<int>& queue : by_depth) {
    for (size_t next = 0; next < queue.size(); ++next) {
      const int cell = queue[next];
      kept[cell] = removable(grid, kept, cell) ? 0 : kTried;
      if (kept[cell] != 0) continue;
      for (const int step : grid.steps()) {
        if (kept[cell + step] != kTried) continue;
        kept[cell + step] = 1;
        queue.push_back(cell + step);
      }
    }
    queue = {};
  }
  return kept;
}

}  // namespace

Line Network::line_of(Leg leg) const {
  Line line = stretches[leg.stretch].line;
  if (leg.backwards) std::reverse(line.begin(), line.end());
  return line;
}

Line Network::line_of(const std::vector<Leg>& legs) const {
  Line line;
  for (const Leg leg : legs) {
    const Line part = line_of(leg);
    line.insert(line.end(), part.begin() + (line.empty() ? 0 : 1), part.end());
  }
  return line;
}

std::vector<std::vector<Leg>> Network::exits() const {
  std::vector<std::vector<Leg>> legs(junctions);
  for (int i = 0; i < static_cast<int>(stretches.size()); ++i) {
    legs[stretches[i].from].push_back({i, false});
    legs[stretches[i].to].push_back({i, true});
  }
  return legs;
}

int Network::stretch_near(Vec2 point) const {
  int best = 0;
  float least = 1e30F;
  for (int i = 0; i < static_cast<int>(stretches.size()); ++i) {
    const float gap = distance(stretches[i].line[nearest_index(stretches[i].line, point)], point);
    if (gap >= least) continue;
    least = gap;
    best = i;
  }
  return best;
}

Network trace_network(const RoadGrid& grid) {
  const std::vector<uint8_t> kept = thin(grid);
  const auto links = [&](int cell) {
    int count = 0;
    for (int k = 0; k < 8; k += 2) count += kept[cell + grid.steps()[k]] != 0 ? 1 : 0;
    return count;
  };
  Network network;
  std::map<int, int> junction_at;
  const auto junction = [&](int cell) {
    return junction_at.emplace(cell, static_cast<int>(junction_at.size())).first->second;
  };
  std::vector<uint8_t> left_by(grid.size());  // a bit for each side by which a stretch has been traced
  const auto trace_from = [&](int first) {
    for (int side = 0; side < 8; side += 2) {
      if (kept[first + grid.steps()[side]] == 0 || (left_by[first] >> side & 1) != 0) continue;
      Stretch stretch = {junction(first), 0, {grid.centre(first)}, 0, grid.room_px(first)};
      int cell = first;
      for (int k = side;;) {
        left_by[cell] |= 1 << k;
        cell += grid.steps()[k];
        left_by[cell] |= 1 << (k + 4) % 8;
        stretch.line.push_back(grid.centre(cell));
        stretch.least_room = std::min(stretch.least_room, grid.room_px(cell));
        if (cell == first || links(cell) != 2) break;
        for (k = 0; kept[cell + grid.steps()[k]] == 0 || (left_by[cell] >> k & 1) != 0;) k += 2;
      }
      stretch.to = junction(cell);
      // The cells make a staircase, whose length is that of the line through the middles of its steps.
      for (size_t i = stretch.line.size() - 2; i > 0; --i)
        stretch.line[i] = lerp(stretch.line[i], stretch.line[i - 1], 0.5F);
      stretch.length = length_of(stretch.line);
      network.stretches.push_back(std::move(stretch));
    }
  };
  for (const bool plain_loops : {false, true}) {
    for (int cell = 0; cell < grid.size(); ++cell) {
      if (kept[cell] != 0 && (plain_loops || links(cell) > 2)) trace_from(cell);
    }
  }
  network.junctions = static_cast<int>(junction_at.size());
  return network;
}

Network simplified(const Network& network, std::vector<bool> kept) {
  std::vector<std::vector<Leg>> exits = network.exits();
  for (bool pruned = true; pruned;) {
    pruned = false;
    for (std::vector<Leg>& legs : exits) {
      std::erase_if(legs, [&](Leg leg) { return !kept[leg.stretch]; });
      if (legs.size() != 1) continue;
      kept[legs[0].stretch] = false;
      pruned = true;
    }
  }
  Network result = {network.junctions, {}};
  for (const bool plain_loops : {false, true}) {
    for (int from = 0; from < network.junctions; ++from) {
      if (!plain_loops && exits[from].size() == 2) continue;
      for (Leg leg : exits[from]) {
        std::vector<Leg> legs;
        Stretch joined = {from, from, {}, 0, 1e9F};
        while (kept[leg.stretch]) {
          kept[leg.stretch] = false;
          legs.push_back(leg);
          joined.to = network.end_of(leg);
          joined.length += network.stretches[leg.stretch].length;
          joined.least_room = std::min(joined.least_room, network.stretches[leg.stretch].least_room);
          const std::vector<Leg>& onward = exits[joined.to];
          if (onward.size() == 2) leg = onward[onward[0].stretch == leg.stretch ? 1 : 0];
        }
        joined.line = network.line_of(legs);
        if (!legs.empty()) result.stretches.push_back(std::move(joined));
      }
    }
  }
  return result;
}

Way shortest_way(const Network& network, const std::vector<std::vector<Leg>>& exits, const std::vector<bool>& usable,
                 int from, const std::vector<bool>& wanted, float limit) {
  using Entry = std::pair<float, int>;  // length and junction: no two are equal
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  std::vector<float> least(network.junctions, limit);
  std::vector<Leg> came_by(network.junctions);
  least[from] = 0;
  queue.push({0, from});
  while (!queue.empty()) {
    const auto [length, junction] = queue.top();
    queue.pop();
    if (wanted[junction]) {
      Way way = {true, {}};
      for (int at = junction; at != from; at = network.start_of(came_by[at])) way.legs.push_back(came_by[at]);
      std::reverse(way.legs.begin(), way.legs.end());
      return way;
    }
    for (const Leg leg : exits[junction]) {
      const int next = network.end_of(leg);
      const float total = length + network.stretches[leg.stretch].length;
      if (!usable[leg.stretch] || total >= least[next]) continue;
      least[next] = total;
      came_by[next] = leg;
      queue.push({total, next});
    }
  }
  return {};
}

int nearest_index(const Line& line, Vec2 point) {
  const auto nearer = [&](Vec2 a, Vec2 b) { return length_squared(a - point) < length_squared(b - point); };
  return static_cast<int>(std::min_element(line.begin(), line.end(), nearer) - line.begin());
}

}  // namespace level
