// A tick's path searches, shared between threads.
#include "cli/pool.hpp"
#include "support/catch.hpp"
#include "support/lent.hpp"
#include "support/maze.hpp"
#include "support/sim.hpp"

using namespace test;

namespace {

// A pool and an allocator. It counts the batches of tasks, and notes any that touches the allocator.
class Lender {
public:
    explicit Lender(uint32_t threads) : pool_(threads), of_ledger_(ledger.def()) { pool_.lend_to(of_pool_); }

    throng_world_def def() {
        throng_world_def lent{};
        lent.task_context = this;
        lent.run_tasks = [](void* context, throng_task_fn task, void* data, uint32_t count) {
            Lender& lender = *static_cast<Lender*>(context);
            ++lender.batches;
            const size_t held = lender.ledger.bytes;
            const int64_t allocations = lender.ledger.allocations;
            lender.of_pool_.run_tasks(lender.of_pool_.task_context, task, data, count);
            lender.tasks_used_memory |=
                lender.ledger.bytes != held || lender.ledger.allocations != allocations;
        };
        lent.allocate = of_ledger_.allocate;
        lent.release = of_ledger_.release;
        lent.allocator_context = &ledger;
        return lent;
    }

    Ledger ledger;
    int batches = 0;
    bool tasks_used_memory = false;

private:
    throng::cli::Pool pool_;
    throng_world_def of_pool_{};
    throng_world_def of_ledger_;
};

// Walkers of two sizes and some fliers, in a maze that spans many districts. They are too few for any loop
// but the searches to be shared out.
std::string maze_with(int each) {
    return fill(R"({"behaviour": 2, "terrain": $1, "tables": {"world": {"path_budget": 1e6},
        "minions": {"bat": {"extends": "melee", "moves": "fly"}}}, "units": [
        {"name": "small", "kind": "hero", "count": $2, "position": [50, 0, 50], "spread": [96, 0, 96]},
        {"name": "large", "kind": "hero", "count": $2, "position": [50, 0, 50], "spread": [96, 0, 96], "stats": {"radius": 1}},
        {"name": "bats", "kind": "minion", "type": "bat", "count": 12, "position": [50, 1, 50], "spread": [96, 0, 96]}]})",
                Maze{.cells = 16, .pitch = 6}.json(3), each);
}

void send_all(Sim& sim, double x, double z) {
    for (const char* name : {"small", "large", "bats"})
        sim.command(fill(R"({"do": "move", "unit": "$1", "to": [$2, 0, $3]})", name, x, z));
}

// The second goal is outside the maze, where only fliers can go.
std::vector<uint64_t> hashes_of_play(Sim sim) {
    std::vector<uint64_t> hashes;
    const auto play = [&] {
        for (int tick = 0; tick < 4; ++tick) hashes.push_back(sim.step().hash());
    };
    send_all(sim, 93, 93);
    play();
    send_all(sim, -9, 40);
    play();
    sim.command(R"({"do": "add_obstacle", "box": {"min": [30, 0, 44], "max": [70, 4, 46]}})");
    sim.command(R"({"do": "set_stats", "unit": "large", "stats": {"radius": 0.7}})");
    send_all(sim, 3, 3);
    play();
    return hashes;
}

}  // namespace

TEST_CASE("paths that are found on any number of threads are those that one finds") {
    const std::vector<uint64_t> expected = hashes_of_play(Sim(maze_with(40)));
    for (const uint32_t threads : {2U, 5U}) {
        Lender lender(threads);
        CHECK(hashes_of_play(Sim(maze_with(40), "", lender.def())) == expected);
        CHECK(lender.batches >= 3);
        CHECK(!lender.tasks_used_memory);
        CHECK(lender.ledger.releases_match);
    }
}

TEST_CASE("searches that have been done before take one batch of tasks, and no memory") {
    Lender lender(2);
    Sim sim(maze_with(40), "", lender.def());
    Sim ordered(maze_with(40));
    send_all(ordered, 93, 93);
    ordered.step();
    for (int round = 0; round < 3; ++round) {
        call(throng_world_copy, sim.world(), ordered.world());
        lender.batches = 0;
        lender.ledger.allocations = 0;
        call(throng_world_step, sim.world(), 1, nullptr);
    }
    CHECK(lender.batches == 1);
    CHECK(lender.ledger.allocations == 0);
}

TEST_CASE("a few searches stay on the calling thread") {
    Lender lender(2);
    hashes_of_play(Sim(maze_with(1), "", lender.def()));
    CHECK(lender.batches == 0);
}

TEST_CASE("running out of memory among shared searches changes nothing") {
    Sim plain(maze_with(12));
    Lender lender(2);
    Sim sim(maze_with(12), "", lender.def());
    for (Sim* each : {&plain, &sim}) {
        send_all(*each, -9, 40);
        each->step();
    }
    const uint64_t before = sim.hash();
    int failures = 0;
    for (;; ++failures) {
        lender.ledger.fail_at = lender.ledger.allocations + failures * failures * failures;
        if (throng_world_step(sim.world(), 1, nullptr, nullptr) != THRONG_ERROR_MEMORY) break;
        REQUIRE(sim.hash() == before);
    }
    CHECK(failures > 3);
    CHECK(sim.hash() == plain.step().hash());
}
