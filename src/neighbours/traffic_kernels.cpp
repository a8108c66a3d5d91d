// The kernels that tell which solid bodies must mind each other. traffic.hpp has their rules.
#include "neighbours/vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace throng::THRONG_SIMD {
namespace {

// A body in each lane.
struct Bodies {
    Floats x, z, radius, vx, vz;
    Bits party;
};

HWY_INLINE Bodies from_place_on(const TrafficColumns& columns, size_t first) {
    return {load(columns.x + first),  load(columns.z + first),  load(columns.radius + first),
            load(columns.vx + first), load(columns.vz + first), load(columns.party + first)};
}

HWY_INLINE Bodies only(const TrafficColumns& columns, size_t place) {
    return {all(columns.x[place]),  all(columns.z[place]),  all(columns.radius[place]),
            all(columns.vx[place]), all(columns.vz[place]), all(columns.party[place])};
}

HWY_INLINE Mask are_close(const Bodies& a, const Bodies& b) {
    const Floats dx = b.x - a.x;
    const Floats dz = b.z - a.z;
    const Floats reach = a.radius + b.radius + all(meeting_gap);
    return hn::Lt(dx * dx + dz * dz, reach * reach);
}

HWY_INLINE Mask is_at_rest(Bits party) { return same(hn::Or(party, all(1U)), all(firm_party)); }

HWY_INLINE Mask overlap(const Bodies& a, const Bodies& b) {
    const Floats dx = b.x - a.x;
    const Floats dz = b.z - a.z;
    const Floats touch = hn::Max(a.radius + b.radius - all(harmless_depth), hn::Zero(floats));
    return hn::Lt(dx * dx + dz * dz, touch * touch);
}

// Each speed is times the distance between the two, which saves a root. It is the same both ways round.
HWY_INLINE Mask will_meet(const Bodies& a, const Bodies& b) {
    const Floats zero = hn::Zero(floats);
    const Floats dx = b.x - a.x;
    const Floats dz = b.z - a.z;
    const Floats coming = dx * a.vx + dz * a.vz;
    const Floats leaving = dx * b.vx + dz * b.vz;
    const Mask are_friends = hn::AndNot(same(a.party, all(no_party)), same(a.party, b.party));
    const Floats closing = hn::IfThenElse(are_friends, hn::Max(coming - leaving, zero),
                                          hn::Max(coming, zero) - hn::Min(leaving, zero));
    const Floats radii = a.radius + b.radius;
    const Floats touch = hn::Max(
        hn::IfThenElse(are_friends, radii * all(1 - brushing_depth), radii) - all(harmless_depth), zero);
    const Mask meets = hn::Lt(dx * dx + dz * dz - closing * all(2 * meeting_seconds), touch * touch);
    return hn::AndNot(hn::And(is_at_rest(a.party), is_at_rest(b.party)), hn::And(meets, are_close(a, b)));
}

// For two that will meet: whether the first must mind the other.
HWY_INLINE Mask minds(const Bodies& own, const Bodies& other) {
    return hn::Or(hn::Not(same(own.party, all(firm_party))), overlap(own, other));
}

// The bit of the lane in which a block has that place, if any.
HWY_INLINE uint32_t lane_of(uint32_t place, uint32_t first) {
    return place - first < lanes ? 1U << (place - first) : 0;
}

// Between one body and some lanes of a block.
HWY_INLINE void mark_pairs(const TrafficColumns& columns, uint32_t first, uint32_t place, uint32_t chosen,
                           uint8_t mark, uint8_t* marks) {
    const Bodies block = from_place_on(columns, first);
    const Bodies other = only(columns, place);
    const uint32_t meeting = lanes_of(will_meet(block, other)) & chosen;
    marks[place] |= (meeting & lanes_of(minds(other, block))) != 0 ? mark : uint8_t{0};
    for (uint32_t left = meeting & lanes_of(minds(block, other)); left != 0; left &= left - 1)
        marks[first + hwy::Num0BitsBelowLS1Bit_Nonzero32(left)] |= mark;
}

}  // namespace

uint32_t find_meetings(const TrafficColumns& shared, Run block, const Batch& batch) {
    const TrafficColumns columns = shared;
    const Bodies own = from_place_on(columns, block.begin);
    const uint32_t used = first_lanes(block.end - block.begin);
    uint32_t places[most_candidates + most_lanes];  // NOLINT(modernize-avoid-c-arrays)
    uint32_t* end = places;
    if ((lanes_of(is_at_rest(own.party)) & used) == used) {
        end = sift(batch, places, [&](size_t j) { return hn::Not(is_at_rest(load(columns.party + j))); });
    } else {
        // Most candidates are close to nobody, and are dropped without a branch to mispredict.
        for_each_candidate(batch, [&](size_t j) {
            *end = static_cast<uint32_t>(j);
            end += (lanes_of(are_close(own, only(columns, j))) & ~lane_of(*end, block.begin)) != 0 ? 1 : 0;
        });
    }
    uint32_t meeting = 0;
    for (const uint32_t* place = places; place != end; ++place) {
        const Bodies other = only(columns, *place);
        meeting |=
            lanes_of(hn::And(will_meet(own, other), minds(own, other))) & ~lane_of(*place, block.begin);
    }
    return meeting & used;
}

