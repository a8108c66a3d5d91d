"""Rules, queries, commands, errors and lifetimes."""

import json
import pickle

import throng
from throng import Rules
from throng import commands as do


def test_included_files_are_read_beside_the_scenario_or_by_a_function(tmp_path):
    (tmp_path / "é").mkdir()
    (tmp_path / "é/a.json").write_text('{"include": "b.json", "tick_rate": 60}', encoding="utf-16")
    (tmp_path / "é/b.json").write_text('{"seed": 8, "time_limit": 1}')
    scenario = {"behaviour": 2, "include": ["é/a.json"]}
    (tmp_path / "match.json").write_text(json.dumps(scenario))
    rules = Rules(tmp_path / "match.json")
    assert (rules.info.tick_rate, rules.info.seed) == (60, 8)
    assert Rules(scenario, read=lambda name: (tmp_path / name).read_bytes()).fingerprint == rules.fingerprint
    assert [match.ticks for match in throng.Sweep(tmp_path / "match.json", [1]).run()] == [60]


def test_a_scenarios_own_teams_go_in_by_name_or_number():
    with throng.World({"behaviour": 2, "map": "four_corners"}) as world:
        green = world.rules.find_team("green")
        world.submit(do.spawn("hero", team="green", name="ann"), do.set_relation(green, "red", "ally"))
        world.step()
        assert (world.unit("ann").team, world.rules.team_name(green)) == (green, "green")
        assert pickle.loads(pickle.dumps(green)) is green
        assert world.rules.lane_info("south").to_team == green
        assert world.team("green").base == world.unit("ann").position
        assert world.team_relation("red", "green") == throng.Relation.ALLY
        assert world.unit_relation("ann", "blue_crystal") == throng.Relation.ENEMY
