// Built once for each instruction set, which THRONG_SIMD names. A block of units sits one to a lane,
// and each candidate neighbour is set against them all at once.
#include "space/kernels.hpp"

#include <hwy/highway.h>

#define THRONG_JOIN(set, suffix) set##suffix
#define THRONG_KERNELS(set) THRONG_JOIN(set, _kernels)

HWY_BEFORE_NAMESPACE();
namespace throng {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, most_lanes>;
using IntTag = hn::RebindToSigned<FloatTag>;
using BitsTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Ints = hn::Vec<IntTag>;
using Bits = hn::Vec<BitsTag>;
using Mask = hn::Mask<FloatTag>;

constexpr FloatTag floats;
constexpr IntTag ints;
constexpr BitsTag bits;
constexpr auto lanes = static_cast<uint32_t>(hn::MaxLanes(floats));

HWY_INLINE Floats all(float value) { return hn::Set(floats, value); }
HWY_INLINE Bits all(uint32_t value) { return hn::Set(bits, value); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(floats, from); }
HWY_INLINE Bits load(const uint32_t* from) { return hn::LoadU(bits, from); }
HWY_INLINE Mask same(Bits a, Bits b) { return hn::RebindMask(floats, hn::Eq(a, b)); }
HWY_INLINE Ints quantised(Floats value) { return hn::ConvertTo(ints, value * all(4096.0F)); }

// Sums are unsigned, which wraps round without fault.
HWY_INLINE void add_where(Mask where, Bits& sum, Bits term) {
#if HWY_TARGET == HWY_AVX3
    sum = hn::IfThenElse(hn::RebindMask(bits, where), sum + term, sum);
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

template <class Visit>
HWY_INLINE void for_each_candidate(const Batch& batch, Visit visit) {
    for (uint32_t run = 0; run < batch.count; ++run) {
        const uint32_t end = batch.runs[run].end;
        for (uint32_t j = batch.runs[run].begin; j < end; ++j) visit(j);
    }
}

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
    const auto overlaps = [&](uint32_t j, Floats distance_squared, Floats reach) {
        return hn::AndNot(same(id, all(bodies.id[j])), hn::Lt(distance_squared, reach * reach));
    };
    for_each_candidate(batch, [&](uint32_t j) {
        const Floats dx = x - all(bodies.x[j]);
        const Floats dz = z - all(bodies.z[j]);
        touching[count] = j;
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

struct Offset {
    Floats x, y, z;

    [[nodiscard]] HWY_INLINE Floats squared() const { return x * x + y * y + z * z; }
};

HWY_INLINE Offset away_from(const BoidColumns& boids, const Offset& own, uint32_t j) {
    return {own.x - all(boids.x[j]), own.y - all(boids.y[j]), own.z - all(boids.z[j])};
}

HWY_INLINE void sum_separation(const BoidColumns& boids, const BoidBlock& block, const Offset& own,
                               const uint32_t* close, uint32_t count, BoidSums& out) {
    const Bits id = load(boids.id + block.first);
    Bits x = hn::Zero(bits);
    Bits y = x;
    Bits z = x;
    for (uint32_t n = 0; n < count; ++n) {
        const Offset away = away_from(boids, own, close[n]);
        const Floats size = away.squared();
        const Bits other = all(boids.id[close[n]]);
        const Mask near = hn::AndNot(same(id, other), hn::Le(size, load(block.separation_squared)));
        const Mask stacked = hn::And(near, hn::Lt(size, all(same_point_squared)));
        const Mask apart = hn::AndNot(stacked, near);
        const Floats scale = all(1.0F) / hn::Max(size, all(closest_squared));
        add_where(apart, x, quantised(away.x * scale));
        add_where(apart, y, quantised(away.y * scale));
        add_where(apart, z, quantised(away.z * scale));
        if (hn::AllFalse(floats, stacked)) continue;
        const Parting parting(id, other);
        add_where(stacked, x, parting.along<0>() * hn::Set(ints, parting_quanta));
        add_where(stacked, y, parting.along<1>() * hn::Set(ints, parting_quanta));
        add_where(stacked, z, parting.along<2>() * hn::Set(ints, parting_quanta));
    }
    store(x, out.away[0]);
    store(y, out.away[1]);
    store(z, out.away[2]);
}

template <bool Local>
HWY_INLINE void sum_boids_of(const BoidColumns boids, const BoidBlock& block, const Batch& batch,
                             BoidSums& out) {
    const Offset own{load(boids.x + block.first), load(boids.y + block.first), load(boids.z + block.first)};
    const Floats cohesion = load(block.cohesion_squared);
    const Floats separation = load(block.separation_squared);
    Bits px = hn::Zero(bits), py = px, pz = px, vx = px, vy = px, vz = px, neighbours = px;  // NOLINT

    // Few candidates are close enough to need the division, so those are set aside.
    uint32_t close[most_candidates];  // NOLINT(modernize-avoid-c-arrays)
    uint32_t count = 0;
    for_each_candidate(batch, [&](uint32_t j) {
        const Floats size = away_from(boids, own, j).squared();
        close[count] = j;
        count += hn::AllFalse(floats, hn::Le(size, separation)) ? 0 : 1;
        if constexpr (Local) {
            const Mask near = hn::Le(size, cohesion);
            const BoidQuanta& other = boids.quanta[j];
            add_where(near, px, other.position[0]);
            add_where(near, py, other.position[1]);
            add_where(near, pz, other.position[2]);
            add_where(near, vx, other.velocity[0]);
            add_where(near, vy, other.velocity[1]);
            add_where(near, vz, other.velocity[2]);
            add_where(near, neighbours, 1);
        }
    });
    hn::StoreU(px, bits, out.position[0]);
    hn::StoreU(py, bits, out.position[1]);
    hn::StoreU(pz, bits, out.position[2]);
    store(vx, out.velocity[0]);
    store(vy, out.velocity[1]);
    store(vz, out.velocity[2]);
    store(neighbours, out.count);
    sum_separation(boids, block, own, close, count, out);
}

void sum_boids(const BoidColumns& boids, const BoidBlock& block, const Batch& batch, BoidSums& out) {
    if (block.local) return sum_boids_of<true>(boids, block, batch, out);
    sum_boids_of<false>(boids, block, batch, out);
}

// Here the candidates fill the lanes.
uint32_t find_in_disc(const BodyColumns& shared, const Disc& disc, const Batch& batch, uint32_t* places) {
    const BodyColumns bodies = shared;
    const Floats x = all(disc.x);
    const Floats z = all(disc.z);
    const Floats limit = all(disc.radius_squared);
    const Bits marks = all(disc.marks);
    uint32_t count = 0;
    for (uint32_t run = 0; run < batch.count; ++run) {
        const uint32_t end = batch.runs[run].end;
        for (uint32_t j = batch.runs[run].begin; j < end; j += lanes) {
            const Floats dx = load(bodies.x + j) - x;
            const Floats dz = load(bodies.z + j) - z;
            const Ints place = hn::Iota(ints, 0) + hn::Set(ints, static_cast<int32_t>(j));
            const Mask in_run =
                hn::RebindMask(floats, hn::Lt(place, hn::Set(ints, static_cast<int32_t>(end))));
            const Mask unmarked = same(hn::And(load(bodies.marks + j), marks), hn::Zero(bits));
            const auto found =
                hn::RebindMask(bits, hn::AndNot(unmarked, hn::And(in_run, hn::Le(dx * dx + dz * dz, limit))));
            hn::StoreU(hn::Compress(hn::BitCast(bits, place), found), bits, places + count);
            count += static_cast<uint32_t>(hn::CountTrue(bits, found));
        }
    }
    return count;
}

}  // namespace

const Kernels THRONG_KERNELS(THRONG_SIMD) = {lanes, sum_pushes, sum_boids, find_in_disc};

}  // namespace throng
HWY_AFTER_NAMESPACE();
