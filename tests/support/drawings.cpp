#include "support/drawings.hpp"

#include "support/level_checks.hpp"
#include "support/photograph.hpp"

namespace support {
namespace {

using core::Vec2;
using level::Picture;
using level::Rgba;

constexpr std::array<std::string_view, 8> kShapeNames = {"winding", "fingers", "oval",   "eight",
                                                         "corners", "kidney",  "clover", "dog-bone"};
constexpr std::array<std::string_view, 12> kStyleNames = {
    "tarmac", "outlines", "thin-line", "pen", "crayon", "lanes", "chalk", "cones", "map", "neon", "dirt", "marker"};

class Artist {
 public:
  Artist(uint64_t seed, Shape shape) : random_(seed, 18), crosses_(shape == Shape::kEight) {
    size_.x = 560 + random_.below(640);
    size_.y = std::floor(size_.x * random_.between(0.62F, 0.8F));
    const DrawnLoop loop = random_loop(random_, shape, size_, size_.y * random_.between(0.1F, 0.16F));
    lap_ = loop.line;
    width_ = std::min(size_.x * random_.between(0.035F, 0.075F), 0.68F * loop.room);
  }

  Drawing draw(Style style) {
    constexpr std::array kStyles = {&Artist::tarmac, &Artist::outlines, &Artist::thin_line, &Artist::pen,
                                    &Artist::crayon, &Artist::lanes,    &Artist::chalk,     &Artist::cones,
                                    &Artist::map,    &Artist::neon,     &Artist::dirt,      &Artist::marker};
    (this->*kStyles[static_cast<size_t>(style)])();
    return {"", std::move(picture_), lap_,
            style == Style::kThinLine || style == Style::kMap || style == Style::kMarker ? 0 : width_,
            std::max(0.6F * width_, 0.02F * size_.x)};
  }

 private:
  Rgba pick(std::initializer_list<Rgba> colours) { return colours.begin()[random_.below(colours.size())]; }
  Rgba any_colour() {
    return pick({kWhite, kBlack, kRed, {250, 200, 30}, {30, 90, 220}, {240, 130, 20}, {200, 60, 200}, {150, 150, 150}});
  }
  Vec2 anywhere() { return {size_.x * random_.unit(), size_.y * random_.unit()}; }
  void begin(Rgba colour) { picture_ = blank_picture(size_.x, size_.y, colour); }
  void stroke(const Curve& loop, float width, Rgba colour) { paint_loop(picture_, loop, width, colour, Edge::kSoft); }

  void stretch(const Curve& loop, int from, int count, float width, Rgba colour) {
    Curve part;
    for (int i = from; i <= from + count; ++i) part.push_back(loop[i % kLoopPoints]);
    paint_line(picture_, part, width, colour, Edge::kSoft);
  }
  void dashes(const Curve& loop, int on, int period, float width, Rgba colour) {
    for (int i = 0; i < kLoopPoints; i += period) stretch(loop, i, on, width, colour);
  }

  // As a hand draws it.
  Curve shaky(Curve loop, float by) {
    const float slow = random_.between(0, core::kTau), quick = random_.between(0, core::kTau);
    const Curve steady = loop;
    for (int i = 0; i < kLoopPoints; ++i) {
      const float turn = core::kTau * i / kLoopPoints;
      const float off = core::sin(7 * turn + slow) + 0.5F * core::sin(23 * turn + quick);
      loop[i] += right_of(direction_on(steady, i)) * (by * off);
    }
    return loop;
  }

  // Start lines, banners, checkpoints and grid boxes.
  void furnish() {
    const int start = random_.below(kLoopPoints);
    paint_across(picture_, lap_, start, width_, width_ * random_.between(0.15F, 0.5F), kWhite, 6 + random_.below(5));
    if (random_.chance(0.5F)) {
      const int at = random_.below(kLoopPoints);
      const float thickness = width_ * random_.between(0.2F, 0.7F);
      paint_across(picture_, lap_, at, 1.35F * width_, thickness, any_colour());
    }
    const Rgba checkpoint = any_colour();
    for (int i = random_.chance(0.4F) ? 2 + random_.below(8) : 0; i > 0; --i) {
      const int at = random_.below(kLoopPoints);
      paint_across(picture_, lap_, at, 1.05F * width_, random_.between(2, 5), checkpoint);
    }
    for (int box = random_.chance(0.4F) ? 6 : 0; box > 0; --box)
      paint_across(picture_, beside(lap_, (box % 2 - 0.5F) * 0.5F * width_), (start + 2 * box) % kLoopPoints,
                   0.3F * width_, 2, checkpoint);
  }

