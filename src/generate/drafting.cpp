// A plot as the editor's document: a curve with a point at each end of every bend, and marks and things in pixels.
#include "editor/things.hpp"
#include "generate/plot.hpp"

namespace generate {

editor::Draft draft_of(const Plot& plot) {
  constexpr float kMarginM = 24;
  editor::Draft draft;
  const float per_metre = 1 / draft.settings.metres_per_pixel;
  Vec2 low = plot.bend(0).front();
  Vec2 high = low;
  for (int i = 0; i < plot.count(); ++i) {
    for (const Vec2 point : plot.bend(i)) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  const auto pixel = [&](Vec2 point) { return editor::rounded((point - low + Vec2{kMarginM, kMarginM}) * per_metre); };
  const auto halves = [](float metres) { return core::nearest_int(2 * metres); };
  draft.width = pixel(high + Vec2{kMarginM, kMarginM}).x;
  draft.height = pixel(high + Vec2{kMarginM, kMarginM}).y;

  editor::Curve& lap = draft.curves.emplace_back(editor::Curve{true});
  for (int i = 0; i < plot.count(); ++i) {
    const std::vector<Vec2> bend = plot.bend(i);
    const float quarter = std::fabs(plot.turn(i)) / 4;
    const float arc_pull_m = 4.0F / 3 * plot.radius_m(i) * core::sin(quarter) / core::cos(quarter);
    for (const int side : {i - 1, i}) {
      // The editor shares a handle between its two sides by their chords.
      const float handle_m =
          arc_pull_m * (0.5F + 0.5F * plot.straight(side).length_m / distance(bend.front(), bend.back()));
      lap.knots.push_back({pixel(side < i ? bend.front() : bend.back()), halves(plot.width_m),
                           editor::rounded(plot.way(side) * (handle_m * per_metre))});
    }
  }
  for (const Straight& side : plot.side_roads) {
    const int width = halves(Plot::kSideRoadM);
    draft.curves.push_back({false, {{pixel(side.from), width}, {pixel(side.at(side.length_m)), width}}});
  }
  if (plot.crossing) draft.overs = {plot.over};
  for (const Stroke& stroke : plot.strokes) {
    editor::Mark mark = {stroke.ink, core::nearest_int(stroke.width_m * per_metre)};
    for (const Vec2 point : stroke.points) mark.points.push_back(pixel(point));
    draft.marks.push_back(std::make_shared<editor::Mark>(std::move(mark)));
  }
  for (editor::Thing thing : plot.things) {
    thing.id = static_cast<int>(draft.things.size()) + 1;
    thing.at = pixel(thing.at).vec();
    if (thing.degrees) thing.degrees = editor::whole_degrees(*thing.degrees);
    draft.things.push_back(thing);
  }
  for (track::TrafficPlan plan : plot.traffic) {
    for (Vec2& point : plan.points) point = pixel(point).vec();
    draft.traffic.push_back(std::move(plan));
  }
  return draft;
}

}  // namespace generate
