// The districts of a level, for one class of walker. Each is worked out when it is first needed, and again
// after a change near it.
#pragma once

#include <deque>

#include "paths/district.hpp"

namespace throng {

// A district's place in the grid of them.
struct PlotKey {
    int32_t x = 0;
    int32_t z = 0;

    bool operator==(const PlotKey&) const = default;
};

inline PlotKey plot_at(Vec2 place) {
    return {floored((place.x - tile_offset) / district_size),
            floored((place.y - tile_offset) / district_size)};
}
inline Rect square_of(PlotKey key) {
    const Vec2 min = Vec2(static_cast<float>(key.x), static_cast<float>(key.z)) * district_size + tile_offset;
    return {min, min + district_size};
}
inline PlotKey beside(PlotKey key, size_t side) {
    const int32_t step = side % 2 == 0 ? -1 : 1;
    return side < 2 ? PlotKey{key.x + step, key.z} : PlotKey{key.x, key.z + step};
}

// A rectangle of plots. Both ends are in it.
struct Window {
    PlotKey min;
    PlotKey max;

    [[nodiscard]] bool has(PlotKey key) const {
        return key.x >= min.x && key.x <= max.x && key.z >= min.z && key.z <= max.z;
    }
    bool operator==(const Window&) const = default;
};
inline Window plots_of(const Rect& rect) { return {plot_at(rect.min), plot_at(rect.max)}; }

// A square of the level, and the district that describes it. All bare plots share one district.
struct Plot {
    PlotKey key;
    uint32_t number = 0;           // in its graph, from 0
    District* district = nullptr;  // null until it is worked out
    Vec2 shift{0};                 // from the district's places to the plot's
    District* own = nullptr;       // kept for its memory while the plot is bare
    std::array<Plot*, 4> beside{};
    bool is_prepared = false;  // its crossings were worked out ahead of need
};

// Where each plot stands in one search's own list. The graph holds none of this, so searches can share it.
class PlotRows {
public:
    static constexpr uint32_t none = UINT32_MAX;

    explicit PlotRows(const Memory& memory) : notes_(memory) {}

    void clear() { ++search_; }
    [[nodiscard]] uint32_t of(const Plot& plot) const {
        const bool is_listed = plot.number < notes_.size() && notes_[plot.number].search == search_;
        return is_listed ? notes_[plot.number].row : none;
    }
    void set(const Plot& plot, size_t row) {
        if (plot.number >= notes_.size()) {
            make_room(notes_, size_t{plot.number} + 1);
            notes_.resize(notes_.capacity());
        }
        notes_[plot.number] = {search_, static_cast<uint32_t>(row)};
    }

private:
    struct Note {
        uint64_t search = 0;
        uint32_t row = 0;
    };

    Array<Note> notes_;  // by Plot::number
    uint64_t search_ = 1;
};

class PathGraph {
public:
    PathGraph(const Memory& memory, const Walker& walker);

    [[nodiscard]] const Walker& walker() const { return walker_; }
    [[nodiscard]] size_t size() const { return plots_.size(); }

    // Each is ready for use, and lasts as long as the graph.
    Plot& plot(const Setting& setting, PlotKey key) {
        return made_ready(setting, find_or_add(key, setting.use));
    }
    Plot& plot_beside(const Setting& setting, Plot& plot, size_t side) {
        Plot* next = plot.beside[side];
        if (next == nullptr) {
            next = &find_or_add(beside(plot.key, side), setting.use);
            if (setting.use == GraphUse::build) plot.beside[side] = next;
        }
        return made_ready(setting, *next);
    }

    struct Landing {
        Plot* plot = nullptr;  // null if the walker has no room there
        Junction gate = 0;
    };
    Landing landing_for(const Setting& setting, Vec3 end);

    // Calls visit(node) for each corner of the area's tiles for which meets(square) holds.
    void each_corner(const Setting& setting, const Rect& area, const auto& meets, const auto& visit) {
        const Window window = plots_of(area);
        for (int32_t z = window.min.z; z <= window.max.z; ++z) {
            for (int32_t x = window.min.x; x <= window.max.x; ++x) {
                if (!meets(square_of({x, z}))) continue;
                const Plot& there = plot(setting, {x, z});
                if (there.district == there.own) there.own->each_corner(meets, visit);
            }
        }
    }

    void forget_near(const Rect& change);

    uint64_t last_trip = 0;  // the number of the latest that used it

private:
    Plot& made_ready(const Setting& setting, Plot& plot) {
        if (plot.district == nullptr) work_out(setting, plot);
        return plot;
    }
    void work_out(const Setting& setting, Plot& plot);
    District& add_district(const Level& level, PlotKey key);
    [[nodiscard]] size_t slot_of(PlotKey key) const;
    Plot& find_or_add(PlotKey key, GraphUse use);

    Memory memory_;
    Walker walker_;
    std::deque<Plot, Allocator<Plot>> plots_;
    std::deque<District, Allocator<District>> districts_;
    Array<Plot*> slots_;  // a hash table, at most half full
    District* bare_ = nullptr;
};

// A node where it lies in the level.
Node node_at(const Setting& setting, const Plot& plot, Junction junction);

}  // namespace throng
