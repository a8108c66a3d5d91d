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

// A scenario, and its hash at its time limit.
struct Known {
    const char* subject;
    std::string_view scenario;
    uint64_t hash;
};

uint64_t play(const std::shared_ptr<const Rules>& rules, Simd simd) {
    Host host;
    host.simd = simd;
    const OwnedWorld handle = new_world(rules, host);
    Simulation& world = handle->world;
    populate(world, rules->seed);
    while (world.winner == Winner::none) step(world);
    return hash_of(world);
}

void check(const Known& known) {
    const std::shared_ptr<const Rules> rules = load_rules(known.scenario);
    for (const Simd simd : every_simd) {
        if (!is_available(simd)) continue;
        const uint64_t hash = play(rules, simd);
        if (hash == known.hash) continue;
        throw Failure(THRONG_ERROR_MISMATCH,
                      std::string("for ") + known.subject + ", with SIMD \"" +
                          throng_simd_get_name(enum_out(simd)) + "\", this build's hash is " +
                          hex_of(hash).data() + ", not " + hex_of(known.hash).data() +
                          "; check that the compiler neither fuses nor reorders floats");
    }
}

}  // namespace

throng_status throng_self_test(throng_error* error) {
    return guard(error, [] {
        check({"behaviour 1", built_in_scenario("self_test"), 0xdde4fc99b1073918});
        check({"behaviour 2 on a mesh", built_in_self_test("mesh"), 0x8e5cc20bf71539ad});
        check({"behaviour 2 on blocks", built_in_self_test("blocks"), 0x35149b788dd6644d});
    });
}
