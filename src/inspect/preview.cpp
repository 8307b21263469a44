#include "inspect/preview.hpp"

#include <string>

namespace inspect {
namespace {

using core::Vec2;
using level::Picture;
using level::Rgba;

constexpr Rgba kWallColour = {255, 138, 0};
constexpr Rgba kRouteColour = {0, 200, 255};
constexpr Rgba kBranchColour = {190, 130, 255};
constexpr Rgba kGateColour = {70, 220, 120};
constexpr Rgba kStartColour = {255, 60, 200};
constexpr Rgba kFlyoverColour = {255, 255, 255};
// In the order of track::ItemKind: cans, a banana skin, gum.
constexpr Rgba kItemColours[] = {{60, 255, 90}, {60, 255, 90}, {255, 235, 60}, {255, 170, 215}, {255, 170, 215}};
constexpr Rgba kPropColour = {225, 175, 115};
constexpr Rgba kErrorColour = {225, 30, 45};
constexpr Rgba kWarningColour = {255, 201, 51};
constexpr Rgba kInk = {20, 22, 30};
constexpr Rgba kPaper = {255, 255, 255};

// A picture whose sides are under the first is enlarged to at least the second.
constexpr int kTinyPx = 200;
constexpr int kEnlargedPx = 640;
constexpr int kArrowSpacingM = 25;
constexpr size_t kGridPlacesShown = 6;

Rgba blend(Rgba under, Rgba over, float share) {
  const auto mix = [&](uint8_t from, uint8_t to) {
    return static_cast<uint8_t>(std::lround(core::lerp(from, to, share)));
  };
  return {mix(under.r, over.r), mix(under.g, over.g), mix(under.b, over.b)};
}

// With round ends and soft edges.
void draw_line(Picture& picture, Vec2 from, Vec2 to, float width, Rgba colour) {
  const float reach = width / 2 + 1;
  const auto within = [](float coordinate, int size) {
    return static_cast<int>(std::clamp(coordinate, 0.0F, size - 1.0F));
  };
  const int right = within(std::max(from.x, to.x) + reach, picture.width);
  const int bottom = within(std::max(from.y, to.y) + reach, picture.height);
  for (int y = within(std::min(from.y, to.y) - reach, picture.height); y <= bottom; ++y) {
    for (int x = within(std::min(from.x, to.x) - reach, picture.width); x <= right; ++x) {
      const Vec2 centre = {x + 0.5F, y + 0.5F};
      const float cover = width / 2 + 0.5F - distance(centre, lerp(from, to, nearest_fraction(centre, from, to)));
      if (cover > 0) picture.at(x, y) = blend(picture.at(x, y), colour, std::min(cover, 1.0F));
    }
  }
}

void draw_track(Picture& picture, const track::Track& track, float pen) {
  const auto line = [&](Vec2 from, Vec2 to, float width, Rgba colour) {
    draw_line(picture, track.frame.to_picture(from), track.frame.to_picture(to), width, colour);
  };
  for (const track::Outline& outline : track.walls().outlines()) {
    for (size_t i = 0; i < outline.size(); ++i) line(outline[i], outline[(i + 1) % outline.size()], pen, kWallColour);
  }
  for (const track::Gate& gate : track.gates) line(gate.left, gate.right, pen, kGateColour);
  for (size_t index = track.route.paths.size(); index-- > 0;) {
    const track::Path& path = track.route.paths[index];
    const Rgba colour = index == 0 ? kRouteColour : kBranchColour;
    for (size_t i = index == 0 && track.route.closed ? 0 : 1; i < path.size(); ++i) {
      const track::RoutePoint& point = path[i];
      line(path[(i + path.size() - 1) % path.size()].position, point.position, 1.3F * pen, colour);
      if (i % kArrowSpacingM != kArrowSpacingM / 2) continue;
      for (const float side : {-1.3F, 1.3F}) {
        line(point.position, point.position + rotated({-2, side}, point.direction), 1.3F * pen, colour);
      }
    }
  }
  line(track.gates[0].left, track.gates[0].right, 2.5F * pen, kStartColour);
  for (size_t i = 0; i < std::min(kGridPlacesShown, track.grid.size()); ++i) {
    const Vec2 half = core::direction(track.grid[i].heading) * 0.4F;
    line(track.grid[i].position - half, track.grid[i].position + half, 1.3F / track.frame.metres_per_pixel,
         kStartColour);
  }
}

// Draws in world metres.
struct Pen {
  Picture& picture;
  const track::PictureFrame& frame;
  float width_px;

