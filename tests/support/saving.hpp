// A Sim to bytes, and back.
#pragma once

#include "support/sim.hpp"

namespace test {

inline std::vector<uint8_t> saved(const Sim& sim) {
    size_t length = 0;
    call(throng_world_save, sim.world(), nullptr, size_t{0}, &length);
    std::vector<uint8_t> bytes(length);
    call(throng_world_save, sim.world(), bytes.data(), length, &length);
    return bytes;
}

inline Sim loaded(const std::vector<uint8_t>& bytes, const throng_world_def& def = {}) {
    throng_world* world = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), &def, sizeof def, &world);
    return Sim(world);
}

}  // namespace test
