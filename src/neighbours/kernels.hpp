// The loops over neighbours. They are built once for each instruction set, so this header holds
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

// For traffic.hpp, which says what these mean.
inline constexpr float meeting_gap = 1;
inline constexpr float meeting_seconds = 0.1F;  // no less than a tick
inline constexpr float harmless_depth = 0.005F;
inline constexpr float brushing_depth = 0.06F;  // in the two radii
inline constexpr float least_closing = 0.3F;    // of the walker's speed
inline constexpr float berth = 1.5F;            // times the two radii
inline constexpr uint32_t no_party = 0;
inline constexpr uint32_t resting_party = UINT32_MAX - 1;
inline constexpr uint32_t firm_party = UINT32_MAX;

struct TrafficColumns {
    const float* x;
    const float* z;
    const float* radius;
    const float* vx;
    const float* vz;
    const uint32_t* party;
};

// A walker, and the disc in which it looks.
struct ViewAhead {
    uint32_t place;
    float x;
    float z;
    float radius;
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
    // The farthest that any of the first `count` bodies is from its place in `x` and `z`.
    float (*drift_squared)(const BodyColumns&, uint32_t count, const float* x, const float* z);
    void (*sight_enemies)(const BodyColumns&, const Batch&, SightBlock&);
    // The same where the enemies are level with the seekers, and in order of slot. The answers go by place,
    // and may run most_lanes past the seekers.
    void (*sight_across)(const BodyColumns&, Run seekers, Places enemies, float farthest, float* gap_squared,
                         uint32_t* slot);
    // Writes the places of the bodies in the disc, with room for most_lanes more, and counts them.
    uint32_t (*find_in_disc)(const BodyColumns&, const Disc&, const Batch&, uint32_t* places);
    // A bit for each body of the block that will meet a candidate, and must mind it.
    uint32_t (*find_meetings)(const TrafficColumns&, Run block, const Batch&);
    // Sets a bit in the mark of each such body, among a list of close pairs. It needs room for as many.
    void (*mark_meetings)(const TrafficColumns&, const Pairs* close, uint32_t entries, Pairs* room,
                          uint8_t mark, uint8_t* marks);
    // The same, between one body and the candidates. It meets none whose centre is `reach` away or more.
    void (*mark_meetings_with)(const TrafficColumns&, uint32_t place, float reach, const Batch&, uint8_t mark,
                               uint8_t* marks);
    // As find_in_disc, for the bodies that move, and whose id plus the tick has no bit of the mask.
    uint32_t (*list_lookers)(const TrafficColumns&, const uint32_t* ids, Run, uint32_t tick, uint32_t mask,
                             uint32_t* places);
    // The same, for the bodies that are in a walker's way.
    uint32_t (*find_ahead)(const TrafficColumns&, const ViewAhead&, const Batch&, uint32_t* places);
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
