#include "view/scenery/placement.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "level/level.hpp"
#include "support/drawn_tracks.hpp"
#include "support/files.hpp"
#include "support/painting.hpp"
#include "view/scenery/layouts.hpp"
#include "view/scenery/scenery_art.hpp"
#include "view/show.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr std::array kThemes = {"apron", "hall", "cargo", "snow", "night"};

std::vector<Piece> place_scenery(const track::Track& track) { return place_scenery(track, plan_walls(track)); }

track::Track themed(track::Track track, const char* theme, int district = 1) {
  track.theme = theme;
  track.district = district;
  return track;
}

// A stranger's scribble in every theme, and every shipped track in its own.
const std::vector<track::Track>& tracks() {
  static const std::vector<track::Track> all = [] {
    level::Picture picture = support::blank_picture(800, 600, support::kWhite);
    support::paint_loop(picture, support::winding_loop(3, 800, 600), 40, support::kBlack);
    const auto scribble = level::build_level(picture, {}).track;
    std::vector<track::Track> list;
    list.reserve(kThemes.size());
    for (const char* theme : kThemes) list.push_back(themed(*scribble, theme));
    for (const auto& folder : std::filesystem::directory_iterator(support::project_root() / "levels")) {
      if (!folder.is_directory()) continue;
      const std::string png = support::read_file(folder.path() / "track.png");
      const std::string ini = support::read_file(folder.path() / "level.ini");
      list.push_back(*level::build_level({png, "track.png", ini, "shipped"}).track);
    }
    return list;
  }();
  return all;
}

// How far a point is outside a piece's footprint; 0 inside it.
float gap_to(const Piece& piece, Vec2 point) {
  const Vec2 local = rotated(point - piece.pose.position, core::direction(-piece.pose.heading));
  return length(
      Vec2{std::max(0.0F, std::fabs(local.x) - piece.half().x), std::max(0.0F, std::fabs(local.y) - piece.half().y)});
}

// The middle, and points all round the edge.
std::vector<Vec2> points_of(const Piece& piece) {
  std::vector<Vec2> points = {piece.pose.position};
  const int steps = static_cast<int>(2 * length(piece.half())) + 1;
  const Vec2 ahead = core::direction(piece.pose.heading);
  for (int i = -steps; i <= steps; ++i) {
    const float share = static_cast<float>(i) / steps;
    for (const Vec2 at : {Vec2{share, 1}, Vec2{share, -1}, Vec2{1, share}, Vec2{-1, share}})
      points.push_back(piece.pose.position + rotated({at.x * piece.half().x, at.y * piece.half().y}, ahead));
  }
  return points;
}

// Not what spans the road, nor a shadow.
bool stands(const Piece& piece) { return piece.span_m == 0 && piece.half().x > 0; }

bool is_fitting(const Piece& piece, const track::Track& track) {
  const std::vector<const Model*>& fittings = layout_of(style_of(track)).fittings;
  return std::find(fittings.begin(), fittings.end(), piece.model) != fittings.end();
}

TEST(Scenery, IsClearOfTheRoadAndOfItselfAndLeavesNoViewEmpty) {
  for (const track::Track& track : tracks()) {
    SCOPED_TRACE(track.name + " " + track.theme);
    const std::vector<Piece> pieces = place_scenery(track);
    for (size_t i = track.features.landmarks.size(); i < pieces.size(); ++i) {
      if (!stands(pieces[i])) continue;
      const bool fitting = is_fitting(pieces[i], track);
      const std::vector<Vec2> points = points_of(pieces[i]);
      for (const Vec2 point : points) {
        for (const track::Walls& walls : track.decks)
          ASSERT_LT(walls.distance(point), fitting ? -0.1F : -kBarrierM) << i;
      }
      for (size_t other = 0; other < pieces.size(); ++other) {
        const float apart_m = distance(pieces[i].pose.position, pieces[other].pose.position);
        if (fitting || !stands(pieces[other]) || other == i ||
            apart_m > length(pieces[i].half()) + length(pieces[other].half()))
          continue;
        for (const Vec2 point : points) ASSERT_GT(gap_to(pieces[other], point), 0.5F) << i << " and " << other;
      }
    }
    for (size_t metre = 0; metre < track.route.main().size(); metre += 10) {
      const auto in_sight = [&](const Piece& piece) {
        return !is_fitting(piece, track) && gap_to(piece, track.route.main()[metre].position) < 30;
      };
      EXPECT_GE(std::count_if(pieces.begin(), pieces.end(), in_sight), 3) << metre;
    }
    std::set<const Model*> kinds;
    for (const Piece& piece : pieces) kinds.insert(piece.model);
    EXPECT_GE(kinds.size(), 7U);
  }
}

