"""Random counters, effects, abilities and triggers, from the grammar that the fuzzers use."""

import json
import re
from pathlib import Path

from ..dice import Dice
from ..scripts import compact

GRAMMAR = Path(__file__).parents[3] / "fuzz/games.grammar"
CHECKS = [1, 10, 30, 200]


class Author:
    """The grammar's first lines say how it is written."""

    def __init__(self, name: str) -> None:
        self.dice = Dice(name)
        self.flags = {""}
        self.rules: list[tuple[str, str, list[str]]] = []
        for line in re.sub(r"\n +", " ", GRAMMAR.read_text()).splitlines():
            if rule := re.fullmatch(r"(\w+)@?(\w*):(.*)", line):
                self.rules.append((rule[1], rule[2], rule[3].split("|")))

    def write(self, symbol: str) -> str:
        texts = [
            text for name, flag, more in self.rules if name == symbol and flag in self.flags for text in more
        ]
        return re.sub(r"<(\+?)(\w+)([?*]?)>", self.expand, self.dice.choice(texts).strip())

    def expand(self, mark: re.Match[str]) -> str:
        if mark[1]:
            # The ends of every range, which "wild" asks for, are left to the fuzzers.
            self.flags |= {mark[2]} - {"wild"}
            return ""
        if mark[2] == "id":
            return str(self.dice.randint(1, 24))
        times = {"": 1, "?": self.dice.randint(0, 1), "*": self.dice.randint(0, 3)}[mark[3]]
        return "".join(self.write(mark[2]) for _ in range(times))

    def data(self, symbol: str) -> dict[str, object]:
        return dict(json.loads(re.sub(r",\s*(?=[]}])", "", self.write(symbol))))


def random_game(name: str) -> list[str]:
    author = Author(name)
    lines = [f"pin {name}", compact(author.data("scenario"))]
    for done, tick in zip([0, *CHECKS], CHECKS, strict=False):
        for _ in range(min(tick, 8)):
            lines.append(
                f"submit {compact(author.data('command') | {'tick': author.dice.randint(done + 1, tick)})}"
            )
        lines += [*author.dice.choice([[], [], [], ["reload"], ["clone"]]), f"check {tick}"]
    return lines
