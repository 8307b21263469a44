#include "view/moving/traffic_art.hpp"

#include "view/moving/item_art.hpp"
#include "view/scenery/models.hpp"

namespace view {
namespace {

using core::Vec2;
using track::TrafficKind;
using track::TrafficPart;

constexpr float kAirlinerScale = 0.62F;
constexpr Colour kAmber = rgb(0xFFB020);

Pen pen_on(Sketch& sketch, const TrafficPart& part) {
  return {sketch, {lerp(part.from, part.to, 0.5F), angle_of(part.to - part.from)}};
}

float half_length(const TrafficPart& part) { return distance(part.from, part.to) / 2 + part.radius_m; }
Shape outline_of(const TrafficPart& part, float roundness) {
  return box(0, 0, half_length(part), part.radius_m, roundness * part.radius_m);
}

void hazard_bar(const Pen& pen, float half_x, float half_y) {
  pen.solid(box(0, 0, half_x, half_y), kTaxiYellow);
  pen.ribs(0.35F - half_x, half_x - 0.35F, half_y - 0.04F, 1 + static_cast<int>(half_x * 2), 0.36F, kInk);
}

// Two lamps that take turns, as at a level crossing.
void draw_signal(const Pen& pen, const TrafficMoment& moment) {
  pen.solid(box(0, 0, 0.5F, 0.95F, 0.3F), kChassis, 1.4F);
  for (const float side : {-0.44F, 0.44F}) {
    const bool lit = moment.state.signal && side * core::sin(13 * moment.time_s) >= 0;
    pen.fill(disc(0, side, 0.33F), lit ? rgb(0xFFF0B0) : rgb(0x6B5528));
    if (lit) pen.at(0, side).on(Tier::kLight).halo(3.2F, kAmber, 0.85F);
  }
}

// Dashes at rest. While the signal is on, what is still to be driven is filled in, with arrows.
void draw_way(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, const Box& sight) {
  constexpr float kStepM = 2.5F;
  const bool airliner = traffic.kind == TrafficKind::kAirliner;
  const float half_m = airliner ? 4.2F : 1.4F;
  const float done_m = (moment.race_s - run_start_s(traffic, slot_at(traffic, moment.race_s))) * traffic.speed_mps;
  for (int step = 0; (step + 0.5F) * kStepM < traffic.length_m; ++step) {
    const float along_m = (step + 0.5F) * kStepM;
    const core::Pose pose = pose_along(traffic, along_m);
    if (!sight.meets(Box::round(pose.position, half_m + kStepM))) continue;
    const Pen pen = Pen(sketch, pose).paving();
    const bool due = moment.state.signal && (moment.state.presence == 0 || along_m > done_m);
    for (const float y : {-half_m, half_m})
      pen.line({-0.7F, y}, {0.7F, y}, due ? 0.24F : 0.16F, due ? kTaxiYellow : faded(kPaint, 0.5F));
    if (!due) continue;
    const float wave = 0.7F + 0.3F * core::sin(0.5F * along_m - 9 * moment.time_s);
    for (const float y : {-3.3F, 0.0F, 3.3F}) {
      if (airliner || y == 0)
        pen.path({{-0.4F, y - 0.8F}, {0.4F, y}, {-0.4F, y + 0.8F}}, 0.42F, faded(kTaxiYellow, wave));
    }
  }
  for (const core::Pose& crossing : traffic.crossings) {
    const Pen pen = Pen(sketch, crossing).at(-0.7F, 0);
    hazard_bar(pen.at(0, 0, core::kPi / 2).paving(), half_m, 0.55F);
    for (const float side : {-1.0F, 1.0F}) draw_signal(pen.at(-0.6F, side * (half_m + 1.2F)), moment);
  }
}

void draw_beacon(const Pen& pen, float time_s) {
  pen.fill(disc(0, 0, 0.22F), kAmber);
  pen.on(Tier::kLight).halo(2.2F, kAmber, 0.45F + 0.35F * core::sin(11 * time_s));
}

void draw_gear(Sketch& sketch, const TrafficPart& part) {
  const Pen pen = pen_on(sketch, part);
  pen.solid(outline_of(part, 0.9F), kTaxiYellow);
  for (const float side : {-0.42F, 0.42F})
    pen.fill(box(0, side * part.radius_m, half_length(part) - 0.28F, 0.3F * part.radius_m, 0.1F), kInk);
}

void draw_train(Sketch& sketch, const TrafficMoment& moment) {
  const auto& parts = moment.state.parts;
  for (size_t i = parts.size(); i-- > 0;) {
    const Pen pen = pen_on(sketch, parts[i]);
    pen.solid(outline_of(parts[i], 0.45F), i == 0 ? kTaxiYellow : kAlloy, 1.1F);
    if (i == 0) {
      pen.fill(box(0.35F, 0, 0.22F, 0.6F, 0.08F), kGlass);
      draw_beacon(pen.at(-0.35F, 0), moment.time_s);
      continue;
    }
    for (const int place : {-1, 1})
      draw_suitcase(pen.at(0.45F * place, 0.08F * place, core::kPi / 2), 2 * i + place + 1);
  }
}

void draw_bus(Sketch& sketch, const TrafficMoment& moment) {
  const Pen pen = pen_on(sketch, moment.state.parts[0]);
  pen.solid(outline_of(moment.state.parts[0], 0.6F), kTaxiYellow, 2);
  pen.fill(box(0.1F, 0, 3.2F, 0.98F, 0.5F), kGlass);
  pen.ribs(-2.2F, 2, 1, 5, 0.14F, kTaxiYellow);
  pen.fill(box(-0.25F, 0, 2.85F, 0.7F, 0.2F), kPaint);
  pen.solid(box(-1.4F, 0, 0.7F, 0.42F), kAlloy);
  draw_beacon(pen.at(1.7F, 0), moment.time_s);
}

void draw_plough(Sketch& sketch, const TrafficMoment& moment) {
  const Pen pen = pen_on(sketch, moment.state.parts[0]);
  pen.solid(outline_of(moment.state.parts[0], 0.5F), rgb(0xFF7A1F), 2);
  pen.fill(box(-0.85F, 0, 1.1F, 0.82F, 0.3F), rgb(0xB08A5A));
  pen.fill(box(1.5F, 0, 0.28F, 0.85F, 0.1F), kGlass);
  draw_beacon(pen.at(0.75F, 0), moment.time_s);
  hazard_bar(pen_on(sketch, moment.state.parts[1]), half_length(moment.state.parts[1]), moment.state.parts[1].radius_m);
}

void draw_vehicle(Sketch& sketch, TrafficKind kind, const TrafficMoment& moment) {
  Sketch own = {.sight = sketch.sight};
  if (kind == TrafficKind::kTrain) draw_train(own, moment);
  if (kind == TrafficKind::kBus) draw_bus(own, moment);
  if (kind == TrafficKind::kPlough) draw_plough(own, moment);
  for (size_t tier = 0; tier < own.tiers.size(); ++tier) {
    own.tiers[tier].fade(moment.state.presence);
    sketch.tiers[tier].add(own.tiers[tier]);
  }
}

// An engine on a test stand, which points away from the road that it blows over.
void draw_blast(const Pen& pen, float length_m, const TrafficMoment& moment) {
  constexpr float kHalfM = track::kBlastHalfWidthM;
  const track::TrafficState& state = moment.state;
  for (int step = 1; 3.0F * step < length_m; ++step) {
    const Pen row = pen.at(3.0F * step, 0).paving();
    for (const float y : {-kHalfM, kHalfM})
      row.line({-0.8F, y}, {0.8F, y}, 0.2F, state.signal ? kTaxiYellow : faded(kPaint, 0.5F));
    if (state.signal && state.presence == 0)
      row.path({{-0.8F, -2}, {0.6F, 0}, {-0.8F, 2}}, 0.45F, faded(kTaxiYellow, 0.8F));
  }
  core::Random random(1);
  for (int streak = 0; streak < 36 && state.presence > 0; ++streak) {
    const float share = core::wrap(random.unit() + moment.race_s * random.between(18, 26) / length_m, 1.0F);
    const float y = random.between(-kHalfM, kHalfM) * std::min(1.0F, 0.25F + 5 * share);
    const float opacity = 0.75F * state.presence * core::sin(core::kPi * share);
    pen.on(Tier::kLight).line({share * length_m - 1.6F, y}, {share * length_m + 1.6F, y}, 0.2F, faded(kWhite, opacity));
  }
  pen.solid(box(-3, 0, 2.2F, 2.3F, 0.3F), kChassis, 0.6F);
  pen.solid(symmetric({{0.3F, 0.7F}, {-1.2F, 1.2F}, {-1.2F, 0}}), kSteel);
  pen.solid(box(-3.4F, 0, 2.4F, 1.6F, 0.9F), kAlloy, 2.2F);
  pen.line({-4.9F, -1.5F}, {-4.9F, 1.5F}, 0.5F, kSignalRed);
  if (state.signal) pen.at(0.6F, 0).on(Tier::kLight).halo(2 + 3 * state.presence, rgb(0xFF8A3D), 0.9F);
  for (const float y : {-kHalfM, kHalfM}) draw_signal(pen.at(0, y), moment);
}

// A shutter, or doors. The part of the rail that is about to be shut is yellow.
void draw_gate(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment) {
  const track::TrafficState& state = moment.state;
  const Pen pen(sketch, state.pose);
  pen.paving().line({0, 0}, {traffic.length_m, 0}, 0.5F, faded(kInk, 0.45F));
  if (state.signal) {
    const bool doors = traffic.kind == TrafficKind::kDoors;
    const bool outwards = slot_at(traffic, moment.race_s + track::kTrafficWarningS) % 2 == 0;
    const int slot = slot_at(traffic, moment.race_s);
    const bool sliding = moment.race_s < run_start_s(traffic, slot) + run_length_s(traffic);
    const float from_m = doors && (sliding ? slot % 2 == 0 : outwards) ? traffic.length_m / 2 : 0;
    const float half_m = traffic.length_m / (doors ? 4 : 2);
    const Pen zone = pen.at(from_m + half_m, 0).paving();
    zone.fill(box(0, 0, half_m, 1.3F), faded(kTaxiYellow, 0.3F + 0.1F * core::sin(13 * moment.time_s)));
    zone.ribs(0.2F - half_m, half_m - 0.2F, 1.3F, 1 + static_cast<int>(half_m * 2), 0.3F, kTaxiYellow);
  }
  for (const TrafficPart& part : state.parts) {
    const Pen leaf = pen_on(sketch, part);
    leaf.solid(outline_of(part, 0), kSignalRed, 2);
    const float half_m = half_length(part) - 0.45F;
    if (half_m > 0)
      leaf.ribs(-half_m, half_m, part.radius_m - 0.06F, 1 + static_cast<int>(half_m * 1.6F), 0.55F, kWhite);
  }
  draw_signal(pen.at(-0.9F, 0), moment);
  if (traffic.kind == TrafficKind::kDoors) draw_signal(pen.at(traffic.length_m + 0.9F, 0), moment);
}

// Flush with the floor. Its bags are the race's own.
void draw_belt(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, const Box& sight) {
  constexpr float kSlatM = 1.6F;
  Mesh& floor = sketch[Tier::kPaving];
  const auto seen = [&](Vec2 point) { return sight.meets(Box::round(point, 3)); };
  const auto first = std::find_if(traffic.path.begin(), traffic.path.end(), seen);
  const auto end = std::find_if(traffic.path.rbegin(), traffic.path.rend(), seen).base();
  if (end - first < 2) return;
  // Its bends are gentle, so every third point will do.
  std::vector<Vec2> middle = {*first};
  for (auto point = first + 1; point != end; ++point) {
    if ((point - traffic.path.begin()) % 3 == 0 || point + 1 == end) middle.push_back(*point);
  }
  floor.add_stroke(middle, 1.7F, faded(kBagColour, 0.55F));
  floor.add_stroke(middle, 1.45F, rgb(0x2A2F3D));
  const float first_m = core::wrap(moment.race_s * traffic.speed_mps, kSlatM);
  for (int slat = 0; first_m + slat * kSlatM < traffic.length_m; ++slat) {
    const core::Pose pose = pose_along(traffic, first_m + slat * kSlatM);
    const Vec2 across = right_of(core::direction(pose.heading)) * 0.62F;
    if (sight.meets(Box::round(pose.position, 1)))
      floor.add_line(pose.position - across, pose.position + across, 0.1F, kSteel);
  }
}

}  // namespace

Box reach_of(const track::Traffic& traffic) {
  Box box;
  for (const Vec2 point : traffic.path) box.include(point);
  return box.grown(traffic.kind == TrafficKind::kAirliner ? 15 : 8);
}

void draw_traffic(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, const Box& sight) {
  if (traffic.kind == TrafficKind::kBelt) return draw_belt(sketch, traffic, moment, sight);
  if (traffic.kind == TrafficKind::kBlast) return draw_blast(Pen(sketch, moment.state.pose), traffic.length_m, moment);
  if (!is_vehicle(traffic.kind)) return draw_gate(sketch, traffic, moment);
  draw_way(sketch, traffic, moment, sight);
  if (moment.state.presence > 0) draw_vehicle(sketch, traffic.kind, moment);
}

void draw_traffic_overhead(Sketch& sketch, const track::Traffic& traffic, const TrafficMoment& moment, Vec2 eye) {
  const track::TrafficState& state = moment.state;
  if (traffic.kind != TrafficKind::kAirliner || state.presence == 0) return;
  Variation variation = {moment.theme, core::Random(traffic.path.size())};
  draw_airliner(Pen(sketch, state.pose).scaled(kAirlinerScale), variation);
  const float opacity = core::lerp(0.4F, 0.92F, core::ramp(distance(eye, state.pose.position), 12, 28));
  for (Mesh& mesh : sketch.tiers) mesh.fade(opacity);
  for (const TrafficPart& part : state.parts) draw_gear(sketch, part);
  for (Mesh& mesh : sketch.tiers) mesh.fade(state.presence);
}

}  // namespace view
