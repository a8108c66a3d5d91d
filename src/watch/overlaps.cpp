// Bodies that are in each other, or pass through each other.
#include <algorithm>

#include "watch/judges.hpp"
#include "watch/way_round.hpp"
#include "world/terrain_rules.hpp"

namespace throng::watch {
namespace {

// Depths are shares of the two radii together.
constexpr float deep = 0.5F;
constexpr float noticeable = 0.25F;
constexpr float least_parting = 0.05F;
constexpr double lasting_seconds = 2;
constexpr double parting_seconds = 4;   // for an excused overlap to get less by least_parting
constexpr double settling_seconds = 1;  // after which a unit's new overlaps are its own doing
constexpr double inquiry_every = 1;     // seconds between searches for room to part
// A pile of thousands has millions of pairs, and the first few tell all that there is to tell.
constexpr size_t most_clinches = 16;  // for one unit

bool comes_before(const Clinch& a, const Clinch& b) {
    return a.first != b.first ? a.first < b.first : a.second < b.second;
}

bool has_turned_up(const Watched& who) {
    const Track& before = who.before;
    return who.has_jumped || before.falls || before.is_on_link || before.dashes ||
           who.now.radius > before.radius;
}

// That it slips is believed only of one that has been seen to be held up.
void note_slipping(const Round& round, const Watched& who) {
    const Tick now = round.sim.tick;
    Track& track = who.now;
    const float full_step = who.unit.stats().move_speed * round.sim.tick_seconds();
    if (dot(track.step, who.unit.motion().heading) > full_step / 2) track.fast_at = now;
    const Tick wait = round.period(round.sim.rules->world.slip_seconds);
    if (now - track.fast_at >= wait / 4 || now - track.headway.since >= wait * 3 / 4)
        track.held_until = now + wait;
    track.slips = who.unit.crowding().slips && (who.before.slips || now < track.held_until);
}

std::string percent(float share) { return std::to_string(rounded(share * 100.0)) + "%"; }

class Encounter {
public:
    Encounter(Round& round, const Watched& first, const Watched& second)
        : round_(round),
          first_(first),
          second_(second),
          offset_(flat(second.now.position - first.now.position)),
          touch_(first.now.radius + second.now.radius) {}

    [[nodiscard]] float depth() const { return 1 - length_of(offset_) / touch_; }

    // At any moment of the tick.
    [[nodiscard]] float greatest_depth() const {
        const Vec2 back = flat(first_.now.step - second_.now.step);
        const float share =
            is_zero(back) ? 0 : clamped(-dot(offset_, back) / length_squared(back), 0.0F, 1.0F);
        return 1 - length_of(offset_ + back * share) / touch_;
    }

    [[nodiscard]] bool counts() const {
        const bool can_part =
            first_.unit.status().footing == Footing::free || second_.unit.status().footing == Footing::free;
        return touch_ > 0 && can_part && greatest_depth() > noticeable &&
               can_touch(first_.unit, second_.unit);
    }

    // `known` is null if they were apart on the last tick.
    [[nodiscard]] Clinch judge(const Clinch* known, const Bystanders& bystanders) const {
        const Tick now = round_.sim.tick;
        Clinch clinch = known != nullptr ? *known : Clinch{first_.now.id, second_.now.id, now, depth()};
        if (!clinch.is_excused && (is_thrust_upon_them() || may_slip()))
            clinch = {clinch.first, clinch.second, now, depth(), true};
        if (clinch.is_excused) {
            if (depth() < clinch.least_depth - least_parting || is_passing()) {
                clinch.least_depth = depth();
                clinch.since = now;
            }
            if (is_thrust_upon_them())
                first_.now.unsettled_until = second_.now.unsettled_until =
                    now + round_.period(settling_seconds);
        } else if (greatest_depth() > deep) {
            report_deep();
        }
        if (now - clinch.since >= round_.period(clinch.is_excused ? parting_seconds : lasting_seconds) &&
            (now - clinch.since) % round_.period(inquiry_every) == 0 && has_room_to_part(bystanders)) {
            round_.report(first_, Lapse::lasting_overlap, clinch.since, clinch.second, [&] {
                return "stays " + percent(depth()) + " inside " + round_.name_of(clinch.second);
            });
        }
        return clinch;
    }

private:
    [[nodiscard]] bool are_foes() const { return are_standing_foes(first_.unit, second_.unit); }

