// Every problem that reading a picture can raise, with its code and wording. docs/authors/problems.md lists them for
// authors.
#pragma once

#include <string_view>

#include "level/level_ini.hpp"
#include "level/picture.hpp"
#include "level/road/reading.hpp"

namespace level {

// Where a problem of the whole picture is pinned.
core::Vec2 middle_of(const Picture& picture);

Problem blank_picture(core::Vec2 pixel);
Problem too_busy(core::Vec2 pixel);
Problem too_many_islands(core::Vec2 pixel, int islands, int most);
Problem no_road(core::Vec2 pixel);
Problem unsure_road(Doubt doubt);
Problem outside_picture(const RoadHint& hint, const Picture& picture);
Problem off_the_road(const RoadHint& hint);
Problem stray_colour(core::Vec2 pixel, std::string_view read_as);
Problem gap_bridged(core::Vec2 pixel);
Problem outline_gap(core::Vec2 pixel);

Problem loop_has_gap(core::Vec2 pixel);
Problem road_ends(core::Vec2 pixel);
Problem dead_end(core::Vec2 pixel);
Problem too_large(core::Vec2 pixel, float size_m, float most_m);
Problem too_narrow(Severity severity, core::Vec2 pixel, float width_m, float wanted_m);
Problem narrow_part_sets_scale(core::Vec2 pixel, float usual_width_m);
Problem shortcut(core::Vec2 pixel, float saved_m);
Problem ambiguous_lap(core::Vec2 pixel);
Problem start_bypassed(core::Vec2 pixel);
Problem waypoint_missed(core::Vec2 pixel);
Problem fork_not_found(core::Vec2 pixel);
Problem no_room_for_grid(core::Vec2 pixel, int places, int wanted);

Problem lap_barred(core::Vec2 pixel);
Problem too_many_patches(core::Vec2 pixel, size_t most);
// `key` is the one that places it in level.ini.
Problem thing_outside(std::string_view key, const Placement& at, int width_px, int height_px);
Problem thing_in_wall(std::string_view key, const Placement& at);
Problem traffic_out_of_size(const Placement& at, float length_m, float shortest_m, float longest_m);
Problem belt_not_found(const Placement& at);
Problem flyover_not_at_crossing(const Placement& at);
Problem flyover_without_corners(const Placement& at);
Problem flyovers_clash(const Placement& at, int other_line);

}  // namespace level
