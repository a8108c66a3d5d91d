// Writes random games, and commands for them, from games.grammar. An input's bytes make the choices.
#pragma once

#include <set>
#include <string>

#include "fuzz/script.hpp"

namespace fuzz {

class Author {
public:
    explicit Author(Script& script) : script_(script) {}

    // One text for that symbol.
    std::string write(const std::string& symbol);

    std::vector<throng_id> ids;  // for <id>

private:
    // `mark` is what stands between < and >.
    std::string expand(std::string mark);

    Script& script_;
    std::set<std::string> flags_;
};

}  // namespace fuzz
