// What a client and the server say to each other during a race. docs/contributors/netcode.md gives the layout.
// A step is one Match::step, counted from 0 with the countdown. The server seals step N at (N + 1) / 60 s.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/race_request.hpp"

namespace net {

// A race is ended after half an hour.
constexpr int kMostSteps = 30 * 60 * sim::kFramesPerSecond;
constexpr size_t kMostOwnSeats = 4;
constexpr size_t kMostChanges = 128;  // in a message

// By seat.
using Row = std::array<sim::Keys, game::kMostCarts>;

// From that step on, the people at one screen hold these keys.
struct Change {
  int step = 0;
  std::array<sim::Keys, kMostOwnSeats> keys = {};
};

struct FromClient {
  std::optional<uint32_t> ping_ms;  // the client's own clock
  std::vector<Change> changes;
};

struct Pong {
  uint32_t ping_ms = 0;
  uint32_t server_ms = 0;  // when the ping came, since the race began
};

// Keys that the server has, for a step that is still open.
struct Early {
  int seat = 0;
  int step = 0;
  sim::Keys keys = 0;
};

// Race::whole_hash after so many steps.
struct Check {
  int steps = 0;
  uint64_t hash = 0;
};

struct FromServer {
  int first_step = 0;
  std::vector<Row> sealed;
  std::vector<Early> early;
  std::optional<Check> check;
  std::optional<Pong> pong;
  bool over = false;  // no step follows
};

std::string encode(const FromClient& message);
std::string encode(const FromServer& message);
// Whatever the bytes, a message is within the limits above.
std::optional<FromClient> decode_from_client(std::string_view bytes);
std::optional<FromServer> decode_from_server(std::string_view bytes);

}  // namespace net