TEST(Scenery, IsTheSameEveryTimeAndAnUnknownThemeIsTheApron) {
  const auto plan = [](const char* theme) {
    std::vector<std::tuple<const Model*, float, float, float>> places;
    for (const Piece& piece : place_scenery(themed(*support::oval_track(), theme)))
      places.emplace_back(piece.model, piece.pose.position.x, piece.pose.position.y, piece.pose.heading);
    return places;
  };
  std::set<decltype(plan(""))> plans;
  for (const char* theme : kThemes) {
    EXPECT_TRUE(plan(theme) == plan(theme)) << theme;
    plans.insert(plan(theme));
  }
  EXPECT_EQ(plans.size(), kThemes.size());
  EXPECT_TRUE(plan("") == plan("apron"));
}

TEST(Scenery, EveryModelStaysWithinItsFootprintAndIsQuieterThanARacer) {
  constexpr float kToleranceM = 0.4F;
  const auto chroma = [](Colour c) { return std::max({c.r, c.g, c.b}) - std::min({c.r, c.g, c.b}); };
  const Colour racer = rgb(game::player_livery().colour);
  for (int look = 0; look < static_cast<int>(kThemes.size()) * track::kDistricts; ++look) {
    const Style& style = style_of(theme_named(kThemes[look / track::kDistricts]), look % track::kDistricts + 1);
    std::vector<const Model*> all = layout_of(style).fittings;
    for (const Rule& rule : layout_of(style).rules) all.push_back(rule.model);
    for (size_t i = 0; i < 3 * all.size(); ++i) {
      SCOPED_TRACE(testing::Message() << "look " << look << ", model " << i / 3);
      const Piece piece = {all[i / 3], {{9.0F * i, 0}, 1.0F * i}};
      Sketch sketch;
      draw_piece(sketch, piece, style);
      Sketch moving;
      animate_piece(moving, piece, style, 3.0F * i);
      sketch[Tier::kSolids].add(moving[Tier::kSolids]);
      EXPECT_FALSE(sketch[Tier::kSolids].indices.empty());
      for (const MeshVertex& vertex : sketch[Tier::kSolids].vertices) {
        ASSERT_LT(gap_to(piece, vertex.position), kToleranceM);
        ASSERT_LT(chroma(vertex.colour), 0.8 * chroma(racer));
        ASSERT_LT(grey_of(vertex.colour), 245);
      }
    }
  }
}

TEST(Scenery, NoTwoNeighboursHaveOneNumber) {
  int pairs = 0;
  for (const track::Track& track : tracks()) {
    std::vector<Piece> pieces = place_scenery(track);
    std::erase_if(pieces, [](const Piece& piece) {
      return piece.model != &models::kStand && piece.model != &models::kGate && piece.model != &models::kCarousel &&
             piece.model != &models::kSign && piece.model != &models::kHangar;
    });
    for (const Piece& piece : pieces) {
      for (const Piece* other = pieces.data(); other != &piece; ++other) {
        if (distance(piece.pose.position, other->pose.position) >= kNeighbourM) continue;
        ++pairs;
        EXPECT_NE(piece.number, other->number) << track.name;
      }
    }
  }
  EXPECT_GT(pairs, 100);
}

TEST(Scenery, ASmallEditOfTheRoadChangesItOnlyNearby) {
  constexpr Vec2 kEditPx = {700, 100};
  const auto build = [&](float bulge_px) {
    level::Picture picture = support::blank_picture(1400, 1000, kConcrete);
    const auto loop = [&](float t) {
      const Vec2 at = Vec2{700, 500} + Vec2{600 * core::cos(t), 400 * core::sin(t)};
      return at + Vec2{0, bulge_px * core::smoothstep(distance(at, kEditPx), 120, 0)};
    };
    support::paint_loop(picture, support::trace_loop(loop), 50, kRoad);
    return level::build_level(picture, {.metres_per_pixel = 0.2F, .start = level::Start{{700, 900}, 180}}).track;
  };
  const auto plain = build(0);
  const auto edited = build(25);
  for (const char* theme : kThemes) {
    const std::vector<Piece> after = place_scenery(themed(*edited, theme));
    std::array<int, 2> all = {};
    std::array<int, 2> moved = {};
    for (const Piece& piece : place_scenery(themed(*plain, theme))) {
      const bool far = distance(piece.pose.position, plain->frame.to_world(kEditPx)) > 70;
      ++all[far];
      moved[far] += std::none_of(after.begin(), after.end(), [&](const Piece& other) {
        return other.model == piece.model && distance(other.pose.position, piece.pose.position) < 1;
      });
    }
    EXPECT_GT(moved[false], all[false] / 10) << theme;
    EXPECT_LT(moved[true], all[true] / 25) << theme << ": of " << all[true];
  }
}

