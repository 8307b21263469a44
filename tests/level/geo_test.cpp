// GPX and GeoJSON, as receivers and map programs save them.
#include <gmock/gmock.h>

#include "core/random.hpp"
#include "level/import/circuit_road.hpp"
#include "support/files.hpp"
#include "support/level_checks.hpp"

namespace {

using core::Vec2;
using support::Curve;
using testing::HasSubstr;

// An ellipse of 300 by 150 m, whose lap is 1,453 m, from one share of the lap to another.
constexpr float kLapM = 1453;
Curve run(float from, float to, int points, float jitter_m = 0) {
  core::Random random(1, 2);
  Curve line;
  for (int i = 0; i < points; ++i) {
    const Vec2 way = core::direction(core::kTau * core::lerp(from, to, 1.0F * i / (points - 1)));
    line.push_back(Vec2{300 * way.x, 150 * way.y} + Vec2{random.between(-1, 1), random.between(-1, 1)} * jitter_m);
  }
  return line;
}

// Near 60° north. `format` is given the longitude and the latitude.
std::string written(const Curve& line, const char* format, const char* between = "\n") {
  std::string text;
  for (const Vec2 point : line) {
    std::array<char, 200> row = {};
    std::snprintf(row.data(), row.size(), format, 10 + point.x / 55800.0, 60 + point.y / 111412.0);
    text += (text.empty() ? "" : between) + std::string(row.data());
  }
  return text;
}

std::string gpx(const std::string& body) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<gpx xmlns=\"http://www.topografix.com/GPX/1/1\">\n" + body +
         "</gpx>\n";
}
std::string segment(const Curve& line) {
  return "<trkseg>" + written(line, "<trkpt lon=\"%.7f\" lat=\"%.7f\"><ele>12.5</ele></trkpt>") + "</trkseg>";
}
std::string track_of(const Curve& line) { return gpx("<trk><name>A &amp; B</name>" + segment(line) + "</trk>"); }
std::string positions(const Curve& line) { return "[" + written(line, "[%.7f, %.7f, 31]", ",\n") + "]"; }
std::string feature(const std::string& type, const std::string& coordinates) {
  return R"({"type": "Feature", "bbox": [1, 2, 3, 4], "properties": {"length": [5, 6]}, "geometry": {"coordinates": )" +
         coordinates + R"(, "type": ")" + type + "\"}}";
}
std::string collection(const std::string& features) {
  return R"({"type": "FeatureCollection", "features": [)" + features + "]}";
}

std::string error_of(std::string_view text) { return level::read_circuit(text, "a").error().message; }

level::Level level_of(const level::Circuit& circuit) {
  const auto files = level::import_circuit(circuit, "a", {}, "a");
  if (!files) throw std::runtime_error(files.error().message);
  std::vector<level::Problem> problems;
  return level::build_level(files->picture, level::read_level_ini(files->ini, problems));
}

