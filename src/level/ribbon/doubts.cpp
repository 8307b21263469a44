#include "level/ribbon/doubts.hpp"

#include "level/ribbon/bars.hpp"
#include "level/ribbon/paving.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr float kClearSupport = 0.75F;
constexpr float kRivalShare = 0.7F;
constexpr float kUnusedShare = 0.2F;

// A thin line is widened into a road, so its gaps are measured against that road's width.
float road_width(const Proposal& proposal) { return std::max(2 * proposal.half, proposal.length / 120); }

// The middle of the longest stretch whose stations all pass a test, if that is at least `widths` long.
std::optional<Vec2> stretch_where(const Proposal& proposal, float widths, const std::function<bool(int)>& test) {
  const int count = static_cast<int>(proposal.ribbon.size());
  int longest = 0, end = 0;
  for (int i = 0, run = 0; i < 2 * count; ++i) {
    run = test(i % count) ? run + 1 : 0;
    if (run <= longest) continue;
    longest = run;
    end = i;
  }
  if (longest * proposal.length / count < widths * road_width(proposal)) return std::nullopt;
  return station_at(proposal.ribbon, end - longest / 2).at;
}

// Where the lap crosses itself it has no edges, and may have the other road's outlines across it.
std::vector<bool> crossings_of(const Proposal& proposal) {
  std::vector<bool> crossing;
  for (const Neighbour& neighbour : neighbours_of(proposal.ribbon))
    crossing.push_back(neighbour.away < 1.9F * proposal.half);
  return crossing;
}

std::optional<Vec2> wall_crossed(const EdgeMap& edges, const Proposal& proposal, const std::vector<bool>& crossing) {
  // The colour of a fine line comes and goes with the cells. A gap in it shows as a faint part.
  if (proposal.half < 2.5F || is_thin_line(proposal)) return std::nullopt;
  for (const Bar& bar : bars_across(edges, proposal)) {
    float support = 0;
    for (int k = -2; k <= 3; ++k) support += station_at(proposal.ribbon, bar.station + k).both() / 6;
    if (crossing[bar.station]) continue;
    if (bar.is_ground && bar.thickness > 0.35F * road_width(proposal) + 1) return bar.at;
    if ((bar.is_ground || proposal.fill < 0.5F) && support < 0.35F && proposal.half > 3) return bar.at;
  }
  return std::nullopt;
}

std::optional<Vec2> faint_part(const Proposal& proposal, const std::vector<bool>& crossing) {
  const Ribbon& ribbon = proposal.ribbon;
  const auto blind = [&](int i) { return !crossing[i] && std::max(ribbon[i].left, ribbon[i].right) < 0.35F; };
  if (const std::optional<Vec2> place = stretch_where(proposal, 1.8F, blind)) return place;
  // Lettering has edges at every slant, but seldom two.
  const auto is_lost = [&](int i) {
    float both = 0;
    for (int k = -2; k <= 2; ++k) both += station_at(ribbon, i + k).both() / 5;
    return !crossing[i] && both < 0.5F;
  };
  if (const auto place = is_thin_line(proposal) ? stretch_where(proposal, 3, is_lost) : std::nullopt) return place;
  if (proposal.support >= kClearSupport) return std::nullopt;
  return stretch_where(proposal, 0, [&](int i) { return ribbon[i].support() < kSureSupport; });
}

// A line that goes out and comes back at a steady distance is the outline of a road that is no loop.
bool is_outline(const Proposal& proposal) {
  if (!is_thin_line(proposal)) return false;
  const std::vector<Neighbour> neighbours = neighbours_of(proposal.ribbon);
  std::vector<float> gaps;
  gaps.reserve(neighbours.size());
  for (const Neighbour& neighbour : neighbours) gaps.push_back(neighbour.away);
  const float usual = percentile(gaps, 0.5F);
  const auto is_opposite = [&](const Neighbour& other) {
    return other.alignment < -0.9F && std::fabs(other.away - usual) < 0.35F * usual;
  };
  return std::count_if(neighbours.begin(), neighbours.end(), is_opposite) > 0.75F * neighbours.size();
}

