#include "space/boid_grid.hpp"

#include "base/prefetch.hpp"

namespace throng {

BoidGrid::BoidGrid(const Memory& memory, const Kernels& kernels)
    : kernels_(kernels),
      grid_(memory),
      boids_(memory),
      x_(memory),
      y_(memory),
      z_(memory),
      id_(memory),
      sheet_(memory),
      quanta_(memory) {}

void BoidGrid::make_room(size_t boids) {
    grid_.make_room(boids);
    make_room_in_columns(boids, boids_, x_, y_, z_, id_, sheet_, quanta_);
}

void BoidGrid::sort(const Tasks& tasks, std::span<const Box> extents, float radius) {
    Box extent = extents[0];
    for (const Box& part : extents) extent = grown_to(grown_to(extent, part.min), part.max);
    // A little over the radius, so that one cell each way is enough despite the grid's margin.
    const float cell = greater(radius, 0.25F) * 1.001F;
    const size_t count = boids_.size();
    grid_.lay_out(extent, {cell / 2, cell, cell}, count);
    parallel_for(tasks, count, [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t i = begin; i < end; ++i) grid_.place(i, boids_[i].position);
    });
    grid_.sort();

    resize_columns(count, x_, y_, z_, id_, sheet_, quanta_);
    parallel_for(tasks, count, [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            if (place + prefetch_ahead < end) prefetch(&boids_[grid_.point_at(place + prefetch_ahead)]);
            const Boid boid = boids_[grid_.point_at(place)];
            x_[place] = boid.position.x;
            y_[place] = boid.position.y;
            z_[place] = boid.position.z;
            id_[place] = boid.id;
            sheet_[place] = boid.sheet;
            quanta_[place] = {
                {quantise(boid.position.x), quantise(boid.position.y), quantise(boid.position.z)},
                {quantise(boid.velocity.x), quantise(boid.velocity.y), quantise(boid.velocity.z)}};
        }
    });
}

uint32_t BoidGrid::block_size(uint32_t first, uint32_t end) const {
    return lesser(kernels_.lanes, lesser(end, grid_.row_end(cell_at(first))) - first);
}

void BoidGrid::sum_neighbours(const BoidBlock& block, uint32_t size, float reach, NeighbourSums& sums) const {
    const BoidQuanta* own = &quanta_[block.first];
    // The kernel counts each boid among its own neighbours, so its velocity is taken off first.
    for (size_t axis = 0; axis < 3; ++axis) {
        for (uint32_t lane = 0; lane < size; ++lane) {
            sums.towards[axis][lane] = 0;
            sums.velocity[axis][lane] = block.local ? -own[lane].velocity[axis] : 0;
            sums.away[axis][lane] = 0;
        }
    }
    const BoidColumns columns{x_.data(), y_.data(), z_.data(), id_.data(), quanta_.data()};
    Batcher batcher([&](const Batch& batch) {
        BoidSums part;
        kernels_.sum_boids(columns, block, batch, part);
        for (size_t axis = 0; axis < 3; ++axis) {
            for (uint32_t lane = 0; lane < size; ++lane) {
                const uint32_t origin =
                    static_cast<uint32_t>(part.count[lane]) * static_cast<uint32_t>(own[lane].position[axis]);
                sums.towards[axis][lane] += static_cast<int32_t>(part.position[axis][lane] - origin);
                sums.velocity[axis][lane] += part.velocity[axis][lane];
                sums.away[axis][lane] += part.away[axis][lane];
            }
        }
    });
    grid_.runs_beside(cell_at(block.first), cell_at(block.first + size - 1), reach, batcher);
    batcher.finish();
}

}  // namespace throng
