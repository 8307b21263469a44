#include "level/messages.hpp"

#include "core/say.hpp"
#include "core/text.hpp"

namespace level {
namespace {

using core::say;
using core::Vec2;

std::string metres(float length_m) {
  const double step = length_m < 20 ? 0.1 : 1;
  return core::Word(std::floor(length_m / step + 0.5) * step).text + " m";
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
  return hint.is_start ? say("level.the_start", "The start at {0}", {as_typed(hint.pixel)})
                       : say("level.the_chosen_point", "The chosen point at {0}", {as_typed(hint.pixel)});
}

std::string subject(std::string_view key, const Placement& at) {
  return say("level.the_thing", "The {0} at {1} (level.ini line {2})", {key, as_typed(at.pixel), at.line});
}

}  // namespace

Vec2 middle_of(const Picture& picture) { return {0.5F * picture.width, 0.5F * picture.height}; }

Problem blank_picture(Vec2 pixel) {
  return error(
      "blank_picture", pixel,
      say("level.blank_picture", "The picture is blank: it is all one colour. Paint a loop of road in another."));
}

Problem too_busy(Vec2 pixel) {
  return error(
      "too_busy", pixel,
      say("level.too_busy",
          "The picture has too much fine detail to find a road in. Paint the road and the ground in flat colours."));
}

Problem too_many_islands(Vec2 pixel, int islands, int most) {
  return error("too_busy", pixel,
               say("level.too_many_islands", "The road has {0} islands, and the most is {1}. Paint some of them out.",
                   {islands, most}));
}

Problem no_road(Vec2 pixel) {
  return error(
      "no_road", pixel,
      say("level.no_road",
          "No road was found. Paint a loop at least 4 pixels wide in a colour that stands out from the ground."));
}

Problem unsure_road(Doubt doubt) {
  // In the order of Doubt::Kind.
  constexpr core::Phrase kCauses[] = {
      core::Phrase{"doubt.odd_shape", "This was taken for the road, but it looks little like one."},
      core::Phrase{"doubt.border", "The lap runs along a border, which may not be the road."},
      core::Phrase{"doubt.wall", "The lap crosses what looks like a wall or a gap here."},
      core::Phrase{"doubt.faint", "The edges of the road cannot be made out here, so the lap is a guess."},
      core::Phrase{"doubt.unused", "The lap leaves out much that looks like road, such as here."},
      core::Phrase{"doubt.rival", "Another lap, which passes here, looks as likely."},
      core::Phrase{"doubt.start", "The lap does not pass the start that was given, so the line was moved."}};
  return warning("unsure_road", doubt.at,
                 say("level.unsure_road", "{0} If the lap is wrong, trace it, or give six to eight route points.",
                     {say(kCauses[doubt.kind])}));
}

Problem outside_picture(const RoadHint& hint, const Picture& picture) {
  const Vec2 inside = {std::clamp(hint.pixel.x, 0.0F, picture.width - 1.0F),
                       std::clamp(hint.pixel.y, 0.0F, picture.height - 1.0F)};
  return error("start_outside", inside,
               say("level.outside_picture",
                   "{0} is outside the picture, which is {1} by {2} pixels. Give a point on the road, counted from the "
                   "top left.",
                   {subject(hint), picture.width, picture.height}));
}

Problem off_the_road(const RoadHint& hint) {
  return error(
      "start_off_road", hint.pixel,
      say("level.off_the_road", "{0} is not on the road. Move it to the middle of the road.", {subject(hint)}));
}

Problem stray_colour(Vec2 pixel, std::string_view read_as) {
  return warning(
      "stray_colour", pixel,
      say("level.stray_colour",
          "This colour is not in the palette, and was read as {0}. Paint over it with a colour from the palette.",
          {read_as}));
}

Problem gap_bridged(Vec2 pixel) {
  return warning("gap_bridged", pixel,
                 say("level.gap_bridged",
                     "A thin line of the ground's colour cuts the road here, and was read as paint on the road. Paint "
                     "it in another colour, or make it thicker if it is a wall."));
}

Problem outline_gap(Vec2 pixel) {
  return warning(
      "outline_gap", pixel,
      say("level.outline_gap",
          "The outline of the road has a gap here, which was closed with a wall. Join the ends of the line."));
}

Problem loop_has_gap(Vec2 pixel) {
  return error("not_a_loop", pixel,
               say("level.loop_has_gap", "The road is not a loop: it has a gap here. Paint road across the gap."));
}

Problem road_ends(Vec2 pixel) {
  return error(
      "not_a_loop", pixel,
      say("level.road_ends", "The road is not a loop: it ends here. Carry it on until it meets its other end."));
}

Problem dead_end(Vec2 pixel) {
  return warning("dead_end", pixel,
                 say("level.dead_end",
                     "This road leads nowhere, so the lap leaves it out. Join it to the rest, or paint it out."));
}

Problem too_large(Vec2 pixel, float size_m, float most_m) {
  return error(
      "too_large", pixel,
      say("level.too_large",
          "At this scale the track measures {0}, and the most is {1}. Set a smaller scale, or paint the road wider.",
          {metres(size_m), metres(most_m)}));
}

Problem too_narrow(Severity severity, Vec2 pixel, float width_m, float wanted_m) {
  return {severity, "too_narrow",
          say("level.too_narrow",
              "The road is too narrow here: {0}, where carts need {1}. Paint it wider, or set a larger scale.",
              {metres(width_m), metres(wanted_m)}),
          pixel};
}

Problem narrow_part_sets_scale(Vec2 pixel, float usual_width_m) {
  return warning("too_narrow", pixel,
                 say("level.narrow_part_sets_scale",
                     "The road is so narrow here that the track was enlarged to let carts through, and the rest is {0} "
                     "wide. Paint this part wider.",
                     {metres(usual_width_m)}));
}

Problem shortcut(Vec2 pixel, float saved_m) {
  return warning("shortcut", pixel,
                 say("level.shortcut",
                     "A gap or link here cuts the lap and saves {0}; a cart that takes it misses a gate. Close it with "
                     "wall, or allow it with fork = {1} in level.ini.",
                     {metres(saved_m), as_typed(pixel)}));
}

Problem ambiguous_lap(Vec2 pixel) {
  return warning("ambiguous_lap", pixel,
                 say("level.ambiguous_lap",
                     "The lap could also go this way. Set the lap with route points in level.ini, or allow both ways "
                     "with fork = {0}.",
                     {as_typed(pixel)}));
}

Problem start_bypassed(Vec2 pixel) {
  return warning("start_bypassed", pixel,
                 say("level.start_bypassed",
                     "This way goes round the start line, so a lap that takes it does not count. Move the start to "
                     "where there is only one road."));
}

Problem waypoint_missed(Vec2 pixel) {
  return warning("waypoint_missed", pixel,
                 say("level.waypoint_missed",
                     "The lap does not pass the route point at {0}. Move the point onto a road that one lap can take "
                     "with the others.",
                     {as_typed(pixel)}));
}

Problem fork_not_found(Vec2 pixel) {
  return warning(
      "fork_not_found", pixel,
      say("level.fork_not_found",
          "The fork point at {0} is not on a road that leaves the lap and rejoins it. Move the point onto that road.",
          {as_typed(pixel)}));
}

Problem no_room_for_grid(Vec2 pixel, int places, int wanted) {
  return error("no_room_for_grid", pixel,
               say("level.no_room_for_grid",
                   "There is no room for a grid: {0} of {1} carts fit behind the start line. Widen the road, move the "
                   "start, or set a larger scale.",
                   {places, wanted}));
}

Problem lap_barred(Vec2 pixel) {
  return error("lap_barred", pixel,
               say("level.lap_barred",
                   "A low wall bars the only road here, and a cart that is too slow to jump it could never finish. "
                   "Leave a gap in the wall, or paint a longer road round it."));
}

Problem too_many_patches(Vec2 pixel, size_t most) {
  return error("too_many_patches", pixel,
               say("level.too_many_patches",
                   "There are over {0} separate patches of surface, or of wall material, and this one was left out. "
                   "Join some, or paint them out.",
                   {most}));
}

Problem thing_outside(std::string_view key, const Placement& at, int width_px, int height_px) {
  const Vec2 inside = {std::clamp(at.pixel.x, 0.0F, width_px - 1.0F), std::clamp(at.pixel.y, 0.0F, height_px - 1.0F)};
  return warning(
      "misplaced", inside,
      say("level.thing_outside",
          "{0} is outside the picture, which is {1} by {2} pixels, and was left out. Give a point on the road.",
          {subject(key, at), width_px, height_px}));
}

Problem thing_in_wall(std::string_view key, const Placement& at) {
  return warning(
      "misplaced", at.pixel,
      say("level.thing_in_wall", "{0} is in a wall, and was left out. Move it onto the road.", {subject(key, at)}));
}

Problem traffic_out_of_size(const Placement& at, float length_m, float shortest_m, float longest_m) {
  return warning("misplaced", at.pixel,
                 say("level.traffic_out_of_size",
                     "{0} has a path of {1} m, and was left out. Move its points to make it from {2} to {3} m long.",
                     {subject("traffic", at), std::floor(length_m), shortest_m, longest_m}));
}

Problem belt_not_found(const Placement& at) {
  return warning(
      "misplaced", at.pixel,
      say("level.belt_not_found", "{0} is not on a painted belt. Move the point onto one, or paint a belt there.",
          {subject("belt", at)}));
}

Problem flyover_not_at_crossing(const Placement& at) {
  return warning("bad_flyover", at.pixel,
                 say("level.flyover_not_at_crossing",
                     "{0} is not where the lap crosses itself, and was left out. Move it to the middle of a crossing.",
                     {subject("flyover", at)}));
}

Problem flyover_without_corners(const Placement& at) {
  return warning("bad_flyover", at.pixel,
                 say("level.flyover_without_corners",
                     "{0} was left flat, because its roads do not run between walls. Paint wall in all four corners of "
                     "the crossing.",
                     {subject("flyover", at)}));
}

Problem flyovers_clash(const Placement& at, int other_line) {
  return warning("bad_flyover", at.pixel,
                 say("level.flyovers_clash",
                     "{0} was left flat, because the one on line {1} needs the same road on the other deck. Send the "
                     "same road over both, or move them apart.",
                     {subject("flyover", at), other_line}));
}

}  // namespace level
