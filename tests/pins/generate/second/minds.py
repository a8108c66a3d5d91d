"""Random targets and goals."""

from ..dice import Choices, Dice, Json

FILTER: Choices = {
    "kind": ["hero", "monster", ["wolf", "boid"], ["minion", "tower"]],
    "relation": ["enemy", "enemy", "neutral", "ally"],
    "family": ["prey"],
    "flies": [False, True],
    "summon": [False, True],
    "at_peace": [False],
    "hurt": ["self", ["self", "pack"], "owner", "ally", "allied_hero"],
    "hurt_by": ["self", "owner"],
}
WHEN: Choices = {
    "health_below_percent": [50, 99],
    "health_above_percent": [50],
    "weather": ["clear", "thunder"],
    "summon": [False, True],
}
OF_GOAL: dict[str, Choices] = {
    "fight": {"keep": [1, 3], "rest": [2]},
    "flee": {"within": [4, 9], "seconds": [0, 2]},
    "approach": {"within": [6, 20], "seconds": [2], "keep": [1, 4]},
    "go_home": {"heal": [True]},
    "follow_owner": {"within": [5], "keep": [1, 3]},
    "wander": {"radius": [2, 8]},
}
OWN_GOALS = {
    "minion": ["walk_lane"],
    "hero": ["walk_lane"],
    "wolf": ["flock", "panic", "turn_back", "pace"],
    "boid": ["flock"],
}
BODY: Choices = {
    "height": [0.5, 1, 3],
    "step_up": [0, 0.5, 2],
    "max_drop": [0, 9],
    "swim_speed": [0, 1],
    "leash": [5, 12],
    "sticky": [True],
    "no_overkill": [True],
    "moves": ["fly", "fly", "swim"],
    "respawn_seconds": [1],
}


def random_rule(dice: Dice) -> Json:
    return {"who": dice.some(FILTER, 2)} | dice.maybe(
        0.3,
        within=lambda: dice.choice([4, 9, 25]),
        pick=lambda: dice.choice(["weakest", "strongest", "first"]),
        when=lambda: dice.some(WHEN, 1),
    )


def random_goal(dice: Dice, name: str) -> Json:
    goal: Json = {"do": name}
    if name in ("flee", "approach"):
        goal["from" if name == "flee" else "to"] = dice.some(FILTER, 1)
    if name in OF_GOAL and dice.chance(0.6):
        goal |= dice.some(OF_GOAL[name], 2)
    return goal | dice.maybe(0.2, speed=lambda: dice.choice([0.5, 1.6]), when=lambda: dice.some(WHEN, 1))


def random_mind(dice: Dice, kind: str) -> Json:
    """The keys of a type's row. The loader refuses some of them for some kinds."""
    row = dice.some(BODY, 3) | {"targets": [random_rule(dice) for _ in range(dice.randint(1, 3))]}
    if kind == "tower":
        return row
    names = ["fight", *dice.sample(["flee", "approach", "follow_owner", *OWN_GOALS.get(kind, [])], 2)]
    dice.shuffle(names)
    names += dice.choice([[], ["guard"], ["go_home"], ["wander"], ["go_home", "wander"]])
    row["goals"] = [random_goal(dice, name) for name in names]
    return row | ({"damage": 3, "attack_speed": 1, "attack_range": 1} if kind == "boid" else {})
