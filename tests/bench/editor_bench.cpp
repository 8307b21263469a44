// What the editor's engine does for one move of the pointer, on a picture of 2,000 pixels a side. Read each against
// DrawWhole, which is the cost of drawing that picture from nothing.
#include <benchmark/benchmark.h>

#include "editor/document.hpp"
#include "editor/file.hpp"

namespace {

using namespace editor;

constexpr Brush kGrass = {{Paint::kGrass, On::kWall}, 10, 5};

Document figure_of_eight() {
  Draft draft = {.width = 2000, .height = 2000, .curves = {{true}}, .overs = {Over::kFirst}};
  for (int i = 0; i < 40; ++i) {
    const float angle = (i + 0.5F) * core::kTau / 40;
    draft.curves[0].knots.push_back({rounded({1000 + 900 * core::cos(angle), 1000 + 800 * core::sin(2 * angle)})});
  }
  return Document(draft);
}

Vec2 on_spiral(int step) { return Vec2{1000, 1000} + core::direction(step / 150.0F) * static_cast<float>(step % 900); }

void DrawWhole(benchmark::State& state) {
  const Draft draft = figure_of_eight().draft();
  while (state.KeepRunning()) Canvas().show(draft);
}

void DragPoint(benchmark::State& state) {
  Document document = figure_of_eight();
  document.begin();
  for (int step = 0; state.KeepRunning(); ++step) {
    document.move_knot(0, 5, Pixel{1600 + step % 60, 1800}.vec());
    document.canvas().take_dirty();
  }
}

void ExtendStroke(benchmark::State& state) {
  Document document = figure_of_eight();
  document.begin_stroke(kGrass, on_spiral(0));
  for (int step = 0; state.KeepRunning(); ++step) {
    document.extend_stroke(on_spiral(step));
    document.canvas().take_dirty();
  }
}

void SaveInMidStroke(benchmark::State& state) {
  Document document = figure_of_eight();
  document.begin_stroke(kGrass, on_spiral(0));
  for (int step = 0; step < 900; ++step) document.extend_stroke(on_spiral(step));
  while (state.KeepRunning()) benchmark::DoNotOptimize(encode(document.draft()));
}

BENCHMARK(DrawWhole)->Unit(benchmark::kMillisecond);
BENCHMARK(DragPoint)->Unit(benchmark::kMillisecond);
BENCHMARK(ExtendStroke)->Unit(benchmark::kMillisecond);
BENCHMARK(SaveInMidStroke)->Unit(benchmark::kMillisecond);

}  // namespace
