// The keys of `tables`, but for the stats.
#include "scenario/play_keys.hpp"

namespace throng {
namespace {

using namespace shape;

constexpr Cases wolves = cases_of(Kind::wolf);
constexpr Cases boids = cases_of(Kind::boid);

constexpr std::array<std::string_view, 2> neighbourhoods{"group", "local"};
constexpr Shape target_class = word(all_names<TargetClass>);

constexpr std::array type{
    Key{"extends", name, "A type of the same table, which gives every key that this one leaves out."},
    Key{"goals", goals, "What it does when it has no order: the first of these that applies."}.from(2),
    Key{"targets", targets, "Whom it fights: the first of these rules that matches anyone chooses."}.from(2),
    Key{"sticky", flag, "Whether it keeps its target while it can.", field<&UnitType::sticky>}.from(2),
    Key{"no_overkill", flag, "Whether it passes over a target that shots in flight will kill.",
        field<&UnitType::no_overkill>}
        .from(2),
    Key{"leash_needs_lane", flag,
        "Whether one with no lane is off its leash. A row that gives a leash clears it.",
        field<&UnitType::leash_needs_lane>}
        .only(cases_of(Kind::minion))
        .from(2),
    Key{"families", list(name, 0, limits::families),
        "Names by which filters know it. The same for every team."}
        .from(2),
    Key{"abilities", list(name, 0, limits::abilities), "The rows of tables.abilities that it can cast."}.from(
        2),
    Key{"on_hit", actions, "What follows each of its attacks that lands. The target is the victim."}.from(2),
    Key{"on_death", actions, "What follows its death, on the next tick. The target is its killer."}.from(2),
    Key{"on_arrive", actions, "What follows when it reaches the end of its lane. The target is itself."}
        .only(cases_of(Kind::minion, Kind::hero))
        .from(2),
    Key{"respawn_seconds", seconds,
        "Time from its death to its return, at its home. With 0 it is gone for good.",
        field<&UnitType::respawn_seconds>}
        .only(cases_of(Kind::monster))
        .from(2),
    Key{"priority", list(target_class, 0, 4),
        "It shoots the nearest enemy of the first class that has any in range: a short way to give targets."}
        .only(cases_of(Kind::tower))
        .needed(),
    Key{"moves", word(all_names<Moves>),
        "By default it walks. A swimmer stays in liquid. A tower does neither. The same for every team."}
        .from(2),
    Key{"flies", flag, "Whether it flies or walks: a short way to give moves. The same for every team.",
        field<&UnitType::flies>}
        .only(boids)
        .needed(),
    Key{"neighbourhood", word([] { return Words(neighbourhoods); }),
        "Whether it steers by a group with a leader, or by the boids around it. The same for every team."}
        .only(boids),
    Key{"stored_id", whole(0, 127),
        "Its personality in wolf_data and in breeding: that of normal, aggressive or pacifist.",
        field<&UnitType::stored_id>}
        .only(wolves)
        .needed(),
    Key{"spawn_weight", weight, "Its share of the wolves that are given no type. It is not inherited.",
        field<&UnitType::spawn_weight>}
        .only(wolves),
    Key{"defends_itself", flag, "Whether it attacks whoever hurts it.", field<&UnitType::defends_itself>}
        .only(wolves),
    Key{"joins_attacks", flag, "Whether it attacks whomever its owner hurts.",
        field<&UnitType::joins_attacks>}
        .only(wolves),
    Key{"charges", flag, "Whether it attacks any hostile that it detects.", field<&UnitType::charges>}.only(
        wolves),
    Key{"charges_on_guard", flag, "Whether it does so while it guards.", field<&UnitType::charges_on_guard>}
        .only(wolves),
    Key{"aura", list(name), "The effects that it gives its owner while it guards."}.only(wolves),
    Key{"gifts", list(name), "The items that it may bring."}.only(wolves),
};

constexpr Shape multiplier = number(0, 1000, "times");
constexpr Shape addend = number(-limits::health, limits::health);

constexpr std::array effect{
    Key{"extends", name, "An effect that gives every key that this one leaves out."},
    Key{"multiply", by_stat(multiplier), "A factor for each stat that it changes."},
    Key{"heal", health, "Health given every heal_every.", field<&Effect::heal>},
    Key{"heal_every", seconds, "Time between heals.", field<&Effect::heal_every>},
    Key{"damage_reduction_percent", percent, "Taken off physical and magic damage.",
        field<&Effect::damage_reduction_percent>},
    Key{"shield", health, "Damage that it absorbs.", field<&Effect::shield>},
    Key{"no_move", flag, "The unit cannot move.", field<&Effect::no_move>},
    Key{"no_attack", flag, "The unit cannot attack.", field<&Effect::no_attack>},
    Key{"untargetable", flag, "Nothing takes the unit as a target.", field<&Effect::untargetable>},
    Key{"invulnerable", flag, "Nothing hurts the unit.", field<&Effect::invulnerable>},
    Key{"no_cast", flag, "The unit cannot cast. A stun, with both no_move and no_attack, implies it.",
        field<&Effect::no_cast>}
        .from(2),
    Key{"add", by_stat(addend), "What it adds to each stat, before any factor."}.from(2),
    Key{"damage", health, "Damage dealt every damage_every, before armour.", field<&Effect::damage>}.from(2),
    Key{"damage_every", seconds, "Time between those.", field<&Effect::damage_every>}.from(2),
    Key{"damage_type", word(all_names<DamageType>), "Of that damage. By default physical."}.from(2),
    Key{"stacks", whole(1, limits::stacks).or_true(), "How many times over a unit can have it. By default 1.",
        field<&Effect::stacks>}
        .from(2),
    Key{"lasts_through_death", flag, "A unit that can come back keeps it while it is dead.",
        field<&Effect::lasts_through_death>}
        .from(2),
};

constexpr std::array material{
    Key{"extends", name, "A material that gives every key that this one leaves out."},
    Key{"solid", flag, "Bodies stand on it, and nothing passes through.", field<&Material::solid>},
    Key{"liquid", flag, "Bodies swim in it. It cannot also be solid.", field<&Material::liquid>},
    Key{"see_through", flag, "Sight passes, although it is solid.", field<&Material::see_through>},
    Key{"height", number(0.0625, 2, "units"), "How high a solid block of it stands. By default 1.",
        field<&Material::height>},
    Key{"cost", number(1, 1000, "times length"), "What a path over or through it costs. By default 1.",
        field<&Material::cost>},
};
constexpr Shape material_shape = object("material", material_keys);

constexpr Shape wave_count = whole(0, limits::wave_size, "minions");
constexpr std::array stage{
    Key{"from", seconds, "The time of the first wave that it applies to."}.required(),
    Key{"minions", rows(wave_count), "How many of each type leave on each lane."}.required(),
    Key{"lane", name, "The one lane that it applies to. By default all."}.from(2),
    Key{"when", object("stage_when", counter_test_keys).kept_whole(),
        "It applies only while this holds, of a counter of teams or the world's."}
        .from(2),
};
constexpr Shape stage_shape = object("stage", keys_in<stage>);

constexpr std::array waves{
    Key{"first", seconds, "The time of the first wave.", field<&Waves::first>},
    Key{"interval", period, "Time between waves.", field<&Waves::interval>},
    Key{"offset", radius, "A minion starts up to this far from the first waypoint, on x and on z.",
        field<&Waves::offset>},
    Key{"waypoint_reach", radius, "A waypoint counts as reached this near.", field<&Waves::waypoint_reach>},
    Key{"spacing", seconds, "Time between the minions of a wave on one lane.", field<&Waves::spacing>}.from(
        2),
    Key{"stages", list(stage_shape),
        "What a wave holds, in order of time: the last that applies counts. With none there are no waves."},
};

constexpr std::array economy{
    Key{"passive_gold_per_second", thousandths(0, 1e4, "gold a second"), "Every hero's income.",
        field<&Economy::passive_gold_per_second>},
    Key{"assist_seconds", seconds, "Damage this long before a hero's death is an assist.",
        field<&Economy::assist_seconds>},
    Key{"assist_percent", percent, "An assist's share of the bounty.", field<&Economy::assist_percent>},
    Key{"first_level_xp", whole(1, 1e9, "XP"), "The cost of level 2.", field<&Economy::first_level_xp>},
    Key{"level_xp_growth", xp, "Each later level costs this much more than the last.",
        field<&Economy::level_xp_growth>},
    Key{"max_level", whole(1, limits::level), "The highest level.", field<&Economy::max_level>},
    Key{"base_radius", distance, "A hero heals this near its base.", field<&Economy::base_radius>},
    Key{"base_heal_percent", percent, "The share of its maximum health that it regains there each second.",
        field<&Economy::base_heal_percent>},
    Key{"xp_radius", distance,
        "Heroes this near a kill by their side share its XP. With 0 the last hit has it all.",
        field<&Economy::xp_radius>}
        .from(2),
};

constexpr std::array bots{
    Key{"think_every", seconds, "Time between a bot's decisions.", field<&Bots::think_every>},
    Key{"retreat_below_percent", percent, "With less health it retreats to its base.",
        field<&Bots::retreat_below_percent>},
    Key{"fight_above_percent", percent, "With more health it attacks enemy heroes.",
        field<&Bots::fight_above_percent>},
    Key{"rested_percent", percent, "With this much health it ends a retreat.", field<&Bots::rested_percent>},
    Key{"sight", distance, "How far it looks for minions and towers.", field<&Bots::sight>},
    Key{"fight_range", distance, "It attacks an enemy hero this near.", field<&Bots::fight_range>},
    Key{"trail_distance", distance, "How far it stays behind its minions.", field<&Bots::trail_distance>},
    Key{"tower_margin", distance, "How far it stays outside a tower's range, without minions.",
        field<&Bots::tower_margin>},
};

constexpr Shape pup_weight = whole(0, 1e5, "weight");
constexpr std::array litter{
    Key{"parents", list(name, 2, 2), "Two of normal, aggressive and pacifist, in either order."}.required(),
    Key{"pups", rows(pup_weight), "The share of each type among their pups."}.required(),
};
constexpr Shape litter_shape = object("litter", keys_in<litter>);
constexpr Shape scale = number(limits::smallest_scale, limits::largest_scale, "times radius");

constexpr std::array wolf_life{
    Key{"pack", name, "The flock type whose numbers wild packs use. It walks, in groups."}.needed(),
    Key{"also_rolled", list(name), "The new types with no extends whose spawn_weight counts."}.from(2),
    Key{"inbred_penalty", health_change, "Added to an inbred wolf's maximum health.",
        field<&WolfLife::inbred_penalty>},
    Key{"flee_distance", distance, "How far a fleeing wolf keeps from its last attacker.",
        field<&WolfLife::flee_distance>},
    Key{"mend", health, "Health regained for each mend_every without damage.", field<&WolfLife::mend>},
    Key{"mend_every", period, "Time without damage before it mends.", field<&WolfLife::mend_every>},
    Key{"teleport_distance", distance, "A follower teleports to an owner who is farther than this.",
        field<&WolfLife::teleport_distance>},
    Key{"teleport_radius", radius, "It lands this near its owner.", field<&WolfLife::teleport_radius>},
    Key{"patrol_percent", percent, "The share of patrol_radius at which a guard patrols.",
        field<&WolfLife::patrol_percent>},
    Key{"stroll_speed", factor("times move_speed"), "Its speed when it patrols or paces.",
        field<&WolfLife::stroll_speed>},
    Key{"aura_radius", distance, "An owner this near a guard has its aura.", field<&WolfLife::aura_radius>},
    Key{"aura_seconds", seconds, "How long the aura lasts after the owner leaves.",
        field<&WolfLife::aura_seconds>},
    Key{"whines_per_second", number(0, 100, "times a second"), "In thunder, at an anxiety of 1.",
        field<&WolfLife::whines_per_second>},
    Key{"pace_radius", radius, "After a whine it paces this near where it stood.",
        field<&WolfLife::pace_radius>},
    Key{"pace_seconds", seconds, "How long it paces.", field<&WolfLife::pace_seconds>},
    Key{"min_scale", scale, "The smallest size at birth.", field<&WolfLife::min_scale>},
    Key{"max_scale", scale, "The largest size at birth.", field<&WolfLife::max_scale>},
    Key{"treats", list(name, 1), "The items from which a favourite is rolled."}.needed(),
    Key{"treat_heal", health, "What feeding heals. The favourite heals fully.", field<&WolfLife::treat_heal>},
    Key{"treat_merits", whole(0, limits::merits, "merits"), "What feeding earns.",
        field<&WolfLife::treat_merits>},
    Key{"gift_merits", whole(0, limits::merits, "merits"), "What a gift costs.",
        field<&WolfLife::gift_merits>},
    Key{"gift_every", seconds, "The least time between one wolf's gifts.", field<&WolfLife::gift_every>},
    Key{"lost_seconds", seconds, "A pet that has had no way to its owner for this long teleports to them.",
        field<&WolfLife::lost_seconds>}
        .from(2),
    Key{"litters", list(litter_shape),
        "The odds of breeding: one for each of the six pairs of personalities."}
        .needed(),
};

constexpr std::array world{
    Key{"vertical_reach", distance, "Ground units farther apart than this in y ignore each other.",
        field<&WorldTable::vertical_reach>},
    Key{"push_speed", speed, "The fastest that bodies push one another.", field<&WorldTable::push_speed>},
    Key{"knockback_seconds", seconds, "How long a knockback takes.", field<&WorldTable::knockback_seconds>},
    Key{"windup_leeway", distance, "How far past its range a swing still lands.",
        field<&WorldTable::windup_leeway>},
    Key{"shot_hit_radius", distance, "A shot that does not home hits a target this near where it lands.",
        field<&WorldTable::shot_hit_radius>},
    Key{"tower_anger_seconds", seconds,
        "How long towers count a hero as attacking after it hurts one of theirs.",
        field<&WorldTable::tower_anger_seconds>},
    Key{"jump_distance", distance, "A place command that moves a unit farther is reported as a jump.",
        field<&WorldTable::jump_distance>},
    Key{"max_slope", number(0, 1e6, "rise over run"), "Ground that is steeper is closed to walkers.",
        field<&WorldTable::max_slope>},
    Key{"headroom", number(0.001, limits::distance, "units"),
        "Walkers pass under an obstacle that is this far above the ground. Only behaviour 1 reads it: later "
        "ones use each body's height.",
        field<&WorldTable::headroom>},
    Key{"eye_height", distance, "Units look from this far above their feet, to as far above their target's.",
        field<&WorldTable::eye_height>},
    Key{"paths_per_tick", whole(1, 4096, "paths"),
        "How many requests for a path a tick serves. Only behaviour 1 reads it: later ones use path_budget.",
        field<&WorldTable::paths_per_tick>},
    Key{"contact_reach", number(0.001, limits::distance, "units"),
        "Bodies farther apart than this in y touch only if they stand on one slope.",
        field<&WorldTable::contact_reach>}
        .from(2),
    Key{"gravity", number(0.1, 1000, "units a second, each second"), "How fast a fall gathers speed.",
        field<&WorldTable::gravity>}
        .from(2),
    Key{"swerve_distance", number(0.1, 64, "units"),
        "How far ahead a walker looks for others that cross its way.", field<&WorldTable::swerve_distance>}
        .from(2),
    Key{"slip_seconds", number(0.1, 60, "seconds"),
        "How long friends with no room to pass are held up before they slip through each other.",
        field<&WorldTable::slip_seconds>}
        .from(2),
    Key{"path_budget", number(1, 1e9, "units a second"),
        "The length of the paths that are searched for in a second. Other requests wait.",
        field<&WorldTable::path_budget>}
        .from(2),
    Key{"give_up_seconds", number(0.001, 1e6, "seconds"),
        "A unit gives up a target that it has had no way to hit for this long.",
        field<&WorldTable::give_up_seconds>}
        .from(2),
    Key{"leave_alone_seconds", seconds, "How long it then leaves that target alone.",
        field<&WorldTable::leave_alone_seconds>}
        .from(2),
    Key{"engage_range", distance,
        "A move with engage turns aside for an enemy this near, or within its attack_range.",
        field<&WorldTable::engage_range>}
        .from(2),
};

constexpr std::array flocking{
    Key{"election_every", period, "Time between elections of leaders.", field<&Flocking::election_every>},
    Key{"teleport_radius", radius, "A follower lands this near its leader.",
        field<&Flocking::teleport_radius>},
    Key{"lost_factor", factor("times search_radius"),
        "A follower that cannot teleport loses its leader beyond this.", field<&Flocking::lost_factor>},
    Key{"hurry_factor", factor("times cohesion_radius"), "A walker hurries to a leader beyond this.",
        field<&Flocking::hurry_factor>},
    Key{"hurry_speed", factor("times top speed"), "Its speed when it hurries.",
        field<&Flocking::hurry_speed>},
    Key{"cruise_speed", number(0, 1, "times max_speed"),
        "The lowest speed limit of a flier beside its leader.", field<&Flocking::cruise_speed>},
    Key{"start_speed", number(0, 1, "times max_speed"),
        "The first speed of a flier that is given no velocity.", field<&Flocking::start_speed>},
    Key{"lift_height", distance, "A flier this near the ground is lifted.", field<&Flocking::lift_height>},
    Key{"lift", factor("units a step, each step"), "The strength of that lift.", field<&Flocking::lift>},
    Key{"home_weight", factor("units a step, each step"),
        "Steering towards home, beyond home_radius, in a local flock.", field<&Flocking::home_weight>},
    Key{"wander_turn", number(0, 10, "radians a second"), "A wandering leader's sharpest turn.",
        field<&Flocking::wander_turn>},
    Key{"wander_every", period, "Time between changes of that turn.", field<&Flocking::wander_every>},
    Key{"bounds_margin", distance, "Boids start to turn back this near the bounds.",
        field<&Flocking::bounds_margin>},
    Key{"avoid_seconds", number(0, 10, "seconds"), "How far ahead a flier looks for obstacles and hills.",
        field<&Flocking::avoid_seconds>},
    Key{"avoid_margin", radius, "How far it tries to keep from an obstacle.", field<&Flocking::avoid_margin>},
    Key{"avoid_weight", factor("weight"), "The most that it adds to its steering, to pass round or over one.",
        field<&Flocking::avoid_weight>},
};

template <Kind Of>
constexpr Shape type_of = object("type", type_keys, stat_keys, cases_of(Of));
constexpr Shape effect_shape = object("effect", effect_keys);

constexpr std::array team_tables{
    Key{"effects", rows(effect_shape), "Effects, by name."},
    Key{"minions", rows(type_of<Kind::minion>), "Types of minion, by name."},
    Key{"towers", rows(type_of<Kind::tower>), "Types of tower, by name."},
    Key{"heroes", rows(type_of<Kind::hero>), "Types of hero, by name."},
    Key{"monsters", rows(type_of<Kind::monster>), "Types of monster, by name."},
    Key{"wolves", rows(type_of<Kind::wolf>), "Types of wolf, by name."},
    Key{"flocks", rows(type_of<Kind::boid>), "Types of boid, by name."},
    Key{"waves", object("waves", wave_keys), "When minions leave the bases, and how many."},
    Key{"economy", object("economy", economy_keys), "Heroes' gold, levels and healing."},
    Key{"bots", object("bots", bot_keys), "How bot heroes play."},
    Key{"wolf_life", object("wolf_life", wolf_life_keys), "What wolves of every type share."},
    Key{"counters", rows(one_counter, limits::counters),
        "The game's own numbers, such as mana or lives, by name."}
        .from(2),
    Key{"abilities", rows(one_ability), "What units can cast, by name."}.from(2),
};

constexpr std::array shared_tables{
    Key{"world", object("world", world_keys), "What units of every kind share. A team cannot have its own."},
    Key{"flocking", object("flocking", flocking_keys),
        "What flocks of every type share. A team cannot have its own."},
    Key{"minds", object("minds", minds_keys),
        "What the goals of every type share. A team cannot have its own."}
        .from(2),
    Key{"materials", rows(material_shape, limits::materials),
        "What blocks and floors are made of, by name. A team cannot have its own."}
        .from(2),
};

}  // namespace

Keys type_keys() { return type; }
Keys effect_keys() { return effect; }
Keys material_keys() { return material; }
Keys wave_keys() { return waves; }
Keys economy_keys() { return economy; }
Keys bot_keys() { return bots; }
Keys wolf_life_keys() { return wolf_life; }
Keys world_keys() { return world; }
Keys flocking_keys() { return flocking; }
Keys team_table_keys() { return team_tables; }
Keys shared_table_keys() { return shared_tables; }

}  // namespace throng
