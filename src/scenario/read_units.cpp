// A scenario's units and commands, and the names that link them.
#include <algorithm>
#include <map>
#include <set>

#include "scenario/ignored.hpp"
#include "scenario/parents.hpp"
#include "scenario/play.hpp"

namespace throng {
namespace {

// A map's tower, or an entry of `units`.
struct StartingUnit {
    Id id = 0;  // the first, of a count
    Kind kind = Kind::none;
    Team team = Team::none;
    const Json* json = nullptr;  // of a unit
    Command* spawn = nullptr;    // likewise
};

class NamedUnits {
public:
    NamedUnits(Rules& rules, const Json& units) : rules_(rules) {
        if (rules.map) {
            for (const MapTower& tower : rules.map->towers) {
                places_.emplace(tower.name, members_.size());
                members_.push_back({static_cast<Id>(++headcount_), Kind::tower, tower.team});
            }
        }
        require_room(units, "the map's towers");
        rules.backdrop->units.reserve(units.items.size());
        for (const Json& json : units.items) add(json);
    }

    // Turns the names of owners and leaders into ids.
    void link() {
        std::vector<size_t> owners(members_.size(), no_parent);
        for (size_t i = 0; i < members_.size(); ++i) {
            if (members_[i].json == nullptr) continue;
            if (const Json* owner = members_[i].json->find("owner")) owners[i] = place_of(*owner);
            if (const Json* leader = members_[i].json->find("leader")) give_leader(members_[i], *leader);
        }
        const auto owner_of = [this](size_t i) -> const Json& { return (*members_[i].json)["owner"]; };
        for (const size_t i : parents_first(owners, "owners", owner_of)) {
            if (owners[i] != no_parent) give_owner(members_[i], members_[owners[i]]);
        }
    }

    // For a name that only a command or an action gives.
    void declare(std::string_view name) { places_.emplace(name, no_parent); }

    size_t place_of(const Json& name) const {  // NOLINT(modernize-use-nodiscard): it is also a check
        const auto found = places_.find(name.text);
        if (found != places_.end()) return found->second;
        std::vector<std::string_view> known;
        known.reserve(places_.size());
        for (const auto& entry : places_) known.push_back(entry.first);
        throw Mistake(name, unknown_word("unit", name.text, known));
    }

private:
    void add(const Json& json) {
        Command& spawn =
            rules_.backdrop->units.emplace_back(read_command(rules_, json, rules_.backdrop->heap));
        spawn.tick = 1;
        if (spawn.keep_open)
            throw Mistake(json["keep_open"],
                          "only a spawn command takes it, since the units at the start are never refused");
        if (const Json* position = json.find("position")) read_position(rules_, *position);
        const Json* name = json.find("name");
        if (name != nullptr && !places_.emplace(name->text, members_.size()).second) {
            throw Mistake(
                *name, "another unit is already called " + in_quotes(name->text) + "; names must be unique");
        }
        members_.push_back(
            {static_cast<Id>(headcount_ + 1), spawn.birth.kind, spawn.birth.team, &json, &spawn});
        headcount_ += spawn.birth.count;
        require_room(value_to_blame(json["count"], json), "the count of units so far");
    }

    void require_room(const Json& json, std::string_view what) const {
        if (headcount_ <= rules_.max_units) return;
        throw Mistake(json,
                      "max_units is " + std::to_string(rules_.max_units) + ", which is less than " +
                          std::string(what) + ", " + std::to_string(headcount_),
                      Fault::over_limit);
    }

    void refer_by_id(UnitRef& reference, const StartingUnit& to) {
        rules_.backdrop->heap.clear(reference.name);
        reference.id = to.id;
    }

    void give_leader(const StartingUnit& follower, const Json& name) {
        const StartingUnit& leader = members_[place_of(name)];
        if (leader.json != nullptr && leader.json->find("leader") != nullptr) {
            throw Mistake(name,
                          in_quotes(name.text) + " has a leader itself, and leaders form no chain or cycle");
        }
        refer_by_id(follower.spawn->birth.leader, leader);
    }

    void give_owner(StartingUnit& summon, const StartingUnit& owner) {
        const Json& name = (*summon.json)["owner"];
        if (summon.kind == Kind::wolf && owner.kind != Kind::hero) {
            throw Mistake(name, "a wolf's owner must be a hero, but " + in_quotes(name.text) + " is a " +
                                    std::string(name_of(owner.kind)));
        }
        if (summon.team != Team::none && summon.team != owner.team) {
            throw Mistake((*summon.json)["team"], "a summon has its owner's team, and that of " +
                                                      in_quotes(name.text) + " is " +
                                                      printable(rules_.teams.name(owner.team)));
        }
        if (summon.spawn->birth.lane != 0 && owner.team == Team::none) {
            throw Mistake((*summon.json)["lane"], "a unit with a lane needs a team, and its owner has none");
        }
        summon.team = summon.spawn->birth.team = owner.team;
        refer_by_id(summon.spawn->other, owner);
    }

