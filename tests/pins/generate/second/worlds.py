"""The random scenarios of behaviour 1, moved on to behaviour 2 and given what it adds."""

import json
from dataclasses import dataclass

from ..dice import Dice, Json
from ..scripts import Family, compact, random_pin
from ..tables import TABLE_OF, TYPES
from .grounds import (
    LINK_NAMES,
    bare_land,
    random_blocks,
    random_link,
    random_mesh,
    random_prism,
    random_volume,
)
from .minds import random_mind

TEAMS = ["blue", "red", "green", "gold"]
GROUNDS = {"mesh": random_mesh, "blocks": random_blocks}


@dataclass
class Theme:
    family: Family
    grounds: list[str]  # "own" keeps the plain or the height map that the family gives
    mind_chance: float = 0.15  # for each type
    teams_chance: float = 0.15


def add_ground(scenario: Json, dice: Dice, ground: str, reach: int) -> None:
    terrain = scenario.setdefault("terrain", {})
    if ground in GROUNDS:
        terrain.pop("heights", None)
        terrain |= GROUNDS[ground](dice, reach)
        scenario["bounds"] = {"min": [-reach - 3, -4, -reach - 3], "max": [reach + 3, 15, reach + 3]}
    prisms = [random_prism(dice, reach) for _ in range(dice.randint(0, 2))]
    terrain["obstacles"] = terrain.get("obstacles", [])[:5] + prisms
    terrain["links"] = [random_link(dice, reach) for _ in range(dice.randint(0, 3))]


def add_minds(scenario: Json, dice: Dice, chance: float) -> None:
    tables = scenario["tables"]
    tables.setdefault("monsters", {}).setdefault("zombie", {})["families"] = ["prey"]
    for kind, names in TYPES.items():
        for name in names:
            if any(unit["kind"] == kind for unit in scenario["units"]) and dice.chance(chance):
                tables.setdefault(TABLE_OF[kind], {}).setdefault(name, {}).update(random_mind(dice, kind))
    tables.get("flocks", {}).get("terrestrial", {}).pop("moves", None)  # wild wolves run as this type does
    tables |= dice.maybe(0.2, minds=lambda: {"routine_seconds": dice.choice([0, 0.3]), "goal_seconds": 0.2})


def add_teams(scenario: Json, dice: Dice) -> None:
    teams = scenario.setdefault("teams", {})
    teams["green"] = dice.maybe(0.5, allies=lambda: ["blue"], neutral=lambda: ["gold"])
    teams["gold"] = dice.maybe(0.5, allies=lambda: ["red"])
    for unit in scenario["units"]:
        if "team" in unit and dice.chance(0.5):
            unit["team"] = dice.choice(TEAMS)


def new_command(scenario: Json, dice: Dice, reach: int) -> Json:
    names = [unit["name"] for unit in scenario["units"]]
    unit, teams = dice.choice(names), TEAMS if "green" in scenario.get("teams", {}) else TEAMS[:2]
    queued = dice.maybe(0.4, queue=lambda: True)
    team, other = dice.sample(teams, 2)
    move = {"do": "move", "unit": unit, "to": dice.vector(reach, 3), "engage": dice.chance(0.5)} | queued
    choices = [
        *[move] * 6,
        {"do": "attack", "unit": unit, "target": dice.choice(names)} | queued,
        {"do": "hold", "unit": unit} | queued,
        {"do": dice.choice(["sleep", "wake", "respawn"]), "unit": unit},
        {"do": "add_link"} | random_link(dice, reach),
        {"do": "remove_link", "name": dice.choice(LINK_NAMES)},
        {"do": "add_obstacle", "keep_open": dice.chance(0.5)} | random_prism(dice, reach),
    ]
    relation = dice.choice(["ally", "neutral", "enemy"])
    choices += [
        {"do": "set_team", "unit": unit, "team": dice.choice([*teams, None])},
        {"do": "set_relation", "team": team, "other": other, "relation": relation},
    ] * (len(teams) - 1)
    if "blocks" in scenario.get("terrain", {}):
        choices += [{"do": "set_blocks"} | random_volume(dice, reach)] * 4
        patch = bare_land(dice.choice([-8, 0]), dice.choice([-8, 0]), 8)
        choices += [
            {"do": "set_blocks"} | patch,
            {"do": "unload_blocks", "min": patch["min"], "size": patch["size"]},
        ]
    command: Json = dice.choice(choices)
    return command


def random_world(name: str, theme: Theme) -> list[str]:
    title, text, *lines = random_pin(name, theme.family)
    dice, reach = Dice(title), theme.family.reaches[0]
    scenario: Json = {"behaviour": 2} | json.loads(text)
    if not isinstance(scenario.get("map"), str):
        add_ground(scenario, dice, dice.choice(theme.grounds), reach)
    add_minds(scenario, dice, theme.mind_chance)
    if dice.chance(theme.teams_chance):
        add_teams(scenario, dice)
    seconds = int(lines[-1].split()[1]) / scenario["tick_rate"]
    for _ in range(12):
        at = round(dice.random() ** 3 * 0.8 * seconds, 1)
        scenario["commands"].append({"at": at} | new_command(scenario, dice, reach))
    # The platforms play as far as tick 30.
    later = next(index for index, line in enumerate(lines) if line.startswith("check") and line != "check 1")
    if int(lines[later].split()[1]) > 30:
        lines.insert(later, "check 30")
    return [title, compact(scenario), *lines]
