#include "net/messages.hpp"

#include "replay/bytes.hpp"

namespace net {
namespace {

using replay::ByteReader;
using replay::ByteWriter;

constexpr unsigned kAllKeys = 2 * sim::kBoost - 1;
constexpr size_t kMostEarly = game::kMostCarts * kMostChanges;
enum Has : unsigned { kCheck = 1, kPong = 2, kOver = 4 };

// Nobody is shown why a message is refused.
uint64_t number(ByteReader& in, uint64_t most) { return in.number(most, {"", ""}); }
int step(ByteReader& in) { return static_cast<int>(number(in, 2ULL * kMostSteps)); }
uint32_t milliseconds(ByteReader& in) { return static_cast<uint32_t>(number(in, UINT32_MAX)); }
sim::Keys keys(ByteReader& in) { return static_cast<sim::Keys>(number(in, kAllKeys)); }

// Only the keys that differ from those before.
template <size_t kSeats>
void write_keys(ByteWriter& out, const std::array<sim::Keys, kSeats>& now,
                const std::array<sim::Keys, kSeats>& before) {
  unsigned changed = 0;
  for (size_t seat = 0; seat < kSeats; ++seat) changed |= now[seat] != before[seat] ? 1U << seat : 0;
  out.number(changed);
  for (size_t seat = 0; seat < kSeats; ++seat) {
    if (now[seat] != before[seat]) out.number(now[seat]);
  }
}

template <size_t kSeats>
std::array<sim::Keys, kSeats> read_keys(ByteReader& in, std::array<sim::Keys, kSeats> held) {
  const uint64_t changed = number(in, (1U << kSeats) - 1);
  for (size_t seat = 0; seat < kSeats; ++seat) {
    if ((changed >> seat & 1) != 0) held[seat] = keys(in);
  }
  return held;
}

template <typename Message>
std::optional<Message> if_whole(const ByteReader& in, Message message) {
  return in.failed() || !in.rest().empty() ? std::nullopt : std::optional(std::move(message));
}

}  // namespace

std::string encode(const FromClient& message) {
  ByteWriter out;
  out.number(2 * message.changes.size() + (message.ping_ms ? 1 : 0));
  if (message.ping_ms) out.number(*message.ping_ms);
  for (const Change& change : message.changes) {
    out.number(change.step);
    write_keys(out, change.keys, {});
  }
  return out.bytes();
}

std::optional<FromClient> decode_from_client(std::string_view bytes) {
  ByteReader in(bytes);
  FromClient message;
  const uint64_t head = number(in, 2 * kMostChanges + 1);
  if (head % 2 == 1) message.ping_ms = milliseconds(in);
  message.changes.resize(head / 2);
  for (Change& change : message.changes) change = {step(in), read_keys<kMostOwnSeats>(in, {})};
  return if_whole(in, std::move(message));
}

std::string encode(const FromServer& message) {
  ByteWriter out;
  out.number((message.check ? kCheck : 0U) | (message.pong ? kPong : 0U) | (message.over ? kOver : 0U));
  out.number(message.first_step);
  out.number(message.sealed.size());
  Row before = {};
  for (const Row& row : message.sealed) write_keys(out, row, std::exchange(before, row));
  out.number(message.early.size());
  for (const Early& early : message.early) {
    for (const int value : {early.seat, early.step, int{early.keys}}) out.number(value);
  }
  if (message.check) {
    out.number(message.check->steps);
    out.fixed(message.check->hash, 8);
  }
  if (message.pong) {
    out.number(message.pong->ping_ms);
    out.number(message.pong->server_ms);
  }
  return out.bytes();
}

std::optional<FromServer> decode_from_server(std::string_view bytes) {
  ByteReader in(bytes);
  const uint64_t has = number(in, kCheck | kPong | kOver);
  FromServer message = {.first_step = step(in), .over = (has & kOver) != 0};
  // Each takes a byte at least.
  message.sealed.resize(number(in, std::min<size_t>(kMostSteps, bytes.size())));
  Row held = {};
  for (Row& row : message.sealed) row = held = read_keys(in, held);
  message.early.resize(number(in, kMostEarly));
  for (Early& early : message.early) early = {static_cast<int>(number(in, game::kMostCarts - 1)), step(in), keys(in)};
  if ((has & kCheck) != 0) message.check = Check{step(in), in.fixed(8)};
  if ((has & kPong) != 0) message.pong = Pong{milliseconds(in), milliseconds(in)};
  return if_whole(in, std::move(message));
}

}  // namespace net
