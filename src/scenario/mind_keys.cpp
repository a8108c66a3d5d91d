// The keys of `targets` and `goals`, and of `tables.minds`.
#include "scenario/mind_shapes.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr Shape kind_word = word(names_but_none<Kind>);
constexpr Shape relation_word = word(all_names<Relation>);
constexpr Shape victim_word = word(all_names<Party>);
constexpr Shape source_word = word([] { return names_of(Party{}).first(2); });

constexpr Shape one_or_more(const Shape& item) { return list(item, 1).or_its_item(); }

constexpr std::array filter{
    Key{"kind", one_or_more(kind_word), "It is of one of these kinds."},
    Key{"type", one_or_more(name), "It is of one of these types, and not just of one that extends it."},
    Key{"family", one_or_more(name), "Its type has one of these families."},
    Key{"relation", one_or_more(relation_word),
        "How it stands to the unit that asks. Without this, a target is neither an ally nor of its pack."},
    Key{"at_peace", flag, "Whether it is an ally, or both are on teams that are neutral to each other."},
    Key{"flies", flag, "Whether it flies. A swimmer does not."},
    Key{"summon", flag, "Whether it has an owner."},
    Key{"hurt", one_or_more(victim_word),
        "It has lately hurt one of these. A pack is the other units with the same owner or leader."},
    Key{"hurt_by", one_or_more(source_word), "One of these has lately hurt it."},
    Key{"seconds", period,
        "How long lately is. By default minds.hurt_seconds, or world.tower_anger_seconds for allied_hero."},
};

constexpr std::array condition{
    Key{"health_below_percent", percent, "It has less than this share of its maximum health."},
    Key{"health_above_percent", percent, "It has more than this share."},
    Key{"weather", word(all_names<Weather>), "The weather is this."},
    Key{"summon", flag, "Whether it has an owner."},
    Key{"guarding", flag, "Whether it is a wolf that was told to guard."},
};

constexpr std::array counter_test{
    Key{"counter", name, "The counter that above and below ask about. With neither, it must be above 0."},
    Key{"team", name, "For a counter of teams: whose. By default the team that asks."},
    Key{"above", counted, "The counter is more than this."},
    Key{"below", counted, "The counter is less than this."},
};

constexpr std::array target{
    Key{"who", filters, "Whom it may take: a unit that any of these filters matches."}.required(),
    Key{"within", distance, "How near they must be. By default, as far as its kind looks."},
    Key{"pick", word(all_names<Pick>),
        "Which of them: by default the nearest. First is the one with the least way left on its lane."},
    Key{"interrupts", flag, "A sticky type leaves any other target for one of these."},
    Key{"when", when, "The rule counts only while all of this holds."},
};

constexpr Cases fleeing = cases_of(Activity::flee);
constexpr Cases approaching = cases_of(Activity::approach);
constexpr Cases following = cases_of(Activity::follow_owner);

constexpr std::array goal{
    Key{"do", word(names_but_none<Activity>), "What it does."}.required(),
    Key{"when", when, "The goal applies only while all of this holds."},
    Key{"speed", factor("times its own speed"), "How fast it goes about it."}.only(~cases_of(Activity::cast)),
    Key{"from", filters, "For flee: whom it runs from."}.only(fleeing).needed(),
    Key{"to", filters, "For approach: whom it goes to."}.only(approaching).needed(),
    Key{"within", distance,
        "For flee and approach: how near they must be. For follow_owner: how far it lets its owner go."}
        .only(fleeing | approaching | following),
    Key{"seconds", seconds, "For flee and approach: how long it goes on once nobody is that near."}.only(
        fleeing | approaching),
    Key{"keep", distance,
        "For fight: the distance that it backs off to. For approach and follow_owner: where it stops."}
        .only(cases_of(Activity::fight) | approaching | following),
    Key{"rest", seconds, "For fight: how long after a kill it fights only those that a hurt filter matches."}
        .only(cases_of(Activity::fight)),
    Key{"heal", flag, "For go_home: it regains all its health on the way, and lets nothing turn it aside."}
        .only(cases_of(Activity::go_home)),
    Key{"radius", distance, "For wander: how far from its home it goes. By default, as far as it sees."}.only(
        cases_of(Activity::wander)),
    Key{"ability", name, "For cast: a row of tables.abilities."}.only(cases_of(Activity::cast)).needed(),
};

constexpr std::array minds{
    Key{"goal_seconds", period, "A goal that takes over from another runs for at least this long.",
        field<&Minds::goal_seconds>}
        .from(2),
    Key{"routine_seconds", seconds,
        "The longest that a walker with nothing to mind keeps its course. At 0, every "
        "unit decides on every tick.",
        field<&Minds::routine_seconds>}
        .from(2),
    Key{"hurt_seconds", period, "How long a filter counts a blow as lately struck.",
        field<&Minds::hurt_seconds>}
        .from(2),
    Key{"wander_speed", factor("times its own speed"), "The speed of a wander goal that gives none.",
        field<&Minds::wander_speed>}
        .from(2),
    Key{"wander_pause", seconds, "How long a wandering walker stands between walks, on average.",
        field<&Minds::wander_pause>}
        .from(2),
    Key{"follow_start", distance, "For a summon of a kind that has no follow_start of its own.",
        field<&Minds::follow_start>}
        .from(2),
    Key{"follow_stop", distance,
        "For a summon of a kind that has no follow_stop, and from edge to edge for an approach goal.",
        field<&Minds::follow_stop>}
        .from(2),
    Key{"agility", factor("units a step, each step"),
        "The most that a goal adds to the steering of a boid that flies or swims.", field<&Minds::agility>}
        .from(2),
};

}  // namespace

Keys filter_keys() { return filter; }
Keys condition_keys() { return condition; }
Keys counter_test_keys() { return counter_test; }
Keys target_keys() { return target; }
Keys goal_keys() { return goal; }
Keys minds_keys() { return minds; }

}  // namespace throng
