"""The pages that build a game up: it runs after each step, and the last gives the built-in scenario."""

import json
import tempfile
import unittest
from pathlib import Path

from test_manual import FENCE, ROOT, run

THRONG = f"'{ROOT}/build/throng'"


class Games(unittest.TestCase):
    def follow(self, page, scenario):
        snippets = FENCE.findall((ROOT / "docs" / page).read_text())
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            steps = []
            for text in (text for language, text in snippets if language == "json"):
                steps.append(f"step{len(steps) + 1}.json")
                (folder / steps[-1]).write_text(text)
                (folder / "game.json").write_text(json.dumps({"include": steps}))
                run(f"{THRONG} run game.json --seconds 15", folder)
            built, shipped = (
                json.loads(run(f"{THRONG} check {game} --set 'commands=[]' --json", folder))
                for game in ("game.json", scenario)
            )
            self.assertEqual(built, shipped)

            for text in (text for language, text in snippets if language == "sh"):
                for command in text.splitlines():
                    briefly = "" if command.startswith("throng scenarios") else " --seconds 1"
                    run(command.replace("throng", THRONG, 1) + briefly, folder)

    def test_arena(self):
        self.follow("arena.md", "arena")

    def test_tower_defence(self):
        self.follow("tower-defence.md", "tower_defence")
