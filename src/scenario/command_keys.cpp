// The one description of each verb and its keys. Commands' JSON and checks, the schema, the reference and
// every binding's builders follow it: after a change here, run `./dev generate`.
#include "scenario/command_keys.hpp"

#include <algorithm>

#include "scenario/terrain_keys.hpp"

namespace throng {
namespace {

using namespace shape;
using V = Verb;

constexpr Shape velocity = vector(-limits::speed, limits::speed, "units a second");
constexpr Shape direction = vector(-limits::coordinate, limits::coordinate, {});
constexpr Cases wolves = cases_of(Kind::wolf);

constexpr Key keep_open =
    Key{"keep_open", flag, "Whether the command is refused, as would_block, if it would leave a lane no way."}
        .as(Part::keep_open)
        .from(2);

constexpr std::array birth{
    Key{"kind", word(names_but_none<Kind>), "What it is."}.as(Part::kind).required(),
    Key{"name", name.nullable(), "What other units and commands call it. With a count, all of them have it."}
        .as(Part::name),
    Key{"tag", bits, "The host's own number for it."}.as(Part::tag),
    Key{"type", name.nullable(),
        "A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled."}
        .as(Part::type),
    Key{"team", name.nullable(), "Its team, or none. A summon has its owner's."}.as(Part::team),
    Key{"position", position, "By default the origin, or a hero's base on a map."}.as(Part::position),
    Key{"velocity", velocity, "At the start."}.as(Part::velocity),
    Key{"owner", reference.nullable(), "Makes it a summon. A wolf's owner is a hero."}.as(Part::other),
    Key{"leader", reference.nullable(), "Whom it follows. Not for a tamed wolf or a local flock."}
        .as(Part::leader)
        .only(cases_of(Kind::wolf, Kind::boid)),
    Key{"lane", name.nullable(), "The lane that it walks or plays. It needs a map and a team."}
        .as(Part::lane)
        .only(cases_of(Kind::minion, Kind::hero)),
    Key{"control", word(all_names<Control>), "Who plays it. By default the host."}
        .as(Part::control)
        .only(cases_of(Kind::hero)),
    Key{"hp", some_health, "Its health now. By default, and at most, its maximum."}.as(Part::amount),
    Key{"stats", object("stats", stat_keys, nullptr, 0), "Stats of its kind, for this unit alone."}.as(
        Part::stats),
    Key{"count", whole(1, limits::units), "How many to make. By default 1."}.as(Part::count),
    Key{"spread", vector(0, limits::distance, "units"),
        "The size of a box, centred on position, that they fill at random."}
        .as(Part::spread),
    Key{"inbred", flag, "Whether it has the inbred penalty."}.as(Part::inbred).only(wolves),
    Key{"wolf_data", text, "Its stored data, as SNBT."}.as(Part::wolf_data).only(wolves),
    keep_open,
};

constexpr std::array common{
    Key{"do", word(names_but_none<Verb>), "What to do. A spawn takes the keys of a unit."}
        .as(Part::verb)
        .required(),
    Key{"tag", bits, "The host's own number, which comes back in the events that the command causes."}.as(
        Part::tag),
};

template <size_t KeyCount>
struct Row {
    Verb verb;
    std::string_view meaning;
    std::array<Key, KeyCount> keys;
};

template <class... Each>
constexpr Row<sizeof...(Each)> row(Verb verb, std::string_view meaning, const Each&... keys) {
    return {verb, meaning, {keys...}};
}

struct Entry {
    std::string_view meaning;
    size_t first_key = 0;
    size_t key_count = 0;
};

template <size_t KeyCount>
struct VerbTable {
    std::array<Entry, verb_names.size()> verbs{};  // by number
    std::array<Key, KeyCount> keys{};
};

template <size_t... KeyCounts>
constexpr auto joined(const Row<KeyCounts>&... rows) {
    VerbTable<(common.size() + ... + KeyCounts)> all;
    size_t count = 0;
    for (const Key& key : common) all.keys[count++] = key;
    const auto add = [&](const auto& one) {
        all.verbs[static_cast<size_t>(one.verb)] = {one.meaning, count, one.keys.size()};
        for (const Key& key : one.keys) all.keys[count++] = key;
    };
    (add(rows), ...);
    return all;
}

constexpr Key may(std::string_view key, Part part, const Shape& value, std::string_view meaning) {
    return Key{key, value, meaning}.as(part);
}
constexpr Key must(std::string_view key, Part part, const Shape& value, std::string_view meaning) {
    return may(key, part, value, meaning).required();
}

constexpr Key unit =
    must("unit", Part::unit, reference, "Whom it is about. A name means every unit that has it.");
constexpr Key effect = must("effect", Part::effect, name, "A row of tables.effects.");
constexpr Key source = may("source", Part::other, reference.nullable(), "Who did it.");
constexpr Key queue =
    may("queue", Part::queue, flag, "Whether it comes after the unit's other orders, and not in their place.")
        .from(2);

constexpr Key must_pay = may("must_pay", Part::must_pay, flag,
                             "Whether it is refused, as cannot_pay, if there is not so much to take.")
                             .from(2);
constexpr Key counter = must("counter", Part::counter, name, "A row of tables.counters.");
constexpr Key holding_unit = may("unit", Part::unit, reference.nullable(),
                                 "The unit that has the counter, or one of the team that has it.");
constexpr Key holding_team = may("team", Part::team, name.nullable(), "The team that has the counter.");

// A verb's keys are written to files and fingerprints, and become its builders' parameters, in this order.
// So a new key goes last.
// clang-format off
constexpr auto table = joined(
    row(V::spawn, "Makes units. They get their ids when it applies, in spawn events that carry its tag."),
    row(V::remove, "Takes a unit out of the world.", unit),
    row(V::stop, "Ends a unit's orders to move, attack or hold.", unit),
    row(V::move, "Sends a unit to a point.", unit,
        must("to", Part::position, position, "Where it walks."),
        may("engage", Part::engage, flag, "Whether it fights what it meets, and then goes on.").from(2),
        queue),
    row(V::place, "Puts a unit at a point: for one that the host's own physics moves.", unit,
        must("to", Part::position, position, "Where it is put."),
        may("heading", Part::heading, direction, "The way that it faces."),
        may("velocity", Part::velocity, velocity, "Its velocity.")),
    row(V::attack, "Sets a unit on a target.", unit,
        must("target", Part::other, reference, "Whom it attacks."), queue),
    row(V::damage, "Hurts a unit.", unit,
        must("amount", Part::amount, health, "Damage before armour and effects."),
        may("damage_type", Part::damage_type, word(all_names<DamageType>), "By default physical."),
        source),
    row(V::heal, "Gives a unit health.", unit,
        must("amount", Part::amount, health, "Health to give.")),
    row(V::add_gold, "Changes a hero's gold.", unit,
        must("amount", Part::amount, whole(-limits::gold, limits::gold, "gold"),
             "Gold to give, or to take if it is below 0."),
        must_pay),
    row(V::add_xp, "Gives a hero XP.", unit,
        must("amount", Part::amount, whole(0, limits::gold, "XP"), "XP to give.")),
    row(V::add_effect, "Puts an effect on a unit.", unit, effect,
        may("seconds", Part::duration, seconds,
            "How long the effect lasts. Behaviour 1 needs it. Without it, the effect lasts until it is removed."),
        source),
    row(V::remove_effect, "Ends an effect on a unit.", unit, effect),
    row(V::knockback, "Throws a unit.", unit,
        must("by", Part::position, vector(-limits::distance, limits::distance, "units"),
             "How far it is thrown.")),
    row(V::set_stats, "Changes a unit's stats.", unit,
        must("stats", Part::stats, object("stats", stat_keys), "Stats of its kind, for this unit alone.")),
    row(V::set_leader, "Makes a unit follow another.", unit,
        must("leader", Part::other, reference.nullable(), "Whom it follows. With null it has no leader.")),
    row(V::weather, "Changes the weather.",
        must("weather", Part::weather, word(all_names<Weather>), "The new weather.")),
    row(V::sit, "Tells a wolf to sit.", unit),
    row(V::follow, "Tells a wolf to follow, or hands a flock's leader back to its own ways.", unit),
    row(V::guard, "Tells a wolf to guard a post.", unit,
        may("to", Part::position, position, "Its post. By default where it stands.")),
    row(V::tame, "Gives a wolf an owner.", unit,
        must("owner", Part::other, reference, "The hero who tames it.")),
    row(V::feed, "Feeds a wolf.", unit,
        must("item", Part::item, name,
             "Any item's id. One that is a letter or two from a treat is taken for a misspelling.")),
    row(V::breed, "Makes a pup from two tamed wolves.", unit,
        must("partner", Part::other, reference, "The other parent."),
        may("name", Part::name, name, "What the pup is called.")),
    row(V::add_obstacle, "Builds an obstacle.", level_key::obstacle_name,
        level_key::box, level_key::cylinder, level_key::prism, level_key::stops, keep_open),
    row(V::remove_obstacle, "Takes obstacles away.",
        must("name", Part::name, name, "Every obstacle that has this name is removed.")),
    row(V::set_blocks, "Digs, builds or loads land.",
        level_key::block_min, level_key::block_size, level_key::fill, level_key::runs),
    row(V::unload_blocks, "Unloads land. Units in it sleep until it is back.",
        level_key::block_min, level_key::block_size),
    row(V::add_link, "Adds a ladder or a jump.", level_key::link_from, level_key::link_to,
        level_key::link_seconds, level_key::both_ways, level_key::link_name),
    row(V::remove_link, "Takes links away.",
        must("name", Part::name, name, "Every link that has this name is removed.")),
    row(V::hold, "Keeps a unit in place until its next order. It still attacks what is in range.", unit, queue),
    row(V::set_team, "Moves a unit, and its summons, to another team.", unit,
        must("team", Part::team, name.nullable(), "Its new team. With null it has none.")),
    row(V::set_relation, "Changes how two teams stand to each other.",
        must("team", Part::team, name, "One team."),
        must("other", Part::other_team, name, "The other team."),
        must("relation", Part::relation, word(all_names<Relation>), "What each now is to the other.")),
    row(V::set_counter, "Sets a counter, within its limits.", counter,
        must("amount", Part::amount, counted, "Its new value."), holding_unit, holding_team),
    row(V::add_counter, "Changes a counter, within its limits.", counter,
        must("amount", Part::amount, counted, "What to add, or to take if it is below 0."),
        holding_unit, holding_team, must_pay),
    row(V::cast, "Has a unit use one of its abilities.", unit,
        must("ability", Part::ability, name, "A row of tables.abilities that its type lists."),
        may("target", Part::other, reference.nullable(), "The unit that it aims at."),
        may("to", Part::position, position, "The point that it aims at. By default its target, or else itself.")),
    row(V::signal, "Does nothing but come back as a signal event, live and in a replay.",
        must("name", Part::name, name, "The host's own word for it, of up to 63 bytes."),
        may("unit", Part::unit, reference.nullable(), "Whom it is about. A name means every unit that has it."),
        may("target", Part::other, reference.nullable(), "Another unit."),
        may("to", Part::position, position, "A point."),
        may("amount", Part::amount, counted, "A number.")),
    row(V::end_match, "Ends the match, when this tick is done.",
        must("winner", Part::winner, name, "A team, or draw.")),
    row(V::respawn, "Brings back a dead hero, a ruin, or a monster that is waiting to respawn.", unit,
        may("to", Part::position, position, "Where. By default a hero's base, a monster's home, or where it fell.")),
    row(V::sleep, "Takes a unit out of play and keeps all its state, as for a player who logs out.", unit),
    row(V::wake, "Ends a sleep command.", unit),
    row(V::set_table, "Changes the tables of this world alone. Living units and later ones follow.",
        must("path", Part::path, name, "As for --set: in tables, game_rules, or a team's tables."),
        must("value", Part::value, anything, "What to put there.")));
// clang-format on

static_assert(std::none_of(table.verbs.begin() + 1, table.verbs.end(),
                           [](const Entry& entry) { return entry.meaning.empty(); }),
              "each verb of commands.h needs a row");

constexpr std::array scenario_time{
    Key{"at", seconds, "When it applies, to the nearest tick."}.as(Part::at).required(),
};

constexpr std::array live_time{
    Key{"tick", whole(0, limits::tick), "When it applies. By default, and with 0, the next tick."}.as(
        Part::tick),
    Key{"at", seconds, "The same as a time, to the nearest tick."}.as(Part::at),
    Key{"issuer", whole(0, UINT32_MAX), "Who gave it. Within a tick, lower issuers go first."}.as(
        Part::issuer),
};

}  // namespace

Keys unit_keys() { return birth; }
Keys command_keys() { return table.keys; }
Keys scenario_time_keys() { return scenario_time; }
Keys live_time_keys() { return live_time; }
Keys common_command_keys() { return common; }

std::string_view meaning_of(Verb verb) { return table.verbs.at(static_cast<size_t>(verb)).meaning; }

int32_t first_behaviour_of(Verb verb) { return verb < Verb::set_blocks ? 1 : 2; }

Keys own_keys(Verb verb) {
    const Entry& entry = table.verbs.at(static_cast<size_t>(verb));
    return verb == Verb::spawn ? unit_keys() : command_keys().subspan(entry.first_key, entry.key_count);
}

KeySet keys_of(Verb verb, Kind kind) {
    if (verb != Verb::spawn) return KeySet().with(common).with(own_keys(verb));
    // Its tag is among a unit's keys.
    return KeySet().with(Keys(common).first(1)).with(birth, kind == Kind::none ? every_case : cases_of(kind));
}

const Key* key_for(Verb verb, Part part) {
    for (const Key& key : own_keys(verb)) {
        if (key.part == part) return &key;
    }
    return nullptr;
}

}  // namespace throng
