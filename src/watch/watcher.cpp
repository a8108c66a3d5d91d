#include "watch/watcher.hpp"

#include "base/error.hpp"
#include "text/decimal.hpp"

namespace throng::watch {
namespace {

// False: it has been rolled back, and played to the same tick in another way.
bool is_as_seen(const World& world, std::span<const Track> tracks) {
    size_t place = 0;
    bool is_same = true;
    for_each_unit(world, [&](UnitView unit) {
        is_same = is_same && place < tracks.size() && tracks[place].id == unit.id() &&
                  tracks[place].position == unit.position();
        ++place;
    });
    return is_same && place == tracks.size();
}

}  // namespace

void Watcher::observe(const Simulation& sim, HostPaths& paths) {
    const bool has_begun = tick_rate_ != 0;
    if (has_begun && sim.tick == tick_ && is_as_seen(sim, last_.tracks)) return;
    if (has_begun && sim.tick > tick_ + 1) {
        throw Error(Fault::bad_state, "the watcher last saw tick " + std::to_string(tick_) +
                                          ", and the world is at " + std::to_string(sim.tick) +
                                          "; it must see every tick");
    }
    const Sight nothing;
    const Sight& last = has_begun && sim.tick > tick_ ? last_ : nothing;
    Round round(sim, paths, last.tracks, next_.tracks);
    const Bystanders bystanders(round);
    for (const Watched& who : round.units) {
        judge_headway(round, bystanders, who);
        judge_fidgets(round, who);
    }
    judge_crossings(round);
    judge_overlaps(round, bystanders, last.clinches, next_.clinches);
    judge_blows(round, last.shots);
    next_.shots.assign(sim.projectiles.begin(), sim.projectiles.end());

    const size_t kept = lesser(round.findings.size(), most_findings - findings_.size());
    const auto first = std::make_move_iterator(round.findings.begin());
    findings_.insert(findings_.end(), first, first + static_cast<ptrdiff_t>(kept));
    finding_count_ += round.findings.size();
    std::swap(last_, next_);
    tick_ = sim.tick;
    tick_rate_ = sim.rules->tick_rate;
}

std::string text_of(const Watcher& watcher) {
    std::string text;
    for (const Finding& finding : watcher.findings()) {
        const Tick hundredths = finding.tick * 100 / watcher.tick_rate();
        text += decimal_text(static_cast<double>(hundredths) / 100) + " s (tick " +
                std::to_string(finding.tick) + ") at " + text_of_place(finding.position) + ": " +
                finding.text + '\n';
    }
    if (const uint64_t more = watcher.finding_count() - watcher.findings().size(); more != 0)
        text += "and " + std::to_string(more) + " more\n";
    return text;
}

}  // namespace throng::watch
