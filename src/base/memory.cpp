#include "base/memory.hpp"

#include <cstdint>

#include "base/float_mode.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace throng {
namespace {

constexpr size_t cache_line = 64;
constexpr size_t page = 4096;
constexpr size_t huge_page = size_t{2} << 20U;
constexpr size_t least_large = 16 * page;

// How the C++ runtime is asked for a large block. It has a page to spare: see stagger_of().
struct Extent {
    explicit Extent(size_t wanted) : size(wanted + page) {
        // A large world is read all over on every tick, and with small pages much of that time goes on
        // looking them up.
#if defined(MADV_HUGEPAGE)
        if (size < huge_page / 2) return;
        alignment = huge_page;
        size = size < huge_page ? huge_page : size;
#endif
    }

    size_t size;
    size_t alignment = page;
};

// Columns that all began a page would share one set of the cache, and a loop over ten would thrash it.
size_t stagger_of(const void* block) {
    const uint64_t mixed = uint64_t{reinterpret_cast<uintptr_t>(block)} / page * 0x9e3779b97f4a7c15U;
    return static_cast<size_t>(mixed >> 32U) % (page / cache_line) * cache_line;
}

void* take_large(size_t size) {
    const Extent extent(size);
    auto* block = static_cast<char*>(::operator new (extent.size, std::align_val_t{extent.alignment}));
#if defined(MADV_HUGEPAGE)
    // It is only advice, so a refusal does not matter.
    if (extent.alignment == huge_page) madvise(block, extent.size, MADV_HUGEPAGE);
#endif
    return block + stagger_of(block);
}

void give_back_large(void* block, size_t size) {
    char* const start = static_cast<char*>(block) - reinterpret_cast<uintptr_t>(block) % page;
    ::operator delete (start, std::align_val_t{Extent(size).alignment});
}

#if defined(THRONG_CHECKS)
thread_local bool may_allocate = true;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
#else
constexpr bool may_allocate = true;
#endif

}  // namespace

bool AllocationRule::set([[maybe_unused]] bool allowed) {
    const bool before = may_allocate;
#if defined(THRONG_CHECKS)
    may_allocate = allowed;
#endif
    return before;
}

void* Memory::take(size_t size, size_t alignment) const {
    THRONG_ASSERT(may_allocate);
    if (allocate == nullptr) {
        return size >= least_large ? take_large(size) : ::operator new (size, std::align_val_t{alignment});
    }
    const StrictFloats whatever_the_host_does;
    void* block = allocate(context, size, alignment);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void Memory::give_back(void* block, size_t size, size_t alignment) const noexcept {
    if (allocate != nullptr) {
        const StrictFloats whatever_the_host_does;
        return release(context, block, size, alignment);
    }
    if (size >= least_large) return give_back_large(block, size);
    ::operator delete (block, std::align_val_t{alignment});
}

}  // namespace throng