// Paper between two outlines has a line down each side. That between one line and the sheet's edge has it down one.
bool is_margin(const EdgeMap& edges, const Proposal& proposal) {
  if (proposal.fill > 0.5F || proposal.half < 4) return false;
  std::array<float, 2> lined = {};
  for (int i = 0; i < std::ssize(proposal.ribbon); ++i) {
    const Station& station = proposal.ribbon[i];
    const Section section = section_at(edges, proposal.ribbon, i);
    for (const int side : {0, 1}) {
      const Vec2 outwards = right_of(ahead_on(proposal.ribbon, i)) * (side == 0 ? -1.0F : 1.0F);
      int line = 0;
      for (int step = -3; step <= 3; ++step) {
        const Rgba colour = edges.colour(station.at + outwards * (station.half + static_cast<float>(step)));
        const Rgba land = side == 0 ? section.left : section.right;
        line = std::max(
            line, std::min(contrast(colour, section.road), contrast(colour, land)) - contrast(section.road, land) / 2);
      }
      if (line > 20) lined[side] += 1.0F / proposal.ribbon.size();
    }
  }
  return std::max(lined[0], lined[1]) > 0.6F && std::min(lined[0], lined[1]) < 0.15F;
}

std::optional<Vec2> border_hugged(const EdgeMap& edges, const Proposal& proposal) {
  // The margin of a sheet of paper, or a casing whose road was not found.
  if (proposal.symmetry < 0.4F && (proposal.fill < 0.5F || proposal.widths_long() > 120)) return proposal.ribbon[0].at;
  if (is_outline(proposal) || is_margin(edges, proposal)) return proposal.ribbon[0].at;
  size_t beside = 0;
  for (const Station& station : proposal.ribbon) {
    const Vec2 at = station.at;
    if (std::min({at.x, at.y, edges.width() - at.x, edges.height() - at.y}) < station.half + 3) ++beside;
  }
  return 2 * beside > proposal.ribbon.size() ? std::optional(proposal.ribbon[0].at) : std::nullopt;
}

// Seeds that are as wide as the road and of its colour, and have neither edge on it.
std::optional<Vec2> road_unused(const EdgeMap& edges, const Proposal& proposal, const std::vector<Seed>& seeds) {
  size_t used = 0;
  std::vector<Vec2> unused;
  for (const Seed& seed : seeds) {
    const Station& station = seed.station;
    if (std::fabs(station.half - proposal.half) > 0.3F * proposal.half + 0.7F) continue;
    const Nearest nearest = nearest_on(proposal.ribbon, station.at);
    if (nearest.away < proposal.half + 1) {
      ++used;
      continue;
    }
    const Section section = section_at(edges, proposal.ribbon, nearest.index);
    const Rgba colour = edges.colour(station.at);
    const int unlike_land = std::min(contrast(colour, section.left), contrast(colour, section.right));
    const bool is_road = proposal.fill < 0.5F ? nearest.away > 2.5F * proposal.half + 3
                                              : 2 * contrast(colour, section.road) < unlike_land;
    if (is_road) unused.push_back(station.at);
  }
  if (unused.size() < 4 || unused.size() < kUnusedShare * used) return std::nullopt;
  return unused[0];
}

std::optional<Vec2> rival_way(const EdgeMap& edges, const Proposal& proposal, const std::vector<Proposal>& others) {
  for (const Proposal& other : others) {
    if (other.score < core::lerp(0.5F, 1, proposal.symmetry) * kRivalShare * proposal.score) break;
    std::vector<Vec2> apart;
    size_t alike = 0;
    for (int i = 0; i < std::ssize(other.ribbon); ++i) {
      const Station& station = other.ribbon[i];
      const Nearest nearest = nearest_on(proposal.ribbon, station.at);
      if (nearest.away < 1.5F * road_width(proposal) + other.half) continue;
      apart.push_back(station.at);
      alike += station.both() > 0.5F && contrast(section_at(edges, other.ribbon, i).road,
                                                 section_at(edges, proposal.ribbon, nearest.index).road) < 50;
    }
    // A mere detour counts only where it looks like the same road.
    if (2 * apart.size() > other.ribbon.size() || 2 * alike > apart.size()) return apart[apart.size() / 2];
  }
  return std::nullopt;
}

}  // namespace

std::optional<Doubt> doubt_about(const EdgeMap& edges, const Proposal& proposal, const std::vector<Seed>& seeds,
                                 const std::vector<Proposal>& others) {
  const std::vector<bool> crossing = crossings_of(proposal);
  if (const auto at = border_hugged(edges, proposal)) return Doubt{Doubt::kHugsBorder, *at};
  if (const auto at = wall_crossed(edges, proposal, crossing)) return Doubt{Doubt::kCrossesWall, *at};
  if (const auto at = faint_part(proposal, crossing)) return Doubt{Doubt::kFaint, *at};
  if (const auto at = road_unused(edges, proposal, seeds)) return Doubt{Doubt::kRoadUnused, *at};
  if (const auto at = rival_way(edges, proposal, others)) return Doubt{Doubt::kRival, *at};
  if (3 * proposal.length < 2 * edges.extent()) return Doubt{Doubt::kOddShape, proposal.ribbon[0].at};
  return std::nullopt;
}

}  // namespace level
