#include "paths/level_watch.hpp"

#include <algorithm>

#include "paths/tile.hpp"

namespace throng {
namespace {

void each_place_of(const Post& tower, const auto& visit) { visit(cover_of(tower)); }

// A walker may take it from anywhere so near to an end.
void each_place_of(const Link& link, const auto& visit) {
    for (const Vec3 end : {link.from, link.to}) visit(grown({flat(end), flat(end)}, landing_reach));
}

Rect area_of(const BlockBox& box) {
    const Vec2 min(static_cast<float>(box.min.x), static_cast<float>(box.min.z));
    return {min, min + Vec2(static_cast<float>(box.size.x), static_cast<float>(box.size.z))};
}

}  // namespace

LevelWatch::LevelWatch(const Memory& memory) : blocks_(memory), links_(memory), towers_(memory) {}

template <class Item>
void LevelWatch::Listing::catch_up(const Fixtures<Item>& fixtures, FunctionRef<void(const Rect&)> visit) {
    if (fixtures.digest() == digest) return;
    now.clear();
    fixtures.any([](const Rect& /*anywhere*/) { return true; },
                 [&](const Item& item) {
                     uint64_t place = digest_of(item);
                     each_place_of(item, [&](const Rect& cover) { now.push_back({place++, cover}); });
                     return false;
                 });
    std::sort(now.begin(), now.end(), [](const Entry& a, const Entry& b) { return a.digest < b.digest; });
    auto old = known.begin();
    for (const Entry& entry : now) {
        for (; old != known.end() && old->digest < entry.digest; ++old) visit(old->cover);
        if (old != known.end() && old->digest == entry.digest) {
            ++old;
        } else {
            visit(entry.cover);
        }
    }
    for (; old != known.end(); ++old) visit(old->cover);
    known.swap(now);
    digest = fixtures.digest();
}

bool LevelWatch::catch_up(const Level& level, FunctionRef<void(const Rect&)> visit) {
    const ChangeLog& log = level.changes.log();
    const bool can_tell = is_watching_ && log.reaches_back_to(revision_);
    for (; can_tell && revision_ != log.revision(); ++revision_)
        visit(log.cover_after(revision_, level.terrain));
    revision_ = log.revision();
    if (level.blocks.digest() != blocks_.digest()) {
        if (can_tell) level.blocks.each_difference(blocks_, [&](BlockBox box) { visit(area_of(box)); });
        blocks_ = level.blocks;
    }
    links_.catch_up(level.links, visit);
    towers_.catch_up(level.towers, visit);
    is_watching_ = true;
    return can_tell;
}

void LevelWatch::forget() { is_watching_ = false; }

}  // namespace throng
