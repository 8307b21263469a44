#include "view/draw/pen.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr float kOutlineM = 0.075F;

// Enough that no side strays 2 cm from the circle.
int sides_for(float radius_m) { return std::clamp(static_cast<int>(16 * std::sqrt(radius_m)) + 1, 7, 48); }

// The ground that a convex shape passes over as it moves by `cast`.
Shape swept(const Shape& convex, Vec2 cast) {
  const int count = static_cast<int>(convex.size());
  const float winding = core::sign(signed_area(convex));
  const auto leads = [&](int edge) {
    return winding * cross(convex[core::wrap(edge + 1, count)] - convex[core::wrap(edge, count)], cast) < 0;
  };
  Shape hull;
  for (int i = 0; i < count; ++i) {
    hull.push_back(leads(i - 1) ? convex[i] + cast : convex[i]);
    if (leads(i) != leads(i - 1)) hull.push_back(leads(i) ? convex[i] + cast : convex[i]);
  }
  return hull;
}

// One stroke each, as pairs of digits: the column, 0 to 4, and the row, 0 to 8.
std::string_view stroke_of(char character) {
  constexpr std::string_view kDigits[] = {
      "103041473818070110",         "122028",     "0110304143060848",
      "01103041433414344547381807", "3830050646", "400003334447381807",
      "30100107183847453404",       "004018",     "14030110304143341405071838474534",
      "18384741301001031444"};
  constexpr std::string_view kLetters[] = {"08022042484505",
                                           "0434434130000838474534",
                                           "4130100107183847",
                                           "00304147380800",
                                           "40000434040848",
                                           "400004340408",
                                           "41301001071838474424",
                                           "000804444048",
                                           "103020281838",
                                           "4047381807",
                                           "000804400448",
                                           "000848",
                                           "0800244048",
                                           "08004840",
                                           "103041473818070110",
                                           "08003041433404",
                                           "38180701103041473826",
                                           "080030414334042448",
                                           "413010010314344547381807",
                                           "00402028",
                                           "000718384740",
                                           "002840",
                                           "0018243840",
                                           "0048244008",
                                           "0024402428",
                                           "00400848"};
  if (character >= '0' && character <= '9') return kDigits[character - '0'];
  return character >= 'A' && character <= 'Z' ? kLetters[character - 'A'] : "";
}

}  // namespace

