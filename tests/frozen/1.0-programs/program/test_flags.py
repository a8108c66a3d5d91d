"""Every subcommand and flag of release 1.0, with the statuses, keys and columns that scripts rely on.

THRONG_PROGRAM names the program. An object may gain keys, and the wording of a message may change.
"""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SCENARIO = {
    "seed": 5,
    "map": "three_lanes",
    "time_limit": 4,
    "tables": {"waves": {"first": 1}},
    "units": [
        {"name": "ann", "kind": "hero", "team": "blue", "position": [-14, 0, -12]},
        {"name": "zed", "kind": "hero", "team": "red", "position": [-14, 0, -8], "stats": {"hp": 9000}},
        {"name": "rex", "kind": "wolf", "type": "normal", "owner": "ann", "position": [-20, 0, 20]},
    ],
    "commands": [
        {"at": 0, "do": "add_effect", "unit": "ann", "effect": "shield", "seconds": 60},
        {"at": 0, "do": "guard", "unit": "rex"},
        {"at": 0, "do": "feed", "unit": "rex", "item": "beef"},
        {"at": 0, "do": "sit", "unit": "ann", "tag": 7},
        {"at": 0, "do": "knockback", "unit": "ann", "by": [1, 0, 0]},
    ],
}
LAST_HASH = "7c4c0a1a30ec0977"
FINGERPRINT = "f6f0549ba240c03d"
BUILT_IN = ["bot_match", "everything", "flocks", "self_test", "village", "wolves"]
SUBCOMMANDS = ["run", "check", "replay", "diff", "info", "view", "batch", "scenarios", "schema", "self-test"]


