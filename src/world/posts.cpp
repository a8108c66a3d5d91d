#include "world/posts.hpp"

#include <algorithm>
#include <utility>

#include "world/obstacles.hpp"

namespace throng {
namespace {

// A post's tag is its row.
void update_row(World& world, TowerRow& row) {
    const std::optional<Post> post = post_of({world, row.slot});
    if (post == row.post) return;
    const auto tag = static_cast<uint32_t>(&row - world.derived.tower_rows.data());
    if (row.post) world.derived.towers.erase(*row.post, tag);
    if (post) world.derived.towers.insert(*post, tag);
    row.post = post;
    world.derived.may_posts_be_stale = true;
    derive_has_terrain(world);
}

}  // namespace

std::optional<Post> post_of(UnitView tower) {
    if ((tower.status().marks & mark::body) == 0) return {};
    return Post{tower.position(), tower.radius(), tower.stats().height};
}

size_t most_tower_rows(const World& world, const Needs& needs) {
    if (!world.rules->world.towers_block) return 0;
    return world.derived.tower_rows.size() + needs.census.towers - world.census().towers;
}

void make_room_for_posts(World& world, const Needs& needs) {
    Derived& derived = world.derived;
    const size_t rows = most_tower_rows(world, needs);
    make_room(derived.tower_rows, rows);
    derived.towers.make_room(rows);
}

void update_post(Unit unit) {
    Array<TowerRow>& rows = unit.world().derived.tower_rows;
    if (unit.kind() != Kind::tower || rows.empty()) return;
    const auto is_earlier = [&](const TowerRow& row) { return row.slot < unit.slot(); };
    update_row(unit.world(), *std::partition_point(rows.begin(), rows.end(), is_earlier));
}

bool update_posts(World& world) {
    if (!std::exchange(world.derived.may_posts_be_stale, false)) return false;
    bool any_differs = false;
    for (TowerRow& row : world.derived.tower_rows) {
        update_row(world, row);
        any_differs |= row.post != row.reviewed;
    }
    return any_differs;
}

void derive_posts(World& world) {
    Derived& derived = world.derived;
    derived.tower_rows.clear();
    derived.towers.clear();
    if (!world.rules->world.towers_block) return;
    make_room(derived.tower_rows, derived.census.towers);
    derived.towers.make_room(derived.census.towers);
    for_each_unit(world, [](Unit unit) { enlist_if_tower(unit); });
    for (TowerRow& row : derived.tower_rows) {
        update_row(world, row);
        row.reviewed = row.post;
    }
}

bool are_posts_sound(const World& world) {
    const Array<TowerRow>& rows = world.derived.tower_rows;
    Fixtures<Post> fresh;
    uint32_t next = 0;
    for (Slot slot = 0; world.rules->world.towers_block && slot < world.units.size(); ++slot) {
        const UnitView unit(world, slot);
        if (unit.kind() != Kind::tower) continue;
        const std::optional<Post> post = post_of(unit);
        if (next == rows.size() || rows[next] != TowerRow{slot, post, post}) return false;
        if (post) fresh.insert(*post, next);
        ++next;
    }
    return next == rows.size() && fresh == world.derived.towers;
}

}  // namespace throng
