// A function for each verb, and batches. Part of throng.hpp.
#pragma once

#include "base.hpp"
#include "builders.hpp"

namespace throng {
inline namespace api {

inline Obstacle box(Vec3 low, Vec3 high) { return {low, high, {}, 0, 0, {}}; }
inline Obstacle cylinder(Vec3 foot, float radius, float height) { return {{}, {}, foot, radius, height, {}}; }

// Beside the function for each verb, in builders.hpp, these take any verb.
namespace command {

inline Command make(throng_verb verb, Id unit = 0, Id other = 0, int64_t amount = 0) {
    Command made{};
    made.verb = verb;
    made.unit = unit;
    made.other = other;
    made.amount = amount;
    return made;
}

inline Command make(throng_verb verb, Id unit, Vec3 position) {
    Command made = make(verb, unit);
    made.position = position;
    made.flags = THRONG_COMMAND_HAS_POSITION;
    return made;
}

}  // namespace command

// The text and the stats that go with a command, in place of its ranges.
struct Extras {
    std::string_view name{};
    std::span<const Stat> stats{};
    std::string_view unit_name{};
    std::string_view other_name{};
    std::string_view leader_name{};
    std::string_view wolf_data{};
};

// Commands that are kept all together or not at all. Clear it and use it again, and it stops allocating.
class Batch {
public:
    Batch& add(Command command, const Extras& extras = {}) {
        command.name = append(text_, extras.name);
        command.stats = append(stats_, extras.stats);
        command.unit_name = append(text_, extras.unit_name);
        command.other_name = append(text_, extras.other_name);
        command.leader_name = append(text_, extras.leader_name);
        command.wolf_data = append(text_, extras.wolf_data);
        commands_.push_back(command);
        return *this;
    }

    void clear() noexcept {
        commands_.clear();
        text_.clear();
        stats_.clear();
    }

private:
    friend class World;

    template <class Store, class Items>
    static throng_range append(Store& store, Items items) {
        if (items.empty()) return {};
        const throng_range range{static_cast<uint32_t>(store.size()), static_cast<uint32_t>(items.size())};
        store.insert(store.end(), items.begin(), items.end());
        return range;
    }

    std::vector<Command> commands_;
    std::string text_;
    std::vector<Stat> stats_;
};

}  // namespace api
}  // namespace throng
