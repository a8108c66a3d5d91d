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
    Sim start(quiet());
    for (const int tick : {3, 9, 18})
        start.command(fill(R"({"tick": $1, "do": "damage", "unit": "zed", "amount": 1})", tick));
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
