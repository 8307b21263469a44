#include "level/choose/choose.hpp"

#include "level/choose/arena.hpp"
#include "level/choose/plain.hpp"
#include "level/messages.hpp"
#include "level/ribbon/bars.hpp"
#include "level/ribbon/doubts.hpp"
#include "level/ribbon/paving.hpp"
#include "level/ribbon/search.hpp"

namespace level {
namespace {

using core::Vec2;

// The reading by colours knows of junctions, islands and changes of width, so a ribbon must be this much better.
constexpr float kColoursWorth = 1.15F;
// In widths. A line that colours read as a longer road than this is widened all the same.
constexpr float kLongestRoad = 300;
constexpr size_t kMostOtherLaps = 3;
constexpr size_t kPointsOfOtherLap = 24;

bool is_unsure(const Problem& problem) { return problem.code == "unsure_road"; }

// Whether the lap passes every point, within that many widths.
bool passes_all(const SurveyedRoad& road, const Line& points, float widths) {
  const Survey& survey = road.lane->survey;
  return std::all_of(points.begin(), points.end(), [&](Vec2 point) {
    return distance(survey.lap.line[nearest_index(survey.lap.line, point)], point) < widths * survey.usual_width_px;
  });
}

class Chooser {
 public:
  Chooser(const Picture& picture, SurveyedRoad by_colours, const LevelIni& ini, const std::optional<RoadHint>& hint)
      : picture_(picture),
        by_colours_(std::move(by_colours)),
        ini_(ini),

        edges_(picture),
        seeds_(find_seeds(edges_)) {
    for (const Vec2 point : ini.route) (traces() ? guide_ : anchors_).push_back(point / edges_.cell_px());
    if (hint) anchors_.push_back(hint->pixel / edges_.cell_px());
  }

  Choice choose(bool is_plain, const std::function<void(float)>& progress) {
    if (is_beyond_doubt()) return {kept(*proposal_of_colours(), true)};
    proposals_ = propose_ribbons(edges_, seeds_, guide_, progress);
    if (!traces()) std::erase_if(proposals_, [&](const Proposal& proposal) { return !holds_anchors(proposal); });
    const std::optional<Proposal> coloured = proposal_of_colours();
    SurveyedRoad road = traces() ? traced(coloured) : untraced(coloured, is_plain);
    std::vector<Line> others = other_laps(road);
    return {std::move(road), std::move(others)};
  }

 private:
  bool traces() const { return ini_.route.size() >= kLeastTracePoints; }

  bool holds_anchors(const Proposal& proposal) const {
    const float reach = is_thin_line(proposal) ? proposal.length / 150 : proposal.half + 1;
    return std::all_of(anchors_.begin(), anchors_.end(),
                       [&](Vec2 anchor) { return nearest_on(proposal.ribbon, anchor).away < reach; });
  }

  Ribbon in_cells(const SurveyedRoad& road) const {
    const float length = length_of(road.lane->survey.lap.line) / edges_.cell_px();
    Ribbon ribbon = ribbon_of(road, 8 + static_cast<int>(std::min(length / 4, 2000.0F)));
    for (Station& station : ribbon)
      station = {station.at / edges_.cell_px(), std::max(1.0F, station.half / edges_.cell_px())};
    return ribbon;
  }

  std::optional<Proposal> proposal_of_colours() const {
    if (!by_colours_.closed() || has_error(by_colours_.reading.problems)) return std::nullopt;
    Proposal proposal = judge_ribbon(edges_, in_cells(by_colours_));
    for (const Proposal& road : proposals_) {
      if (is_side_of(proposal, road)) proposal.score = std::min(proposal.score, 0.3F * road.score);
    }
    return proposal;
  }

  // Whether the edges bear the colours out so well that no search is needed.
  bool is_beyond_doubt() const {
    if (!is_tidy(by_colours_) || is_too_long() || !passes_all(by_colours_, ini_.route, 0.5F)) return false;
    const std::optional<Proposal> coloured = proposal_of_colours();
    const auto is_seen = [](const Station& station) { return station.support() > 0.25F; };
    return coloured && coloured->support > 0.92F && coloured->symmetry > 0.8F && coloured->turnings.empty() &&
           std::all_of(coloured->ribbon.begin(), coloured->ribbon.end(), is_seen) &&
           !doubt_about(edges_, *coloured, seeds_, {});
  }

