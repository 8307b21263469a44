// The command line, through CLI11. Values are taken as text and read by the same code as in files, so that both accept
// the same spellings.
#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>

#include "cli/program/request.hpp"
#include "core/text.hpp"
#include "game/flights.hpp"

namespace cli {
namespace {

constexpr float kMaxSpeedMps = 100;

constexpr const char* kJsonHelp = "Print one JSON object, after an error too";
constexpr const char* kFooter =
    "LEVEL is a level's folder (track.png, and perhaps level.ini) or a PNG, BMP or JPEG picture.\n"
    "Positions are picture pixels from the top left; 0 degrees points right and 90 down.\n"
    "Exit status: 0 fine or only warnings, 1 the input has an error, 2 wrong usage.";

// `take` stores a good value and says whether it was one. `expected` completes "NAME must be ...".
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& type, const std::string& help,
                       const std::string& expected, const std::function<bool(const std::string&)>& take) {
  const auto callback = [=](const CLI::results_t& values) {
    if (take(core::decode_text(values.back()))) return true;
    throw CLI::ValidationError(name + " is " + core::quoted(values.back()) + ", but must be " + expected);
  };
  return app.add_option(name, callback, help)->type_name(type)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

template <typename Number, typename Field>
CLI::Option* add_number(CLI::App& app, const std::string& name, const std::string& type, const std::string& help,
                        Number low, Number high, Field& field) {
  constexpr bool kWhole = std::is_integral_v<Number>;
  const std::string expected = std::string(kWhole ? "a whole number" : "a number") + " from " +
                               core::format_number(low) + " to " + core::format_number(high);
  return add_value(app, name, type, help, expected, [=, &field](const std::string& text) {
    const double number = core::parse_number(text).value_or(NAN);
    if (!(std::fabs(number) < 1e9) || (kWhole && number != std::floor(number))) return false;
    field = static_cast<Number>(number);
    return field >= low && field <= high;
  });
}

void add_pose(CLI::App& app, const std::string& name, const std::string& help, std::optional<level::Start>& field) {
  add_value(app, name, "X,Y,DEG", help, "X,Y,DEG, such as 120,40,90",
            [&field](const std::string& text) { return (field = level::parse_start(text)).has_value(); });
}

CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& type, const std::string& help,
                      Path& field) {
  const auto callback = [name, &field](const CLI::results_t& values) {
    if (values.back().empty()) throw CLI::ValidationError(name + " is empty, but must be a path");
    field = values.back();
    return true;
  };
  return app.add_option(name, callback, help)->type_name(type);
}

CLI::App& add_command(CLI::App& app, Command command, const std::string& name, const std::string& help,
                      const std::string& example, Request& request) {
  CLI::App& sub = *app.add_subcommand(name, help);
  sub.footer("Example: apron " + name + " " + example + "\n\n" + kFooter);
  sub.callback([command, &request] { request.command = command; });
  sub.add_flag("--json")->description(kJsonHelp);
  return sub;
}

void add_level_options(CLI::App& app, Request& request) {
  add_pose(app, "--start", "A point of the start line and the way to go", request.level.start);
  add_value(app, "--route", "X,Y;X,Y;...", "Rough points round the lap, in driving order",
            "up to 1,000 positions, such as \"120,40;300,85;260,210\"", [&request](const std::string& text) {
              request.level.route = level::parse_points(text).value_or(std::vector<core::Vec2>());
              return !request.level.route.empty();
            });
  add_number(app, "--scale", "METRES_PER_PIXEL", "The size of a pixel", level::kMinMetresPerPixel,
             level::kMaxMetresPerPixel, request.level.metres_per_pixel);
  app.add_flag("--reverse", request.level.reverse, "Drive the lap the other way round");
  app.add_flag("--mirror", request.level.mirror, "Swap left and right");
}

void add_level(CLI::App& app, Request& request) {
  add_path(app, "LEVEL", "", "A level's folder, or a picture", request.input)->required();
  add_level_options(app, request);
}

void add_run(CLI::App& app, Request& request) {
  add_pose(app, "--at", "Where the first cart begins, instead of on the grid", request.at);
  add_number(app, "--speed", "M_PER_S", "The first cart's first speed", -kMaxSpeedMps, kMaxSpeedMps, request.speed_mps);
  add_path(app, "--trace", "OUT.csv", "Write a row per cart per frame", request.trace);
  add_path(app, "--record", "FILE", "Save the replay", request.record);
  std::string carts;
  for (const sim::NamedCart& cart : sim::shipped_carts()) carts.append(carts.empty() ? "" : ", ").append(cart.name);
  add_value(app, "--cart", "NAME", "The cart for every seat: " + carts + " (default: the first)", "one of " + carts,
            [&request](const std::string& text) {
              request.cart = text;
              return sim::cart_named(text).has_value();
            });
  add_value(app, "--rules", "RULES", "classic (default), or rush: bags, slipstream and traffic", "classic or rush",
            [&request](const std::string& text) {
              const std::optional<sim::RuleSet> rules = sim::rule_set_named(core::lower(core::trim(text)));
              request.rules = rules.value_or(request.rules);
              return rules.has_value();
            });
  add_path(app, "--tuning", "FILE", "An INI file of values that replace the shipped tuning's and the cart's",
           request.tuning);
  app.add_flag("--no-items", request.no_items, "Leave out pickups, hazards and loose props");
}

CLI::Option* add_seed(CLI::App& app, const std::string& help, Request& request) {
  return add_value(app, "--seed", "N", help, "a whole number from 0 to " + std::to_string(UINT64_MAX),
                   [&request](const std::string& text) {
                     const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), request.seed);
                     return error == std::errc() && end == text.data() + text.size();
                   });
}

