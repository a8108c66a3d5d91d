// This program's global operator new, which counts, and fails when it is told to.
#pragma once

#include <cstddef>
#include <cstdint>

namespace test {

struct GlobalHeap {
    size_t calls = 0;
    size_t live = 0;              // blocks
    size_t fail_from = SIZE_MAX;  // the first call that fails
    size_t fail_to = SIZE_MAX;    // the last
};

GlobalHeap& global_heap();

}  // namespace test