  bool is_too_long() const { return !ini_.metres_per_pixel && by_colours_.widths_long() > kLongestRoad; }

  // Whether the road by colours is as good as a ribbon with the same lap: as wide, and not barred by what is paint.
  bool colours_give(const Proposal& ribbon, const Proposal& coloured) const {
    const Survey& survey = by_colours_.lane->survey;
    const float width = survey.usual_width_px / edges_.cell_px();
    if (!same_lap(ribbon, coloured) || is_side_of(coloured, ribbon) || width + 2 < 1.1F * ribbon.half) return false;
    if ((is_thin_line(ribbon) && is_too_long()) || coloured.symmetry + 0.3F < ribbon.symmetry) return false;
    if (coloured.turnings.size() > ribbon.turnings.size() + 1) return false;
    const auto strays = [&](const Station& station) {
      const Nearest nearest = nearest_on(ribbon.ribbon, station.at);
      return nearest.away > ribbon.half + 1 && station.both() + 0.4F < ribbon.ribbon[nearest.index].both();
    };
    if (std::any_of(coloured.ribbon.begin(), coloured.ribbon.end(), strays)) return false;
    const auto is_cut_off = [&](const Station& station) {
      return station.both() > 0.6F && nearest_on(coloured.ribbon, station.at).away > ribbon.half + 1;
    };
    if (!by_colours_.reading.problems.empty() && std::any_of(ribbon.ribbon.begin(), ribbon.ribbon.end(), is_cut_off))
      return false;
    if (survey.least_width_px > kPinched * survey.usual_width_px) return true;
    return !is_thin_line(ribbon) && is_really_narrow(ribbon, survey.narrowest / edges_.cell_px());
  }

  // Whether it is the ground that narrows the road there, and not paint.
  bool is_really_narrow(const Proposal& ribbon, Vec2 place) const {
    const Nearest nearest = nearest_on(ribbon.ribbon, place);
    const Vec2 right = right_of(ahead_on(ribbon.ribbon, nearest.index)) * ribbon.half;
    const Rgba left_land = edges_.colour(nearest.at - right * 1.5F),
               right_land = edges_.colour(nearest.at + right * 1.5F);
    int ground = 0;
    for (const float lane : {-0.9F, -0.7F, -0.5F, -0.3F, 0.3F, 0.5F, 0.7F, 0.9F}) {
      const Rgba colour = edges_.colour(nearest.at + right * lane);
      ground += std::min(contrast(colour, left_land), contrast(colour, right_land)) < 20;
    }
    return ground > 4 && ribbon.fill > 0.5F;
  }

  float share_on_colours(const Proposal& ribbon) const {
    const auto is_on = [&](const Station& at) { return by_colours_.reading.road.contains(at.at * edges_.cell_px()); };
    return 1.0F * std::count_if(ribbon.ribbon.begin(), ribbon.ribbon.end(), is_on) / ribbon.ribbon.size();
  }
  bool lies_on_colours(const Proposal& ribbon) const { return share_on_colours(ribbon) > 0.97F; }

  // Whether the lap by colours is another than the ribbon's, and at least as likely.
  bool colours_win(const Proposal& ribbon, const Proposal& coloured) const {
    if (same_lap(ribbon, coloured) || is_side_of(coloured, ribbon) || is_too_long()) return false;
    if (coloured.support + 0.1F < ribbon.support && !lies_on_colours(ribbon)) return false;
    const Survey& survey = by_colours_.lane->survey;
    const bool is_sound = survey.least_width_px > kPinched * survey.usual_width_px && coloured.symmetry > 0.4F;
    if (!is_sound) return coloured.score > kColoursWorth * ribbon.score;
    // Where both are laps of one network of roads, colours choose better among its junctions.
    return (lies_on_colours(ribbon) ? kColoursWorth : 1) * kColoursWorth * coloured.score > ribbon.score;
  }

