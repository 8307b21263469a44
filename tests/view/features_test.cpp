// Carts, surfaces, items, heights, bridges and overlays, as they are drawn.
#include <gtest/gtest.h>

#include <set>

#include "support/drawn_tracks.hpp"
#include "support/funfair.hpp"
#include "view/draw/fill.hpp"
#include "view/moving/cart_art.hpp"
#include "view/moving/item_art.hpp"
#include "view/moving/overlay_art.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Surface;

// A square of ground, 40 px to the metre.
struct Plate {
  explicit Plate(Vec2 centre = {}, float half_m = 4, Colour background = kClear)
      : view{Box::round(centre, half_m), 40} {
    canvas.begin_frame(0, 0, background);
    canvas.begin_view({0, 0, 4000, 4000});
  }
  void add(const Mesh& mesh) {
    batch.add(mesh, view);
    batch.flush(canvas, nullptr);
  }
  Colour at(Vec2 point) const { return canvas.colour_at(view.to_screen(point)); }
  // On an even grid.
  std::vector<float> greys(Vec2 centre, Vec2 half, int count) const {
    std::vector<float> values;
    for (int row = 0; row < count; ++row) {
      for (int column = 0; column < count; ++column) {
        const Vec2 share = Vec2{2 * column + 1.01F, 2 * row + 1.03F} / count - Vec2{1, 1};
        values.push_back(grey_of(at(centre + Vec2{share.x * half.x, share.y * half.y})));
      }
    }
    return values;
  }

  Projection view;
  RecordingCanvas canvas;
  Batch batch;
};

float share_that_differs(const std::vector<float>& a, const std::vector<float>& b) {
  int count = 0;
  for (size_t i = 0; i < a.size(); ++i) count += std::fabs(a[i] - b[i]) > 30 ? 1 : 0;
  return static_cast<float>(count) / a.size();
}

struct CartPlate : Plate {
  CartPlate() { atlas = make_atlas(canvas); }
  void draw(sim::Cart cart, bool shadow = false) {
    canvas.begin_frame(0, 0, kClear);
    cart.set_heading(0);
    const CartPainter painter = {batch, view, default_tuning().sprite};
    shadow ? painter.shadow(sprite_of(cart), cart.spec) : painter.cart(sprite_of(cart), cart, ai::personas()[0]);
    batch.flush(canvas, atlas.get());
  }
  // Of what is drawn, from the cart's middle along a unit vector.
  float reach_m(Vec2 way) const {
    float metres = 3.9F;
    while (metres > 0 && at(way * metres + Vec2{0.001F, 0.002F}).a < 60) metres -= 0.02F;
    return metres;
  }

  std::unique_ptr<Texture> atlas;
};

TEST(Greyscale, TellsTheCartsApartEvenInOneLiveryAndAtOneSize) {
  CartPlate plate;
  std::vector<std::vector<float>> seen;
  for (const sim::NamedCart& named : sim::shipped_carts()) {
    EXPECT_EQ(model_of(named.spec).name, named.name);
    plate.draw({.spec = named.spec});
    const std::vector<float> greys = plate.greys({}, Vec2{named.spec.length_m, named.spec.width_m} / 2, 24);
    for (const std::vector<float>& other : seen) EXPECT_GT(share_that_differs(greys, other), 0.25F) << named.name;
    seen.push_back(greys);
  }
}

TEST(Greyscale, TellsTheSurfacesApartAndEachHasAPattern) {
  std::vector<std::vector<float>> seen;
  for (size_t surface = 0; surface < track::kSurfaceCount; ++surface) {
    track::Features features;
    if (surface > 0) features.surfaces = {support::patch(static_cast<Surface>(surface), {10, -4}, {20, 4})};
    const auto track = support::with_features(*support::oval_track(), features);
    Plate plate({15, 0}, 4, kRoad);
    TrackArt(*track).draw(TrackLayer::kSurface, TrackLayer::kPattern, plate.batch, plate.view);
    Mesh moving;
    Belts(*track).draw(moving, plate.view.world, 0.2F);
    plate.add(moving);
    std::vector<float> greys = plate.greys({15, 0}, {3, 3}, 30);
    // Sorted, so that only the shades and how much there is of each can differ, not where the marks fall.
    std::sort(greys.begin(), greys.end());
    EXPECT_EQ(greys[greys.size() * 99 / 100] - greys[greys.size() / 100] > 40, surface > 0) << surface;
    for (size_t other = 0; other < seen.size(); ++other)
      EXPECT_GT(share_that_differs(greys, seen[other]), 0.08F) << surface << " and " << other;
    seen.push_back(greys);
  }
}

TEST(CartArt, IsAsLongAsItsSpecAndATunedCartKeepsItsLook) {
  CartPlate plate;
  for (sim::NamedCart named : sim::shipped_carts()) {
    named.spec.length_m *= 1.3F;
    EXPECT_EQ(model_of(named.spec).name, named.name);
    plate.draw({.spec = named.spec});
    EXPECT_NEAR(plate.reach_m({1, 0}), named.spec.length_m / 2, 0.15F) << named.name;
  }
}

