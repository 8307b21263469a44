#include "editor/canvas.hpp"
#include "editor/file.hpp"
#include "fuzz.hpp"
#include "level/carried.hpp"
#include "level/picture_formats.hpp"
#include "support/picture_files.hpp"

// As the inside of a file whose checksum is right, which mutation alone would never find, and as a PNG.
void fuzz(std::string_view bytes) {
  require(level::ini_for(bytes, "laps = 1") == "laps = 1");
  const std::string file = std::string("APRT\1").append(bytes);
  const auto draft = editor::decode(file + support::little_endian(level::png_crc(file), 4));
  require(draft || !draft.error().message.empty());
  if (!draft) return;
  const auto again = editor::decode(editor::encode(*draft));
  require(again && again->curves == draft->curves && again->things == draft->things);
  // A larger picture takes the same paths, only more slowly.
  if (draft->width * draft->height > 200'000) return;
  editor::Canvas canvas;
  canvas.show(*draft);
  for (const uint8_t paint : canvas.picture().bytes) require(paint < level::kPalette.size());
}
