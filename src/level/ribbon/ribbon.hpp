// A ribbon is a closed band with an edge along each side: a painted road, the paper between two outlines, or a single
// line. It knows nothing of colours, so shade, lanes and whatever is painted across it do not break it. Positions are
// in the cells of an EdgeMap.
#pragma once

#include <vector>

#include "level/ribbon/edge_map.hpp"

namespace level {

struct Station {
  core::Vec2 at;
  float half = 0;  // of the width
  // How clear each edge is, 0 to 1.
  float left = 0;
  float right = 0;

  float both() const { return std::min(left, right); }
  float support() const { return 0.5F * both() + 0.25F * (left + right); }
};

// Stations are about a stride apart, and the last joins the first.
using Ribbon = std::vector<Station>;

inline float stride_for(float half) { return std::max(4.0F, 0.6F * half); }

struct Side {
  float reach = 0;
  float clarity = 0;
};

// The edge at that slant which lies about `half` from a point, in the unit direction `outwards`.
Side find_side(const EdgeMap& edges, core::Vec2 from, core::Vec2 outwards, int slant, float half);

const Station& station_at(const Ribbon& ribbon, int index);
core::Vec2 ahead_on(const Ribbon& ribbon, int index);
float length_of(const Ribbon& ribbon);
float usual_half(const Ribbon& ribbon);
float percentile(std::vector<float> values, float share);

// The place on a ribbon's middle that is nearest to a point.
struct Nearest {
  int index = 0;  // of the station before it
  core::Vec2 at;
  float away = 0;
};
Nearest nearest_on(const Ribbon& ribbon, core::Vec2 point);

// How far each station is from the nearest other leg of the lap, and whether that leg runs the same way.
struct Neighbour {
  float away = 0;
  float alignment = 0;  // the cosine between them
};
std::vector<Neighbour> neighbours_of(const Ribbon& ribbon);

// With stations a stride apart.
Ribbon respaced(const Ribbon& ribbon);
// Moves each station to the middle between the edges near it, and notes how clear they are.
void fit_ribbon(const EdgeMap& edges, Ribbon& ribbon);

}  // namespace level