  // Rows of scrawl, as a watermark, a title or labels are.
  void scrawl(Rgba colour, int rows) {
    for (; rows > 0; --rows) {
      const Vec2 from = anywhere(), ahead = core::direction(random_.between(-0.7F, 0.2F));
      const float letter = size_.x * random_.between(0.012F, 0.025F);
      for (int i = 0; i < 9; ++i) {
        Curve glyph;
        for (int k = 0; k < 4; ++k)
          glyph.push_back(from + rotated({i + 0.7F * random_.unit(), random_.unit()}, ahead) * letter);
        paint_line(picture_, glyph, 1 + letter / 10, colour, Edge::kSoft);
      }
    }
  }

  void tarmac() {
    const Rgba ground = pick({kGrass, {140, 170, 100}, {214, 190, 140}, {24, 70, 34}, {235, 240, 245}, {60, 120, 190}});
    begin(ground);
    for (int tree = random_.chance(0.5F) ? 70 : 0; tree > 0; --tree) {
      const Vec2 at = anywhere();
      paint_line(picture_, {at}, width_ * random_.between(0.2F, 0.7F), {40, 95, 60}, Edge::kSoft);
    }
    const int edging = random_.below(4);
    if (edging > 0) stroke(lap_, width_ * random_.between(1.12F, 1.32F), edging == 1 ? Rgba{25, 25, 28} : kWhite);
    for (const float side : {-0.53F, 0.53F}) {
      if (edging == 3) dashes(beside(lap_, side * width_), 1, 3, 0.13F * width_, kRed);
    }
    const uint8_t grey = 70 + random_.below(60);
    stroke(lap_, width_, {grey, grey, grey});
    if (random_.chance(0.4F)) {
      const uint8_t patch = grey + 20 + random_.below(25);
      stretch(lap_, random_.below(kLoopPoints), 40, width_, {patch, patch, patch});
    }
    if (random_.chance(0.5F)) dashes(lap_, 2, 4, std::max(1.5F, width_ / 20), kWhite);
    furnish();
    if (random_.chance(0.3F)) scrawl({200, 200, 200}, 2);
    if (random_.chance(0.3F)) add_noise(picture_, 10, random_.next());
  }

  void outlines() {
    const Rgba paper = pick({kWhite, kClear, {240, 235, 215}, {20, 24, 40}});
    const Rgba ink = paper.r == 20 ? kWhite : pick({kBlack, kRed, {30, 60, 190}});
    const float pen = random_.between(1.5F, 0.14F * width_ + 2);
    begin(paper);
    stroke(lap_, width_ + pen, ink);
    stroke(lap_, width_ - pen, paper);
    if (random_.chance(0.5F)) {
      const Curve side = beside(lap_, random_.chance(0.5F) ? width_ / 2 : -width_ / 2);
      stretch(side, random_.below(kLoopPoints), 2 + random_.below(4), pen + 4, paper);
    }
    furnish();
    if (random_.chance(0.3F)) scrawl({150, 150, 150}, 2);
  }

  void thin_line() {
    begin(pick({kWhite, kClear, {250, 245, 225}}));
    const float pen = random_.between(1, 6);
    stroke(lap_, pen, pick({kBlack, kRed, {30, 60, 190}}));
    if (random_.chance(0.5F)) stretch(lap_, random_.below(kLoopPoints), 80, pen, {240, 130, 20});
    if (random_.chance(0.5F)) paint_across(picture_, lap_, random_.below(kLoopPoints), 24, 8, kBlack, 4, kWhite);
    if (random_.chance(0.5F)) scrawl({130, 130, 130}, 3);
  }

