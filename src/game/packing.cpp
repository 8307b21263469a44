#include "game/packing.hpp"

#include <cassert>
#include <type_traits>

namespace game {
namespace {

template <typename T>
constexpr bool kPlain = std::is_trivially_copyable_v<T>;

template <typename T>
constexpr bool kOutlined = std::is_same_v<T, track::Walls> || std::is_same_v<T, track::Area>;

// Every field of a struct, in order, for both directions. A field that is added to one stops this from compiling.
template <typename Archive, typename T>
void transfer_fields(Archive& archive, T& value) {
  using Type = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Type, track::Track>) {
    auto& [name, theme, district, laps, frame, decks, tall_decks, features, route, gates, grid, hash] = value;
    archive.all(name, theme, district, laps, frame, decks, tall_decks, features, route, gates, grid, hash);
  } else if constexpr (std::is_same_v<Type, track::Route>) {
    auto& [paths, length_m, closed] = value;
    archive.all(paths, length_m, closed);
  } else if constexpr (std::is_same_v<Type, ai::Line>) {
    auto& [points, spacing_m, ideal_lap_s] = value;
    archive.all(points, spacing_m, ideal_lap_s);
  } else if constexpr (std::is_same_v<Type, track::Features>) {
    auto& [surfaces, materials, items, props, flyovers, landmarks, traffic] = value;
    archive.all(surfaces, materials, items, props, flyovers, landmarks, traffic);
  } else if constexpr (std::is_same_v<Type, track::Traffic>) {
    auto& [kind, path, length_m, deck, speed_mps, every_s, after_s, enters_s, leaves_s, crossings] = value;
    archive.all(kind, path, length_m, deck, speed_mps, every_s, after_s, enters_s, leaves_s, crossings);
  } else if constexpr (std::is_same_v<Type, track::SurfacePatch>) {
    auto& [surface, area, belt_direction] = value;
    archive.all(surface, area, belt_direction);
  } else if constexpr (std::is_same_v<Type, track::WallPatch>) {
    auto& [material, area] = value;
    archive.all(material, area);
  } else if constexpr (std::is_same_v<Type, ai::Way>) {
    auto& [by_skill, path, jump] = value;
    for (auto& line : by_skill) archive.all(line);
    archive.all(path, jump);
  } else if constexpr (std::is_same_v<Type, replay::GhostSet>) {
    auto& [standing, message, ghosts] = value;
    archive.all(standing, message, ghosts);
  } else if constexpr (std::is_same_v<Type, replay::Ghost>) {
    auto& [name, persona, spec, lap_ends_s, finished, trail, looks] = value;
    auto& [livery, beacon, horn] = looks;
    archive.all(name, persona, spec, lap_ends_s, finished, trail.frames, livery, beacon, horn);
  } else {
    static_assert(std::is_same_v<Type, ai::Lines>);
    std::conditional_t<std::is_const_v<T>, const ai::Way, ai::Way>& main = value;
    archive.all(main, value.spec, value.rule_set, value.detours);
  }
}

struct Packer {
  std::string bytes;

  template <typename... T>
  void all(const T&... values) {
    (one(values), ...);
  }

  template <typename T>
  void one(const T& value) {
    if constexpr (kPlain<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (kOutlined<T>) {
      one(value.outlines());
    } else if constexpr (requires { value.size(); }) {
      one(value.size());
      for (const auto& item : value) one(item);
    } else {
      transfer_fields(*this, value);
    }
  }
};

struct Unpacker {
  std::string_view bytes;

  template <typename... T>
  void all(T&... values) {
    (one(values), ...);
  }

  template <typename T>
  T next() {
    T value{};
    one(value);
    return value;
  }

  template <typename T>
  void one(T& value) {
    if constexpr (kPlain<T>) {
      assert(bytes.size() >= sizeof value);
      bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
      bytes.remove_prefix(sizeof value);
    } else if constexpr (kOutlined<T>) {
      value = T(next<std::vector<track::Outline>>());
    } else if constexpr (requires { value.size(); }) {
      value.resize(next<size_t>());
      for (auto& item : value) one(item);
    } else {
      transfer_fields(*this, value);
    }
  }
};

}  // namespace

std::string pack_course(const Course& course) {
  Packer packer;
  packer.all(*course.track, course.lines != nullptr);
  if (course.lines) packer.one(*course.lines);
  return std::move(packer.bytes);
}

Course unpack_course(std::string_view bytes) {
  Unpacker unpacker = {bytes};
  Course course = {std::make_shared<track::Track>(unpacker.next<track::Track>())};
  if (unpacker.next<bool>()) course.lines = std::make_shared<ai::Lines>(unpacker.next<ai::Lines>());
  return course;
}

std::string pack_ghosts(const replay::GhostSet& ghosts) {
  Packer packer;
  packer.one(ghosts);
  return std::move(packer.bytes);
}

replay::GhostSet unpack_ghosts(std::string_view bytes) { return Unpacker{bytes}.next<replay::GhostSet>(); }

}  // namespace game
