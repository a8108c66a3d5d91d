// Ground bodies in a sorted grid: who is near a point, and how far each is pushed.
#pragma once

#include <span>

#include "space/body.hpp"
#include "space/grid.hpp"

namespace throng {

class BodyGrid {
public:
    BodyGrid(const Memory& memory, const Kernels& kernels);

    void make_room(size_t bodies);
    void build(std::span<const Body> bodies);

    [[nodiscard]] size_t size() const { return grid_.size(); }
    [[nodiscard]] float widest() const { return widest_; }
    [[nodiscard]] uint32_t slot_at(size_t place) const { return slot_[place]; }
    [[nodiscard]] Body body_at(size_t place) const {
        return {{x_[place], y_[place], z_[place]},
                radius_[place],
                id_[place],
                slot_[place],
                static_cast<Footing>(footing_[place]),
                static_cast<uint8_t>(marks_[place])};
    }

    // Calls visit(place) for each body with one of `marks` whose edge is within `reach`, and for a few
    // that are not. The order means nothing.
    template <class Visit>
    void for_each_near(Vec2 centre, float reach, uint8_t marks, Visit&& visit) const {
        if ((marks & present_) == 0) return;
        const float radius = (reach + widest_) * 1.001F;
        const Disc disc{centre.x, centre.y, radius * radius, marks};
        Batcher batcher([&](const Batch& batch) {
            std::array<uint32_t, most_candidates + most_lanes> places;
            const uint32_t count = kernels_.find_in_disc(columns_, disc, batch, places.data());
            for (uint32_t n = 0; n < count; ++n) visit(places[n]);
        });
        grid_.runs_around(lifted(centre), radius, batcher);
        batcher.finish();
    }

    // Sums the pushes that this grid's bodies give to a block of its own, from `first` up to at most
    // `end`, and returns the size of the block.
    uint32_t sum_pushes(uint32_t first, uint32_t end, float vertical_reach,
                        std::array<PushQuanta, most_lanes>& pushes) const;
    // Adds the pushes that this grid's bodies give to any one body.
    void add_pushes(const Body& body, float vertical_reach, PushQuanta& push) const;

private:
    const Kernels& kernels_;
    Grid grid_;
    Array<float> x_, y_, z_, radius_;
    Array<uint32_t> id_, footing_, marks_, slot_;
    BodyColumns columns_{};
    float widest_ = 0;
    uint8_t present_ = 0;  // every mark that some body has
};

}  // namespace throng
