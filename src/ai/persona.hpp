// The named drivers of assets/drivers.ini: a look, and a temperament that shapes how they treat other carts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ai {

struct Persona {
  std::string name;
  int number = 0;       // painted on the cart, 2 to 99: the player is 1
  uint32_t colour = 0;  // 0xRRGGBB
  std::string pattern;  // "plain", "stripe", "twin", "chevron", "dots" or "check"
  float boldness = 0;   // 0 gives room; 1 leans on a cart alongside
  float defence = 0;    // the chance of covering the inside against an attack
};

// Twelve of them. Of the first five, no two share a colour with each other or with the player's orange.
const std::vector<Persona>& personas();

}  // namespace ai
