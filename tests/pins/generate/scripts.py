"""A random scenario, with a host that sends it commands, as the lines of a pin."""

import json
from dataclasses import dataclass, field

from .cast import Cast
from .commands import THEMES, Commands
from .dice import Dice, Json
from .levels import random_map, random_terrain
from .tables import TABLE_OF, TYPES, random_stats, random_tables, random_waves

TICK_RATES = [10, 17, 20, 30, 30, 30, 30, 50, 60, 64, 144, 240]
ISSUERS = [0, 1, 2, 7, 4294967295]
CHECKS = 4


@dataclass
class Family:
    """What the scenarios of one script lean towards."""

    pins: int
    kinds: dict[str, float]
    themes: dict[str, float]
    map_chance: float = 0.1
    terrain_chance: float = 0.4
    reaches: list[int] = field(default_factory=lambda: [10, 16, 24, 40])
    counts: list[int] = field(default_factory=lambda: [2, 3, 4, 6, 12, 25])
    ticks: int = 900
    radii: list[float] = field(default_factory=list)  # one unit in three takes one of these


def compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"))


def add_level(scenario: Json, dice: Dice, family: Family, reach: int) -> tuple[list[str], list[str]]:
    """Returns the names of the lanes and of the map's towers."""
    if dice.chance(family.terrain_chance):
        scenario["terrain"] = random_terrain(dice, reach)
    if dice.chance(0.4):
        edge = reach + dice.choice([1, 6])
        scenario["bounds"] = {
            "min": [-edge, -dice.choice([0, 9]), -edge],
            "max": [edge, dice.choice([13, 40]), edge],
        }
    if not dice.chance(family.map_chance):
        return [], []
    scenario["tables"]["waves"] = random_waves(dice)
    towers = ["blue_crystal", "red_crystal"]
    if dice.chance(0.2):
        scenario["map"] = dice.choice(["three_lanes", "walled_lanes"])
        scenario.pop("bounds", None)
        return ["top", "mid", "bot"], [*towers, "blue_mid_outer", "red_mid_outer", "red_mid_inner"]
    level = scenario["map"] = random_map(dice, reach)
    towers += [f"{tower['team']}_{tower['lane']}_{tower['type']}" for tower in level["towers"]]
    if dice.chance(0.6):
        scenario["tables"]["towers"] = {
            name: {"hp": 700, "damage": 25} for name in ("outer", "base", "crystal")
        }
    return [lane["name"] for lane in level["lanes"]], towers


def add_limits(scenario: Json, dice: Dice, seconds: float) -> None:
    if dice.chance(0.2):
        level = scenario.get("map")
        towers = 0 if level is None else 20 if isinstance(level, str) else len(level["towers"]) + 2
        units = sum(unit.get("count", 1) for unit in scenario["units"])
        scenario["max_units"] = towers + units + dice.choice([0, 1, 5, 15])
    scenario |= dice.maybe(0.05, time_limit=lambda: round(seconds * 0.9, 1))


def host_lines(dice: Dice, commands: Commands, first: int, last: int, units: int) -> list[str]:
    """Commands for a few ticks from `first` on, from several issuers and in no order."""
    sent = []
    for tick in dice.sample(range(first, last + 20), 2):
        for command in commands.burst(dice.choice(list(THEMES)), dice.randint(1, 5)):
            # An id says nothing of its unit's name, so it could close a cycle of owners.
            if "unit" in command and command["do"] not in ("tame", "breed") and dice.chance(0.4):
                command["unit"] = dice.randint(1, units + 10)
            sent.append(f"submit {compact(command | {'tick': tick, 'issuer': dice.choice(ISSUERS)})}")
    dice.shuffle(sent)
    if dice.chance(0.2):
        sent.insert(
            dice.randint(1, len(sent)),
            f"cancel {dice.choice(ISSUERS)} {dice.choice([0, (first + last) // 2])}",
        )
    return sent


def random_pin(name: str, family: Family) -> list[str]:
    dice = Dice(name)
    rate, reach = dice.choice(TICK_RATES), dice.choice(family.reaches)
    ticks = min(family.ticks, 40 * rate)
    scenario: Json = {"seed": dice.getrandbits(dice.choice([8, 64])), "tick_rate": rate}
    scenario |= dice.maybe(0.25, weather=lambda: "thunder")
    scenario["tables"] = random_tables(dice, list(family.kinds))
    if dice.chance(0.2):
        kind = dice.weighted(family.kinds)
        row = {TABLE_OF[kind]: {dice.choice(TYPES[kind]): random_stats(dice, kind)}}
        scenario["teams"] = {dice.choice(["blue", "red"]): {"tables": row}}
    lanes, towers = add_level(scenario, dice, family, reach)

    cast = Cast(dice, family.kinds, reach, lanes, family.counts)
    scenario["units"] = cast.first_units(dice.randint(6, 11))
    for unit in scenario["units"][::3] if family.radii else []:
        unit["stats"] = unit.get("stats", {}) | {"radius": dice.choice(family.radii)}
    add_limits(scenario, dice, ticks / rate)

    commands = Commands(cast, towers)
    times = sorted(round(dice.random() ** 1.5 * 0.8 * ticks / rate, 1) for _ in range(dice.randint(3, 6)))
    bursts = [(at, commands.burst(dice.weighted(family.themes), dice.choice([1, 3, 5, 10]))) for at in times]
    if dice.chance(0.3):
        dice.shuffle(bursts)
    scenario["commands"] = [{"at": at} | command for at, burst in bursts for command in burst]

    lines = [f"pin {name}", compact(scenario), "check 1"]
    hosted, units = dice.chance(0.4), sum(unit.get("count", 1) for unit in scenario["units"])
    done = 1
    for tick in (ticks * (index + 1) // CHECKS for index in range(CHECKS)):
        if hosted and tick < ticks:
            lines += host_lines(dice, commands, done + 1, tick, units)
        if dice.chance(0.15):
            lines.append(dice.choice(["reload", "clone"]))
        lines.append(f"check {tick}")
        done = tick
    return lines
