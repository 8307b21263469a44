#include "view/draw/fill.hpp"

#include <array>

#include "core/sort.hpp"

namespace view {

using core::Vec2;

std::map<int, std::vector<Run>> runs_inside(std::span<const track::Outline> outlines, Vec2 along, float spacing_m) {
  std::map<int, std::vector<float>> crossings;
  for (const track::Outline& outline : outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      const Vec2 next = outline[(i + 1) % outline.size()];
      Vec2 a = {dot(outline[i], along), cross(along, outline[i]) / spacing_m};
      Vec2 b = {dot(next, along), cross(along, next) / spacing_m};
      if (a.y > b.y) std::swap(a, b);
      for (int line = static_cast<int>(std::ceil(a.y)); line < b.y; ++line) {
        crossings[line].push_back(core::lerp(a.x, b.x, (line - a.y) / (b.y - a.y)));
      }
    }
  }
  std::map<int, std::vector<Run>> lines;
  for (auto& [line, places] : crossings) {
    std::sort(places.begin(), places.end());
    for (size_t i = 0; i + 1 < places.size(); i += 2) lines[line].push_back({places[i], places[i + 1]});
  }
  return lines;
}

// A sweep down the picture. Each pair of sides that face each other makes one trapezium, for as long as they do.
void fill_inside(Layer& layer, std::span<const track::Outline> outlines, Colour colour) {
  struct Side {
    Vec2 top;
    Vec2 bottom;
    Vec2 at(float y) const { return {core::lerp(top.x, bottom.x, (y - top.y) / (bottom.y - top.y)), y}; }
  };
  std::vector<Side> sides;
  std::vector<float> levels;
  for (const track::Outline& outline : outlines) {
    for (size_t i = 0; i < outline.size(); ++i) {
      const Vec2 a = outline[i];
      const Vec2 b = outline[(i + 1) % outline.size()];
      if (a.y != b.y) sides.push_back(a.y < b.y ? Side{a, b} : Side{b, a});
      levels.push_back(a.y);
    }
  }
  core::sort_stably(sides, [](const Side& a, const Side& b) { return a.top.y < b.top.y; });
  std::sort(levels.begin(), levels.end());
  levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

  std::vector<size_t> active;
  std::map<std::pair<size_t, size_t>, float> tops;
  size_t next = 0;
  for (size_t level = 0; level < levels.size(); ++level) {
    const float y = levels[level];
    std::erase_if(active, [&](size_t side) { return sides[side].bottom.y <= y; });
    while (next < sides.size() && sides[next].top.y <= y) active.push_back(next++);
    const float middle = (y + levels[std::min(level + 1, levels.size() - 1)]) / 2;
    core::sort_stably(active, [&](size_t a, size_t b) { return sides[a].at(middle).x < sides[b].at(middle).x; });
    std::map<std::pair<size_t, size_t>, float> going_on;
    for (size_t i = 0; i + 1 < active.size(); i += 2) {
      const auto begun = tops.extract({active[i], active[i + 1]});
      going_on[{active[i], active[i + 1]}] = begun.empty() ? y : begun.mapped();
    }
    for (const auto& [pair, top] : tops) {
      const Side& left = sides[pair.first];
      const Side& right = sides[pair.second];
      layer.at(left.at(top)).add_patch(std::array{left.at(top), right.at(top), right.at(y), left.at(y)}, colour);
    }
    tops = std::move(going_on);
  }
}

Box bounds_of(std::span<const track::Outline> outlines) {
  Box bounds;
  for (const track::Outline& outline : outlines) {
    for (const Vec2 point : outline) bounds.include(point);
  }
  return bounds;
}

bool encloses(const track::Outline& outline, Vec2 point) {
  bool inside = false;
  for (size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    if ((a.y > point.y) != (b.y > point.y) && point.x < core::lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
      inside = !inside;
  }
  return inside;
}

}  // namespace view
