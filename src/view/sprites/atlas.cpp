#include "view/sprites/atlas.hpp"

#include <array>

#include "view/draw/images.hpp"
#include "view/draw/pixel_canvas.hpp"

namespace view {
namespace {

using core::Vec2;

constexpr int kColumns = 8;
constexpr int kCellPx = 192;
constexpr float kCellM = 2.4F;
constexpr int kAtlasWidth = 1536;
constexpr int kAtlasHeight = 2016;
// The sheet, and below it three smaller copies side by side.
constexpr std::array<PixelRect, 4> kSizes = {
    {{0, 0, 1536, 1344}, {0, 1344, 768, 672}, {768, 1344, 384, 336}, {1152, 1344, 192, 168}}};
static_assert(static_cast<int>(Sprite::kCount) <= kColumns * (kSizes[0].height / kCellPx));

Mesh mesh_of(Sprite sprite, Vec2 middle) {
  Sketch sketch;
  (sprite < Sprite::kZero ? draw_cart_part : draw_symbol)(Pen(sketch, {middle}), sprite);
  return std::move(sketch[Tier::kSolids]);
}

}  // namespace

std::unique_ptr<Texture> make_atlas(Canvas& canvas) {
  Batch batch;
  for (int cell = 0; cell < static_cast<int>(Sprite::kCount); ++cell) {
    const int row = cell / kColumns;
    batch.add(mesh_of(static_cast<Sprite>(cell), Vec2{cell % kColumns + 0.5F, row + 0.5F} * kCellM),
              {Box::round({}, 0), kCellPx / kCellM});
  }
  PixelCanvas drawn;
  drawn.begin_frame(kSizes[0].width, kSizes[0].height, kClear);
  batch.flush(drawn, nullptr);
  level::Picture sheet = drawn.take();
  std::unique_ptr<Texture> texture = canvas.make_texture(kAtlasWidth, kAtlasHeight);
  for (const PixelRect& area : kSizes) {
    texture->write(area, sheet.pixels);
    sheet = halved(sheet);
  }
  return texture;
}

void add_sharp_sprite(Batch& batch, const Projection& projection, Sprite sprite, const Placement& placement,
                      Colour tint) {
  Mesh mesh = mesh_of(sprite, {});
  const Placement turn = {{}, normalized(placement.ahead), normalized(placement.right)};
  for (MeshVertex& vertex : mesh.vertices) {
    vertex.position = placement.moved(vertex.position).origin;
    vertex.spread_px = turn.moved(vertex.spread_px).origin;
    vertex.colour = lit(vertex.colour, tint);
    vertex.colour.a = vertex.colour.a * tint.a / 255;
  }
  batch.add(mesh, projection);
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
