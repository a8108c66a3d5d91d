// Where the bodies of a grid mean to go, and so which of them must mind each other. Most need not, and a
// kernel rules those out far sooner than each could look for itself.
//
// Two bodies will *meet* if their edges are within meeting_gap, and at their speeds towards each other they
// would overlap by more than harmless_depth within meeting_seconds. Only friends, who are of one party, count
// on each other's speed away, and they may overlap by brushing_depth more. Two that are both at rest, in
// resting_party or firm_party, never meet. One of firm_party must mind only a body that overlaps it already.
//
// A body is in a walker's *way* if it touches the disc that the walker looks in, lies ahead, nears at
// least_closing or more, and would be hit. Another walker counts as `berth` times as wide.
#pragma once

#include "neighbours/body_grid.hpp"

namespace throng {

class Traffic {
public:
    Traffic(const Memory& memory, const Kernels& kernels)
        : kernels_(kernels), vx_(memory), vz_(memory), party_(memory) {}

    void make_room(size_t bodies) { make_room_in_columns(bodies, vx_, vz_, party_); }
    // Each body must then be announced.
    void resize(size_t bodies) { resize_columns(bodies, vx_, vz_, party_); }
    // It holds until the next.
    void announce(size_t place, Vec2 velocity, uint32_t party) {
        vx_[place] = velocity.x;
        vz_[place] = velocity.y;
        party_[place] = party;
    }
    [[nodiscard]] Vec2 velocity_at(size_t place) const { return {vx_[place], vz_[place]}; }

    THRONG_INLINE void prefetch_at(size_t place) const {
        if (place < party_.size()) prefetch_all(vx_[place], vz_[place], party_[place]);
    }

    // Sets a bit in the mark, by place, of each body that will meet another and must mind it.
    void mark_meetings(const Tasks& tasks, BodyGrid& grid, uint8_t mark, uint8_t* marks) const {
        const TrafficColumns columns = columns_of(grid);
        if (grid.is_few()) return grid.close_pairs().mark_meetings(columns, mark, marks);
        parallel_for(tasks, grid.size(), [&](size_t begin, size_t end, size_t /*part*/) {
            for (auto first = static_cast<uint32_t>(begin); first < end;) {
                const Run block = grid.block_from(first, static_cast<uint32_t>(end));
                uint32_t lanes = 0;
                grid.for_each_batch_beside(block, 2 * grid.widest() + meeting_gap, [&](const Batch& batch) {
                    lanes |= kernels_.find_meetings(columns, block, batch);
                });
                for (; lanes != 0; lanes &= lanes - 1)
                    marks[first + static_cast<uint32_t>(std::countr_zero(lanes))] |= mark;
                first = block.end;
            }
        });
    }

    // The same for one of many, and for those that it will meet.
    void mark_meetings_with(const BodyGrid& grid, uint32_t place, uint8_t mark, uint8_t* marks) const {
        if (party_[place] >= resting_party) return;
        const TrafficColumns columns = columns_of(grid);
        const float reach = (2 * grid.widest() + meeting_gap) * 1.001F;
        grid.for_each_batch_near({columns.x[place], columns.z[place]}, reach, UINT32_MAX,
                                 [&](const Batch& batch) {
                                     kernels_.mark_meetings_with(columns, place, reach, batch, mark, marks);
                                 });
    }

    // Calls visit(place), on any thread, for each body that moves and whose id plus the tick is a multiple of
    // the period, which is a power of two.
    template <class Visit>
    void for_each_looker(const Tasks& tasks, const BodyGrid& grid, uint32_t tick, uint32_t period,
                         const Visit& visit) const {
        parallel_for(tasks, grid.size(), [&](size_t begin, size_t end, size_t /*part*/) {
            for (size_t first = begin; first < end; first += most_candidates) {
                const Run run{static_cast<uint32_t>(first),
                              static_cast<uint32_t>(lesser(first + most_candidates, end))};
                std::array<uint32_t, most_candidates + most_lanes> places;
                const uint32_t count = kernels_.list_lookers(columns_of(grid), grid.columns().id, run, tick,
                                                             period - 1, places.data());
                for (uint32_t n = 0; n < count; ++n) visit(places[n]);
            }
        });
    }

    // Whether counts(place) holds for any body that is in the walker's way.
    template <class Counts>
    THRONG_INLINE bool any_in_way(const BodyGrid& grid, const ViewAhead& view, const Counts& counts) const {
        const TrafficColumns columns = columns_of(grid);
        const float reach = (view.radius + 2 * grid.widest()) * 1.001F;
        bool is_found = false;
        grid.for_each_batch_near({view.x, view.z}, reach, UINT32_MAX, [&](const Batch& batch) {
            std::array<uint32_t, most_candidates + most_lanes> places;
            const uint32_t count = is_found ? 0 : kernels_.find_ahead(columns, view, batch, places.data());
            for (uint32_t n = 0; n < count && !is_found; ++n) is_found = counts(places[n]);
        });
        return is_found;
    }

private:
    [[nodiscard]] TrafficColumns columns_of(const BodyGrid& grid) const {
        const BodyColumns& bodies = grid.columns();
        return {bodies.x, bodies.z, bodies.radius, vx_.data(), vz_.data(), party_.data()};
    }

    const Kernels& kernels_;
    Array<float> vx_, vz_;  // by place
    Array<uint32_t> party_;
};

}  // namespace throng
