// The exports of server.wasm for a room's race. net/sealer.hpp describes them.
#include "app/room_shapes.hpp"
#include "game/packing.hpp"
#include "net/sealer.hpp"

namespace app {

struct RoomRace {
  std::optional<net::Sealer> sealer;
};

APRON_CLASS(RoomRace, RoomRace);
APRON_SHAPE(net::Placing, Placing, place, points);

APRON_EXPORTS(rooms) {
  using core::Blob;
  Class<RoomRace>("ServerEngine")
      // Before any other call.
      .add("begin(packed, lineup)",
           [](RoomRace& it, const Blob& packed, const net::Lineup& lineup) {
             it.sealer.emplace(game::unpack_course(packed.bytes), lineup);
           })
      .add("receive(people, message, seconds)",
           [](RoomRace& it, const std::vector<int>& people, const Blob& message, double now_s) {
             const std::optional<std::string> answer = it.sealer.value().receive(people, message.bytes, now_s);
             return answer ? std::optional(Blob{*answer}) : std::nullopt;
           })
      .add("seal(seconds, leastSteps)",
           [](RoomRace& it, double now_s, int least) { return Blob{it.sealer.value().seal(now_s, least)}; })
      .add("nextDeadline()", [](RoomRace& it) { return it.sealer.value().next_deadline_s(); })
      .add("history()", [](RoomRace& it) { return Blob{it.sealer.value().history()}; })
      .add("over()", [](RoomRace& it) { return it.sealer.value().over(); })
      .add("placings()", [](RoomRace& it) { return it.sealer.value().placings(); });
}

}  // namespace app
