// Painted surfaces, filled to their own outlines. Each has a pattern as well as a colour, so that it is known in grey.
#include "core/random.hpp"
#include "view/draw/fill.hpp"
#include "view/ground/track_art.hpp"

namespace view {
namespace {

using core::Vec2;
using track::Surface;

struct Finish {
  Colour fill;
  Colour rim;
  float rim_m = 0;
  float mark_spacing_m = 0;  // 0 for a pattern that follows the way of the road
};

// The road's markings show through ice.
constexpr std::array<Finish, track::kSurfaceCount> kFinishes = {{
    {kRoad, kRoad},
    {rgb(0x58A552), rgb(0x3A7A3F), 0.16F, 1.25F},
    {rgb(0xC79E64), rgb(0x9C7645), 0.16F, 0.85F},
    {faded(rgb(0xC6F3FF), 0.86F), rgb(0xF2FCFF), 0.2F, 2.3F},
    {rgb(0x0D0E16), rgb(0x6A5C9E), 0.12F, 1.5F},
    {rgb(0xC4239A), rgb(0xFFD6F4), 0.16F},
    {rgb(0xF58220), kInk, 0.14F},
    {rgb(0x2B63D9), rgb(0xC9D2E0), 0.26F},
    {rgb(0x4B2380), rgb(0xC9D2E0), 0.26F},
}};

// No mark reaches further from its middle than this share of the spacing.
constexpr float kMarkReach = 0.36F;

void add_mark(Mesh& mesh, Surface surface, Vec2 at, core::Random& random) {
  const float size = random.between(0.6F, 1);
  const bool light = random.chance(0.5F);
  if (surface == Surface::kGrass) {
    const Colour blade = light ? rgb(0x8FD073) : rgb(0x2C6636);
    mesh.add_stroke(
        std::array{at + Vec2{-0.25F, -0.25F} * size, at + Vec2{0, 0.22F} * size, at + Vec2{0.2F, -0.34F} * size}, 0.1F,
        blade);
  } else if (surface == Surface::kGravel) {
    const Vec2 arm = core::direction(random.between(0, core::kTau)) * (0.24F * size);
    mesh.add_polygon(std::array{at + arm, at + right_of(arm) * 0.8F, at - arm * 0.8F, at - right_of(arm) * 0.6F},
                     light ? rgb(0xF3E2BE) : rgb(0x7A5A35));
  } else if (surface == Surface::kIce) {
    const Vec2 glint = Vec2{0.55F, -0.55F} * size;
    mesh.add_bar(at - glint, at + glint, 0.17F, light ? kWhite : rgb(0x76BBD9));
    mesh.add_bar(at - glint * 0.5F + Vec2{0.24F, 0.24F}, at + glint * 0.5F + Vec2{0.24F, 0.24F}, 0.09F, kWhite);
  } else {
    const float first = random.between(0, core::kTau);
    std::array<Vec2, 9> swirl;
    for (size_t i = 0; i < swirl.size(); ++i)
      swirl[i] = at + core::direction(first + 0.6F * i) * (size * (0.5F - 0.03F * i));
    mesh.add_stroke(swirl, 0.09F, light ? rgb(0x3FA3A8) : rgb(0x8F5FC2));
  }
}

void scatter_marks(Layer& layer, const track::SurfacePatch& patch, float spacing_m) {
  const float reach_m = kMarkReach * spacing_m;
  for (const auto& [row, runs] : runs_inside(patch.area.outlines(), {1, 0}, spacing_m)) {
    for (const Run run : runs) {
      for (int column = static_cast<int>(std::floor(run.from / spacing_m)); column * spacing_m < run.to; ++column) {
        core::Random random(row, column);
        const float x = column + 0.5F * (row & 1) + random.between(-0.25F, 0.25F);
        const Vec2 at = Vec2{x, row + random.between(-0.25F, 0.25F)} * spacing_m;
        if (patch.area.contains(at + Vec2{reach_m, 0}) && patch.area.contains(at - Vec2{reach_m, 0}) &&
            patch.area.contains(at + Vec2{0, reach_m}) && patch.area.contains(at - Vec2{0, reach_m}))
          add_mark(layer.at(at), patch.surface, at, random);
      }
    }
  }
}

// Planks that pale as they rise, arrowheads, and a shadow that grows towards the lip.
void build_ramp(TrackArt& art, const track::SurfacePatch& patch, const track::Track& track) {
  constexpr float kPlankM = 0.5F;
  const Box bounds = bounds_of(patch.area.outlines());
  const Vec2 centre = lerp(bounds.low, bounds.high, 0.5F);
  const Vec2 way = track.route.point(locate(track.route, track.walls(), {centre})).direction;
  const Vec2 across = -right_of(way);
  const auto planks = runs_inside(patch.area.outlines(), across, kPlankM);
  Mesh& mesh = art[TrackLayer::kPattern].at(bounds.low);
  for (const auto& [row, runs] : planks) {
    const int rows_left = planks.rbegin()->first - row;
    const float rise = 1 - static_cast<float>(rows_left) / planks.size();
    for (const Run run : runs) {
      const auto at = [&, line = row](float along_m, float ahead_m = 0) {
        return rotated({along_m, line * kPlankM + ahead_m}, across);
      };
      mesh.add_line(at(run.from), at(run.to), 0.34F, mixed(rgb(0xD9650F), rgb(0xFFC266), rise));
      const int arrows = static_cast<int>((run.to - run.from) / 1.5F);
      for (int i = 0; i < arrows && (rows_left - static_cast<int>(planks.size() - 2) / 2) % 5 == 0; ++i) {
        const float middle = core::lerp(run.from, run.to, (i + 0.5F) / arrows);
        if (!patch.area.contains(at(middle, -0.9F))) continue;
        mesh.add_polygon(std::array{at(middle, 0.1F), at(middle - 0.5F, -0.9F), at(middle + 0.5F, -0.9F)}, kInk);
      }
    }
  }
  const float half_m = (planks.size() + 1) * kPlankM / 2;
  for (const track::Outline& outline : patch.area.outlines()) {
    std::vector<Rib> shadow;
    for (size_t i = 0; i <= outline.size(); ++i) {
      const Vec2 point = outline[i % outline.size()];
      const float height = core::ramp(dot(point - centre, way), -half_m, half_m);
      shadow.push_back({point, point + (kShadowPerMetre + way * 0.5F) * height, normalized(kShadowPerMetre)});
    }
    art[TrackLayer::kBridgePaint].add_ribbon(shadow, faded(kInk, 0.45F));
  }
}

// In a cargo yard a low wall is a gap between two docks, whose walls shade its floor.
void sink_low_wall(TrackArt& art, const track::Area& area) {
  fill_inside(art[TrackLayer::kSurface], area.outlines(), rgb(0x171A22));
  for (const track::Outline& outline : area.outlines())
    art[TrackLayer::kPattern].add_ribbon(stroke_ribs(outline, 1.2F, true), faded(rgb(0x3A3F4C), 0.8F));
}

// Elsewhere it can be flown over, so its top is seen: hatched, however wide it is.
void top_low_wall(TrackArt& art, const track::Area& area) {
  const Vec2 along = core::direction(core::radians(-45));
  constexpr float kStripeM = 1.1F;
  fill_inside(art[TrackLayer::kSurface], area.outlines(), kSignalRed);
  for (const auto& [row, runs] : runs_inside(area.outlines(), along, kStripeM)) {
    for (const Run run : runs) {
      if (run.to - run.from < 0.8F) continue;
      const Vec2 from = rotated({run.from + 0.25F, row * kStripeM}, along);
      art[TrackLayer::kPattern].at(from).add_line(from, rotated({run.to - 0.25F, row * kStripeM}, along), 0.42F,
                                                  kPaint);
    }
  }
}

}  // namespace

void lay_surfaces(TrackArt& art, const track::Track& track) {
  for (const track::SurfacePatch& patch : track.features.surfaces) {
    const Finish& finish = kFinishes[static_cast<size_t>(patch.surface)];
    fill_inside(art[TrackLayer::kSurface], patch.area.outlines(), finish.fill);
    if (finish.mark_spacing_m > 0) scatter_marks(art[TrackLayer::kPattern], patch, finish.mark_spacing_m);
    if (patch.surface == Surface::kRamp) build_ramp(art, patch, track);
    for (const track::Outline& outline : patch.area.outlines())
      art[TrackLayer::kSurfaceRim].add_ribbon(stroke_ribs(outline, finish.rim_m, true), finish.rim);
  }
  for (const track::WallPatch& patch : track.features.materials) {
    if (patch.material == track::Material::kLow)
      (art.style().theme == Theme::kCargo ? sink_low_wall : top_low_wall)(art, patch.area);
  }
}

}  // namespace view
