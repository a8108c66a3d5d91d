#include "batch/matches.hpp"

#include <chrono>
#include <utility>

#include "stepping.hpp"
#include "teams.hpp"

namespace throng::cli {
namespace {

constexpr size_t window_per_job = 1024;
constexpr std::chrono::milliseconds longest_wait{50};

std::vector<double> readings_of(const throng_world* world, const Plan& plan, const Setting& setting) {
    std::vector<double> readings(plan.reading_count);
    for (size_t index = 0; index < plan.counters.size(); ++index) {
        const AskedCounter& asked = plan.counters[index];
        for (const throng_counter& held : get_counters(world, setting.counters[index], 0)) {
            const auto amount = static_cast<double>(held.amount);
            readings[asked.total] += amount;
            if (held.team != THRONG_TEAM_NONE)
                readings[asked.of_team(setting.places.at(held.team - 1))] += amount;
        }
        if (asked.has_teams)
            readings[asked.lead] = readings[asked.of_team(blue_place)] - readings[asked.of_team(red_place)];
    }
    return readings;
}

Outcome outcome_of(const throng_world* world, const Plan& plan, uint64_t match) {
    const Setting& setting = plan.settings[plan.setting_of(match)];
    const auto info = get<throng_world_info>(throng_world_get_info, world);
    Outcome outcome{.match = match,
                    .winner = info.winner,
                    .winner_name = winner_name(setting.rules.get(), info),
                    .ticks = info.tick,
                    .seconds = static_cast<double>(info.tick) / info.tick_rate,
                    .teams = std::vector<TeamOutcome>(plan.teams.size()),
                    .readings = readings_of(world, plan, setting)};
    const auto result_of = [&](uint32_t team) -> TeamOutcome& {
        return outcome.teams[setting.places.at(team - 1)];
    };
    for (const throng_unit& hero : get_units(world, THRONG_KIND_HERO)) {
        if (hero.team != THRONG_TEAM_NONE)
            result_of(hero.team).gold += get<throng_hero>(throng_world_get_hero, world, hero.id).gold;
    }
    for (const throng_unit& tower : get_units(world, THRONG_KIND_TOWER)) {
        if (tower.team != THRONG_TEAM_NONE && tower.state != THRONG_STATE_DESTROYED)
            ++result_of(tower.team).towers;
    }
    for (const uint32_t team : winners_of(world, setting.rules.get())) result_of(team).has_won = true;
    call(throng_world_get_hash, world, &outcome.hash);
    return outcome;
}

// Nothing, if it was stopped.
std::optional<Outcome> play_match(const Plan& plan, uint64_t match, const std::atomic<bool>& stopping) {
    const Setting& setting = plan.settings[plan.setting_of(match)];
    throng_world_def def{};
    def.seed = plan.seed_of(match);
    def.flags = THRONG_WORLD_HAS_SEED;
    def.event_limit = 1;  // nobody reads them
    try {
        const auto world = create<throng_world>(throng_world_create, setting.rules.get(), &def, sizeof def);
        const auto should_stop = [&] { return stopping.load(); };
        const Stepped stepped = step_until(throng_world_step, world.get(), setting.most_ticks, should_stop);
        if (!stepped.finished && stepped.ticks < setting.most_ticks) return std::nullopt;
        return outcome_of(world.get(), plan, match);
    } catch (const Failure& failure) {
        throw Failure(plan.blame(setting) + "seed " + std::to_string(def.seed) + ": " + failure.what());
    }
}

}  // namespace

Matches::Matches(const Plan& plan, uint32_t jobs) : plan_(plan), window_(window_per_job * jobs) {
    try {
        for (uint32_t job = 0; job < jobs; ++job) workers_.emplace_back([this] { work(); });
    } catch (const std::exception& refusal) {
        stop();
        throw Failure("cannot start " + std::to_string(jobs) + " jobs: " + refusal.what());
    }
}

std::vector<Outcome> Matches::take_ready() {
    std::unique_lock lock(mutex_);
    if (finished_ < plan_.match_count()) worth_taking_.wait_for(lock, longest_wait);
    std::vector<Outcome> ready;
    for (; slot_of(taken_); ++taken_) ready.push_back(*std::exchange(slot_of(taken_), std::nullopt));
    has_room_.notify_all();
    return ready;
}

std::vector<Outcome> Matches::take_rest() {
    stop();
    std::vector<Outcome> rest;
    for (; taken_ < claimed_; ++taken_) {
        if (const std::optional<Outcome>& outcome = slot_of(taken_)) rest.push_back(*outcome);
    }
    return rest;
}

void Matches::throw_any_failure() const {
    if (failure_) std::rethrow_exception(failure_);
}

void Matches::work() {
    try {
        while (const std::optional<uint64_t> match = claim()) {
            if (const std::optional<Outcome> outcome = play_match(plan_, *match, stopping_))
                hand_in(*outcome);
        }
    } catch (const std::exception&) {
        const std::lock_guard lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        stopping_ = true;
    }
}

std::optional<uint64_t> Matches::claim() {
    std::unique_lock lock(mutex_);
    has_room_.wait(lock, [&] { return stopping_ || claimed_ - taken_ < window_.size(); });
    if (stopping_ || claimed_ == plan_.match_count()) return std::nullopt;
    return claimed_++;
}

void Matches::hand_in(const Outcome& outcome) {
    const std::lock_guard lock(mutex_);
    slot_of(outcome.match) = outcome;
    ++finished_;
    if (finished_ == plan_.match_count() || finished_ - taken_ >= window_.size() / 2)
        worth_taking_.notify_one();
}

void Matches::stop() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    has_room_.notify_all();
    for (std::thread& worker : workers_) worker.join();
    workers_.clear();
}

}  // namespace throng::cli
