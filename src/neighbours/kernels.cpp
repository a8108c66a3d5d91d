// The kernels for pushes, sightings and boids. A block of units sits one to a lane, and each candidate
// neighbour is set against them all at once.
#include "neighbours/kernels.hpp"

#include "neighbours/vectors.hpp"

#define THRONG_JOIN(set, suffix) set##suffix
#define THRONG_KERNELS(set) THRONG_JOIN(set, _kernels)

HWY_BEFORE_NAMESPACE();
namespace throng {
namespace THRONG_SIMD {
namespace {

// Sums are unsigned, which wraps round without fault.
HWY_INLINE void add_where(Mask where, Bits& sum, Bits term) {
#if HWY_TARGET == HWY_AVX3
    sum.raw = _mm512_mask_add_epi32(sum.raw, where.raw, sum.raw, term.raw);
#else
    sum = sum + hn::IfThenElseZero(hn::RebindMask(bits, where), term);
#endif
}
HWY_INLINE void add_where(Mask where, Bits& sum, Ints term) {
    add_where(where, sum, hn::BitCast(bits, term));
}
HWY_INLINE void add_where(Mask where, Bits& sum, int32_t term) {
    add_where(where, sum, all(static_cast<uint32_t>(term)));
}
HWY_INLINE void count_where(Mask where, Bits& count) {
    count = count - hn::BitCast(bits, hn::VecFromMask(floats, where));
}
HWY_INLINE void store(Bits sum, int32_t* to) { hn::StoreU(hn::BitCast(ints, sum), ints, to); }

// The twin of parting_direction().
struct Parting {
    HWY_INLINE Parting(Bits own, Bits other) {
        const Bits low = hn::Min(own, other);
        const Bits high = hn::Max(own, other);
        mixed = low * all(parting_mix[0]) + high * all(parting_mix[1]);
        mixed = hn::Xor(mixed, hn::ShiftRight<15>(mixed)) * all(parting_mix[2]);
        mixed = hn::Xor(mixed, hn::ShiftRight<13>(mixed));
        // Flipping a field's bits negates its component.
        mixed = hn::IfThenElse(hn::Eq(own, low), mixed, hn::Not(mixed));
    }

    template <int Axis>
    [[nodiscard]] HWY_INLINE Ints along() const {
        const Ints field = hn::BitCast(ints, hn::And(hn::ShiftRight<10 * Axis>(mixed), all(1023U)));
        return field + field - hn::Set(ints, 1023);
    }

