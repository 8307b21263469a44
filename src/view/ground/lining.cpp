// What runs along the road in each district: lines, runways, inlays, roller decks and ruts. A path's points are a metre
// apart, so its indices serve as metres.
#include <string>

#include "view/ground/runways.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;
using Points = std::span<const track::RoutePoint>;

constexpr int kStretchM = 6;
constexpr Colour kGreenChannel = rgb(0x2FB565);
constexpr Colour kRedChannel = rgb(0xE2483D);

// A piece of road, kStretchM long, and what is drawn on it.
struct Stretch {
  TrackArt& art;
  Points points;
  int number = 0;

  const track::RoutePoint& middle() const { return points[points.size() / 2]; }
  float half_m() const { return std::min({middle().left_m, middle().right_m, 7.0F}); }
  bool straight() const { return std::fabs(middle().curvature) < 1 / 70.0F; }
  Mesh& mesh() const { return art[TrackLayer::kWear].at(middle().position); }

  // `share` is of the way to the right-hand wall, or below 0 to the left-hand one. It may wander by `wander_m`.
  void stripe(float share, float width_m, Colour colour, size_t metres = kStretchM, float wander_m = 0) const {
    std::vector<Rib> ribs;
    for (const track::RoutePoint& point : points.first(std::min(points.size(), metres + 1))) {
      const Vec2 across = right_of(point.direction);
      const float room_m = std::min(7.0F, share < 0 ? point.left_m : point.right_m);
      const Vec2 at =
          point.position + across * (share * room_m + wander_m * core::sin(0.11F * point.progress_m + 9 * share));
      ribs.push_back({at - across * (width_m / 2), at + across * (width_m / 2), across});
    }
    mesh().add_ribbon(ribs, colour);
  }

  // `draw` is given a pen at its middle, with x along the road.
  template <typename Draw>
  void paint(Draw draw) const {
    Sketch sketch;
    draw(Pen(sketch, {middle().position, angle_of(middle().direction)}));
    mesh().add(sketch[Tier::kSolids]);
  }
};

// A yellow line edged in black, and now and then the bars of a holding point.
void taxi_line(const Stretch& stretch) {
  stretch.stripe(0, 0.5F, faded(kInk, 0.45F));
  stretch.stripe(0, 0.22F,
                 faded(stretch.art.style().theme == Theme::kSnow ? stretch.art.style().accent : kTaxiYellow, 0.85F));
  for (const float side : {-0.9F, -0.84F, 0.84F, 0.9F}) stretch.stripe(side, 0.1F, faded(kTaxiYellow, 0.6F));
  if (stretch.number % 7 != 4 || !stretch.straight()) return;
  stretch.paint([&](const Pen& pen) {
    const float half_m = 0.8F * stretch.half_m();
    pen.ribs(0.5F, 0.9F, half_m, 2, 0.16F, faded(kTaxiYellow, 0.75F));
    for (const float x : {-0.1F, -0.5F})
      pen.at(x, 0, core::kPi / 2).ribs(0.4F - half_m, half_m - 0.4F, 0.08F, 7, 0.7F, faded(kTaxiYellow, 0.75F));
  });
}

// A service road between the stands: zipper edges, and a lead-in line that crosses it to each numbered stand.
void stand_lines(const Stretch& stretch) {
  stretch.stripe(0, 0.16F, faded(kPaint, 0.6F), 3);
  for (const float side : {-1.0F, 1.0F}) {
    stretch.stripe(0.88F * side, 0.14F, faded(kSignalRed, 0.8F));
    stretch.stripe(0.82F * side, 0.3F, faded(kPaint, 0.45F), 3);
  }
  if (stretch.number % 4 != 2) return;
  stretch.paint([&](const Pen& road) {
    const Pen pen = road.side(stretch.number % 8 == 2 ? 1 : -1);
    const float half_m = stretch.half_m();
    pen.path({{-5, 0.2F}, {-2.4F, 0.5F}, {-0.8F, 1.4F}, {0, 3}, {0, half_m}}, 0.2F, faded(kTaxiYellow, 0.85F));
    pen.fill(box(1.7F, 0.55F * half_m, 1.2F, 0.9F), faded(kInk, 0.5F));
    pen.at(1.7F, 0.55F * half_m)
        .text(std::to_string(10 + stretch.number / 4 % 90), 1.1F, mixed(kTaxiYellow, kInk, 0.15F));
  });
}

