// Writes JSON straight into the host's buffer, with the same bytes on every platform and in every locale.
#pragma once

#include <array>

#include "outputs.hpp"
#include "rules/vocabulary.hpp"

namespace throng::capi {

// 16 digits and a NUL.
std::array<char, 17> hex_of(uint64_t hash);

// It puts in the commas.
class JsonOut {
public:
    explicit JsonOut(TextOut& out) : out_(out) {}

    void open(char bracket) {
        begin_value();
        out_.add(bracket);
        needs_comma_ = false;
    }
    void close(char bracket) {
        out_.add(bracket);
        needs_comma_ = true;
    }
    // `word` needs no escapes.
    JsonOut& key(std::string_view word) {
        out_.add(needs_comma_ ? std::string_view(",\"") : std::string_view("\""));
        out_.add(word);
        out_.add("\":");
        needs_comma_ = false;
        return *this;
    }
    // For a name from the scenario, which may need them.
    JsonOut& named_key(std::string_view text) {
        name(text);
        out_.add(':');
        needs_comma_ = false;
        return *this;
    }
    void end_line() {
        out_.add('\n');
        needs_comma_ = false;
    }

    // `text` is JSON already.
    void literal(std::string_view text) {
        begin_value();
        out_.add(text);
    }
    void flag(bool value) { literal(value ? "true" : "false"); }
    void whole(int64_t value);
    void natural(uint64_t value);
    void health(Milli value);
    // The fewest digits that read back as the same float.
    void real(float value);
    // The fewest digits that read back as the double tick / tick_rate.
    void seconds(Tick tick, int32_t tick_rate);
    void vector(throng_vec3 value);

    // For these, 0 and "" are null.
    void id(uint64_t value) { value == 0 ? literal("null") : natural(value); }
    void name(std::string_view text);
    void name(uint32_t number, const char* (*name_of)(uint32_t)) { name(number == 0 ? "" : name_of(number)); }

private:
    void begin_value() {
        if (needs_comma_) out_.add(',');
        needs_comma_ = true;
    }
    uint64_t begin_number(int64_t value);

    TextOut& out_;
    bool needs_comma_ = false;
};

}  // namespace throng::capi
