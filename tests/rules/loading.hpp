// What the tests of the loader share.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "scenario/load.hpp"
#include "scenario/names.hpp"
#include "support/catch.hpp"

namespace test {

using namespace throng;
using Phrases = std::initializer_list<std::string_view>;

inline std::shared_ptr<const Rules> load(std::string_view text, const std::vector<Override>& overrides = {}) {
    return load_rules(text, overrides);
}

inline const UnitType& type_of(const Rules& rules, Kind kind, std::string_view name, Team team = Team::none) {
    return rules.type(find_type(rules, kind, name), team);
}

// Checks that `action` throws an Error with this fault, whose message has all the phrases.
template <class Action>
void check_error(Action action, Phrases phrases, Fault fault = Fault::bad_input) {
    try {
        action();
    } catch (const Error& error) {
        const std::string message = error.what();
        INFO(message);
        CHECK(error.fault == fault);
        CHECK(is_utf8(message));
        for (const std::string_view phrase : phrases) {
            INFO(phrase);
            CHECK(message.find(phrase) != std::string::npos);
        }
        return;
    }
    FAIL_CHECK("it was accepted");
}

inline void check_refused(const std::string& text, Phrases phrases, Fault fault = Fault::bad_input) {
    INFO(text.substr(0, 300));
    check_error([&] { load(text); }, phrases, fault);
}

}  // namespace test
