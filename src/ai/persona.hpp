// The named drivers of assets/drivers.ini: a look, and a temperament that shapes how they treat other carts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.hpp"

namespace ai {

struct Persona {
  std::string name;
  int number = 0;       // painted on the cart, 2 to 99: the player is 1
  uint32_t colour = 0;  // 0xRRGGBB
  std::string pattern;  // "plain", "stripe", "twin", "chevron", "dots" or "check"
  float boldness = 0;   // 0 gives room; 1 leans on a cart alongside
  float defence = 0;    // the chance of covering the inside against an attack
  uint32_t beacon = 0xFFA216;
  int horn = 0;  // what it sounds as it passes a rival
};

// What a rival's boldness and defence amount to, for the player who races them.
enum class Temperament { kGentle, kSteady, kBlocker, kCharger, kRuthless };
Temperament temperament_of(const Persona& persona);

// One for each section of the file, every one complete.
core::Result<std::vector<Persona>> read_personas(std::string_view bytes, std::string_view file);

// Twelve of them. Of the first five, no two share a colour with each other or with the player's orange.
const std::vector<Persona>& personas();

}  // namespace ai
