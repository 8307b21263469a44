// Going back and simulating again, as a race over a network does, must leave no trace.
#include <gtest/gtest.h>

#include "client/presenter.hpp"
#include "replay/file.hpp"
#include "support/funfair.hpp"
#include "support/recording_canvas.hpp"
#include "support/trials.hpp"

namespace client {
namespace {

using game::Match;
using Script = std::vector<std::vector<sim::Keys>>;

constexpr std::array kPeople = {1, 3};

const support::NamedCourse& course(sim::RuleSet rules) {
  static const support::TrackPtr track = support::funfair_with_traffic();
  static const std::array courses = {support::course_of("", track), support::course_of("", track, sim::RuleSet::kRush)};
  return courses[static_cast<size_t>(rules)];
}

Match match_of(sim::RuleSet rules, uint64_t seed) {
  std::vector<game::Seat> seats = game::bot_seats(5, ai::Skill::kNormal, sim::default_cart(rules));
  for (size_t i = 0; i < kPeople.size(); ++i)
    seats[kPeople[i]] = {.entrant = {sim::default_cart(rules)}, .player = static_cast<int>(i) + 1};
  return Match({.track = course(rules).track,
                .lines = course(rules).lines,
                .seats = seats,
                .laps = 2,
                .seed = seed,
                .tuning = sim::default_tuning(rules),
                .record = true,
                .countdown = true});
}

// A match, with all that has been shown and heard of it.
struct Played {
  Played(sim::RuleSet rules, uint64_t seed) : match(match_of(rules, seed)) {
    static const auto look = view::make_look(match.race().track(), {});
    presenter.begin(look, match.race(), std::vector(5, game::player_livery()), listeners);
  }

  void step(std::span<const sim::Keys> keys) {
    match.step(keys);
    presenter.follow(match.race(), listeners);
    if (presenter.hearing().heard().events.empty()) return;
    const std::span<const float> heard = presenter.hearing().take();
    sounds.insert(sounds.end(), heard.begin(), heard.end());
  }

  std::vector<float> rubber() {
    std::vector<float> all;
    for (const track::RoutePoint& point : match.race().track().route.main()) {
      for (float aside_m = -5; aside_m < 5; aside_m += 0.2F)
        all.push_back(presenter.scene().skidmarks().rubber_at(point.position + right_of(point.direction) * aside_m));
    }
    return all;
  }

  std::vector<float> sparks() {
    view::RecordingCanvas canvas;
    canvas.begin_frame(2000, 2000, {});
    view::Batch batch;
    presenter.scene().particles().draw(batch, project(presenter.scene().carts()[1].camera, 2000, 2000), 1, 0, false);
    batch.flush(canvas, nullptr);
    std::vector<float> all;
    for (const auto& call : canvas.calls) {
      for (const view::Vertex& vertex : call.vertices) all.push_back(vertex.position.x);
    }
    return all;
  }

  Match match;
  std::array<Listener, 1> listeners = {Listener{kPeople[0]}};
  Presenter presenter;
  std::vector<float> sounds;
};

Script play_straight_through(Played& played) {
  Script script;
  while (played.match.state().phase != game::Phase::kResults && script.size() < 20000) {
    const sim::Race& race = played.match.race();
    std::vector<sim::Keys>& keys = script.emplace_back(5);
    for (const int seat : kPeople)
      keys[seat] = support::keys_along_route(race, seat, 1, 13 + seat) | (race.frame() % 200 == 99 ? sim::kBoost : 0);
    played.step(keys);
  }
  return script;
}

// Each stretch is played, then played again on wrong keys, and a third time on the right ones. The stretches join up,
// so every lap end and change of phase lies in one.
void play_with_rewinds(Played& played, const Script& script, uint64_t seed) {
  core::Random random(seed);
  support::Monkey monkey(5, seed);
  Match::Snapshot snapshot;
  for (size_t from = 0, to = 0; from < script.size(); from = to) {
    to = std::min(script.size(), from + 1 + random.below(40));
    played.match.save(snapshot);
    for (size_t frame = from; frame < to; ++frame) played.step(script[frame]);
    played.match.restore(snapshot);
    for (size_t frame = from; frame < to; ++frame) played.match.step(monkey.next());
    played.match.restore(snapshot);
    for (size_t frame = from; frame < to; ++frame) played.step(script[frame]);
  }
}

TEST(Rewind, GivesTheSameRaceRecordingSplitsRubberAndSounds) {
  for (const sim::RuleSet rules : sim::kRuleSets) {
    for (uint64_t seed = 1; seed <= 3; ++seed) {
      SCOPED_TRACE(seed);
      Played straight(rules, seed);
      const Script script = play_straight_through(straight);
      Played rewound(rules, seed);
      play_with_rewinds(rewound, script, seed);

      EXPECT_TRUE(rewound.match.race().hash() == straight.match.race().hash());
      EXPECT_TRUE(rewound.match.state().phase == game::Phase::kResults);
      EXPECT_TRUE(replay::encode(*rewound.match.replay()) == replay::encode(*straight.match.replay()));
      for (size_t person = 0; person < kPeople.size(); ++person) {
        const game::Splits& splits = straight.match.state().splits[person];
        EXPECT_TRUE(splits.last_lap().size() == game::Splits::kMarks);
        EXPECT_TRUE(rewound.match.state().splits[person].last_lap() == splits.last_lap());
        EXPECT_TRUE(rewound.match.state().splits[person].gap() == splits.gap());
      }
      EXPECT_TRUE(std::ranges::max(straight.rubber()) > 0);
      EXPECT_TRUE(rewound.rubber() == straight.rubber());
      EXPECT_TRUE(rewound.sparks() == straight.sparks());
      EXPECT_TRUE(!straight.sounds.empty());
      EXPECT_TRUE(rewound.sounds == straight.sounds);
    }
  }
}

}  // namespace
}  // namespace client
