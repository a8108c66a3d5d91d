#include "neighbours/body_grid.hpp"

#include <algorithm>

namespace throng {
namespace {

// A compromise between pushes, which reach about 1, and searches, which reach about 10.
constexpr float least_row_depth = 4;
constexpr float deep_row = 10;  // a sighting then reaches two rows each way
// A hair over, so that an enemy at exactly `sighting_range` is seen.
constexpr float farthest_sighting = sighting_range * 1.001F;
constexpr size_t places_ahead = 2048;  // a few rows of a large world
static_assert(few_points <= most_candidates, "a few bodies make one batch");

constexpr auto rising_places = [] {
    std::array<uint8_t, few_points> places{};
    for (size_t place = 0; place < few_points; ++place) places[place] = static_cast<uint8_t>(place);
    return places;
}();

}  // namespace

BodyGrid::BodyGrid(const Memory& memory, const Kernels& kernels)
    : kernels_(kernels),
      grid_(memory),
      close_(memory, kernels),
      x_(memory),
      y_(memory),
      z_(memory),
      radius_(memory),
      edge_(memory),
      gap_squared_(memory),
      sorted_x_(memory),
      sorted_z_(memory),
      id_(memory),
      footing_(memory),
      marks_(memory),
      enemies_(memory),
      slot_(memory),
      sighted_(memory) {}

void BodyGrid::make_room(size_t bodies) {
    grid_.make_room(bodies);
    close_.make_room(bodies);
    make_room_in_columns(bodies, x_, y_, z_, radius_, edge_, gap_squared_, id_, footing_, marks_, enemies_,
                         slot_, sighted_);
    if (bodies > few_points) make_room_in_columns(bodies, sorted_x_, sorted_z_);
    point_at_columns();
}

void BodyGrid::point_at_columns() {
    columns_ = {x_.data(),  y_.data(),    z_.data(),       radius_.data(), edge_.data(),
                id_.data(), slot_.data(), footing_.data(), marks_.data(),  enemies_.data()};
}

THRONG_INLINE void BodyGrid::put(size_t place, const Body& body) {
    x_[place] = body.position.x;
    y_[place] = body.position.y;
    z_[place] = body.position.z;
    radius_[place] = body.radius;
    edge_[place] = body.measured_to_edge ? body.radius : -1;
    id_[place] = body.id;
    footing_[place] = static_cast<uint32_t>(body.footing);
    marks_[place] = body.marks;
    enemies_[place] = body.enemies;
    slot_[place] = body.slot;
}

void BodyGrid::line_up_few(std::span<const Body> bodies) {
    const auto side_of = [this](const Body& body) { return is_duel_ ? body.enemies >> first_badge_bit : 0; };
    const auto rank_of = [&](const Body& body) {
        return side_of(body) * 2 + (body.marks >> first_badge_bit != 0 ? 0 : 1);
    };
    std::array<uint32_t, 8> starts{};
    for (const Body& body : bodies) ++starts[rank_of(body) + 1];
    for (size_t rank = 1; rank < starts.size(); ++rank) starts[rank] += starts[rank - 1];
    for (size_t side = 0; side < sides_.size(); ++side) {
        sides_[side] = {starts[2 * side], starts[2 * side + 1], starts[2 * side + 2]};
    }
    // Those with no enemies may never be given a sighting.
    std::fill_n(gap_squared_.begin(), sides_[0].end, squared(farthest_sighting));
    std::fill_n(sighted_.begin(), sides_[0].end, UINT32_MAX);
    close_.forget();
    listing_ = Listing::unchecked;
    on_a_plain_ = true;
    for (const Body& body : bodies) {
        put(starts[rank_of(body)]++, body);
        sides_[side_of(body)].marks |= body.marks;
        on_a_plain_ &= body.position.y == 0;
    }
}

void BodyGrid::build(const Tasks& tasks, std::span<const Body> bodies, bool is_duel, float pair_gap) {
    if (bodies.empty() && size() == 0) return;
    ++builds_;
    is_duel_ = is_duel;
    pair_gap_ = pair_gap;
    drift_ = 0;
    rare_mark_ = 0;
    has_moved_ = false;
    Box extent;
    if (!bodies.empty()) extent.min = extent.max = lifted(flat(bodies[0].position));
    float widest = 0;
    float narrowest = bodies.empty() ? 0 : bodies[0].radius;
    int64_t area = 0;
    uint32_t present = 0;
    for (const Body& body : bodies) {
        extent = grown_to(extent, lifted(flat(body.position)));
        widest = greater(widest, body.radius);
        narrowest = lesser(narrowest, body.radius);
        area += area_of(body);
        present |= body.marks;
    }
    widest_ = widest;
    area_ = area;
    present_ = present;

    const float depth = greater(least_row_depth, 4 * narrowest);
    const Vec3 span = extent.max - extent.min;
    const float room = span.x * span.z / static_cast<float>(greater<size_t>(bodies.size(), 1));
    // Narrow cells pay only where they are not mostly empty. Among thin bodies a block is long, and has fewer
    // candidates in a few deep rows. But with far more room than that, they are most likely in crowds.
    const bool is_sparse = room > depth * depth;
    const float row_depth = is_sparse && room < squared(8 * depth) ? greater(depth, deep_row) : depth;
    grid_.lay_out(extent, {is_sparse ? depth : depth / 2, depth, row_depth}, bodies.size());
    resize_columns(bodies.size(), x_, y_, z_, radius_, edge_, gap_squared_, id_, footing_, marks_, enemies_,
                   slot_, sighted_);
    point_at_columns();
    if (is_few()) return line_up_few(bodies);

    parallel_for(tasks, bodies.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t i = begin; i < end; ++i) grid_.place(i, lifted(flat(bodies[i].position)));
    });
    grid_.sort();
    parallel_for(tasks, bodies.size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (size_t place = begin; place < end; ++place) {
            if (place + prefetch_ahead < end) prefetch(&bodies[grid_.point_at(place + prefetch_ahead)]);
            put(place, bodies[grid_.point_at(place)]);
        }
    });
}

