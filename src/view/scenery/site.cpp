#include "view/scenery/site.hpp"

namespace view {
namespace {

using core::Vec2;

template <typename Visit>
void for_each_key(const Footprint& footprint, float margin_m, Visit visit) {
  constexpr float kSquareM = 12;
  const Vec2 reach = {footprint.reach_along({1, 0}) + margin_m, footprint.reach_along({0, 1}) + margin_m};
  const Box box = {footprint.centre - reach, footprint.centre + reach};
  const auto square = [](float metres) { return static_cast<int64_t>(std::floor(metres / kSquareM)); };
  for (int64_t row = square(box.low.y); row <= square(box.high.y); ++row) {
    for (int64_t column = square(box.low.x); column <= square(box.high.x); ++column)
      visit(row * (int64_t{1} << 32) + column);
  }
}

bool within(const Footprint& a, const Footprint& b, float gap_m) {
  for (const Vec2 axis : {a.ahead, right_of(a.ahead), b.ahead, right_of(b.ahead)}) {
    if (std::fabs(dot(b.centre - a.centre, axis)) > a.reach_along(axis) + b.reach_along(axis) + gap_m) return false;
  }
  return true;
}

}  // namespace

Footprint footprint_of(const Piece& piece) {
  return {piece.pose.position, core::direction(piece.pose.heading), piece.half()};
}

core::Random chance_at(Vec2 point, float grain_m, uint64_t stream) {
  const auto cell = [&](float metres) { return static_cast<int64_t>(std::floor(metres / grain_m)); };
  return core::Random(cell(point.y) * 1'000'003 + cell(point.x), stream);
}

// The points that are tried lie so close together that no road can pass between them.
bool Site::off_road(const Footprint& footprint, float clear_m) const {
  constexpr float kStepM = 2.4F;
  const auto clear = [&](float x, float y) {
    const Vec2 point = footprint.centre + rotated({x * footprint.half.x, y * footprint.half.y}, footprint.ahead);
    for (size_t deck = 0; deck < track_.decks.size(); ++deck) {
      if (track_.tall_walls(static_cast<int>(deck)).distance(point) > -clear_m) return false;
    }
    return true;
  };
  if (!clear(0, 0) || !clear(1, 1) || !clear(-1, 1) || !clear(1, -1) || !clear(-1, -1)) return false;
  const int columns = static_cast<int>(2 * footprint.half.x / kStepM) + 1;
  const int rows = static_cast<int>(2 * footprint.half.y / kStepM) + 1;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      if (!clear(2.0F * column / columns - 1, 2.0F * row / rows - 1)) return false;
    }
  }
  return true;
}

bool Site::is_free(const Footprint& footprint, float gap_m) const {
  bool free = true;
  for_each_key(footprint, 2 * std::max(0.0F, gap_m), [&](int64_t key) {
    const auto square = free ? squares_.find(key) : squares_.end();
    if (square == squares_.end()) return;
    for (const Footprint& other : square->second) free = free && !within(footprint, other, gap_m);
  });
  return free;
}

void Site::reserve(const Footprint& footprint) {
  for_each_key(footprint, 0, [&](int64_t key) { squares_[key].push_back(footprint); });
}

void Site::add(Piece piece) {
  // Small things show no number.
  constexpr float kSmallestM = 1.6F;
  const Vec2 at = piece.pose.position;
  if (piece.number == 0) {
    piece.number = 1 + chance_at(at, 8).below(99);
    const auto near = [&](Vec2 other) { return distance(at, other) < kNeighbourM; };
    for (int tries = 0; tries < 99 && std::any_of(numbered_[piece.number].begin(), numbered_[piece.number].end(), near);
         ++tries)
      piece.number = piece.number % 99 + 1;
    if (piece.half().x > kSmallestM || piece.span_m > 0) numbered_[piece.number].push_back(at);
  }
  pieces_.push_back(piece);
}

}  // namespace view