  void begin_paper() {
    begin(pick({{245, 243, 235}, {250, 250, 250}, {238, 228, 196}}));
    const int ruling = random_.below(3);
    const float pitch = size_.x / random_.between(24, 50);
    const Rgba blue = pick({{185, 205, 230}, {200, 200, 200}, {165, 190, 220}});
    for (float y = pitch; ruling > 0 && y < size_.y; y += pitch)
      paint_line(picture_, {{0, y}, {size_.x, y}}, 1, blue, Edge::kSoft);
    for (float x = pitch; ruling > 1 && x < size_.x; x += pitch)
      paint_line(picture_, {{x, 0}, {x, size_.y}}, 1, blue, Edge::kSoft);
    if (ruling == 1) paint_line(picture_, {{0.06F * size_.x, 0}, {0.06F * size_.x, size_.y}}, 1, {230, 150, 150});
  }

  void maybe_photograph() {
    if (random_.chance(0.7F)) width_ *= photograph(picture_, lap_, random_);
  }

  void pen() {
    begin_paper();
    const Rgba ink = pick({{30, 30, 35}, {40, 50, 160}, {115, 115, 120}, {190, 40, 50}, {30, 120, 70}});
    const float nib = size_.x * random_.between(0.0018F, 0.004F);
    if (random_.chance(0.25F)) {
      stroke(shaky(lap_, 0.03F * width_), nib, ink);
    } else {
      for (const float side : {-0.5F, 0.5F}) stroke(shaky(beside(lap_, side * width_), 0.06F * width_), nib, ink);
      paint_across(picture_, lap_, random_.below(kLoopPoints), width_, nib, ink);
    }
    if (random_.chance(0.4F)) scrawl(ink, 1);
    maybe_photograph();
  }

  void crayon() {
    begin_paper();
    const Rgba wax = pick({{200, 50, 40}, {60, 70, 180}, {70, 70, 70}, {40, 140, 60}});
    for (int pass = 0; pass < 9; ++pass)
      stroke(shaky(beside(lap_, (pass - 4) * 0.085F * width_), 0.07F * width_), 0.09F * width_, wax);
    maybe_photograph();
  }

  void lanes() {
    const Rgba floor = pick({{150, 60, 40}, {50, 90, 170}, kTarmac});
    begin(random_.chance(0.5F) && !crosses_ ? floor : kGrass);
    stroke(lap_, width_, floor);
    const int count = 2 + random_.below(3);
    for (int line = 0; line <= count; ++line)
      stroke(beside(lap_, width_ * (1.0F * line / count - 0.5F)), 1.2F + width_ / 50, {230, 225, 210});
    paint_across(picture_, lap_, random_.below(kLoopPoints), width_, 4, kWhite);
    add_noise(picture_, 8, random_.next());
  }

  // Pale, broken lines on a rough pavement.
  void chalk() {
    begin({92, 90, 88});
    for (const float side : {-0.5F, 0.5F}) {
      const Rgba colour = pick({{225, 225, 220}, {230, 170, 190}, {230, 220, 140}});
      dashes(shaky(beside(lap_, side * width_), 0.07F * width_), 22, 24, size_.x * 0.006F, colour);
    }
    add_noise(picture_, 28, random_.next());
    maybe_photograph();
  }

  // A colour for each side, and nothing between them.
  void cones() {
    begin(pick({kWhite, {60, 60, 66}}));
    dashes(beside(lap_, -width_ / 2), 3, 4, 0.12F * width_, {30, 90, 220});
    dashes(beside(lap_, width_ / 2), 3, 4, 0.12F * width_, {240, 180, 20});
    furnish();
  }

  // A route marked on a street map.
  void map() {
    begin({238, 234, 224});
    for (int park = 0; park < 5; ++park) {
      const Vec2 corner = anywhere();
      paint_box(picture_, corner, corner + size_ * 0.15F, pick({{200, 225, 190}, {180, 210, 235}}));
    }
    for (int street = 0; street < 14; ++street) {
      const Curve line = {anywhere(), anywhere()};
      paint_line(picture_, line, 7, {205, 200, 190}, Edge::kSoft);
      paint_line(picture_, line, 5, kWhite, Edge::kSoft);
    }
    stroke(lap_, 11, kWhite);
    stroke(lap_, 6, pick({kRed, {30, 90, 220}, {240, 100, 20}}));
    scrawl({90, 90, 90}, 5);
  }

