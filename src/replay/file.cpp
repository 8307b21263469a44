#include "replay/file.hpp"

#include "core/ini.hpp"
#include "core/say.hpp"
#include "core/text.hpp"
#include "level/picture_formats.hpp"
#include "replay/bytes.hpp"

namespace replay {
namespace {

using core::Phrase;

using core::Vec2;

constexpr std::string_view kMagic = "APRP";
constexpr int kChecksumBytes = 4;
constexpr size_t kMaxChangesBytes = 16 << 10;
constexpr int kLooksVersion = 1;
constexpr size_t kMaxLooksBytes = 4 << 10;
constexpr float kFurthest = 1e6F;  // in metres or pixels
constexpr int32_t kFurthestSteps = 1 << 22;

// Keys: a byte holds the four driving keys and, above them, for how many frames. A count of 0 there means that the
// other keys and the count follow.
constexpr int kShortRun = 15;
// Path: a byte holds both errors of a guess from the last two points, if each is within 7 steps.
constexpr int kNearSteps = 7;
constexpr int kNearSpan = 2 * kNearSteps + 1;
constexpr unsigned kFarMark = 255;

unsigned flags(std::initializer_list<bool> bits) {
  unsigned packed = 0;
  for (auto bit = std::rbegin(bits); bit != std::rend(bits); ++bit) packed = packed << 1 | (*bit ? 1 : 0);
  return packed;
}

bool flag(unsigned packed, int bit) { return (packed >> bit & 1) != 0; }

void write_name(ByteWriter& out, std::string_view name) {
  size_t size = std::min(name.size(), kMaxNameBytes);
  while (size > 0 && size < name.size() && (name[size] & 0xC0) == 0x80) --size;
  out.text(name.substr(0, size));
}

// One line of valid UTF-8, whatever was stored.
std::string read_name(ByteReader& in) {
  std::string name = core::decode_text(in.text(kMaxNameBytes, Phrase{"field.name", "the length of a name"}));
  std::replace(name.begin(), name.end(), '\n', ' ');
  return name;
}

void write_point(ByteWriter& out, Vec2 point) {
  out.real(point.x);
  out.real(point.y);
}

Vec2 read_point(ByteReader& in) {
  const float x = in.real(-kFurthest, kFurthest, Phrase{"field.position", "a position"});
  return {x, in.real(-kFurthest, kFurthest, Phrase{"field.position", "a position"})};
}

void write_keys(ByteWriter& out, const std::vector<sim::Keys>& keys) {
  for (auto from = keys.begin(); from != keys.end();) {
    const auto to = std::find_if(from, keys.end(), [&](sim::Keys held) { return held != *from; });
    const auto frames = static_cast<unsigned>(to - from);
    const bool brief = frames <= kShortRun && *from < 16;
    out.byte((*from & 15) | (brief ? frames << 4 : 0));
    if (!brief) out.number(frames << 2 | *from >> 4);
    from = to;
  }
}

std::vector<sim::Keys> read_keys(ByteReader& in, size_t frames) {
  std::vector<sim::Keys> keys;
  while (keys.size() < frames && !in.failed()) {
    const unsigned first = in.byte();
    const uint64_t rest =
        first >> 4 != 0 ? first >> 4 << 2 : in.number(4ULL * kMaxFrames + 3, Phrase{"field.key_time", "a key's time"});
    if (rest >> 2 == 0 || rest >> 2 > frames - keys.size())
      in.fail(core::say("invalid.keys", "its keys do not fit its length"));
    if (!in.failed()) keys.insert(keys.end(), rest >> 2, static_cast<sim::Keys>((first & 15) | (rest & 3) << 4));
  }
  return keys;
}

PathPoint guess(const std::vector<PathPoint>& path, size_t index) {
  if (index < 2) return index == 0 ? PathPoint{} : path[0];
  return {2 * path[index - 1].x - path[index - 2].x, 2 * path[index - 1].y - path[index - 2].y};
}

void write_path(ByteWriter& out, const std::vector<PathPoint>& path) {
  for (size_t i = 0; i < path.size(); ++i) {
    const int x = path[i].x - guess(path, i).x;
    const int y = path[i].y - guess(path, i).y;
    const bool near = std::max(std::abs(x), std::abs(y)) <= kNearSteps;
    out.byte(near ? (x + kNearSteps) * kNearSpan + y + kNearSteps : kFarMark);
    if (near) continue;
    out.signed_number(x);
    out.signed_number(y);
  }
}

std::vector<PathPoint> read_path(ByteReader& in, size_t points) {
  std::vector<PathPoint> path;
  while (path.size() < points && !in.failed()) {
    const int mark = static_cast<int>(in.byte());
    const auto error = [&](int near) {
      return mark == kFarMark
                 ? static_cast<int32_t>(in.signed_number(4 * kFurthestSteps, Phrase{"field.step", "a step of a path"}))
                 : near - kNearSteps;
    };
    PathPoint point = guess(path, path.size());
    point.x += error(mark / kNearSpan);
    point.y += error(mark % kNearSpan);
    if (std::max(std::abs(point.x), std::abs(point.y)) > kFurthestSteps)
      in.fail(core::say("invalid.path", "a path is out of range"));
    path.push_back(point);
  }
  return path;
}

void write_level(ByteWriter& out, const LevelRef& level) {
  write_name(out, level.id);
  out.byte(flags({level.reverse, level.mirror, level.start.has_value(), level.road_pixel.has_value(),
                  level.metres_per_pixel.has_value(), !level.route.empty()}));
  if (level.start) {
    write_point(out, level.start->pixel);
    out.real(level.start->heading_deg);
  }
  if (level.road_pixel) write_point(out, *level.road_pixel);
  if (level.metres_per_pixel) out.real(*level.metres_per_pixel);
  if (!level.route.empty()) out.number(level.route.size());
  for (const core::Vec2 point : level.route) write_point(out, point);
  out.text(level.picture);
  out.text(level.ini);
}

LevelRef read_level(ByteReader& in) {
  LevelRef level = {read_name(in)};
  if (!is_level_id(level.id)) in.fail(core::say("invalid.level", "its level's name is a path"));
  const unsigned has = in.byte();
  level.reverse = flag(has, 0);
  level.mirror = flag(has, 1);
  if (flag(has, 2))
    level.start = level::Start{read_point(in), in.real(-kFurthest, kFurthest, Phrase{"field.heading", "a heading"})};
  if (flag(has, 3)) level.road_pixel = read_point(in);
  if (flag(has, 4))
    level.metres_per_pixel =
        in.real(level::kMinMetresPerPixel, level::kMaxMetresPerPixel, Phrase{"field.scale", "the scale"});
  if (flag(has, 5))
    level.route.resize(in.number(level::kMaxPoints, Phrase{"field.route", "the number of route points"}));
  for (core::Vec2& point : level.route) point = read_point(in);
  level.picture = in.text(level::kMaxPictureBytes, Phrase{"field.picture", "the size of its picture"});
  level.ini = in.text(core::kMaxIniBytes, Phrase{"field.ini", "the size of its level.ini"});
  return level;
}

// A block with its own version, to which later versions only append.
void write_looks(ByteWriter& out, const Looks& looks) {
  ByteWriter block;
  block.number(kLooksVersion);
  for (const std::string* name : {&looks.livery, &looks.beacon, &looks.horn}) write_name(block, *name);
  out.text(block.bytes());
}

Looks read_looks(ByteReader& in) {
  ByteReader block(in.text(kMaxLooksBytes, Phrase{"field.looks", "the size of a cart's looks"}));
  block.number(UINT32_MAX, Phrase{"field.version", "its version"});
  Looks looks = {read_name(block), read_name(block), read_name(block)};
  if (block.failed()) in.fail(block.fault());
  return looks;
}

void write_run(ByteWriter& out, const Run& run) {
  write_name(out, run.name);
  out.number(run.persona + 1);
  write_name(out, run.cart);
  out.text(run.cart_changes);
  out.byte(flags({run.finished, run.at.has_value(), run.speed_mps != 0, run.retired_frame.has_value(), run.player > 0,
                  run.looks != Looks{}}));
  if (run.at) {
    write_point(out, run.at->position);
    out.real(run.at->heading);
  }
  if (run.speed_mps != 0) out.real(run.speed_mps);
  if (run.retired_frame) out.number(*run.retired_frame);
  if (run.player > 0) out.number(run.player);
  if (run.looks != Looks{}) write_looks(out, run.looks);
  out.number(run.place);
  out.number(run.lap_ends_s.size());
  for (const double end_s : run.lap_ends_s) out.real(end_s);
  write_keys(out, run.keys);
  write_path(out, run.path);
}

Run read_run(ByteReader& in, uint64_t version, int frames, size_t carts) {
  Run run = {read_name(in)};
  run.persona = static_cast<int>(in.number(1000, Phrase{"field.driver", "a driver's number"})) - 1;
  run.cart = read_name(in);
  run.cart_changes = in.text(kMaxChangesBytes, Phrase{"field.cart_tuning", "the size of a cart's tuning"});
  const unsigned has = in.byte();
  run.finished = flag(has, 0);
  if (flag(has, 1)) run.at = core::Pose{read_point(in), in.real(-10.0F, 10.0F, Phrase{"field.heading", "a heading"})};
  if (flag(has, 2)) run.speed_mps = in.real(-100.0F, 100.0F, Phrase{"field.speed", "a speed"});
  if (flag(has, 3))
    run.retired_frame = static_cast<int>(in.number(frames, Phrase{"field.retirement", "the frame of a retirement"}));
  if (flag(has, 4)) run.player = static_cast<int>(in.number(kMaxPlayers, Phrase{"field.driver", "a driver's number"}));
  if (version >= 2 && flag(has, 5)) run.looks = read_looks(in);
  run.place = static_cast<int>(in.number(carts, Phrase{"field.place", "a place"}));
  run.lap_ends_s.resize(in.number(frames / sim::kFramesPerSecond, Phrase{"field.laps_done", "a number of laps"}));
  double last_s = 0;
  for (double& end_s : run.lap_ends_s)
    last_s = end_s = in.real(last_s, (frames + 1.0) / sim::kFramesPerSecond, Phrase{"field.lap_time", "a lap's time"});
  if (run.place == 0 || (run.finished && run.lap_ends_s.empty()))
    in.fail(core::say("invalid.result", "a result is impossible"));
  run.keys = read_keys(in, frames);
  run.path = read_path(in, frames / kFramesPerPathPoint + 1);
  return run;
}

// Format 1 has no mode. Only an elimination had retirements, and until its first one it is a race like any other.
Mode mode_of_format_1(const Replay& replay) {
  const auto retires = [](const Run& run) { return run.retired_frame.has_value(); };
  if (std::any_of(replay.runs.begin(), replay.runs.end(), retires)) return Mode::kElimination;
  if (replay.laps == 0) return Mode::kPractice;
  return replay.runs.size() == 1 ? Mode::kTimeTrial : Mode::kRace;
}

Replay read_body(ByteReader& in, uint64_t version) {
  Replay replay;
  replay.physics_version = static_cast<int>(in.number(1'000'000, Phrase{"field.physics", "the physics version"}));
  const uint64_t mode = version >= 2 ? in.number(UINT32_MAX, Phrase{"field.mode", "its mode"}) : 0;
  if (mode >= kModes.size()) in.fail(core::say("invalid.mode", "its mode is from a newer version of the game"));
  replay.level = read_level(in);
  replay.track_name = read_name(in);
  replay.track_hash = in.fixed(8);
  replay.track_metres_per_pixel = in.real(1e-4F, 1e3F, Phrase{"field.scale", "the scale"});
  replay.tuning_changes = in.text(kMaxChangesBytes, Phrase{"field.tuning", "the size of its tuning"});
  replay.tuning_hash = in.fixed(8);
  replay.laps = static_cast<int>(in.number(level::kMaxLaps, Phrase{"field.laps", "the number of laps"}));
  const unsigned has = in.byte();
  replay.items = flag(has, 0);
  if (version >= 2 && flag(has, 2)) replay.contact = sim::Contact::kUnlessBlocking;
  if (version >= 2 && flag(has, 3)) replay.contact = sim::Contact::kNone;
  replay.frames = static_cast<int>(in.number(kMaxFrames, Phrase{"field.frames", "its length in frames"}));
  const size_t carts = in.number(std::min<int64_t>(track::kMaxCarts, kMaxCartFrames / std::max(replay.frames, 1)),
                                 Phrase{"field.carts", "the number of carts"});
  if (carts == 0) in.fail(core::say("invalid.no_cart", "it has no cart"));
  // Without them a false replay would show only at its end, which for a field of carts is not quick.
  if (carts > 1 && !flag(has, 1) && replay.frames >= sim::kFramesPerSecond)
    in.fail(core::say("invalid.hashes", "it lacks its hashes"));
  while (replay.runs.size() < carts && !in.failed()) replay.runs.push_back(read_run(in, version, replay.frames, carts));
  if (flag(has, 1)) replay.second_hashes.resize(replay.frames / sim::kFramesPerSecond);
  for (uint32_t& hash : replay.second_hashes) hash = static_cast<uint32_t>(in.fixed(4));
  replay.final_hash = in.fixed(8);
  if (!in.failed()) replay.mode = version >= 2 ? static_cast<Mode>(mode) : mode_of_format_1(replay);
  if (!in.rest().empty()) in.fail(core::say("invalid.goes_on", "it goes on after its end"));
  return replay;
}

}  // namespace

std::string encode(const Replay& replay) {
  ByteWriter body;
  body.number(replay.physics_version);
  body.number(static_cast<uint64_t>(replay.mode));
  write_level(body, replay.level);
  write_name(body, replay.track_name);
  body.fixed(replay.track_hash, 8);
  body.real(replay.track_metres_per_pixel);
  body.text(replay.tuning_changes);
  body.fixed(replay.tuning_hash, 8);
  body.number(replay.laps);
  body.byte(flags({replay.items, !replay.second_hashes.empty(), replay.contact == sim::Contact::kUnlessBlocking,
                   replay.contact == sim::Contact::kNone}));
  body.number(replay.frames);
  body.number(replay.runs.size());
  for (const Run& run : replay.runs) write_run(body, run);
  for (const uint32_t hash : replay.second_hashes) body.fixed(hash, 4);
  body.fixed(replay.final_hash, 8);

  ByteWriter file;
  file.number(kFormatVersion);
  file.text(body.bytes());
  file.fixed(level::png_crc(body.bytes()), kChecksumBytes);
  return std::string(kMagic) + file.bytes();
}

bool is_level_id(std::string_view id) {
  return id.find_first_of("/\\:") == std::string_view::npos && !id.starts_with('.');
}

bool looks_like_replay(std::string_view bytes) { return bytes.starts_with(kMagic); }

core::Result<Replay> decode(std::string_view bytes, std::string_view file) {
  const auto refuse = [&](const Phrase& why, const core::Word& detail = "") {
    return core::Error{core::say(why, {file, detail})};
  };
  if (bytes.size() > kMaxFileBytes) return refuse(Phrase{"replay.too_large", "{0} is larger than the limit of 80 MB."});
  if (bytes.empty()) return refuse(Phrase{"replay.empty", "{0} is empty."});
  if (!looks_like_replay(bytes) && !kMagic.starts_with(bytes))
    return refuse(Phrase{"replay.foreign", "{0} is not an Apron Rush replay."});
  ByteReader outer(bytes.substr(std::min(kMagic.size(), bytes.size())));
  const uint64_t version = outer.number(UINT32_MAX, Phrase{"field.version", "its version"});
  if (version > kFormatVersion) {
    return refuse(
        Phrase{"replay.newer", "{0} is in format {1}, from a newer version of the game. Update the game to open it."},
        version);
  }
  const std::string_view body = outer.text(UINT32_MAX, Phrase{"field.length", "its length"});
  const uint64_t checksum = outer.fixed(kChecksumBytes);
  if (outer.failed()) return refuse(Phrase{"replay.cut_short", "{0} is cut short. Ask for the whole of it again."});
  if (version == 0 || checksum != level::png_crc(body) || !outer.rest().empty()) {
    return refuse(Phrase{"replay.damaged", "{0} is damaged, or has been changed: its checksum does not match."});
  }
  ByteReader in(body);
  Replay replay = read_body(in, version);
  if (in.failed()) return refuse(Phrase{"replay.invalid", "{0} is not a valid replay: {1}."}, in.fault());
  return replay;
}

}  // namespace replay
