// The loops over neighbours. kernels.cpp is built once for each instruction set, so this header holds
// plain data only: an inline function here could reach the linker with instructions that the processor
// lacks.
#pragma once

#include <cstdint>

#include "neighbours/simd.hpp"

namespace throng {

// NOLINTBEGIN(modernize-avoid-c-arrays)

inline constexpr uint32_t most_lanes = 16;
inline constexpr uint32_t most_runs = 32;
// No term passes 2^22 quanta, so a batch's sums fit 32 bits.
inline constexpr uint32_t most_candidates = 512;

// Places in sorted columns.
struct Run {
    uint32_t begin;
    uint32_t end;
};

// Places of some of a few bodies.
struct Places {
    const uint8_t* begin;
    const uint8_t* end;
};

struct Batch {
    Run runs[most_runs];
    uint32_t count;
};

// Bodies overlap when their squared distance is below this share of their squared reach. Without the
// slack, those that have parted would go on trading pushes too small to move them.
inline constexpr float overlap_share = 0.99F;

// Two units nearer than this, squared, are at one point, and part along a direction from their ids.
inline constexpr float same_point_squared = 1e-10F;
inline constexpr uint32_t parting_mix[3] = {0x9e3779b1U, 0x85ebca6bU, 0x2c1b3c6dU};
inline constexpr int32_t parting_quanta = 16;    // boids: for each step of a direction's ±1023
inline constexpr float closest_squared = 0.01F;  // Vsep divides by no less

struct BodyColumns {
    const float* x;
    const float* y;
    const float* z;
    const float* radius;
    const float* edge;  // its radius if others measure to its edge, else below 0
    const uint32_t* id;
    const uint32_t* slot;
    const uint32_t* footing;
    const uint32_t* marks;
    const uint32_t* enemies;
};

// Of a few bodies: one, and some lanes of a block before it.
struct Pairs {
    uint8_t first;  // of the block
    uint8_t place;
    uint16_t lanes;
};

// Bodies side by side, and the nearest enemy that each has seen so far.
struct SightBlock {
    uint32_t first;
    uint32_t enemies;  // the marks that any of them looks for
    float vertical_reach;
    float gap_squared[most_lanes];
    uint32_t slot[most_lanes];
};

// Bodies side by side in the columns, one to a lane.
struct BodyBlock {
    uint32_t first;
    float vertical_reach;
    float share_with_like[most_lanes];  // of an overlap, against a body on the same footing
    float share_with_unlike[most_lanes];
};

struct PushSums {
    int32_t x[most_lanes];
    int32_t z[most_lanes];
};

struct Disc {
    float x;
    float z;
    float radius_squared;
    uint32_t marks;   // a body needs any one of them
    uint32_t barred;  // and none of these
};

struct BoidQuanta {
    int32_t position[3];
    int32_t velocity[3];
};

struct BoidColumns {
    const float* x;
    const float* y;
    const float* z;
    const uint32_t* id;
    const BoidQuanta* quanta;
};

// Boids side by side in the columns, one to a lane.
struct BoidBlock {
    uint32_t first;
    uint32_t size;
    bool local;   // whether to sum within cohesion_radius as well
    float reach;  // the greatest of the radii that count
    float cohesion_squared[most_lanes];
    float separation_squared[most_lanes];
    float weights[3][most_lanes];  // of separation, cohesion and alignment
};

// By term and axis: Vsep, the neighbours' offsets, and their velocities with the boid's own among them.
template <class Number>
struct BoidSums {
    Number of[3][3][most_lanes];
};

struct BoidForces {
    float of[3][most_lanes];
};

// NOLINTEND(modernize-avoid-c-arrays)

struct Kernels {
    uint32_t lanes;
    void (*sum_pushes)(const BodyColumns&, const BodyBlock&, const Batch&, PushSums&);
    void (*sum_boids)(const BoidColumns&, const BoidBlock&, const Batch&, BoidSums<int32_t>&);
    // F, from sums in quanta that leave out the boid itself.
    void (*weigh_boids)(const BoidBlock&, const BoidSums<int32_t>&, BoidForces&);
    void (*weigh_crowded_boids)(const BoidBlock&, const BoidSums<float>&, BoidForces&);
    // Lists the pairs among the first `count` bodies whose edges are within `margin`, and counts the entries.
    uint32_t (*find_close)(const BodyColumns&, uint32_t count, float margin, Pairs* found);
    // Narrows such a list to the pairs that overlap on x and z.
    uint32_t (*find_overlaps)(const BodyColumns&, const Pairs* close, uint32_t entries, Pairs* found);
    // Whether any of the first `count` bodies is farther than `drift` from its place in `x` and `z`.
    bool (*has_drifted)(const BodyColumns&, uint32_t count, const float* x, const float* z, float drift);
    void (*sight_enemies)(const BodyColumns&, const Batch&, SightBlock&);
    // The same where the enemies are level with the seekers, and in order of slot. The answers go by place,
    // and may run most_lanes past the seekers.
    void (*sight_across)(const BodyColumns&, Run seekers, Places enemies, float farthest, float* gap_squared,
                         uint32_t* slot);
    // Writes the places of the bodies in the disc, with room for most_lanes more, and counts them.
    uint32_t (*find_in_disc)(const BodyColumns&, const Disc&, const Batch&, uint32_t* places);
};

// For an instruction set that is available.
const Kernels& kernels_for(Simd simd);

extern const Kernels none_kernels;
extern const Kernels sse4_kernels;
extern const Kernels avx2_kernels;
extern const Kernels avx512_kernels;
extern const Kernels neon_kernels;
extern const Kernels wasm_kernels;

}  // namespace throng
