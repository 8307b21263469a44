// The camera and the sprite's spring.
#include <gtest/gtest.h>

#include "client/session.hpp"
#include "support/drawn_tracks.hpp"
#include "view/scene.hpp"

namespace view {
namespace {

using core::Vec2;

const Tuning& tuning() { return default_tuning(); }

// Landscape, portrait, ultrawide, and a half and a quarter of a split screen.
constexpr std::pair<int, int> kViews[] = {{1920, 1080}, {390, 844}, {5120, 1440}, {1920, 540}, {960, 540}};

// The quickest cart, boosted, on a belt.
float fastest_mps() {
  float top_mps = 0;
  for (const sim::NamedCart& cart : sim::shipped_carts()) top_mps = std::max(top_mps, cart.spec.top_speed_mps);
  return top_mps * sim::default_tuning().boost.speed + sim::default_tuning().surfaces.belt_mps;
}

// Flat out in every direction, round bends both ways, dead stops, rebounds and resets.
template <typename Check>
void drive_wildly(float top_mps, Check check) {
  core::Random random(7);
  Vec2 position;
  float heading = 0;
  Camera camera = camera_on({position}, {}, tuning().camera);
  for (int stint = 0; stint < 200; ++stint) {
    const float speed_mps = random.chance(0.7F) ? top_mps : random.between(-7, top_mps);
    const float turn_radps = random.between(-2, 2);
    if (random.chance(0.2F)) heading = random.between(0, core::kTau);
    if (random.chance(0.1F)) position += core::direction(heading) * 40;
    for (int frame = 0; frame < 90; ++frame) {
      heading += turn_radps * sim::kFrameS;
      const Vec2 velocity = core::direction(heading) * speed_mps;
      position += velocity * sim::kFrameS;
      camera = followed(camera, {position, heading}, velocity, tuning().camera);
      for (const auto& [width, height] : kViews) {
        for (const bool heading_up : {false, true}) {
          const Projection view = project(camera, width, height, heading_up);
          const auto share = [&, w = width, h = height](Vec2 point) {
            return Vec2{view.to_screen(point).x / w, view.to_screen(point).y / h};
          };
          check(share(position), share(position + velocity * 1.2F));
          if (testing::Test::HasFailure()) return;
        }
      }
    }
  }
}

TEST(Camera, KeepsTheCartInTheCentralSeventyPercentOfAnyView) {
  for (const float top_mps : {sim::default_cart().top_speed_mps, fastest_mps()}) {
    drive_wildly(top_mps, [](Vec2 cart, Vec2) {
      EXPECT_NEAR(cart.x, 0.5, 0.35);
      EXPECT_NEAR(cart.y, 0.5, 0.35);
    });
  }
}

TEST(Camera, ShowsWhereTheCartWillBeInOnePointTwoSeconds) {
  for (const float top_mps : {sim::default_cart().top_speed_mps, fastest_mps()}) {
    drive_wildly(top_mps, [](Vec2, Vec2 ahead) {
      EXPECT_NEAR(ahead.x, 0.5, 0.5);
      EXPECT_NEAR(ahead.y, 0.5, 0.5);
    });
  }
}

TEST(Camera, LeadsTheCartAndDoesNotJumpWhenItStopsDead) {
  const Camera moving = camera_on({}, {20, 0}, tuning().camera);
  EXPECT_GT(moving.lead_m.x, 5);
  const Camera stopped = followed(moving, {}, {}, tuning().camera);
  EXPECT_LT(distance(moving.lead_m, stopped.lead_m), 0.5F);
  EXPECT_NEAR(stopped.span_m / moving.span_m, 1, 0.01);
}

TEST(Spring, DoesNotTrailASteadyBody) {
  Spring spring;
  const Vec2 step = {21 * sim::kFrameS, 0};
  for (int frame = 0; frame < 30; ++frame) spring.follow(step * frame, step * (frame + 1), tuning().sprite.body);
  EXPECT_LT(distance(spring.position, step * 30), 0.001F);
}

TEST(Spring, SmoothsAJoltAndIsOverItInAnEighthOfASecond) {
  Spring spring = {{0, 0}, {10, 0}};
  spring.follow({}, {}, tuning().sprite.body);
  EXPECT_GT(spring.position.x, 0.03F);
  EXPECT_LT(spring.position.x, 0.15F);
  for (int frame = 1; frame < 8; ++frame) spring.follow({}, {}, tuning().sprite.body);
  EXPECT_LT(length(spring.position), 0.01F);
}

// Where the sprite is drawn every sixth of a second, while the cart is driven into a wall.
std::vector<Vec2> drawn_path(int hertz) {
  const auto track = support::oval_track();
  client::Session session({track}, {game::Mode::kPractice});
  Scene scene;
  scene.begin(nullptr, session.race(), session.liveries());
  client::KeyLatch keys;
  keys.hold(sim::kUp | sim::kRight);
  std::vector<Vec2> path;
  for (int refresh = 1; refresh <= 4 * hertz; ++refresh) {
    session.advance(1.0 / hertz, keys, [&] { scene.follow(session.race()); });
    const ShownCart& shown = scene.carts()[0];
    if (refresh % (hertz / 6) == 0)
      path.push_back(between(shown.sprite_before, shown.sprite, session.frame_share()).chassis.position);
  }
  EXPECT_GT(session.race().carts()[0].wall_hits, 0);
  return path;
}

TEST(Spring, BehavesTheSameAtAnyRefreshRate) {
  const std::vector<Vec2> at_60 = drawn_path(60);
  for (const int hertz : {30, 144}) {
    const std::vector<Vec2> path = drawn_path(hertz);
    ASSERT_EQ(path.size(), at_60.size());
    for (size_t i = 0; i < path.size(); ++i) EXPECT_LT(distance(path[i], at_60[i]), 0.001F) << hertz << " Hz";
  }
}

TEST(CartSprite, IsPutAtItsNewPlaceByAResetAndDoesNotFlyThere) {
  sim::Cart cart;
  cart.set_heading(0);
  const CartSprite before = sprite_of(cart);
  cart.position = {30, 0};
  ++cart.resets;
  EXPECT_EQ(between(before, followed(before, cart, tuning().sprite), 0.5F).chassis.position, cart.position);
}

TEST(CartSprite, IsSquashedMoreByAHarderHitAndRecovers) {
  sim::Cart cart;
  cart.set_heading(0);
  CartSprite soft = sprite_of(cart);
  CartSprite hard = soft;
  take_hit(soft, {.normal = {1, 0}, .impact_mps = 2}, tuning().sprite);
  take_hit(hard, {.normal = {1, 0}, .impact_mps = 8}, tuning().sprite);
  EXPECT_GT(length(hard.squash), 2 * length(soft.squash));
  for (int frame = 0; frame < 30; ++frame) hard = followed(hard, cart, tuning().sprite);
  EXPECT_LT(length(hard.squash), 0.01F);
}

}  // namespace
}  // namespace view