TEST(CartArt, GrowsAndLeavesItsShadowInTheAirLeansWhenTiltedAndBurnsWhenBoosted) {
  CartPlate plate;
  const auto reach = [&](sim::Flight flight, Vec2 way, bool shadow = false) {
    plate.draw({.spec = sim::default_cart(), .flight = flight}, shadow);
    return plate.reach_m(way);
  };
  const Vec2 light = normalized(kShadowPerMetre);
  EXPECT_GT(reach({.height_m = 1}, {1, 0}), 1.2F * reach({}, {1, 0}));
  EXPECT_GT(reach({.height_m = 1}, light, true), reach({}, light, true) + 1);
  EXPECT_LT(reach({.tilt_rad = 0.35F}, {0, -1}), reach({}, {0, -1}) - 0.15F);

  sim::Cart cart = {.spec = sim::default_cart(), .effects = {.boosting = true}};
  cart.set_heading(0);
  CartSprite sprite = sprite_of(cart);
  for (int frame = 0; frame < 10; ++frame) sprite = followed(sprite, cart, default_tuning().sprite);
  CartPainter{plate.batch, plate.view, default_tuning().sprite}.cart(sprite, cart, ai::personas()[0]);
  plate.batch.flush(plate.canvas, plate.atlas.get());
  EXPECT_GT(plate.reach_m({-1, 0}), 2);
}

TEST(Fill, CoversExactlyTheInsideOfAConcaveShapeWithAHole) {
  const std::vector<track::Outline> outlines = {{{-3, -3}, {3, -2}, {1, 0}, {3, 3}, {0, 2}, {-3, 3}},
                                                support::hole({-2, -1}, {0, 1})};
  Layer layer;
  fill_inside(layer, outlines, faded(kWhite, 0.5F));
  layer.finish(kWhite);
  Plate plate;
  layer.draw(plate.batch, plate.view);
  plate.add({});
  const track::Area area(outlines);
  core::Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const Vec2 point = {random.between(-3.5F, 3.5F), random.between(-3.5F, 3.5F)};
    ASSERT_EQ(plate.at(point).a, area.contains(point) ? 127 : 0) << point.x << ", " << point.y;
  }
}

TEST(Belts, MoveTheWayThatTheyCarry) {
  const auto motion = [](Surface surface, std::optional<Vec2> way) {
    track::SurfacePatch patch = support::patch(surface, {10, -4}, {20, 4});
    patch.belt_direction = way;
    const Belts belts(*support::with_features(*support::oval_track(), {.surfaces = {patch}}));
    std::array<Mesh, 2> meshes;
    for (const int i : {0, 1}) belts.draw(meshes[i], Box::round({15, 0}, 20), 0.25F + 0.5F * i);
    return meshes[1].vertices.at(0).position - meshes[0].vertices.at(0).position;
  };
  EXPECT_LT(distance(motion(Surface::kBelt, {}), {0.5F, 0}), 0.06F);
  EXPECT_LT(distance(motion(Surface::kCounterBelt, {}), {-0.5F, 0}), 0.06F);
  EXPECT_LT(distance(motion(Surface::kBelt, Vec2{0, 1}), {0, 0.5F}), 0.06F);
}

TEST(ItemArt, FillsTheShapeThatTriggersItAndNoMore) {
  core::Random random(1);
  for (int number = 0; number < 5; ++number) {
    const auto kind = static_cast<track::ItemKind>(number);
    Sketch sketch;
    draw_item(Pen(sketch, {}), kind, 0.5F);
    Plate plate;
    plate.add(sketch[Tier::kSolids]);
    const auto [half_line_m, radius_m] = track::item_shape(kind);
    for (int i = 0; i < 500; ++i) {
      const Vec2 point = Vec2{random.between(-1.2F, 1.2F), random.between(-1.2F, 1.2F)} * (half_line_m + radius_m);
      const float gap_m = distance(point, {std::clamp(point.x, -half_line_m, half_line_m), 0}) - radius_m;
      if (std::fabs(gap_m) < 0.03F) continue;
      ASSERT_EQ(plate.at(point).a, gap_m < 0 ? 255 : 0) << number;
    }
  }
}

TEST(ItemArt, IsGoneOnceItIsTaken) {
  const auto plain = support::oval_track();
  const Vec2 place = plain->grid[0].position + Vec2{6, 0};
  Show show(support::with_features(*plain, {.items = {{track::ItemKind::kLargeCan, {place, 0}}}}));
  const auto seen = [&] {
    show.draw();
    return difference(show.colour_at(place + Vec2{0, 0.33F}), colour_of(track::ItemKind::kLargeCan)) < 30;
  };
  EXPECT_TRUE(seen());
  show.hold(sim::kUp, game::Match::kCountdownFrames + 120);
  ASSERT_FALSE(show.session.race().item_present(0));
  EXPECT_FALSE(seen());
}

TEST(Overlays, EachDrawsSomethingOfItsOwnAndNoneDrawsNothing) {
  game::Match match({.track = support::funfair(), .seats = game::bot_seats(2, ai::Skill::kNormal)});
  for (int frame = 0; frame < 30; ++frame) match.step();
  const auto vertices = [&](Overlays overlays) {
    Sketch sketch;
    draw_overlays(sketch, match, overlays, Box::round({}, 30));
    return sketch[Tier::kSolids].vertices.size();
  };
  EXPECT_EQ(vertices({}), 0U);
  const std::set<size_t> sizes = {0,
                                  vertices({.bodies = true}),
                                  vertices({.wall_samples = true}),
                                  vertices({.tyre_forces = true}),
                                  vertices({.gates = true}),
                                  vertices({.bot_targets = true})};
  EXPECT_EQ(sizes.size(), 6U);
}

}  // namespace
}  // namespace view
