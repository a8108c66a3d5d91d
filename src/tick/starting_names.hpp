// A name goes with its unit, but the scenario still says which id it gave it. Refusals tell the host that id.
#pragma once

#include <memory>
#include <string_view>

#include "rules/rules.hpp"

namespace throng {

class StartingNames {
public:
    explicit StartingNames(const Memory& memory) : entries_(memory) {}

    // Sorts the names in the scenario's `units`, unless it has these rules' already.
    void learn(const std::shared_ptr<const Rules>& rules);
    // The first id that had the name at the start. 0 for any other name.
    [[nodiscard]] Id id_of(std::string_view name) const;

private:
    struct Entry {
        Text name;  // in the rules' heap
        Id id = 0;
    };

    std::shared_ptr<const Rules> rules_;
    Array<Entry> entries_;  // by name, then id
};

}  // namespace throng
