// Every field of the one list, changed in turn.
#include <set>

#include "record/enum_names.hpp"
#include "record/hash.hpp"
#include "record/kit.hpp"
#include "record/values.hpp"

using namespace test;
using namespace throng;

namespace {

// Makes the least change to each value, calls `look` with the path that a diff should give, and undoes it.
struct Meddler {
    template <class T>
    void meddle(const std::string& path, T& value) {
        if constexpr (is_vector<T>) {
            meddle(path + ".x", value.x);
            meddle(path + ".z", value[T::length() - 1]);
            if constexpr (T::length() == 3) meddle(path + ".y", value.y);
        } else if constexpr (std::is_same_v<T, Text>) {
            Text other;
            heap.assign(other, std::string(heap.text(value)) + "x");
            try_out(path, value, other);
        } else if constexpr (is_list<T>) {
            if (value.empty()) return;
            meddle(path + "[0]", heap.view(value)[0]);
            try_out(path + "[" + std::to_string(value.size - 1) + "]", value, T{value.at, value.size - 1});
        } else if constexpr (is_array<T>) {
            if (!value.empty()) meddle(path + "[0]", value[0]);
        } else if constexpr (is_collection<T>) {
            meddle_with_collection(path, value);
        } else if constexpr (is_land<T>) {
            Blocks dug = value;
            const BlockRun run{1, static_cast<MaterialHandle>(value.at({2, -1, 3}) == 1 ? 2 : 1)};
            dug.overwrite({{2, -1, 3}, {1, 1, 1}}, {&run, 1});
            if (value.chunks() != 0) try_out(path + "[2, -1, 3]", value, dug);
        } else if constexpr (std::is_floating_point_v<T>) {
            try_out(path, value, std::bit_cast<T>(bits_of(value) ^ 1U));
        } else if constexpr (is_whole<T>) {
            try_out(path, value, static_cast<T>(value == T{} ? 1 : static_cast<int64_t>(value) - 1));
        } else {
            meddle_with_fields(path + ".", value);
        }
    }

    template <class T>
    void meddle_with_collection(const std::string& path, StableList<T>& items) {
        StableList<T> longer = items;
        longer.push_back({});
        try_out(path + "[" + std::to_string(items.size()) + "]", items, longer);
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): nothing else changes an item in its place
        if (!items.empty()) meddle(path + "[0]", const_cast<T&>(*items.begin()));
    }
    void meddle_with_collection(const std::string& path, RowSet& rows) {
        if (!rows.empty()) try_out(path + "[0]", rows, RowSet({}));
    }

    template <class Record>
    void meddle_with_fields(const std::string& prefix, Record& record) {
        list_fields([&](int, const char* name, auto& value) { meddle(prefix + name, value); }, record);
    }

    template <class T>
    void try_out(const std::string& path, T& value, T other) {
        std::swap(value, other);
        look(path);
        std::swap(value, other);
    }

    Heap& heap;
    std::function<void(const std::string&)> look;
};

// Each change must show in the hash and, alone, in the diff. Returns the paths of the fields that it changed.
std::set<std::string> meddle_with_all(const Sim& sim, std::initializer_list<const char*> names) {
    World& world = inside(sim);
    const Sim original = clone(sim.world());
    world.heap.make_room(1U << 16U);

    std::set<std::string> paths;
    Id expected_unit = 0;
    Meddler meddler{world.heap, [&](const std::string& path) {
                        INFO(path << " of unit " << expected_unit);
                        paths.insert(path);
                        CHECK(sim.hash() != original.hash());
                        const Report report = diff(original.world(), sim.world());
                        REQUIRE_FALSE(report.fields.empty());
                        if (path == "id") return;  // it shows as one unit gone and another come
                        REQUIRE(report.fields.size() == 1);
                        // A counter's amount goes by the counter's name, and a hero's first is `assists`.
                        CHECK(report.fields[0].field ==
                              (path == "counters[0].amount" ? "counters.assists.amount" : path));
                        CHECK(report.fields[0].unit == expected_unit);
                        CHECK(std::string(report.fields[0].a) != report.fields[0].b);
                    }};
    meddler.meddle_with_fields<WorldState>("", world);
    for (const char* name : names) {
        const Unit unit = find_unit(world, expected_unit = sim.id(name));
        meddler.meddle_with_fields("", unit);
        if (unit.kind() == Kind::hero) meddler.meddle("hero", unit.hero());
        if (unit.kind() == Kind::wolf) meddler.meddle("wolf", unit.wolf());
    }
    CHECK(sim.hash() == original.hash());
    return paths;
}

template <class Record>
void check_numbers(const Record& record = {}) {
    int previous = 0;
    list_fields([&](int number, const char*, auto&) { CHECK(std::exchange(previous, number) < number); },
                record);
}

}  // namespace

TEST_CASE("changing any one field changes the hash and shows in the diff") {
    Sim sim(everything());
    World& world = inside(sim);
    REQUIRE(sim.run_until(
        [&] {
            return sim.tick() > 15 && !world.projectiles.empty() && !world.provocations.empty() &&
                   !world.heroes[1].assists.empty();
        },
        9));
    const std::set<std::string> paths = meddle_with_all(sim, {"ann", "bob", "cat", "fay"});
    for (const char* deep : {"projectiles[0].blow.knock.z", "provocations[0].cause", "effects[0].shield",
                             "stats[0].value", "hero.assists[0].until", "wolf.treat"}) {
        CHECK(paths.count(deep) == 1);
    }
}

TEST_CASE("so does changing any field of a level, or of a walker on it") {
    Sim sim(quarry());
    const World& world = inside(sim);
    REQUIRE(sim.run_until(
        [&] { return sim.time() > 1.1 && find_unit(world, sim.id("ann")).way().crossing != 0; }, 6));
    const std::set<std::string> paths = meddle_with_all(sim, {"ann"});
    for (const char* deep :
         {"added_obstacles[0].outline[0].z", "added_obstacles[0].stops", "removed_obstacles[0]",
          "added_links[0].link.seconds", "added_links[0].name", "removed_links[0]", "blocks[2, -1, 3]",
          "way.bends[0].link_seconds", "way.crossing", "falling", "fallen"}) {
        CHECK(paths.count(deep) == 1);
    }
}

TEST_CASE("field numbers rise within each list") {
    const Sim sim(everything());
    check_numbers(find_unit(inside(sim), 1));
    check_numbers<Hero>();
    check_numbers<Wolf>();
    check_numbers<Command>();
    check_numbers<Birth>();
    check_numbers<Way>();
    check_numbers<Obstacle>();
    check_numbers<Link>();
    check_numbers<WorldState>(inside(sim));
}

TEST_CASE("every enumerator of the state has a name") {
    CHECK(names_of(State{}).size() == static_cast<size_t>(State::dash) + 1);
    CHECK(names_of(Stops{}).size() == static_cast<size_t>(Stops::sight) + 1);
    CHECK(names_of(Order{}).size() == static_cast<size_t>(Order::hold) + 1);
    CHECK(names_of(WolfOrder{}).size() == static_cast<size_t>(WolfOrder::guard) + 1);
}
