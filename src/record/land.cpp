#include "record/land.hpp"

#include <array>
#include <utility>

#include "record/reader.hpp"
#include "rules/limits.hpp"

namespace throng {
namespace {

void require_of_land(bool holds, const char* why) {
    if (!holds) fail_as_damaged(std::string("in its land, ") + why);
}

void require_within_limit(bool holds, const char* why) {
    if (!holds) fail_as_newer(std::string("in its land, ") + why);
}

BlockBox read_box(Reader& in) {
    constexpr auto farthest_block = static_cast<int64_t>(limits::coordinate);
    BlockBox box;
    for (const auto axis : {&BlockPoint::x, &BlockPoint::y, &BlockPoint::z}) {
        const int64_t min = unzigzag(in.varint());
        const uint64_t size = in.varint();
        require_within_limit(min >= -farthest_block && min <= farthest_block, "a box is out of range");
        require_of_land(size != 0 && size <= static_cast<uint64_t>(chunk_side - (min & (chunk_side - 1))),
                        "a box does not lie in one chunk");
        box.min.*axis = static_cast<int32_t>(min);
        box.size.*axis = static_cast<int32_t>(size);
        require_within_limit(min + box.size.*axis <= farthest_block, "a box is out of range");
    }
    return box;
}

void read_runs(Reader& in, const BlockBox& box, size_t materials, Array<BlockRun>& runs) {
    runs.clear();
    for (auto left = static_cast<uint32_t>(box.size.x * box.size.y * box.size.z); left != 0;) {
        const uint64_t count = in.varint();
        const auto material = in.fixed<MaterialHandle>();
        require_of_land(count != 0 && count <= left, "the runs of a box do not fill it exactly");
        require_of_land(material <= materials, "a block is of a material that the rules do not have");
        runs.push_back({static_cast<uint32_t>(count), material});
        left -= runs.back().count;
    }
}

}  // namespace

void each_run(const Blocks& blocks, const BlockBox& box, FunctionRef<void(BlockRun)> visit) {
    const ChunkView chunk = blocks.chunk_at(box.min);
    if (chunk.is_uniform())
        return visit({static_cast<uint32_t>(box.size.x * box.size.y * box.size.z), chunk.fill()});
    BlockRun run{0, chunk.at(box.min)};
    for (int32_t y = box.min.y; y < box.min.y + box.size.y; ++y) {
        for (int32_t z = box.min.z; z < box.min.z + box.size.z; ++z) {
            for (int32_t x = box.min.x; x < box.min.x + box.size.x; ++x) {
                const MaterialHandle material = chunk.at({x, y, z});
                if (material != run.material) visit(std::exchange(run, {0, material}));
                ++run.count;
            }
        }
    }
    visit(run);
}

void encode_land(const World& world, Sink& sink) {
    std::array<uint8_t, 32 + 2 * chunk_blocks> buffer;  // a box, and a run for each block
    each_changed_box(world, [&](BlockBox box) {
        uint8_t* at = buffer.data();
        for (const auto axis : {&BlockPoint::x, &BlockPoint::y, &BlockPoint::z})
            at = put_varint(put_varint(at, zigzag(box.min.*axis)), static_cast<uint64_t>(box.size.*axis));
        each_run(world.blocks, box,
                 [&](BlockRun run) { at = put_fixed(put_varint(at, run.count), run.material); });
        sink.take({buffer.data(), static_cast<size_t>(at - buffer.data())});
    });
}

void decode_land(ByteView bytes, World& world) {
    if (bytes.empty()) return;
    const Terrain& terrain = world.rules->terrain;
    require_of_land(terrain.ground == Ground::blocks, "there are blocks, but the rules have another ground");
    // The chunks that were unloaded may come last, so until then the scenario's may all stand too.
    const size_t most_on_the_way = size_t{Blocks::most_chunks} + terrain.blocks.chunks();
    Array<BlockRun> runs(world.host.memory);
    for (Reader in(bytes); !in.done() && world.blocks.chunks() <= most_on_the_way;) {
        const BlockBox box = read_box(in);
        read_runs(in, box, terrain.materials.size(), runs);
        require_of_land(world.blocks.overwrite(box, runs), "a box changes nothing");
    }
    require_within_limit(world.blocks.chunks() <= Blocks::most_chunks, "more chunks are loaded than can be");
}

}  // namespace throng
