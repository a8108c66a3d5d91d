#include "record/sync_test.hpp"

#include "record/encode.hpp"
#include "record/hash.hpp"
#include "record/land.hpp"
#include "record/snapshot.hpp"
#include "tick/step.hpp"

namespace throng {
namespace {

Host plain_host(const Memory& memory) {
    Host host;
    host.memory = memory;
    host.simd = Simd::none;
    host.event_limit = 1;
    return host;
}

}  // namespace

SyncTest::SyncTest(const World& world) : twin_(world.scenario, plain_host(world.host.memory)) {
    Bytes bytes(world.host.memory);
    Appender out(bytes);
    encode_land(world, out);
    const size_t land_end = bytes.size();
    encode_state(world, out);
    const size_t state_end = bytes.size();
    encode_pending(world, out);
    const ByteView all(bytes);
    load_snapshot({all.first(land_end), all.first(state_end).subspan(land_end), all.subspan(state_end)},
                  twin_);
    step(twin_);
}

std::optional<Diff> SyncTest::check(const World& world) const {
    if (hash_of(world) == hash_of(twin_)) return std::nullopt;
    Diff diff;
    diff.tick = world.tick;
    diff_fields(world, twin_, diff);
    diff.blame(cause::simulation,
               "A is the world. B was saved from it and loaded a tick earlier, then stepped on "
               "one thread without SIMD.");
    return diff;
}

}  // namespace throng
