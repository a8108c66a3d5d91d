// The 64-bit XXH3 of a world's state, or of any bytes.
#pragma once

#include "record/bytes.hpp"
#include "world/world.hpp"

namespace throng {

// Of the bytes that encode_state() gives. Allocates nothing, and threads may call it at once.
uint64_t hash_of(const World& world);

uint64_t hash_of(ByteView bytes, uint64_t seed = 0);

// What a recording keeps of each tick's hash.
constexpr uint32_t check_of(uint64_t hash) { return static_cast<uint32_t>(hash); }

}  // namespace throng
