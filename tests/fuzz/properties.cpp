// The fuzzers' bodies on their seeds, and on changes to them that are the same on every run.
#include <cstdlib>
#include <iostream>

#include "fuzz/targets.hpp"
#include "support/catch.hpp"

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

TEST_CASE("games with random actions play soundly") { CHECK(try_changes(fuzz::game_target, 16) > 10); }

TEST_CASE("levels that come as arrays are refused, or are walked soundly") {
    CHECK(try_changes(fuzz::level_target, 10) > 4);
}

TEST_CASE("thousands of random games play soundly", "[.long]") {
    const char* given = std::getenv("THRONG_FIRST_GAME");
    const int first = given == nullptr ? 0 : std::stoi(given);
    for (int number = first; number < first + 5000; ++number) {
        std::cerr << "game " << number << '\n';  // an assertion in the library does not return
        fuzz::Dice dice(number);
        CHECK_NOTHROW(fuzz::game_target.run(fuzz::noise(3000, dice)));
    }
}
