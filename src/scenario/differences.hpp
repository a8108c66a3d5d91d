// The keys in which two sets of rules differ.
#pragma once

#include <string>
#include <vector>

#include "rules/rules.hpp"

namespace throng {

struct KeyDifference {
    std::string path;  // "tables.minions.melee.hp"
    std::string a;     // as JSON if that is short, or "absent"
    std::string b;
};

// The seed and the commands are in neither list.
struct RuleDifferences {
    std::vector<KeyDifference> tables;   // the teams' own included
    std::vector<KeyDifference> setting;  // every other key
};

RuleDifferences differences_between(const Rules& a, const Rules& b);

}  // namespace throng
