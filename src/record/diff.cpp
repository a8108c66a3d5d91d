#include "record/diff.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "record/land_diff.hpp"
#include "record/terms.hpp"

namespace throng {
namespace {

constexpr size_t most_lines = 20;

// The way to a value, kept on the stack: it becomes text only if the value differs.
struct Path {
    static constexpr size_t no_index = SIZE_MAX;

    const Path* parent = nullptr;
    std::string_view name;
    size_t index = no_index;

    [[nodiscard]] std::string text() const {
        const std::string above = parent == nullptr ? "" : parent->text();
        if (index != no_index) return above + "[" + std::to_string(index) + "]";
        return above + (above.empty() ? "" : ".") + std::string(name);
    }
};

// An obstacle or a link, as the subject of a line.
struct Fixture {
    std::string_view name;
    std::string_view kind;
    size_t index = 0;

    [[nodiscard]] std::string text() const {
        const std::string numbered = std::string(kind) + " " + std::to_string(index);
        return name.empty() ? numbered : printable(name) + " (" + numbered + ")";
    }
};

Fixture scenario_fixture(const Rules& rules, bool is_link, uint32_t row) {
    const auto name_in = [&](const auto& rows) { return rules.heap.text(rows[row].name); };
    if (is_link) return {name_in(rules.terrain.links), "link", row};
    return {name_in(rules.terrain.obstacles), "obstacle", row};
}

class Differ {
public:
    Differ(const World& a, const World& b, Diff& diff) : a_(a), b_(b), diff_(diff) {}

    template <class Record>
    void compare_records(const Path* parent, const Record& a, const Record& b) {
        std::array<const void*, 128> of_a;  // by field number
        list_fields([&](int number, const char*, const auto& value) { of_a.at(number) = &value; }, a);
        list_fields(
            [&]<class T>(int number, const char* name, const T& value) {
                compare({parent, name}, *static_cast<const T*>(of_a[number]), value);
            },
            b);
    }

    // One of them may be nobody.
    void compare_units(UnitView a, UnitView b) {
        unit_ = a ? a : b;
        if (!a || !b) return compare({nullptr, "exists"}, static_cast<bool>(a), static_cast<bool>(b));
        compare_records(nullptr, a, b);
        if (a.kind() != b.kind()) return;
        const Path role{nullptr, name_of(a.kind())};
        if (a.kind() == Kind::hero) compare_records(&role, a.hero(), b.hero());
        if (a.kind() == Kind::wolf) compare_records(&role, a.wolf(), b.wolf());
    }

private:
    template <class T>
    void compare(const Path& path, const T& a, const T& b) {
        if constexpr (is_whole<T> || std::is_floating_point_v<T> || std::is_same_v<T, Text>) {
            if (!same(path.name, a, b)) report(path, &a, &b);
        } else if constexpr (std::is_same_v<T, Vec2>) {
            compare({&path, "x"}, a.x, b.x);
            compare({&path, "z"}, a.y, b.y);
        } else if constexpr (std::is_same_v<T, Vec3>) {
            compare({&path, "x"}, a.x, b.x);
            compare({&path, "y"}, a.y, b.y);
            compare({&path, "z"}, a.z, b.z);
        } else if constexpr (is_collection<T>) {
            compare_fixtures(path, a, b);
        } else if constexpr (is_sequence<T>) {
            compare_items(path, items_of(a_.heap, a), items_of(b_.heap, b));
        } else if constexpr (is_land<T>) {
            diff_land(a_, b_, diff_);
        } else {
            compare_records(&path, a, b);
        }
    }

    [[nodiscard]] bool is_same_counter(const CounterValue& a, const CounterValue& b) const {
        return same("counter", a.counter, b.counter) && same("team", a.team, b.team);
    }

    // As counters.mana.amount, or counters.lives.red.amount.
    void compare_counters(const Path& list, const CounterValue& a, const CounterValue& b) {
        const std::string counter = printable(a_.rules->counter(a.counter).name);
        const std::string team = printable(a_.rules->teams.name(a.team));
        const Path named{&list, counter};
        const Path of_team{&named, team};
        compare({a.team == Team::none ? &named : &of_team, "amount"}, a.amount, b.amount);
    }

    // Either may be null.
    template <class T>
    void compare_item(const Path& list, size_t index, const T* a, const T* b) {
        if constexpr (std::is_same_v<T, CounterValue>) {
            if (a != nullptr && b != nullptr && is_same_counter(*a, *b))
                return compare_counters(list, *a, *b);
        }
        const Path item{&list, list.name, index};
        a != nullptr&& b != nullptr ? compare(item, *a, *b) : report(item, a, b);
    }

    template <class T>
    void compare_items(const Path& path, std::span<const T> a, std::span<const T> b) {
        for (size_t i = 0; i < std::max(a.size(), b.size()); ++i)
            compare_item(path, i, i < a.size() ? &a[i] : nullptr, i < b.size() ? &b[i] : nullptr);
    }

