#include <algorithm>

#include "fuzz.hpp"
#include "level/import/circuit.hpp"
#include "level/level_ini.hpp"

void fuzz(std::string_view bytes) {
  const auto circuit = level::read_circuit(bytes, "a");
  require(circuit ? circuit->size() >= 3 : !circuit.error().message.empty());
  // Painting is slow under the sanitizers, so only small circuits go on to it, and models are left small.
  if (!circuit || std::any_of(circuit->begin(), circuit->end(), [](const level::CircuitPoint& point) {
        return length(point.position) > 50 || point.left_m + point.right_m > 16;
      })) {
    return;
  }
  const auto imported = level::import_circuit(*circuit, bytes.substr(0, 80), 1.0F, "a");
  if (!imported) return;
  std::vector<level::Problem> problems;
  require(level::read_level_ini(imported->ini, problems).start && problems.empty());
}
