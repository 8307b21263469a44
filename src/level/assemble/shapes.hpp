// Regions of the picture become a track's smooth shapes, in world metres: its walls and its patches of paint.
#pragma once

#include <optional>
#include <vector>

#include "level/road/reading.hpp"
#include "track/track.hpp"

namespace level {

// With the region on their right-hand side, on a mirrored track too.
std::vector<track::Outline> outlines_of(const Region& region, const track::PictureFrame& frame);

struct Deck {
  track::Walls walls;
  std::optional<track::Walls> tall_walls;  // if the picture has low ones
};

// The picture's walls, and tall ones on the pixels of `parapets`.
Deck deck_of(const Reading& reading, const Region& parapets, const track::PictureFrame& frame);
void add_deck(track::Track& track, Deck deck);

// Fills in the surfaces and wall materials of a track that has its frame.
void add_patches(track::Track& track, const Reading& reading, std::vector<Problem>& problems);

}  // namespace level
