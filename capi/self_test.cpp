// Whether this build gives the bits that every other gives.
#include "guard.hpp"
#include "handles.hpp"
#include "json_out.hpp"
#include "record/hash.hpp"
#include "scenario/built_in.hpp"
#include "scenario/load.hpp"
#include "tick/step.hpp"

using namespace throng;
using namespace throng::capi;

namespace {

// The hash of data/scenarios/self_test.json after this many ticks, or at its end if that is sooner.
constexpr Tick known_ticks = 1800;
constexpr uint64_t known_hash = 0xdde4fc99b1073918;

uint64_t play(const std::shared_ptr<const Rules>& rules, Simd simd) {
    Host host;
    host.simd = simd;
    const OwnedWorld handle = new_world(rules, host);
    Simulation& world = handle->world;
    populate(world, rules->seed);
    while (world.tick < known_ticks && world.winner == Winner::none) step(world);
    return hash_of(world);
}

}  // namespace

throng_status throng_self_test(throng_error* error) {
    return guard(error, [] {
        const std::shared_ptr<const Rules> rules = load_rules(built_in_scenario("self_test"));
        for (const Simd simd : every_simd) {
            if (!is_available(simd)) continue;
            const uint64_t hash = play(rules, simd);
            if (hash == known_hash) continue;
            throw Failure(THRONG_ERROR_MISMATCH,
                          std::string("with SIMD \"") + throng_simd_get_name(enum_out(simd)) +
                              "\" this build's hash is " + hex_of(hash).data() + ", not " +
                              hex_of(known_hash).data() +
                              "; check that the compiler neither fuses nor reorders floats");
        }
    });
}
