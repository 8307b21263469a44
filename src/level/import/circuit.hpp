// A real circuit, given as a centre line, a GPS track or a map, becomes a level's picture and level.ini. No I/O; the
// same bytes give the same level on every platform.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"
#include "core/vec2.hpp"
#include "level/picture.hpp"

namespace level {

constexpr size_t kMaxCircuitBytes = size_t{16} << 20;
constexpr size_t kMaxCircuitPoints = 200000;

struct CircuitPoint {
  // Metres from the first point. y runs down, as everywhere in the game, although the file's runs up.
  core::Vec2 position;
  // From the line to each edge of the road, as a driver sees them.
  float right_m = 0;
  float left_m = 0;
};

// In driving order, starting on the start line. The last point joins the first. At least three, none repeating the one
// before it.
using Circuit = std::vector<CircuitPoint>;

// GPX, GeoJSON or CSV, told by content. `file` is the name used in messages.
core::Result<Circuit> read_circuit(std::string_view bytes, std::string_view file);
// Decoded text with the columns x, y, right width, left width (or one whole width), or any order that a header names.
core::Result<Circuit> read_circuit_csv(std::string_view text, std::string_view file);
core::Error not_a_loop(std::string_view file, float gap_m);

struct ImportedLevel {
  Picture picture;
  std::string ini;
  // What was changed to make the circuit race, in whole sentences.
  std::vector<std::string> notes;
};

// Without `enlarge`, a circuit whose road is too narrow for carts is taken for a model and enlarged until it is not.
core::Result<ImportedLevel> import_circuit(const Circuit& circuit, std::string_view name, std::optional<float> enlarge,
                                           std::string_view file);

}  // namespace level