  // Glowing edges among stars.
  void neon() {
    const Rgba night = {12, 10, 30}, glow = pick({{0, 240, 255}, {255, 40, 200}, {120, 255, 60}});
    begin(night);
    for (int star = 0; star < 150; ++star) paint_line(picture_, {anywhere()}, 2, kWhite, Edge::kSoft);
    for (int step = 1; step <= 4; ++step) {
      const auto dim = [&](int full) { return static_cast<uint8_t>(full * step * step / 16); };
      stroke(lap_, width_ * (1.5F - 0.1F * step), {dim(glow.r), dim(glow.g), dim(glow.b)});
    }
    stroke(lap_, 0.95F * width_, random_.chance(0.5F) ? night : Rgba{40, 30, 70});
    furnish();
  }

  // A ragged trail with ruts and puddles, through scrub.
  void dirt() {
    begin({96, 120, 62});
    for (int bush = 0; bush < 260; ++bush) {
      const Vec2 at = anywhere();
      const float size = width_ * random_.between(0.2F, 1.1F);
      paint_line(picture_, {at}, size, pick({{80, 108, 54}, {112, 130, 70}, {58, 88, 48}}), Edge::kSoft);
    }
    for (const Vec2 at : lap_)
      paint_line(picture_, {at}, width_ * random_.between(0.85F, 1.15F), {170, 134, 92}, Edge::kSoft);
    stroke(lap_, 0.85F * width_, {170, 134, 92});
    for (const float side : {-0.2F, 0.2F})
      stroke(shaky(beside(lap_, side * width_), 0.05F * width_), 0.08F * width_, {146, 112, 76});
    for (int puddle = 0; puddle < 4; ++puddle)
      paint_line(picture_, {lap_[random_.below(kLoopPoints)]}, 0.5F * width_, {90, 110, 130}, Edge::kSoft);
    add_noise(picture_, 12, random_.next());
  }

  // One broad stroke on a whiteboard that was badly wiped, whose end runs past its beginning.
  void marker() {
    begin({240, 242, 244});
    scrawl({214, 216, 224}, 6);
    const Rgba ink = pick({{25, 25, 30}, {20, 60, 170}, {200, 30, 40}, {20, 130, 80}});
    const float nib = size_.x * random_.between(0.006F, 0.013F);
    stroke(shaky(lap_, 0.04F * width_), nib, ink);
    stretch(beside(lap_, 0.8F * nib), random_.below(kLoopPoints), 8, nib, ink);
    scrawl(ink, 1);
    maybe_photograph();
  }

  core::Random random_;
  bool crosses_;
  Vec2 size_;
  Curve lap_;
  float width_ = 0;
  Picture picture_;
};

}  // namespace

Drawing make_drawing(uint64_t seed, Shape shape, Style style) {
  Drawing drawing = Artist(seed, shape).draw(style);
  drawing.name = std::string(kShapeNames[static_cast<size_t>(shape)]) + "-" +
                 std::string(kStyleNames[static_cast<size_t>(style)]) + "-" + std::to_string(seed);
  return drawing;
}

Drawing make_drawing(uint64_t seed) {
  return make_drawing(seed, static_cast<Shape>(seed / kStyleNames.size() % kShapeNames.size()),
                      static_cast<Style>(seed % kStyleNames.size()));
}

bool has_lap(const level::Level& level, const Drawing& drawing) {
  if (!level.races()) return false;
  const Curve route = route_of(level);
  // A lap rounds off the tip of a hairpin, which need only be on its road.
  const auto is_passed = [&](Vec2 point) {
    return furthest_from({point}, route) < (level.road.contains(point) ? 2 : 1) * drawing.tolerance;
  };
  return furthest_from(route, drawing.lap) < drawing.tolerance &&
         std::all_of(drawing.lap.begin(), drawing.lap.end(), is_passed);
}

bool has_doubt(const level::Level& level) {
  const std::vector<std::string> codes = codes_of(level.problems);
  return !level.races() || std::count(codes.begin(), codes.end(), "unsure_road") > 0;
}

}  // namespace support
