"""`python3 -m generate.second RUNNER FOLDER` writes each script there, with the runner's results."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any

from ..__main__ import ANY_KIND, ANY_THEME, FAMILIES, MATCH_TICKS, opened
from ..scripts import Family, compact
from .games import random_game
from .worlds import Theme, random_world

SMALL = Family(30, ANY_KIND, ANY_THEME, 0.2, 0.6, reaches=[16], counts=[2, 2, 3, 6], ticks=400)
ANY_GROUND = ["own", "own", "mesh", "blocks"]
THEMES = {
    "open": Theme(replace(SMALL, pins=40, reaches=[24], terrain_chance=0.9), ["own"]),
    "meshes": Theme(SMALL, ["mesh"]),
    "blocks": Theme(SMALL, ["blocks"]),
    "minds": Theme(replace(SMALL, pins=40), ANY_GROUND, mind_chance=0.6),
    "teams": Theme(
        replace(FAMILIES["lanes"], pins=30, reaches=[20], ticks=600), ANY_GROUND, teams_chance=0.8
    ),
    "wolves": Theme(replace(FAMILIES["wolves"], pins=30, reaches=[20], ticks=600), ANY_GROUND, mind_chance=0),
    "crowds": Theme(
        replace(FAMILIES["crowds"], reaches=[60], pins=6, counts=[20, 60, 300, 900], ticks=40), ["own"]
    ),
}
GAMES = 40
MOST_SECONDS = 0.15  # of a random pin, in an optimised build
# By the name of each pin: its scenario, any overrides, and how many seeds.
MATCHES = {
    "three_lanes": ("bot_match", "map=three_lanes ", 12),
    "walled_lanes": ("bot_match", "map=walled_lanes ", 8),
    "four_corners": ("four_teams", "", 4),
    "arena": ("arena", "", 4),
}
BUILT_IN = ["everything", "flocks", "keep", "tower_defence", "valley", "village", "wildlife", "wolves"]
# A message of the loader starts with the path of what is wrong.
FAULT = re.compile(r"draft:(\d+): \w+: (?:([\w.\[\]]+)[: ])?")


def built_in_scripts() -> Iterator[tuple[str, list[list[str]]]]:
    matches = [
        opened(f"{name}_{seed:02}", scenario, f"{overrides}seed={seed}", [30, *MATCH_TICKS])
        for name, (scenario, overrides, seeds) in MATCHES.items()
        for seed in range(1, seeds + 1)
    ]
    yield "matches", matches
    ticks = [30, 900, 2700, 9000]
    yield (
        "built_in",
        [opened(f"{name}_{seed}", name, f"seed={seed}", ticks) for name in BUILT_IN for seed in (1, 2)],
    )


def without(scenario: str, path: str) -> str:
    """Leaves out what the path names, or else the last thing on it that there is."""
    whole = json.loads(scenario)
    holder: Any = None
    key: Any = None
    inner = whole
    for word in re.findall(r"\w+", path):
        step = int(word) if isinstance(inner, list) else word
        if not isinstance(inner, list) and not (isinstance(inner, dict) and step in inner):
            break
        holder, key, inner = inner, step, inner[step]
    if holder is None:
        raise ValueError(f"the scenario has no {path}")
    del holder[key]
    return compact(whole)


def played(runner: str, folder: Path, pin: list[str]) -> tuple[str, float]:
    """The pin with its results, and the processor's seconds that it took.

    Random keys and commands do not all go together, so each that the library calls a mistake is left out.
    """
    draft = folder / "draft"
    while True:
        draft.write_text("\n".join(pin) + "\n")
        before = os.times().children_user
        ran = subprocess.run(
            [runner, "--write", draft], capture_output=True, text=True, check=False, timeout=600
        )
        if ran.returncode == 0:
            draft.unlink()
            return ran.stdout, os.times().children_user - before
        fault = FAULT.search(ran.stderr)
        line = int(fault[1]) - 1 if fault else 0
        if pin[line].startswith("submit"):
            del pin[line]
        elif fault and fault[2] and pin[line].startswith("{"):
            pin[line] = without(pin[line], fault[2])
        else:
            raise RuntimeError(f"{pin[0]} ended with status {ran.returncode}: {ran.stderr}")
        print(ran.stderr.splitlines()[0], file=sys.stderr)


def random_script(runner: str, folder: Path, name: str) -> Iterator[str]:
    """A seed is passed over if it takes long to play, so that slow platforms can play all that are kept."""
    for seed in count(1):
        title = f"{name}_{seed:02}"
        pin = random_game(title) if name == "games" else random_world(title, THEMES[name])
        text, seconds = played(runner, folder, pin)
        if seconds < MOST_SECONDS or name == "crowds":
            yield text


def main(runner: str, folder: Path) -> None:
    for name, pins in built_in_scripts():
        (folder / f"{name}.pins").write_text("".join(played(runner, folder, pin)[0] for pin in pins))
    for name, size in (
        {"games": GAMES} | {name: theme.family.pins for name, theme in THEMES.items()}
    ).items():
        (folder / f"{name}.pins").write_text("".join(islice(random_script(runner, folder, name), size)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
