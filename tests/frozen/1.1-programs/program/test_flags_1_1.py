"""The subcommand, flags, keys and columns that release 1.1 added. It runs beside 1.0's test_flags.py."""

import csv
import json
import unittest
from typing import Any

from test_flags import Program

GAME = {
    "behaviour": 2,
    "include": ["level.json"],
    "teams": {"green": {"allies": ["blue"]}},
    "tables": {
        "counters": {"mana": {"on": "hero", "start": 100}, "lives": {"on": "team", "start": 3}},
        "abilities": {
            "bolt": {
                "cost": {"mana": 40},
                "cooldown": 2,
                "actions": [
                    {"do": "shoot", "speed": 3, "range": 12, "radius": 0.3, "actions": [{"do": "stop"}]},
                    {"do": "area", "radius": 2, "actions": [{"do": "stop"}]},
                    {"do": "chain", "count": 1, "within": 9, "actions": [{"do": "stop"}]},
                ],
            }
        },
        "heroes": {"hero": {"abilities": ["bolt"]}},
    },
    "units": [
        {"name": "ann", "kind": "hero", "team": "blue", "position": [2, 0, 2]},
        {"name": "bob", "kind": "hero", "team": "red", "position": [12, 0, 2]},
        {"name": "zed", "kind": "monster", "position": [14, 0, 8]},
    ],
    "commands": [
        {"at": 0, "do": "cast", "unit": "ann", "ability": "bolt", "target": "bob", "tag": 4},
        {"at": 0, "do": "move", "unit": "ann", "to": [2, 0, 4], "engage": True},
        {"at": 0, "do": "hold", "unit": "ann", "queue": True},
        {"at": 0, "do": "set_table", "path": "tables.minions.melee.hp", "value": 5},
        {"at": 0, "do": "set_blocks", "min": [12, -3, 2], "size": [1, 3, 1], "fill": "air"},
        {"at": 0, "do": "add_link", "name": "rope", "from": [1, 0, 1], "to": [1, 0, 14]},
        {"at": 1, "do": "signal", "name": "bell", "amount": 2.5},
        {"at": 1, "do": "set_relation", "team": "green", "other": "red", "relation": "neutral"},
        {"at": 1, "do": "set_team", "unit": "zed", "team": "green"},
        {"at": 2, "do": "end_match", "winner": "green"},
    ],
}
LEVEL = {"terrain": {"blocks": [{"min": [0, -4, 0], "size": [16, 8, 16], "runs": [1024, "solid", 1024, "air"]}]}}
BUILT_IN = ["arena", "four_teams", "keep", "tower_defence", "valley", "wildlife"]


class Game(Program):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "game.json").write_text(json.dumps(GAME))
        (self.folder / "level.json").write_text(json.dumps(LEVEL))

    def test_the_keys_of_a_state(self) -> None:
        state = self.data("run game.json --ticks 3 --json")
        ann, _, zed = state["units"]
        self.has_keys(state, "counters links blocks")
        self.has_values(state["teams"]["green"], allies=["blue"], neutral=[], is_out=False, has_won=False)
        self.has_values(state["teams"]["green"], counters={"lives": 3})
        self.has_values(state["table_changes"][0], path="tables.minions.melee.hp", value=5)
        self.has_values(state["skill_shots"][0], source=1, team="blue", ability="bolt", radius=0.3)
        self.has_keys(state["skill_shots"][0], "id position velocity left")
        self.has_values(ann["counters"], mana=60, kills=0, deaths=0, assists=0, last_hits=0)
        self.has_values(ann["abilities"]["bolt"], ready=61, can_pay=True)
        self.has_keys(ann["abilities"]["bolt"], "lands")
        self.assertEqual([order["do"] for order in ann["orders"]], ["move", "hold"])
        self.has_values(ann["orders"][0], to=[2, 0, 4], engage=True)
        self.has_keys(zed, "goal goal_index target_rule goal_other")

    def test_events(self) -> None:
        events = {event["event"]: event for event in self.lines("run game.json --events -")}
        self.has_values(events["cast"], unit=1, other=2, ability="bolt", command_tag=4)
        self.has_values(events["area"], amount=2, ability="bolt")
        self.has_keys(events["area"], "to")
        self.has_keys(events["chain"], "ability from")
        self.has_values(events["fall"], unit=2, amount=3)
        self.has_values(events["arrive"], unit=1, lane=None)
        self.has_values(events["signal"], name="bell", amount=2.5)
        self.has_values(events["relation"], team="green", other_team="red", relation="neutral")
        self.has_values(events["team"], unit=3, team="green", former_team=None)
        self.has_values(events["match_end"], winner="green")

    def test_a_replay_gives_its_commands(self) -> None:
        self.throng("run game.json --record a.replay")
        self.has_values(self.data("info a.replay --json"), format=1, behaviour=2, winner="green")
        commands = self.lines("replay a.replay --commands -")
        self.assertEqual([command["do"] for command in commands], [command["do"] for command in GAME["commands"]])
        self.has_values(commands[-1], tick=60, winner="green")
        self.throng("replay a.replay --to-tick 1 --commands first.jsonl")
        self.assertEqual(len(self.read("first.jsonl").splitlines()), 6)

    def test_a_batch_reports_teams_and_counters(self) -> None:
        sweep = "batch game.json --seeds 1..2 --counter mana --sweep tables.counters.mana.start=100,110"
        first, second = self.data(f"{sweep} --json")
        self.assertEqual([first["teams"][team]["wins"] for team in ("blue", "red", "green")], [2, 0, 2])
        self.has_keys(second["teams"]["green"], "rate gold rate_change")
        mana = second["counters"]["mana"]
        self.assertEqual((mana["total"]["mean"]["value"], mana["total"]["change"]["value"]), (180, 20))
        self.assertEqual((mana["teams"]["blue"]["mean"]["value"], mana["lead"]["mean"]["value"]), (70, -40))
        row = next(csv.DictReader(self.throng(f"{sweep} --csv -").stdout.decode().splitlines()))
        self.has_values(row, winner="green", winners="blue+green", green_gold="0", green_towers="0")
        self.assertEqual((float(row["counters.mana"]), float(row["teams.red.counters.mana"])), (160, 100))

    def test_watch(self) -> None:
        held: list[dict[str, Any]] = [{"at": 0, "do": "move", "unit": "ann", "to": [9, 0, 0]}]
        held += [{"at": tick / 10, "do": "place", "unit": "ann", "to": [0, 0, 0]} for tick in range(80)]
        stuck = {"behaviour": 2, "tick_rate": 10, "units": [{"name": "ann", "kind": "hero"}], "commands": held}
        (self.folder / "stuck.json").write_text(json.dumps(stuck))
        self.throng("run game.json --watch")
        self.throng("run stuck.json --seconds 8 --watch", status=1)
        self.assertIn(b"</html>", self.throng("view stuck.json --seconds 8 --watch -o -").stdout)

    def test_scenarios_and_help(self) -> None:
        for name in BUILT_IN:
            self.assertIn(name, self.throng("scenarios").stdout.decode().splitlines())
            self.throng(f"run {name} --ticks 2")
        self.has_keys(self.data("schema")["properties"], "behaviour include")
        self.assertIn(b"--navmesh", self.throng("help import").stdout)