    [[nodiscard]] bool is_thrust_upon_them() const {
        return round_.sim.tick < greater(first_.now.unsettled_until, second_.now.unsettled_until) ||
               !can_touch({first_.unit, first_.before.position}, {second_.unit, second_.before.position});
    }

    // A tower may have been built so as to shut them in, or a link have put them among enemies.
    [[nodiscard]] bool has_room_to_part(const Bystanders& bystanders) const {
        const auto can_leave = [&](const Watched& who, Vec2 away) {
            if (who.unit.status().footing == Footing::fixed || who.unit.motion().walled_in) return false;
            const Vec2 step = direction_of(away, Vec2(1, 0)) * (noticeable * touch_);
            const Vec2 here = flat(who.now.position);
            const Vec2 end = round_.sim.has_terrain()
                                 ? terrain_rules(round_.sim).slide(who.unit, step)
                                 : kept_within(flat(round_.sim.rules->bounds), here + step);
            bool is_free = length_of(away + end - here) - length_of(away) > length_of(step) / 2;
            bystanders.for_each_near(
                who.now.position, who.now.radius + length_of(step), [&](const Watched& other) {
                    if (&other == &first_ || &other == &second_ || !watch::are_foes(who.unit, other.unit))
                        return;
                    is_free &= !can_touch(who.unit, other.unit) ||
                               length_of(flat(other.now.position) - end) >= who.now.radius + other.now.radius;
                });
            return is_free && has_room_nearby(bystanders, who, noticeable);
        };
        return can_leave(first_, -offset_) || can_leave(second_, offset_);
    }

    [[nodiscard]] bool may_slip() const {
        return !are_foes() &&
               (first_.now.slips || second_.now.slips || first_.before.slips || second_.before.slips);
    }

    // One that is on its way in gets deeper before it gets out.
    [[nodiscard]] bool is_passing() const {
        const Vec2 step = flat(second_.now.step - first_.now.step);
        const Vec2 last = flat(second_.before.step - first_.before.step);
        return dot(step, last) > squared(touch_ * round_.sim.tick_seconds() / 2);
    }

    void report_deep() const {
        const bool second_moves = length_squared(second_.now.step) > length_squared(first_.now.step);
        const Id other = (second_moves ? first_ : second_).now.id;
        const Watched& mover = second_moves ? second_ : first_;
        const Lapse lapse = are_foes() ? Lapse::through_enemy : Lapse::deep_overlap;
        round_.report(mover, lapse, round_.sim.tick, other, [&] {
            return "goes " + percent(greatest_depth()) + " into " + (are_foes() ? "its enemy " : "") +
                   round_.name_of(other);
        });
        // It is one episode, whichever of them moves next.
        const auto index = static_cast<size_t>(lapse);
        first_.now.quiet_until[index] = second_.now.quiet_until[index] = mover.now.quiet_until[index];
    }

    Round& round_;
    const Watched& first_;
    const Watched& second_;
    Vec2 offset_;
    float touch_;
};

}  // namespace

void judge_overlaps(Round& round, const Bystanders& bystanders, std::span<const Clinch> before,
                    std::vector<Clinch>& now) {
    for (const Watched& who : round.units) {
        note_slipping(round, who);
        if (has_turned_up(who)) who.now.unsettled_until = round.sim.tick + round.period(settling_seconds);
    }
    now.clear();
    std::vector<const Watched*> others;
    for (const Watched& who : round.units) {
        if (!has_body(who)) continue;
        others.clear();
        bystanders.for_each_near(who.now.position, who.now.radius + length_of(flat(who.now.step)),
                                 [&](const Watched& other) {
                                     if (other.now.id > who.now.id && others.size() < most_clinches &&
                                         Encounter(round, who, other).counts())
                                         others.push_back(&other);
                                 });
        std::sort(others.begin(), others.end());
        for (const Watched* other : others) {
            const Clinch pair{who.now.id, other->now.id};
            const auto known = std::lower_bound(before.begin(), before.end(), pair, comes_before);
            const bool is_known = known != before.end() && !comes_before(pair, *known);
            now.push_back(Encounter(round, who, *other).judge(is_known ? &*known : nullptr, bystanders));
        }
    }
}

}  // namespace throng::watch
