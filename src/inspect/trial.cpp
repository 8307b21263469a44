#include "inspect/trial.hpp"

#include <tuple>

#include "core/say.hpp"
#include "core/sort.hpp"
#include "game/match.hpp"

namespace inspect {
namespace {

constexpr float kSpotRadiusM = 12;
constexpr float kCrashMps = 3;
// A bot that hits a wall this soon after another cart, or after its last crash, says nothing new about the track.
constexpr int kShakenFrames = sim::kFramesPerSecond;
constexpr int kFramesPerReport = 5 * sim::kFramesPerSecond;

Spot& spot_at(std::vector<Spot>& spots, core::Vec2 position) {
  for (Spot& spot : spots) {
    if (distance(spot.position, position) < kSpotRadiusM) return spot;
  }
  return spots.emplace_back(Spot{position});
}

}  // namespace

std::vector<Spot> run_trial(const std::shared_ptr<const track::Track>& track, std::shared_ptr<const ai::Lines> lines,
                            const level::Progress& progress) {
  const int bots = std::min(kTrialBots, static_cast<int>(track->grid.size()));
  game::MatchSetup setup = {track, std::move(lines), game::bot_seats(bots, ai::Skill::kHard), kTrialLaps};
  // A skid on a banana skin is what the author meant, and no fault of the road.
  setup.items = false;
  game::Match match(std::move(setup));
  const sim::Race& race = match.race();
  std::vector<Spot> spots;
  std::vector<int> shaken_until(bots);
  std::vector<core::Vec2> before(bots);
  while (!race.all_finished() && !match.timed_out()) {
    if (progress && race.frame() % kFramesPerReport == 0) {
      const float last_m = race.carts()[race.order().back()].progress.distance_m;
      progress(core::say("stage.bots", "Racing bots"), core::ramp(last_m, 0, kTrialLaps * track->route.length_m));
    }
    for (int cart = 0; cart < bots; ++cart) before[cart] = race.carts()[cart].position;
    match.step();
    for (const sim::Event& event : race.events()) {
      if (race.carts()[event.cart].finished) continue;
      if (event.kind == sim::EventKind::kRescue) ++spot_at(spots, before[event.cart]).resets;
      if (event.kind == sim::EventKind::kCartHit) {
        shaken_until[event.cart] = shaken_until[event.other] = race.frame() + kShakenFrames;
      }
      if (event.kind != sim::EventKind::kWallHit || event.impact_mps < kCrashMps) continue;
      if (race.frame() >= shaken_until[event.cart]) ++spot_at(spots, event.position).crashes;
      shaken_until[event.cart] = race.frame() + kShakenFrames;
    }
  }
  for (const sim::Cart& cart : race.carts()) {
    if (!cart.finished) ++spot_at(spots, cart.position).stranded;
  }
  core::sort_stably(spots, [](const Spot& a, const Spot& b) {
    return std::tie(a.stranded, a.resets, a.crashes) > std::tie(b.stranded, b.resets, b.crashes);
  });
  return spots;
}

}  // namespace inspect