  // The colours show a road that is not finished, and the ribbon is that road with its gap leapt, or its outline.
  bool is_unfinished(const Proposal& ribbon, const std::optional<Doubt>& doubt) const {
    if (!by_colours_.lane || by_colours_.closed()) return false;
    const float halves = by_colours_.lane->survey.usual_width_px / edges_.cell_px() / ribbon.half;
    if (is_thin_line(ribbon)) return doubt && doubt->kind == Doubt::kHugsBorder && halves > 8;
    if (halves < 1 || halves > 3 || share_on_colours(ribbon) < 0.8F) return false;
    const std::vector<Bar> bars = bars_across(edges_, ribbon);
    return (doubt && doubt->kind == Doubt::kFaint) ||
           std::any_of(bars.begin(), bars.end(), [](const Bar& bar) { return bar.is_ground; });
  }

  SurveyedRoad untraced(const std::optional<Proposal>& coloured, bool is_plain) {
    // Colours can follow a line round corners that are too sharp for a ribbon.
    const auto is_sure = [&](const Proposal& proposal) { return !doubt_about(edges_, proposal, seeds_, proposals_); };
    if (coloured && is_too_long() && is_thin_line(*coloured) && coloured->support > 0.9F &&
        coloured->length < 8 * edges_.extent() && (proposals_.empty() || !is_sure(proposals_[0])) && is_sure(*coloured))
      proposals_.insert(proposals_.begin(), *coloured);
    const Proposal* best = proposals_.empty() ? nullptr : proposals_.data();
    const std::optional<Doubt> doubt = best ? doubt_about(edges_, *best, seeds_, proposals_) : std::nullopt;
    if (best && coloured && colours_give(*best, *coloured)) return kept(*best, is_plain);
    if (Region floor = best && !doubt ? Region() : find_arena(picture_); !floor.empty()) {
      if (coloured && 200 * (floor | by_colours_.reading.road).area() < 201 * (floor & by_colours_.reading.road).area())
        return kept(*coloured, true);
      SurveyedRoad arena = survey_reading({std::move(floor)}, ini_, ini_.route);
      if (arena.closed()) return arena;
    }
    if (coloured && (!best || colours_win(*best, *coloured))) return kept(*coloured, is_plain);
    if (!best || is_unfinished(*best, doubt)) return std::move(by_colours_);
    SurveyedRoad road = paved(is_thin_line(*best) ? widened(best->ribbon) : best->ribbon, best);
    if (!road.closed()) return coloured ? kept(*coloured, false) : std::move(by_colours_);
    if (doubt) road.reading.problems.push_back(unsure_road({doubt->kind, doubt->at * edges_.cell_px()}));
    return road;
  }

  SurveyedRoad traced(const std::optional<Proposal>& coloured) {
    const Proposal* best = !proposals_.empty() && proposals_[0].support > kSureSupport ? proposals_.data() : nullptr;
    const auto is_near = [&](Vec2 point) {
      return nearest_on(coloured->ribbon, point).away < coloured->half + 0.05F * edges_.extent();
    };
    if (coloured && (best ? colours_give(*best, *coloured)
                          : coloured->support > kLeastSupport && !is_thin_line(*coloured) &&
                                std::all_of(guide_.begin(), guide_.end(), is_near))) {
      std::erase_if(by_colours_.reading.problems, is_unsure);
      if (passes_all(by_colours_, ini_.route, 0.5F)) return std::move(by_colours_);
      return survey_reading(std::move(by_colours_.reading), ini_, route_on(coloured->ribbon));
    }
    if (best) {
      SurveyedRoad road = paved(is_thin_line(*best) ? widened(best->ribbon) : best->ribbon, best);
      if (road.closed()) return road;
    }
    return paved(widened(line_through(guide_)), nullptr);
  }

  Line route_on(const Ribbon& ribbon) const {
    if (!traces()) return ini_.route;
    Line route;
    for (const Vec2 point : guide_) route.push_back(nearest_on(ribbon, point).at * edges_.cell_px());
    return route;
  }

