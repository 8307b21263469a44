// GPS tracks and maps as circuits. docs/formats/input-files.md says what is read and what is refused.
#pragma once

#include "level/import/circuit.hpp"

namespace level {

// In degrees.
struct GeoPoint {
  double longitude = 0;
  double latitude = 0;

  bool is_on_earth() const { return std::fabs(longitude) <= 180 && std::fabs(latitude) <= 90; }
};

struct GeoLines {
  // Each segment, route or feature, in the order of the file.
  std::vector<std::vector<GeoPoint>> lines;
  // These make the lap only in a file that has no line.
  std::vector<GeoPoint> waypoints;
};

// `text` is decoded already, and `file` is the name used in messages.
core::Result<GeoLines> read_gpx(std::string_view text, std::string_view file);
core::Result<GeoLines> read_geojson(std::string_view text, std::string_view file);

// "FILE line N: " for a byte of the text.
std::string at_byte(std::string_view file, std::string_view text, size_t offset);
core::Error not_on_earth(const std::string& place);

// Joins the lines, takes one lap of them, and smooths out jitter.
core::Result<Circuit> lap_of(GeoLines read, std::string_view file);

}  // namespace level
