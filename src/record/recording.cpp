#include "record/recording.hpp"

#include <algorithm>

#include "record/decode.hpp"
#include "record/hash.hpp"
#include "record/reader.hpp"
#include "rules/limits.hpp"

namespace throng {

Recording::Recording(ByteView bytes, const Memory& memory)
    : bytes_(memory), keyframes_(memory), blocks_(memory) {
    header_ = SectionReader(bytes).header();  // a foreign file is refused before it is copied
    bytes_.assign(bytes.begin(), bytes.end());
    SectionReader sections(bytes_);
    const bool has_ticks = header_.kind == FileKind::recording;
    const Opening opening = has_ticks ? read_opening(sections) : read_saved_world(bytes_);
    rules_ = opening.rules;
    keyframes_.push_back({tick_of_state(opening.snapshot.state), opening.snapshot});
    if (has_ticks) index(sections);
}

void Recording::index(SectionReader& sections) {
    CommandBatch batch(bytes_.get_allocator().memory);
    ByteView land = keyframes_.front().snapshot.land;
    while (const std::optional<Section> section = sections.next()) {
        switch (section->tag) {
            case tag::land: land = section->body; break;
            case tag::ticks: add_block(section->body, batch); break;
            case tag::keyframe: add_keyframe(land, section->body); break;
            case tag::end:
                if (!section->body.empty() || !sections.at_end()) fail_as_damaged("bytes follow its end");
                return;
            default: fail_as_damaged("a section is out of place");
        }
    }
    cut_short_ = true;
}

void Recording::add_block(ByteView body, CommandBatch& batch) {
    Reader in(body);
    const uint64_t count = in.varint();
    const uint64_t winner = in.varint();
    if (count == 0 || count > static_cast<uint64_t>(limits::tick - last_tick())) {
        fail_as_damaged("a block has an impossible number of ticks");
    }
    if (winner > static_cast<uint64_t>(last_winner)) fail_as_newer("its result is not known");
    if (index_of(team_of(static_cast<Winner>(winner))) >= rules_->teams.size())
        fail_as_damaged("its winner is a team that the rules do not have");
    if (winner_ != Winner::none) fail_as_damaged("ticks follow the end of the match");
    winner_ = static_cast<Winner>(winner);

    const ByteView checks = in.take(count * sizeof(uint32_t));
    blocks_.push_back({last_tick() + 1, last_tick() + static_cast<Tick>(count), checks, in.rest()});
    decode_block(blocks_.back(), batch);
    command_count_ += batch.commands.size();
}

void Recording::add_keyframe(ByteView land, ByteView state) {
    const Tick tick = tick_of_state(state);
    if (tick != last_tick() || tick == keyframes_.back().tick) fail_as_damaged("a keyframe is out of place");
    keyframes_.push_back({tick, {land, state, {}}});
}

void Recording::decode_block(const Block& block, CommandBatch& batch) const {
    batch.block_end = -1;
    batch.commands.clear();
    batch.heap.reset();
    decode_commands(block.commands, *rules_, block.first, block.last, batch.commands, batch.heap);
    batch.block_end = block.last;
}

const Recording::Block& Recording::block_of(Tick tick) const {
    return *std::partition_point(blocks_.begin(), blocks_.end(),
                                 [&](const Block& block) { return block.last < tick; });
}

const Keyframe& Recording::keyframe_up_to(Tick tick) const {
    const auto is_reached = [&](const Keyframe& keyframe) { return keyframe.tick <= tick; };
    return *(std::partition_point(keyframes_.begin(), keyframes_.end(), is_reached) - 1);
}

uint32_t Recording::check_at(Tick tick) const {
    if (tick == first_tick()) return check_of(hash_of(keyframes_.front().snapshot.state));
    const Block& block = block_of(tick);
    return fixed_at<uint32_t>(&block.checks[static_cast<size_t>(tick - block.first) * sizeof(uint32_t)]);
}

std::span<const Command> Recording::commands_at(Tick tick, CommandBatch& batch) const {
    if (tick == first_tick()) return {};
    const Block& block = block_of(tick);
    if (batch.block_end != block.last) decode_block(block, batch);
    return commands_of_tick(batch.commands, tick);
}

std::span<const Command> commands_of_tick(std::span<const Command> commands, Tick tick) {
    const auto from = [&](Tick least) {
        const auto is_earlier = [&](const Command& command) { return command.tick < least; };
        return std::partition_point(commands.begin(), commands.end(), is_earlier);
    };
    const auto first = static_cast<size_t>(from(tick) - commands.begin());
    return commands.subspan(first, static_cast<size_t>(from(tick + 1) - from(tick)));
}

}  // namespace throng
