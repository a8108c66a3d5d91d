// What the kernels' sources share. They are built once for each instruction set, which THRONG_SIMD names, and
// all that they define is in a namespace of that name.
#pragma once

#include <hwy/highway.h>

#include "neighbours/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace throng::THRONG_SIMD {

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
// Highway's conversion saturates, which costs four more instructions on x86. A lane that could overflow is
// never added.
HWY_INLINE Ints truncated(Floats value) {
#if HWY_TARGET == HWY_AVX3
    return Ints{_mm512_cvttps_epi32(value.raw)};
#elif HWY_TARGET == HWY_AVX2
    return Ints{_mm256_cvttps_epi32(value.raw)};
#else
    return hn::ConvertTo(ints, value);
#endif
}
HWY_INLINE Ints quantised(Floats value) { return truncated(value * all(4096.0F)); }

// A bit for each lane.
HWY_INLINE uint32_t lanes_of(Mask mask) {
#if HWY_TARGET == HWY_AVX3
    return mask.raw;
#else
    uint8_t bytes[8] = {};  // NOLINT(modernize-avoid-c-arrays)
    hn::StoreMaskBits(floats, mask, bytes);
    return lanes <= 8 ? bytes[0] : bytes[0] | uint32_t{bytes[1]} << 8U;
#endif
}

// The lowest `count` bits, or one for every lane.
HWY_INLINE uint32_t first_lanes(uint32_t count) { return (1U << (count < lanes ? count : lanes)) - 1; }

// NOLINTBEGIN(modernize-avoid-c-arrays)
// For each pattern of four bits: which are set, and how many.
struct SetBits {
    uint32_t which[16][4] = {};
    uint8_t count[16] = {};

    constexpr SetBits() {
        for (uint32_t pattern = 0; pattern < 16; ++pattern) {
            for (uint32_t bit = 0; bit < 4; ++bit) {
                if (((pattern >> bit) & 1U) != 0) which[pattern][count[pattern]++] = bit;
            }
        }
    }
};
// NOLINTEND(modernize-avoid-c-arrays)
constexpr SetBits set_bits;

// Appends `first + lane` for each chosen lane, and may scribble on most_lanes more. Highway's Compress
// copies a table to the stack on every call, and AVX-512's own is slower than this on AMD.
HWY_INLINE uint32_t* append_places(uint32_t* to, uint32_t first, uint32_t chosen) {
    constexpr hn::CappedTag<uint32_t, 4> four;
    HWY_UNROLL(4)
    for (uint32_t lane = 0; lane < lanes; lane += 4) {
        const uint32_t pattern = (chosen >> lane) & 15U;
        hn::StoreU(hn::LoadU(four, set_bits.which[pattern]) + hn::Set(four, first + lane), four, to);
        to += set_bits.count[pattern];
    }
    return to;
}

// Lists the candidates that pass, a vector of them at a time, and returns the end of the list.
template <class Passes>
HWY_INLINE uint32_t* sift(const Batch& batch, uint32_t* places, Passes passes) {
    for (uint32_t run = 0; run < batch.count; ++run) {
        const uint32_t end = batch.runs[run].end;
        for (uint32_t j = batch.runs[run].begin; j < end; j += lanes) {
            places = append_places(places, j, lanes_of(passes(size_t{j})) & first_lanes(end - j));
        }
    }
    return places;
}

template <class Visit>
HWY_INLINE void for_each_candidate(const Batch& batch, Visit visit) {
    for (uint32_t run = 0; run < batch.count; ++run) {
        const size_t end = batch.runs[run].end;
        for (size_t j = batch.runs[run].begin; j < end; ++j) visit(j);
    }
}

// In traffic_kernels.cpp.
uint32_t find_meetings(const TrafficColumns& shared, Run block, const Batch& batch);
void mark_meetings(const TrafficColumns& shared, const Pairs* close, uint32_t entries, Pairs* room,
                   uint8_t mark, uint8_t* marks);
void mark_meetings_with(const TrafficColumns& shared, uint32_t place, float reach, const Batch& batch,
                        uint8_t mark, uint8_t* marks);
uint32_t list_lookers(const TrafficColumns& shared, const uint32_t* ids, Run run, uint32_t tick,
                      uint32_t mask, uint32_t* places);
uint32_t find_ahead(const TrafficColumns& shared, const ViewAhead& view, const Batch& batch,
                    uint32_t* places);

}  // namespace throng::THRONG_SIMD
HWY_AFTER_NAMESPACE();
