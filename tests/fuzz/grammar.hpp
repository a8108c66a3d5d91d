// Writes random games, and commands for them, from games.grammar. An input's bytes make the choices.
#pragma once

#include <set>
#include <string>

#include "fuzz/script.hpp"
#include "text/json.hpp"

namespace fuzz {

class Author {
public:
    explicit Author(Script& script) : script_(script) {}

    // One text for that symbol.
    std::string write(const std::string& symbol);

    [[nodiscard]] bool has(const std::string& flag) const { return flags_.contains(flag); }

    std::vector<throng_id> ids;  // for <id>

private:
    // `mark` is what stands between < and >.
    std::string expand(std::string mark);

    std::string choose_key(const std::string& definition);
    std::string choose_value();

    Script& script_;
    const throng::Json* key_ = nullptr;  // the schema of the one that was chosen last
    std::set<std::string> flags_;
};

}  // namespace fuzz
