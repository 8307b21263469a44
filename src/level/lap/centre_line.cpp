#include "level/lap/centre_line.hpp"

#include "track/route.hpp"

namespace level {
namespace {

using core::Vec2;

// Together these spread a kink over about 4 m each way.
constexpr int kRounds = 3;
constexpr int kPassesPerRound = 12;
constexpr float kShareOfRoomKept = 0.88F;
constexpr float kAmpleRoomM = 8;

// The room that each point must keep: a share of the least nearby.
std::vector<float> room_to_keep(const Line& line, bool closed, const track::Walls& walls) {
  const int count = static_cast<int>(line.size());
  std::vector<float> rooms;
  for (const Vec2 point : line) rooms.push_back(std::min(walls.distance(point), kAmpleRoomM));
  std::vector<float> kept = rooms;
  for (int i = 0; i < count; ++i) {
    for (int k = -4; k <= 4; ++k) {
      kept[i] = std::min(kept[i], rooms[closed ? core::wrap(i + k, count) : std::clamp(i + k, 0, count - 1)]);
    }
    kept[i] *= kShareOfRoomKept;
  }
  return kept;
}

// Moves each point halfway to the middle of its neighbours, unless it would then lack its room.
void relax(Line& line, bool closed, const track::Walls& walls, const std::vector<float>& rooms, bool push_back) {
  const Line before = line;
  const int count = static_cast<int>(line.size());
  const int fixed = closed ? 0 : 2;
  for (int i = fixed; i < count - fixed; ++i) {
    Vec2 moved = lerp(before[i], lerp(before[core::wrap(i - 1, count)], before[core::wrap(i + 1, count)], 0.5F), 0.5F);
    float room = walls.distance(moved);
    if (push_back && room > 0 && room < rooms[i]) {
      moved += walls.normal(moved) * std::min(rooms[i] - room, distance(moved, before[i]));
      room = walls.distance(moved);
    }
    if (room >= 0.75F * rooms[i] || room >= walls.distance(before[i])) line[i] = moved;
  }
}

}  // namespace

Line smooth_line(const Line& line, bool closed, const track::Walls& walls) {
  Line points = track::resample(line, closed, 1);
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<float> rooms = room_to_keep(points, closed, walls);
    // The last few passes take out the dents that pushing leaves.
    for (int pass = 0; pass < kPassesPerRound; ++pass) relax(points, closed, walls, rooms, pass < kPassesPerRound - 3);
    points = track::resample(points, closed, 1);
  }
  return points;
}

int index_for(const Line& line, const track::Walls& walls, Vec2 place, Vec2 ahead) {
  constexpr float kCrosswiseM = 8;
  constexpr float kOutOfSightM = 1000;
  const int count = static_cast<int>(line.size());
  const auto gap = [&](int index) { return distance(line[core::wrap(index, count)], place); };
  int best = 0;
  float least = 1e30F;
  for (int i = 0; i < count; ++i) {
    if (gap(i) > least || gap(i) > gap(i - 1) || gap(i) > gap(i + 1)) continue;
    const float cost = gap(i) + kCrosswiseM * std::fabs(cross(ahead, direction_at(line, i))) +
                       (walls.in_sight(place, line[i]) ? 0 : kOutOfSightM);
    if (cost >= least) continue;
    least = cost;
    best = i;
  }
  return best;
}

Vec2 direction_at(const Line& line, int index) {
  const int count = static_cast<int>(line.size());
  return normalized(line[core::wrap(index + 1, count)] - line[core::wrap(index - 1, count)]);
}

int best_start(const Line& line, const track::Walls& walls, const std::vector<bool>& allowed) {
  constexpr int kGridM = 20;
  constexpr int kRunM = 60;
  constexpr float kRoomyM = 4;
  const int count = static_cast<int>(line.size());
  std::vector<float> faults;
  for (int i = 0; i < count; ++i) {
    const float bend = std::fabs(cross(direction_at(line, i - 2), direction_at(line, i + 2)));
    faults.push_back(bend + 0.1F * std::max(0.0F, kRoomyM - walls.distance(line[i])));
  }
  int best = 0;
  float least = 1e30F;
  for (int i = 0; i < count; ++i) {
    float cost = allowed[i] ? 0 : 1000;
    // What is near the line counts most, and the grid either way round more than the run to the first bend.
    for (int k = -kGridM; k <= kRunM; ++k) cost += faults[core::wrap(i + k, count)] * (k <= kGridM ? 1 : 0.25F);
    if (cost >= least) continue;
    least = cost;
    best = i;
  }
  return best;
}

void slide_abreast(Line& line, Vec2 place) {
  const int count = static_cast<int>(line.size());
  const float slide = std::clamp(dot(place - line[0], direction_at(line, 0)), -1.0F, 1.0F);
  const Line before = line;
  for (int i = 0; i < count; ++i) {
    line[i] = lerp(before[i], before[core::wrap(i + (slide < 0 ? -1 : 1), count)], std::fabs(slide));
  }
}

void bend_through(Line& line, const track::Walls& walls, Vec2 place, Vec2 ahead) {
  constexpr float kMostTilt = 0.2F;
  constexpr float kLeastRoomM = 1.5F;
  const int count = static_cast<int>(line.size());
  const Vec2 along = direction_at(line, 0);
  slide_abreast(line, place);
  const float shift = cross(along, place - line[0]);
  const float tilt = std::clamp(cross(along, ahead), -kMostTilt, kMostTilt);
  const int reach = std::min(count / 4, 12 + whole(3 * std::fabs(shift)));
  for (int tenths = 10; tenths > 0; --tenths) {
    Line bent = line;
    bool clear = true;
    for (int k = -reach; k <= reach; ++k) {
      const int i = core::wrap(k, count);
      const float offset = shift * core::smoothstep(std::abs(k), reach, 0) +
                           tilt * k * core::smoothstep(std::abs(k), std::min(reach, 10), 0);
      bent[i] += right_of(direction_at(line, i)) * (offset * tenths / 10);
      clear = clear && walls.distance(bent[i]) >= std::min(kLeastRoomM, walls.distance(line[i])) &&
              walls.in_sight(line[i], bent[i]);
    }
    if (!clear) continue;
    line = std::move(bent);
    return;
  }
}

}  // namespace level
