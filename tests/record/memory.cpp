#include <new>

#include "record/kit.hpp"

using namespace test;

namespace {

// An allocator that counts, and that fails once when it is told to.
struct Ledger {
    Ledger() {
        def.allocator_context = this;
        def.allocate = [](void* context, size_t size, size_t alignment) -> void* {
            Ledger& ledger = *static_cast<Ledger*>(context);
            if (++ledger.calls == ledger.failing_call) return nullptr;
            ledger.held += size;
            return ::operator new (size, std::align_val_t{alignment});
        };
        def.release = [](void* context, void* block, size_t size, size_t alignment) {
            static_cast<Ledger*>(context)->held -= size;
            ::operator delete (block, std::align_val_t{alignment});
        };
    }

    throng_world_def def{};
    size_t calls = 0;
    size_t failing_call = 0;
    size_t held = 0;
};

// A call that ran out of memory is tried again, which must then be as if it had not failed.
void insist(const std::function<void()>& action) {
    const Outcome first = attempt(action);
    if (first.status == THRONG_OK) return;
    REQUIRE(first.status == THRONG_ERROR_MEMORY);
    action();
}

// Runs `script` again and again, with each allocation failing in turn.
void fail_each_allocation(const std::function<void(const throng_world_def&)>& script) {
    for (size_t failing = 1;; ++failing) {
        Ledger ledger;
        ledger.failing_call = failing;
        INFO("allocation " << failing);
        script(ledger.def);
        REQUIRE(ledger.held == 0);
        if (ledger.calls < failing) return;
    }
}

}  // namespace

TEST_CASE("a steady rollback allocates nothing, even while it is recorded") {
    Ledger ledger;
    ledger.def.event_limit = 64;
    const Sim sim(everything(), "", ledger.def);
    call(throng_world_step, sim.world(), 100, nullptr);
    const Sim snapshot = clone(sim.world(), ledger.def);
    const Tape tape(sim.world(), {THRONG_RECORDER_HOST_CONFIRMS, 0, 0, 0});
    for (int round = 0; round < 20; ++round) {
        if (round == 3) ledger.calls = 0;
        call(throng_world_copy, snapshot.world(), sim.world());
        call(throng_world_step, sim.world(), 8, nullptr);
        call(throng_world_copy, sim.world(), snapshot.world());
    }
    CHECK(ledger.calls == 0);
}

TEST_CASE("a copy shares the land, and one in other memory takes only what was changed") {
    Ledger ledger;
    Sim sim(R"({"behaviour": 2, "terrain": {"blocks": []}})", "", ledger.def);
    const size_t bare = ledger.held;
    const size_t bare_copy = [&] {
        const Sim copy = clone(sim.world(), ledger.def);
        return ledger.held - bare;
    }();
    // A block in each of 256 chunks, which then take a bit for each of their 4,096 blocks.
    for (int chunk = 0; chunk < 256; ++chunk) {
        sim.command(fill(R"({"do": "set_blocks", "min": [$1, 0, $2], "size": [1, 1, 1], "fill": "solid"})",
                         chunk % 16 * 16, chunk / 16 * 16));
    }
    const size_t land = 256 * 512;
    const Sim snapshot = clone(sim.step().world(), ledger.def);
    const size_t before = ledger.held;
    CHECK(before > bare + land);
    const Sim sharer = clone(sim.world(), ledger.def);
    CHECK(ledger.held - before < bare_copy + land / 16);

    Ledger other;
    const Sim apart = clone(sim.world(), other.def);
    CHECK(other.held > land);
    sim.command(R"({"do": "set_blocks", "min": [1, 0, 0], "size": [1, 1, 1], "fill": "solid"})").step();
    other.calls = ledger.calls = 0;
    call(throng_world_copy, snapshot.world(), sim.world());
    call(throng_world_copy, apart.world(), sim.world());
    CHECK(ledger.calls == 0);
    CHECK(other.calls <= 8);  // the chunk, and the seven branches above it
    CHECK(apart.json() == sim.json());
    CHECK(sharer.hash() != sim.hash());
}

