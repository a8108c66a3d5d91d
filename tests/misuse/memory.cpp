// Every function, with the global operator new failing. A world without a host's allocator uses it too.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <regex>

#include "misuse/calls.hpp"
#include "misuse/heap.hpp"
#include "support/catch.hpp"

using namespace test;

namespace {

std::string result_of(const Attempt& attempt) {
    const Scene& scene = attempt.scene;
    return scene.look() + std::string(reinterpret_cast<const char*>(&scene.record), sizeof scene.record) +
           std::string(attempt.buffer.data(), std::min(attempt.buffer.size(), scene.count));
}

// A signal whose name finds no memory is dropped, as any event is from a full queue. A result begins with the
// world's hash.
bool has_only_lost_events(Attempt& attempt, const std::string& expected) {
    throng_event event{};
    size_t count = 0;
    return result_of(attempt).starts_with(expected.substr(0, sizeof(uint64_t))) &&
           throng_world_poll_events(attempt.scene.world(), &event, sizeof event, 1, &count, nullptr,
                                    nullptr) == THRONG_EVENTS_DROPPED;
}

// What is wrong, or null. Catch's macros allocate, and would pass for a leak.
const char* fault_after_failing(const Call& call, size_t first, size_t last, const std::string& expected) {
    Attempt attempt(call);
    const std::string before = attempt.scene.look();
    GlobalHeap& heap = global_heap();
    heap = {0, heap.live, first, last};
    const throng_status status = attempt.make();
    heap.fail_from = SIZE_MAX;
    if (status != THRONG_OK) {
        if (status != THRONG_ERROR_MEMORY) return "the status is neither ok nor memory";
        if (attempt.scene.look() != before) return "it failed, yet changed something";
        if (attempt.make() != THRONG_OK) return "it cannot be tried again";
    }
    if (result_of(attempt) == expected) return nullptr;
    return status == THRONG_OK && has_only_lost_events(attempt, expected) ? nullptr
                                                                          : "its result is not the usual one";
}

// Of a call that allocates more than `most` times, that many allocations are chosen, evenly spread.
// Returns how many were failed.
size_t fail_allocations(const std::vector<Call>& calls, size_t most) {
    GlobalHeap& heap = global_heap();
    size_t failures = 0;
    for (const Call& call : calls) {
        Attempt usual(call);
        heap.calls = 0;
        usual.make();
        const size_t count = heap.calls;
        const std::string expected = result_of(usual);
        for (size_t turn = 0; turn < std::min(count, most); ++turn, ++failures) {
            const size_t victim = (turn * count + count / 2) / std::min(count, most);
            INFO(call.name << ", allocation " << victim << " of " << count);
            const size_t live = heap.live;
            // Every other time, memory stays out until the call returns.
            const char* fault =
                fault_after_failing(call, victim, turn % 2 == 0 ? victim : SIZE_MAX, expected);
            if (fault == nullptr && heap.live != live) fault = "it leaks";
            if (fault != nullptr) FAIL(fault);
        }
    }
    return failures;
}

}  // namespace

TEST_CASE("a call that runs out of memory changes nothing, leaks nothing, and can be tried again") {
    CHECK(fail_allocations(every_call(), 48) > 100);
}

TEST_CASE("the same holds on every ground, with teams, minds and actions") {
    CHECK(fail_allocations(calls_on_stages(), 2) > 100);
}

TEST_CASE("the same holds for every allocation of every call", "[.long]") {
    const char* pattern = std::getenv("THRONG_CALLS");
    const std::regex wanted(pattern == nullptr ? "" : pattern);
    for (const std::vector<Call>& calls : {calls_on_stages(), every_call()}) {
        for (const Call& call : calls) {
            if (std::regex_search(call.name, wanted))
                std::cout << call.name << ": " << fail_allocations({call}, SIZE_MAX) << '\n' << std::flush;
        }
    }
}

TEST_CASE("a steady world that is asked for the units in a radius on every tick does not allocate") {
    Scene scene;
    const throng_vec3 centre{};
    // The validator allocates, so a tick's own calls do not count.
    const auto calls_in_frames = [&](int count) {
        size_t calls = 0;
        for (size_t found = 0; count > 0; --count) {
            call(throng_world_step, scene.world(), 1, nullptr);
            global_heap().calls = 0;
            call(throng_world_get_units_in_radius, scene.world(), 0U, &centre, 9.0F, nullptr, 0, 0, &found);
            calls += global_heap().calls;
        }
        return calls;
    };
    calls_in_frames(60);
    const size_t calls = calls_in_frames(10);
    CHECK(calls == 0);
}
