#include "view/land.hpp"

#include <utility>

#include "view/keys.hpp"
#include "view/refill.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_first_bytes = 2'000'000;
constexpr size_t most_land_bytes = 4'000'000;
constexpr size_t most_first_patches = 1024;  // that a browser still draws smoothly
constexpr int32_t widest_cell = 64;
constexpr int32_t patch_shift = 4;

// The first cell whose column is at this block or past it. `cell` is a power of 2.
int32_t cell_from(int32_t block, int32_t cell) { return ((block + cell - 1) & -cell) / cell; }

}  // namespace

Land::Land(const throng_world* world) : world_(world) {
    const Owned<throng_rules> rules = create<throng_rules>(throng_rules_create_from_world, world);
    const auto info = get<throng_rules_info>(throng_rules_get_info, rules.get());
    if (info.ground != THRONG_GROUND_BLOCKS) return;
    is_shown_.resize(info.material_count + size_t{1});
    for (uint32_t handle = 1; handle <= info.material_count; ++handle) {
        const auto material = get<throng_material_info>(throng_rules_get_material_info, rules.get(), handle);
        is_shown_[handle] = material.solid != 0 || material.liquid != 0;
    }
    earlier_ = create<throng_world>(throng_world_create_from_json, "{}", size_t{2});
    find_changes();
    for (; !write_changes(0, most_first_bytes); cell *= 2) heights_.clear();
    call(throng_world_copy, earlier_.get(), world);
}

void Land::add(int64_t tick) {
    if (!earlier_ || stopped_at >= 0) return;
    find_changes();
    if (changes_.empty()) return;
    if (!write_changes(tick, most_land_bytes)) stopped_at = tick;
    call(throng_world_copy, earlier_.get(), world_);
}

void Land::find_changes() {
    refill(changes_, [&](throng_block_box* boxes, size_t capacity, size_t* count) {
        return throng_world_get_block_changes(world_, earlier_.get(), boxes, capacity, count, nullptr);
    });
}

bool Land::write_changes(int64_t tick, size_t most_bytes) {
    struct Cells {
        Range across, along;
    };
    // A box lies within one chunk, and so within one patch.
    std::map<Patch, Cells> changed;
    for (const auto& [min, size] : changes_) {
        const Range across{cell_from(min.x, cell), cell_from(min.x + size.x, cell)};
        const Range along{cell_from(min.z, cell), cell_from(min.z + size.z, cell)};
        if (across.first == across.end || along.first == along.end) continue;
        const Patch patch{across.first >> patch_shift, along.first >> patch_shift};
        changed[patch].across.include(across.first, across.end);
        changed[patch].along.include(along.first, along.end);
        heights_[patch].include(min.y, min.y + size.y);
    }
    if (tick == 0 && changed.size() > most_first_patches && cell < widest_cell) return false;

    std::string written;
    for (const auto& [patch, cells] : changed) {
        std::string body;
        write_cells(cells.across, cells.along, heights_[patch], body);
        put_whole(written, tick);
        for (const Range range : {cells.across, cells.along}) {
            put_signed(written, range.first);
            put_whole(written, range.end - range.first);
        }
        put_whole(written, body.size());
        written += body;
        if (bytes.size() + written.size() > most_bytes) return false;
    }
    bytes += written;
    return true;
}

// Each column is 0 if it is the same as the last. Otherwise it is 1 more than its count of runs, and then for
// each run the gap under it, its length and its material.
void Land::write_cells(Range across, Range along, Range heights, std::string& body) {
    const throng_block_point size{(across.end - across.first - 1) * cell + 1, heights.end - heights.first, 1};
    blocks_.resize(static_cast<size_t>(size.x) * size.y);
    std::string last;
    for (int32_t row = along.first; row < along.end; ++row) {
        const throng_block_point min{across.first * cell, heights.first, row * cell};
        size_t length = 0;
        call(throng_world_get_blocks, world_, &min, &size, blocks_.data(), blocks_.size(), &length);
        for (int32_t x = 0; x < size.x; x += cell) {
            const auto at = [&](int32_t y) { return blocks_[static_cast<size_t>(y) * size.x + x]; };
            std::string runs;
            uint64_t count = 0;
            for (int32_t y = 0, below = -min.y; y < size.y;) {
                const int32_t foot = y;
                while (y < size.y && at(y) == at(foot)) ++y;
                if (!is_shown_[at(foot)]) continue;
                put_signed(runs, foot - std::exchange(below, y));
                put_whole(runs, y - foot);
                put_whole(runs, at(foot));
                ++count;
            }
            const bool repeats = count > 0 && runs == last;
            put_whole(body, repeats ? 0 : count + 1);
            if (!repeats) body += runs;
            last = std::move(runs);
        }
    }
}

}  // namespace throng::cli