Shape box(float x, float y, float half_x, float half_y, float radius) {
  if (radius == 0) {
    return {{x - half_x, y - half_y}, {x + half_x, y - half_y}, {x + half_x, y + half_y}, {x - half_x, y + half_y}};
  }
  constexpr std::array<Vec2, 4> kCorners = {{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  const int steps = radius < 0.15F ? 1 : sides_for(radius) / 4 + 1;
  Shape shape;
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 centre = {x + kCorners[corner].x * (half_x - radius), y + kCorners[corner].y * (half_y - radius)};
    for (int step = 0; step <= steps; ++step) {
      const Vec2 point = centre + core::direction((corner + 1.0F * step / steps) * core::kPi / 2) * radius;
      // The arcs of a fully rounded end share a point.
      if (shape.empty() || std::min(distance(point, shape.back()), distance(point, shape.front())) > 1e-3F)
        shape.push_back(point);
    }
  }
  return shape;
}

Shape oval(float x, float y, float radius_x, float radius_y) {
  Shape shape(sides_for(std::max(radius_x, radius_y)));
  for (size_t i = 0; i < shape.size(); ++i) {
    const Vec2 way = core::direction(core::kTau * i / shape.size());
    shape[i] = {x + way.x * radius_x, y + way.y * radius_y};
  }
  return shape;
}

Shape symmetric(Shape side) {
  for (size_t i = side.size(); i-- > 0;) {
    if (side[i].y != 0) side.push_back({side[i].x, -side[i].y});
  }
  return side;
}

Pen::Pen(Sketch& sketch, core::Pose pose) : sketch_(&sketch), frame_(Placement{pose.position}.turned(pose.heading)) {}

Pen Pen::at(float x, float y, float angle) const {
  Pen pen = *this;
  pen.frame_ = angle == 0 ? frame_.moved({x, y}) : frame_.moved({x, y}).turned(angle);
  return pen;
}

Pen Pen::scaled(float factor) const {
  Pen pen = *this;
  pen.frame_ = frame_.scaled(factor, factor);
  return pen;
}

Pen Pen::side(float sign) const {
  Pen pen = *this;
  pen.frame_ = frame_.scaled(1, sign);
  return pen;
}

Pen Pen::upright() const {
  Pen pen = *this;
  pen.frame_ = Placement{frame_.origin}.scaled(scale(), scale());
  return pen;
}

Pen Pen::on(Tier tier, float opacity) const {
  Pen pen = *this;
  pen.tier_ = tier;
  pen.opacity_ = opacity;
  return pen;
}

Shape Pen::placed(Shape shape) const {
  for (Vec2& corner : shape) corner = frame_.moved(corner).origin;
  return shape;
}

bool Pen::unseen(std::span<const Vec2> points, float reach_m) const {
  Box bounds;
  for (const Vec2 point : points) bounds.include(frame_.moved(point).origin);
  return !sketch_->sight.meets(bounds.grown(reach_m * scale()));
}

void Pen::fill(const Shape& shape, Colour colour) const {
  if (unseen(shape, 0)) return;
  (*sketch_)[tier_].add_polygon(placed(shape), faded(colour, opacity_));
}

void Pen::solid(const Shape& shape, Colour colour, float height_m) const {
  if (unseen(shape, height_m / 2)) return;
  const Shape corners = placed(shape);
  // A small thing has a finer outline, or it would be little else.
  const float outline_m = std::min(kOutlineM, 0.06F * std::sqrt(std::fabs(signed_area(corners))));
  (*sketch_)[tier_].add_outlined(corners, faded(colour, opacity_), kInk, outline_m);
  if (height_m == 0) return;
  (*sketch_)[Tier::kShadows].add_polygon(swept(corners, kShadowPerMetre * (height_m * scale())), kShadow);
}

void Pen::shadow(const Shape& shape, float height_m) const {
  if (unseen(shape, height_m / 2)) return;
  Shape corners = placed(shape);
  for (Vec2& corner : corners) corner += kShadowPerMetre * (height_m * scale());
  (*sketch_)[Tier::kShadows].add_polygon(corners, kShadow);
}

void Pen::line(Vec2 from, Vec2 to, float width_m, Colour colour) const {
  if (unseen(std::array{from, to}, width_m)) return;
  (*sketch_)[tier_].add_line(frame_.moved(from).origin, frame_.moved(to).origin, width_m * scale(),
                             faded(colour, opacity_));
}

void Pen::path(const Shape& points, float width_m, Colour colour, bool closed) const {
  if (unseen(points, width_m)) return;
  (*sketch_)[tier_].add_stroke(placed(points), width_m * scale(), faded(colour, opacity_), closed);
}

void Pen::ribs(float from_x, float to_x, float half_y, int count, float width_m, Colour colour) const {
  for (int i = 0; i < count; ++i) {
    const float x = core::lerp(from_x, to_x, count > 1 ? i / (count - 1.0F) : 0.5F);
    line({x, -half_y}, {x, half_y}, width_m, colour);
  }
}

void Pen::text(std::string_view characters, float height_m, Colour colour) const {
  const Vec2 ahead = frame_.ahead * (core::sign(frame_.ahead.x) * height_m / 8);
  Placement cell = Placement{frame_.origin, ahead, right_of(ahead)}.moved({1.25F - 3.25F * characters.size(), -4});
  for (const char character : characters) {
    const std::string_view stroke = stroke_of(character);
    const auto point = [&](size_t i) {
      return cell.moved({static_cast<float>(stroke[i] - '0'), static_cast<float>(stroke[i + 1] - '0')}).origin;
    };
    for (size_t i = 0; i + 3 < stroke.size(); i += 2) {
      const Vec2 cap = normalized(point(i + 2) - point(i)) * (0.4F * length(ahead));
      (*sketch_)[tier_].add_bar(point(i) - cap, point(i + 2) + cap, 1.4F * length(ahead), colour);
    }
    cell = cell.moved({6.5F, 0});
  }
}

void Pen::blur(float radius_m, Colour colour) const {
  if (unseen(std::array{Vec2{}}, radius_m)) return;
  (*sketch_)[tier_].add_glow(frame_.origin, radius_m * scale(), colour);
}

void Pen::halo(float radius_m, Colour colour, float strength) const { blur(radius_m, glowing(colour, strength)); }

void Pen::beam(float length_m, float half_width_m, Colour colour) const {
  Mesh& mesh = (*sketch_)[tier_];
  for (const float side : {-half_width_m, half_width_m}) {
    mesh.add_patch(placed({{length_m, side}, {length_m, 0}, {0, 0}}), kClear);
    mesh.vertices.back().colour = colour;
  }
}

void Pen::pool(float x, float y, float radius_m, float strength) const {
  at(x, y).on(Tier::kPools).halo(radius_m, kLamplight, strength);
}

void Pen::glow(float x, float y, float radius_m, Colour colour, float strength) const {
  at(x, y).on(Tier::kLight).halo(radius_m, colour, strength);
}

}  // namespace view
