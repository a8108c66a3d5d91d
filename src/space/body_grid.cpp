#include "space/body_grid.hpp"

namespace throng {
namespace {

// A compromise between pushes, which reach about 1, and searches, which reach about 10.
constexpr float least_row_depth = 4;

}  // namespace

BodyGrid::BodyGrid(const Memory& memory, const Kernels& kernels)
    : kernels_(kernels),
      grid_(memory),
      x_(memory),
      y_(memory),
      z_(memory),
      radius_(memory),
      id_(memory),
      footing_(memory),
      marks_(memory),
      slot_(memory) {}

void BodyGrid::make_room(size_t bodies) {
    grid_.make_room(bodies);
    make_room_in_columns(bodies, x_, y_, z_, radius_, id_, footing_, marks_, slot_);
}

void BodyGrid::build(std::span<const Body> bodies) {
    if (bodies.empty() && size() == 0) return;
    Box extent;
    if (!bodies.empty()) extent.min = extent.max = lifted(flat(bodies[0].position));
    float widest = 0;
    float narrowest = bodies.empty() ? 0 : bodies[0].radius;
    uint8_t present = 0;
    for (const Body& body : bodies) {
        extent = grown_to(extent, lifted(flat(body.position)));
        widest = greater(widest, body.radius);
        narrowest = lesser(narrowest, body.radius);
        present |= body.marks;
    }
    widest_ = widest;
    present_ = present;

    const float depth = greater(least_row_depth, 4 * narrowest);
    grid_.lay_out(extent, {depth / 2, depth, depth}, bodies.size());
    for (size_t i = 0; i < bodies.size(); ++i) grid_.place(i, lifted(flat(bodies[i].position)));
    grid_.sort();

    resize_columns(bodies.size(), x_, y_, z_, radius_, id_, footing_, marks_, slot_);
    for (size_t place = 0; place < bodies.size(); ++place) {
        const Body& body = bodies[grid_.point_at(place)];
        x_[place] = body.position.x;
        y_[place] = body.position.y;
        z_[place] = body.position.z;
        radius_[place] = body.radius;
        id_[place] = body.id;
        footing_[place] = static_cast<uint32_t>(body.footing);
        marks_[place] = body.marks;
        slot_[place] = body.slot;
    }
    columns_ = {x_.data(), y_.data(), z_.data(), radius_.data(), id_.data(), footing_.data(), marks_.data()};
}

uint32_t BodyGrid::sum_pushes(uint32_t first, uint32_t end, float vertical_reach,
                              std::array<PushQuanta, most_lanes>& pushes) const {
    const auto cell_at = [&](uint32_t place) { return grid_.cell_of({x_[place], 0, z_[place]}); };
    const Grid::Cell cell = cell_at(first);
    const uint32_t count = lesser(kernels_.lanes, lesser(end, grid_.row_end(cell)) - first);

    BodyBlock block{first, vertical_reach, {}, {}};
    for (uint32_t lane = 0; lane < count; ++lane) {
        const auto footing = static_cast<Footing>(footing_[first + lane]);
        block.share_with_like[lane] = share_of_overlap(footing, true);
        block.share_with_unlike[lane] = share_of_overlap(footing, false);
        pushes[lane] = {};
    }
    Batcher batcher([&](const Batch& batch) {
        PushSums sums;
        kernels_.sum_pushes(columns_, block, batch, sums);
        for (uint32_t lane = 0; lane < count; ++lane) {
            pushes[lane].x += sums.x[lane];
            pushes[lane].z += sums.z[lane];
        }
    });
    grid_.runs_beside(cell, cell_at(first + count - 1), 2 * widest_, batcher);
    batcher.finish();
    return count;
}

void BodyGrid::add_pushes(const Body& body, float vertical_reach, PushQuanta& push) const {
    if (body.footing == Footing::fixed) return;
    for_each_near(flat(body.position), body.radius, UINT8_MAX, [&](uint32_t place) {
        const Body other = body_at(place);
        const Vec2 offset = flat(body.position) - flat(other.position);
        const float reach = body.radius + other.radius;
        if (other.id == body.id || length_squared(offset) >= reach * reach) return;
        if (magnitude(body.position.y - other.position.y) > vertical_reach) return;
        const PushQuanta term = Overlap(offset, reach, body.id, other.id)
                                    .push_term(share_of_overlap(body.footing, body.footing == other.footing));
        push.x += term.x;
        push.z += term.z;
    });
}

}  // namespace throng
