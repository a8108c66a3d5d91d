"""Scenarios for the code that the random families do not reach, as gcov showed."""

import json
from collections.abc import Iterator

from .dice import Dice, Json
from .scripts import Family, compact, random_pin

# A type that walks in a local flock, and one that flies in groups and fights.
FLOCK_TYPES = {
    "herd": {
        "extends": "terrestrial",
        "neighbourhood": "local",
        "cohesion_weight": 0.05,
        "separation_weight": 0.1,
    },
    "hawk": {"extends": "aerial", "damage": 2, "attack_speed": 1, "attack_range": 3},
}


def box(low: list[float], high: list[float]) -> Json:
    return {"box": {"min": low, "max": high}}


def move(unit: str, to: list[float], at: float = 0) -> Json:
    return {"at": at, "do": "move", "unit": unit, "to": to}


def varied_pin(name: str, family: Family) -> list[str]:
    """A random one with types of its own, in which some units start at their default places."""
    dice = Dice(f"{name} varied")
    lines = random_pin(name, family)
    scenario = json.loads(lines[1])
    scenario["tables"].setdefault("flocks", {}).update(FLOCK_TYPES)
    for unit in scenario["units"] + [command for command in scenario["commands"] if command["do"] == "spawn"]:
        if dice.chance(0.5):
            del unit["position"]
        if unit["kind"] == "boid" and dice.chance(0.6):
            unit["type"] = "hawk" if "leader" in unit else dice.choice(["herd", "herd", "hawk"])
    return [lines[0], compact(scenario), *lines[2:]]


def many_assists() -> Json:
    """More heroes strike one than it can remember."""
    mob = {
        "name": "mob",
        "kind": "hero",
        "team": "blue",
        "count": 45,
        "spread": [24, 0, 24],
        "stats": {"damage": 9},
    }
    return {
        "units": [mob, {"name": "prey", "kind": "hero", "team": "red"}],
        "commands": [{"at": 0, "do": "attack", "unit": "mob", "target": "prey"}],
    }


def dense_crowds() -> Json:
    """More neighbours than a kernel takes at once."""
    groups = [
        ("boid", "murmuration"),
        ("boid", "aerial"),
        ("boid", "herd"),
        ("minion", "melee"),
        ("minion", "ranged"),
    ]
    units = [
        {"kind": kind, "type": name, "count": 700, "position": [0, 9, 0], "spread": [3, 3, 3]}
        | {"team": ["blue", "red"][index % 2]}
        for index, (kind, name) in enumerate(groups)
    ]
    return {"tables": {"flocks": FLOCK_TYPES}, "units": units}


def long_ways() -> Json:
    """Goals beyond one search's reach, one of them in a wall that is longer than any search."""
    runner = {"kind": "hero", "stats": {"move_speed": 400}}
    walls = [box([x, 0, -30], [x + 2, 4, 30]) for x in (200, 900, 1700)] + [
        box([-300, 0, -4000], [-290, 4, 4000])
    ]
    return {
        "bounds": {"min": [-3000, 0, -60], "max": [3000, 9, 60]},
        "terrain": {"obstacles": walls},
        "units": [runner | {"name": "east"}, runner | {"name": "west"}],
        "commands": [move("east", [2900, 0, 5]), move("west", [-2900, 0, 5])],
    }


def many_corners() -> Json:
    """A path with more corners than a unit keeps."""
    teeth = [
        box([3 * index, 0, -5 + 4 * (index % 2)], [3 * index + 1, 4, 1 + 4 * (index % 2)])
        for index in range(150)
    ]
    return {
        "bounds": {"min": [-9, 0, -4], "max": [470, 9, 4]},
        "terrain": {"obstacles": teeth},
        "units": [{"name": "ann", "kind": "hero", "position": [-5, 0, 0], "stats": {"move_speed": 60}}],
        "commands": [move("ann", [460, 0, 0])],
    }


def buried_fliers() -> Json:
    """Every way out of their obstacle leads into another."""
    blocks = [
        box([-9, -1, -9], [9, 6, 9]),
        box([-30, 5, -30], [30, 9, 30]),
        box([-30, -1, -30], [30, 5.5, 30]),
    ]
    return {
        "bounds": {"min": [-20, 0, -20], "max": [20, 30, 20]},
        "units": [{"kind": "boid", "count": 12, "position": [0, 3, 0], "spread": [6, 2, 6]}],
        "terrain": {"obstacles": blocks},
    }


def edge_of_the_world() -> Json:
    """Where floats lie farthest apart."""
    place = {"position": [65520, 0, -65520], "spread": [24, 0, 24], "count": 8}
    sides = [{"kind": "minion", "team": team} for team in ("blue", "red")]
    others: list[Json] = [
        {"kind": "wolf"},
        {"kind": "monster"},
        {"kind": "boid"},
        {"kind": "hero", "name": "ann"},
    ]
    return {
        "terrain": {"obstacles": [box([65515, 0, -65530], [65517, 4, -65512])]},
        "units": [unit | place for unit in sides + others],
        "commands": [move("ann", [65536, 0, -65536], 3)],
    }


def giant_between_walls() -> Json:
    """Bodies wider than a lane, and wider than the level."""
    giants = [
        {"name": f"r{radius}", "kind": "hero", "stats": {"radius": radius}} for radius in (3, 9, 40, 100)
    ]
    return {
        "map": "walled_lanes",
        "units": giants,
        "commands": [move(f"r{radius}", [55, 0, -55]) for radius in (3, 9, 40, 100)],
    }


def corner_pins(family: Family) -> Iterator[list[str]]:
    for make, ticks in (
        (many_assists, 600),
        (dense_crowds, 12),
        (long_ways, 600),
        (many_corners, 900),
        (buried_fliers, 60),
        (edge_of_the_world, 600),
        (giant_between_walls, 30),
    ):
        checks = [f"check {tick}" for tick in (1, ticks // 4, ticks // 2, ticks)]
        yield [f"pin corners_{make.__name__}", compact(make()), *checks]
    for index in range(family.pins):
        yield varied_pin(f"corners_{index + 1:02}", family)
