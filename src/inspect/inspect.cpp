#include "inspect/inspect.hpp"

#include "core/say.hpp"
#include "inspect/blockages.hpp"
#include "inspect/cuts.hpp"
#include "inspect/hazards.hpp"
#include "inspect/trial.hpp"
#include "inspect/wedges.hpp"

namespace inspect {
namespace {

using level::Problem;
using level::Severity;

constexpr size_t kMostOfAKind = 5;
// Fewer crashes than this, in all the laps of the trial, are a driver's mistakes and not the track's.
constexpr int kLeastCrashes = 4;

Problem wedge(core::Vec2 pixel) {
  return {Severity::kWarning, "wedge",
          core::say("inspect.wedge",
                    "The walls close in to a wedge here, and a cart that drives in can only reverse out. Fill the "
                    "wedge with wall, or round it off."),
          pixel};
}

Problem reset_hazard(core::Vec2 pixel) {
  return {Severity::kWarning, "reset_hazard",
          core::say("inspect.reset_hazard",
                    "Under Classic rules, a reset can put a cart on this hazard or straight before it. Move it away "
                    "from the middle of the road."),
          pixel};
}

Problem traffic_blocks(const Blockage& blockage, core::Vec2 pixel) {
  return {Severity::kWarning, "traffic_blocks",
          core::say("inspect.traffic_blocks",
                    "Traffic closes the whole road here for {0} s in every {1} s. Leave room to pass it, make it "
                    "faster, or send it less often.",
                    {core::nearest_int(blockage.closed_s), core::nearest_int(blockage.every_s)}),
          pixel};
}

Problem cut_pays(const Cut& cut, core::Vec2 pixel) {
  return {Severity::kWarning, "shortcut",
          core::say("inspect.cut",
                    "A cut over the open ground here passes every gate and saves about {0} s a lap. Put a wall or "
                    "gravel in its way.",
                    {std::floor(10.0 * cut.saved_s + 0.5) / 10}),
          pixel};
}

std::optional<Problem> trouble_at(const Spot& spot, core::Vec2 pixel) {
  const std::string remedy = " " + core::say("inspect.remedy", "Widen the road, ease the bend, or set a larger scale.");
  if (spot.stranded > 0) {
    return Problem{Severity::kError, "bots_stuck",
                   core::say("inspect.stuck", "Bots get stuck here and cannot finish the race.") + remedy, pixel};
  }
  if (spot.resets > 0) {
    return Problem{Severity::kWarning, "crash_spot",
                   core::say("inspect.resets", "Bots crash here and need a reset to go on.") + remedy, pixel};
  }
  if (spot.crashes < kLeastCrashes) return std::nullopt;
  return Problem{Severity::kWarning, "crash_spot",
                 core::say("inspect.crashes", "Bots crash here: they hit the wall hard {0} times in {1} laps.",
                           {spot.crashes, kTrialBots * kTrialLaps}) +
                     remedy,
                 pixel};
}

}  // namespace

std::vector<Problem> inspect_track(const std::shared_ptr<const track::Track>& track,
                                   std::shared_ptr<const ai::Lines> lines, const level::Progress& progress) {
  std::vector<Problem> problems;
  if (progress) progress(core::say("stage.wedges", "Looking for wedges"), 0);
  for (const core::Vec2 place : find_wedges(*track)) {
    if (problems.size() < kMostOfAKind) problems.push_back(wedge(track->frame.to_picture(place)));
  }
  const std::vector<core::Vec2> hazards = find_reset_hazards(*track);
  for (size_t i = 0; i < std::min(hazards.size(), kMostOfAKind); ++i)
    problems.push_back(reset_hazard(track->frame.to_picture(hazards[i])));
  for (const Blockage& blockage : find_blockages(*track))
    problems.push_back(traffic_blocks(blockage, track->frame.to_picture(blockage.position)));
  if (!track->route.closed || track->grid.empty()) return problems;
  if (const std::optional<Cut> cut = find_cut(*track))
    problems.push_back(cut_pays(*cut, track->frame.to_picture(cut->position)));

  const size_t most = problems.size() + kMostOfAKind;
  for (const Spot& spot : run_trial(track, std::move(lines), progress)) {
    std::optional<Problem> problem = trouble_at(spot, track->frame.to_picture(spot.position));
    if (problem && problems.size() < most) problems.push_back(std::move(*problem));
  }
  return problems;
}

}  // namespace inspect
