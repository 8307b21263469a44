// The layouts, colours and limits that the page shares with the C++.
#include "app/editor/shapes.hpp"
#include "app/engine/shapes.hpp"
#include "core/ini.hpp"
#include "editor/document.hpp"
#include "game/flights.hpp"
#include "game/leaderboard.hpp"
#include "level/import/circuit.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"

namespace app {

APRON_SHAPE(replay::ModeRow, ModeRow, name, flag, bots, people, carts, alwaysItems, eliminates);
APRON_SHAPE(client::HeardOwn, HeardOwn, speedMps, squeal, slide, scrape, reversing, flying, grass, gravel, ice, oil,
            strip, ramp, belt, tow);
APRON_SHAPE(client::HeardMotor, HeardMotor, running, kind, distanceM, pan, speedMps, closingMps, throttle, boost);
APRON_SHAPE(client::HeardEvent, HeardEvent, kind, strength, distanceM, pan);
APRON_WORDS(client::MotorKind, MotorKind, words_of(client::kMotorNames));
APRON_WORDS(client::NoiseKind, NoiseKind, words_of(client::kNoiseNames));

namespace {

val object(std::initializer_list<std::pair<const char*, double>> numbers) {
  val result = val::object();
  for (const auto& [name, number] : numbers) result.set(name, number);
  return result;
}

// The place of each field, in a struct of floats.
template <typename T>
val places() {
  val result = val::object();
  int place = 0;
  for (const std::string_view name : field_names(Shape<T>::kFields)) result.set(to_js(name), place++);
  return result;
}

std::string css(view::Colour colour) {
  std::array<char, 8> text = {};
  std::snprintf(text.data(), text.size(), "#%02x%02x%02x", colour.r, colour.g, colour.b);
  return text.data();
}

uint32_t rgba(level::Rgba colour) { return uint32_t{colour.r} << 24 | colour.g << 16 | colour.b << 8 | colour.a; }

void declare_sound() {
  constexpr size_t kFloat = sizeof(float);
  declare_constant("HEARD_OWN", places<client::HeardOwn>());
  declare_constant("HEARD_MOTOR", places<client::HeardMotor>());
  declare_constant("HEARD_EVENT", places<client::HeardEvent>());
  declare_constant("HEARD_LAYOUT", object({{"motorsAt", sizeof(client::HeardOwn) / kFloat},
                                           {"motors", client::kHeardMotors},
                                           {"motorFloats", sizeof(client::HeardMotor) / kFloat},
                                           {"eventsAt", client::Hearing().take().size()},
                                           {"eventFloats", sizeof(client::HeardEvent) / kFloat},
                                           {"earshotM", client::Hearing::kEarshotM}}));
  type_of<client::MotorKind>();
  type_of<client::NoiseKind>();
}

void declare_colours() {
  val grounds = val::object();
  for (const std::string_view theme : level::kThemes) {
    const view::Style& style = style_of(view::theme_named(theme));
    const view::Colour ground = view::lit(style.ground, style.ambient());
    grounds.set(to_js(theme), rgba({ground.r, ground.g, ground.b, 255}));
  }
  declare_constant("GROUND_COLOURS", grounds);
  std::vector<uint32_t> paints;
  paints.reserve(std::size(level::kPalette));
  for (const level::Swatch& swatch : level::kPalette) paints.push_back(rgba(swatch.colour));
  declare_constant("PAINT_COLOURS", to_js(paints));
  val named = val::object();
  named.set("ink", css(view::kInk));
  named.set("chalk", css(view::kPaint));
  named.set("yellow", css(view::kTaxiYellow));
  named.set("player", css(view::rgb(game::player_livery().colour)));
  declare_constant("COLOURS", named);
}

void declare_limits() {
  declare_constant("LIMITS", object({{"carts", game::kMostCarts},
                                     {"localPeople", client::kMostLocalPeople},
                                     {"laps", level::kMaxLaps},
                                     {"districts", track::kDistricts},
                                     {"pictureBytes", level::kMaxPictureBytes},
                                     {"pictureSide", level::kMaxPictureSide},
                                     {"circuitBytes", level::kMaxCircuitBytes},
                                     {"iniBytes", core::kMaxIniBytes},
                                     {"replayBytes", replay::kMaxFileBytes},
                                     {"chatCharacters", replay::kChatMessageChars},
                                     {"listedLaps", game::kMostListedLaps},
                                     {"traffic", track::kMaxTraffic}}));
  declare_constant("EDITOR_LIMITS", object({{"leastSide", editor::kLeastSide},
                                            {"mostSide", editor::kMostSide},
                                            {"leastRoadMetres", editor::kLeastRoadHalves / 2.0},
                                            {"mostRoadMetres", editor::kMostRoadHalves / 2.0},
                                            {"mostBrushMetres", editor::kMostBrushPx * as_written(editor::kLeastScale)},
                                            {"leastMetresPerPixel", as_written(editor::kLeastScale)},
                                            {"mostMetresPerPixel", as_written(editor::kMostScale)},
                                            {"mostTrafficSpeed", level::kMaxTrafficSpeedMps},
                                            {"mostTrafficSeconds", level::kMaxTrafficTimeS},
                                            {"undoSteps", editor::kMostSteps}}));
}

}  // namespace

APRON_EXPORTS(constants) {
  declare_constant("Key", object({{"up", sim::kUp},
                                  {"down", sim::kDown},
                                  {"left", sim::kLeft},
                                  {"right", sim::kRight},
                                  {"reset", sim::kReset},
                                  {"boost", sim::kBoost}}));
  val modes = val::object();
  for (const replay::ModeRow& row : replay::kModes) modes.set(to_js(row.name), to_js(row));
  declare_constant("MODE_ROWS", modes);
  val physics = val::object();
  for (const sim::RuleSet rules : sim::kRuleSets) physics.set(to_js(rules), physics_version(rules));
  declare_constant("PHYSICS_VERSIONS", physics);
  declare_constant("PROTOCOL", to_js(net::kProtocol));
  declare_constant("FIRST_FLIGHT_DAY", to_js(game::kFirstFlightDay));
  declare_constant("ITEMS", to_js(level::kItemKeys));
  declare_constant("PROPS", to_js(level::kPropKeys));
  declare_constant("LANDMARKS", to_js(level::kLandmarkNames));
  // The types that only a Custom names.
  type_of<Image>();
  type_of<Refusal>();
  type_of<OpenError>();
  type_of<level::Paint>();
  declare_sound();
  declare_colours();
  declare_limits();
  declare("readReadout",
          "export interface FlatReader { number(): number; line(): string; list<T>(item: () => T): T[] }\n"
          "export const readReadout = (next: FlatReader): " +
              type_of<client::Readout>() + " => (" + reader_of<client::Readout>() + ");");
}

}  // namespace app
