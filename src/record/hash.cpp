#include "record/hash.hpp"

#ifndef XXH_INLINE_ALL
#define XXH_INLINE_ALL
#endif
#include <xxhash.h>

#include "record/encode.hpp"

namespace throng {
namespace {

class Hasher final : public Sink {
public:
    Hasher() {
        XXH3_INITSTATE(&state_);
        XXH3_64bits_reset(&state_);
    }

    void take(ByteView bytes) override { XXH3_64bits_update(&state_, bytes.data(), bytes.size()); }
    [[nodiscard]] uint64_t result() const { return XXH3_64bits_digest(&state_); }

private:
    XXH3_state_t state_;
};

}  // namespace

uint64_t hash_of(const World& world) {
    Hasher hasher;
    encode_state(world, hasher);
    return hasher.result();
}

uint64_t hash_of(ByteView bytes, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace throng
