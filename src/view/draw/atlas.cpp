#include "view/draw/atlas.hpp"

#include <array>

#include "core/settings.hpp"
#include "view/draw/images.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr uint8_t kSheetPng[] = {
#include "sprites.inc"
};

constexpr int kColumns = 8;
constexpr int kCellPx = 192;
constexpr float kCellM = 2.4F;
constexpr int kAtlasWidth = 1536;
constexpr int kAtlasHeight = 1728;
// The sheet, and below it three smaller copies side by side.
constexpr std::array<PixelRect, 4> kSizes = {
    {{0, 0, 1536, 1152}, {0, 1152, 768, 576}, {768, 1152, 384, 288}, {1152, 1152, 192, 144}}};

}  // namespace

std::unique_ptr<Texture> make_atlas(Canvas& canvas) {
  auto sheet = level::decode_picture({reinterpret_cast<const char*>(kSheetPng), sizeof kSheetPng}, "sprites.png");
  if (!sheet) core::refuse_asset(sheet.error().message);
  assert(sheet->width == kSizes[0].width && sheet->height == kSizes[0].height);
  premultiply(*sheet);
  std::unique_ptr<Texture> texture = canvas.make_texture(kAtlasWidth, kAtlasHeight);
  for (const PixelRect& area : kSizes) {
    texture->write(area, sheet->pixels);
    *sheet = halved(*sheet);
  }
  return texture;
}

void add_sprite(Batch& batch, const Projection& projection, Sprite sprite, const Placement& placement, Colour tint) {
  // Linear filtering can shrink a picture by half without skipping pixels.
  const float shown_px = kCellM * length(placement.ahead) * projection.pixels_per_metre;
  size_t size = 0;
  while (size + 1 < kSizes.size() && (kCellPx >> size) > 2.1F * shown_px) ++size;
  const int cell_px = kCellPx >> size;
  const int column = static_cast<int>(sprite) % kColumns;
  const int row = static_cast<int>(sprite) / kColumns;
  // Half a pixel short of the cell's edge, so that filtering never reaches the next one.
  const float half = 0.5F - 0.5F / cell_px;
  const auto corner = [&](float x, float y) {
    const Vec2 uv = {(kSizes[size].x + (column + 0.5F + x) * cell_px) / kAtlasWidth,
                     (kSizes[size].y + (row + 0.5F + y) * cell_px) / kAtlasHeight};
    return Vertex{projection.to_screen(placement.moved(Vec2{x, y} * kCellM).origin), tint, uv};
  };
  batch.add_quad(corner(-half, -half), corner(half, -half), corner(half, half), corner(-half, half));
}

}  // namespace view
