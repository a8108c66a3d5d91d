#include "record/decode.hpp"

#include <utility>

#include "record/enum_names.hpp"
#include "record/reader.hpp"
#include "record/validate.hpp"
#include "record/values.hpp"
#include "rules/limits.hpp"
#include "scenario/amending.hpp"
#include "scenario/commands.hpp"
#include "tick/game_verbs.hpp"
#include "world/population.hpp"

namespace throng {
namespace {

[[noreturn]] void fail_at(const char* field, const char* why) {
    fail_as_damaged(in_quotes(field) + " " + why);
}

[[noreturn]] void fail_past_limit(const char* field) {
    fail_as_newer(in_quotes(field) + " is past its limit");
}

// The land is in place before the state is read.
void require_digest(const Blocks& land, uint64_t digest) {
    if (land.digest() != digest) fail_as_damaged("its land is not the one that its world was saved with");
}

// Defaults are not all zero, but a field that is absent is.
template <class T>
void make_blank(T& value) {
    if constexpr (is_array<T> || is_collection<T>) {
        value.clear();
    } else if constexpr (is_vector<T>) {
        value = T(0);
    } else if constexpr (is_whole<T> || std::is_floating_point_v<T> || is_list<T>) {
        value = T{};
    } else if constexpr (is_land<T>) {
        require_digest(value, 0);
    } else {
        list_fields([](int, const char*, auto& field) { make_blank(field); }, value);
    }
}

// Whether the rules have a team is checked later.
template <class Enum>
size_t count_of_values() {
    if constexpr (std::is_same_v<Enum, Team>) return limits::teams + 1;
    if constexpr (std::is_same_v<Enum, Winner>) return static_cast<size_t>(last_winner) + 1;
    return names_of(Enum{}).size();
}

// Checks what a value's type alone can tell: floats are finite, enumerators are known, numbers fit
// and texts are UTF-8. What a value means is left to validate().
class Decoder {
public:
    Decoder(ByteView bytes, Heap& heap) : in(bytes), heap_(heap) {}

    template <class Record>
    void get_record(Record& record) {
        uint64_t previous = 0;
        uint64_t next = in.varint();
        list_fields(
            [&](int number, const char* name, auto& value) {
                if (next != static_cast<uint64_t>(number)) return make_blank(value);
                get(name, value);
                if (is_blank(value)) fail_at(name, "is written although it is zero");
                previous = std::exchange(next, in.varint());
            },
            record);
        if (next > previous)
            fail_as_newer("it uses a field (number " + std::to_string(next) + ") that is not known");
        if (next != 0) fail_as_damaged("fields are out of order");
    }

    Reader in;

private:
    template <class T>
    void get(const char* name, T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            value = finite<T>(name);
        } else if constexpr (is_whole<T>) {
            value = whole<T>(name);
        } else if constexpr (is_vector<T>) {
            for (int axis = 0; axis < T::length(); ++axis) value[axis] = finite<float>(name);
        } else if constexpr (is_sequence<T>) {
            get_items(name, value);
        } else if constexpr (is_land<T>) {
            require_digest(value, in.fixed<uint64_t>());
        } else {
            get_record(value);
        }
    }

    template <class T>
    T finite(const char* name) {
        using Bits = decltype(bits_of(T{}));
        constexpr auto exponent = static_cast<Bits>(sizeof(T) == 4 ? 0x7f800000U : uint64_t{0x7ff} << 52U);
        const auto bits = in.fixed<Bits>();
        if ((bits & exponent) == exponent) fail_at(name, "is not a finite number");
        return bits_as<T>(bits);
    }

    template <class T>
    T whole(const char* name) {
        const uint64_t code = in.varint();
        if constexpr (std::is_enum_v<T>) {
            if (code >= count_of_values<T>())
                fail_as_newer(in_quotes(name) + " has a value that is not known");
            return static_cast<T>(code);
        } else if constexpr (std::is_signed_v<T>) {
            if (!std::in_range<T>(unzigzag(code))) fail_past_limit(name);
            return static_cast<T>(unzigzag(code));
        } else {
            if (static_cast<uint64_t>(static_cast<T>(code)) != code) fail_past_limit(name);
            return static_cast<T>(code);
        }
    }

