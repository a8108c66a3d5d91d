#include "neighbours/boid_grid.hpp"

#include "base/hints.hpp"

namespace throng {
namespace {

THRONG_INLINE void quantise_into(int32_t* quanta, const Vec3& vector) {
    quanta[0] = quantise(vector.x);
    quanta[1] = quantise(vector.y);
    quanta[2] = quantise(vector.z);
}

template <class To, class From, class Visit>
void for_each_sum(BoidSums<To>& to, const BoidSums<From>& from, size_t lanes, Visit visit) {
    for (size_t term = 0; term < 3; ++term) {
        for (size_t axis = 0; axis < 3; ++axis) {
            for (size_t lane = 0; lane < lanes; ++lane)
                visit(to.of[term][axis][lane], from.of[term][axis][lane]);
        }
    }
}

}  // namespace

BoidGrid::BoidGrid(const Memory& memory, const Kernels& kernels)
    : kernels_(kernels),
      grid_(memory),
      boids_(memory),
      x_(memory),
      y_(memory),
      z_(memory),
      id_(memory),
      stats_row_(memory),
      quanta_(memory) {}

void BoidGrid::make_room(size_t boids) {
    grid_.make_room(boids);
    make_room_in_columns(boids, boids_, x_, y_, z_, id_, stats_row_, quanta_);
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

    resize_columns(count, x_, y_, z_, id_, stats_row_, quanta_);
    parallel_for(tasks, count, [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            if (place + prefetch_ahead < end) prefetch(&boids_[grid_.point_at(place + prefetch_ahead)]);
            const Boid& boid = boids_[grid_.point_at(place)];
            x_[place] = boid.position.x;
            y_[place] = boid.position.y;
            z_[place] = boid.position.z;
            id_[place] = boid.id;
            stats_row_[place] = boid.stats_row;
            quantise_into(quanta_[place].position, boid.position);
            quantise_into(quanta_[place].velocity, boid.velocity);
        }
    });
}

uint32_t BoidGrid::block_size(uint32_t first, uint32_t end) const {
    return lesser(kernels_.lanes, lesser(end, grid_.row_end(cell_at(first))) - first);
}

void BoidGrid::steer(const BoidBlock& block, BoidForces& forces) const {
    const BoidColumns columns{x_.data(), y_.data(), z_.data(), id_.data(), quanta_.data()};
    BoidSums<int32_t> part;
    BoidSums<int64_t> total;  // of the batches before the last, which only a crowd has
    const auto carry = [&] {
        for_each_sum(total, part, kernels_.lanes, [](int64_t& sum, int32_t more) { sum += more; });
    };
    uint32_t batches = 0;
    Batcher batcher([&](const Batch& batch) {
        if (batches == 1) total = {};
        if (batches++ != 0) carry();
        kernels_.sum_boids(columns, block, batch, part);
    });
    grid_.runs_beside(cell_at(block.first), cell_at(block.first + block.size - 1), block.reach, batcher);
    batcher.finish();

    for (uint32_t lane = 0; block.local && lane < block.size; ++lane) {
        const BoidQuanta& own = quanta_[block.first + lane];
        part.of[2][0][lane] -= own.velocity[0];
        part.of[2][1][lane] -= own.velocity[1];
        part.of[2][2][lane] -= own.velocity[2];
    }
    if (batches == 1) return kernels_.weigh_boids(block, part, forces);
    carry();
    BoidSums<float> sums;
    for_each_sum(sums, total, kernels_.lanes, [](float& to, int64_t sum) { to = static_cast<float>(sum); });
    kernels_.weigh_crowded_boids(block, sums, forces);
}

}  // namespace throng
