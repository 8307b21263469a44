#include "level/messages.hpp"

#include "core/text.hpp"

namespace level {
namespace {

using core::Vec2;

std::string metres(float length_m) {
  const double step = length_m < 20 ? 0.1 : 1;
  return core::format_number(std::floor(length_m / step + 0.5) * step) + " m";
}

std::string as_typed(Vec2 pixel) {
  return core::format_number(std::floor(pixel.x)) + "," + core::format_number(std::floor(pixel.y));
}

Problem error(const char* code, Vec2 pixel, std::string message) {
  return {Severity::kError, code, std::move(message), pixel};
}

Problem warning(const char* code, Vec2 pixel, std::string message) {
  return {Severity::kWarning, code, std::move(message), pixel};
}

std::string subject(const RoadHint& hint) {
  return (hint.is_start ? "The start at " : "The chosen point at ") + as_typed(hint.pixel);
}

std::string subject(std::string_view key, const Placement& at) {
  return "The " + std::string(key) + " at " + as_typed(at.pixel) + " (level.ini line " + std::to_string(at.line) + ")";
}

}  // namespace

Vec2 middle_of(const Picture& picture) { return {0.5F * picture.width, 0.5F * picture.height}; }

Problem blank_picture(Vec2 pixel) {
  return error("blank_picture", pixel, "The picture is blank: it is all one colour. Paint a loop of road in another.");
}

Problem too_busy(Vec2 pixel) {
  return error(
      "too_busy", pixel,
      "The picture has too much fine detail to find a road in. Paint the road and the ground in flat colours.");
}

Problem too_many_islands(Vec2 pixel, int islands, int most) {
  return error("too_busy", pixel,
               "The road has " + std::to_string(islands) + " islands, and the most is " + std::to_string(most) +
                   ". Paint some of them out.");
}

Problem no_road(Vec2 pixel) {
  return error("no_road", pixel,
               "No road was found. Paint a loop at least 4 pixels wide in a colour that stands out from the ground.");
}

Problem unsure_road(Vec2 pixel) {
  return warning("unsure_road", pixel,
                 "This was taken for the road, but it looks little like one. Give a start that is on the road, or "
                 "paint the road in one colour that stands out.");
}

Problem outside_picture(const RoadHint& hint, const Picture& picture) {
  const Vec2 inside = {std::clamp(hint.pixel.x, 0.0F, picture.width - 1.0F),
                       std::clamp(hint.pixel.y, 0.0F, picture.height - 1.0F)};
  return error("start_outside", inside,
               subject(hint) + " is outside the picture, which is " + std::to_string(picture.width) + " by " +
                   std::to_string(picture.height) + " pixels. Give a point on the road, counted from the top left.");
}

Problem off_the_road(const RoadHint& hint) {
  return error("start_off_road", hint.pixel, subject(hint) + " is not on the road. Move it to the middle of the road.");
}

Problem stray_colour(Vec2 pixel, std::string_view read_as) {
  return warning("stray_colour", pixel,
                 "This colour is not in the palette, and was read as " + std::string(read_as) +
                     ". Paint over it with a colour from the palette.");
}

Problem gap_bridged(Vec2 pixel) {
  return warning("gap_bridged", pixel,
                 "A thin line of the ground's colour cuts the road here, and was read as paint on the road. Paint it "
                 "in another colour, or make it thicker if it is a wall.");
}

Problem outline_gap(Vec2 pixel) {
  return warning("outline_gap", pixel,
                 "The outline of the road has a gap here, which was closed with a wall. Join the ends of the line.");
}

Problem loop_has_gap(Vec2 pixel) {
  return error("not_a_loop", pixel, "The road is not a loop: it has a gap here. Paint road across the gap.");
}

Problem road_ends(Vec2 pixel) {
  return error("not_a_loop", pixel, "The road is not a loop: it ends here. Carry it on until it meets its other end.");
}

Problem dead_end(Vec2 pixel) {
  return warning("dead_end", pixel,
                 "This road leads nowhere, so the lap leaves it out. Join it to the rest, or paint it out.");
}

Problem too_large(Vec2 pixel, float size_m, float most_m) {
  return error("too_large", pixel,
               "At this scale the track measures " + metres(size_m) + ", and the most is " + metres(most_m) +
                   ". Set a smaller scale, or paint the road wider.");
}

Problem too_narrow(Severity severity, Vec2 pixel, float width_m, float wanted_m) {
  return {severity, "too_narrow",
          "The road is too narrow here: " + metres(width_m) + ", where carts need " + metres(wanted_m) +
              ". Paint it wider, or set a larger scale.",
          pixel};
}

Problem narrow_part_sets_scale(Vec2 pixel, float usual_width_m) {
  return warning("too_narrow", pixel,
                 "The road is so narrow here that the track was enlarged to let carts through, and the rest is " +
                     metres(usual_width_m) + " wide. Paint this part wider.");
}

Problem shortcut(Vec2 pixel, float saved_m) {
  return warning("shortcut", pixel,
                 "A gap or link here cuts the lap and saves " + metres(saved_m) +
                     "; a cart that takes it misses a gate. Close it with wall, or set the lap with route points in "
                     "level.ini, or allow it with fork = " +
                     as_typed(pixel) + ".");
}

Problem ambiguous_lap(Vec2 pixel) {
  return warning("ambiguous_lap", pixel,
                 "The lap could also go this way. Set the lap with route points in level.ini, or allow both ways with "
                 "fork = " +
                     as_typed(pixel) + ".");
}

Problem start_bypassed(Vec2 pixel) {
  return warning("start_bypassed", pixel,
                 "This way goes round the start line, so a lap that takes it does not count. Move the start to where "
                 "there is only one road.");
}

Problem waypoint_missed(Vec2 pixel) {
  return warning("waypoint_missed", pixel,
                 "The lap does not pass the route point at " + as_typed(pixel) +
                     ". Move the point onto a road that one lap can take with the others.");
}

Problem fork_not_found(Vec2 pixel) {
  return warning("fork_not_found", pixel,
                 "The fork point at " + as_typed(pixel) +
                     " is not on a road that leaves the lap and rejoins it. Move the point onto that road.");
}

Problem no_room_for_grid(Vec2 pixel, int places, int wanted) {
  return error("no_room_for_grid", pixel,
               "There is no room for a grid: " + std::to_string(places) + " of " + std::to_string(wanted) +
                   " carts fit behind the start line. Widen the road, move the start, or set a larger scale.");
}

Problem lap_barred(Vec2 pixel) {
  return error("lap_barred", pixel,
               "A low wall bars the only road here, and a cart that is too slow to jump it could never finish. Leave a "
               "gap in the wall, or paint a longer road round it.");
}

Problem too_many_patches(Vec2 pixel, size_t most) {
  return error("too_many_patches", pixel,
               "There are over " + std::to_string(most) +
                   " separate patches of surface, or of wall material, and this one was left out. Join some, or paint "
                   "them out.");
}

Problem thing_outside(std::string_view key, const Placement& at, int width_px, int height_px) {
  const Vec2 inside = {std::clamp(at.pixel.x, 0.0F, width_px - 1.0F), std::clamp(at.pixel.y, 0.0F, height_px - 1.0F)};
  return warning("misplaced", inside,
                 subject(key, at) + " is outside the picture, which is " + std::to_string(width_px) + " by " +
                     std::to_string(height_px) + " pixels, and was left out. Give a point on the road.");
}

Problem thing_in_wall(std::string_view key, const Placement& at) {
  return warning("misplaced", at.pixel, subject(key, at) + " is in a wall, and was left out. Move it onto the road.");
}

Problem belt_not_found(const Placement& at) {
  return warning("misplaced", at.pixel,
                 subject("belt", at) + " is not on a painted belt. Move the point onto one, or paint a belt there.");
}

Problem flyover_not_at_crossing(const Placement& at) {
  return warning("bad_flyover", at.pixel,
                 subject("flyover", at) +
                     " is not where the lap crosses itself, and was left out. Move it to the middle of a crossing.");
}

Problem flyover_without_corners(const Placement& at) {
  return warning("bad_flyover", at.pixel,
                 subject("flyover", at) +
                     " was left flat, because its roads do not run between walls. Paint wall in all four corners of "
                     "the crossing.");
}

Problem flyovers_clash(const Placement& at, int other_line) {
  return warning("bad_flyover", at.pixel,
                 subject("flyover", at) + " was left flat, because the one on line " + std::to_string(other_line) +
                     " needs the same road on the other deck. Send the same road over both, or move them apart.");
}

}  // namespace level
