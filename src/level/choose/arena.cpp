#include "level/choose/arena.hpp"

#include "level/pixels/colours.hpp"

namespace level {
namespace {

constexpr size_t kMostIslands = 100;

}  // namespace

Region find_arena(const Picture& picture) {
  const Box box = {0, 0, picture.width, picture.height};
  const int area = picture.width * picture.height;
  const std::vector<Layer> layers = colour_layers(picture, take_census(picture));
  for (const Layer& layer : layers) {
    const std::vector<Region> floors = pieces(layer.pixels, Touch::kSides, area / 4);
    if (floors.empty() || !box.grown(-1).holds(floors[0].bounds())) continue;
    const Region filled = without_specks(floors[0], area);
    if (3 * floors[0].area() < 2 * filled.area()) continue;
    const Region rim = filled.grown(4) - filled.grown(2);
    Region ground;
    for (const Layer& other : layers) {
      if (4 * rim.overlap(other.pixels) > rim.area()) ground = ground | other.pixels;
    }
    std::vector<Region> islands = holes(floors[0], area / 2000);
    std::erase_if(islands, [&](const Region& hole) { return 2 * hole.overlap(ground) < hole.area(); });
    if (!islands.empty() && islands.size() <= kMostIslands) return pieces(filled - unite(islands), Touch::kSides)[0];
  }
  return {};
}

}  // namespace level