// Each stage drops most of what is left, without a branch to mispredict.
void mark_meetings(const TrafficColumns& shared, const Pairs* close, uint32_t entries, Pairs* room,
                   uint8_t mark, uint8_t* marks) {
    const TrafficColumns columns = shared;
    const auto narrow = [&](const Pairs* from, const Pairs* end, auto holds) {
        Pairs* next = room;
        for (; from != end; ++from) {
            const Pairs pairs = *from;
            *next = pairs;
            next += (lanes_of(holds(from_place_on(columns, pairs.first), only(columns, pairs.place))) &
                     pairs.lanes) != 0
                        ? 1
                        : 0;
        }
        return next;
    };
    const Pairs* end =
        narrow(close, close + entries, [](const Bodies& a, const Bodies& b) { return are_close(a, b); });
    end = narrow(room, end, [](const Bodies& a, const Bodies& b) { return will_meet(a, b); });
    for (const Pairs* pairs = room; pairs != end; ++pairs)
        mark_pairs(columns, pairs->first, pairs->place, pairs->lanes, mark, marks);
}

void mark_meetings_with(const TrafficColumns& shared, uint32_t place, float reach, const Batch& batch,
                        uint8_t mark, uint8_t* marks) {
    const TrafficColumns columns = shared;
    const Floats x = all(columns.x[place]);
    const Floats z = all(columns.z[place]);
    for (uint32_t run = 0; run < batch.count; ++run) {
        const uint32_t end = batch.runs[run].end;
        for (uint32_t first = batch.runs[run].begin; first < end; first += lanes) {
            const uint32_t others = first_lanes(end - first) & ~lane_of(place, first);
            const Floats dx = load(columns.x + first) - x;
            const Floats dz = load(columns.z + first) - z;
            if ((lanes_of(hn::Lt(dx * dx + dz * dz, all(reach * reach))) & others) != 0)
                mark_pairs(columns, first, place, others, mark, marks);
        }
    }
}

uint32_t list_lookers(const TrafficColumns& shared, const uint32_t* ids, Run run, uint32_t tick,
                      uint32_t mask, uint32_t* places) {
    const TrafficColumns columns = shared;
    const Floats zero = hn::Zero(floats);
    uint32_t* next = places;
    for (uint32_t first = run.begin; first < run.end; first += lanes) {
        const Mask stands =
            hn::And(hn::Eq(load(columns.vx + first), zero), hn::Eq(load(columns.vz + first), zero));
        const Mask is_due = same(hn::And(load(ids + first) + all(tick), all(mask)), hn::Zero(bits));
        next =
            append_places(next, first, lanes_of(hn::AndNot(stands, is_due)) & first_lanes(run.end - first));
    }
    return static_cast<uint32_t>(next - places);
}

// Here the candidates fill the lanes.
uint32_t find_ahead(const TrafficColumns& shared, const ViewAhead& view, const Batch& batch,
                    uint32_t* places) {
    const TrafficColumns columns = shared;
    const Bodies own = only(columns, view.place);
    const Floats zero = hn::Zero(floats);
    const Floats slowest = (own.vx * own.vx + own.vz * own.vz) * all(least_closing);
    uint32_t* next = places;
    for (uint32_t run = 0; run < batch.count; ++run) {
        const uint32_t end = batch.runs[run].end;
        for (uint32_t first = batch.runs[run].begin; first < end; first += lanes) {
            const Floats touch = own.radius + load(columns.radius + first);
            const Floats off_x = load(columns.x + first) - all(view.x);
            const Floats off_z = load(columns.z + first) - all(view.z);
            const Floats reach = touch + all(view.radius);
            const Mask is_seen = hn::Lt(off_x * off_x + off_z * off_z, reach * reach);
            if (lanes < 16 && hn::AllFalse(floats, is_seen)) continue;

            const Bodies other = from_place_on(columns, first);
            const Floats dx = other.x - own.x;
            const Floats dz = other.z - own.z;
            const Floats closing_x = own.vx - other.vx;
            const Floats closing_z = own.vz - other.vz;
            const Mask nears = hn::And(hn::Gt(dx * own.vx + dz * own.vz, zero),
                                       hn::Ge(closing_x * own.vx + closing_z * own.vz, slowest));
            const Mask stands = hn::And(hn::Eq(other.vx, zero), hn::Eq(other.vz, zero));
            const Floats clear = hn::IfThenElse(stands, touch, touch * all(berth));
            const Floats aside = dx * closing_z - dz * closing_x;
            const Mask is_in_way =
                hn::Lt(aside * aside, clear * clear * (closing_x * closing_x + closing_z * closing_z));
            const uint32_t found =
                lanes_of(hn::And(hn::And(is_seen, nears), is_in_way)) & first_lanes(end - first);
            if (HWY_UNLIKELY(found != 0)) next = append_places(next, first, found);
        }
    }
    return static_cast<uint32_t>(next - places);
}

}  // namespace throng::THRONG_SIMD
HWY_AFTER_NAMESPACE();
