// Following each value in a scenario's rows to the types that have or inherit it, to see whether any reads
// it.
#include <algorithm>
#include <map>
#include <set>

#include "scenario/ignored.hpp"
#include "scenario/parents.hpp"
#include "scenario/short_targets.hpp"

namespace throng {
namespace {

// These two say whether `wide` holds whenever `narrow` does.
bool is_implied(const std::optional<CounterTest>& wide, const std::optional<CounterTest>& narrow) {
    if (!wide) return true;
    const auto floor_of = [](const CounterTest& test) {
        return test.above.value_or(test.below ? INT64_MIN : 0);
    };
    return narrow && narrow->counter == wide->counter && narrow->team == wide->team &&
           floor_of(*narrow) >= floor_of(*wide) &&
           narrow->below.value_or(INT64_MAX) <= wide->below.value_or(INT64_MAX);
}

bool is_implied(const std::optional<Condition>& wide, const Condition& narrow) {
    if (!wide) return true;
    const auto agrees = [](const auto& asked, const auto& known) { return !asked || asked == known; };
    return agrees(wide->weather, narrow.weather) && agrees(wide->summon, narrow.summon) &&
           agrees(wide->guarding, narrow.guarding) && is_implied(wide->counter, narrow.counter) &&
           narrow.health_below_percent.value_or(101) <= wide->health_below_percent.value_or(101) &&
           narrow.health_above_percent.value_or(0) >= wide->health_above_percent.value_or(0);
}

// Whether the earlier goal applies whenever the later would.
bool shuts_out(const UnitType& type, const Goal& earlier, const Goal& later) {
    const Condition when = later.when.value_or(Condition{});
    if (!is_implied(earlier.when, when)) return false;
    const bool is_same = earlier.activity == later.activity;
    switch (earlier.activity) {
        case Activity::wander: return true;
        case Activity::guard: return is_same || type.kind != Kind::wolf || when.guarding == true;
        case Activity::flock: return is_same || type.flies || type.local;
        case Activity::fight: return is_same && !earlier.rest;
        case Activity::go_home:
        case Activity::walk_lane:
        case Activity::panic:
        case Activity::turn_back:
        case Activity::pace: return is_same;
        default: return false;  // its keys say when it applies
    }
}

std::string why_goal_never_runs(const UnitType& type, size_t place) {
    for (size_t earlier = 0; earlier < place; ++earlier) {
        if (!shuts_out(type, type.goals[earlier], type.goals[place])) continue;
        return "the " + in_quotes(name_of(type.goals[earlier].activity)) +
               " before it would always run instead";
    }
    return {};
}

std::string why_out_of_range(const UnitType& type, float distance) {
    if (distance <= type.stats.attack_range) return {};
    return "it is beyond its \"attack_range\" of " + decimal_text(widened(type.stats.attack_range));
}

// For the `keep` of a fight.
std::string why_too_far_back(const UnitType& type, float keep) {
    const auto is_shorter = [keep](const TargetRule& rule) { return rule.within.value_or(keep) < keep; };
    const bool loses_sight = !type.sticky && !type.targets.empty() &&
                             std::all_of(type.targets.begin(), type.targets.end(), is_shorter);
    return loses_sight ? R"(it is beyond the "within" of all its "targets")" : why_out_of_range(type, keep);
}

// What asks for nothing: 0, or the least that a stat may be.
double blank_for(std::string_view key) {
    const Key* stat = KeySet(stat_keys()).find(key);
    return stat != nullptr ? greater(stat->shape.low, 0.0) : 0;
}

// Such a row gives all that its kind needs, as one does that was copied from the resolved form.
bool is_whole(const Json& row, Kind kind, const Json& built_in_table) {
    if (row["extends"].serial != 0) return false;
    bool gives_all = true;
    KeySet(stat_keys(), cases_of(kind)).for_each([&](const Key& key) {
        gives_all &= key.need == Need::optional || row[key.name].serial != 0;
    });
    return gives_all || built_in_table.find(row.key) == nullptr;
}

// A value that the scenario itself gives.
struct Given {
    const Json* value = nullptr;
    bool is_in_whole_row = false;
};

// A row's keys replace those that it inherits.
void lay_row_over(std::vector<Given>& given, const Json& row, Kind kind, bool is_whole_row) {
    const Words short_keys = short_keys_of(kind);
    const auto gives_targets = [&](const Json& value) {
        return value.key == "targets" || index_in(short_keys, value.key) != short_keys.size();
    };
    for (const Json& value : row.items) {
        if (value.is(Json::Type::null)) continue;
        std::erase_if(given, [&](const Given& old) {
            const bool is_spelt_otherwise =
                old.value->key == "targets" && gives_targets(value) && value.serial != 0;
            return old.value->key == value.key || is_spelt_otherwise;
        });
        if (value.serial != 0) given.push_back({&value, is_whole_row});
    }
}

class Audit {
public:
    Audit(const Rules& rules, const Json& built_in) : rules_(rules), built_in_(built_in) {}