TEST_CASE("a tick that changes the level and runs out of memory changes nothing") {
    Sim start(empty_quarry());
    for (
        const char* command : {
            R"({"do": "set_blocks", "min": [-1, -2, -1], "size": [2, 2, 2], "fill": "water"})",
            R"({"do": "set_blocks", "min": [900, 0, 0], "size": [2, 1, 1], "runs": [1, "slab", 1, "air"]})",
            R"({"do": "unload_blocks", "min": [-16, -8, -16], "size": [16, 8, 9]})",
            R"({"do": "add_link", "name": "plank", "from": [1, 0, 1], "to": [4, 0, 1]})",
            R"({"do": "remove_link", "name": "rope"})",
            R"({"do": "add_obstacle", "prism": {"points": [[2, 2], [4, 3], [2, 4]], "bottom": 0, "top": 2}})",
            R"({"do": "remove_obstacle", "name": "gate"})",
        })
        start.command(command);
    // Spawns that may be too many for room to be made for them, so that the tick keeps a copy instead.
    for (int n = GENERATE(0, 40); n > 0; --n)
        start.command(R"({"do": "spawn", "kind": "wolf", "count": 5000, "owner": "nobody"})");
    const std::string before = start.json();
    const std::string after = clone(start.world()).step().json();
    REQUIRE_THAT(after, ContainsSubstring("plank") && ContainsSubstring("slab"));
    fail_each_allocation([&](const throng_world_def& def) {
        std::unique_ptr<Sim> sim;
        insist([&] { sim = std::make_unique<Sim>(clone(start.world(), def)); });
        insist([&] {
            REQUIRE(sim->json() == before);
            sim->step();
        });
        REQUIRE(sim->json() == after);
    });
}

TEST_CASE("a load or a copy of a changed level that runs out of memory leaves the world as it was") {
    Ledger apart;
    Sim source(empty_quarry(), "", apart.def);
    source.command(R"({"do": "set_blocks", "min": [-1, -2, -1], "size": [2, 2, 2], "fill": "water"})");
    source.command(R"({"do": "add_link", "from": [1, 0, 1], "to": [4, 0, 1]})").step();
    const File file = save(source.world());
    const Sim start(empty_quarry());
    const bool loads = GENERATE(true, false);
    fail_each_allocation([&](const throng_world_def& def) {
        std::unique_ptr<Sim> sim;
        insist([&] { sim = std::make_unique<Sim>(clone(start.world(), def)); });
        insist([&] {
            REQUIRE(sim->json() == start.json());
            loads ? call(throng_world_load, sim->world(), file.data(), file.size())
                  : call(throng_world_copy, sim->world(), source.world());
        });
        REQUIRE(sim->json() == source.json());
    });
}

TEST_CASE("a load prepares paths as a start does, and a copy does not") {
    const auto held_by = [](const std::function<Sim(const throng_world_def&)>& make) {
        Ledger ledger;
        const Sim sim = make(ledger.def);
        return ledger.held;
    };
    const Sim source(quarry());
    const File file = save(source.world());
    const size_t copied = held_by([&](const throng_world_def& def) { return clone(source.world(), def); });
    CHECK(held_by([&](const throng_world_def& def) { return load(file, def); }) > 2 * copied);
    CHECK(held_by([&](const throng_world_def& def) {
              Sim sim(quiet(), "", def);
              call(throng_world_copy, sim.world(), source.world());
              return sim;
          }) > 2 * copied);
    CHECK(held_by([&](const throng_world_def& def) {
              Sim snapshot = clone(Sim(quiet()).world(), def);
              call(throng_world_copy, snapshot.world(), source.world());
              return snapshot;
          }) < 2 * copied);
}

TEST_CASE("a load that runs out of memory leaves the world as it was") {
    const Sim source = std::move(Sim(everything()).step(40));
    const File file = save(source.world());
    const Sim start(quiet());
    fail_each_allocation([&](const throng_world_def& def) {
        std::unique_ptr<Sim> sim;
        insist([&] { sim = std::make_unique<Sim>(clone(start.world(), def)); });
        insist([&] {
            REQUIRE(sim->json() == start.json());
            call(throng_world_load, sim->world(), file.data(), file.size());
        });
        REQUIRE(sim->hash() == source.hash());
    });
}

TEST_CASE("recording and playing survive each allocation failing") {
    const throng_recorder_def dense{0, 4, 8, 0};
    const bool digs = GENERATE(false, true);
    Sim start(digs ? empty_quarry() : quiet());
    for (const int tick : {3, 9, 18}) {
        start.command(fill(
            digs ? R"({"tick": $1, "do": "set_blocks", "min": [$1, -1, 0], "size": [1, 1, 1], "fill": "air"})"
                 : R"({"tick": $1, "do": "damage", "unit": "zed", "amount": 1})",
            tick));
    }
    Sim reference = clone(start.world());
    const File expected = record(reference, 20, dense);

    fail_each_allocation([&](const throng_world_def& def) {
        std::unique_ptr<Sim> sim;
        std::unique_ptr<Tape> tape;
        insist([&] { sim = std::make_unique<Sim>(clone(start.world(), def)); });
        insist([&] { tape = std::make_unique<Tape>(sim->world(), dense); });
        insist([&] { sim->step(20 - sim->tick()); });
        insist([&] { tape->finish(); });
        REQUIRE(tape->read() == expected);
    });
    fail_each_allocation([&](const throng_world_def& def) {
        std::unique_ptr<Replay> replay;
        insist([&] { replay = std::make_unique<Replay>(expected, def); });
        insist([&] { replay->step(); });
        insist([&] { replay->seek(10); });
        insist([&] { replay->step(); });
        REQUIRE(hash(replay->world) == reference.hash());
    });
}
