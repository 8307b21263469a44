#include "cli/keys_file.hpp"
#include "fuzz.hpp"

void fuzz(std::string_view bytes) {
  const auto script = cli::read_keys(bytes, "a");
  require(script ? script->frames.size() <= cli::kMaxKeysFrames : !script.error().message.empty());
}
