// What a host lends a world: memory and threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <map>
#include <new>
#include <thread>
#include <vector>

#include "throng/throng.h"

namespace test {

// An allocator that keeps count, and fails once if it is told when.
struct Ledger {
    std::map<void*, std::pair<size_t, size_t>> live;
    int64_t allocations = 0;
    int64_t fail_at = -1;
    int64_t fail_from = INT64_MAX;  // and for good
    size_t bytes = 0;
    size_t most_bytes = 0;
    bool releases_match = true;

    throng_world_def def() {
        throng_world_def lent{};
        lent.allocator_context = this;
        lent.allocate = [](void* context, size_t size, size_t alignment) -> void* {
            Ledger& ledger = *static_cast<Ledger*>(context);
            const int64_t turn = ledger.allocations++;
            if (turn == ledger.fail_at || turn >= ledger.fail_from) return nullptr;
            void* block = ::operator new (size, std::align_val_t{alignment});
            ledger.live[block] = {size, alignment};
            ledger.most_bytes = std::max(ledger.most_bytes, ledger.bytes += size);
            return block;
        };
        lent.release = [](void* context, void* block, size_t size, size_t alignment) {
            Ledger& ledger = *static_cast<Ledger*>(context);
            ledger.releases_match &= ledger.live[block] == std::pair(size, alignment);
            ledger.bytes -= size;
            ledger.live.erase(block);
            ::operator delete (block, std::align_val_t{alignment});
        };
        return lent;
    }
};

// A throng_run_tasks_fn whose context is an int: how many threads share the tasks.
inline void run_on_threads(void* context, throng_task_fn task, void* data, uint32_t count) {
    std::atomic<uint32_t> next = 0;
    const auto work = [&] {
        for (uint32_t index = next++; index < count; index = next++) task(data, index);
    };
    std::vector<std::thread> helpers;
    for (int n = 1; n < *static_cast<int*>(context); ++n) helpers.emplace_back(work);
    work();
    for (std::thread& helper : helpers) helper.join();
}

}  // namespace test
