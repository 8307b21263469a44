#include "fuzz.hpp"
#include "level/picture_formats.hpp"
#include "replay/bytes.hpp"
#include "replay/file.hpp"

namespace {

void read(std::string_view bytes) {
  const auto replay = replay::decode(bytes, "a");
  require(replay || !replay.error().message.empty());
  if (!replay) return;
  for (const replay::Run& run : replay->runs)
    require(run.keys.size() == static_cast<size_t>(replay->frames) && !run.path.empty());
  require(static_cast<bool>(replay::decode(replay::encode(*replay), "a")));
}

}  // namespace

// Once as a whole file, and once as the body of a file whose checksum is right, which mutation alone would never find.
void fuzz(std::string_view bytes) {
  read(bytes);
  replay::ByteWriter file;
  file.number(replay::kFormatVersion);
  file.text(bytes);
  file.fixed(level::png_crc(bytes), 4);
  read("APRP" + file.bytes());
}
