#include "outputs.hpp"

#include <new>

namespace throng::capi {

void refuse_short_buffer(const char* name, size_t capacity, size_t needed) {
    throw Failure(THRONG_ERROR_SHORT_BUFFER, std::string(name) + " has a capacity of " +
                                                 std::to_string(capacity) + ", and needs " +
                                                 std::to_string(needed));
}

TextOut::TextOut(char* text, size_t capacity, size_t* length)
    : text_(text), capacity_(capacity), length_(required(length, "length")) {
    check_array(text, 1, capacity, "text");
}

void TextOut::finish() {
    if (used_ >= PTRDIFF_MAX) throw std::bad_alloc();
    length_ = static_cast<size_t>(used_);
    if (text_ == nullptr) return;
    if (length_ >= capacity_) {
        if (capacity_ > 0) text_[0] = '\0';
        refuse_short_buffer("text", capacity_, length_ + 1);
    }
    text_[length_] = '\0';
}

void text_out(std::string_view whole, char* text, size_t capacity, size_t* length) {
    TextOut out(text, capacity, length);
    out.add(whole);
    out.finish();
}

}  // namespace throng::capi
