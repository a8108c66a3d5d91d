// Adding and removing obstacles, against two plain lists.
#include <set>

#include "terrain/level.hpp"

namespace test {
namespace {

using Named = std::pair<Volume, std::string>;

// Counts the bytes that are asked of it.
struct Meter {
    size_t bytes = 0;

    Memory memory() {
        return {[](void* context, size_t size, size_t alignment) {
                    static_cast<Meter*>(context)->bytes += size;
                    return ::operator new (size, std::align_val_t{alignment});
                },
                [](void*, void* block, size_t, size_t alignment) {
                    ::operator delete (block, std::align_val_t{alignment});
                },
                this};
    }
};

// A volume of all zeros stands for a removal.
size_t make_room(TerrainChanges& changes, const Level& level, const std::vector<Named>& calls) {
    return changes.make_room(level.terrain, level.heap, [&](const auto& visit) {
        for (const auto& [volume, name] : calls) visit(name, volume == Volume{} ? nullptr : &volume);
    });
}

// Ridges that bury parts of a wall, so that one obstacle has several footprints.
HeightMap ridges() {
    HeightMap map{Vec2(-40), 8, 11, 11, {}, {}};
    for (int i = 0; i < 121; ++i) map.points.push_back(i % 11 % 2 == 0 ? 0 : 6);
    return map;
}

Volume any_volume(Dice& dice) {
    const Vec2 at = point_within(dice, dice.below(8) == 0 ? 65000 : 40);
    const float size = dice.between(0.1F, dice.below(4) == 0 ? 60 : 3);
    if (dice.below(10) == 0) return wall(1, 1, 2, 2);
    return dice.below(2) == 0 ? pillar(at, size) : wall(at.x, at.y, at.x + size, at.y + 1);
}

using Corners = std::multiset<std::array<float, 4>>;

void collect(Corners& corners, const Rect& rect) {
    corners.insert({rect.min.x, rect.min.y, rect.max.x, rect.max.y});
}

struct PlainChanges {
    std::vector<Named> added;
    std::set<uint32_t> removed;

    bool remove(const Level& level, const std::string& name) {
        bool found = std::erase_if(added, [&](const Named& other) { return other.second == name; }) != 0;
        for (uint32_t row = 0; row < level.terrain.obstacles.size(); ++row) {
            if (level.scenario_heap.text(level.terrain.obstacles[row].name) == name)
                found |= removed.insert(row).second;
        }
        return found;
    }

    void require_same(const Level& level, const TerrainChanges& changes, const Around& region) const {
        std::vector<Named> listed;
        for (const Obstacle& obstacle : changes.added)
            listed.emplace_back(obstacle.volume, level.heap.text(obstacle.name));
        REQUIRE((listed == added));
        REQUIRE(std::vector(changes.removed.begin(), changes.removed.end()) ==
                std::vector(removed.begin(), removed.end()));
        REQUIRE(changes.is_index_sound(level.terrain, level.heap));

        Corners expected;
        Rect extent = no_rect();
        for (const auto& [volume, name] : added) {
            if (region(cover_of(volume))) collect(expected, cover_of(volume));
            for (const Rect& core : BlockedGround(level.terrain, volume)) {
                const Rect cover = grown(core, volume.radius);
                if (region(cover)) collect(expected, cover);
                extent = with_ends_of(extent, cover);
            }
        }
        Corners found;
        const auto visit = [&](const auto& item) {
            collect(found, cover_of(item));
            return false;
        };
        changes.solids().any(region, visit);
        changes.footprints().any(region, visit);
        REQUIRE((found == expected));
        REQUIRE((changes.extent() == extent));
    }
};

TEST_CASE("obstacles come and go as in plain lists, in the memory that was taken beforehand") {
    Dice dice = dice_for(12);
    Level level(rubble(dice, 150, 40), ridges());
    Meter meter;
    TerrainChanges changes(meter.memory());
    PlainChanges plain;
    for (int tick = 0; tick < 300; ++tick) {
        CAPTURE(tick);
        std::vector<Named> calls(dice.below(12));
        for (auto& [volume, name] : calls) {
            name = std::to_string(tick % 100 < 70 ? dice.below(200) : 140 + dice.below(8));
            if (dice.below(3) != 0) volume = any_volume(dice);
        }
        const size_t heap_bound = level.heap.size() + make_room(changes, level, calls);
        meter.bytes = 0;
        for (const auto& [volume, name] : calls) {
            if (volume == Volume{}) {
                REQUIRE(changes.remove(level.terrain, level.heap, name) == plain.remove(level, name));
            } else {
                REQUIRE(changes.add(level.terrain, level.heap, volume, name));
                plain.added.emplace_back(volume, name);
            }
        }
        REQUIRE(meter.bytes == 0);
        REQUIRE(level.heap.size() <= heap_bound);
        const Around region(point_within(dice, 40), 6);
        plain.require_same(level, changes, region);
        if (tick % 10 != 0) continue;

        TerrainChanges copy(meter.memory());
        copy.make_room_to_copy(changes);
        meter.bytes = 0;
        copy = changes;
        REQUIRE(meter.bytes == 0);
        plain.require_same(level, copy, region);
        if (tick % 30 == 0) changes.reindex(level.terrain, level.heap);
    }
}

TEST_CASE("an extent leaves out the ends that lie at the horizon") {
    Level level({});
    level.add(wall(0, 0, 1, 1));
    level.add(pillar({65536, 0}, 65536), "vast");
    CHECK((level.changes.extent() == Rect{{0, -65536}, {1, 65536}}));
    level.remove("vast");
    CHECK((level.changes.extent() == Rect{{0, 0}, {1, 1}}));
}

TEST_CASE("an index that has missed a change is not sound") {
    Level level({});
    level.add(wall(0, 0, 1, 1));
    level.changes.added.push_back({wall(2, 2, 3, 3), {}});
    CHECK_FALSE(level.changes.is_index_sound(level.terrain, level.heap));
    level.changes.reindex(level.terrain, level.heap);
    CHECK(level.changes.is_index_sound(level.terrain, level.heap));
}

TEST_CASE("room is taken for the most obstacles that stand at once, and none for those that are refused") {
    Level level({});
    const auto bytes_for = [&](const std::vector<Named>& calls) {
        Meter meter;
        TerrainChanges changes(meter.memory());
        make_room(changes, level, calls);
        return meter.bytes;
    };
    const Named gate{wall(0, 0, 1, 1), "gate"};
    const Named no_gate{{}, "gate"};
    std::vector<Named> in_turn;
    for (int i = 0; i < 100; ++i) in_turn.insert(in_turn.end(), {gate, no_gate});
    CHECK(bytes_for(in_turn) == bytes_for(std::vector(100, no_gate)) + bytes_for({gate}));

    std::vector<Named> calls(limits::obstacles, gate);
    const size_t at_limit = bytes_for(calls);
    calls.resize(limits::obstacles + 1000, gate);
    CHECK(bytes_for(calls) == at_limit);
    CHECK(make_room(level.changes, level, calls) == limits::obstacles * Heap::cost(gate.second.size()));
}

}  // namespace
}  // namespace test