  // The road by colours, with doubt only if neither look at it is satisfied.
  SurveyedRoad kept(const Proposal& proposal, bool is_plain) {
    Reading& reading = by_colours_.reading;
    // A few side roads and dead ends have their own warnings.
    const bool has_few = by_colours_.share_lapped() > 0.65F || !ini_.route.empty() || !ini_.forks.empty();
    std::vector<Seed> seeds = seeds_;
    std::erase_if(seeds, [&](const Seed& seed) {
      return has_few && reading.road.contains(seed.station.at * edges_.cell_px()) &&
             nearest_on(proposal.ribbon, seed.station.at).away > proposal.half;
    });
    std::vector<Proposal> others = proposals_;
    std::erase_if(others, [&](const Proposal& other) { return lies_on_colours(other); });
    std::erase_if(reading.problems, is_unsure);
    if (const std::optional<Doubt> doubt = is_plain ? std::nullopt : doubt_about(edges_, proposal, seeds, others))
      reading.problems.push_back(unsure_road({doubt->kind, doubt->at * edges_.cell_px()}));
    return std::move(by_colours_);
  }

  // `found` is what the picture shows there, if anything.
  SurveyedRoad paved(const Ribbon& ribbon, const Proposal* found) const {
    Reading reading = {pave(ribbon, edges_.cell_px(), {0, 0, picture_.width, picture_.height})};
    if (reading.road.empty()) return {{.problems = {no_road(middle_of(picture_))}}};
    const std::vector<Bar> bars = found && !is_thin_line(*found) ? bars_across(edges_, *found) : std::vector<Bar>();
    const auto boldness = [&](const Bar& bar) {
      return bar.is_ground || bar.thickness > 2 * found->half ? 0 : bar.boldness;
    };
    float boldest = 0;
    for (const Bar& bar : bars) boldest = std::max(boldest, boldness(bar));
    for (const Bar& bar : bars) {
      if (3 * boldness(bar) > 2 * boldest) reading.start_lines.push_back(bar.at * edges_.cell_px());
    }
    return survey_reading(std::move(reading), ini_, route_on(ribbon));
  }

  std::vector<Line> other_laps(const SurveyedRoad& road) const {
    std::vector<Proposal> shown;
    if (road.closed()) shown.push_back({in_cells(road), road.lane->survey.usual_width_px / 2 / edges_.cell_px()});
    std::vector<Line> laps;
    for (const Proposal& proposal : proposals_) {
      const auto shows = [&](const Proposal& other) {
        return same_lap(proposal, other) || is_side_of(proposal, proposals_[0]);
      };
      if (laps.size() == kMostOtherLaps || std::any_of(shown.begin(), shown.end(), shows)) continue;
      shown.push_back(proposal);
      Line& lap = laps.emplace_back();
      const size_t points = std::min(kPointsOfOtherLap, proposal.ribbon.size());
      for (size_t k = 0; k < points; ++k)
        lap.push_back(proposal.ribbon[k * proposal.ribbon.size() / points].at * edges_.cell_px());
    }
    return laps;
  }

  const Picture& picture_;
  SurveyedRoad by_colours_;
  const LevelIni& ini_;
  EdgeMap edges_;
  std::vector<Seed> seeds_;
  Line guide_;    // rough points to trace along
  Line anchors_;  // points that must be on the road
  std::vector<Proposal> proposals_;
};

}  // namespace

SurveyedRoad with_rough_points_moved(SurveyedRoad road, const LevelIni& ini) {
  if (!road.closed() || ini.route.size() < kLeastTracePoints) return road;
  const Survey& survey = road.lane->survey;
  for (Vec2& point : road.route) {
    const Vec2 nearest = survey.lap.line[nearest_index(survey.lap.line, point)];
    if (!road.reading.road.contains(point) && distance(point, nearest) < 2 * survey.usual_width_px) point = nearest;
  }
  return road;
}

Choice choose_road(const Picture& picture, SurveyedRoad by_colours, const LevelIni& ini,
                   const std::optional<RoadHint>& hint, const std::function<void(float)>& progress) {
  const bool is_plain = looks_plain(picture, by_colours);
  if (is_plain && by_colours.reading.problems.empty() && passes_all(by_colours, ini.route, 0.5F) &&
      (ini.metres_per_pixel || by_colours.widths_long() < kLongestRoad))
    return {std::move(by_colours)};
  return Chooser(picture, std::move(by_colours), ini, hint).choose(is_plain, progress);
}

}  // namespace level