void add_field(CLI::App& app, Request& request, int people) {
  const int least = 1 - people;
  const int most = track::kMaxCarts - people;
  add_number(app, "--bots", "N",
             "How many bots race, " + std::to_string(least) + " to " + std::to_string(most) +
                 " (default: 6, or as many as --skill lists)",
             least, most, request.bots);
  add_value(app, "--skill", "SKILL", "easy, normal (default), hard or ace; or one for each bot, as in easy,easy,ace",
            "easy, normal, hard or ace, or a list of up to 64 in grid order such as easy,easy,ace",
            [&request](const std::string& text) {
              request.skills.clear();
              for (const std::string_view word : core::split(text, ',')) {
                const std::optional<ai::Skill> skill = ai::parse_skill(core::lower(core::trim(word)));
                if (!skill) return false;
                request.skills.push_back(*skill);
              }
              return !request.skills.empty() && request.skills.size() <= track::kMaxCarts;
            });
  add_number(app, "--laps", "N", "How many laps (default: the level's)", 1, level::kMaxLaps, request.laps);
  add_seed(app, "The same seed gives the same race (default 1)", request);
}

void add_commands(CLI::App& app, Request& request) {
  add_level(add_command(app, Command::kCheck, "check", "Find a level's problems", "my-track.png", request), request);

  CLI::App& race =
      add_command(app, Command::kRace, "race", "Run a race of bots", "levels/taxiway --skill hard --laps 2", request);
  add_level(race, request);
  add_field(race, request, 0);
  add_run(race, request);

  CLI::App& pilot =
      add_command(app, Command::kPilot, "pilot", "Race a cart that another program drives, by lines of JSON and keys",
                  "levels/taxiway --bots 5 --rules rush", request);
  add_level(pilot, request);
  add_field(pilot, request, 1);
  add_run(pilot, request);

  CLI::App& drive = add_command(app, Command::kDrive, "drive", "Drive one cart from a file of keys",
                                "levels/taxiway --keys lap.txt --trace lap.csv", request);
  add_level(drive, request);
  add_path(drive, "--keys", "FILE", "Lines of FRAMES KEYS, such as 90 UL: U D L R, X reset, B boost, - none",
           request.keys)
      ->required();
  add_run(drive, request);

  CLI::App& replay =
      add_command(app, Command::kReplay, "replay", "Run a replay again and verify it", "race.apron", request);
  add_path(replay, "FILE", "", "A replay, a challenge link, or a text file that holds one", request.input)->required();
  add_path(replay, "--level", "LEVEL", "Its level, where that is neither shipped nor carried in the replay",
           request.replay_level);
  add_level_options(replay, request);

  CLI::App& preview = add_command(app, Command::kPreview, "preview", "Draw a level with its route, gates and problems",
                                  "my-track.png -o preview.png", request);
  add_level(preview, request);
  add_path(preview, "-o,--output", "OUT.png", "The picture to write", request.output)->required();
  CLI::Option* look = preview.add_flag("--look", request.look, "Draw the level as a race shows it instead");
  add_number(preview, "--along", "PERCENT", "Only what a driver sees, that far round the lap", 0.0F, 100.0F,
             request.lap_percent)
      ->needs(look);
  add_number(preview, "--time", "SECONDS", "Under Rush rules, with the traffic as it is that long after the start",
             0.0F, 7200.0F, request.traffic_s)
      ->needs(look);
  add_number(preview, "--width", "PIXELS", "The picture's width (default: the level's, or 1280 with --along)", 16,
             level::kMaxPictureSide, request.width_px)
      ->needs(look);
  add_number(preview, "--height", "PIXELS", "The picture's height (default: in proportion)", 16, level::kMaxPictureSide,
             request.height_px)
      ->needs(look);

  CLI::App& circuit =
      add_command(app, Command::kImport, "import", "Make a level from a circuit's centre line, a GPS track or a map",
                  "Monza.csv -o levels/monza", request);
  add_path(circuit, "FILE", "", "GPX, GeoJSON, or CSV rows of x, y, right width, left width in metres with y up",
           request.input)
      ->required();
  add_path(circuit, "-o,--output", "DIR", "The level's folder, which is made if need be", request.output)->required();
  add_value(circuit, "--name", "TEXT", "The level's name (default: the file's)", "some text",
            [&request](const std::string& text) { return !core::trim(request.name.emplace(text)).empty(); });
  CLI::Option* racing = circuit.add_flag("--racing-size", request.racing_size, "Make the lap about 1 km long");
  add_number(circuit, "--enlarge", "FACTOR", "Multiply every length (default: 1, or enough for a model)", 0.001F,
             1000.0F, request.enlarge)
      ->excludes(racing);
  circuit.add_flag("--force", request.force, "Replace a level that is already in DIR");

  CLI::App& generate =
      add_command(app, Command::kGenerate, "generate", "Make a new level from a seed, or a day's flight",
                  "--seed 7 -o levels/seven", request);
  add_path(generate, "-o,--output", "DIR", "The level's folder, which is made if need be", request.output)->required();
  CLI::Option* seed = add_seed(generate, "The same seed gives the same level (default 1)", request);
  add_value(
      generate, "--date", "YYYY-MM-DD", "The flight of that day", "a date from 1970 on, such as 2026-12-24",
      [&request](const std::string& text) { return (request.day = game::parse_day(core::trim(text))).has_value(); })
      ->excludes(seed);
  generate.add_flag("--force", request.force, "Replace a level that is already in DIR");
}

