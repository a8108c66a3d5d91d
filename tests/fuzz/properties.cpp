// The fuzzers' bodies on their seeds, and on changes to them that are the same on every run.
#include <cstdlib>
#include <iostream>

#include "fuzz/targets.hpp"
#include "support/catch.hpp"

namespace {

// Returns how many of the inputs the library took.
int try_changes(const fuzz::Target& target, int count) {
    const fuzz::Texts seeds = target.seeds();
    int taken = 0;
    for (int number = 0; number < count; ++number) {
        INFO(target.name << " input " << number);
        fuzz::Dice dice(number);
        std::string input = seeds[number % seeds.size()];
        if (static_cast<size_t>(number) >= seeds.size()) {
            for (size_t left = 1 + dice.below(2); left > 0; --left) target.mutate(input, dice);
            if (dice.one_in(5)) fuzz::mutate_bytes(input, dice);
        }
        REQUIRE_NOTHROW(taken += target.run(input) ? 1 : 0);
    }
    return taken;
}

}  // namespace

// A reader that refused everything would keep every property, so a share of the inputs must get through.
TEST_CASE("scenarios and commands are refused, or run soundly") {
    CHECK(try_changes(fuzz::json_target, 200) > 40);
}

TEST_CASE("wolf data is refused, or reads back as it is written") {
    CHECK(try_changes(fuzz::snbt_target, 1000) > 100);
}

TEST_CASE("saved worlds are refused, or run soundly") {
    CHECK(try_changes(fuzz::snapshot_target, 600) > 100);
}

TEST_CASE("recordings are refused, or play soundly") { CHECK(try_changes(fuzz::recording_target, 100) > 20); }

TEST_CASE("any sequence of calls leaves its worlds sound") { try_changes(fuzz::calls_target, 150); }

TEST_CASE("games with random actions play soundly") { CHECK(try_changes(fuzz::game_target, 24) > 16); }

TEST_CASE("so do thousands more", "[.long]") {
    const char* given = std::getenv("THRONG_FIRST_GAME");
    const int first = given == nullptr ? 0 : std::stoi(given);
    for (int number = first; number < first + 5000; ++number) {
        std::cerr << "game " << number << '\n';  // an assertion in the library does not return
        fuzz::Dice dice(number);
        CHECK_NOTHROW(fuzz::game_target.run(fuzz::noise(3000, dice)));
    }
}
