#include "tick/starting_names.hpp"

#include <algorithm>
#include <utility>

namespace throng {

void StartingNames::learn(const std::shared_ptr<const Rules>& rules) {
    if (rules == rules_) return;
    rules_ = nullptr;
    entries_.clear();
    auto id = static_cast<Id>(1 + (rules->map ? rules->map->towers.size() : 0));
    for (const Command& spawn : rules->units) {
        if (spawn.birth.count != 0 && !spawn.name.empty()) entries_.push_back({spawn.name, id});
        id += spawn.birth.count;
    }
    const auto key = [&](const Entry& entry) { return std::pair(rules->heap.text(entry.name), entry.id); };
    std::sort(entries_.begin(), entries_.end(),
              [&](const Entry& a, const Entry& b) { return key(a) < key(b); });
    rules_ = rules;
}

Id StartingNames::id_of(std::string_view name) const {
    const Heap& heap = rules_->heap;
    const auto found = std::partition_point(entries_.begin(), entries_.end(),
                                            [&](const Entry& entry) { return heap.text(entry.name) < name; });
    return found != entries_.end() && heap.text(found->name) == name ? found->id : 0;
}

}  // namespace throng
