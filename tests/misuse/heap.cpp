#include "misuse/heap.hpp"

#include <cstdlib>
#include <cstring>
#include <new>

namespace {

constexpr std::align_val_t usual_alignment{alignof(std::max_align_t)};

// What malloc gave is kept just before the aligned block, because not every platform has aligned_alloc.
void* take(size_t size, std::align_val_t alignment) noexcept {
    test::GlobalHeap& heap = test::global_heap();
    const size_t call = heap.calls++;
    if (heap.fail_from <= call && call <= heap.fail_to) return nullptr;
    const size_t step =
        alignment < usual_alignment ? static_cast<size_t>(usual_alignment) : static_cast<size_t>(alignment);
    char* whole = static_cast<char*>(std::malloc(size + step));
    if (whole == nullptr) return nullptr;
    char* block = whole + step - reinterpret_cast<uintptr_t>(whole) % step;
    std::memcpy(block - sizeof whole, &whole, sizeof whole);
    ++heap.live;
    return block;
}

void give_back(void* block) noexcept {
    if (block == nullptr) return;
    char* whole = nullptr;
    std::memcpy(&whole, static_cast<char*>(block) - sizeof whole, sizeof whole);
    std::free(whole);
    --test::global_heap().live;
}

}  // namespace

test::GlobalHeap& test::global_heap() {
    static GlobalHeap heap;
    return heap;
}

void* operator new(size_t size, std::align_val_t alignment) {
    void* block = take(size, alignment);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}
void* operator new(size_t size) { return operator new(size, usual_alignment); }
void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return take(size, usual_alignment);
}

void operator delete(void* block) noexcept { give_back(block); }
void operator delete(void* block, size_t /*size*/) noexcept { give_back(block); }
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept { give_back(block); }
void operator delete(void* block, size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    give_back(block);
}