    Rules& rules_;
    std::vector<StartingUnit> members_;
    std::map<std::string_view, size_t> places_;  // in members_, by name
    uint64_t headcount_ = 0;
};

void collect_favourites(Rules& rules) {
    std::set<std::string_view> treats;
    for (const auto* spawns : {&rules.units, &rules.commands}) {
        for (const Command& spawn : *spawns) {
            if (!spawn.birth.wolf.treat.empty()) treats.insert(rules.heap.text(spawn.birth.wolf.treat));
        }
    }
    rules.favourites.assign(treats.begin(), treats.end());
}

bool gives_birth(const Command& command) {
    return (command.verb == Verb::spawn || command.verb == Verb::breed) && !command.name.empty();
}

void declare_those_of_actions(NamedUnits& named, const Rules& rules) {
    for (const Tables& tables : rules.table_sets) {
        for_each_list_of_actions(tables, [&](const Actions& actions) {
            for (const Action& action : actions) {
                if (gives_birth(action.command)) named.declare(rules.play.heap.text(action.command.name));
            }
        });
    }
}

void require_declared(const NamedUnits& named, const Json& json, const Command& command) {
    keys_of(command.verb, command.birth.kind).for_each([&](const Key& key) {
        const Json* name = key.shape.form == Form::reference ? json.find(key.name) : nullptr;
        if (name != nullptr) named.place_of(*name);
    });
}

// Null for a name that units of several types may have.
std::map<std::string_view, const Birth*> births_by_name(const Rules& rules) {
    std::map<std::string_view, const Birth*> births;
    for (const auto* commands : {&rules.units, &rules.commands}) {
        for (const Command& command : *commands) {
            if ((command.verb != Verb::spawn && command.verb != Verb::breed) || command.name.empty())
                continue;
            const Birth*& birth = births.emplace(rules.heap.text(command.name), &command.birth).first->second;
            if (command.verb == Verb::breed || (birth != nullptr && birth->type != command.birth.type))
                birth = nullptr;
        }
    }
    return births;
}

// Where the scenario shows the unit's type. Otherwise the command is refused when it comes.
void refuse_idle_set_stats(const Rules& rules, const std::vector<Json>& commands) {
    const auto sets_stats = [](const Command& command) { return command.verb == Verb::set_stats; };
    if (rules.behaviour == 1 || std::none_of(rules.commands.begin(), rules.commands.end(), sets_stats))
        return;
    std::map<std::string_view, const Birth*> births = births_by_name(rules);
    for (size_t i = 0; i < commands.size(); ++i) {
        const Birth* birth = sets_stats(rules.commands[i]) ? births[commands[i]["unit"].text] : nullptr;
        if (birth == nullptr) continue;
        for (const StatValue& own : rules.heap.view(rules.commands[i].stats)) {
            if (const std::string why = why_ignored(rules, *birth, own); !why.empty())
                throw Mistake(commands[i]["stats"][stat_name(own.stat)], why);
        }
    }
}

}  // namespace

void read_units_and_commands(Rules& rules, const Json& scenario) {
    const std::vector<Json>& units = scenario["units"].items;
    const std::vector<Json>& commands = scenario["commands"].items;
    Backdrop& backdrop = *rules.backdrop;
    NamedUnits named(rules, scenario["units"]);
    named.link();
    for (size_t i = 0; i < units.size(); ++i)
        check_read_command(rules, units[i], backdrop.units[i], backdrop.heap);

    backdrop.commands.reserve(commands.size());
    for (const Json& json : commands) {
        const Command& command = backdrop.commands.emplace_back(read_command(rules, json, backdrop.heap));
        if (gives_birth(command)) named.declare(json["name"].text);
    }
    declare_those_of_actions(named, rules);
    collect_favourites(rules);
    for (size_t i = 0; i < commands.size(); ++i) {
        require_declared(named, commands[i], backdrop.commands[i]);
        check_read_command(rules, commands[i], backdrop.commands[i], backdrop.heap);
    }
    refuse_idle_set_stats(rules, commands);
    std::stable_sort(backdrop.commands.begin(), backdrop.commands.end(),
                     [](const Command& a, const Command& b) { return a.tick < b.tick; });
}

}  // namespace throng