    Bits mixed;
};

// The twin of push_term().
void sum_pushes(const BodyColumns& shared, const BodyBlock& block, const Batch& batch, PushSums& out) {
    const BodyColumns bodies = shared;
    const Floats x = load(bodies.x + block.first);
    const Floats y = load(bodies.y + block.first);
    const Floats z = load(bodies.z + block.first);
    const Floats radius = load(bodies.radius + block.first);
    const Bits id = load(bodies.id + block.first);
    const Bits footing = load(bodies.footing + block.first);

    // Most candidates touch nobody, and are dropped without a branch to mispredict.
    uint32_t touching[most_candidates];  // NOLINT(modernize-avoid-c-arrays)
    uint32_t count = 0;
    const auto overlaps = [&](size_t j, Floats distance_squared, Floats reach) {
        return hn::AndNot(same(id, all(bodies.id[j])),
                          hn::Lt(distance_squared, reach * reach * all(overlap_share)));
    };
    for_each_candidate(batch, [&](size_t j) {
        const Floats dx = x - all(bodies.x[j]);
        const Floats dz = z - all(bodies.z[j]);
        touching[count] = static_cast<uint32_t>(j);
        count += hn::AllFalse(floats, overlaps(j, dx * dx + dz * dz, radius + all(bodies.radius[j]))) ? 0 : 1;
    });

    Bits sum_x = hn::Zero(bits);
    Bits sum_z = hn::Zero(bits);
    for (uint32_t n = 0; n < count; ++n) {
        const uint32_t j = touching[n];
        Floats dx = x - all(bodies.x[j]);
        Floats dz = z - all(bodies.z[j]);
        Floats size = dx * dx + dz * dz;
        const Floats reach = radius + all(bodies.radius[j]);
        const Mask level = hn::Le(hn::Abs(y - all(bodies.y[j])), all(block.vertical_reach));
        const Mask pushed = hn::And(overlaps(j, size, reach), level);
        const Mask stacked = hn::Lt(size, all(same_point_squared));
        if (!hn::AllFalse(floats, hn::And(pushed, stacked))) {
            const Parting parting(id, all(bodies.id[j]));
            dx = hn::IfThenElse(stacked, hn::ConvertTo(floats, parting.along<0>()), dx);
            dz = hn::IfThenElse(stacked, hn::ConvertTo(floats, parting.along<2>()), dz);
            size = dx * dx + dz * dz;
        }
        const Floats length = hn::Sqrt(hn::IfThenElse(pushed, size, all(1.0F)));
        const Floats share = hn::IfThenElse(same(footing, all(bodies.footing[j])),
                                            load(block.share_with_like), load(block.share_with_unlike));
        const Floats scale = (reach - hn::IfThenZeroElse(stacked, length)) * share / length;
        add_where(pushed, sum_x, quantised(dx * scale));
        add_where(pushed, sum_z, quantised(dz * scale));
    }
    store(sum_x, out.x);
    store(sum_z, out.z);
}

uint32_t find_close(const BodyColumns& shared, uint32_t count, float margin, Pairs* found) {
    const BodyColumns bodies = shared;
    Pairs* next = found;
    for (uint32_t first = 0; first + 1 < count; first += lanes) {
        const Floats x = load(bodies.x + first);
        const Floats z = load(bodies.z + first);
        const Floats radius = load(bodies.radius + first) + all(margin);
        const auto test = [&](size_t j, uint32_t earlier_lanes) {
            const Floats dx = x - all(bodies.x[j]);
            const Floats dz = z - all(bodies.z[j]);
            const Floats reach = radius + all(bodies.radius[j]);
            const uint32_t close = lanes_of(hn::Lt(dx * dx + dz * dz, reach * reach)) & earlier_lanes;
            if (HWY_LIKELY(close == 0)) return;
            *next++ = {static_cast<uint8_t>(first), static_cast<uint8_t>(j), static_cast<uint16_t>(close)};
        };
        size_t j = first + 1;
        for (uint32_t earlier = 1; j < count && j < first + lanes; ++j, earlier += earlier + 1)
            test(j, earlier);
        for (; j < count; ++j) test(j, UINT32_MAX);
    }
    return static_cast<uint32_t>(next - found);
}

uint32_t find_overlaps(const BodyColumns& shared, const Pairs* close, uint32_t entries, Pairs* found) {
    const BodyColumns bodies = shared;
    Pairs* next = found;
    for (const Pairs* const end = close + entries; close != end; ++close) {
        const Floats dx = all(bodies.x[close->place]) - load(bodies.x + close->first);
        const Floats dz = all(bodies.z[close->place]) - load(bodies.z + close->first);
        const Floats reach = all(bodies.radius[close->place]) + load(bodies.radius + close->first);
        const uint32_t overlapping =
            lanes_of(hn::Lt(dx * dx + dz * dz, reach * reach * all(overlap_share))) & close->lanes;
        if (HWY_UNLIKELY(overlapping != 0))
            *next++ = {close->first, close->place, static_cast<uint16_t>(overlapping)};
    }
    return static_cast<uint32_t>(next - found);
}

// What lies past the last body is the same in both pairs of columns.
float drift_squared(const BodyColumns& bodies, uint32_t count, const float* x, const float* z) {
    Floats most = hn::Zero(floats);
    for (size_t first = 0; first < count; first += lanes) {
        const Floats dx = load(bodies.x + first) - load(x + first);
        const Floats dz = load(bodies.z + first) - load(z + first);
        most = hn::Max(most, dx * dx + dz * dz);
    }
    return hn::GetLane(hn::MaxOfLanes(floats, most));
}

// The twin of gap_squared(), for a body that is measured to its edge.
HWY_INLINE Floats to_edge(Floats distance_squared, float edge) {
    const Floats gap = hn::Max(hn::Sqrt(distance_squared) - all(edge), hn::Zero(floats));
    return gap * gap;
}

void sight_enemies(const BodyColumns& shared, const Batch& batch, SightBlock& block) {
    const BodyColumns bodies = shared;
    const Floats x = load(bodies.x + block.first);
    const Floats y = load(bodies.y + block.first);
    const Floats z = load(bodies.z + block.first);
    const Floats vertical_reach = all(block.vertical_reach);
    const Bits enemies = load(bodies.enemies + block.first);
    Floats least = load(block.gap_squared);
    Bits nearest = load(block.slot);
    uint32_t targets[most_candidates + most_lanes];  // NOLINT(modernize-avoid-c-arrays)
    const uint32_t* const end = sift(batch, targets, [&](size_t j) {
        return hn::Not(same(hn::And(load(bodies.marks + j), all(block.enemies)), hn::Zero(bits)));
    });
    for (const uint32_t* target = targets; target != end; ++target) {
        const size_t j = *target;
        const Floats dx = x - all(bodies.x[j]);
        const Floats dz = z - all(bodies.z[j]);
        Floats gap = dx * dx + dz * dz;
        if (HWY_UNLIKELY(bodies.edge[j] >= 0)) gap = to_edge(gap, bodies.edge[j]);
        const Bits slot = all(bodies.slot[j]);
        const Mask unseen = hn::Or(same(hn::And(enemies, all(bodies.marks[j])), hn::Zero(bits)),
                                   hn::Gt(hn::Abs(y - all(bodies.y[j])), vertical_reach));
        // Each round then waits on the last for only an instruction or two.
        gap = hn::IfThenElse(unseen, all(1e30F), gap);
        const Bits rival = hn::IfThenElse(hn::RebindMask(bits, hn::Le(gap, least)), slot, all(UINT32_MAX));
        nearest =
            hn::Min(hn::Or(nearest, hn::BitCast(bits, hn::VecFromMask(floats, hn::Lt(gap, least)))), rival);
        least = hn::Min(least, gap);
    }
    hn::StoreU(least, floats, block.gap_squared);
    hn::StoreU(nearest, bits, block.slot);
}

// Several blocks at once share the cost of fetching each enemy.
template <size_t Blocks>
HWY_INLINE void sight_from_blocks(const BodyColumns bodies, size_t first, Places enemies, float farthest,
                                  float* gap_squared, uint32_t* slot) {
    Floats least[Blocks];  // NOLINT(modernize-avoid-c-arrays)
    Bits nearest[Blocks];  // NOLINT(modernize-avoid-c-arrays)
    const auto for_each_block = [](auto visit) {
        HWY_UNROLL(4)
        for (size_t block = 0; block < Blocks; ++block) visit(block);
    };
    for_each_block([&](size_t block) {
        least[block] = all(farthest * farthest);
        nearest[block] = all(UINT32_MAX);
    });
    for (const uint8_t* enemy = enemies.begin; enemy != enemies.end; ++enemy) {
        const size_t j = *enemy;
        const auto offer = [&](auto measure) {
            for_each_block([&](size_t block) {
                const Floats dx = all(bodies.x[j]) - load(bodies.x + first + block * lanes);
                const Floats dz = all(bodies.z[j]) - load(bodies.z + first + block * lanes);
                const Floats gap = measure(dx * dx + dz * dz);
                const auto nearer = hn::RebindMask(bits, hn::Lt(gap, least[block]));
                nearest[block] = hn::IfThenElse(nearer, all(bodies.slot[j]), nearest[block]);
                least[block] = hn::Min(gap, least[block]);
            });
        };
        if (HWY_LIKELY(bodies.edge[j] < 0)) {
            offer([](Floats size) { return size; });
        } else {
            offer([&](Floats size) { return to_edge(size, bodies.edge[j]); });
        }
    }
    for_each_block([&](size_t block) {
        hn::StoreU(least[block], floats, gap_squared + first + block * lanes);
        hn::StoreU(nearest[block], bits, slot + first + block * lanes);
    });
}

HWY_FLATTEN void sight_across(const BodyColumns& bodies, Run seekers, Places enemies, float farthest,
                              float* gap_squared, uint32_t* slot) {
    for (size_t first = seekers.begin; first < seekers.end; first += size_t{4} * lanes) {
        switch ((seekers.end - first - 1) / lanes) {
            case 0: return sight_from_blocks<1>(bodies, first, enemies, farthest, gap_squared, slot);
            case 1: return sight_from_blocks<2>(bodies, first, enemies, farthest, gap_squared, slot);
            case 2: return sight_from_blocks<3>(bodies, first, enemies, farthest, gap_squared, slot);
            default: sight_from_blocks<4>(bodies, first, enemies, farthest, gap_squared, slot);
        }
    }
}

struct Triple {
    Floats x, y, z;

