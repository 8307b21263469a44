#include "support/network.hpp"

#include <algorithm>

namespace support {
namespace {

constexpr double kTickS = 0.001;
// Beyond a slipstream's reach.
constexpr float kClearM = 25;

net::Lineup lineup_of(const NamedCourse& course, size_t people, uint32_t seed, int laps, int carts) {
  return {.rules = course.lines->rule_set,
          .carts = carts,
          .laps = laps,
          .seed = seed,
          .people = std::vector<net::Person>(people, {"Ann", "tug"})};
}

void note_confirmed(Screen& screen, int seat) {
  const sim::Race& race = screen.match->race();
  const auto frame = static_cast<size_t>(race.frame());
  const sim::Cart& own = race.carts()[seat];
  if (frame == 0 || frame >= screen.shown.size() || screen.shown[frame].empty() || !own.racing()) return;
  ++screen.clear_frames;
  for (int cart = 0; cart < std::ssize(race.carts()); ++cart) {
    const core::Vec2 at = race.carts()[cart].position;
    if (cart == seat) continue;
    screen.rival_errors_m.push_back(distance(screen.shown[frame][cart], at));
    if (distance(own.position, at) < kClearM) screen.clear_frames = 0;
  }
  if (screen.clear_frames > sim::kFramesPerSecond)
    screen.own_errors_m.push_back(distance(screen.shown[frame][seat], own.position));
  screen.late_frames += frame < screen.pressed.size() && own.keys != screen.pressed[frame];
}

void note_shown(Screen& screen) {
  const sim::Race& race = screen.match->race();
  screen.shown.resize(race.frame() + 1);
  screen.shown.back().clear();
  for (const sim::Cart& cart : race.carts()) screen.shown.back().push_back(cart.position);
}

}  // namespace

void Pipe::send(std::string message, double now_s, const Link& link, core::Random& random) {
  constexpr size_t kHeaderBytes = 2 + 6 + 52;
  constexpr double kRetransmitS = 0.2;
  if (message.empty()) return;
  bytes += message.size() + kHeaderBytes;
  double due_s = now_s + link.round_trip_s / 2 + link.jitter_s * random.unit();
  while (random.chance(link.loss)) due_s += kRetransmitS + link.round_trip_s;
  on_the_way_.emplace_back(due_s, std::move(message));
}

std::optional<std::string> Pipe::take(double now_s) {
  if (on_the_way_.empty() || on_the_way_.front().first > now_s) return std::nullopt;
  std::string message = std::move(on_the_way_.front().second);
  on_the_way_.pop_front();
  return message;
}

NetworkRace::NetworkRace(const NamedCourse& named, const std::vector<Link>& links, uint32_t seed, int laps, int carts)
    : course{named.track, named.lines},
      lineup(lineup_of(named, links.size(), seed, laps, carts)),
      sealer(course, lineup),
      screens(links.size()),
      random_(seed) {
  for (int person = 0; person < std::ssize(links); ++person) {
    screens[person].link = links[person];
    load(person);
  }
}

void NetworkRace::load(int person) {
  Screen& screen = screens[person];
  screen.match = std::make_unique<game::Match>(net::setup_for(course, lineup));
  const int seat = screen.match->people()[person];
  screen.predictor = std::make_unique<net::Predictor>(*screen.match, std::vector{seat});
  screen.driver.emplace(course.lines, seat, ai::Skill::kHard, ai::personas()[person], lineup.seed);
  screen.shown.clear();
  screen.up = screen.down = {};
  screen.down.send(sealer.history(), now_s, screen.link, random_);
  screen.last_picture_s = now_s;
}

void NetworkRace::draw(int person) {
  Screen& screen = screens[person];
  const int seat = screen.match->people()[person];
  const sim::Race& race = screen.match->race();
  const auto hands = [&](size_t) {
    screen.pressed.resize(race.frame() + 2);
    return screen.pressed.back() = screen.match->countdown() > 0 ? sim::kUp : screen.driver->decide(race);
  };
  const double seconds = (now_s - std::exchange(screen.last_picture_s, now_s)) * (1 + screen.link.drift);
  screen.predictor->advance(*screen.match, seconds, hands,
                            {[&] { note_confirmed(screen, seat); }, [] {}, [&] { note_shown(screen); }});
  screen.stalled_pictures += screen.predictor->steps_ahead() >= net::Predictor::kMostAhead;
  screen.up.send(screen.predictor->take_message(), now_s, screen.link, random_);
}

void NetworkRace::run_until(double until_s) {
  for (; now_s < until_s; now_s += kTickS) {
    const std::string news = sealer.seal(now_s);
    for (int person = 0; person < std::ssize(screens); ++person) {
      Screen& screen = screens[person];
      Link& link = screen.link;
      screen.down.send(news, now_s, link, random_);
      if (now_s >= link.reload_s) {
        link.reload_s = 1e9;
        load(person);
      }
      while (const auto bytes = screen.up.take(now_s))
        screen.down.send(sealer.receive({&person, 1}, *bytes, now_s).value(), now_s, link, random_);
      while (const auto bytes = screen.down.take(now_s)) {
        const bool understood = screen.predictor->receive(*bytes);
        assert(understood);
      }
      if (now_s < screen.next_picture_s) continue;
      screen.next_picture_s += link.picture_s;
      if (now_s < link.hidden_from_s || now_s >= link.hidden_to_s) draw(person);
    }
  }
}

void NetworkRace::run() {
  const auto has_end = [](const Screen& screen) { return screen.predictor->over(); };
  while (!std::all_of(screens.begin(), screens.end(), has_end) && now_s < 600) run_until(now_s + 0.1);
}

bool NetworkRace::agrees() const {
  return std::all_of(screens.begin(), screens.end(), [&](const Screen& screen) {
    return screen.predictor->over() && screen.predictor->desyncs() == 0 &&
           screen.match->race().whole_hash() == sealer.match().race().whole_hash();
  });
}

std::vector<Link> faulty_links(uint64_t seed) {
  core::Random random(seed, 1);
  std::vector<Link> links(2 + random.below(3));
  for (Link& link : links) {
    link = {random.between(0.01F, 0.3F), random.between(0, 0.05F), random.between(0, 0.02F),
            random.between(-0.002F, 0.002F), random.between(0.016F, 0.1F)};
    if (random.chance(0.3F)) link.hidden_from_s = random.between(0, 15);
    link.hidden_to_s = link.hidden_from_s > 0 ? link.hidden_from_s + random.between(0.5F, 8) : 0;
    if (random.chance(0.3F)) link.reload_s = random.between(0, 20);
  }
  return links;
}

float percentile(std::vector<float> values, float share) {
  std::sort(values.begin(), values.end());
  return values.at(static_cast<size_t>(share * static_cast<float>(values.size() - 1)));
}

}  // namespace support