// A list of skills says how many bots there are.
void count_bots(const CLI::App& command, Request& request) {
  const int listed = static_cast<int>(request.skills.size());
  if (listed == 1) return;
  if (command.count("--bots") > 0 && request.bots != listed) {
    throw CLI::ValidationError("--skill lists " + std::to_string(listed) + " skills, but --bots is " +
                               std::to_string(request.bots) + ". Give one skill, or one for each bot");
  }
  request.bots = listed;
}

// CLI11 names the first rule that was broken, which for a misspelt word is seldom the cause.
std::string explain(CLI::App& app, const CLI::ParseError& error) {
  const bool chosen = !app.get_subcommands().empty();
  const CLI::App& scope = chosen ? *app.get_subcommands()[0] : app;
  const std::vector<std::string> strays = app.remaining(true);
  std::string message = std::string(error.what()) + ".";
  if (message.ends_with(" missing.")) message = message.substr(0, message.find(':')) + " needs a value.";
  if (!chosen && strays.empty())
    message = "A command is required: check, race, pilot, drive, replay, preview, import or generate.";
  if (!strays.empty()) {
    std::vector<std::string> names;
    if (strays[0].starts_with('-')) {
      for (const CLI::Option* option : scope.get_options()) {
        if (option->nonpositional()) names.push_back(option->get_name());
      }
    } else if (!chosen) {
      for (const CLI::App* sub : app.get_subcommands({})) names.push_back(sub->get_name());
    }
    message = core::quoted(strays[0]) + " was not expected.";
    if (!names.empty()) {
      message += " Did you mean " + core::quoted(core::nearest_word(strays[0], {names.begin(), names.end()})) + "?";
    }
  }
  return message + " See apron " + (chosen ? scope.get_name() + " " : "") + "--help.";
}

}  // namespace

Request parse_arguments(int argc, const char* const* argv) {
  Request request;
  request.program = argc > 0 ? argv[0] : "";
  // Looked for apart from the parse, which may fail before it gets there.
  request.json = std::find(argv + 1, argv + argc, std::string_view("--json")) != argv + argc;

  CLI::App app("Apron Rush without a screen: check, race, draw, import and generate levels.", "apron");
  app.footer(std::string("apron COMMAND --help lists a command's options.\n\n") + kFooter);
  app.set_version_flag("--version", APRON_VERSION, "Print the version and exit");
  app.add_flag("--json")->description(kJsonHelp);
  app.require_subcommand(1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  add_commands(app, request);
  try {
    app.parse(argc, argv);
    count_bots(*app.get_subcommands()[0], request);
    request.json = request.json || request.command == Command::kPilot;
    return request;
  } catch (const CLI::CallForHelp&) {
    request.help = app.help();
  } catch (const CLI::CallForVersion&) {
    request.version = APRON_VERSION;
  } catch (const CLI::ParseError& error) {
    request.usage_error = explain(app, error);
  }
  request.command = Command::kNone;
  return request;
}

}  // namespace cli