    void get_items(const char* name, Text& text) {
        const ByteView bytes = in.take(in.varint());
        const std::string_view letters(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        if (!is_utf8(letters)) fail_at(name, "is not UTF-8");
        heap_.assign(text, letters);
    }

    // Items are added as they are read, so that a count never drives an allocation.
    template <class Sequence>
    void get_items(const char* name, Sequence& items) {
        for (uint64_t left = in.varint(); left > 0; --left) {
            typename std::remove_cvref_t<decltype(items_of(heap_, items))>::value_type item{};
            get(name, item);
            if constexpr (is_list<Sequence>) {
                heap_.insert(items, items.size, item);
            } else if constexpr (std::is_same_v<Sequence, RowSet>) {
                if (item < items.bound()) fail_at(name, "is out of order");
                if (item >= greater(limits::obstacles, limits::links)) fail_past_limit(name);
                items.insert(item);
            } else {
                items.push_back(item);
            }
        }
    }

    Heap& heap_;
};

void amend_rules(World& world) {
    if (world.table_changes.empty()) return;
    if (world.scenario->written.empty()) fail_at("table_changes", "is not in behaviour 1");
    if (world.table_changes.size() > limits::table_changes) fail_past_limit("table_changes");
    try {
        const std::vector<Override> changes = changes_to_tables(world);
        for (const Override& change : changes) {
            check_table_path(*world.scenario, change.path);
            if (table_value_json(change.path, change.value) != change.value)
                throw Error(Fault::bad_input, "a value is not as a command would leave it");
        }
        world.rules = amended(world.scenario, changes);
    } catch (const Error& error) {
        fail_as_newer(std::string("in its changes to the tables, ") + error.what());
    }
}

void get_units(Decoder& decoder, World& world) {
    // A record with no field ends the list.
    while (decoder.in.done() || decoder.in.rest().front() != 0) {
        const Unit unit = add_rows(world);
        decoder.get_record(unit);
        keep_cold_rows_of_last(world);
        add_role(unit);
        if (unit.kind() == Kind::hero) decoder.get_record(unit.hero());
        if (unit.kind() == Kind::wolf) decoder.get_record(unit.wolf());
        validate_unit(unit);
    }
    decoder.in.take(1);
}

}  // namespace

void decode_state(ByteView bytes, Simulation& world) {
    Decoder decoder(bytes, world.heap);
    decoder.get_record<WorldState>(world);
    amend_rules(world);
    validate_world(world);
    get_units(decoder, world);
    if (!decoder.in.done()) fail_as_damaged("bytes follow the last unit");
    validate_references(world);
    derive_validly(world);
}

void decode_commands(ByteView bytes, const Rules& rules, Tick first, Tick last, Array<Command>& commands,
                     Heap& heap) {
    Decoder decoder(bytes, heap);
    std::pair<Tick, uint32_t> latest{first, 0};
    while (!decoder.in.done()) {
        Command command;
        decoder.get_record(command);
        const std::pair turn{command.tick, command.issuer};
        if (turn < latest || command.tick > last) fail_as_damaged("a command is out of its turn");
        latest = turn;
        if (command.verb == Verb::none) fail_as_damaged("a command has no verb");
        try {
            check_command(rules, command, heap);
        } catch (const Error& error) {
            fail_as_newer("in a command for tick " + std::to_string(command.tick) + ", " + error.what());
        }
        commands.push_back(command);
    }
}

Tick tick_of_state(ByteView bytes) {
    constexpr uint64_t tick_field = 1;
    Reader in(bytes);
    const Tick tick = in.varint() == tick_field ? unzigzag(in.varint()) : 0;
    if (tick < 0) fail_at("tick", "is out of range");
    if (tick > limits::tick) fail_past_limit("tick");
    return tick;
}

}  // namespace throng
