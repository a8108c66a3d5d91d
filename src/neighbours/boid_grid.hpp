// The boids of one type in a sorted grid, and the sums over each one's neighbours.
#pragma once

#include <span>

#include "base/tasks.hpp"
#include "neighbours/grid.hpp"

namespace throng {

struct alignas(32) Boid {
    Vec3 position{0};
    uint32_t id = 0;
    Vec3 velocity{0};
    uint32_t stats_row = 0;  // for the caller: where its radii and weights are
};

class BoidGrid {
public:
    BoidGrid(const Memory& memory, const Kernels& kernels);

    void make_room(size_t boids);

    // Sorts the boids that read(i, boid) fills in. `radius` is how far most of them look.
    template <class Read>
    void build(const Tasks& tasks, size_t count, float radius, const Read& read) {
        boids_.resize(count);
        Boid* const boids = boids_.data();
        read(0, boids[0]);
        const Vec3 any = boids[0].position;
        std::array<Box, most_tasks> extents;
        extents.fill({any, any});
        parallel_for(tasks, count, [&](size_t begin, size_t end, size_t part) {
            Box extent{any, any};
            for (size_t i = begin; i < end; ++i) {
                read(i, boids[i]);
                extent = grown_to(extent, boids[i].position);
            }
            extents[part] = extent;
        });
        sort(tasks, extents, radius);
    }

    // Which of the boids given to build() sorted to this place, and its row of stats.
    [[nodiscard]] uint32_t index_at(size_t place) const { return grid_.point_at(place); }
    [[nodiscard]] const uint32_t* stats_rows_from(size_t place) const { return &stats_row_[place]; }

    // How many boids from `first`, and before `end`, make a block.
    [[nodiscard]] uint32_t block_size(uint32_t first, uint32_t end) const;
    // F for each of the block.
    void steer(const BoidBlock& block, BoidForces& forces) const;

private:
    void sort(const Tasks& tasks, std::span<const Box> extents, float radius);
    [[nodiscard]] Grid::Cell cell_at(uint32_t place) const {
        return grid_.cell_of({x_[place], y_[place], z_[place]});
    }

    const Kernels& kernels_;
    Grid grid_;
    Array<Boid> boids_;
    Array<float> x_, y_, z_;
    Array<uint32_t> id_, stats_row_;
    Array<BoidQuanta> quanta_;
};

}  // namespace throng
