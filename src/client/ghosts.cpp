#include "client/ghosts.hpp"

#include "client/replays.hpp"
#include "game/packing.hpp"
#include "game/rewards.hpp"
#include "replay/file.hpp"

namespace client {

std::vector<GhostMark> marks_of(const std::vector<view::GhostCart>& ghosts, const view::Projection& projection) {
  constexpr float kClearM = 1.2F;
  const core::Vec2 size_px = projection.size_m * projection.pixels_per_metre;
  std::vector<GhostMark> marks;
  for (const view::GhostCart& ghost : ghosts) {
    const core::Vec2 at = ghost.place().pose.position;
    const core::Vec2 tag_px = projection.to_screen(at + projection.down() * kClearM);
    marks.push_back({at.x, at.y, tag_px.x / size_px.x, tag_px.y / size_px.y, ghost.presence() > 0});
  }
  return marks;
}

void Ghosts::begin() {
  constexpr size_t kMostKnown = 16;
  race_ = {};
  colours_.clear();
  if (known_.size() > kMostKnown) known_.clear();
}

std::optional<GhostTimes> Ghosts::add(const core::Blob& file, const std::shared_ptr<const track::Track>& track,
                                      int best_lap, uint32_t colour, const core::Blob& packed) {
  std::shared_ptr<const replay::GhostSet>& known = known_[{file.bytes, best_lap}];
  if (!known) {
    replay::GhostSet made;
    if (!packed.bytes.empty()) {
      made = game::unpack_ghosts(packed.bytes);
    } else if (const auto read = replay::decode(file.bytes, "")) {
      made = replay::make_ghosts(*read, track);
    }
    for (replay::Ghost& ghost : made.ghosts) ghost = paced(ghost, best_lap);
    known = std::make_shared<const replay::GhostSet>(std::move(made));
  }
  if (known->ghosts.empty()) return std::nullopt;
  const replay::Ghost& ghost = known->ghosts.back();
  race_.add({known, &ghost});
  colours_.push_back(colour);
  return GhostTimes{known->standing == replay::Standing::kVerified, total_text(ghost.lap_ends_s, ghost.finished),
                    best_lap_text(ghost.lap_ends_s)};
}

std::vector<view::GhostCart> Ghosts::carts(double frame) const {
  std::vector<view::GhostCart> carts;
  carts.reserve(colours_.size());
  for (size_t i = 0; i < colours_.size(); ++i)
    carts.push_back(
        {race_.ghosts()[i].get(), game::wearing({"", 0, colours_[i], "plain"}, race_.ghosts()[i]->looks), frame});
  return carts;
}

std::vector<std::string> Ghosts::splits() const {
  std::vector<std::string> gaps(colours_.size());
  for (size_t ghost = 0; ghost < gaps.size(); ++ghost) {
    if (const std::optional<game::Hundredths> split = race_.split(ghost)) gaps[ghost] = game::format_gap(*split);
  }
  return gaps;
}

std::vector<Stretch> Ghosts::time_lost(size_t ghost) const {
  std::vector<Stretch> stretches;
  if (ghost >= colours_.size()) return stretches;
  for (const game::Hundredths lost : race_.time_lost(ghost)) stretches.push_back({lost, game::format_gap(lost)});
  return stretches;
}

}  // namespace client
