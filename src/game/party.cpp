#include "game/party.hpp"

#include <algorithm>

namespace game {
namespace {

bool alike(const ai::Persona& a, const ai::Persona& b) {
  constexpr int kNearestColours = 50;
  int apart_squared = 0;
  for (const int shift : {0, 8, 16}) {
    const int apart = static_cast<int>(a.colour >> shift & 0xFF) - static_cast<int>(b.colour >> shift & 0xFF);
    apart_squared += apart * apart;
  }
  return a.number == b.number || apart_squared < kNearestColours * kNearestColours;
}

}  // namespace

ai::Persona player_livery(int person) {
  constexpr int kLooks = 4;
  constexpr std::array<uint32_t, kMostPeople> kColours = {0xFF8A3D, 0x2F80FF, 0xF4F1E8, 0xB5179E, 0xA8DB4B, 0xE5484D,
                                                          0x56B4E9, 0xFFE066, 0x2FD0A0, 0xF28CC0, 0xB9A2FF, 0xB98553};
  constexpr std::array<const char*, kLooks> kPatterns = {"plain", "twin", "stripe", "check"};
  return {"", person + 1, kColours[person], kPatterns[(person + person / kLooks) % kLooks]};
}

std::vector<int> rivals_for(int people) {
  std::vector<int> rivals;
  for (int rival = 0; rival < static_cast<int>(ai::personas().size()); ++rival) {
    bool distinct = true;
    for (int person = 0; person < people; ++person)
      distinct = distinct && !alike(ai::personas()[rival], player_livery(person));
    if (distinct) rivals.push_back(rival);
  }
  return rivals;
}

void Patience::follow(const sim::Race& race, std::span<const int> people, int most_frames) {
  waiting_ = std::any_of(people.begin(), people.end(), [&](int cart) { return !race.carts()[cart].racing(); });
  since_finish_frames_ +=
      std::any_of(people.begin(), people.end(), [&](int cart) { return race.carts()[cart].finished; });
  over_ = true;
  for (size_t person = 0; person < people.size(); ++person) {
    const sim::Cart& cart = race.carts()[people[person]];
    sim::Idling& idling = stragglers_[person];
    idling.follow(cart.progress.distance_m, kGainM);
    idling.frames = std::max(idling.frames, kFrames - (most_frames - since_finish_frames_));
    if (!waiting_ || !cart.racing()) idling = {cart.progress.distance_m};
    if (cart.racing() && idling.frames < kFrames) over_ = false;
  }
}

std::optional<int> Patience::seconds_left(int person) const {
  const int frames = std::max(0, kFrames - stragglers_[person].frames);
  if (frames > kWarningFrames) return std::nullopt;
  return (frames + sim::kFramesPerSecond - 1) / sim::kFramesPerSecond;
}

}  // namespace game
