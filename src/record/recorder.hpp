// Writes a recording as its world is stepped. A tick is kept aside until it is confirmed, since a
// rollback may yet replace it, and then leaves in a block.
#pragma once

#include "record/sections.hpp"
#include "record/seek_cost.hpp"
#include "tick/simulation.hpp"

namespace throng {

struct RecorderOptions {
    bool host_confirms = false;  // otherwise a tick is confirmed as soon as it is done
    Tick block_ticks = 0;        // 0: a second's worth
    Tick keyframe_ticks = 0;     // 0: default_keyframe_ticks, and more as SeekCost calls for them
};

// A seek replays fewer ticks than this, and keyframes are about half of a bot match's recording.
inline constexpr Tick default_keyframe_ticks = 1200;

// Every call that fails leaves it as it was.
class Recorder {
public:
    Recorder(const World& world, const RecorderOptions& options);

    // Does one tick of the world, which must be as the last step or restore left it.
    void step(Simulation& world);
    // As copy_world(), and forgets the ticks after the source's. Throws Error (bad_state) unless
    // the source is a state of this recording, at the confirmed tick or later.
    void restore(Simulation& world, const World& source);
    void confirm(Tick tick);

    // Ends the block under way, so that every confirmed tick can be read.
    void flush() { write_blocks(true); }
    // Ends the file at the confirmed tick. If `world` is at that tick, it becomes a last keyframe.
    void finish(const World* world);
    // Moves the next bytes of the file into `buffer`, and says how many.
    size_t read(std::span<uint8_t> buffer);

    [[nodiscard]] Tick first_tick() const { return first_tick_; }
    [[nodiscard]] Tick last_tick() const { return written_ + static_cast<Tick>(rows_.size()); }
    [[nodiscard]] Tick confirmed_tick() const { return confirmed_; }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    // A tick that is not yet in a block. Its bytes follow the previous row's in each array.
    struct Row {
        size_t keyframe_bytes = 0;  // the land and the state before it, or none
        size_t land_bytes = 0;      // of those; none if the last keyframe had the same land
        uint64_t land = 0;          // its digest, at the latest keyframe
        size_t command_bytes = 0;
        uint32_t check = 0;
        Winner winner = Winner::none;
        bool is_before_keyframe = false;
        bool ends_block = false;
        SeekCost cost{};  // of the ticks since the last keyframe, with this one; blank before a keyframe
    };
    // How much of each array a run of rows takes.
    struct Extent {
        size_t rows = 0;
        size_t keyframe_bytes = 0;
        size_t command_bytes = 0;
    };

    [[nodiscard]] const Row& last_row() const { return rows_.empty() ? last_written_ : rows_.back(); }
    void end_row(const World& world, Row& row) const;
    void require_on_record(const World& source) const;
    // The keyframe's part of a row. `last_land` is the digest at the keyframe before.
    static Row take_keyframe(const World& world, uint64_t last_land, Bytes& bytes);
    void write_keyframe(const Row& row, ByteView bytes);
    void write_blocks(bool even_partial);
    void write_block(size_t count, Extent& done);
    void forget(const Extent& done);

    bool spaces_by_cost_;
    RecorderOptions options_;
    std::shared_ptr<const Rules> rules_;
    SectionWriter file_;
    size_t handed_out_ = 0;  // of file_.bytes
    Tick first_tick_;
    Tick written_;  // the last tick in a block
    Row last_written_;
    uint64_t written_land_;  // its digest, at the last keyframe in the file
    Tick confirmed_;
    bool finished_ = false;

    Array<Row> rows_;
    size_t rows_seen_ = 0;  // so many are confirmed, and known to end no block
    Bytes keyframes_;
    Bytes commands_;
    Bytes checks_;  // scratch
};

}  // namespace throng
