// The exports that read and verify replays.
#include "app/engine/shapes.hpp"
#include "replay/file.hpp"
#include "replay/link.hpp"

namespace app {

APRON_WORDS(client::Standing, Standing, {"verified", "unverified", "refused"});
APRON_SHAPE(client::Verdict, Verdict, standing, message, ghosts);

APRON_EXPORTS(replays) {
  Module("Engine")
      .add("readReplay(bytes, file)",
           [](const core::Blob& blob, const std::string& file) {
             return client::summarise(replay::decode(blob.bytes, file));
           })
      .add("readLink(text)", [](const std::string& text) { return client::summarise(replay::decode_link(text)); })
      .add("isLink(text)", [](const std::string& text) { return replay::looks_like_link(text); })
      .add<&client::link_of>("linkOf(bytes)")
      .add<&client::verify_replay>("verifyReplay(bytes, packed, report)");
}

}  // namespace app
