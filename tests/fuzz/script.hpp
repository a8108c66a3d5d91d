// Reads an input as the arguments of calls: mostly sensible, and sometimes as bad as can be.
#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "throng/throng.h"

namespace fuzz {

// Commands with the text and the arrays that their ranges lie in.
struct Batch {
    std::vector<throng_command> commands;
    std::vector<char> text;
    std::vector<throng_stat> stats;
    std::vector<throng_vec2> points;
    std::vector<throng_block_run> runs;
    std::vector<uint8_t> blocks;
};

// Past the end of its bytes it reads zeros.
class Script {
public:
    explicit Script(std::string_view bytes) : rest_(bytes) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    uint32_t below(uint32_t count);
    bool rarely() { return below(16) == 15; }

    template <class T>
    T one_of(std::initializer_list<T> items) {
        return items.begin()[below(static_cast<uint32_t>(items.size()))];
    }

    // Each is usually below `usual`.
    int64_t whole(uint32_t usual);
    uint32_t handle(uint32_t usual) { return static_cast<uint32_t>(whole(usual)); }
    throng_id id() { return handle(32); }
    float real();
    throng_vec3 vector();
    throng_block_point block(int32_t least, uint32_t choices);
    throng_body body();
    std::string_view name();
    // What a caller might give as the size of a struct.
    size_t size(size_t right) { return rarely() ? below(static_cast<uint32_t>(right)) : right; }
    Batch batch(int64_t now);

private:
    throng_range add_text(Batch& batch, std::string_view text);
    throng_range add_stats(Batch& batch);
    void fill_spawn(throng_command& command, Batch& batch);
    void fill_obstacle(throng_command& command, Batch& batch);
    void fill_blocks(throng_command& command, Batch& batch);
    void fill_change_to_table(throng_command& command, Batch& batch);
    void fill_flags_and_unit(uint32_t verb, throng_command& command, Batch& batch);
    void fill_for(uint32_t verb, throng_command& command, Batch& batch);

    std::string_view rest_;
};

}  // namespace fuzz
