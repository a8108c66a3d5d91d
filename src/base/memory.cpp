#include "base/memory.hpp"

#include <cstdint>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace throng {
namespace {

// A large world is read all over on every tick, and with small pages most of that time goes on
// looking them up. It is only advice, so a refusal does not matter.
void ask_for_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] size_t size) {
#if defined(MADV_HUGEPAGE)
    constexpr size_t huge_page = size_t{2} << 20U;
    const size_t before = -reinterpret_cast<uintptr_t>(block) % huge_page;
    if (size < before + huge_page) return;
    madvise(static_cast<char*>(block) + before, (size - before) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace

void* Memory::take(size_t size, size_t alignment) const {
    if (allocate == nullptr) {
        void* own = ::operator new (size, std::align_val_t{alignment});
        ask_for_huge_pages(own, size);
        return own;
    }
    void* block = allocate(context, size, alignment);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void Memory::give_back(void* block, size_t size, size_t alignment) const noexcept {
    if (allocate == nullptr) {
        ::operator delete (block, std::align_val_t{alignment});
    } else {
        release(context, block, size, alignment);
    }
}

}  // namespace throng
