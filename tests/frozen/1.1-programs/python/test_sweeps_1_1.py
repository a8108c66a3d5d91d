"""A sweep's rows are those of `throng batch`, wherever it runs."""

import json

import pytest
import throng
from throng import Sweep


# One lane with no towers before its crystals, so that a match can be won within its minute.
SKIRMISH = {
    "time_limit": 60,
    "map": {
        "lanes": [{"name": "mid", "waypoints": [[-20, 0, 0], [20, 0, 0]]}],
        "bases": {
            "blue": {"position": [-30, 0, 0], "crystal": {"type": "crystal", "position": [-22, 0, 0]}},
            "red": {"position": [30, 0, 0], "crystal": {"type": "crystal", "position": [22, 0, 0]}},
        },
    },
    "tables": {"waves": {"first": 1, "interval": 10}, "towers": {"crystal": {"hp": 200, "damage": 10}}},
    "units": [
        {"name": "ann", "kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
        {"name": "bob", "kind": "hero", "team": "red", "control": "bot", "lane": "mid"},
    ],
}
VALUES = {"teams.blue.tables.minions.melee.hp": [400, 900], "units.bob.stats.armour": [-20, 200]}
OPTIONS = [
    "--sweep",
    "teams.blue.tables.minions.melee.hp=400,900",
    "--sweep",
    "units.bob.stats.armour=-20,200",
]


@pytest.fixture(scope="module")
def skirmish(tmp_path_factory):
    path = tmp_path_factory.mktemp("sweeps") / "skirmish.json"
    path.write_text(json.dumps(SKIRMISH))
    return path


@pytest.fixture(scope="module")
def sweep(skirmish):
    return Sweep(skirmish, range(16), VALUES, overrides={"tick_rate": 32})


@pytest.fixture
def sheet(tmp_path):
    def write(sweep, matches):
        sweep.write_csv(tmp_path / "rows.csv", matches)
        return (tmp_path / "rows.csv").read_bytes()

    return write


def test_more_teams_have_their_own_columns(program, tmp_path, sheet):
    base = {"position": [0, 0, 60], "crystal": {"position": [0, 0, 50]}}
    fall = [{"at": 1, "do": "damage", "unit": f"{team}_crystal", "amount": 1e6} for team in ("blue", "red")]
    path = tmp_path / "three.json"
    path.write_text(json.dumps({**SKIRMISH, "behaviour": 2, "commands": fall}))
    sweep = Sweep(
        path, range(2), {"teams": [{}, {"gold": {"allies": "green"}}]}, overrides={"map.bases.green": base}
    )
    matches = list(sweep.run())
    assert {(match.winner, match.winning_team) for match in matches} == {(throng.Winner.OTHER, "green")}
    options = [
        "--set",
        f"map.bases.green={json.dumps(base)}",
        "--sweep",
        'teams={},{"gold":{"allies":"green"}}',
    ]
    rows = program("batch", path, "--seeds", "0..1", *options, "--csv", "-")
    assert sheet(sweep, matches) == rows
    assert rows.splitlines()[0].endswith(b",hash,winners,gold_gold,gold_towers,green_gold,green_towers")
    assert rows.splitlines()[2].endswith(b",gold+green,0,0,0,1")
