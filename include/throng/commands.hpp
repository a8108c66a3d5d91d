// A function for each verb, and batches. Part of throng.hpp.
#pragma once

#include "base.hpp"
#include "builders.hpp"

namespace throng {
inline namespace api {

inline Obstacle box(Vec3 low, Vec3 high) { return {low, high, {}, 0, 0, {}, 0, {}}; }
inline Obstacle cylinder(Vec3 foot, float radius, float height) {
    return {{}, {}, foot, radius, height, {}, 0, {}};
}
// Give its outline separately, as the `points` of Extras or NamedObstacle.
inline Obstacle prism(float bottom, float top) { return box({0, bottom, 0}, {0, top, 0}); }

namespace detail {

// Adds to the text or an array that goes with a batch of structs, and says where the items lie.
template <class Store, class Items>
throng_range append(Store& store, const Items& items) {
    if (items.empty()) return {};
    const throng_range range{static_cast<uint32_t>(store.size()), static_cast<uint32_t>(items.size())};
    store.insert(store.end(), items.begin(), items.end());
    return range;
}

}  // namespace detail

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

// end_match() takes a team. THRONG_WINNER_DRAW would be taken for a scenario's third team.
Command end_match(throng_winner) = delete;

}  // namespace command

// The text and the arrays that go with a command, in place of its ranges.
struct Extras {
    std::string_view name{};
    std::span<const Stat> stats{};
    std::string_view unit_name{};
    std::string_view other_name{};
    std::string_view leader_name{};
    std::string_view wolf_data{};
    std::span<const throng_vec2> points{};
    std::span<const throng_block_run> runs{};
    std::span<const uint8_t> blocks{};
    std::string_view path{};
    std::string_view value{};
};

// Commands that a world accepts all together or not at all. Clear it and use it again, and it stops
// allocating.
class Batch {
public:
    Batch& add(Command command, const Extras& extras = {}) {
        using detail::append;
        command.name = append(text_, extras.name);
        command.stats = append(stats_, extras.stats);
        command.unit_name = append(text_, extras.unit_name);
        command.other_name = append(text_, extras.other_name);
        command.leader_name = append(text_, extras.leader_name);
        command.wolf_data = append(text_, extras.wolf_data);
        command.points = append(points_, extras.points);
        command.runs = append(runs_, extras.runs);
        command.blocks = append(blocks_, extras.blocks);
        command.path = append(text_, extras.path);
        command.value = append(text_, extras.value);
        commands_.push_back(command);
        return *this;
    }

    void clear() noexcept {
        commands_.clear();
        text_.clear();
        stats_.clear();
        points_.clear();
        runs_.clear();
        blocks_.clear();
    }

private:
    friend class World;

    std::vector<Command> commands_;
    std::string text_;
    std::vector<Stat> stats_;
    std::vector<throng_vec2> points_;
    std::vector<throng_block_run> runs_;
    std::vector<uint8_t> blocks_;
};

}  // namespace api
}  // namespace throng
