// The finished look of each theme and district. APRON_NEW_GOLDENS=1 draws the golden images again.
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>

#include "level/level.hpp"
#include "support/drawn_tracks.hpp"
#include "support/files.hpp"
#include "support/painting.hpp"
#include "view/show.hpp"
#include "view/still_renderer.hpp"

namespace view {
namespace {

using core::Vec2;

std::shared_ptr<const track::Track> dressed(track::Track track, std::string_view theme, int district = 1) {
  track.theme = theme;
  track.district = district;
  return std::make_shared<track::Track>(std::move(track));
}

TEST(Looks, AScribbleInEachThemeIsAsItsGoldenImage) {
  level::Picture picture = support::blank_picture(800, 600, support::kWhite);
  support::paint_loop(picture, support::winding_loop(3, 800, 600), 40, support::kBlack);
  const auto scribble = level::build_level(picture, {}).track;
  StillRenderer stills;
  for (const std::string_view theme : level::kThemes) {
    const auto track = dressed(*scribble, theme);
    stills.show(track, 90);
    const level::Picture& drawn = stills.draw(frame_round(*track, 90, 480, 270));
    const auto path = support::project_root() / "tests/view/golden" / (std::string(theme) + ".png");
    if (std::getenv("APRON_NEW_GOLDENS") != nullptr) std::ofstream(path, std::ios::binary) << level::encode_png(drawn);
    const auto golden = level::decode_picture(support::read_file(path), "golden");
    ASSERT_TRUE(golden && golden->pixels.size() == drawn.pixels.size()) << theme;
    int unlike = 0;
    for (size_t i = 0; i < drawn.pixels.size(); ++i) unlike += difference(drawn.pixels[i], golden->pixels[i]) > 12;
    EXPECT_LT(unlike, 100) << theme;
  }
}

TEST(Looks, InGreyEveryWallHasAnUnbrokenFaceThatStandsOutFromTheRoad) {
  const auto oval = support::oval_track(60, 14, 10);
  StillRenderer stills;
  stills.set_scenery(false);
  for (int look = 0; look < static_cast<int>(level::kThemes.size()) * track::kDistricts; ++look) {
    const auto track = dressed(*oval, level::kThemes[look / track::kDistricts], look % track::kDistricts + 1);
    stills.show(track);
    const StillFrame frame = {{15, -8}, 20, 760, 880};
    const level::Picture& picture = stills.draw(frame);
    const auto grey_at = [&](Vec2 point) {
      const Vec2 pixel = (point - frame.origin) * frame.pixels_per_metre;
      return grey_of(picture.pixels[static_cast<int>(pixel.y) * picture.width + static_cast<int>(pixel.x)]);
    };
    const float road = grey_of(lit(style_of(*track).road, style_of(*track).road_light()));
    for (int degrees = -90; degrees <= 90; ++degrees) {
      for (const float radius_m : {8.8F, 19.2F})
        ASSERT_GT(grey_at(Vec2{30, 14} + core::direction(core::radians(degrees)) * radius_m), road + 65)
            << look << " at " << degrees;
    }
  }
}

// Counts what would be sent to a graphics card.
struct CountingCanvas final : Canvas {
  struct Sink final : Texture, KeptTriangles {
    explicit Sink(size_t& counted) : bytes(counted) {}
    void write(PixelRect, std::span<const Colour> pixels) override { bytes += pixels.size_bytes(); }
    void reserve(size_t) override {}
    void write_vertices(size_t, std::span<const MeshVertex> vertices) override { bytes += vertices.size_bytes(); }
    void write_indices(size_t, std::span<const int> indices) override { bytes += indices.size_bytes(); }
    void draw(IndexRange, const Projection&, float) override {}
    size_t& bytes;
  };

  std::unique_ptr<Texture> make_texture(int, int) override { return std::make_unique<Sink>(pixel_bytes); }
  std::unique_ptr<KeptTriangles> make_kept_triangles() override { return std::make_unique<Sink>(bytes); }
  void begin_frame(int, int, Colour) override { bytes = pixel_bytes = 0; }
  void begin_view(PixelRect) override {}
  void draw(const Texture*, std::span<const Vertex> vertices, std::span<const int> indices) override {
    bytes += vertices.size_bytes() + indices.size_bytes();
  }
  void draw_quads(const Texture*, std::span<const Vertex> vertices, std::span<const int>) override {
    bytes += vertices.size_bytes();
  }
  void end_frame() override {}

  size_t bytes = 0;  // of triangles
  size_t pixel_bytes = 0;
};

TEST(Looks, AMedianFrameOfTwelveCartsSendsAtMost64KBOfTrianglesAnd24KBOfRubber) {
  for (const auto& folder : std::filesystem::directory_iterator(support::project_root() / "levels")) {
    if (!folder.is_directory()) continue;
    const std::string png = support::read_file(folder.path() / "track.png");
    const std::string ini = support::read_file(folder.path() / "level.ini");
    const auto track = level::build_level({png, "track.png", ini, "shipped"}).track;
    const sim::RuleSet rules = sim::RuleSet::kRush;
    game::Match match({.track = track,
                       .seats = game::bot_seats(12, ai::Skill::kNormal, sim::default_cart(rules)),
                       .tuning = sim::default_tuning(rules)});
    Scene scene;
    scene.begin(make_look(*track), match.race(), ai::personas());
    CountingCanvas canvas;
    Renderer renderer(canvas, scene);
    const View view = {kWhole.viewport, 6};
    std::vector<size_t> sent, rubber;
    for (int frame = 0; frame < 20 * sim::kFramesPerSecond; ++frame) {
      match.step();
      scene.follow(match.race());
      renderer.draw(match,
                    {.width_px = kWidth, .height_px = kHeight, .views = {&view, 1}, .time_s = frame * sim::kFrameS});
      sent.push_back(canvas.bytes);
      rubber.push_back(canvas.pixel_bytes);
    }
    std::sort(sent.begin(), sent.end());
    EXPECT_LE(sent[sent.size() / 2], 64'000U) << track->name;
    std::sort(rubber.begin(), rubber.end());
    EXPECT_LE(rubber[rubber.size() / 2], 24'000U) << track->name;
  }
}

}  // namespace
}  // namespace view
