// The cost of showing a frame after 200 laps of rubber, against the first lap's. Two scenes follow one race frame by
// frame, one clean and one worn, so both draw the same pictures under the same load on the machine.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <chrono>

#include "client/session.hpp"
#include "level/level.hpp"
#include "support/files.hpp"
#include "view/renderer.hpp"

namespace {

constexpr int kLaps = 200;

// Takes the place of the graphics card, and counts what it would be given.
class CountingCanvas final : public view::Canvas {
 public:
  std::unique_ptr<view::Texture> make_texture(int, int) override { return std::make_unique<Unseen>(); }
  void begin_frame(int, int, view::Colour) override {}
  void begin_view(view::PixelRect) override {}
  void draw(const view::Texture*, std::span<const view::Vertex>, std::span<const int> indices) override {
    ++calls;
    triangles += indices.size() / 3.0;
  }
  void end_frame() override { ++frames; }

  double frames = 0;
  double calls = 0;
  double triangles = 0;

 private:
  struct Unseen final : view::Texture {
    void write(view::PixelRect, std::span<const view::Colour> pixels) override {
      benchmark::DoNotOptimize(pixels.data());
    }
  };
};

struct Screen {
  // Returns the seconds that it took.
  double show(const client::Session& session) {
    const auto start = std::chrono::steady_clock::now();
    const view::View whole = {{0, 0, 1920, 1080}, session.player()};
    scene.follow(session.race());
    renderer.draw(session.match(), {1920, 1080, {&whole, 1}});
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  view::Scene scene;
  CountingCanvas canvas;
  view::Renderer renderer{canvas, scene};
};

double heap_mb() { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / (1 << 20); }

template <typename AfterFrame>
void drive_to_lap(client::Session& session, int laps_done, AfterFrame after_frame) {
  client::KeyLatch keys;
  while (session.race().carts()[session.player()].progress.laps_done < laps_done)
    session.advance(0.1, keys, after_frame);
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void frame_after_200_laps(benchmark::State& state, const char* level_id) {
  const auto folder = support::project_root() / "levels" / level_id;
  const std::string picture = support::read_file(folder / "track.png");
  const std::string ini = support::read_file(folder / "level.ini");
  const auto track = level::build_level({picture, "track.png", ini, level_id}).track;
  const auto look = view::make_look(*track);
  client::Session session({track, ai::plan_lines(*track)}, {game::Mode::kDemonstration, ai::Skill::kHard});

  for ([[maybe_unused]] auto once : state) {
    Screen worn;
    worn.scene.begin(look, session.race(), session.liveries());
    drive_to_lap(session, 1, [&] { worn.show(session); });
    const double first_heap_mb = heap_mb();
    drive_to_lap(session, kLaps, [&] { worn.scene.follow(session.race()); });
    worn.show(session);
    const double last_heap_mb = heap_mb();

    Screen clean;
    clean.scene.begin(look, session.race(), session.liveries());
    worn.canvas.frames = worn.canvas.calls = worn.canvas.triangles = 0;
    std::vector<double> clean_s;
    std::vector<double> worn_s;
    drive_to_lap(session, kLaps + 1, [&] {
      // Whichever goes second finds the track in the cache, so they take turns.
      const bool clean_first = session.race().frame() % 2 == 0;
      if (clean_first) clean_s.push_back(clean.show(session));
      worn_s.push_back(worn.show(session));
      if (!clean_first) clean_s.push_back(clean.show(session));
    });
    state.counters["cost_ratio"] = median(worn_s) / median(clean_s);
    state.counters["frame_us"] = median(worn_s) * 1e6;
    state.counters["heap_lap_1_mb"] = first_heap_mb;
    state.counters["heap_lap_200_mb"] = last_heap_mb;
    state.counters["rubber_tiles"] = worn.scene.skidmarks().tiles_used();
    state.counters["draw_calls"] = worn.canvas.calls / worn.canvas.frames;
    state.counters["triangles"] = worn.canvas.triangles / worn.canvas.frames;
  }
}

BENCHMARK_CAPTURE(frame_after_200_laps, taxiway, "taxiway")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(frame_after_200_laps, gate_maze, "gate-maze")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