void BodyGrid::list_if_rare(uint32_t mark) {
    if (is_few() || (present_ & mark) == 0) return;
    rare_count_ = 0;
    for (uint32_t place = 0; place < size(); ++place) {
        if ((marks_[place] & mark) == 0) continue;
        if (rare_count_ == rare_.size()) return;
        rare_[rare_count_++] = place;
    }
    rare_mark_ = mark;
}

void BodyGrid::begin_moves() {
    if (is_few() || has_moved_) return;
    sorted_x_ = x_;
    sorted_z_ = z_;
    has_moved_ = true;
}

bool BodyGrid::end_moves(float drift_limit) {
    if (is_few()) {
        uint32_t heights = 0;
        for (size_t place = 0, count = size(); place < count; ++place)
            heights |= bits_as<uint32_t>(y_[place]);
        on_a_plain_ = heights == 0;
        listing_ = Listing::unchecked;
        return true;
    }
    const auto count = static_cast<uint32_t>(size());
    drift_ =
        1.001F * square_root(kernels_.drift_squared(columns_, count, sorted_x_.data(), sorted_z_.data()));
    return drift_ <= drift_limit;
}

int64_t BodyGrid::most_area_near(Vec2 centre, float reach) const {
    int64_t count = 0;
    grid_.runs_around(lifted(centre), reach + drift_, [&](Run run) { count += run.end - run.begin; });
    return count * area_of({.radius = widest_});
}

// Each target looks for the seekers, as far as one that is measured to its edge could come to be seen.
void BodyGrid::list_exposed(Side& targets, const Side& seekers) {
    const uint8_t* const places = rising_places.data();
    kernels_.sight_across(columns_, {targets.begin, targets.targets_end},
                          {places + seekers.begin, places + seekers.end},
                          farthest_sighting + widest_ + close_margin, gap_squared_.data(), sighted_.data());
    uint32_t count = 0;
    for (uint32_t place = targets.begin; place < targets.targets_end; ++place) {
        exposed_[targets.begin + count] = places[place];
        count += sighted_[place] != UINT32_MAX ? 1 : 0;
    }
    targets.exposed = count;
}

// The two lists go out of date together, so they must be made at the same places.
void BodyGrid::list_exposed() {
    if (listing_ != Listing::new_here) {
        close_.forget();
        listing_ = Listing::unchecked;
        catch_up();
    }
    list_exposed(sides_[1], sides_[2]);
    list_exposed(sides_[2], sides_[1]);
    knows_exposed_ = true;
}

