#include "record/diff.hpp"

#include <algorithm>
#include <array>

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
        } else if constexpr (is_sequence<T>) {
            compare_items(path, items_of(a_.heap, a), items_of(b_.heap, b));
        } else {
            compare_records(&path, a, b);
        }
    }

    template <class Items>
    void compare_items(const Path& path, const Items& a, const Items& b) {
        using T = typename Items::value_type;
        auto in_a = a.begin();
        auto in_b = b.begin();
        for (size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
            const Path item{&path, path.name, i};
            const T of_a = i < a.size() ? *in_a : T{};
            const T of_b = i < b.size() ? *in_b : T{};
            if (i < a.size() && i < b.size()) {
                compare(item, of_a, of_b);
            } else {
                report(item, i < a.size() ? &of_a : nullptr, i < b.size() ? &of_b : nullptr);
            }
            if (i < a.size()) ++in_a;
            if (i < b.size()) ++in_b;
        }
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
        } else {
            return a == b;
        }
    }

    template <class T>
    void report(const Path& path, const T* a, const T* b) {
        if (++diff_.field_total > Diff::most_fields) return;
        Difference& difference = diff_.fields.emplace_back();
        difference.unit = unit_ ? unit_.id() : 0;
        difference.subject = unit_ ? subject_of(unit_) : "the world";
        difference.field = path.text();
        difference.a = a == nullptr ? Term{"absent"} : term_of(a_, path.name, *a);
        difference.b = b == nullptr ? Term{"absent"} : term_of(b_, path.name, *b);
    }

    const World& a_;
    const World& b_;
    Diff& diff_;
    UnitView unit_;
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
