// A ribbon, scored against the picture for how much it is like the road that its author meant.
#pragma once

#include "level/ribbon/ribbon.hpp"

namespace level {

// Each share is from 0 to 1.
struct Proposal {
  Ribbon ribbon;
  float half = 0;  // the usual one
  float length = 0;
  float support = 0;   // how clear its edges are
  float symmetry = 0;  // how alike the land on its two sides is, as it is not beside a casing or a margin
  float fill = 0;      // how far it has a colour of its own, as the paper between outlines has not
  float score = 0;
  std::vector<core::Vec2> turnings;  // where it turns off a road that goes straight on

  float widths_long() const { return length / (2 * half); }
};

// Below the first a ribbon is no reading at all, and below the second it is a guess.
constexpr float kLeastSupport = 0.45F;
constexpr float kSureSupport = 0.62F;

// The colours across a station.
struct Section {
  Rgba road;
  Rgba left;  // of the land beyond the edge
  Rgba right;
};
Section section_at(const EdgeMap& edges, const Ribbon& ribbon, int index);

// Fits the ribbon to the edges, and scores it.
Proposal judge_ribbon(const EdgeMap& edges, const Ribbon& rough);

// Whether each keeps to the other's road all the way round.
bool same_lap(const Proposal& a, const Proposal& b);
// Whether `line` is only an outline, casing, kerb or lane line of `road`.
bool is_side_of(const Proposal& line, const Proposal& road);

}  // namespace level