    [[nodiscard]] HWY_INLINE Floats squared() const { return x * x + y * y + z * z; }
};

HWY_INLINE Triple away_from(const BoidColumns& boids, const Triple& own, size_t j) {
    return {own.x - all(boids.x[j]), own.y - all(boids.y[j]), own.z - all(boids.z[j])};
}

HWY_INLINE void sum_separation(const BoidColumns& boids, const BoidBlock& block, const Triple& own,
                               Floats separation, const uint32_t* close, const uint32_t* close_end,
                               BoidSums<int32_t>& out) {
    const Bits id = load(boids.id + block.first);
    Bits x = hn::Zero(bits);
    Bits y = x;
    Bits z = x;
    for (; close != close_end; ++close) {
        const Triple away = away_from(boids, own, *close);
        const Floats size = away.squared();
        const Bits other = all(boids.id[*close]);
        const Mask near = hn::AndNot(same(id, other), hn::Le(size, separation));
        const Mask stacked = hn::And(near, hn::Lt(size, all(same_point_squared)));
        const Mask apart = hn::AndNot(stacked, near);
        // Scaling by a power of two is exact, so it can be done first.
        const Floats scale = all(4096.0F) / hn::Max(size, all(closest_squared));
        add_where(apart, x, truncated(away.x * scale));
        add_where(apart, y, truncated(away.y * scale));
        add_where(apart, z, truncated(away.z * scale));
        if (HWY_LIKELY(hn::AllFalse(floats, stacked))) continue;
        const Parting parting(id, other);
        add_where(stacked, x, parting.along<0>() * hn::Set(ints, parting_quanta));
        add_where(stacked, y, parting.along<1>() * hn::Set(ints, parting_quanta));
        add_where(stacked, z, parting.along<2>() * hn::Set(ints, parting_quanta));
    }
    store(x, out.of[0][0]);
    store(y, out.of[0][1]);
    store(z, out.of[0][2]);
}

// The stretch of one axis that a block's boids take up.
struct Stretch {
    HWY_INLINE Stretch(Floats own, Mask used) {
        const Floats filled = hn::IfThenElse(used, own, all(hn::GetLane(own)));
        low = hn::MinOfLanes(floats, filled);
        high = hn::MaxOfLanes(floats, filled);
    }

