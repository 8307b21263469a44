#include "inspect/inspect.hpp"

#include "inspect/wedges.hpp"

namespace inspect {
namespace {

constexpr size_t kMostOfAKind = 5;

}  // namespace

std::vector<level::Problem> inspect_track(const std::shared_ptr<const track::Track>& track,
                                          std::shared_ptr<const ai::Lines> /*lines*/, const level::Progress& progress) {
  std::vector<level::Problem> problems;
  if (progress) progress("Looking for wedges", 0);
  for (const core::Vec2 wedge : find_wedges(*track)) {
    if (problems.size() == kMostOfAKind) break;
    problems.push_back({level::Severity::kWarning, "wedge",
                        "The walls close in to a wedge here, and a cart that drives in can only reverse out. Fill the "
                        "wedge with wall, or round it off.",
                        track->frame.to_picture(wedge)});
  }
  return problems;
}

}  // namespace inspect
