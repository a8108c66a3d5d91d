// The loops over neighbours. kernels.cpp is built once for each instruction set, so this header holds
// plain data only: an inline function here could reach the linker with instructions that the processor
// lacks.
#pragma once

#include <cstdint>

#include "space/simd.hpp"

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

struct Batch {
    Run runs[most_runs];
    uint32_t count;
};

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
    const uint32_t* id;
    const uint32_t* footing;
    const uint32_t* marks;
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
    uint32_t marks;  // a body needs any one of them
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

// Boids side by side in the columns, one to a lane. A lane with radii below 0 finds nobody.
struct BoidBlock {
    uint32_t first;
    bool local;  // whether to sum within cohesion_radius as well
    float cohesion_squared[most_lanes];
    float separation_squared[most_lanes];
};

// A boid is among its own neighbours here. Positions wrap round 32 bits.
struct BoidSums {
    uint32_t position[3][most_lanes];
    int32_t velocity[3][most_lanes];
    int32_t count[most_lanes];
    int32_t away[3][most_lanes];
};

// NOLINTEND(modernize-avoid-c-arrays)

struct Kernels {
    uint32_t lanes;
    void (*sum_pushes)(const BodyColumns&, const BodyBlock&, const Batch&, PushSums&);
    void (*sum_boids)(const BoidColumns&, const BoidBlock&, const Batch&, BoidSums&);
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

}  // namespace throng
