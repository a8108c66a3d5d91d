"""Random stats and tables."""

from .dice import Choices, Dice, Json

COMMON: Choices = {
    "hp": [1, 15, 60, 250, 900, 5000],
    "damage": [0, 0.5, 3, 9, 40, 300],
    "gold": [0, 7, 500],
    "xp": [0, 90, 2000],
    "attack_speed": [0, 0.3, 2, 7, 45],
    "attack_range": [0, 1, 4, 12, 30],
    "move_speed": [0, 1, 6, 14, 60],
    "armour": [-60, 10, 300],
    "magic_resist": [-50, 40],
    "radius": [0, 0.1, 0.7, 1.5, 4],
    "windup": [0.1, 0.4, 3],
    "knockback": [0, 0.5, 3, 15],
    "projectile_speed": [0, 3, 12, 200],
    "projectile_height": [0, 5],
    "homing": [False, False, True],
}
FOLLOWER: Choices = {
    "detect_range": [0, 5, 40],
    "follow_start": [1, 3, 15],
    "follow_stop": [0, 1, 5],
    "follow_speed": [0.5, 3],
}
OWN_STATS: dict[str, Choices] = {
    "minion": {"search_factor": [0, 1, 12]},
    "tower": {},
    "hero": {
        "hp_per_level": [0, 33],
        "damage_per_level": [0, 2.5],
        "gold_per_level": [0, 99],
        "respawn_seconds": [0, 0.5, 3],
        "respawn_seconds_per_level": [0, 0.3],
    },
    "monster": FOLLOWER,
    "wolf": {
        **FOLLOWER,
        "health_bonus": [-30, 100],
        "sprint_percent": [-100, 80],
        "damage_percent": [-100, 200],
        "knockback_percent": [-100, 150],
        "chase_limit": [2, 6, 12],
        "flee_below_percent": [0, 70, 100],
        "flee_chance_percent": [0, 100],
        "patrol_radius": [0, 2, 9],
        "anxiety": [0, 20, 100],
    },
    "boid": {
        "cohesion_radius": [0, 1, 9],
        "separation_radius": [0, 0.5, 4],
        "max_speed": [0, 0.1, 2],
        "teleport_distance_squared": [9, 50, 4000],
        "start_distance": [1, 3, 12],
        "stop_distance": [0, 5],
        "alignment_weight": [0, 0.3],
        "cohesion_weight": [0, 0.3],
        "separation_weight": [0, 0.5],
        "leader_weight": [0, 0.6],
        "search_radius": [0, 3, 8, 200],
        "wander_speed": [0, 1],
        "home_radius": [0, 4, 12],
        "max_group_size": [1, 2, 3, 7],
        "can_teleport": [False],
    },
}
TYPES = {
    "minion": ["melee", "ranged", "siege"],
    "tower": ["outer", "inner", "base", "crystal"],
    "hero": ["hero"],
    "monster": ["zombie"],
    "wolf": ["normal", "aggressive", "pacifist"],
    "boid": ["aerial", "terrestrial", "murmuration"],
}
TABLE_OF = {
    "minion": "minions",
    "tower": "towers",
    "hero": "heroes",
    "monster": "monsters",
    "wolf": "wolves",
    "boid": "flocks",
}
BUILT_IN_EFFECTS = ["stun", "root", "slow", "haste", "shield", "regeneration", "resistance"]
EFFECT: Choices = {
    "multiply": [
        {"hp": 0.4},
        {"hp": 3, "damage": 1.7},
        {"attack_speed": 3.3, "attack_range": 2},
        {"radius": 3},
        {"move_speed": 0},
        {"move_speed": 2.2, "armour": 0.3},
        {"damage": 0},
        {"max_speed": 2, "detect_range": 0.3, "knockback": 2},
    ],
    "shield": [0.5, 30],
    "damage_reduction_percent": [12.5, 100],
    "no_move": [True],
    "no_attack": [True],
    "untargetable": [True],
    "invulnerable": [True],
}
TOWER_CLASSES = ["attacking_heroes", "minions", "heroes", "summons"]
WOLF_FLAGS: Choices = {
    flag: [False, True] for flag in ("defends_itself", "joins_attacks", "charges", "charges_on_guard")
}
SHARED: dict[str, Choices] = {
    "world": {
        "vertical_reach": [0.5, 3],
        "push_speed": [0, 1, 40],
        "knockback_seconds": [0, 0.1, 1.5],
        "windup_leeway": [0, 5],
        "shot_hit_radius": [0, 4],
        "tower_anger_seconds": [0, 9],
        "jump_distance": [0, 30],
        "max_slope": [0.4, 5],
        "headroom": [0.5, 6],
        "eye_height": [0, 5],
        "paths_per_tick": [1, 2, 3],
    },
    "flocking": {
        "election_every": [0.01, 0.2, 3],
        "teleport_radius": [0, 9],
        "lost_factor": [0.3, 1],
        "hurry_factor": [0.5],
        "cruise_speed": [0, 1],
        "start_speed": [0, 1],
        "lift_height": [0, 6],
        "wander_turn": [0, 4],
        "wander_every": [0.1],
        "bounds_margin": [0, 10],
        "avoid_seconds": [0, 2],
        "avoid_margin": [0, 3],
    },
    "wolf_life": {
        "flee_distance": [3, 8],
        "mend": [5, 30],
        "mend_every": [0.5, 2],
        "teleport_distance": [8, 20],
        "teleport_radius": [0, 8],
        "aura_radius": [10, 40],
        "aura_seconds": [0, 0.5],
        "whines_per_second": [1, 5],
        "pace_seconds": [0, 0.5],
        "max_scale": [4],
        "treat_merits": [10, 25],
        "gift_merits": [0, 1],
        "gift_every": [0, 2],
    },
    "economy": {
        "passive_gold_per_second": [0, 0.7],
        "assist_seconds": [0, 1],
        "first_level_xp": [1, 30],
        "max_level": [1, 4],
        "base_radius": [0, 25],
    },
    "bots": {
        "think_every": [0, 0.1, 1],
        "retreat_below_percent": [0, 70],
        "fight_above_percent": [0, 90],
        "rested_percent": [75],
        "sight": [4, 25],
        "fight_range": [2, 20],
        "trail_distance": [0, 8],
    },
}


