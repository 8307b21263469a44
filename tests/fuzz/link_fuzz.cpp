#include "fuzz.hpp"
#include "replay/link.hpp"

void fuzz(std::string_view bytes) {
  const auto replay = replay::decode_link(bytes);
  require(replay ? !replay->runs.empty() : !replay.error().message.empty());
}