// A block may write past its side, so sides must be taken in order.
void BodyGrid::sight_across(const Side& seekers, const Side& enemies) {
    const uint8_t* const exposed = exposed_.data() + enemies.begin;
    kernels_.sight_across(columns_, {seekers.begin, seekers.end}, {exposed, exposed + enemies.exposed},
                          farthest_sighting, gap_squared_.data(), sighted_.data());
}

uint32_t BodyGrid::sight_from_block(uint32_t first, uint32_t end, float vertical_reach) {
    const uint32_t count = block_from(first, end).end - first;
    if (const size_t soon = first + places_ahead; soon < size())
        prefetch_all(x_[soon], y_[soon], z_[soon], edge_[soon], marks_[soon], enemies_[soon], slot_[soon]);
    for (uint32_t lane = 0; lane < count && !is_few(); ++lane)
        prefetch_all(gap_squared_[row_at(first + lane)], sighted_[row_at(first + lane)]);
    SightBlock block{first, 0, vertical_reach, {}, {}};
    std::fill_n(block.gap_squared, most_lanes, squared(farthest_sighting));
    std::fill_n(block.slot, most_lanes, UINT32_MAX);
    for (uint32_t lane = 0; lane < count; ++lane) block.enemies |= enemies_[first + lane];
    if ((block.enemies & present_) != 0) {
        for_each_batch_beside({first, first + count}, farthest_sighting + widest_,
                              [&](const Batch& batch) { kernels_.sight_enemies(columns_, batch, block); });
    }
    for (uint32_t lane = 0; lane < count; ++lane) {
        gap_squared_[row_at(first + lane)] = block.gap_squared[lane];
        sighted_[row_at(first + lane)] = block.slot[lane];
    }
    return count;
}

void BodyGrid::sight_enemies(const Tasks& tasks, float vertical_reach) {
    if (is_few() && on_a_plain_ && is_duel_) {
        catch_up();
        if (!knows_exposed_) list_exposed();
        sight_across(sides_[1], sides_[2]);
        sight_across(sides_[2], sides_[1]);
        return;
    }
    parallel_for(tasks, size(), [&](size_t begin, size_t end, size_t /*part*/) {
        for (auto first = static_cast<uint32_t>(begin); first < end;) {
            first += sight_from_block(first, static_cast<uint32_t>(end), vertical_reach);
        }
    });
}

uint32_t BodyGrid::sum_pushes(uint32_t first, uint32_t end, float vertical_reach,
                              std::array<PushQuanta, most_lanes>& pushes) const {
    const uint32_t count = block_from(first, end).end - first;
    BodyBlock block{first, vertical_reach, {}, {}};
    for (uint32_t lane = 0; lane < count; ++lane) {
        const auto footing = static_cast<Footing>(footing_[first + lane]);
        block.share_with_like[lane] = share_of_overlap(footing, true);
        block.share_with_unlike[lane] = share_of_overlap(footing, false);
        pushes[lane] = {};
    }
    for_each_batch_beside({first, first + count}, 2 * widest_, [&](const Batch& batch) {
        PushSums sums;
        kernels_.sum_pushes(columns_, block, batch, sums);
        for (uint32_t lane = 0; lane < count; ++lane) {
            pushes[lane].x += sums.x[lane];
            pushes[lane].z += sums.z[lane];
        }
    });
    return count;
}

void BodyGrid::add_pushes(const Body& body, float vertical_reach, PushQuanta& push) const {
    if (body.footing == Footing::fixed) return;
    for_each_near(flat(body.position), body.radius, UINT32_MAX, [&](uint32_t place) {
        const Body other = body_at(place);
        const Vec2 offset = flat(body.position) - flat(other.position);
        const float reach = body.radius + other.radius;
        if (other.id == body.id || length_squared(offset) >= reach * reach * overlap_share) return;
        if (magnitude(body.position.y - other.position.y) > vertical_reach) return;
        const PushQuanta term = Overlap(offset, reach, body.id, other.id)
                                    .push_term(share_of_overlap(body.footing, body.footing == other.footing));
        push.x += term.x;
        push.z += term.z;
    });
}

}  // namespace throng
