#include "fuzz.hpp"
#include "level/import/circuit_road.hpp"

// GPX and GeoJSON, by its seeds. csv_fuzz.cpp goes on to the painting.
void fuzz(std::string_view bytes) {
  const auto circuit = level::read_circuit(bytes, "a");
  require(circuit ? level::at_racing_size(*circuit).size() >= 3 : !circuit.error().message.empty());
}
