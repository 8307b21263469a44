// Trees, water and snow.
#include "view/scenery/models.hpp"

namespace view {
namespace {

using core::Vec2;

// A round shape whose edge dips by that share, `lobes` times.
Shape lobed(Vec2 centre, Vec2 radii, int lobes, float depth, float phase, int steps_per_lobe = 4) {
  Shape shape(lobes * steps_per_lobe);
  for (size_t i = 0; i < shape.size(); ++i) {
    const float dip = 1 - std::fabs(core::sin(core::kPi * i / steps_per_lobe));
    const Vec2 way = core::direction(phase + core::kTau * i / shape.size()) * (1 - depth * dip);
    shape[i] = centre + Vec2{way.x * radii.x, way.y * radii.y};
  }
  return shape;
}

void draw_fir(const Pen& pen, float phase) {
  const auto tier = [&](float radius_m, float turn) {
    return lobed(Vec2{-0.06F, -0.08F} * (2.5F - radius_m), {radius_m, radius_m}, 9, 0.27F, phase + turn, 2);
  };
  pen.shadow(tier(2.4F, 0), 2.2F);
  pen.solid(tier(2.5F, 0), rgb(0x25604F));
  pen.fill(tier(1.85F, 0.35F), rgb(0xE3EEF8));
  pen.fill(tier(1.35F, 0), rgb(0x34806A));
  pen.fill(tier(0.75F, 0.35F), kWhite);
}

void draw_tree(const Pen& turned, Variation& variation) {
  const Pen pen = turned.upright();
  const float phase = variation.random.between(0, core::kTau);
  if (variation.theme == Theme::kSnow) return draw_fir(pen, phase);
  const Colour leaf =
      variation.random.chance(0.12F) ? rgb(0xC98A35) : mixed(rgb(0x3B7D4C), rgb(0x5C9440), variation.random.unit());
  const Shape crown = lobed({}, {2.5F, 2.5F}, 8, 0.13F, phase, 3);
  pen.shadow(crown, 2.2F);
  pen.solid(crown, leaf);
  pen.fill(lobed({-0.3F, -0.4F}, {1.7F, 1.7F}, 6, 0.15F, phase, 3), mixed(leaf, rgb(0xD6F29A), 0.2F));
  pen.fill(disc(-0.65F, -0.85F, 0.7F), mixed(leaf, rgb(0xD6F29A), 0.4F));
}

void draw_bushes(const Pen& pen, Variation& variation) {
  const Colour blossom = variation.random.chance(0.5F) ? kPaint : rgb(0xF7B6D2);
  for (const Vec2 at : Shape{{-1.1F, 0.1F}, {1.1F, 0.15F}, {0, -0.1F}}) {
    const Pen bush = pen.at(at).upright().scaled(variation.random.between(0.7F, 0.95F));
    bush.solid(disc(0, 0, 0.95F), rgb(0x4C8F4E), 0.8F);
    bush.fill(disc(-0.16F, -0.2F, 0.52F), rgb(0x6DAE5F));
    for (int i = 0; i < 3; ++i) bush.at(variation.scatter(0.5F, 0.5F)).fill(box(0, 0, 0.1F, 0.1F), blossom);
  }
}

// An island of grass in the concrete.
void draw_garden(const Pen& pen, Variation& variation) {
  pen.paving().fill(box(0, 0, 8, 3.6F, 3.6F), rgb(0xE4E0D5));
  pen.paving().fill(box(0, 0, 7.65F, 3.25F, 3.25F), kGrass);
  draw_bushes(pen.at(0, 1.2F), variation);
  for (const float x : {-4.4F, 4.4F}) draw_tree(pen.at(x, 0).scaled(variation.random.between(0.8F, 1.1F)), variation);
}

void draw_pond(const Pen& pen, Variation& variation) {
  const bool frozen = variation.theme == Theme::kSnow;
  const float phase = variation.random.between(0, core::kTau);
  const auto shore = [&](float size) {
    Shape shape = oval(0, 0, 5.6F * size, 3.6F * size);
    for (size_t i = 0; i < shape.size(); ++i)
      shape[i] *= 1 + 0.1F * core::sin(phase + 3 * core::kTau * i / shape.size());
    return shape;
  };
  const Pen water = pen.paving();
  water.fill(shore(1), frozen ? kWhite : rgb(0xD9CC9E));
  water.fill(shore(0.91F), frozen ? rgb(0xB5D5EC) : rgb(0x6FB7D6));
  water.fill(shore(0.62F), frozen ? rgb(0x9FC6E6) : rgb(0x5AA4CB));
  for (int i = 0; i < 4; ++i)
    water.at(variation.scatter(2.6F, 1.5F)).upright().line({-0.5F, 0}, {0.5F, 0}, 0.1F, kWhite);
  for (int i = 0; i < 3; ++i) {
    const Pen duck = pen.at(1.1F * i - 1.2F, 0.5F * (i % 2), 0.3F);
    duck.fill(symmetric({{0.55F, 0}, {0.25F, 0.12F}}), rgb(0xFF8A3D));
    duck.solid(oval(0, 0, 0.36F, 0.25F), kWhite);
  }
}

void draw_snowman(const Pen& turned, Variation& variation) {
  const Pen pen = turned.at(0, 0, variation.random.between(1, 2));
  for (const float side : {-1.0F, 1.0F})
    pen.side(side).path({{0, 0.5F}, {0.15F, 1.1F}, {0.45F, 1.35F}}, 0.1F, rgb(0x6B4423));
  pen.solid(disc(0, 0, 0.95F), kWhite, 1.5F);
  pen.fill(disc(0, 0, 0.66F), kSignalRed);
  pen.fill(symmetric({{1.15F, 0}, {0.4F, 0.15F}}), rgb(0xFF8A3D));
  pen.solid(disc(0, 0, 0.52F), kWhite);
  pen.fill(disc(-0.1F, 0, 0.3F), kInk);
}

void draw_snow_heap(const Pen& pen, Variation& variation) {
  for (const float x : {-1.6F, 1.6F, 0.0F}) {
    const Pen lump = pen.at(x, 0).upright().scaled(variation.random.between(0.75F, 1));
    const float phase = variation.random.unit();
    lump.fill(lobed({0.1F, 0.12F}, {1.4F, 1.4F}, 5, 0.12F, phase), rgb(0xB7C9E0));
    lump.fill(lobed({-0.1F, -0.14F}, {1.2F, 1.2F}, 5, 0.12F, phase), kWhite);
  }
}

}  // namespace

const Model models::kTree = {{2.5F, 2.5F}, draw_tree};
const Model models::kBushes = {{2, 1.1F}, draw_bushes};
const Model models::kGarden = {{8, 3.6F}, draw_garden};
const Model models::kPond = {{6.2F, 4}, draw_pond};
const Model models::kSnowman = {{1.5F, 1.5F}, draw_snowman};
const Model models::kSnowHeap = {{3.2F, 1.6F}, draw_snow_heap};

}  // namespace view
