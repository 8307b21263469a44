#include "game/flights.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include "core/random.hpp"

namespace game {
namespace {

// A prime number of them, each after its code.
// clang-format off
constexpr std::array<const char*, 61> kAirports = {
    "LISLisbon", "OSLOslo", "NBONairobi", "LIMLima", "HNDTokyo", "CAICairo", "SYDSydney",
    "DENDenver", "BOMMumbai", "KEFReykjavik", "SCLSantiago", "HANHanoi", "DUBDublin", "ACCAccra",
    "YVRVancouver", "ATHAthens", "ICNSeoul", "BOGBogota", "HELHelsinki", "AKLAuckland", "DSSDakar",
    "PRGPrague", "MNLManila", "HAVHavana", "ZRHZurich", "MCTMuscat", "BOSBoston", "CGKJakarta",
    "TOSTromso", "UIOQuito", "NAPNaples", "CMBColombo", "ANCAnchorage", "TUNTunis", "KRKKrakow",
    "KIXOsaka", "RECRecife", "VIEVienna", "PERPerth", "KGLKigali", "SVQSeville", "ALAAlmaty",
    "HNLHonolulu", "RIXRiga", "DURDurban", "YULMontreal", "BKKBangkok", "OPOPorto", "NANNadi",
    "TBSTbilisi", "CUZCusco", "BGOBergen", "LOSLagos", "SEASeattle", "KTMKathmandu", "MRSMarseille",
    "CUNCancun", "TLLTallinn", "SINSingapore", "ZNZZanzibar", "EDIEdinburgh",
};
// clang-format on
// Not the shipped lists, which may grow.
constexpr std::array kCarts = {"tug", "drifter", "scooter", "shuttle", "hover", "hauler"};
constexpr int kThemes = 5;
constexpr int kDistricts = 4;

Itinerary itinerary(uint64_t seed, int airport, int look, int cart) {
  const std::string entry = kAirports[airport % kAirports.size()];
  return {seed,
          entry.substr(3),
          entry.substr(0, 3),
          look % kThemes,
          1 + look / kThemes % kDistricts,
          3,
          kCarts[cart % kCarts.size()]};
}

}  // namespace

Itinerary itinerary_of_seed(uint64_t seed) {
  core::Random random(seed, 1);
  const int airport = random.below(kAirports.size());
  Itinerary made = itinerary(seed, airport, random.below(kThemes * kDistricts), 0);
  made.name += " " + std::to_string(100 + random.below(900));
  return made;
}

Itinerary itinerary_of_day(int day) {
  Itinerary made = itinerary(core::Random(day, 2).next(), day, 7 * day, day);
  made.laps = 1;
  return made;
}

std::optional<int> parse_day(std::string_view date) {
  unsigned year = 0;
  unsigned month = 0;
  unsigned day = 0;
  int length = 0;
  const std::string text(date);
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): four digits cannot overflow.
  if (std::sscanf(text.c_str(), "%4u-%2u-%2u%n", &year, &month, &day, &length) != 3 ||
      length != static_cast<int>(text.size()))
    return std::nullopt;
  const std::chrono::year_month_day read = {std::chrono::year(static_cast<int>(year)), std::chrono::month(month),
                                            std::chrono::day(day)};
  if (year < 1970 || year > 9999 || month > 12 || day > 31 || !read.ok()) return std::nullopt;
  return static_cast<int>(std::chrono::sys_days(read).time_since_epoch().count());
}

int streak(const std::vector<int>& days, int today) {
  const auto flown = [&](int day) { return std::find(days.begin(), days.end(), day) != days.end(); };
  const int last = flown(today) ? today : today - 1;
  int count = 0;
  while (flown(last - count)) ++count;
  return count;
}

}  // namespace game