    // No boid of the block has a smaller offset from the point, in floats as in exact numbers.
    [[nodiscard]] HWY_INLINE Floats offset_of(Floats point) const {
        return hn::Min(hn::Max(point, low), high) - point;
    }

    Floats low, high;
};

template <bool Local>
HWY_INLINE void sum_boids_of(const BoidColumns boids, const BoidBlock& block, const Batch& batch,
                             BoidSums<int32_t>& out) {
    const Triple own{load(boids.x + block.first), load(boids.y + block.first), load(boids.z + block.first)};
    const Mask used = hn::FirstN(floats, block.size);
    const Stretch x(own.x, used), y(own.y, used), z(own.z, used);  // NOLINT(readability-isolate-declaration)
    const Floats reach = all(block.reach * block.reach);
    uint32_t places[most_candidates + most_lanes];  // NOLINT(modernize-avoid-c-arrays)
    const uint32_t* const end = sift(batch, places, [&](size_t j) {
        const Triple offset{x.offset_of(load(boids.x + j)), y.offset_of(load(boids.y + j)),
                            z.offset_of(load(boids.z + j))};
        return hn::Le(offset.squared(), reach);
    });

    const Floats cohesion = load(block.cohesion_squared);
    const Floats separation = hn::IfThenElse(used, load(block.separation_squared), all(-1.0F));
    Bits px = hn::Zero(bits), py = px, pz = px, vx = px, vy = px, vz = px, neighbours = px;  // NOLINT
    // Few candidates are close enough to need the division, so those are set aside.
    size_t close = 0;
    for (const uint32_t* place = places; place != end; ++place) {
        const uint32_t j = *place;
        const Floats size = away_from(boids, own, j).squared();
        places[close] = j;
        close += lanes_of(hn::Le(size, separation)) != 0 ? 1 : 0;
        if constexpr (Local) {
            const Mask near = hn::Le(size, cohesion);
            const BoidQuanta& other = boids.quanta[j];
            add_where(near, px, other.position[0]);
            add_where(near, py, other.position[1]);
            add_where(near, pz, other.position[2]);
            add_where(near, vx, other.velocity[0]);
            add_where(near, vy, other.velocity[1]);
            add_where(near, vz, other.velocity[2]);
            count_where(near, neighbours);
        }
    }
    // The positions' sums may have wrapped round, and their offsets come out right all the same.
    store(px - neighbours * hn::BitCast(bits, quantised(own.x)), out.of[1][0]);
    store(py - neighbours * hn::BitCast(bits, quantised(own.y)), out.of[1][1]);
    store(pz - neighbours * hn::BitCast(bits, quantised(own.z)), out.of[1][2]);
    store(vx, out.of[2][0]);
    store(vy, out.of[2][1]);
    store(vz, out.of[2][2]);
    sum_separation(boids, block, own, separation, places, places + close, out);
}

void sum_boids(const BoidColumns& boids, const BoidBlock& block, const Batch& batch, BoidSums<int32_t>& out) {
    if (block.local) return sum_boids_of<true>(boids, block, batch, out);
    sum_boids_of<false>(boids, block, batch, out);
}

HWY_INLINE Floats load_sum(const float* from) { return load(from); }
HWY_INLINE Floats load_sum(const int32_t* from) { return hn::ConvertTo(floats, hn::LoadU(ints, from)); }

template <class Number>
void weigh_boids(const BoidBlock& block, const BoidSums<Number>& sums, BoidForces& out) {
    const auto term = [&](int row) {
        const Floats scale = all(1 / 4096.0F);
        return Triple{load_sum(sums.of[row][0]) * scale, load_sum(sums.of[row][1]) * scale,
                      load_sum(sums.of[row][2]) * scale};
    };
    const Triple away = term(0);
    const Floats weight = load(block.weights[0]);
    Triple force{away.x * weight, away.y * weight, away.z * weight};
    for (int row = 1; block.local && row < 3; ++row) {
        // The twin of direction_of(): whole quanta are either zero or far from negligible.
        const Triple sum = term(row);
        const Floats size = sum.squared();
        const Floats scale = all(1.0F) / hn::Sqrt(hn::IfThenElse(hn::Eq(size, all(0.0F)), all(1.0F), size));
        const Floats share = load(block.weights[row]);
        force = {force.x + sum.x * scale * share, force.y + sum.y * scale * share,
                 force.z + sum.z * scale * share};
    }
    hn::StoreU(force.x, floats, out.of[0]);
    hn::StoreU(force.y, floats, out.of[1]);
    hn::StoreU(force.z, floats, out.of[2]);
}

// Here the candidates fill the lanes.
uint32_t find_in_disc(const BodyColumns& shared, const Disc& disc, const Batch& batch, uint32_t* places) {
    const BodyColumns bodies = shared;
    const Floats x = all(disc.x);
    const Floats z = all(disc.z);
    const Floats limit = all(disc.radius_squared);
    const Bits marks = all(disc.marks);
    const Bits barred = all(disc.barred);
    const uint32_t* end = sift(batch, places, [&](size_t j) {
        const Floats dx = load(bodies.x + j) - x;
        const Floats dz = load(bodies.z + j) - z;
        const auto lacks = [&](Bits some) {
            return same(hn::And(load(bodies.marks + j), some), hn::Zero(bits));
        };
        return hn::And(hn::AndNot(lacks(marks), lacks(barred)), hn::Le(dx * dx + dz * dz, limit));
    });
    return static_cast<uint32_t>(end - places);
}

constexpr Kernels table{.lanes = lanes,
                        .sum_pushes = sum_pushes,
                        .sum_boids = sum_boids,
                        .weigh_boids = weigh_boids<int32_t>,
                        .weigh_crowded_boids = weigh_boids<float>,
                        .find_close = find_close,
                        .find_overlaps = find_overlaps,
                        .drift_squared = drift_squared,
                        .sight_enemies = sight_enemies,
                        .sight_across = sight_across,
                        .find_in_disc = find_in_disc,
                        .find_meetings = find_meetings,
                        .mark_meetings = mark_meetings,
                        .mark_meetings_with = mark_meetings_with,
                        .list_lookers = list_lookers,
                        .find_ahead = find_ahead};

}  // namespace
}  // namespace THRONG_SIMD

const Kernels THRONG_KERNELS(THRONG_SIMD) = THRONG_SIMD::table;

}  // namespace throng
HWY_AFTER_NAMESPACE();
