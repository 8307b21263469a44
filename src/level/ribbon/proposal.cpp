#include "level/ribbon/proposal.hpp"

namespace level {
namespace {

using core::Vec2;

// In stations, each way.
constexpr int kBendReach = 4;

// The share of one ribbon's stations that lie at about that distance from the middle of another.
float share_at(const Ribbon& ribbon, const Ribbon& other, float halves, float slack_halves, float slack) {
  const size_t step = 1 + ribbon.size() / 100;
  float count = 0, all = 0;
  for (size_t i = 0; i < ribbon.size(); i += step, ++all) {
    const Nearest nearest = nearest_on(other, ribbon[i].at);
    const float half = other[nearest.index].half;
    if (std::fabs(nearest.away - halves * half) < slack_halves * half + slack) ++count;
  }
  return count / all;
}

float line_before(const EdgeMap& edges, const Ribbon& ribbon, int index) {
  const Vec2 from = station_at(ribbon, index - 1).at, to = ribbon[index].at;
  const int slant = slant_of(to - from);
  const int steps = 1 + static_cast<int>(distance(from, to) / 1.4F);
  float line = 0;
  for (int k = 0; k < steps; ++k) line = std::max(line, edges.across(lerp(from, to, 1.0F * k / steps), slant));
  return line;
}

// Whether a ribbon as wide goes on beyond a junction, for one who does not turn after that station.
bool goes_straight_on(const EdgeMap& edges, const Ribbon& ribbon, int index) {
  const Station& from = station_at(ribbon, index);
  const float stride = stride_for(from.half);
  for (float veer = -0.18F; veer < 0.2F; veer += from.half < 4 ? 0.03F : 0.09F) {
    const Vec2 ahead = rotated(ahead_on(ribbon, index), core::direction(veer));
    float clarity = 1;
    for (const float strides : {2 * kBendReach + 1.0F, 2 * kBendReach + 2.5F}) {
      const Vec2 at = from.at + ahead * (strides * stride);
      for (const Vec2 outwards : {right_of(ahead), -right_of(ahead)})
        clarity = std::min(clarity, find_side(edges, at, outwards, slant_of(ahead), from.half).clarity);
    }
    if (clarity > 0.45F) return true;
  }
  return false;
}

std::vector<Vec2> turnings_of(const EdgeMap& edges, const Ribbon& ribbon) {
  const auto straightness = [&](int i) { return dot(ahead_on(ribbon, i - 2), ahead_on(ribbon, i + 2)); };
  std::vector<Vec2> turnings;
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    const float here = straightness(i);
    if (here > 0.88F || here > straightness(i - 1) || here >= straightness(i + 1)) continue;
    if (goes_straight_on(edges, ribbon, i - kBendReach)) turnings.push_back(ribbon[i].at);
  }
  return turnings;
}

}  // namespace

Section section_at(const EdgeMap& edges, const Ribbon& ribbon, int index) {
  const Station& station = station_at(ribbon, index);
  const Vec2 right = right_of(ahead_on(ribbon, index));
  const Vec2 land = right * (1.3F * station.half + 3.5F);
  // The middle may be a centre line, so the road's colour is the one of three that is most like the others.
  const Rgba a = edges.colour(station.at - right * (0.4F * station.half)), b = edges.colour(station.at);
  const Rgba c = edges.colour(station.at + right * (0.4F * station.half));
  const bool is_line = station.half > 3 && contrast(a, c) < std::min(contrast(a, b), contrast(b, c));
  return {is_line ? a : b, edges.colour(station.at - land), edges.colour(station.at + land)};
}

Proposal judge_ribbon(const EdgeMap& edges, const Ribbon& rough) {
  Proposal proposal = {respaced(rough)};
  Ribbon& ribbon = proposal.ribbon;
  fit_ribbon(edges, ribbon);
  proposal.half = usual_half(ribbon);
  proposal.length = length_of(ribbon);
  proposal.turnings = turnings_of(edges, ribbon);

  const std::vector<Neighbour> neighbours = neighbours_of(ribbon);
  const float each = 1.0F / ribbon.size();
  float lines = 0, steadiness = 0, doubled = 0;
  for (int i = 0; i < std::ssize(ribbon); ++i) {
    const Section section = section_at(edges, ribbon, i);
    const float own = std::min(contrast(section.road, section.left), contrast(section.road, section.right));
    proposal.support += each * ribbon[i].support();
    proposal.symmetry += each * (1 - core::ramp(contrast(section.left, section.right), 12 + own / 6, 36 + own / 4));
    proposal.fill += each * core::ramp(own, 10, 28);
    lines += each * line_before(edges, ribbon, i);
    steadiness += each * (1 - core::ramp(std::fabs(ribbon[i].half - proposal.half) / (proposal.half + 2), 0.2F, 0.6F));
    if (neighbours[i].away < 1.2F * proposal.half && std::fabs(neighbours[i].alignment) > 0.9F) doubled += each;
  }
  const float sides = core::lerp(0.06F + 0.29F * proposal.fill, 1, proposal.symmetry);
  const float body = 1 + proposal.fill + 0.012F * proposal.half;
  proposal.score = proposal.length * core::square(proposal.support) * sides * body * steadiness * (1 - lines) *
                   core::square(core::square(1 - doubled)) * core::ramp(proposal.widths_long(), 5, 11) /
                   (1 + 0.08F * proposal.turnings.size());
  return proposal;
}

bool same_lap(const Proposal& a, const Proposal& b) {
  const float reach = std::max(a.half, b.half) + 1.5F;
  return share_at(a.ribbon, b.ribbon, 0, 0, reach) > 0.97F && share_at(b.ribbon, a.ribbon, 0, 0, reach) > 0.97F;
}

bool is_side_of(const Proposal& line, const Proposal& road) {
  if (road.half < 1.5F * line.half || line.widths_long() < 50 || road.widths_long() < 8) return false;
  if (road.support < std::max(kSureSupport, line.support - 0.22F)) return false;
  const bool is_marking =
      line.widths_long() > 100 && (road.half > 3.5F * line.half || line.length > 1.5F * road.length);
  if (is_marking && road.symmetry > 0.4F && share_at(line.ribbon, road.ribbon, 0, 1.2F, line.half + 2) > 0.85F)
    return true;
  return road.length > 0.55F * line.length && road.symmetry + 0.3F > line.symmetry &&
         share_at(line.ribbon, road.ribbon, 1, 0.2F, line.half + 2) > 0.7F;
}

}  // namespace level
