#include "terrain_records.hpp"

#include "handles.hpp"
#include "rules/limits.hpp"
#include "scenario/keys.hpp"
#include "scenario/level_checks.hpp"

namespace throng::capi {
namespace {

MaterialHandle material_in(uint32_t handle, const Terrain& terrain) {
    return static_cast<MaterialHandle>(handle_in(handle, terrain.materials.size(), "material"));
}

List<BlockRun> runs_in(std::span<const throng_block_run> given, const Terrain& terrain, Heap& heap) {
    List<BlockRun> runs;
    heap.resize(runs, given.size());
    for (size_t row = 0; row < given.size(); ++row) {
        naming_item("runs", row, [&] {
            heap.view(runs)[row] = {given[row].count, material_in(given[row].material, terrain)};
        });
    }
    return runs;
}

List<BlockRun> runs_of_blocks(std::span<const uint8_t> blocks, const Terrain& terrain, Heap& heap) {
    size_t count = 1;
    for (size_t row = 1; row < blocks.size(); ++row) count += blocks[row] != blocks[row - 1] ? 1U : 0U;
    List<BlockRun> runs;
    heap.resize(runs, count);
    size_t row = 0;
    for (BlockRun& run : heap.view(runs)) {
        naming_item("blocks", row, [&] { run.material = material_in(blocks[row], terrain); });
        for (; row < blocks.size() && blocks[row] == run.material; ++row) ++run.count;
    }
    return runs;
}

}  // namespace

List<Vec2> outline_in(std::span<const throng_vec2> points, throng_range range, Heap& heap) {
    points = part_of(points, range, "points");
    check_count(points.size(), limits::prism_points, "points");
    List<Vec2> outline;
    heap.resize(outline, points.size());
    std::transform(points.begin(), points.end(), heap.view(outline).begin(),
                   [](throng_vec2 point) { return Vec2(point.x, point.z); });
    return outline;
}

BlockVolume block_volume_in(const throng_block_volume& given, const BlockArrays& arrays,
                            const Terrain& terrain, Heap& heap) {
    BlockVolume volume{{block_in(given.block_min), block_in(given.block_size)}, {}};
    const std::span runs = part_of(arrays.runs, given.runs, "runs");
    const std::span blocks = part_of(arrays.blocks, given.blocks, "blocks");
    const int ways = (given.material != 0 ? 1 : 0) + (runs.empty() ? 0 : 1) + (blocks.empty() ? 0 : 1);
    if (ways == 0) return volume;
    if (ways > 1) refuse_argument("expected only one of material, runs and blocks");
    const uint32_t count = checked_block_count(volume.box);
    if (given.material != 0) {
        heap.insert(volume.runs, 0, BlockRun{count, material_in(given.material, terrain)});
    } else if (!runs.empty()) {
        volume.runs = runs_in(runs, terrain, heap);
    } else if (blocks.size() == count) {
        volume.runs = runs_of_blocks(blocks, terrain, heap);
    } else {
        refuse_argument("there are " + std::to_string(blocks.size()) + " blocks, but the size makes " +
                        std::to_string(count));
    }
    return volume;
}

Text name_in(std::string_view text, throng_range range, Heap& heap) {
    const std::string_view name = part_of(text, range, "name");
    if (!name.empty() && !is_name(name))
        refuse_argument("expected name to be " + expectation({.form = Form::name}) +
                        " of UTF-8, with no NUL");
    Text kept;
    heap.assign(kept, name);
    return kept;
}

void require_level(const Rules& rules, std::string_view what) {
    if (const std::string problem = level_problem(rules, what); !problem.empty()) refuse_argument(problem);
}

throng_status create_with(const throng_rules* base, throng_rules** rules, throng_error* error,
                          FunctionRef<void(Rules&)> change) {
    return guard(error, [&] {
        required(rules, "rules") = nullptr;
        const Rules& old = rules_of(base);
        const OwnRules& own = old;
        auto made = std::make_shared<Rules>(Rules{own, std::make_shared<Backdrop>(*old.backdrop)});
        change(*made);
        finish_level(*made);
        *rules = new throng_rules{std::move(made)};
    });
}

}  // namespace throng::capi