    void go_through(const Tables& tables, const Json& json) {
        size_t first = 0;
        for (const Kind kind : every_kind) {
            const TableRows rows(json[table_of(kind)]);
            std::vector<Given> defaults;
            lay_row_over(defaults, *rows.defaults, kind, false);
            std::vector<std::vector<Given>> given(rows.by_name.size());
            for (const size_t index : rows.order) {
                const Json& row = *rows.by_name[index];
                given[index] = rows.parents[index] == no_parent ? defaults : given[rows.parents[index]];
                lay_row_over(given[index], row, kind, is_whole(row, kind, built_in_[table_of(kind)]));
                UnitType type = tables.types[first + index];
                // Wild wolves flock by its numbers.
                if (first + index + 1 == tables.wolf_life.pack) type.activities |= cases_of(Activity::flock);
                for (const Given& one : given[index]) weigh_key(type, one);
            }
            first += rows.by_name.size();
        }
    }

    void refuse_first() {
        if (complaints_.empty()) return;
        for (const Kind kind : every_kind) {
            for (const Json& row : built_in_[table_of(kind)].items) {
                for (const Json& value : row.items) originals_.insert(likeness(kind, value));
            }
        }
        for (const auto& [serial, complaint] : complaints_) {
            if (!read_.contains(serial) && !originals_.contains(complaint.likeness)) throw complaint.mistake;
        }
    }

private:
    struct Complaint {
        Mistake mistake;
        std::string likeness;  // empty if it cannot be a copy
    };

    // A text that a value shares with its copies.
    [[nodiscard]] std::string likeness(Kind kind, const Json& value) const {
        const std::string lead = std::string(name_of(kind)) + ' ' + value.key + ' ';
        if (value.key == "targets") return lead + resolved_targets(rules_, value, kind);
        const bool is_number = value.is(Json::Type::number);
        return lead + (is_number ? decimal_text(widened(narrowed(value.number.value))) : one_line(value));
    }

    // `why` the type ignores a value, which is the given one or lies in it, is empty if it does not.
    void weigh(const UnitType& type, const Given& given, const Json& value, std::string_view why) {
        if (value.serial == 0 || read_.contains(value.serial)) return;
        // A goal is like another only in a like list.
        const auto own_likeness = [&] {
            return likeness(type.kind, value) + (value.key.empty() ? one_line(*given.value) : "");
        };
        if (why.empty()) {
            read_.insert(value.serial);
            originals_.insert(own_likeness());
        } else if (!complaints_.contains(value.serial)) {
            std::string problem = in_quotes(type.name) + " would ignore it, since " + std::string(why);
            // It may not be able to leave the key out.
            if (given.is_in_whole_row && &value == given.value && value.is(Json::Type::number))
                problem += ". Give it as " + decimal_text(blank_for(value.key));
            complaints_.emplace(value.serial,
                                Complaint{{value, problem}, given.is_in_whole_row ? own_likeness() : ""});
        }
    }

    void weigh_key(const UnitType& type, const Given& given) {
        const Json& value = *given.value;
        const bool is_blank = value.number.value == 0 || value.number.value == blank_for(value.key);
        if (is_blank && value.items.empty()) return;
        if (!read_.contains(value.serial)) weigh(type, given, value, why_ignored(type, value.key));
        if (value.key == "targets" && value.items.size() == type.targets.size()) weigh_targets(type, given);
        if (value.key == "goals") weigh_goals(type, given);
    }

    void weigh_targets(const UnitType& type, const Given& given) {
        // A wolf also keeps the target of an `attack` order, and leaves that for such a rule.
        const bool keeps_targets = type.sticky || type.kind == Kind::wolf;
        for (size_t place = 0; place < type.targets.size(); ++place) {
            const TargetRule& rule = type.targets[place];
            const Json& json = given.value->items[place];
            if (rule.interrupts)
                weigh(type, given, json["interrupts"], keeps_targets ? "" : R"(it is not "sticky")");
            if (rule.within && type.kind == Kind::tower)
                weigh(type, given, json["within"], why_out_of_range(type, *rule.within));
        }
    }

    void weigh_goals(const UnitType& type, const Given& given) {
        for (size_t place = 0; place < type.goals.size(); ++place) {
            const Goal& goal = type.goals[place];
            const Json& json = given.value->items[place];
            weigh(type, given, json, why_goal_never_runs(type, place));
            if (goal.activity == Activity::fight && goal.keep)
                weigh(type, given, json["keep"], why_too_far_back(type, *goal.keep));
        }
    }

    const Rules& rules_;
    const Json& built_in_;
    std::set<uint32_t> read_;                   // the serials of the values that some type reads
    std::set<std::string> originals_;           // the likenesses of those, and of the built-in ones
    std::map<uint32_t, Complaint> complaints_;  // by serial
};

// A value that is the built-in one may have been copied from the resolved form.
void refuse_keys_of_behaviour_1(const Json& world, const Json& built_in_world) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 2> replacements{
        {{"headroom", R"(each type's "height")"}, {"paths_per_tick", R"("path_budget")"}}};
    for (const auto& [key, replacement] : replacements) {
        const Json& value = world[key];
        if (value.serial == 0 || value.number.value == built_in_world[key].number.value) continue;
        throw Mistake(value, "behaviour 2 would ignore it, since it goes by " + std::string(replacement));
    }
}

}  // namespace

void refuse_ignored_keys(const Rules& rules, const TableLayers& layers) {
    // Resolved rules were judged when they were first read, and must open whatever a later release would say.
    if (rules.behaviour == 1 || layers.built_in().items.empty()) return;
    refuse_keys_of_behaviour_1(layers.own(0)["world"], layers.built_in()["world"]);
    Audit audit(rules, layers.built_in());
    for (size_t set = 0; set < layers.size(); ++set)
        audit.go_through(rules.table_sets[set], layers.tables(set));
    audit.refuse_first();
}

}  // namespace throng
