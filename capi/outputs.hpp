// Filling the host's structs, lists and texts, by the conventions at the top of throng.h.
#pragma once

#include <functional>

#include "arguments.hpp"

namespace throng::capi {

inline throng_vec3 vector_out(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

template <class Enum>
uint32_t enum_out(Enum value) {
    return static_cast<uint32_t>(value);
}

// Into a struct of `size` bytes, which need not be aligned.
template <class Record>
void copy_record(const Record& record, void* place, size_t size) {
    if (size < sizeof record) {
        std::memcpy(place, &record, size);
        return;
    }
    std::memcpy(place, &record, sizeof record);
    if (size > sizeof record)
        std::memset(static_cast<std::byte*>(place) + sizeof record, 0, size - sizeof record);
}

template <class Record>
void record_out(const Record& record, Record* place, size_t size, const char* name) {
    if (place == nullptr) refuse_null(name);
    check_size(size, first_size<Record>, name);
    copy_record(record, place, size);
}

[[noreturn]] void refuse_short_buffer(const char* name, size_t capacity, size_t needed);

template <class Record>
class ListOut {
public:
    ListOut(Record* items, size_t size, size_t capacity, size_t* count, const char* name)
        : items_(reinterpret_cast<std::byte*>(items)),
          size_(size),
          capacity_(capacity),
          count_(required(count, "count")),
          name_(name) {
        if (items != nullptr) check_size(size, first_size<Record>, name);
        check_array(items, size, capacity, name);
    }
    // For structs whose size never changes.
    ListOut(Record* items, size_t capacity, size_t* count, const char* name)
        : ListOut(items, sizeof(Record), capacity, count, name) {}

    // Counts one more item, and gives its place, or null if there is no room.
    std::byte* next() { return ++found_ <= capacity_ ? items_ + (found_ - 1) * size_ : nullptr; }
    void add(const Record& record) {
        if (std::byte* place = next()) copy_record(record, place, size_);
    }
    // For a list whose items take time to work out: counts them all, and gives the place of those that fit.
    std::span<Record> take(size_t count) {
        found_ = count;
        return {reinterpret_cast<Record*>(items_), std::min(count, capacity_)};
    }
    [[nodiscard]] bool has_all() const { return found_ <= capacity_; }
    // Reports the count, and throws if the buffer was short.
    void finish() {
        count_ = found_;
        if (found_ > capacity_ && items_ != nullptr) refuse_short_buffer(name_, capacity_, found_);
    }

private:
    std::byte* items_;
    size_t size_;
    size_t capacity_;
    size_t& count_;
    const char* name_;
    size_t found_ = 0;
};

// Text goes straight into the host's buffer. What does not fit is only counted.
class TextOut {
public:
    TextOut(char* text, size_t capacity, size_t* length);

    void add(std::string_view part) {
        if (used_ + part.size() < capacity_ && !part.empty())
            std::memcpy(text_ + used_, part.data(), part.size());
        used_ += part.size();
    }
    void add(char letter) {
        if (++used_ < capacity_) text_[used_ - 1] = letter;
    }
    // Ends the text and reports its length, and throws if the buffer was short.
    void finish();

private:
    char* text_;
    size_t capacity_;
    size_t& length_;
    uint64_t used_ = 0;
};

// The whole of a list of numbers, or of structs whose size never changes, each as convert(item).
template <class Record, class Items, class Convert = std::identity>
void list_out(const Items& items, ListOut<Record> out, const Convert& convert = {}) {
    for (const auto& item : items) out.add(convert(item));
    out.finish();
}

// "" for no such handle.
template <class Row>
const char* name_at(std::span<const Row> rows, uint32_t handle) {
    return handle == 0 || handle > rows.size() ? "" : rows[handle - 1].name.c_str();
}

void text_out(std::string_view whole, char* text, size_t capacity, size_t* length);

}  // namespace throng::capi