// A band of another stone along each wall, and signs laid into the floor.
void inlay(const Stretch& stretch) {
  const Style& style = stretch.art.style();
  for (const float side : {-1.0F, 1.0F}) {
    stretch.stripe(0.9F * side, 1.1F, faded(kInk, 0.2F));
    stretch.stripe(0.77F * side, 0.12F, faded(style.accent, 0.8F));
  }
  if (stretch.number % 5 != 3) return;
  stretch.paint([&](const Pen& road) {
    constexpr std::array<const char*, track::kDistricts> kSigns = {"GATES", "BAGS", "EXIT", "GATE"};
    const Pen pen = road.at(0, (stretch.number % 2 - 0.5F) * 0.9F * stretch.half_m());
    pen.fill(box(0, 0, 2.9F, 0.85F, 0.85F), faded(kInk, 0.38F));
    pen.at(-0.5F, 0).text(kSigns[style.district - 1], 0.85F, mixed(style.road, kPaint, 0.75F));
    pen.path({{1.8F, -0.45F}, {2.3F, 0}, {1.8F, 0.45F}}, 0.22F, style.accent);
  });
}

// Two lines lead to customs. Where the road forks, each arm is all of one colour.
void channels(const Stretch& stretch, std::optional<Colour> channel) {
  if (channel) {
    stretch.stripe(0, 1.7F * stretch.half_m(), faded(*channel, 0.3F));
    for (const float side : {-0.85F, 0.85F}) stretch.stripe(side, 0.3F, *channel);
  } else {
    stretch.stripe(-0.62F, 0.55F, faded(kRedChannel, 0.62F));
    stretch.stripe(0.62F, 0.55F, faded(kGreenChannel, 0.62F));
  }
  if (stretch.number % 6 == 3)
    stretch.paint([&](const Pen& pen) {
      pen.text(channel == kGreenChannel ? "EXIT" : channel ? "DECLARE" : "CUSTOMS", 1, faded(kPaint, 0.55F));
    });
}

// Decks of rollers and castors, with steel plates between them.
void rollers(const Stretch& stretch) {
  if (stretch.number % 5 > 2) {
    stretch.stripe(0, 0.18F, faded(kTaxiYellow, 0.7F), 3);
    if (stretch.number % 5 == 3) return;
    return stretch.paint([&](const Pen& pen) {
      const Pen plate = pen.at(0, (stretch.number % 2 - 0.5F) * stretch.half_m(), 0.1F);
      plate.fill(box(0, 0, 1.9F, 1.3F), rgb(0x6B747F));
      plate.path(box(0, 0, 1.9F, 1.3F), 0.08F, faded(kInk, 0.5F), true);
      plate.ribs(-1.4F, 1.4F, 1, 6, 0.07F, faded(kWhite, 0.2F));
    });
  }
  for (const float side : {-0.42F, 0.42F}) {
    stretch.stripe(side, 2.5F, rgb(0x85807A));
    stretch.stripe(side, 2.2F, rgb(0x5A5450));
    for (const track::RoutePoint& point : stretch.points.first(stretch.points.size() - 1)) {
      const float aside_m = side * std::min(7.0F, side < 0 ? point.left_m : point.right_m);
      for (const float ahead_m : {0.0F, 0.5F}) {
        stretch.mesh().add_line(point.position + rotated({ahead_m, aside_m - 1}, point.direction),
                                point.position + rotated({ahead_m, aside_m + 1}, point.direction), 0.22F,
                                rgb(0x85807A));
      }
    }
  }
}

