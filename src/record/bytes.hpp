// Numbers as bytes, the same on every machine.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "base/memory.hpp"

namespace throng {

using Bytes = Array<uint8_t>;
using ByteView = std::span<const uint8_t>;

// Where bytes go as they are made.
class Sink {
public:
    virtual void take(ByteView bytes) = 0;

protected:
    ~Sink() = default;
};

class Appender final : public Sink {
public:
    explicit Appender(Bytes& target) : target_(target) {}

    void take(ByteView bytes) override { target_.insert(target_.end(), bytes.begin(), bytes.end()); }

private:
    Bytes& target_;
};

// Little-endian. Like the other `put`s, it returns the end of what it wrote.
template <class Unsigned>
uint8_t* put_fixed(uint8_t* at, Unsigned value) {
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(at, &value, sizeof value);
    } else {
        for (size_t i = 0; i < sizeof value; ++i) at[i] = static_cast<uint8_t>(value >> (8 * i));
    }
    return at + sizeof value;
}

template <class Unsigned>
Unsigned fixed_at(const uint8_t* at) {
    Unsigned value = 0;
    if constexpr (std::endian::native == std::endian::little) {
        std::memcpy(&value, at, sizeof value);
    } else {
        for (size_t i = 0; i < sizeof value; ++i) value |= static_cast<Unsigned>(Unsigned{at[i]} << (8 * i));
    }
    return value;
}

// Seven bits to a byte, lowest first, so that a number does not show how wide its type is.
inline uint8_t* put_varint(uint8_t* at, uint64_t value) {
    for (; value >= 0x80; value >>= 7U) *at++ = static_cast<uint8_t>(value | 0x80U);
    *at++ = static_cast<uint8_t>(value);
    return at;
}

// 0, -1, 1, -2... become 0, 1, 2, 3...
constexpr uint64_t zigzag(int64_t value) {
    return (static_cast<uint64_t>(value) << 1U) ^ (value < 0 ? ~uint64_t{0} : 0);
}
constexpr int64_t unzigzag(uint64_t code) { return static_cast<int64_t>((code >> 1U) ^ (0 - (code & 1U))); }

}  // namespace throng
