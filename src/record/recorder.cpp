#include "record/recorder.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "record/encode.hpp"
#include "record/hash.hpp"
#include "record/land.hpp"
#include "record/snapshot.hpp"
#include "scenario/load.hpp"
#include "tick/restore.hpp"
#include "tick/step.hpp"

namespace throng {
namespace {

RecorderOptions with_defaults(RecorderOptions options, const Rules& rules) {
    if (options.block_ticks == 0) options.block_ticks = rules.tick_rate;
    if (options.keyframe_ticks == 0) options.keyframe_ticks = default_keyframe_ticks;
    return options;
}

template <class T>
void drop_front(Array<T>& array, size_t count) {
    array.erase(array.begin(), array.begin() + static_cast<ptrdiff_t>(count));
}

}  // namespace

Recorder::Recorder(const World& world, const RecorderOptions& options)
    : spaces_by_cost_(options.keyframe_ticks == 0),
      options_(with_defaults(options, *world.rules)),
      rules_(world.scenario),
      file_(write_opening(world, stored_json(*world.scenario), FileKind::recording, world.host.memory)),
      first_tick_(world.tick),
      written_(world.tick),
      last_written_{.land = world.blocks.digest(), .check = check_of(hash_of(world))},
      written_land_(world.blocks.digest()),
      confirmed_(world.tick),
      rows_(world.host.memory),
      keyframes_(world.host.memory),
      commands_(world.host.memory),
      checks_(world.host.memory) {}

// All that allocates comes before the tick, which is why a keyframe is taken as the next tick starts.
void Recorder::step(Simulation& world) {
    write_blocks(false);
    const Extent before{rows_.size(), keyframes_.size(), commands_.size()};
    Row row{.land = last_row().land};
    try {
        make_room(rows_, rows_.size() + 1);
        if (last_row().is_before_keyframe) row = take_keyframe(world, row.land, keyframes_);
        Appender commands(commands_);
        world.pending.gather_due(world.tick + 1);
        world.pending.for_each_due(
            [&](const Command& command) { encode_command(command, world.pending.heap(), commands); });
        throng::step(world);
    } catch (...) {
        keyframes_.resize(before.keyframe_bytes);
        commands_.resize(before.command_bytes);
        throw;
    }
    row.command_bytes = commands_.size() - before.command_bytes;
    end_row(world, row);
    rows_.push_back(row);
    if (!options_.host_confirms) confirmed_ = world.tick;
}

// Blocks end on ticks that the world fixes, so the file does not depend on when the host confirms or reads.
void Recorder::end_row(const World& world, Row& row) const {
    row.check = check_of(hash_of(world));
    row.winner = world.winner;
    row.cost = last_row().cost;
    if (spaces_by_cost_) row.cost.add_tick(world);
    row.is_before_keyframe = world.tick % options_.keyframe_ticks == 0 || row.cost.calls_for_keyframe(world);
    if (row.is_before_keyframe) row.cost = {};
    row.ends_block = row.is_before_keyframe || world.tick % options_.block_ticks == 0;
}

void Recorder::restore(Simulation& world, const World& source) {
    require_on_record(source);
    copy_world(world, source);
    while (last_tick() > world.tick) {
        keyframes_.resize(keyframes_.size() - rows_.back().keyframe_bytes);
        commands_.resize(commands_.size() - rows_.back().command_bytes);
        rows_.pop_back();
    }
}

void Recorder::require_on_record(const World& source) const {
    const auto refuse = [&](const std::string& why) {
        throw Error(Fault::bad_state, "cannot restore to tick " + std::to_string(source.tick) + ": " + why);
    };
    if (source.tick < confirmed_) refuse("the recorder has confirmed tick " + std::to_string(confirmed_));
    if (source.tick > last_tick())
        refuse("the recording has only reached tick " + std::to_string(last_tick()));
    if (source.scenario != rules_ && fingerprint(*source.scenario) != fingerprint(*rules_)) {
        refuse("its rules are not those being recorded");
    }
    const auto row = static_cast<size_t>(source.tick - written_);
    if (check_of(hash_of(source)) != (row == 0 ? last_written_ : rows_[row - 1]).check) {
        refuse("its state is not the one that was recorded at that tick");
    }
}

void Recorder::confirm(Tick tick) {
    if (tick > last_tick()) {
        throw Error(Fault::bad_argument, "cannot confirm tick " + std::to_string(tick) +
                                             ": the recording has only reached tick " +
                                             std::to_string(last_tick()));
    }
    confirmed_ = greater(confirmed_, tick);
}

void Recorder::finish(const World* world) {
    if (finished_) return;
    flush();
    Bytes keyframe(rows_.get_allocator());
    const bool is_at_end =
        world != nullptr && !world->torn && world->tick == confirmed_ && confirmed_ > first_tick_;
    const Row row = is_at_end ? take_keyframe(*world, written_land_, keyframe) : Row();
    file_.make_room(3, keyframe.size());
    write_keyframe(row, keyframe);
    file_.add(tag::end, {});
    rows_.clear();
    finished_ = true;
}

size_t Recorder::read(std::span<uint8_t> buffer) {
    write_blocks(false);
    Bytes& bytes = file_.bytes;
    const size_t count = std::min(buffer.size(), bytes.size() - handed_out_);
    std::copy_n(bytes.data() + handed_out_, count, buffer.data());
    handed_out_ += count;
    if (handed_out_ >= bytes.size() - handed_out_) drop_front(bytes, std::exchange(handed_out_, 0));
    return count;
}

Recorder::Row Recorder::take_keyframe(const World& world, uint64_t last_land, Bytes& bytes) {
    const size_t start = bytes.size();
    Appender out(bytes);
    if (world.blocks.digest() != last_land) encode_land(world, out);
    const size_t land_bytes = bytes.size() - start;
    encode_state(world, out);
    return {.keyframe_bytes = bytes.size() - start, .land_bytes = land_bytes, .land = world.blocks.digest()};
}

// Land that has become the scenario's again has no bytes, but needs its section.
void Recorder::write_keyframe(const Row& row, ByteView bytes) {
    if (bytes.empty()) return;
    if (row.land != written_land_) file_.add(tag::land, {bytes.first(row.land_bytes)});
    file_.add(tag::keyframe, {bytes.subspan(row.land_bytes)});
    written_land_ = row.land;
}

void Recorder::write_blocks(bool even_partial) {
    Extent done;
    try {
        const auto confirmed = static_cast<size_t>(confirmed_ - written_);
        for (; rows_seen_ < confirmed; ++rows_seen_) {
            if (rows_[rows_seen_].ends_block) write_block(rows_seen_ + 1 - done.rows, done);
        }
        if (even_partial && done.rows < confirmed) write_block(confirmed - done.rows, done);
    } catch (...) {
        forget(done);
        throw;
    }
    forget(done);
}

void Recorder::write_block(size_t count, Extent& done) {
    const std::span<const Row> rows = std::span(rows_).subspan(done.rows, count);
    checks_.resize(count * sizeof(uint32_t));
    uint8_t* check = checks_.data();
    size_t command_bytes = 0;
    for (const Row& row : rows) {
        check = put_fixed(check, row.check);
        command_bytes += row.command_bytes;
    }
    std::array<uint8_t, 16> counts{};
    const uint8_t* end =
        put_varint(put_varint(counts.data(), count), static_cast<uint64_t>(rows.back().winner));
    const ByteView keyframe = ByteView(keyframes_).subspan(done.keyframe_bytes, rows.front().keyframe_bytes);
    const ByteView commands = ByteView(commands_).subspan(done.command_bytes, command_bytes);

    file_.make_room(3, keyframe.size() + counts.size() + checks_.size() + commands.size());
    write_keyframe(rows.front(), keyframe);
    file_.add(tag::ticks, {{counts.data(), static_cast<size_t>(end - counts.data())}, checks_, commands});

    written_ += static_cast<Tick>(count);
    last_written_ = rows.back();
    done = {done.rows + count, done.keyframe_bytes + keyframe.size(), done.command_bytes + commands.size()};
}

void Recorder::forget(const Extent& done) {
    if (done.rows == 0) return;
    rows_seen_ -= done.rows;
    drop_front(rows_, done.rows);
    drop_front(keyframes_, done.keyframe_bytes);
    drop_front(commands_, done.command_bytes);
}

}  // namespace throng