class Program(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "match.json").write_text(json.dumps(SCENARIO))

    def throng(self, arguments: str, status: int = 0, stdin: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        command = [os.environ["THRONG_PROGRAM"], *arguments.split()]
        ran = subprocess.run(command, cwd=self.folder, input=stdin, capture_output=True, check=False)
        self.assertEqual(ran.returncode, status, f"throng {arguments}: {ran.stderr!r}")
        return ran

    def data(self, arguments: str, status: int = 0, stdin: bytes = b"") -> Any:
        return json.loads(self.throng(arguments, status, stdin).stdout)

    def lines(self, arguments: str) -> list[Any]:
        return [json.loads(line) for line in self.throng(arguments).stdout.splitlines()]

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def has_keys(self, found: dict[str, Any], keys: str) -> None:
        self.assertEqual(set(keys.split()) - set(found), set())

    def has_values(self, found: dict[str, Any], **expected: Any) -> None:
        self.assertEqual({key: found[key] for key in expected}, expected)


class Run(Program):
    def test_it_plays_to_the_end(self) -> None:
        self.assertTrue(self.throng("run match.json").stdout)
        state = self.data("run - --json", stdin=self.read("match.json"))
        self.has_values(state, tick=120, time=4, hash=LAST_HASH, winner="draw", weather="clear")

    def test_lengths(self) -> None:
        self.has_values(self.data("run match.json --ticks 7 --json"), tick=7, winner=None)
        self.has_values(self.data("run match.json --seconds=1.5 --json"), tick=45)
        self.has_values(self.data("run - --json", stdin=b"{}"), time=60)

    def test_seed_and_set(self) -> None:
        seeded = self.data("run match.json --seed 6 --json")["hash"]
        self.assertNotEqual(seeded, LAST_HASH)
        self.assertEqual(self.data("run match.json --set seed=6 --json")["hash"], seeded)
        self.has_values(self.data("run match.json --set time_limit=1 --set weather=thunder --json"), tick=30, weather="thunder")

    def test_flags_that_change_no_result(self) -> None:
        for flag in ("--threads 2", "--simd none", "--sync-test", "--profile"):
            self.assertEqual(self.data(f"run match.json {flag} --json")["hash"], LAST_HASH, flag)
        self.assertIn(b"movement", self.throng("run match.json --profile").stderr)

    def test_the_keys_of_a_state(self) -> None:
        state = self.data("run match.json --ticks 3 --json")
        units = {unit["name"]: unit for unit in state["units"]}
        for unit in state["units"]:
            self.has_keys(unit, "id name tag kind type team position velocity heading hp max_hp radius state")
            self.has_keys(unit, "target owner leader next_attack jumped effects")
        self.has_keys(units["ann"], "lane gold xp level control")
        self.has_values(units["ann"]["effects"][0], effect="shield", until=1801, source=None, shield=100)
        self.has_keys(units["rex"], "order wolf_data")
        self.has_values(units["blue_mid_outer"], lane="mid", kind="tower", type="outer", team="blue")
        self.has_keys(state["projectiles"][0], "id source target team position")

    def test_trace(self) -> None:
        self.assertEqual([state["tick"] for state in self.lines("run match.json --ticks 2 --trace -")], [0, 1, 2])
        self.throng("run match.json --trace trace.jsonl --every 1.5")
        ticks = [json.loads(line)["tick"] for line in self.read("trace.jsonl").splitlines()]
        self.assertEqual(ticks, [0, 45, 90, 120])

    def test_events(self) -> None:
        events = {event["event"]: event for event in self.lines("run match.json --events -")}
        for event in events.values():
            self.has_keys(event, "tick time event unit other amount position kind type team tag")
        self.has_values(events["damage"], damage_type="physical")
        self.has_values(events["knockback"], by=[1, 0, 0])
        self.has_values(events["order"], order="guard", post=[-20, 0, 20])
        self.has_values(events["feed"], item="minecraft:beef")
        self.has_values(events["rejected"], command="sit", reason="wrong_kind", tag=7, amount=17)
        self.has_values(events["wave"], tick=30, amount=1)
        self.has_values(events["match_end"], tick=120, winner="draw")

    def test_a_saved_world_runs_on(self) -> None:
        self.throng("run match.json --ticks 50 --save world.save")
        self.throng("run world.save --ticks 10 --save world.save")
        self.assertEqual(self.throng("run match.json --ticks 60 --save -").stdout, self.read("world.save"))
        self.assertEqual(self.data("run world.save --json")["hash"], LAST_HASH)
        self.throng("run world.save --seed 1", status=2)


class Records(Program):
    def setUp(self) -> None:
        super().setUp()
        self.throng("run match.json --record a.replay --save a.save --events a.jsonl")

    def test_replay(self) -> None:
        self.assertTrue(self.throng("replay a.replay").stdout)
        self.assertEqual(self.data("replay - --json", stdin=self.read("a.replay"))["hash"], LAST_HASH)
        self.assertEqual(self.lines("replay a.replay --events -")[-1], json.loads(self.read("a.jsonl").splitlines()[-1]))
        self.has_values(self.data("replay a.replay --to-tick 50 --save moment.save --json"), tick=50)
        self.assertEqual(self.data("run moment.save --json")["hash"], LAST_HASH)

    def test_info(self) -> None:
        self.assertTrue(self.throng("info a.replay").stdout)
        for name, kind, first_tick in (("a.replay", "recording", 0), ("a.save", "saved_world", 120)):
            info = self.data(f"info {name} --json")
            self.has_values(info, kind=kind, format=1, behaviour=1, seed=5, first_tick=first_tick, last_tick=120)
            self.has_values(info, tick_rate=30, winner="draw", cut_short=False, fingerprint=FINGERPRINT, commands=0)

    def test_diff(self) -> None:
        self.throng("diff a.replay a.replay")
        self.has_values(self.data("diff a.replay a.save --json"), differs=False, causes=[], fields=[])
        self.throng("run match.json --seed 6 --record b.replay")
        self.assertTrue(self.throng("diff a.replay b.replay", status=1).stdout)
        diff = self.data("diff a.replay b.replay --json", status=1)
        self.has_values(diff, differs=True, tick=0, causes=["seed"], fields_tick=0, field_count=len(diff["fields"]))
        self.has_values(diff["fields"][0], unit=None, field="seed", a="5", b="6")
        self.has_keys(diff["fields"][0], "subject")

    def test_view(self) -> None:
        for arguments in ("match.json --seconds 1 --seed 2 --set weather=thunder -o", "a.replay --output", "a.save -o"):
            self.throng(f"view {arguments} page.html")
            self.assertIn(b"</html>", self.read("page.html"))
            (self.folder / "page.html").unlink()
        self.assertIn(b"</html>", self.throng("view match.json -o -").stdout)


class Batch(Program):
    SWEEP = "batch match.json --seeds 5,8..9 --sweep time_limit=4,9 --set weather=clear --seconds 5 --jobs 2"

    def test_rows(self) -> None:
        self.assertTrue(self.throng(f"{self.SWEEP} --csv rows.csv").stdout)
        self.assertEqual(self.throng(f"{self.SWEEP} --csv -").stdout, self.read("rows.csv"))
        header, *rows = csv.reader(self.read("rows.csv").decode().splitlines())
        columns = "setting time_limit seed winner seconds ticks blue_gold red_gold blue_towers red_towers hash"
        self.assertEqual(header[:11], columns.split())
        self.assertEqual(rows[0][:11], ["1", "4", "5", "draw", "4.000", "120", "8", "8", "10", "10", LAST_HASH])
        self.assertEqual(rows[1][:6], ["2", "9", "5", "none", "5.000", "150"])
        self.assertEqual([row[2] for row in rows], ["5", "5", "8", "8", "9", "9"])

    def test_figures(self) -> None:
        first, second = self.data(f"{self.SWEEP} --json")
        self.has_values(first, setting={"time_limit": 4}, matches=3, blue=0, red=0, draw=3, unfinished=0, change=None)
        self.has_values(second, unfinished=3, median_seconds=5, p10_seconds=5, p90_seconds=5)
        shared = ["blue_rate", "red_rate", "draw_rate", "mean_seconds", "gold_lead"]
        for estimate in [first[key] for key in [*shared, "blue_gold", "red_gold"]] + [second["change"][key] for key in shared]:
            self.has_keys(estimate, "value low high")
        self.assertEqual((second["change"]["pairs"], second["change"]["mean_seconds"]["value"]), (3, 1))

    def test_the_default_seeds(self) -> None:
        self.assertEqual(self.data("batch match.json --seconds 0 --json")[0]["matches"], 100)


class Others(Program):
    def test_check(self) -> None:
        self.assertIn(FINGERPRINT.encode(), self.throng("check match.json").stdout)
        self.assertIn(FINGERPRINT.encode(), self.throng("check -", stdin=self.throng("check match.json --json").stdout).stdout)
        resolved = self.data("check match.json --set tables.minions.melee.hp=450 --json")
        self.assertEqual(resolved["tables"]["minions"]["melee"]["hp"], 450)

    def test_scenarios(self) -> None:
        listed = self.throng("scenarios").stdout.decode().splitlines()
        for name in BUILT_IN:
            self.assertIn(name, listed)
            text = self.throng(f"scenarios --show {name}").stdout
            self.assertEqual(self.data("run - --ticks 2 --json", stdin=text), self.data(f"run {name} --ticks 2 --json"))

    def test_schema(self) -> None:
        self.has_keys(self.data("schema")["properties"], "seed tick_rate map terrain tables units commands")
        self.assertIn(b"`tick_rate`", self.throng("schema --markdown").stdout)

    def test_self_test_version_and_help(self) -> None:
        self.throng("self-test")
        self.assertRegex(self.throng("--version").stdout, rb"^throng \d+\.\d+\.\d+")
        for name in SUBCOMMANDS:
            for asking in ("--help", "-h", "help", f"{name} --help", f"help {name}"):
                self.assertIn(name.encode(), self.throng(asking).stdout)

    def test_bad_input_exits_with_2_and_complains_on_standard_error(self) -> None:
        (self.folder / "typo.json").write_text('{"sead": 1}')
        mistakes = ["", "rnu", "run", "run match.json --sconds 1", "run match.json --save nowhere/a.save", "view match.json"]
        mistakes += [f"{name} typo.json" for name in ("run", "check", "replay", "info", "batch", "diff typo.json")]
        for arguments in [*mistakes, "run missing.json", "batch match.json --seeds 3..1", "scenarios --show missing"]:
            ran = self.throng(arguments, status=2)
            self.assertEqual((ran.stdout, bool(ran.stderr)), (b"", True), arguments)


if __name__ == "__main__":
    unittest.main()
