#include "record/encode.hpp"

#include <algorithm>
#include <array>

#include "base/zero_bytes.hpp"
#include "record/values.hpp"

namespace throng {
namespace {

template <class T>
constexpr bool is_single = is_whole<T> || std::is_floating_point_v<T> || is_vector<T> || is_land<T>;
template <class T>
constexpr bool is_plain_record = !is_single<T> && !is_sequence<T> && sizeof(T) % sizeof(uint32_t) == 0;

// The cursor is passed and returned rather than kept, so that it stays in a register: as a member
// it would be read again after every byte, which might have overwritten it.
class Encoder {
public:
    Encoder(const Heap& heap, Sink& sink) : heap_(heap), sink_(sink) {}

    uint8_t* start() { return buffer_.data(); }
    uint8_t* flush(const uint8_t* at) {
        sink_.take({buffer_.data(), static_cast<size_t>(at - buffer_.data())});
        return buffer_.data();
    }

    template <class Record>
    [[gnu::flatten]] uint8_t* put_record(uint8_t* at, const Record& record) {
        at = room(at);
        list_fields(
            [&]<class T>(int number, const char*, const T& value) {
                THRONG_ASSERT(number <= last_number);
                if constexpr (is_plain_record<T>) {
                    if (has_only_zero_bytes(value)) return;
                }
                if (is_blank(value)) return;
                at = put(put_fixed(at, static_cast<uint8_t>(number)), value);
                if constexpr (!is_single<T>) at = room(at);
            },
            record);
        return put_end(at);
    }
    static uint8_t* put_end(uint8_t* at) { return put_fixed(at, uint8_t{0}); }

private:
    static constexpr int last_number = 127;  // of a field, so that it takes one byte
    static constexpr size_t batch = 8192;
    // For all the single values of a record, and some ends.
    static constexpr size_t slack = last_number * (1 + sizeof(Vec3)) + 32;

    uint8_t* room(uint8_t* at) { return at < buffer_.data() + batch ? at : flush(at); }

    template <class T>
    uint8_t* put(uint8_t* at, const T& value) {
        if constexpr (std::is_floating_point_v<T>) {
            return put_fixed(at, bits_of(value));
        } else if constexpr (std::is_signed_v<T>) {
            return put_varint(at, zigzag(value));
        } else if constexpr (is_whole<T>) {
            return put_varint(at, static_cast<uint64_t>(value));
        } else if constexpr (std::is_same_v<T, Vec2>) {
            return put(put(at, value.x), value.y);
        } else if constexpr (std::is_same_v<T, Vec3>) {
            return put(put(put(at, value.x), value.y), value.z);
        } else if constexpr (is_sequence<T>) {
            return put_items(at, items_of(heap_, value));
        } else if constexpr (is_land<T>) {
            return put_fixed(at, value.digest());
        } else {
            return put_record(at, value);
        }
    }

    [[gnu::noinline]] uint8_t* put_items(uint8_t* at, std::span<const char> text) {
        at = put_varint(at, text.size());
        for (size_t done = 0; done < text.size();) {
            const size_t part = lesser(text.size() - done, slack);
            at = std::copy_n(reinterpret_cast<const uint8_t*>(&text[done]), part, room(at));
            done += part;
        }
        return at;
    }
    template <class Items>
    [[gnu::noinline]] uint8_t* put_items(uint8_t* at, const Items& items) {
        at = put_varint(at, items.size());
        for (const auto& item : items) at = put(room(at), item);
        return at;
    }

    const Heap& heap_;
    Sink& sink_;
    std::array<uint8_t, batch + slack> buffer_;
};

}  // namespace

void encode_state(const World& world, Sink& sink) {
    Encoder out(world.heap, sink);
    uint8_t* at = out.put_record<WorldState>(out.start(), world);
    for_each_unit(world, [&](UnitView unit) {
        at = out.put_record(at, unit);
        if (unit.kind() == Kind::hero) at = out.put_record(at, unit.hero());
        if (unit.kind() == Kind::wolf) at = out.put_record(at, unit.wolf());
    });
    out.flush(out.put_end(at));
}

void encode_command(const Command& command, const Heap& heap, Sink& sink) {
    Encoder out(heap, sink);
    out.flush(out.put_record(out.start(), command));
}

void encode_pending(const World& world, Sink& sink) {
    world.pending.for_each(
        [&](const Command& command) { encode_command(command, world.pending.heap(), sink); });
}

}  // namespace throng