    // The obstacles or links that were added. Those that both lists end with are passed over, so that one
    // more in the middle is one line.
    template <class T>
    void compare_fixtures(const Path& path, const StableList<T>& a, const StableList<T>& b) {
        auto end_a = a.end();
        auto end_b = b.end();
        for (; end_a != a.begin() && end_b != b.begin() && are_alike(*std::prev(end_a), *std::prev(end_b));
             --end_a)
            --end_b;
        auto in_a = a.begin();
        auto in_b = b.begin();
        for (size_t i = 0; in_a != end_a || in_b != end_b; ++i) {
            const T* of_a = in_a == end_a ? nullptr : &*in_a;
            const T* of_b = in_b == end_b ? nullptr : &*in_b;
            const std::string_view name =
                of_a != nullptr ? a_.heap.text(of_a->name) : b_.heap.text(of_b->name);
            fixture_ = Fixture{name, std::is_same_v<T, Obstacle> ? "added obstacle" : "added link", i};
            compare_item(path, i, of_a, of_b);
            if (of_a != nullptr) ++in_a;
            if (of_b != nullptr) ++in_b;
        }
        fixture_.reset();
    }

    // The scenario's that were removed.
    void compare_fixtures(const Path& path, const RowSet& a, const RowSet& b) {
        const auto report_own = [&](const RowSet& own, const RowSet& other, const Rules& rules) {
            size_t index = 0;
            for (const uint32_t row : own) {
                if (!other.has(row)) {
                    fixture_ = scenario_fixture(rules, &a == &a_.link_changes.removed, row);
                    compare_item(path, index, &own == &a ? &row : nullptr, &own == &a ? nullptr : &row);
                }
                ++index;
            }
        };
        report_own(a, b, *a_.rules);
        report_own(b, a, *b_.rules);
        fixture_.reset();
    }

    template <class T>
    [[nodiscard]] bool are_alike(const T& a, const T& b) const {
        Diff apart;
        Differ(a_, b_, apart).compare_records(nullptr, a, b);
        return apart.field_total == 0;
    }

    template <class T>
    [[nodiscard]] bool same([[maybe_unused]] std::string_view field, const T& a, const T& b) const {
        if constexpr (std::is_floating_point_v<T>) {
            return bits_of(a) == bits_of(b);
        } else if constexpr (std::is_same_v<T, Text>) {
            return a_.heap.text(a) == b_.heap.text(b);
        } else if constexpr (std::is_same_v<T, TypeHandle>) {
            if (a_.rules == b_.rules || !is_handle(field)) return a == b;
            return term_of(a_, field, a).text == term_of(b_, field, b).text;
        } else if constexpr (std::is_same_v<T, Team>) {
            return a_.rules == b_.rules ? a == b : a_.rules->teams.name(a) == b_.rules->teams.name(b);
        } else {
            return a == b;
        }
    }

    template <class T>
    void report(const Path& path, const T* a, const T* b) {
        if (++diff_.field_total > Diff::most_fields) return;
        Difference& difference = diff_.fields.emplace_back();
        difference.unit = unit_ ? unit_.id() : 0;
        difference.subject = unit_ ? subject_of(unit_) : fixture_ ? fixture_->text() : "the world";
        difference.field = path.text();
        difference.a = a == nullptr ? Term{"absent"} : term_of(a_, path.name, *a);
        difference.b = b == nullptr ? Term{"absent"} : term_of(b_, path.name, *b);
    }

    const World& a_;
    const World& b_;
    Diff& diff_;
    UnitView unit_;
    std::optional<Fixture> fixture_;
};

// Moves `slot` past any gaps. Nobody at the end.
UnitView unit_from(const World& world, Slot& slot) {
    while (slot < world.units.size() && world.units.occupancy[slot].gone) ++slot;
    return slot < world.units.size() ? UnitView(world, slot) : UnitView();
}

std::string headline_of(const Diff& diff) {
    const std::string tick = std::to_string(diff.tick);
    if (diff.field_total == 0) return "";
    if (diff.fields_tick <= diff.tick) return "First difference at tick " + tick + ":\n";
    return "First difference at tick " + tick + ". By the keyframe at tick " +
           std::to_string(diff.fields_tick) + ":\n";
}

}  // namespace

void Diff::blame(uint32_t cause, std::string note) {
    causes |= cause;
    notes.push_back(std::move(note));
}

void diff_fields(const World& a, const World& b, Diff& diff) {
    diff.fields_tick = lesser(a.tick, b.tick);
    Differ differ(a, b, diff);
    differ.compare_records<WorldState>(nullptr, a, b);
    for (Slot slot_a = 0, slot_b = 0;;) {
        const UnitView next_a = unit_from(a, slot_a);
        const UnitView next_b = unit_from(b, slot_b);
        if (!next_a && !next_b) return;
        const bool takes_a = next_a && (!next_b || next_a.id() <= next_b.id());
        const bool takes_b = next_b && (!next_a || next_b.id() <= next_a.id());
        differ.compare_units(takes_a ? next_a : UnitView(), takes_b ? next_b : UnitView());
        slot_a += takes_a ? 1 : 0;
        slot_b += takes_b ? 1 : 0;
    }
}

std::string text_of(const Diff& diff) {
    std::string text = headline_of(diff);
    const size_t lines = std::min(diff.fields.size(), most_lines);
    for (const Difference& line : std::span(diff.fields).first(lines)) {
        text += "  " + line.subject + ": " + line.field + " is " + line.a.text + " in A and " + line.b.text +
                " in B\n";
    }
    if (diff.field_total > lines) text += "  and " + std::to_string(diff.field_total - lines) + " more\n";
    for (const std::string& note : diff.notes) text += note + "\n";
    return text;
}

}  // namespace throng