TEST(Scenery, EveryShippedTrackHasSomethingOverheadAndADistrictOfItsOwn) {
  std::set<const Style*> styles;
  for (const track::Track& track : std::span(tracks()).subspan(kThemes.size())) {
    EXPECT_TRUE(styles.insert(&style_of(track)).second) << track.name;
    const std::vector<Piece> pieces = place_scenery(track);
    EXPECT_TRUE(std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.span_m > 0; }))
        << track.name;
  }
}

TEST(Scenery, LandmarksStandAsGivenAndACartShowsThroughAWing) {
  const auto plain = support::oval_track();
  const Vec2 cart = plain->grid[0].position;
  const core::Pose pose = {cart + Vec2{1.5F, -10}, 0};
  const auto track = support::with_features(*plain, {.landmarks = {{track::LandmarkKind::kAirliner, pose}}});
  const Piece piece = place_scenery(*track)[0];
  EXPECT_EQ(piece.pose.position, pose.position);
  EXPECT_EQ(piece.half(), (Vec2{18, 17}));

  Show open(plain);
  Show under(track);
  open.draw();
  under.draw();
  const Vec2 bonnet = cart + Vec2{0.5F, 0.3F};
  EXPECT_GT(difference(under.colour_at(bonnet), open.colour_at(bonnet)), 30);
  EXPECT_GT(difference(under.colour_at(bonnet), under.colour_at(bonnet + Vec2{0, -1.5F})), 100);
}

TEST(Renderer, AViewOfAnyThemeTakesAFewCallsAndItsCartStandsOutFromTheRoad) {
  for (const char* theme : kThemes) {
    Show show(std::make_shared<track::Track>(themed(*support::oval_track(), theme)));
    show.draw();
    EXPECT_LE(show.canvas.calls.size(), 8U);
    const Vec2 cart = show.session.race().carts()[0].position;
    EXPECT_GT(difference(show.colour_at(cart + Vec2{0.5F, 0.3F}), show.colour_at(cart + Vec2{-2, 0.3F})), 150) << theme;
  }
}

TEST(Renderer, ACartUnderAFlyoverIsDimmedButSeenAndOneOnTopIsNotDimmed) {
  constexpr Vec2 kMiddle = {450, 250};
  level::Picture picture = support::blank_picture(900, 500, kConcrete);
  const auto eight = [&](float t) { return kMiddle + Vec2{400 * core::sin(t), 200 * core::sin(2 * t)}; };
  support::paint_loop(picture, support::trace_loop(eight), 36, kRoad);
  level::LevelIni ini;
  ini.flyovers = {{kMiddle, 45, 1}};
  const auto track = level::build_level(picture, ini).track;
  ASSERT_EQ(track->decks.size(), 2U);

  std::array<int, 2> dimming = {-1, -1};
  for (const track::RoutePoint& point : track->route.main()) {
    const int deck = track->deck_at(point.progress_m);
    if (distance(point.position, track->frame.to_world(kMiddle)) > 1 || dimming[deck] >= 0) continue;
    const game::Match match(
        {.track = track, .seats = {{.entrant = {.at = core::Pose{point.position, angle_of(point.direction)}}}}});
    ASSERT_EQ(match.race().carts()[0].deck, deck);
    Show show(track);
    show.scene.begin(show.scene.look(), match.race(), show.session.liveries());
    show.renderer.draw(match, {kWidth, kHeight, {&kWhole, 1}});
    const Colour bonnet = show.colour_at(point.position + rotated({0.5F, 0.3F}, point.direction));
    dimming[deck] = difference(bonnet, rgb(show.session.liveries()[0].colour));
    EXPECT_GT(difference(bonnet, show.colour_at(point.position + rotated({-2, 1.3F}, point.direction))), 100);
  }
  EXPECT_GT(dimming[0], 50);
  EXPECT_EQ(dimming[1], 0);
}

}  // namespace
}  // namespace view
