// The shapes of engine.wasm that more than one file exports. The structs' own headers say what the fields mean.
#pragma once

#include "app/room_shapes.hpp"
#include "client/game.hpp"
#include "game/medals.hpp"

namespace app {

APRON_CLASS(game::TuningBench, TuningBench);
APRON_WORDS(game::Phase, Phase, {"countdown", "driving", "flag", "results"});
APRON_SHAPE(client::LevelOrigin, LevelOrigin, id, options, picture, ini);
APRON_SHAPE(client::ReplaySummary, Replay, bytes, origin, trackName, trackHash, rules, laps, items, carts, name, cart,
            unfair, total);
APRON_SHAPE(client::Size, Size, width, height);
APRON_WORDS(ai::Temperament, Temperament, {"gentle", "steady", "blocker", "charger", "ruthless"});
APRON_SHAPE(client::Driver, Driver, name, number, colour, pattern, player, beacon, temperament, cart);
APRON_WORDS(game::Prompt, Prompt,
            {"none", "accelerate", "steer", "brake", "throw", "scoop", "slipstream", "jumpNeedsBoost"});
APRON_SHAPE(game::StarState, StarState, won, lost, count);
APRON_SHAPE(client::PersonState, PersonState, place, lap, lapsDone, boost, boosting, bags, rack, towed, wrongWay,
            missedGate, finished, secondsLeft, time, bestLap, lastLap, lastLapGap, across, down, prompt, offRoad);
APRON_SHAPE(client::CartState, CartState, x, y, heading, speed, keys, out);
APRON_SHAPE(client::TrafficMark, TrafficMark, x, y, present, signal);
APRON_SHAPE(client::Confirmed, Confirmed, frame, hash, desyncs);
APRON_SHAPE(client::Readout, Readout, phase, frame, countdown, counts, recorded, inDanger, finalCall, split,
            ghostSplits, people, order, carts, traffic, stars, confirmed);

struct Image {
  int width = 0;
  int height = 0;
  core::Blob pixels;
};
APRON_SHAPE(Image, Image, width, height, pixels);

// It crosses as an Image, without the copy that filling one in would take. RGBA, premultiplied.
template <>
struct Custom<level::Picture> {
  static constexpr std::string_view kType = "Image";
  static val to(const level::Picture& picture) {
    val image = to_js(Image{picture.width, picture.height});
    image.set("pixels", copy_of(picture.pixels.data(), picture.pixels.size() * sizeof(level::Rgba)));
    return image;
  }
  static level::Picture from(const val& image) {
    level::Picture picture = {image["width"].as<int>(), image["height"].as<int>()};
    picture.pixels.resize(static_cast<size_t>(picture.width) * picture.height);
    const auto* bytes = reinterpret_cast<const uint8_t*>(picture.pixels.data());
    to_js(std::span(bytes, picture.pixels.size() * sizeof(level::Rgba))).call<void>("set", image["pixels"]);
    return picture;
  }
};

// The standard cart stands in for one that this version does not have.
inline sim::CartSpec cart_or_standard(const std::string& name, sim::RuleSet rules) {
  return sim::cart_named(name, rules).value_or(sim::default_cart(rules));
}

}  // namespace app
