#include "scenario/short_targets.hpp"

namespace throng {
namespace {

constexpr std::array<std::string_view, 1> short_tower_keys{"priority"};
constexpr std::array<std::string_view, 4> short_wolf_keys{"defends_itself", "joins_attacks", "charges",
                                                          "charges_on_guard"};

// By TargetClass.
constexpr std::array<std::string_view, 4> rules_of_classes{
    R"({"who": {"kind": "hero", "relation": "enemy", "hurt": "allied_hero"}})",
    R"({"who": {"kind": "minion", "relation": "enemy", "summon": false}})",
    R"({"who": {"kind": "hero", "relation": "enemy"}})",
    R"({"who": [{"kind": ["monster", "wolf"], "relation": "enemy"},
                {"kind": "minion", "relation": "enemy", "summon": true}]})"};
constexpr std::string_view summons_defence =
    R"({"who": {"relation": "neutral", "hurt": ["self", "owner", "pack"]}, "when": {"summon": true}})";

constexpr std::string_view owners_defence = R"({"who": {"hurt": "owner", "seconds": 1}, "interrupts": true})";
constexpr std::string_view packs_defence = R"({"who": {"hurt": "pack", "seconds": 1}})";
constexpr std::string_view own_defence = R"({"who": {"hurt": ["self", "pack"], "seconds": 1}})";
constexpr std::string_view owners_attacks = R"({"who": {"hurt_by": "owner", "seconds": 1}})";
constexpr std::string_view hostiles =
    R"({"who": [{"kind": "monster", "summon": false, "at_peace": false},
                {"kind": ["minion", "hero", "monster", "wolf"], "relation": "enemy"}]})";

}  // namespace

Words short_keys_of(Kind kind) {
    if (kind == Kind::tower) return short_tower_keys;
    return kind == Kind::wolf ? Words(short_wolf_keys) : Words();
}

Json spelt_out_targets(const UnitType& type) {
    Json targets = Json::list();
    const auto add = [&](std::string_view rule) -> Json& {
        return targets.items.emplace_back(parse_json(rule));
    };
    if (type.kind == Kind::tower) {
        for (const TargetClass next : type.priority) add(rules_of_classes.at(static_cast<size_t>(next)));
        add(summons_defence);
        return targets;
    }
    add(owners_defence);
    add(type.defends_itself ? own_defence : packs_defence);
    if (type.joins_attacks) add(owners_attacks);
    if (type.charges) {
        add(hostiles);
    } else if (type.charges_on_guard) {
        add(hostiles).member("when").add("guarding", Json::of_flag(true));
    }
    return targets;
}

}  // namespace throng
