// The keys of units and of commands. A name may be listed more than once, for different verbs.
#include "scenario/shapes.hpp"

namespace throng {
namespace {

using namespace shape;
using V = Verb;

constexpr Shape velocity = vector(-limits::speed, limits::speed, "units a second");
constexpr Shape direction = vector(-limits::coordinate, limits::coordinate, {});
constexpr Cases wolves = cases_of(Kind::wolf);

constexpr std::array unit{
    Key{"kind", word(names_but_none<Kind>), "What it is."}.as(Part::kind).required(),
    Key{"name", name.nullable(), "What other units and commands call it. With a count, all of them have it."}
        .as(Part::name),
    Key{"tag", bits, "The host's own number for it."}.as(Part::tag),
    Key{"type", name.nullable(),
        "A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled."}
        .as(Part::type),
    Key{"team", word(all_names<Team>).nullable(), "Its side. A summon has its owner's."}.as(Part::team),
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
};

constexpr Cases without_unit = cases_of(V::spawn, V::weather, V::add_obstacle, V::remove_obstacle);
constexpr Cases effects = cases_of(V::add_effect, V::remove_effect);

constexpr std::array command{
    Key{"do", word(names_but_none<Verb>), "What to do. A spawn takes the keys of a unit."}
        .as(Part::verb)
        .required(),
    Key{"tag", bits, "The host's own number, which comes back in a rejected event."}.as(Part::tag).only(
        ~cases_of(V::spawn)),
    Key{"unit", reference, "Whom it is about: every unit that has this name."}
        .as(Part::unit)
        .only(~without_unit)
        .required(),
    Key{"to", position, "Where it walks, or is put."}
        .as(Part::position)
        .only(cases_of(V::move, V::place))
        .required(),
    Key{"to", position, "Its post. By default where it stands."}.as(Part::position).only(cases_of(V::guard)),
    Key{"heading", direction, "The way that it faces."}.as(Part::heading).only(cases_of(V::place)),
    Key{"velocity", velocity, "Its velocity."}.as(Part::velocity).only(cases_of(V::place)),
    Key{"target", reference, "Whom it attacks."}.as(Part::other).only(cases_of(V::attack)).required(),
    Key{"amount", health, "Damage before armour and effects, or health to give."}
        .as(Part::amount)
        .only(cases_of(V::damage, V::heal))
        .required(),
    Key{"amount", whole(-limits::gold, limits::gold, "gold"),
        "Gold to give a hero, or to take if it is below 0."}
        .as(Part::amount)
        .only(cases_of(V::add_gold))
        .required(),
    Key{"amount", whole(0, limits::gold, "XP"), "XP to give a hero."}
        .as(Part::amount)
        .only(cases_of(V::add_xp))
        .required(),
    Key{"damage_type", word(all_names<DamageType>), "By default physical."}
        .as(Part::damage_type)
        .only(cases_of(V::damage)),
    Key{"effect", name, "A row of tables.effects."}.as(Part::effect).only(effects).required(),
    Key{"seconds", seconds, "How long the effect lasts."}
        .as(Part::duration)
        .only(cases_of(V::add_effect))
        .required(),
    Key{"source", reference.nullable(), "Who did it."}
        .as(Part::other)
        .only(cases_of(V::damage, V::add_effect)),
    Key{"by", vector(-limits::distance, limits::distance, "units"), "How far it is thrown."}
        .as(Part::position)
        .only(cases_of(V::knockback))
        .required(),
    Key{"stats", object("stats", stat_keys), "Stats of its kind, for this unit alone."}
        .as(Part::stats)
        .only(cases_of(V::set_stats))
        .required(),
    Key{"leader", reference.nullable(), "Whom it follows. With null it has no leader."}
        .as(Part::other)
        .only(cases_of(V::set_leader))
        .required(),
    Key{"weather", word(all_names<Weather>), "The new weather."}
        .as(Part::weather)
        .only(cases_of(V::weather))
        .required(),
    Key{"owner", reference, "The hero who tames it."}.as(Part::other).only(cases_of(V::tame)).required(),
    Key{"item", name, "Any item's id. One that is a letter or two from a treat is taken for a misspelling."}
        .as(Part::name)
        .only(cases_of(V::feed))
        .required(),
    Key{"partner", reference, "The other parent."}.as(Part::other).only(cases_of(V::breed)).required(),
    Key{"name", name, "What the pup is called."}.as(Part::name).only(cases_of(V::breed)),
    Key{"name", name, "What remove_obstacle calls it. Several may share one."}
        .as(Part::name)
        .only(cases_of(V::add_obstacle)),
    Key{"box", object("box", box_keys), "An obstacle is a box or a cylinder."}.as(Part::box).only(
        cases_of(V::add_obstacle)),
    Key{"cylinder", object("cylinder", cylinder_keys), "An upright cylinder."}
        .as(Part::cylinder)
        .only(cases_of(V::add_obstacle)),
    Key{"name", name, "Every obstacle that has this name is removed."}
        .as(Part::name)
        .only(cases_of(V::remove_obstacle))
        .required(),
};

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

Keys unit_keys() { return unit; }
Keys command_keys() { return command; }
Keys scenario_time_keys() { return scenario_time; }
Keys live_time_keys() { return live_time; }

}  // namespace throng
