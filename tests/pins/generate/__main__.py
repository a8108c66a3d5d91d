"""`python3 -m generate NAME` prints the script of that name, with no results."""

import sys
from collections.abc import Iterator

from .commands import THEMES
from .corners import corner_pins
from .scripts import Family, random_pin
from .tables import TYPES

ANY_KIND = dict.fromkeys(TYPES, 1.0)
ANY_THEME = dict.fromkeys(THEMES, 1.0)
FAMILIES = {
    "mixed": Family(70, ANY_KIND, ANY_THEME, map_chance=0.3),
    "ties": Family(50, {"wolf": 3, "boid": 3, "hero": 2, "monster": 1, "minion": 1}, {"ties": 5, "walls": 1}),
    "lanes": Family(
        45,
        {"hero": 5, "minion": 2, "tower": 1, "wolf": 1, "monster": 1},
        {"fight": 2, "heroes": 2, "ties": 1, "walls": 1},
        map_chance=1,
        reaches=[20, 30, 40],
        counts=[2, 2, 3, 5],
        ticks=2400,
    ),
    "wolves": Family(
        60,
        {"wolf": 5, "monster": 3, "hero": 2},
        {"pets": 4, "fight": 1, "ties": 1},
        counts=[2, 2, 3, 5, 9],
        ticks=1200,
    ),
    "flocks": Family(35, {"boid": 6, "wolf": 1, "hero": 1}, {"ties": 3, "fight": 2, "walls": 1, "pets": 1}),
    "terrain": Family(
        45,
        ANY_KIND | {"hero": 2},
        {"walls": 4, "pets": 1, "fight": 1},
        terrain_chance=1,
        reaches=[12, 24, 40, 90],
    ),
    "giants": Family(
        15,
        ANY_KIND,
        ANY_THEME,
        0.3,
        0.6,
        reaches=[40, 90],
        counts=[2, 3, 6],
        ticks=300,
        radii=[6, 12, 30, 70],
    ),
    "crowds": Family(
        8,
        ANY_KIND | {"boid": 2, "minion": 2, "tower": 0.3},
        ANY_THEME,
        0.3,
        reaches=[60, 120],
        counts=[20, 60, 700, 1500, 3000],
        ticks=60,
    ),
}
# A match is a draw after an hour, so the last check is after its end.
MATCH_TICKS = [1800, 9000, 27000, 108000]
BUILT_IN_TICKS = {
    "everything": MATCH_TICKS,
    "flocks": [30, 900, 3600],
    "self_test": [30, 300, 3000],
    "village": [30, 900, 2700, 9000],
    "wolves": [30, 900, 2700, 5400],
}


def opened(name: str, scenario: str, overrides: str, ticks: list[int]) -> list[str]:
    return [
        f"pin {name}",
        f"open scenarios/{scenario}.json {overrides}",
        *(f"check {tick}" for tick in ticks),
    ]


def pins_of(script: str) -> Iterator[list[str]]:
    if script == "matches":
        for level, seeds in (("three_lanes", 32), ("walled_lanes", 16)):
            for seed in range(1, seeds + 1):
                yield opened(f"{level}_{seed:02}", "bot_match", f"map={level} seed={seed}", MATCH_TICKS)
    elif script == "built_in":
        for scenario, ticks in BUILT_IN_TICKS.items():
            for seed in (1,) if scenario in ("everything", "flocks") else (1, 2, 3):
                yield opened(f"built_in_{scenario}_{seed}", scenario, f"seed={seed}", ticks)
    elif script == "corners":
        yield from corner_pins(Family(30, ANY_KIND | {"boid": 2}, ANY_THEME, map_chance=0.6))
    else:
        for index in range(FAMILIES[script].pins):
            yield random_pin(f"{script}_{index + 1:02}", FAMILIES[script])


if __name__ == "__main__":
    for pin in pins_of(sys.argv[1]):
        print("\n".join(pin))