  void line(Vec2 from, Vec2 to, float width, Rgba colour) const {
    draw_line(picture, frame.to_picture(from), frame.to_picture(to), width, colour);
  }

  // At its true size, unless that is too small to see.
  void thing(core::Pose pose, float half_line_m, float radius_m, Rgba colour) const {
    const Vec2 half = core::direction(pose.heading) * half_line_m;
    const float width = std::max(2 * radius_m / frame.metres_per_pixel, 3 * width_px);
    line(pose.position - half, pose.position + half, width + 2 * width_px, kInk);
    line(pose.position - half, pose.position + half, width, colour);
  }
};

// Chevrons on a lattice over the belt, or as many as a narrow one has room for.
void draw_belt(const Pen& pen, const track::Track& track, const track::SurfacePatch& belt) {
  constexpr float kApartM = 3;
  constexpr int kMostRows = 200;
  Vec2 low = {1e9F, 1e9F};
  Vec2 high = -low;
  for (const track::Outline& outline : belt.area.outlines()) {
    for (const Vec2 point : outline) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  const int columns = std::clamp(static_cast<int>((high.x - low.x) / kApartM), 1, kMostRows);
  const int rows = std::clamp(static_cast<int>((high.y - low.y) / kApartM), 1, kMostRows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2 spot = {core::lerp(low.x, high.x, (column + 0.5F) / columns),
                         core::lerp(low.y, high.y, (row + 0.5F) / rows)};
      if (!belt.area.contains(spot)) continue;
      const Vec2 ahead = track.route.point(track::locate(track.route, track.walls(), {spot})).direction;
      const Vec2 way = belt.belt_direction.value_or(belt.surface == track::Surface::kBelt ? ahead : -ahead);
      for (const float side : {-0.7F, 0.7F})
        pen.line(spot + way * 0.4F, spot + rotated({-0.4F, side}, way), pen.width_px, kPaper);
    }
  }
}

// Both edges of the road that is on the upper deck.
void draw_flyover(const Pen& pen, const track::Track& track, track::Flyover flyover) {
  track::Gate before = track::gate_at(track.route, track.walls(1), flyover.from_m);
  for (int along_m = 1; along_m <= flyover.length_m; ++along_m) {
    const track::Gate here = track::gate_at(track.route, track.walls(1), flyover.from_m + along_m);
    pen.line(before.left, here.left, 2.5F * pen.width_px, kFlyoverColour);
    pen.line(before.right, here.right, 2.5F * pen.width_px, kFlyoverColour);
    before = here;
  }
}

void draw_features(const Pen& pen, const track::Track& track) {
  const track::Features& features = track.features;
  for (const track::SurfacePatch& patch : features.surfaces) {
    if (patch.surface == track::Surface::kBelt || patch.surface == track::Surface::kCounterBelt)
      draw_belt(pen, track, patch);
  }
  for (const track::Flyover flyover : features.flyovers) draw_flyover(pen, track, flyover);
  for (const track::Item& item : features.items) {
    const track::ItemShape shape = track::item_shape(item.kind);
    pen.thing(item.pose, shape.half_line_m, shape.radius_m, kItemColours[static_cast<size_t>(item.kind)]);
  }
  for (const track::Prop& prop : features.props) {
    const Vec2 half = track::prop_half_size(prop.kind);
    pen.thing(prop.pose, half.x - half.y, half.y, kPropColour);
  }
  for (const track::Landmark& landmark : features.landmarks) {
    pen.line(landmark.pose.position, landmark.pose.position + core::direction(landmark.pose.heading) * 4, pen.width_px,
             kInk);
    pen.thing(landmark.pose, 0, 1, kPaper);
  }
}

// As on a seven-segment display, `size` wide and twice as high.
void draw_digit(Picture& picture, int digit, Vec2 centre, float size, Rgba colour) {
  constexpr uint8_t kLit[] = {0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F};
  constexpr Vec2 kJoints[] = {{-0.5F, -1}, {0.5F, -1}, {0.5F, 0}, {0.5F, 1}, {-0.5F, 1}, {-0.5F, 0}};
  if (digit == 1) centre.x -= size / 2;
  for (int segment = 0; segment < 7; ++segment) {
    if ((kLit[digit] >> segment & 1) == 0) continue;
    const Vec2 from = kJoints[segment < 6 ? segment : 5];
    const Vec2 to = kJoints[segment < 6 ? (segment + 1) % 6 : 2];
    draw_line(picture, centre + from * size, centre + to * size, 0.4F * size, colour);
  }
}

void draw_marker(Picture& picture, Vec2 place, int number, level::Severity severity, float pen) {
  constexpr int kSides = 32;
  const bool is_error = severity == level::Severity::kError;
  const Rgba colour = is_error ? kErrorColour : kWarningColour;
  const float radius = 13 * pen;
  for (const bool edge : {true, false}) {
    for (int i = 0; i < kSides; ++i) {
      draw_line(picture, place + core::direction(core::kTau * i / kSides) * radius,
                place + core::direction(core::kTau * (i + 1) / kSides) * radius, (edge ? 3.5F : 2) * pen,
                edge ? kInk : colour);
    }
  }
  // The number sits on the side of the ring that faces the middle of the picture, so it is never cut off.
  const Vec2 label =
      place + Vec2{core::sign(0.5F * picture.width - place.x), core::sign(0.5F * picture.height - place.y)} * radius;
  draw_line(picture, label, label, 17.5F * pen, kInk);
  draw_line(picture, label, label, 16 * pen, colour);
  const std::string digits = std::to_string(number);
  for (size_t i = 0; i < digits.size(); ++i) {
    const Vec2 centre = label + Vec2{(i - 0.5F * (digits.size() - 1)) * 6.5F * pen, 0};
    draw_digit(picture, digits[i] - '0', centre, 4 * pen, is_error ? kPaper : kInk);
  }
}

}  // namespace

Picture draw_preview(const Picture& picture, const track::Track* track, const std::vector<level::Problem>& problems) {
  const int side = std::max(picture.width, picture.height);
  const int zoom = side < kTinyPx ? (kEnlargedPx + side - 1) / side : 1;
  Picture preview = {picture.width * zoom, picture.height * zoom};
  preview.pixels.resize(picture.pixels.size() * zoom * zoom);
  for (int y = 0; y < preview.height; ++y) {
    for (int x = 0; x < preview.width; ++x) {
      const Rgba pixel = picture.at(x / zoom, y / zoom);
      preview.at(x, y) = blend(kPaper, pixel, pixel.a / 255.0F);
    }
  }
  const float pen = std::max(0.7F, side * zoom / 700.0F);
  if (track != nullptr) {
    track::Track drawn = *track;
    drawn.frame = {preview.width, preview.height, track->frame.metres_per_pixel / zoom, track->frame.mirrored};
    const float fine_pen = std::clamp(0.3F / drawn.frame.metres_per_pixel, 0.7F, pen);
    draw_track(preview, drawn, fine_pen);
    draw_features({preview, drawn.frame, fine_pen}, drawn);
  }
  for (size_t i = 0; i < problems.size(); ++i) {
    const std::optional<Vec2>& place = problems[i].pixel;
    if (place) draw_marker(preview, *place * zoom, static_cast<int>(i) + 1, problems[i].severity, pen);
  }
  return preview;
}

}  // namespace inspect