def random_stats(dice: Dice, kind: str, most: int = 4) -> Json:
    own = OWN_STATS[kind]
    return dice.some(own if own and dice.chance(0.45) else COMMON, most)


def random_effects(dice: Dice) -> Json:
    effects = {name: dice.some(EFFECT, 2) for name in ("hex", "ward")}
    if dice.chance(0.5):
        effects["ward"] |= {"heal": dice.choice([0.7, 20]), "heal_every": dice.choice([0.01, 0.3, 1])}
    return effects


def random_type(dice: Dice, kind: str) -> Json:
    row = random_stats(dice, kind, 5)
    if kind == "tower":
        row["priority"] = dice.sample(TOWER_CLASSES, dice.randint(0, 4))
    if kind == "wolf":
        row |= dice.some(WOLF_FLAGS, 2)
        row["aura"] = dice.sample([*BUILT_IN_EFFECTS, "hex", "ward"], dice.randint(0, 3))
    return row


def random_tables(dice: Dice, kinds: list[str]) -> Json:
    tables: Json = {"effects": random_effects(dice)}
    for kind in kinds:
        if dice.chance(0.4):
            tables[TABLE_OF[kind]] = {dice.choice(TYPES[kind]): random_type(dice, kind)}
    for name, choices in SHARED.items():
        if dice.chance(0.4):
            tables[name] = dice.some(choices, 5)
    return tables


def random_waves(dice: Dice) -> Json:
    def stage(start: int) -> Json:
        return {"from": start, "minions": dice.some({name: [1, 2, 4] for name in TYPES["minion"]}, 3)}

    return {"first": dice.number(0, 2), "interval": dice.number(3, 9), "stages": [stage(0), stage(10)]}
