"""The CSV of `throng batch`, in which a spreadsheet runs and alters no cell."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import TYPE_CHECKING, Any

from ._marshal import json_in

if TYPE_CHECKING:
    from .sweeps import Match

_COUNTS = ("ticks", "blue_gold", "red_gold", "blue_towers", "red_towers")
_MOST_EXACT_DIGITS = 15  # a spreadsheet rounds away any more
_NUMBER = re.compile(r"-?([0-9]*)\.?([0-9]*)(?:[eE][+-]?[0-9]+)?")
# Anything else might be taken for a formula, a date or a number. The gap holds the full-width = + - and @.
_STARTS_AS_TEXT = re.compile('[A-Za-z_[{"\x80-\ufeff\uff40-\U0010ffff]')


def written(value: object) -> str:
    """A value as it would be given to `--sweep`."""
    return value if isinstance(value, str) and value else json_in(value)


def _digits_of_number(text: str) -> int:
    number = _NUMBER.fullmatch(text)
    return len(number[1] + number[2]) if number else 0


def _cell(text: str) -> str:
    if not (0 < _digits_of_number(text) <= _MOST_EXACT_DIGITS or _STARTS_AS_TEXT.match(text)):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if re.search('[,;"\t\r\n]', text) else text


def _cells_of_teams(match: "Match", teams: Sequence[str]) -> list[str]:
    if not teams:
        return []
    winners = "+".join(name for name, result in match.teams.items() if result.has_won)
    cells = [_cell(winners or "none")]
    for result in map(match.teams.get, teams):
        cells += [_cell(str(result.gold)), _cell(str(result.towers))] if result else ["0", "0"]
    return cells


def _row(match: "Match", teams: Sequence[str]) -> list[str]:
    hash = f"{match.hash:016x}"
    return [
        str(match.setting),
        *(_cell(written(value)) for value in match.values.values()),
        _cell(str(match.seed)),
        _cell(match.winning_team or str(match.winner)),
        str(Decimal(repr(match.seconds)).quantize(Decimal("0.001"), ROUND_HALF_UP)),
        *(_cell(str(getattr(match, name))) for name in _COUNTS),
        "'" + hash if _digits_of_number(hash) else hash,
        *_cells_of_teams(match, teams),
    ]


def write(
    path: str | os.PathLike[str],
    settings: Sequence[Mapping[str, Any]],
    teams: Sequence[str],
    matches: Iterable["Match"],
) -> None:
    """`teams` are those beside blue and red."""
    headings = ["setting", *map(_cell, settings[0]), "seed", "winner", "seconds", *_COUNTS, "hash"]
    headings += ["winners"] * bool(teams)
    headings += [_cell(f"{team}_{count}") for team in teams for count in ("gold", "towers")]
    # Excel needs a byte order mark to read UTF-8, but it trips some scripts, so plain ASCII goes without.
    encoding = "ascii" if json_in([settings, teams]).isascii() else "utf-8-sig"
    with open(path, "w", encoding=encoding, newline="", buffering=1) as file:
        file.write(",".join(headings) + "\n")
        file.writelines(",".join(_row(match, teams)) + "\n" for match in matches)
