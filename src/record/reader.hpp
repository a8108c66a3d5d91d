// Reading bytes that nobody vouches for.
#pragma once

#include <string>

#include "base/error.hpp"
#include "record/bytes.hpp"

namespace throng {

[[noreturn]] inline void fail_as_damaged(const std::string& why) {
    throw Error(Fault::bad_file, "the file is damaged: " + why);
}

[[noreturn]] inline void fail_as_newer(const std::string& why) {
    throw Error(Fault::newer_file, "the file is from a newer release of Throng: " + why);
}

// The checksum held, so a word that we do not know was written on purpose.
[[noreturn]] inline void fail_as_bad_rules(const std::string& where, const Error& error) {
    const std::string why = where + error.what();
    if (why.find("unknown") != std::string::npos) fail_as_newer(why);
    fail_as_damaged(why);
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
