#include "base/memory.hpp"

namespace throng {

void* Memory::take(size_t size, size_t alignment) const {
    if (allocate == nullptr) return ::operator new (size, std::align_val_t{alignment});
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
