// Every member of every struct of state is in the list of fields. The compiler counts the members, so this
// does not take the list's word for what they are.
#include <set>
#include <typeinfo>

#include "record/kit.hpp"
#include "record/values.hpp"

using namespace test;
using namespace throng;

namespace {

struct Anything {
    template <class T>
    operator T() const;  // NOLINT(google-explicit-constructor)
};

template <class Struct, size_t... Index>
constexpr bool takes(std::index_sequence<Index...> /*initialisers*/) {
    return requires { Struct{(static_cast<void>(Index), Anything{})...}; };
}

// The most initialisers that an aggregate takes is the number of its members.
template <class Struct, size_t Most = 48>
constexpr size_t member_count() {
    static_assert(std::is_aggregate_v<Struct>);
    if constexpr (takes<Struct>(std::make_index_sequence<Most>())) {
        return Most;
    } else {
        return member_count<Struct, Most - 1>();
    }
}

// How many members of `part` are not among the fields that the list gives for `record`, nor in `others`.
template <class Part>
ptrdiff_t unlisted_members(const Part& part, const auto& record, std::set<const void*> others = {}) {
    const std::less<const void*> before;
    list_fields(
        [&](int, const char*, const auto& value) {
            if (!before(&value, &part) && before(&value, &part + 1)) others.insert(&value);
        },
        record);
    return static_cast<ptrdiff_t>(member_count<Part>()) - std::ssize(others);
}

// Checks every record that a value of this type can hold, however deep, and names them.
template <class T>
void check_type(std::set<std::string>& seen) {
    if constexpr (is_sequence<T>) {
        check_type<typename std::remove_cvref_t<decltype(items_of(Heap(), std::declval<T>()))>::value_type>(
            seen);
    } else if constexpr (!is_whole<T> && !std::is_floating_point_v<T> && !is_vector<T> && !is_land<T>) {
        INFO(typeid(T).name() << " has a member that world/fields.hpp does not list");
        const T record{};
        CHECK(unlisted_members(record, record) == 0);
        seen.insert(typeid(T).name());
        list_fields([&]<class Field>(int, const char*, const Field&) { check_type<Field>(seen); }, record);
    }
}

struct Forgetful {
    int listed = 0;
    bool forgotten = false;  // it fits in padding, so the struct's size does not show it
    int also_listed = 0;
    Vec3 vector{0};
};

void list_fields(auto&& field, const Forgetful& record) {
    field(1, "listed", record.listed);
    field(2, "also_listed", record.also_listed);
    field(3, "the same again", record.also_listed);
    field(4, "vector", record.vector);
}

}  // namespace

TEST_CASE("the check finds a member that a list lacks") {
    const Forgetful record;
    CHECK(unlisted_members(record, record) == 1);
}

TEST_CASE("every member of a unit's rows is listed") {
    const Sim sim(quiet());
    const World& world = inside(sim);
    size_t arrays = 0;
    for_each_unit_array(
        [&]<class Row>(const Array<Row>& rows) {
            ++arrays;
            INFO(typeid(Row).name() << " has a member that world/fields.hpp does not list");
            // A file has no gaps and no roles.
            const ptrdiff_t unsaved = std::is_same_v<Row, Occupancy> ? 2 : 0;
            // Each of these is one field as a whole.
            if constexpr (!std::is_same_v<Row, Way> && !std::is_same_v<Row, Plan> &&
                          !std::is_same_v<Row, Pursuit> && !std::is_same_v<Row, Escape> &&
                          !std::is_same_v<Row, Crowding> && !std::is_same_v<Row, Routine>)
                CHECK(unlisted_members(rows[0], unit_at(world, 0)) == unsaved);
        },
        world.units);
    CHECK(sizeof(UnitArrays) == arrays * sizeof(Array<Identity>) + sizeof(UnitArrays::cold_mask));
}

TEST_CASE("every member of the world's state is listed, or saved in its own way") {
    const Sim sim(quiet());
    const WorldState& state = inside(sim);
    const std::set<const void*> own_way{&state.scenario, &state.rules, &state.units,  &state.heroes,
                                        &state.wolves,   &state.heap,  &state.pending};
    // `terrain` and `link_changes` have two fields each. All else in them is private, and derived from those.
    CHECK(unlisted_members(state, state, own_way) == -2);
}

TEST_CASE("every member of every record in the state is listed") {
    const Sim sim(quiet());
    std::set<std::string> seen;
    const auto check_field = [&]<class Field>(int, const char*, const Field&) { check_type<Field>(seen); };
    list_fields(check_field, static_cast<const WorldState&>(inside(sim)));
    list_fields(check_field, unit_at(inside(sim), 0));
    check_type<Hero>(seen);
    check_type<Wolf>(seen);
    check_type<Command>(seen);
    for (const std::type_info* deep : {&typeid(Way), &typeid(Blow), &typeid(Assist), &typeid(Volume),
                                       &typeid(WolfBirth), &typeid(Bend), &typeid(Link), &typeid(BlockRun)})
        CHECK(seen.count(deep->name()) == 1);
}
