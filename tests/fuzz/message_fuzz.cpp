#include "fuzz.hpp"
#include "net/messages.hpp"

// A race's messages, either way. One that is read is within its limits, and is read the same once written again.
void fuzz(std::string_view bytes) {
  if (const auto up = net::decode_from_client(bytes)) {
    require(up->changes.size() <= net::kMostChanges);
    const auto again = net::decode_from_client(encode(*up));
    require(again && encode(*again) == encode(*up));
  }
  if (const auto down = net::decode_from_server(bytes)) {
    for (const net::Early& early : down->early) require(early.seat >= 0 && early.seat < game::kMostCarts);
    const auto again = net::decode_from_server(encode(*down));
    require(again && again->sealed == down->sealed);
  }
}
