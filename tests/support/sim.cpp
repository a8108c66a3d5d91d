#include "support/sim.hpp"

#include <cmath>

#include "support/files.hpp"

namespace test {

std::string built_in(std::string_view name) {
    return get_text(throng_scenario_get_json, name.data(), name.size());
}

std::string first_built_in(std::string_view name) {
    return read_file(source_path("tests/frozen/1.0-pins/scenarios/" + std::string(name) + ".json"));
}

Sim::Sim(std::string_view scenario, std::string_view overrides, throng_world_def def) {
    throng_rules* new_rules = nullptr;
    call(throng_rules_create, scenario.data(), scenario.size(), overrides.data(), overrides.size(),
         &new_rules);
    rules_.reset(new_rules);
    if (def.event_limit == 0) def.flags |= THRONG_WORLD_KEEP_ALL_EVENTS;
    throng_world* new_world = nullptr;
    call(throng_world_create, new_rules, &def, sizeof def, &new_world);
    world_.reset(new_world);
    remember_names();
}

Sim::Sim(throng_world* world) : world_(world) {
    throng_rules* new_rules = nullptr;
    call(throng_rules_create_from_world, world, &new_rules);
    rules_.reset(new_rules);
    remember_names();
}

void Sim::remember_names() {
    for (const throng_id next = info().next_id; named_below_ < next; ++named_below_) {
        std::array<char, 256> name{};
        size_t size = 0;
        throng_world_get_unit_name(world(), named_below_, name.data(), name.size(), &size, nullptr);
        if (size > 0) names_[named_below_] = std::string(name.data(), size);
    }
}

Sim& Sim::step(int64_t ticks) {
    for (throng_status status = THRONG_OK; ticks > 0 && status == THRONG_OK; --ticks) {
        status = call(throng_world_step, world(), 1, nullptr);
        remember_names();
    }
    return *this;
}

Sim& Sim::run(double seconds) { return step(ticks(seconds)); }

Sim& Sim::run(double seconds, const std::function<void()>& look) {
    const auto never_done = [&] {
        look();
        return false;
    };
    run_until(never_done, seconds);
    return *this;
}

bool Sim::run_until(const std::function<bool()>& done, double seconds) {
    for (int64_t left = ticks(seconds); left > 0 && info().winner == THRONG_WINNER_NONE; --left) {
        step();
        if (done()) return true;
    }
    return false;
}

std::vector<UnitView> Sim::track(const Who& who, double seconds) {
    std::vector<UnitView> path;
    run(seconds, [&] {
        if (exists(who)) path.push_back((*this)[who]);
    });
    return path;
}

Sim& Sim::command(std::string_view json) {
    call(throng_world_submit_json, world(), json.data(), json.size());
    return *this;
}

Sim& Sim::command(const throng_command& typed) {
    call(throng_world_submit, world(), &typed, sizeof typed);
    return *this;
}

throng_id Sim::id(const Who& who) const {
    if (who.name.empty()) return who.id;
    for (const auto& [known, name] : names_) {
        if (name == who.name) return known;
    }
    throng_id found = 0;
    call(throng_world_find_unit, world(), who.name.data(), who.name.size(), &found);
    return found;
}

bool Sim::exists(const Who& who) const {
    throng_id found = who.id;
    if (!who.name.empty())
        return throng_world_find_unit(world(), who.name.data(), who.name.size(), &found, nullptr) ==
               THRONG_OK;
    throng_unit unit;
    return throng_world_get_unit(world(), found, &unit, sizeof unit, nullptr) == THRONG_OK;
}

UnitView Sim::operator[](const Who& who) const {
    const auto unit = get<throng_unit>(throng_world_get_unit, world(), id(who));
    const bool has_name = (unit.flags & THRONG_UNIT_HAS_NAME) != 0;
    return view_of(rules(), unit, has_name ? get_text(throng_world_get_unit_name, world(), unit.id) : "");
}

std::vector<UnitView> Sim::units(uint32_t kind) const {
    std::vector<UnitView> views;
    for (const throng_unit& unit : get_list<throng_unit>(throng_world_get_units, world(), kind))
        views.push_back((*this)[unit.id]);
    return views;
}

std::vector<UnitView> Sim::named(std::string_view name) const {
    std::vector<UnitView> views;
    for (const throng_id found :
         get_list<throng_id>(throng_world_find_units, world(), name.data(), name.size()))
        views.push_back((*this)[found]);
    return views;
}

double Sim::stat(const Who& who, std::string_view key) const {
    for (const throng_stat& entry : get_list<throng_stat>(throng_world_get_unit_stats, world(), id(who))) {
        if (throng_stat_get_name(entry.key) == key) return entry.value;
    }
    throw std::invalid_argument("the unit has no stat " + std::string(key));
}

std::vector<std::string> Sim::effects(const Who& who) const {
    std::vector<std::string> names;
    for (const throng_effect& active :
         get_list<throng_effect>(throng_world_get_unit_effects, world(), id(who))) {
        names.emplace_back(throng_rules_get_effect_name(rules(), active.effect));
    }
    return names;
}

throng_hero Sim::hero(const Who& who) const {
    return get<throng_hero>(throng_world_get_hero, world(), id(who));
}
throng_wolf Sim::wolf(const Who& who) const {
    return get<throng_wolf>(throng_world_get_wolf, world(), id(who));
}
std::string Sim::wolf_data(const Who& who) const {
    return get_text(throng_world_get_wolf_data, world(), id(who));
}
std::vector<throng_projectile> Sim::projectiles() const {
    return get_list<throng_projectile>(throng_world_get_projectiles, world());
}

void Sim::poll() {
    const size_t known = events_.size();
    size_t count = info().event_count;
    events_.resize(known + count);
    if (call(throng_world_poll_events, world(), events_.data() + known, sizeof(throng_event), count, &count,
             nullptr) != THRONG_OK) {
        throw std::runtime_error("events were dropped");
    }
}

std::vector<EventView> Sim::events(std::string_view type) {
    uint32_t wanted = type.empty() ? 0 : 1;
    while (throng_event_type_get_name(wanted) != type) {
        if (*throng_event_type_get_name(++wanted) == '\0')
            throw std::invalid_argument("no event is called " + std::string(type));
    }
    poll();
    const uint32_t tick_rate = info().tick_rate;
    std::vector<EventView> views;
    for (const throng_event& event : events_) {
        if (wanted == 0 || event.type == wanted) views.push_back(view_of(rules(), event, tick_rate));
    }
    return views;
}

std::vector<EventView> Sim::events(std::string_view type, const Who& who) {
    std::vector<EventView> views = events(type);
    std::erase_if(views, [unit = id(who)](const EventView& event) { return event.unit != unit; });
    return views;
}

std::vector<std::string> Sim::targets(const Who& who) {
    std::vector<std::string> names;
    for (const EventView& attack : events("attack", who)) names.push_back(names_[attack.other]);
    return names;
}

void Sim::forget_events() {
    poll();
    events_.clear();
}

throng_world_info Sim::info() const { return get<throng_world_info>(throng_world_get_info, world()); }
double Sim::time() const { return static_cast<double>(tick()) / info().tick_rate; }
int64_t Sim::ticks(double seconds) const { return std::llround(seconds * info().tick_rate); }
std::string Sim::json() const { return get_text(throng_world_get_json, world()); }

std::string Sim::winner() const {
    return info().winner == THRONG_WINNER_DRAW ? "draw"
                                               : throng_rules_get_team_name(rules(), info().winning_team);
}

uint64_t Sim::hash() const {
    uint64_t value = 0;
    call(throng_world_get_hash, world(), &value);
    return value;
}

}  // namespace test