// The lanes of a yard, with the numbers of its bays.
void lanes(const Stretch& stretch) {
  const Colour colour = faded(stretch.art.style().accent, 0.7F);
  for (const float side : {-1.0F, 1.0F}) {
    stretch.stripe(0.86F * side, 0.2F, colour);
    stretch.stripe(0.3F * side, 0.14F, colour, 2);
  }
  if (stretch.number % 4 != 1) return;
  stretch.paint([&](const Pen& pen) {
    pen.at(0, (stretch.number % 8 == 1 ? 0.58F : -0.58F) * stretch.half_m())
        .text("B" + std::to_string(1 + stretch.number / 4 % 99), 1.4F, colour);
  });
}

// Snow that the ploughs missed, and the tyres that have cut through it.
void ruts(const Stretch& stretch) {
  for (const float share : {-0.92F, 0.92F}) stretch.stripe(share, 1.3F, faded(kWhite, 0.2F), kStretchM, 0.15F);
  for (const float share : {-0.4F, 0.0F, 0.4F}) stretch.stripe(share, 0.7F, faded(kWhite, 0.13F), kStretchM, 0.25F);
  for (const float share : {-0.6F, -0.58F, -0.2F, 0.2F, 0.22F, 0.6F})
    stretch.stripe(share, 0.24F, faded(kInk, 0.17F), kStretchM, 0.45F);
}

void centre_lights(const Stretch& stretch, const track::Features& features) {
  const Colour colour = stretch.art.style().district == 1 ? rgb(0x4DFFB0) : stretch.art.style().accent;
  stretch.stripe(0, 0.16F, faded(kTaxiYellow, 0.5F));
  const Vec2 lamp = stretch.middle().position;
  if (patch_at(features, lamp) != nullptr) return;
  Mesh& mesh = stretch.art[TrackLayer::kLamps].at(lamp);
  mesh.add_glow(lamp, 1, glowing(colour, 0.5F));
  mesh.add_glow(lamp, 0.25F, mixed(colour, kWhite, 0.7F));
}

// Green on a side road, and red on the stretch of the main line that it goes round.
std::optional<Colour> channel_at(const track::Route& route, const track::Path& path, const track::RoutePoint& point) {
  if (&path != &route.main()) return kGreenChannel;
  for (const track::Path& branch : std::span(route.paths).subspan(1)) {
    if (point.progress_m > branch.front().progress_m + 10 && point.progress_m < branch.back().progress_m - 10)
      return kRedChannel;
  }
  return std::nullopt;
}

}  // namespace

void line_road(TrackArt& art, const track::Track& track) {
  const std::vector<Runway> runways = runways_of(track);
  for (const Runway& runway : runways)
    lay_runway(art[TrackLayer::kWear], art[TrackLayer::kMarkings], runway, art.style());
  for (const track::Path& path : track.route.paths) {
    const bool main = &path == &track.route.main();
    const int count = static_cast<int>(path.size());
    for (int first = 0; first + 1 < count; first += kStretchM) {
      const Stretch stretch = {art, Points(path).subspan(first, std::min(kStretchM + 1, count - first)),
                               first / kStretchM};
      const bool on_runway = main && std::any_of(runways.begin(), runways.end(), [&](const Runway& runway) {
                               return runway.holds(first + kStretchM, count, runway.length_m + kStretchM);
                             });
      switch (art.style().lining) {
        case Lining::kTaxiLine:
          taxi_line(stretch);
          break;
        case Lining::kDashes:
          if (!on_runway)
            stretch.stripe(0, 0.24F, faded(art.style().district == 1 ? kTaxiYellow : art.style().accent, 0.85F), 4);
          break;
        case Lining::kStands:
          stand_lines(stretch);
          break;
        case Lining::kInlay:
          inlay(stretch);
          break;
        case Lining::kChannels:
          channels(stretch, channel_at(track.route, path, stretch.middle()));
          break;
        case Lining::kRollers:
          rollers(stretch);
          break;
        case Lining::kLanes:
          lanes(stretch);
          break;
        case Lining::kRuts:
          ruts(stretch);
          break;
        case Lining::kLights:
          centre_lights(stretch, track.features);
          break;
      }
    }
  }
}

}  // namespace view
