#include "level/ribbon/search.hpp"

#include "core/sort.hpp"
#include "level/ribbon/follow.hpp"

namespace level {
namespace {

using core::Vec2;

constexpr int kMostTrails = 36;
// Over all trails. It bounds the time that any picture takes.
constexpr size_t kMostSteps = 6000;
constexpr int kMostRounds = 3;
constexpr size_t kMostTurnings = 4;
constexpr float kWidthStep = 1.3F;
constexpr int kLeastSeeds = 3;
constexpr std::array<float, 3> kStiffnesses = {1, 2.2F, 0.3F};

// The seeds of about one width that no trail has passed yet, clearest first.
struct Bin {
  std::vector<Seed> seeds;
  int tries = 0;

  float promise() const { return seeds.size() < kLeastSeeds ? 0 : seeds.size() / core::square(1.0F + tries); }
};

std::vector<Bin> bins_of(const std::vector<Seed>& seeds) {
  std::vector<Bin> bins;
  for (const Seed& seed : seeds) {
    size_t bin = 0;
    for (float half = 2; half < seed.station.half; half *= kWidthStep) ++bin;
    bins.resize(std::max(bins.size(), bin + 1));
    bins[bin].seeds.push_back(seed);
  }
  return bins;
}

void drop_passed(std::vector<Bin>& bins, const Ribbon& ribbon) {
  for (Bin& bin : bins) {
    std::erase_if(bin.seeds, [&](const Seed& seed) {
      return std::any_of(ribbon.begin(), ribbon.end(), [&](const Station& station) {
        return std::fabs(station.half - seed.station.half) < 0.2F * station.half + 0.7F &&
               length_squared(station.at - seed.station.at) < core::square(0.8F * stride_for(station.half));
      });
    });
  }
}

// The index of the point that begins the leg of the guide which is nearest to a place.
Nearest leg_near(std::span<const Vec2> guide, Vec2 place) {
  Ribbon legs;
  for (const Vec2 point : guide) legs.push_back({point});
  return nearest_on(legs, place);
}

// Turns the seed the way that the guide goes, and gives the guide from its next point on.
std::vector<Vec2> guide_from(std::span<const Vec2> guide, Seed& seed) {
  std::vector<Vec2> points(guide.begin(), guide.end());
  if (points.empty()) return points;
  std::rotate(points.begin(), points.begin() + (leg_near(guide, seed.station.at).index + 1) % points.size(),
              points.end());
  seed.ahead *= core::sign(dot(seed.ahead, points.front() - points.back()));
  return points;
}

float closeness(const EdgeMap& edges, const Proposal& proposal, std::span<const Vec2> guide) {
  float missed = 0;
  for (const Vec2 point : guide)
    missed += core::ramp(nearest_on(proposal.ribbon, point).away - proposal.half, 0, guide_slack(edges)) / guide.size();
  return 1 - 0.7F * missed;
}

}  // namespace

std::vector<Proposal> propose_ribbons(const EdgeMap& edges, const std::vector<Seed>& seeds, std::span<const Vec2> guide,
                                      const std::function<void(float)>& progress) {
  std::vector<Seed> near = seeds;
  if (!guide.empty()) {
    std::erase_if(near, [&](const Seed& seed) {
      return leg_near(guide, seed.station.at).away > seed.station.half + guide_slack(edges);
    });
  }
  std::vector<Bin> bins = bins_of(near);
  std::vector<Proposal> proposals;
  size_t steps = 0;
  for (int trail = 0; trail < kMostTrails && steps < kMostSteps && !bins.empty(); ++trail) {
    progress(std::max(1.0F * trail / kMostTrails, 1.0F * steps / kMostSteps));
    Bin& bin = *std::max_element(bins.begin(), bins.end(),
                                 [](const Bin& a, const Bin& b) { return a.promise() < b.promise(); });
    if (bin.promise() == 0) break;
    // The clearest seeds lie together, so later tries look further down the list.
    const auto chosen = bin.seeds.begin() + bin.seeds.size() * (bin.tries % 4) / 5;
    Seed seed = *chosen;
    bin.seeds.erase(chosen);
    if (bin.tries % 2 == 1) seed.ahead = -seed.ahead;
    const std::vector<Vec2> points = guide_from(guide, seed);
    Manner manner = {kStiffnesses[bin.tries++ % kStiffnesses.size()], points};
    // A loop that turned off at a junction is followed again, straight on there.
    for (int round = 0; round < kMostRounds; ++round) {
      const Trail found = follow(edges, seed, manner);
      steps += found.driven.size();
      if (found.loop.empty()) {
        // A trail that is lost may only have taken one wrong turn, so most of its seeds are left for another try.
        drop_passed(bins,
                    Ribbon(found.driven.begin(), found.driven.begin() + std::min<size_t>(found.driven.size(), 12)));
        break;
      }
      drop_passed(bins, found.loop);
      Proposal proposal = judge_ribbon(edges, found.loop);
      proposal.score *= closeness(edges, proposal, guide);
      if (proposal.support < kLeastSupport || proposal.score <= 0) break;
      proposals.push_back(proposal);
      if (proposal.turnings.empty() || proposal.turnings.size() > kMostTurnings || proposal.symmetry < 0.4F) break;
      manner.crossings.insert(manner.crossings.end(), proposal.turnings.begin(), proposal.turnings.end());
    }
  }
  rank_proposals(proposals);
  return proposals;
}

void rank_proposals(std::vector<Proposal>& proposals) {
  for (Proposal& line : proposals) {
    for (const Proposal& road : proposals) {
      if (line.score > 0.3F * road.score && is_side_of(line, road)) line.score = 0.3F * road.score;
    }
  }
  core::sort_stably(proposals, [](const Proposal& a, const Proposal& b) { return a.score > b.score; });
}

}  // namespace level
