// Reading bytes that nobody vouches for.
#pragma once

#include <string>

#include "base/error.hpp"
#include "record/bytes.hpp"

namespace throng {

[[noreturn]] inline void fail_as_damaged(const std::string& why) {
    throw Error(Fault::bad_file, "the file is damaged: " + why);
}

// The checksums held, so what a later release might allow was written on purpose: a word that we do not know,
// a number past a limit, or anything else that the loader or the check on a command refuses.
[[noreturn]] inline void fail_as_newer(const std::string& why) {
    throw Error(Fault::newer_file, "the file is from a newer release of Throng: " + why);
}

// Never passes the end: each call throws instead.
class Reader {
public:
    explicit Reader(ByteView bytes) : rest_(bytes) {}

    [[nodiscard]] ByteView rest() const { return rest_; }
    [[nodiscard]] bool done() const { return rest_.empty(); }

    ByteView take(uint64_t count) {
        if (count > rest_.size()) fail_as_damaged("a value runs past the end of its section");
        const ByteView taken = rest_.first(static_cast<size_t>(count));
        rest_ = rest_.subspan(taken.size());
        return taken;
    }

    template <class Unsigned>
    Unsigned fixed() {
        return fixed_at<Unsigned>(take(sizeof(Unsigned)).data());
    }

    // Only in its shortest form, so that a state has one encoding.
    uint64_t varint() {
        uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = fixed<uint8_t>();
            if ((shift > 0 && byte == 0) || (shift == 63 && byte > 1))
                fail_as_damaged("a number is malformed");
            value |= uint64_t{byte & 0x7fU} << shift;
            if (byte < 0x80) return value;
        }
    }

private:
    ByteView rest_;
};

}  // namespace throng