class Import(Program):
    def floor(self, corners: str, flags: str) -> Any:
        """Imports a model of one face."""
        vertices = "".join(f"v {corner}\n" for corner in corners.split(", "))
        (self.folder / "floor.obj").write_text(vertices + "f 1 2 3 4\n")
        self.throng(f"import floor.obj {flags} --output level.json")
        self.throng("check level.json")
        level = json.loads(self.read("level.json"))
        self.has_keys(level, "behaviour terrain bounds")
        return level["terrain"]

    def spans(self, terrain: Any, low: float, high: float) -> None:
        along = [vertex[0] for vertex in terrain["mesh"]["vertices"]]
        self.assertAlmostEqual(min(along), low, delta=0.5)
        self.assertAlmostEqual(max(along), high, delta=0.5)

    def test_a_model(self) -> None:
        terrain = self.floor("0 0 0, 0 0 9, 9 0 9, 9 0 0", "--radius 1 --height 2 --step 0.3 --slope 30 --cell 0.2")
        self.spans(terrain, 1, 8)
        self.assertEqual((terrain["mesh"]["inset"], len(terrain["solids"]["triangles"])), (1, 2))

    def test_a_model_with_other_conventions(self) -> None:
        self.spans(self.floor("0 0 0, 900 0 0, 900 900 0, 0 900 0", "--z-up --scale 0.01"), 0.4, 8.6)
        self.spans(self.floor("0 0 0, 9 0 0, 9 0 9, 0 0 9", "--flip"), 0.4, 8.6)

    def test_a_model_that_is_baked_already(self) -> None:
        terrain = self.floor("0 0 0, 0 0 9, 9 0 9, 9 0 0", "--navmesh --radius 2")
        self.spans(terrain, 0, 9)
        self.assertNotIn("solids", terrain)

    def test_a_map(self) -> None:
        door = {"id": 1, "name": "door", "x": 0, "y": 16, "width": 16, "height": 16}
        door["properties"] = [{"name": "collides", "type": "bool", "value": True}]
        layers = [
            {"type": "tilelayer", "name": "rocks", "width": 2, "height": 2, "data": [0, 1, 0, 0]},
            {"type": "objectgroup", "name": "things", "objects": [door]},
        ]
        town = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
        (self.folder / "town.tmj").write_text(json.dumps({**town, "type": "map", "tilesets": [], "layers": layers}))
        (rock,) = self.data("import town.tmj --layer rocks --scale 2 -o -")["terrain"]["obstacles"]
        self.assertEqual(rock["box"], {"min": [2, 0, 0], "max": [4, 8, 2]})
        (found,) = self.data("import town.tmj --property collides -o -")["terrain"]["obstacles"]
        self.has_values(found, name="door", box={"min": [0, 0, 1], "max": [1, 4, 2]})
        self.throng("import town.tmj -o -", status=2)


if __name__ == "__main__":
    unittest.main()
