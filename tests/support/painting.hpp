// Paints track pictures for tests and benchmarks. Everything is in pixels.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/vec2.hpp"
#include "level/picture.hpp"

namespace support {

using Curve = std::vector<core::Vec2>;

constexpr level::Rgba kBlack = {0, 0, 0};
constexpr level::Rgba kWhite = {255, 255, 255};
constexpr level::Rgba kClear = {0, 0, 0, 0};
constexpr level::Rgba kGrass = {58, 138, 52};
constexpr level::Rgba kTarmac = {88, 88, 94};
constexpr level::Rgba kRed = {220, 30, 30};

enum class Edge { kHard, kSoft };

level::Picture blank_picture(int width, int height, level::Rgba colour);

// Sets the pixels whose centres are `inside`.
void paint_where(level::Picture& picture, level::Rgba colour, const std::function<bool(core::Vec2)>& inside);
void paint_box(level::Picture& picture, core::Vec2 low, core::Vec2 high, level::Rgba colour);
// With a round brush. A single point is a disc.
void paint_line(level::Picture& picture, const Curve& line, float width, level::Rgba colour, Edge edge = Edge::kHard);
void paint_loop(level::Picture& picture, Curve loop, float width, level::Rgba colour, Edge edge = Edge::kHard);
// A rectangle across a loop at one of its points, in squares of two colours if `squares` is more than 1.
void paint_across(level::Picture& picture, const Curve& loop, int index, float length, float thickness,
                  level::Rgba colour, int squares = 1, level::Rgba other = kBlack);
void add_noise(level::Picture& picture, int amplitude, uint64_t seed);

// Loops have this many points.
constexpr int kLoopPoints = 240;
// `point` is given an angle that goes once round.
Curve trace_loop(const std::function<core::Vec2(float)>& point);
// A clockwise loop with a few bends each way that fills most of a picture of that size.
Curve winding_loop(uint64_t seed, int width, int height);
// Clockwise from the top left corner.
Curve box_loop(core::Vec2 low, core::Vec2 high);
core::Vec2 direction_on(const Curve& loop, int index);
// A loop that runs `offset` to the right of another.
Curve beside(const Curve& loop, float offset);

}  // namespace support
