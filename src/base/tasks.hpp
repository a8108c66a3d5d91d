// Loops that the host's task system may share between threads.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/float_mode.hpp"
#include "base/memory.hpp"

namespace throng {

struct Tasks {
    using Task = void (*)(void* data, uint32_t index);
    // Calls task(data, i) once for each i below count, on any threads, and returns when all are done.
    void (*run)(void* context, Task task, void* data, uint32_t count) = nullptr;
    void* context = nullptr;
};

inline constexpr size_t items_per_thread = 2048;  // enough work to be worth waking one
inline constexpr size_t most_tasks = 64;

// How many threads so many items can keep busy. With fewer than two, parallel_for() stays on this one.
inline size_t threads_for(const Tasks& tasks, size_t count, size_t least_items = items_per_thread) {
    return tasks.run == nullptr ? 1 : count / least_items;
}

// Calls work(begin, end, part) on parts that cover [0, count), with part below most_tasks.
// The work must not throw or allocate.
template <class Work>
void parallel_for(const Tasks& tasks, size_t count, const Work& work, size_t least_items = items_per_thread) {
    constexpr size_t parts_per_thread = 4;  // so that none waits long for the last
    const size_t threads = threads_for(tasks, count, least_items);
    if (threads < 2) return work(size_t{0}, count, size_t{0});
    const size_t parts = std::min({threads * parts_per_thread, count, most_tasks});
    struct Loop {
        const Work& work;
        uint64_t count, parts;
    } loop{work, count, parts};
    const Tasks::Task task = [](void* data, uint32_t part) {
        const StrictFloats strict;
        const AllocationRule none_in_a_task(false);
        const Loop& job = *static_cast<const Loop*>(data);
        job.work(static_cast<size_t>(job.count * part / job.parts),
                 static_cast<size_t>(job.count * (part + 1) / job.parts), size_t{part});
    };
    const StrictFloats whatever_the_host_does;
    const AllocationRule for_the_hosts_other_work(true);
    tasks.run(tasks.context, task, &loop, static_cast<uint32_t>(parts));
}

}  // namespace throng
