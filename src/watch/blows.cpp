// Swings and shots that have no clear line.
#include <algorithm>

#include "level/sweep.hpp"
#include "watch/judges.hpp"
#include "world/obstacles.hpp"

namespace throng::watch {
namespace {

bool is_housed_by(const Solid& solid, const Track* unit) {
    return unit != nullptr && unit->is_tower && contains(cover_of(solid.volume), flat(unit->position));
}

// Only what stops both bodies and sight counts, and a tower's own obstacle does not.
bool is_walled(const World& world, Vec3 from, Vec3 to, const Track* source, const Track* victim) {
    const auto counts = [&](const Solid& solid, std::span<const Vec2> /*outline*/) {
        return solid.stops == Stops::both && !is_housed_by(solid, source) && !is_housed_by(solid, victim);
    };
    return is_stopped(level_of(world), {.from = from, .to = to, .stops = Stops::walk}, counts);
}

// They stood where they did on the last tick, unless a command has moved them since.
void judge_swing(Round& round, const Watched& source, Id victim_id) {
    const Track* victim = round.find_before(victim_id);
    const Watched* survivor = round.find(victim_id);
    if (victim == nullptr || source.has_jumped || (survivor != nullptr && survivor->has_jumped)) return;
    // One that was built on, and died on the same tick, may have been anywhere.
    if (survivor == nullptr && is_walled(round.sim, victim->position + Vec3(0, victim->eye_height / 2, 0),
                                         victim->position + Vec3(0, victim->eye_height, 0), victim, victim))
        return;
    const Track& now = source.now;
    for (const Vec3 from : {source.before.position, now.position}) {
        for (const Track* to : {victim, survivor != nullptr ? &survivor->now : victim}) {
            const auto is_clear_from = [&](float height) {
                return !is_walled(round.sim, from + Vec3(0, height, 0),
                                  to->position + Vec3(0, to->eye_height, 0), &now, to);
            };
            if (is_clear_from(now.eye_height) || (now.shoots && is_clear_from(now.muzzle_height))) return;
        }
    }
    round.report(source, Lapse::blind_hit, round.sim.tick, victim_id,
                 [&] { return "attacks " + round.name_of(victim_id) + " with no clear line"; });
}

void judge_shots(Round& round, std::span<const Projectile> before) {
    auto last = before.begin();
    for (const Projectile& shot : round.sim.projectiles) {
        last = std::find_if(last, before.end(), [&](const Projectile& each) { return each.id >= shot.id; });
        const Watched* source = shot.homing ? nullptr : round.find(shot.blow.source);
        if (source == nullptr || last == before.end() || last->id != shot.id) continue;
        if (!is_walled(round.sim, last->position, shot.position, &source->now,
                       round.find_before(shot.blow.victim)))
            continue;
        round.report(*source, Lapse::blind_hit, round.sim.tick, shot.blow.victim,
                     [&] { return "shoots through a solid at " + round.name_of(shot.blow.victim); });
    }
}

}  // namespace

void judge_blows(Round& round, std::span<const Projectile> shots_before) {
    if (!round.sim.has_terrain()) return;
    for (const Event& event : round.events) {
        const bool lands = event.type == EventType::damage;
        if (!lands && event.type != EventType::attack) continue;
        const Watched* source = round.find(lands ? event.other : event.unit);
        if (source == nullptr) continue;
        // Any other damage is from a shot that was fired earlier, or from a command.
        const Track& before = source->before;
        if (lands && (before.shoots || before.strike_at != round.sim.tick || before.target != event.unit))
            continue;
        judge_swing(round, *source, lands ? event.unit : event.other);
    }
    // The host may have taken the events, or have had them dropped.
    for (const Watched& who : round.units) {
        if (who.now.is_present && who.now.ready_at > who.before.ready_at)
            judge_swing(round, who, who.now.target);
    }
    judge_shots(round, shots_before);
}

}  // namespace throng::watch
