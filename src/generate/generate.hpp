// A seed or a day becomes an editor's document. The same itinerary gives the same bytes on every platform.
#pragma once

#include "editor/draft.hpp"
#include "game/flights.hpp"
#include "level/level.hpp"

namespace generate {

// It composes tracks and races bots on them until one is neither dull nor faulty.
editor::Draft generate_track(const game::Itinerary& itinerary, const level::Progress& progress = {});

// A released day keeps its track for good. A change to the generator is therefore a new edition, which applies from a
// day after its release, and the old one stays for the days before.
editor::Draft generate_flight(int day, const level::Progress& progress = {});

}  // namespace generate
