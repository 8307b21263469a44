// Box2D includes this in place of its own settings. Two things differ: trigonometry is ours, because the C libraries of
// the native and WebAssembly builds round differently, and memory comes from the race's arena (sim/arena.hpp), so that
// a world can be saved by copying it.
#pragma once

#include <math.h>
#include <stdint.h>

#include "core/math.hpp"
#include "sim/arena.hpp"

#define sinf core::sin
#define cosf core::cos
#define atan2f core::atan2

#define b2_lengthUnitsPerMeter 1.0F
#define b2_maxPolygonVertices 8

struct b2BodyUserData {
  int32_t index = 0;  // among the carts, or among the props
  bool is_cart = false;
  int32_t layer = 0;  // a prop is hit only by what is on its own
};
struct b2FixtureUserData {};
struct b2JointUserData {};

inline void* b2Alloc(int32_t size) { return sim::Arena::current().allocate(size); }
inline void b2Free(void* memory) { sim::Arena::current().release(memory); }
inline void b2Log(const char* /*format*/, ...) {}
