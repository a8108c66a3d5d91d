#include "level/block_columns.hpp"

#include "rules/limits.hpp"

namespace throng {
namespace {

constexpr float tallest_block = 2;
constexpr float wading_depth = 0.75F;  // a liquid that is shallower, over a tall block, floats nobody

bool is_open(const Material* material) {
    return material != nullptr && !material->solid && !material->liquid;
}

// Whether a stack of it has no floor but on its top.
bool is_seamless(const Material* material) {
    return material == nullptr || !material->solid || material->height >= 1;
}

int32_t block_at_height(float y) {
    return floored(clamped(y, -2 * limits::coordinate, 2 * limits::coordinate));
}

// No more than its height, or a second floor might lie between the two. It is a whole number of sixteenths,
// so that sums with it are not rounded.
float easy_step_of(const Walker& walker) {
    return static_cast<float>(floored(16 * lesser(walker.step_up, walker.height))) / 16;
}

}  // namespace

BlockColumns::BlockColumns(const Level& level, const Walker& walker)
    : level_(level),
      walker_(walker),
      easy_step_(easy_step_of(walker)),
      readers_{BlockReader(level.blocks), BlockReader(level.blocks)} {}

// The last of the blocks that are the same as the one at `y`, on the way up or down to `limit`.
int32_t BlockColumns::end_of_run(Column column, int32_t y, int32_t limit) const {
    const int32_t way = limit < y ? -1 : 1;
    const MaterialHandle handle = chunk_at(column, y).at({column.x, y, column.z});
    while (y != limit) {
        const ChunkView chunk = chunk_at(column, y + way);
        const int32_t bottom = (y + way) & -chunk_side;
        const int32_t last = way < 0 ? greater(bottom, limit) : lesser(bottom + chunk_side - 1, limit);
        if (chunk.is_uniform() && chunk.fill() == handle) y = last;
        for (; y != last; y += way) {
            if (chunk.at({column.x, y + way, column.z}) != handle) return y;
        }
    }
    return y;
}

// The floor that the block at `y` makes, unless the next one covers it.
std::optional<Floor> BlockColumns::floor_on(Column column, int32_t y) const {
    const Material* const material = material_at(column, y);
    if (material == nullptr || is_open(material)) return std::nullopt;
    const auto foot = static_cast<float>(y);
    Floor floor{foot + (material->liquid ? 1 : material->height), open_sky, material->cost, material->liquid,
                patch_of(column)};
    if (material->liquid || material->height < 1) {
        // A tall block reaches into the one above it.
        const Material* const under = material_at(column, y - 1);
        const float tip = under != nullptr && under->solid ? foot - 1 + under->height : foot;
        if (tip > floor.y - (floor.liquid ? wading_depth : 0)) {
            floor.y = tip;
            floor.liquid = false;
        }
    }
    const Material* const over = material_at(column, y + 1);
    if (over != nullptr && (over->liquid || (over->solid && material->solid && floor.y >= foot + 1)))
        return std::nullopt;
    if (is_open(over)) floor.cost = greater(floor.cost, over->cost);

    const int32_t last = floored(floor.y + walker_.height + walker_.step_up);
    int32_t ceiling = y + 1;
    while (ceiling <= last && is_open(material_at(column, ceiling)))
        ceiling = end_of_run(column, ceiling, last) + 1;
    if (ceiling <= last) floor.ceiling = static_cast<float>(ceiling);
    return floor;
}

std::optional<Floor> BlockColumns::floor_below(Column column, float top) const {
    const int32_t last = lowest();
    bool was_open = false;
    for (int32_t y = lesser(block_at_height(top), highest()); y >= last; --y) {
        const Material* const material = material_at(column, y);
        if (material == nullptr && was_open) break;
        was_open = is_open(material);
        if (const std::optional<Floor> floor = floor_on(column, y); floor && floor->y <= top) return floor;
        if (is_seamless(material)) y = end_of_run(column, y, last);
    }
    return std::nullopt;
}

std::optional<Floor> BlockColumns::floor_above(Column column, float bottom) const {
    const int32_t last = highest();
    for (int32_t y = greater(block_at_height(bottom - tallest_block), lowest()); y <= last; ++y) {
        if (is_seamless(material_at(column, y))) y = end_of_run(column, y, last);
        if (const std::optional<Floor> floor = floor_on(column, y); floor && floor->y > bottom) return floor;
    }
    return std::nullopt;
}

void BlockColumns::each_floor(Column column, FunctionRef<void(const Floor&)> visit) const {
    const int32_t last = lowest();
    for (int32_t y = highest(); y >= last; --y) {
        if (const std::optional<Floor> floor = floor_on(column, y); floor && bears(*floor)) visit(*floor);
        if (is_seamless(material_at(column, y))) y = end_of_run(column, y, last);
    }
}

bool BlockColumns::bears(const Floor& floor) const {
    return can_stand_on(floor, walker_) && floor.y >= level_.bounds.min.y && floor.y <= level_.bounds.max.y;
}

std::optional<Floor> BlockColumns::floor_entered(Column column, float feet) const {
    const float bottom = feet - deepest_descent(walker_);
    const float top = feet + walker_.step_up;
    const int32_t last = block_at_height(bottom - tallest_block);
    int32_t y = greater(-floored(-(feet + walker_.height)) - 1, floored(feet));
    while (y >= last && is_open(material_at(column, y))) y = end_of_run(column, y, last) - 1;
    if (y < last) return std::nullopt;
    for (; static_cast<float>(y) < top; ++y) {
        const std::optional<Floor> floor = floor_on(column, y);
        if (floor && bears(*floor)) return floor->y >= bottom && floor->y <= top ? floor : std::nullopt;
        // Only what is in the way of its body makes it look higher.
        if (static_cast<float>(y + 1) <= feet && (!floor || floor->y <= feet)) break;
    }
    return std::nullopt;
}

}  // namespace throng