TEST(GeoImport, EveryWayOfSavingALoopGivesItsLength) {
  Curve with_spike = run(0, 1, 500, 2), from_home = run(0, 1, 500, 2);
  with_spike[200].x += 400;
  for (int step = 1; step < 60; ++step) {
    from_home.insert(from_home.begin(), {300.0F + 3 * step, 1});
    from_home.push_back({300.0F + 3 * step, -1});
  }
  const std::string waypoint = "<wpt lat=\"60.1\" lon=\"10\"><name>Car park</name></wpt>";
  const std::map<std::string, std::string> files = {
      {"clean", track_of(run(0, 1, 200))},
      {"with a mark and a waypoint", "\xEF\xBB\xBF" + gpx(waypoint + "<trk>" + segment(run(0, 1, 200)) + "</trk>")},
      {"paused", gpx("<trk>" + segment(run(0, 0.4F, 90)) + segment(run(0.41F, 1, 120)) + "</trk>")},
      {"not quite closed", track_of(run(0, 0.96F, 200))},
      {"overrun", track_of(run(0, 1.05F, 500))},
      {"three laps", track_of(run(0, 3, 1500, 2))},
      {"jitter", track_of(run(0, 1, 700, 4))},
      {"a wild fix", track_of(with_spike)},
      {"from home and back", track_of(from_home)},
      {"a route", gpx("<rte>" + written(run(0, 1, 30), "<rtept lon='%.7f' lat='%.7f'/>") + "</rte>")},
      {"waypoints alone", gpx(written(run(0, 0.95F, 20), "<wpt lon='%.7f' lat='%.7f'/>"))},
      {"a line", feature("LineString", positions(run(0, 1, 80)))},
      {"a polygon", feature("Polygon", "[" + positions(run(0, 1, 80)) + "]")},
      {"pieces in any order and direction, with a point and a pit lane",
       collection(
           feature("Point", "[10, 60]") + "," + feature("LineString", positions(run(0.7F, 0.3F, 30))) + "," +
           feature("LineString", positions({{-60, 120}, {60, 120}})) + "," +
           feature("MultiLineString", "[" + positions(run(0, 0.3F, 30)) + "," + positions(run(0.7F, 1, 30)) + "]"))},
  };
  for (const auto& [name, text] : files) {
    SCOPED_TRACE(name);
    const auto circuit = level::read_circuit(text, "a");
    ASSERT_TRUE(circuit) << circuit.error().message;
    const level::Level level = level_of(*circuit);
    EXPECT_THAT(support::codes_of(level.problems), testing::IsEmpty());
    EXPECT_NEAR(level.track->route.length_m, kLapM, 0.02F * kLapM);
  }
}

TEST(GeoImport, NorthIsUp) {
  const auto circuit = level::read_circuit(track_of(run(0, 1, 41)), "a");
  EXPECT_LT(distance((*circuit)[10].position, {-300, -150}), 1);
}

TEST(GeoImport, ARefusalNamesTheCauseAndThePlace) {
  const std::string good = track_of(run(0, 1, 200));
  EXPECT_THAT(error_of(good.substr(0, 1000)), testing::ContainsRegex("a line 1[0-9]: the XML is broken"));
  EXPECT_THAT(error_of(gpx("<trk><trkseg>\n<trkpt lat='95' lon='1'/></trkseg></trk>")),
              HasSubstr("a line 4: a position"));
  EXPECT_THAT(level::read_circuit("// Mine\n{}", "a.geojson").error().message, HasSubstr("line 1: the JSON is broken"));
  EXPECT_THAT(level::read_circuit("", "a.gpx").error().message, HasSubstr("XML"));
  EXPECT_THAT(error_of("<kml></kml>"), HasSubstr("not GPX"));
  EXPECT_THAT(error_of(gpx("")), HasSubstr("has no track"));
  EXPECT_THAT(error_of(track_of(run(0, 0.6F, 200))), HasSubstr("is not a loop"));
  EXPECT_THAT(error_of("{\n\"coordinates\": [[1, 2],\n[3,"), HasSubstr("a line 3: the JSON is broken"));
  EXPECT_THAT(error_of(feature("LineString", "[[500000, 5000000], [500100, 5000000]]")), HasSubstr("WGS 84"));
  EXPECT_THAT(error_of(feature("LineString", "[[0, 0], [5, 0], [5, 5], [0, 0]]")), HasSubstr("300 km"));
  EXPECT_THAT(error_of("{\"coordinates\":" + std::string(1000000, '[')), HasSubstr("the JSON is broken"));
}

TEST(GeoImport, RealCircuitsHaveTheirLengthOrRacingSize) {
  const auto corpus = support::corpus();
  if (!corpus) GTEST_SKIP() << "APRON_CORPUS is not set";
  for (const auto& [file, lap_m] : {std::pair{"it-1922.geojson", 5793}, {"gb-1948.geojson", 5891}}) {
    SCOPED_TRACE(file);
    const auto circuit = level::read_circuit(support::read_file(*corpus / "maps" / file), file);
    ASSERT_TRUE(circuit) << circuit.error().message;
    EXPECT_NEAR(level_of(*circuit).track->route.length_m, lap_m, 0.015 * lap_m);
    const level::Level small = level_of(level::at_racing_size(*circuit));
    EXPECT_NEAR(small.track->route.length_m, 1000, 120);
    EXPECT_TRUE(support::bots_race(small));
  }
}

}  // namespace
