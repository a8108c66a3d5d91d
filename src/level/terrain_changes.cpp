#include "level/terrain_changes.hpp"

#include <algorithm>

#include "base/assert.hpp"

namespace throng {
namespace {

static_assert(limits::obstacles * most_footprints <= size_t{1} << RectTrie<Footprint>::tag_bits);

// Calls visit(footprint, tag) for each footprint of the obstacle in a slot.
template <class Visit>
void each_tagged_footprint(const Terrain& terrain, const Volume& volume, uint32_t slot, const Visit& visit) {
    uint32_t tag = slot * most_footprints;
    for (const Rect& core : BlockedGround(terrain, volume))
        visit(Footprint{core, volume.radius, slot}, tag++);
}

}  // namespace

TerrainChanges::Index::Index(const Memory& memory)
    : solids(memory), footprints(memory), names(memory), spent_names(memory) {}

void TerrainChanges::Index::insert(const Terrain& terrain, const Volume& volume, uint32_t slot) {
    solids.insert({volume, slot}, slot);
    each_tagged_footprint(terrain, volume, slot, [this](const Footprint& footprint, uint32_t tag) {
        footprints.insert(footprint, tag);
    });
}

void TerrainChanges::Index::erase(const Terrain& terrain, const Volume& volume, uint32_t slot) {
    solids.erase({volume, slot}, slot);
    each_tagged_footprint(terrain, volume, slot, [this](const Footprint& footprint, uint32_t tag) {
        footprints.erase(footprint, tag);
    });
}

TerrainChanges::TerrainChanges(const Memory& memory)
    : added(memory), removed(memory), index_(memory), removals_(memory) {}

TerrainChanges& TerrainChanges::operator=(const TerrainChanges& source) {
    if (this == &source) return *this;
    log_differences_from(source);
    added = source.added;
    removed = source.removed;
    index_ = source.index_;
    return *this;
}

void TerrainChanges::log_differences_from(const TerrainChanges& source) {
    for (const uint32_t row : removed) {
        if (!source.removed.has(row)) log_.note(row);
    }
    for (const uint32_t row : source.removed) {
        if (!removed.has(row)) log_.note(row);
    }
    // All the added ones count as changed, but for those that both lists begin or end with.
    const auto is_same = [](const Obstacle& a, const Obstacle& b) { return a.volume == b.volume; };
    auto [own, other] =
        std::mismatch(added.begin(), added.end(), source.added.begin(), source.added.end(), is_same);
    const auto [own_last, other_last] =
        std::mismatch(std::reverse_iterator(added.end()), std::reverse_iterator(own),
                      std::reverse_iterator(source.added.end()), std::reverse_iterator(other), is_same);
    for (; own != own_last.base(); ++own) log_.note((*own).volume);
    for (; other != other_last.base(); ++other) log_.note((*other).volume);
}

bool TerrainChanges::add(const Terrain& terrain, Heap& heap, const Volume& volume, std::string_view name) {
    if (added.size() >= limits::obstacles) return false;
    Obstacle obstacle{volume, {}};
    heap.assign(obstacle.name, name);
    const uint32_t slot = added.push_back(obstacle);
    index_.insert(terrain, volume, slot);
    index_.names.insert(added, heap, slot);
    log_.note(volume);
    return true;
}

bool TerrainChanges::remove(const Terrain& terrain, Heap& heap, std::string_view name) {
    const uint64_t before = log_.revision();
    const std::span<const uint32_t> rows = terrain.index.rows_named(name);
    if (!rows.empty() && index_.spent_names.insert(rows.front())) {
        for (const uint32_t row : rows) {
            if (removed.insert(row)) log_.note(row);
        }
    }
    uint32_t slot = index_.names.first(added, heap, name);
    index_.names.erase(added, heap, name);
    for (; slot != no_item; slot = index_.names.next(slot)) {
        Obstacle obstacle = added[slot];
        index_.erase(terrain, obstacle.volume, slot);
        log_.note(obstacle.volume);
        heap.clear(obstacle.name);
        added.remove(slot);
    }
    if (added.empty()) index_.names.clear();
    THRONG_ASSERT(index_.solids.size() == added.size());
    return log_.revision() != before;
}

TerrainChanges::Rehearsal TerrainChanges::begin_rehearsal(const Terrain& terrain, const Heap& heap) {
    std::sort(removals_.begin(), removals_.end(),
              [](const Removal& a, const Removal& b) { return a.name < b.name; });
    removals_.erase(std::unique(removals_.begin(), removals_.end(),
                                [](const Removal& a, const Removal& b) { return a.name == b.name; }),
                    removals_.end());
    for (auto& [name, counts] : removals_) {
        if (!terrain.index.rows_named(name).empty()) {
            removed.make_room(terrain.obstacles.size());
            index_.spent_names.make_room(terrain.obstacles.size());
        }
        for (uint32_t slot = index_.names.first(added, heap, name); slot != no_item;
             slot = index_.names.next(slot)) {
            ++counts.obstacles;
            counts.footprints += BlockedGround(terrain, added[slot].volume).size();
        }
    }
    const Counts standing{added.size(), index_.footprints.size()};
    return {standing, standing};
}

void TerrainChanges::rehearse(Rehearsal& rehearsal, const Terrain& terrain, std::string_view name,
                              const Volume* volume) {
    const auto removal = std::partition_point(removals_.begin(), removals_.end(),
                                              [name](const Removal& other) { return other.name < name; });
    Counts& standing = rehearsal.standing;
    if (volume == nullptr) {
        THRONG_ASSERT(removal != removals_.end() && removal->counts.obstacles <= standing.obstacles);
        standing.obstacles -= removal->counts.obstacles;
        standing.footprints -= removal->counts.footprints;
        removal->counts = {};
        return;
    }
    if (standing.obstacles >= limits::obstacles) return;
    const size_t footprints = BlockedGround(terrain, *volume).size();
    standing = {standing.obstacles + 1, standing.footprints + footprints};
    if (removal != removals_.end() && removal->name == name)
        removal->counts = {removal->counts.obstacles + 1, removal->counts.footprints + footprints};
    rehearsal.most = {greater(rehearsal.most.obstacles, standing.obstacles),
                      greater(rehearsal.most.footprints, standing.footprints)};
    rehearsal.heap_bytes += Heap::cost(name.size());
}

void TerrainChanges::make_room_for(Counts counts) {
    added.make_room(counts.obstacles);
    index_.names.make_room(counts.obstacles);
    index_.solids.make_room(counts.obstacles);
    index_.footprints.make_room(counts.footprints);
}

void TerrainChanges::make_room_to_copy(const TerrainChanges& source) {
    make_room_for({source.added.slots(), source.index_.footprints.slots()});
    removed.make_room(source.removed.bound());
    index_.spent_names.make_room(source.removed.bound());
}

void TerrainChanges::reindex(const Terrain& terrain, const Heap& heap) {
    index_.solids.clear();
    index_.footprints.clear();
    index_.names.clear();
    index_.spent_names.clear();
    log_.note_everything();
    make_room_for({added.slots(), 0});
    for (auto obstacle = added.begin(); obstacle != added.end(); ++obstacle) {
        index_.insert(terrain, (*obstacle).volume, obstacle.slot());
        index_.names.insert(added, heap, obstacle.slot());
    }
    make_room_for({added.slots(), index_.footprints.size()});
}

bool TerrainChanges::is_index_sound(const Terrain& terrain, const Heap& heap) const {
    Index fresh{Memory{}};
    size_t listed = 0;
    size_t found_by_name = 0;
    for (auto obstacle = added.begin(); obstacle != added.end(); ++obstacle, ++listed) {
        fresh.insert(terrain, (*obstacle).volume, obstacle.slot());
        const std::string_view name = heap.text((*obstacle).name);
        if (index_.names.first(added, heap, name) != obstacle.slot()) continue;
        for (uint32_t slot = obstacle.slot(); slot != no_item; slot = index_.names.next(slot)) {
            if (++found_by_name > added.size() || heap.text(added[slot].name) != name) return false;
        }
    }
    for (const TerrainIndex::Name& name : terrain.index.names) {
        const auto rows = std::span(terrain.index.rows_by_name).subspan(name.first, name.count);
        const auto is_removed = [this](uint32_t row) { return removed.has(row); };
        if (index_.spent_names.has(rows.front()) && !std::all_of(rows.begin(), rows.end(), is_removed))
            return false;
    }
    return listed == added.size() && found_by_name == listed && removed.bound() <= terrain.obstacles.size() &&
           fresh.solids == index_.solids && fresh.footprints == index_.footprints;
}

// A branch that lies within the horizon stands for all that is under it.
Rect TerrainChanges::extent() const {
    Rect extent = no_rect();
    const auto reaches_horizon = [&extent](const Rect& cover) {
        if (!is_within_horizon(cover)) return true;
        extent = with_ends_of(extent, cover);
        return false;
    };
    index_.footprints.any(reaches_horizon, [&extent](const Footprint& footprint) {
        extent = with_ends_of(extent, cover_of(footprint));
        return false;
    });
    return extent;
}

}  // namespace throng
