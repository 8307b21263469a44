// What each kind of thing is called, how large it is, and how many there may be.
#pragma once

#include <array>

#include "editor/draft.hpp"
#include "level/level_ini.hpp"

namespace editor {

// Those of level.ini, less room for the forks that side roads add.
constexpr std::array<Refusal, 9> kQuotas = {{{"starts", 1},
                                             {"pads", 100},
                                             {"belts", track::kMaxPatches},
                                             {"forks", 1000},
                                             {"flyovers", level::kMaxFlyovers},
                                             {"waypoints", 1000},
                                             {"items", track::kMaxItems},
                                             {"props", track::kMaxProps},
                                             {"landmarks", level::kMaxLandmarks}}};
size_t quota_of(Kind kind);

constexpr Kind kind_after(Kind first, size_t steps) { return static_cast<Kind>(static_cast<size_t>(first) + steps); }
constexpr bool is_pad(Kind kind) { return kind == Kind::kRamp || kind == Kind::kBoost; }
constexpr bool is_item_or_prop(Kind kind) { return kind >= Kind::kFirstItem && kind < Kind::kFirstLandmark; }
constexpr bool has_no_direction(Kind kind) { return kind == Kind::kFork || kind == Kind::kWaypoint; }
constexpr bool needs_direction(Kind kind) { return !is_item_or_prop(kind) && !has_no_direction(kind); }

// As in level.ini, where it has one there.
std::string_view name_of(Kind kind);

// Along its direction, and across.
Vec2 footprint_m(const Thing& thing);
Vec2 ahead_of(const Thing& thing);
// The id of the smallest thing within `slack_px` of the point, or 0.
int thing_at(const Draft& draft, Vec2 point, float slack_px);
const Thing* start_of(const Draft& draft);

// A whole number from 0 to 359.
float whole_degrees(float degrees);
float degrees_of(Vec2 direction);

}  // namespace editor
