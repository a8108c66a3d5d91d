#include "paths/graph.hpp"

#include "math/random.hpp"

namespace throng {

PathGraph::PathGraph(const Memory& memory, const Walker& walker)
    : memory_(memory), walker_(walker), plots_(memory), districts_(memory), slots_(64, nullptr, memory) {}

size_t PathGraph::slot_of(PlotKey key) const {
    const uint64_t hash = mixed(uint64_t{static_cast<uint32_t>(key.x)} << 32U | static_cast<uint32_t>(key.z));
    const size_t mask = slots_.size() - 1;
    size_t slot = static_cast<size_t>(hash) & mask;
    while (slots_[slot] != nullptr && slots_[slot]->key != key) slot = (slot + 1) & mask;
    return slot;
}

Plot& PathGraph::find_or_add(PlotKey key, GraphUse use) {
    if (Plot* known = slots_[slot_of(key)]) return *known;
    require_building(use);
    if (2 * plots_.size() >= slots_.size()) {
        slots_.assign(2 * slots_.size(), nullptr);
        for (Plot& plot : plots_) slots_[slot_of(plot.key)] = &plot;
    }
    Plot& plot = plots_.emplace_back();
    plot.key = key;
    plot.number = static_cast<uint32_t>(plots_.size() - 1);
    slots_[slot_of(key)] = &plot;
    return plot;
}

District& PathGraph::add_district(const Level& level, PlotKey key) {
    return districts_.emplace_back(memory_, square_of(key).min, tile_size_of(level));
}

void PathGraph::work_out(const Setting& setting, Plot& plot) {
    require_building(setting.use);
    const Rect square = square_of(plot.key);
    const bool is_shared = is_bare(setting.level, grown(square, walker_.radius + landing_reach + 1));
    if (is_shared && bare_ == nullptr) {
        // All of it at once, since this plot may not stay bare.
        bare_ = &add_district(setting.level, plot.key);
        bare_->build(setting);
        setting.works.begin(bare_->junctions());
        for (Junction junction = 0; junction < bare_->junctions(); ++junction)
            setting.works.offer(junction, 0);
        bare_->spread(setting);
        for (Junction gate = 0; gate < bare_->gates(); ++gate) bare_->crossings_from(setting, gate);
    }
    if (!is_shared && plot.own == nullptr) plot.own = &add_district(setting.level, plot.key);
    District& district = is_shared ? *bare_ : *plot.own;
    if (!district.is_built()) district.build(setting);
    plot.shift = square.min - district.corner();
    plot.district = &district;
}

PathGraph::Landing PathGraph::landing_for(const Setting& setting, Vec3 end) {
    const Window near = plots_of(grown({flat(end), flat(end)}, landing_reach));
    for (int32_t z = near.min.z; z <= near.max.z; ++z) {
        for (int32_t x = near.min.x; x <= near.max.x; ++x) {
            Plot& there = plot(setting, {x, z});
            if (const Junction gate = there.district->landing_for(end); gate != no_junction)
                return {&there, gate};
        }
    }
    return {};
}

void PathGraph::forget_near(const Rect& change) {
    const Window window = plots_of(grown(change, tile_margin(walker_)));
    const auto forget = [&](Plot& plot) {
        if (plot.own != nullptr) plot.own->forget_near(change);
        plot.district = nullptr;
    };
    const int64_t count = int64_t{window.max.x - window.min.x + 1} * (window.max.z - window.min.z + 1);
    if (count > static_cast<int64_t>(plots_.size())) {
        for (Plot& plot : plots_) {
            if (window.has(plot.key)) forget(plot);
        }
        return;
    }
    for (int32_t z = window.min.z; z <= window.max.z; ++z) {
        for (int32_t x = window.min.x; x <= window.max.x; ++x) {
            if (Plot* plot = slots_[slot_of({x, z})]) forget(*plot);
        }
    }
}

Node node_at(const Setting& setting, const Plot& plot, Junction junction) {
    Node node = plot.district->node(junction);
    if (!is_zero(plot.shift))
        node.spot = moved_to(setting.level, setting.walker, node.spot.floor, node.spot.place + plot.shift);
    return node;
}

}  // namespace throng
