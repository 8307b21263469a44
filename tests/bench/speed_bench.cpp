// The speed of the simulation, as the ratios of docs/contributors/performance.md. The two sides of a ratio are timed in
// turn, several times, and the quickest of each is taken, since other work on the machine can only add time.
#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <cassert>
#include <ctime>
#include <functional>

#include "sim/arena.hpp"

#include "support/files.hpp"
#include "support/trials.hpp"

namespace {

constexpr int kRounds = 3;
constexpr int kFrames = 45 * sim::kFramesPerSecond;

using Timed = std::function<double()>;

double cpu_s() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::vector<double> quickest(const std::vector<Timed>& sides) {
  std::vector<double> best_s(sides.size(), HUGE_VAL);
  for (int round = 0; round < kRounds; ++round) {
    for (size_t i = 0; i < sides.size(); ++i) best_s[i] = std::min(best_s[i], sides[i]());
  }
  return best_s;
}

game::Match race_on(const support::NamedCourse& course, int bots) {
  return support::match_on(course, game::bot_seats(bots, ai::Skill::kNormal), 0, 1);
}

double race_s(const support::NamedCourse& course, int bots) {
  game::Match match = race_on(course, bots);
  const double start_s = cpu_s();
  for (int frame = 0; frame < kFrames; ++frame) match.step();
  return cpu_s() - start_s;
}

// Box2D alone, set up as the game has it, with the race's carts and props. The carts are sent along the paths that they
// took, so that it finds the same contacts.
class BareWorld {
 public:
  explicit BareWorld(const support::NamedCourse& course) {
    game::Match match = race_on(course, 6);
    props_ = {match.race().props().begin(), match.race().props().end()};
    for (int frame = 0; frame <= kFrames; ++frame, match.step()) {
      std::vector<b2Vec2>& positions = frames_.emplace_back();
      for (const sim::Cart& cart : match.race().carts()) positions.emplace_back(cart.position.x, cart.position.y);
    }
  }

  double run_s() const {
    constexpr float kPropDragPerS = 4;
    sim::Arena arena(16 << 20);
    const sim::Arena::Use use(arena);
    const auto world = std::make_unique<b2World>(b2Vec2(0, 0));
    world->SetContinuousPhysics(false);
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.linearDamping = definition.angularDamping = kPropDragPerS;
    for (const sim::Prop& prop : props_) {
      definition.position = {prop.pose.position.x, prop.pose.position.y};
      b2PolygonShape box;
      box.SetAsBox(track::prop_half_size(prop.kind).x, track::prop_half_size(prop.kind).y);
      world->CreateBody(&definition)->CreateFixture(&box, 1);
    }
    definition.linearDamping = 0;
    definition.fixedRotation = true;
    definition.allowSleep = false;
    std::vector<b2Body*> carts;
    for (const b2Vec2 position : frames_[0]) {
      definition.position = position;
      b2CircleShape circle;
      circle.m_radius = sim::default_cart().radius_m();
      carts.push_back(world->CreateBody(&definition));
      carts.back()->CreateFixture(&circle, 100);
    }

    const double start_s = cpu_s();
    for (int frame = 1; frame <= kFrames; ++frame) {
      for (size_t i = 0; i < carts.size(); ++i)
        carts[i]->SetLinearVelocity(sim::kFramesPerSecond * (frames_[frame][i] - carts[i]->GetPosition()));
      for (int tick = 0; tick < sim::kTicksPerFrame; ++tick) world->Step(sim::kTickS, 4, 2);
    }
    return cpu_s() - start_s;
  }

 private:
  std::vector<sim::Prop> props_;
  std::vector<std::vector<b2Vec2>> frames_;
};

void tick_against_box2d(benchmark::State& state) {
  while (state.KeepRunning()) {
    const std::vector<support::NamedCourse>& courses = support::shipped_courses();
    for (const support::NamedCourse& course : courses) {
      const BareWorld bare(course);
      const std::vector<double> s = quickest({[&] { return race_s(course, 6); }, [&] { return bare.run_s(); }});
      std::printf("%-20s %.2f\n", course.id.c_str(), s[0] / s[1]);
      state.counters["mean"].value += s[0] / s[1] / courses.size();
      state.counters["worst"].value = std::max(state.counters["worst"].value, s[0] / s[1]);
      state.counters["us_per_tick"].value += 1e6 * s[0] / (kFrames * sim::kTicksPerFrame) / courses.size();
    }
  }
}

void sixty_against_six(benchmark::State& state) {
  while (state.KeepRunning()) {
    for (const support::NamedCourse& course : support::shipped_courses()) {
      if (course.track->grid.size() < 60) continue;
      const std::vector<double> s = quickest({[&] { return race_s(course, 60); }, [&] { return race_s(course, 6); }});
      std::printf("%-20s %.1f\n", course.id.c_str(), s[0] / s[1]);
      state.counters["tracks"].value += 1;
      state.counters["mean"].value += s[0] / s[1];
      state.counters["worst"].value = std::max(state.counters["worst"].value, s[0] / s[1]);
    }
    state.counters["mean"].value /= state.counters["tracks"].value;
  }
}

// The processor time of a command, all its threads together. Its output is thrown away.
double command_s(std::vector<std::string> words) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  rusage usage = {};
  if (status == 0) wait4(child, &status, 0, &usage);
  assert(status == 0 && "make cli builds both commands");
  return usage.ru_utime.tv_sec + usage.ru_utime.tv_usec / 1e6;
}

// A short race is taken from a long one, which leaves out starting, compiling and reading the level.
void wasm_against_native(benchmark::State& state) {
  const std::filesystem::path root = support::project_root();
  while (state.KeepRunning()) {
    for (const std::string id : {"taxiway", "gate-maze", "loading-docks"}) {
      std::vector<Timed> sides;
      for (const std::vector<std::string>& program : {std::vector<std::string>{"node", root / "build/wasm/apron.js"},
                                                      std::vector<std::string>{root / "build/native/apron"}}) {
        for (const char* laps : {"90", "10"}) {
          std::vector<std::string> words = program;
          words.insert(words.end(), {"race", root / "levels" / id, "--laps", laps, "--json"});
          sides.emplace_back([words] { return command_s(words); });
        }
      }
      const std::vector<double> s = quickest(sides);
      state.counters[id] = (s[0] - s[1]) / (s[2] - s[3]);
    }
  }
}

BENCHMARK(tick_against_box2d)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sixty_against_six)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(wasm_against_native)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
