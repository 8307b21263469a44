#include "game/race_request.hpp"

namespace game {
namespace {

bool takes_bots(const Course& course) { return course.lines && !course.track->grid.empty(); }

std::vector<Seat> seats_for(const Course& course, const RaceRequest& request) {
  const int people = std::max(1, static_cast<int>(request.party.size()));
  const int room = std::clamp(static_cast<int>(course.track->grid.size()), 1, kMostCarts);
  const bool no_bots = !row_of(request.mode).bots || !takes_bots(course);
  const int carts = no_bots ? people : std::clamp(request.carts, people, room);
  const int bots = carts - people;
  std::vector<int> rivals = rivals_for(people);
  if (rivals.empty()) rivals = {0};
  if (request.rival) {
    std::erase(rivals, *request.rival);
    rivals.insert(rivals.begin(), *request.rival);
  }
  const std::vector<sim::NamedCart>& shipped = sim::shipped_carts(request.bench.rule_set());
  std::vector<Seat> seats = bot_seats(carts, request.skill, request.bench.cart());
  for (int i = 0; i < bots; ++i) {
    seats[i].persona = rivals[i % rivals.size()];
    if (request.rivals_cart) seats[i].entrant.spec = *request.rivals_cart;
    if (request.mixed_field) seats[i].entrant.spec = shipped[(i + 1) % shipped.size()].spec;
  }
  if (no_bots || row_of(request.mode).people)
    seats.back() = {.entrant = {request.bench.cart()}, .looks = request.looks};
  for (int person = 0; person < static_cast<int>(request.party.size()); ++person) {
    seats[bots + grid_turn(person, people, request.races_before)] = {.entrant = {request.party[person]},
                                                                     .player = person + 1};
  }
  return seats;
}

}  // namespace

RaceRequest possible_request(const Course& course, RaceRequest request) {
  const auto row = [&] { return row_of(request.mode); };
  const size_t places = course.track->grid.size();
  const size_t people = std::min({request.party.size(), places, size_t{kMostPeople}});
  request.party.resize(people < 2 || !row().people ? 0 : people);
  if (!request.party.empty() && row().carts == 1) request.mode = Mode::kRace;
  if (row().flag && !takes_bots(course)) request.mode = Mode::kPractice;
  request.carts = std::max(row().carts > 0 ? row().carts : request.carts, static_cast<int>(request.party.size()));
  if (row().eliminates && std::min<size_t>(request.carts, places) < 2) request.mode = Mode::kRace;
  request.items = request.items || row().always_items;
  return request;
}

MatchSetup setup_for(Course course, const RaceRequest& request) {
  const track::Track& track = *course.track;
  const replay::ModeRow& row = row_of(request.mode);
  std::vector<Seat> seats = seats_for(course, request);
  if (track.grid.empty()) {
    const track::RoutePoint& start = track.route.main().front();
    seats[0].entrant.at = {start.position, angle_of(start.direction)};
  }
  int laps = request.laps > 0 ? request.laps : track.laps;
  if (!row.flag) laps = 0;
  if (row.eliminates) laps = replay::elimination_laps(static_cast<int>(seats.size()));
  // The course's lines are for the shipped tuning.
  if (request.bench.changed()) course.lines = nullptr;
  return {.track = std::move(course.track),
          .lines = std::move(course.lines),
          .seats = std::move(seats),
          .laps = laps,
          .seed = request.seed,
          .tuning = request.bench.tuning(),
          .items = request.items,
          .record = row.flag,
          .mode = request.mode,
          .countdown = row.flag,
          .lap_to_beat = request.lap_to_beat};
}

}  // namespace game
