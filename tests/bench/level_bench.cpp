// From a picture's bytes to a track, as multiples of the time that stb_image takes to decode the same bytes in the
// same run, and how time and memory grow with the picture.
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <stb_image.h>

#include <chrono>
#include <fstream>

#include "ai/line.hpp"
#include "level/level.hpp"
#include "level/palette.hpp"
#include "support/photograph.hpp"
#include "support/picture_files.hpp"

namespace {

using namespace support;

enum Style { kInPalette, kPainted, kOutlines };

constexpr int kSide = 2000;
constexpr int kSideOfTenTimes = 6325;

std::string picture_bytes(int64_t style, int side) {
  const Curve loop = winding_loop(1, side, side);
  const float road = side / 45.0F;
  const level::Rgba grounds[] = {swatch(level::Paint::kWall).colour, kGrass, kWhite};
  const level::Rgba roads[] = {swatch(level::Paint::kRoad).colour, kTarmac, kWhite};
  level::Picture picture = blank_picture(side, side, grounds[style]);
  if (style == kOutlines) paint_loop(picture, loop, 1.15F * road, kBlack, Edge::kSoft);
  paint_loop(picture, loop, road, roads[style], Edge::kSoft);
  if (style != kOutlines) paint_across(picture, loop, 0, road, road / 4, kWhite, style == kPainted ? 8 : 1);
  return encode_png(picture);
}

template <typename Work>
double seconds_of(Work work) {
  const auto begun = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
}

void decode(const std::string& bytes) {
  int width = 0;
  int height = 0;
  stbi_image_free(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                                        &width, &height, nullptr, 4));
}

double status_kb(const std::string& field) {
  std::ifstream status("/proc/self/status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(field)) return std::stod(line.substr(field.size()));
  }
  return 0;
}

// How far resident memory rises while a level is built. Linux only.
double peak_mb(const std::string& bytes) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";
  const double before_kb = status_kb("VmRSS:");
  level::build_level({bytes});
  return (status_kb("VmHWM:") - before_kb) / 1024;
}

void picture_to_track(benchmark::State& state) {
  const std::string bytes = picture_bytes(state.range(0), kSide);
  double decode_s = 0;
  double track_s = 0;
  double lines_s = 0;
  for ([[maybe_unused]] const auto round : state) {
    level::Level level;
    decode_s += seconds_of([&] { decode(bytes); });
    track_s += seconds_of([&] { level = level::build_level({bytes}); });
    if (!level.races()) return state.SkipWithError("the picture does not race");
    lines_s += seconds_of([&] { ai::plan_lines(*level.track); });
  }
  state.counters["decode_ms"] = 1000 * decode_s / state.iterations();
  state.counters["decodes_to_track"] = track_s / decode_s;
  state.counters["decodes_with_lines"] = (track_s + lines_s) / decode_s;
}

void ten_times_the_pixels(benchmark::State& state) {
  const std::string small = picture_bytes(state.range(0), kSide);
  const std::string large = picture_bytes(state.range(0), kSideOfTenTimes);
  // Both sizes get fresh memory from the system, as the first level that a program reads does.
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  double small_s = 0;
  double large_s = 0;
  for ([[maybe_unused]] const auto round : state) {
    small_s += seconds_of([&] { level::build_level({small}); });
    large_s += seconds_of([&] { level::build_level({large}); });
  }
  const double large_mb = peak_mb(large);
  state.counters["time_ratio"] = large_s / small_s;
  state.counters["memory_ratio"] = large_mb / peak_mb(small);
  state.counters["peak_mb"] = large_mb;
}

// Two pen lines on squared paper, on a table, in twelve megapixels of JPEG.
void hard_photograph(benchmark::State& state) {
  level::Picture picture = blank_picture(4000, 3000, kWhite);
  for (float at = 0; at < 4000; at += 90) {
    paint_box(picture, {at, 0}, {at + 4, 3000}, {170, 195, 225});
    paint_box(picture, {0, at}, {4000, at + 4}, {170, 195, 225});
  }
  Curve loop = winding_loop(1, 4000, 3000);
  for (const float side : {-80, 80}) paint_loop(picture, beside(loop, side), 10, {40, 50, 160}, Edge::kSoft);
  core::Random random(1, 1);
  photograph(picture, loop, random);
  const std::string bytes = jpeg_file(picture);
  double decode_s = 0;
  double track_s = 0;
  for ([[maybe_unused]] const auto round : state) {
    level::Level level;
    decode_s += seconds_of([&] { decode(bytes); });
    track_s += seconds_of([&] { level = level::build_level({bytes}); });
    if (!level.races()) return state.SkipWithError("the picture does not race");
  }
  state.counters["decode_ms"] = 1000 * decode_s / state.iterations();
  state.counters["decodes_to_track"] = track_s / decode_s;
}

BENCHMARK(hard_photograph)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(picture_to_track)
    ->ArgName("style")
    ->DenseRange(kInPalette, kOutlines)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(ten_times_the_pixels)
    ->ArgName("style")
    ->DenseRange(kInPalette, kOutlines)
    ->Iterations(6)
    ->Unit(benchmark::kMillisecond);

}  // namespace
