#include <gmock/gmock.h>

#include <set>

#include "cli/program.hpp"
#include "sim/tuning.hpp"

namespace cli_test {
namespace {

using testing::HasSubstr;

class CartsAndTuning : public ProgramTest {
 protected:
  Outcome lap(Words options) const {
    options.insert(options.begin(),
                   {"race", shipped_level("taxiway"), "--bots", "1", "--skill", "ace", "--laps", "1", "--json"});
    return apron(options);
  }
};

TEST_F(CartsAndTuning, EachCartRacesDifferentlyAndTheSameUnderNode) {
  std::set<std::string> hashes;
  for (const sim::NamedCart& cart : sim::shipped_carts()) {
    const Words race = {"race", shipped_level("cargo-bend"), "--laps", "1", "--cart", cart.name, "--json"};
    const Outcome native = apron(race);
    EXPECT_EQ(native.json()["standard_tuning"], true);
    EXPECT_EQ(native.out, apron_under_node(race).out);
    hashes.insert(native.json()["hash"].get<std::string>());
  }
  EXPECT_EQ(hashes.size(), sim::shipped_carts().size());
}

TEST_F(CartsAndTuning, AnUnknownCartIsWrongUsageAndTheCartsAreListed) {
  const Outcome outcome = lap({"--cart", "bus"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.json()["error"].get<std::string>(), HasSubstr("tug, drifter"));
}

TEST_F(CartsAndTuning, ATuningFileChangesTheRaceWhichIsThenNoRecord) {
  write("fast.ini", "top_speed = 30\ntop_sped = 1\n");
  const nlohmann::json tuned = lap({"--tuning", "fast.ini"}).json();
  EXPECT_LT(tuned["carts"][0]["total_s"], lap({}).json()["carts"][0]["total_s"]);
  EXPECT_EQ(tuned["standard_tuning"], false);
  EXPECT_THAT(tuned["problems"][0]["message"].get<std::string>(), HasSubstr("fast.ini line 2"));
}

TEST_F(CartsAndTuning, AValueOutOfRangeIsRefusedWithItsLineAndRange) {
  write("bad.ini", "[flight]\ngravity = 0\n");
  const Outcome outcome = lap({"--tuning", "bad.ini"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["error"], "bad.ini line 2: gravity is \"0\", but must be a number from 3 to 30.");
}

}  // namespace
}  // namespace cli_test
