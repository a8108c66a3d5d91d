#include "scenario/layers.hpp"

#include <map>
#include <set>
#include <utility>

#include "scenario/built_in.hpp"
#include "scenario/shapes.hpp"
#include "text/mistake.hpp"

namespace throng {
namespace {

void clear_serials(Json& json) {
    json.serial = 0;
    for (Json& item : json.items) clear_serials(item);
}

Json built_in_json(std::string_view text, const Shape& shape) {
    Json json = parse_json(text);
    with_paths(json, [&] { validate(json, shape); });
    clear_serials(json);
    return json;
}

// An ability's `when` is one value, as it is when one ability extends another.
void lay_team_over(Json& tables, const Json& own) {
    merge(tables, own);
    for (const Json& ability : own["abilities"].items) {
        if (const Json* when = ability.find("when"))
            tables.member("abilities").member(ability.key).set("when", *when);
    }
}

// Gives `tables` the rows that only another team defines.
void add_missing_rows(Json& tables, std::span<const Json* const> layers) {
    for (const Key& table : team_table_keys()) {
        if (table.shape.form != Form::rows) continue;
        std::set<std::string> names{"defaults"};
        for (const Json& row : std::as_const(tables)[table.name].items) names.insert(row.key);
        for (const Json* layer : layers) {
            for (const Json& row : (*layer)[table.name].items) {
                if (names.insert(row.key).second) tables.member(table.name).add(row.key, row);
            }
        }
    }
}

}  // namespace

Json built_in_tables_json(int32_t behaviour) {
    Json tables = built_in_json(built_in_tables(), shape::tables);
    for (int32_t later = 2; later <= behaviour; ++later) {
        merge(tables, built_in_json(built_in_changes(later), shape::tables));
    }
    return tables;
}

Json built_in_map_json(std::string_view name) { return built_in_json(built_in_map(name), shape::map); }

TableLayers::TableLayers(const Json& scenario, Json built_in_tables, const Teams& teams)
    : built_in_(std::move(built_in_tables)), shared_(built_in_), set_of_(teams.size()) {
    own_.push_back(&scenario["tables"]);
    merge(shared_, scenario["tables"]);
    apply_game_rules(shared_, scenario["game_rules"]);

    std::map<std::string, uint8_t> sets;  // by the text of what they lay over
    for (size_t team = 1; team < teams.size(); ++team) {
        const Json& own = scenario["teams"][teams.names[team]]["tables"];
        if (own.items.empty()) continue;
        const auto [set, is_new] = sets.try_emplace(one_line(own), static_cast<uint8_t>(own_.size()));
        if (is_new) own_.push_back(&own);
        set_of_[team] = set->second;
    }
}

Json TableLayers::tables(size_t set) const {
    Json tables = shared_;
    if (set != 0) lay_team_over(tables, own(set));
    if (size() > 1) add_missing_rows(tables, own_);
    return tables;
}

}  // namespace throng
