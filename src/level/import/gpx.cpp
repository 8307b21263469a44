#include <pugixml.hpp>

#include "core/say.hpp"
#include "core/text.hpp"
#include "level/import/geo.hpp"

namespace level {
namespace {

// Without the prefix of its namespace.
std::string_view name_of(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

// Appends the children of that name. Gives the first that has no good position.
pugi::xml_node read_points(pugi::xml_node parent, std::string_view name, std::vector<GeoPoint>& points) {
  for (const pugi::xml_node child : parent) {
    if (name_of(child) != name) continue;
    const auto degrees = [&](const char* attribute) {
      return core::parse_number(core::trim(child.attribute(attribute).value())).value_or(1000);
    };
    if (!points.emplace_back(GeoPoint{degrees("lon"), degrees("lat")}).is_on_earth()) return child;
  }
  return {};
}

}  // namespace

core::Result<GeoLines> read_gpx(std::string_view text, std::string_view file) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8);
  if (!parsed) {
    return core::Error{at_byte(file, text, parsed.offset) +
                       core::say("geo.bad_xml", "the XML is broken or cut short here. Export the track again.")};
  }
  const pugi::xml_node root = document.document_element();
  if (name_of(root) != "gpx") {
    return core::Error{core::say("geo.not_gpx", "{0} is {1} XML, not GPX. Export the track as GPX or GeoJSON.",
                                 {file, core::quoted(name_of(root))})};
  }
  GeoLines read;
  std::vector<std::vector<GeoPoint>> routes;
  pugi::xml_node bad = read_points(root, "wpt", read.waypoints);
  for (const pugi::xml_node child : root) {
    if (!bad && name_of(child) == "rte") bad = read_points(child, "rtept", routes.emplace_back());
    if (name_of(child) != "trk") continue;
    // The segments of one track follow on from each other, with pauses between.
    std::vector<GeoPoint>& line = read.lines.emplace_back();
    for (const pugi::xml_node segment : child) bad = bad ? bad : read_points(segment, "trkpt", line);
  }
  if (bad) return not_on_earth(at_byte(file, text, bad.offset_debug()));
  std::erase_if(read.lines, [](const auto& line) { return line.empty(); });
  if (read.lines.empty()) read.lines = std::move(routes);
  return read;
}

}  // namespace level
