// A report as JSON. docs/authors/command.md lists the fields.
#include <cmath>
#include <nlohmann/json.hpp>

#include "cli/program/report.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace cli {
namespace {

using Json = nlohmann::ordered_json;

// Six digits, so that the float nearest to 0.2 prints as 0.2.
double shortened(float number) { return core::parse_number(core::format_number(number)).value_or(0); }

Json problem_json(const level::Problem& problem) {
  return {{"severity", problem.severity == level::Severity::kError ? "error" : "warning"},
          {"code", problem.code},
          {"message", problem.message},
          {"x", problem.pixel ? Json(shortened(problem.pixel->x)) : Json()},
          {"y", problem.pixel ? Json(shortened(problem.pixel->y)) : Json()}};
}

void add_track(Json& json, const track::Track* track) {
  for (const char* key : {"name", "laps", "track_hash", "metres_per_pixel", "lap_m", "start", "grid", "traffic"})
    json[key] = {};
  if (track == nullptr) return;
  const level::Start start = start_of(*track);
  json["name"] = track->name;
  json["laps"] = track->laps;
  json["track_hash"] = core::hex(track->hash);
  json["metres_per_pixel"] = shortened(track->frame.metres_per_pixel);
  json["lap_m"] = shortened(track->route.length_m);
  json["start"] = {{"x", shortened(start.pixel.x)},
                   {"y", shortened(start.pixel.y)},
                   {"heading_deg", std::fmod(shortened(start.heading_deg), 360)}};
  json["grid"] = track->grid.size();
  json["traffic"] = track->features.traffic.size();
}

Json cart_json(const sim::Cart& cart) {
  Json laps = Json::array();
  for (size_t lap = 0; lap < cart.lap_ends_s.size(); ++lap) laps.push_back(cart.lap_s(lap));
  const std::optional<double> total_s = cart.total_s();
  const std::optional<game::Hundredths> best = game::best_lap(cart.lap_ends_s);
  return {{"place", cart.place},
          {"finished", cart.finished},
          {"total_s", total_s ? Json(*total_s) : Json()},
          {"laps_s", laps},
          {"wall_hits", cart.wall_hits},
          {"resets", cart.resets},
          {"best_lap_s", best ? Json(static_cast<double>(*best) / 100) : Json()}};
}

void add_race(Json& json, const RaceReport& race) {
  json["laps"] = race.laps > 0 ? Json(race.laps) : Json();
  json["frames"] = race.frames;
  json["hash"] = core::hex(race.hash);
  json["standard_tuning"] = race.standard_tuning;
  json["items"] = race.items;
  json["rules"] = rule_set_name(race.rules);
  json["carts"] = Json::array();
  for (const sim::Cart& cart : race.carts) json["carts"].push_back(cart_json(cart));
}

void add_replay(Json& json, const ReplayReport& replay) {
  json["verified"] = replay.verified;
  json["fair"] = replay.verified && replay.unfair.empty();
  json["unfair"] = replay.verified ? Json(replay.unfair) : Json::array({"It is not verified."});
  if (replay.verified) json["mode"] = row_of(replay.mode).name;
  if (!replay.link.empty()) json["link"] = replay.link;
}

Json pixel_json(const track::Track& track, core::Vec2 point) {
  const core::Vec2 pixel = track.frame.to_picture(point);
  return {shortened(pixel.x), shortened(pixel.y)};
}

}  // namespace

std::string route_as_json(const track::Track& track) {
  Json route = Json::array();
  for (const track::RoutePoint& point : track.route.main()) route.push_back(pixel_json(track, point.position));
  return Json{{"route", route}, {"metres_per_pixel", shortened(track.frame.metres_per_pixel)}}.dump() + "\n";
}

std::string state_as_json(const sim::Race& race) {
  const track::Track& track = race.track();
  Json json = {{"frame", race.frame()}, {"carts", Json::array()}, {"bags", Json::array()}, {"traffic", Json::array()}};
  for (const sim::Cart& cart : race.carts()) {
    const Json pixel = pixel_json(track, cart.position);
    json["carts"].push_back(
        {{"x", pixel[0]},
         {"y", pixel[1]},
         {"heading_deg", std::fmod(shortened(track.frame.heading_to_picture_deg(cart.heading)), 360)},
         {"speed_mps", shortened(cart.speed_mps)},
         {"place", cart.place},
         {"laps_done", cart.progress.laps_done},
         {"lost", cart.progress.wrong_way || cart.progress.missed_gate},
         {"bags", cart.rack.bags}});
  }
  for (const sim::Bag& bag : race.bags()) json["bags"].push_back(pixel_json(track, bag.pose.position));
  for (const track::TrafficState& state : race.traffic()) {
    Json parts = Json::array();
    for (const track::TrafficPart& part : state.parts) {
      parts.push_back({{"from", pixel_json(track, part.from)},
                       {"to", pixel_json(track, part.to)},
                       {"radius", shortened(part.radius_m / track.frame.metres_per_pixel)}});
    }
    json["traffic"].push_back({{"signal", state.signal}, {"parts", parts}});
  }
  return json.dump() + "\n";
}

std::string as_json(const Request& request, const Report& report) {
  Json json = {{"ok", report.status == Status::kFine}};
  if (!request.help.empty()) json["help"] = request.help;
  if (!request.version.empty()) json["version"] = request.version;
  if (request.command != Command::kNone) add_track(json, report.track.get());
  if (report.race) add_race(json, *report.race);
  if (report.replay) add_replay(json, *report.replay);
  json["problems"] = Json::array();
  for (const level::Problem& problem : report.problems) {
    json["problems"].push_back(problem_json(problem));
    if (report.status == Status::kFine || problem.severity != level::Severity::kError) continue;
    json.emplace("error", problem.message);
  }
  json["notes"] = report.notes;
  json["written"] = Json::array();
  for (const Path& path : report.written) json["written"].push_back(path.string());
  // A file's name need not be UTF-8.
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace cli
