"""A command, and the conversions that the generated functions of `commands` share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, SupportsIndex, TypeAlias

from ._basics import Vector
from ._level import obstacle_fields
from ._marshal import THOUSANDTHS, rounded, vector_in
from ._structs import FOREVER as FOREVER
from .enums import CommandFlag, Team, Verb, Winner
from .errors import ArgumentError
from .rules import Named
from .terrain import Obstacle

Who: TypeAlias = SupportsIndex | str


@dataclass(frozen=True)
class Command:
    """Made by the functions of `throng.commands`. Its names are looked up when it is submitted."""

    verb: Verb
    fields: Mapping[str, Any]

    def using(self, *, tick: int | None = None, issuer: int | None = None, tag: int | None = None) -> Self:
        """The same for a tick other than the next, from an issuer other than 0, or with a tag."""
        return replace(self, fields={**self.fields, **_given(tick=tick, issuer=issuer, tag=tag)})


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def make(verb: Verb, **fields: object) -> Command:
    return Command(verb, _given(**fields))


def flagged(*flags: int, **vectors: Vector | None) -> dict[str, object]:
    """The vectors that are given, and `flags` with those that tell a zero from none."""
    given = {name: vector_in(vector) for name, vector in vectors.items() if vector is not None}
    return {**given, "flags": sum(flags) + sum(CommandFlag[f"HAS_{name.upper()}"] for name in given)}


def thousandths(points: float) -> int:
    return rounded(float(points) * THOUSANDTHS)


def not_zero(name: str, number: int | None) -> int | None:
    """To the library a 0 means that there is none, and would silently give the default."""
    if number == 0:
        raise ArgumentError(f"{name} is 0; expected more")
    return number


def duration(seconds: float | None, ticks: int | None, *, absent: int | None) -> dict[str, object]:
    """`absent` is the ticks where neither is given, or None if one must be."""
    given = _given(seconds=seconds, duration=ticks) or _given(duration=absent)
    if len(given) != 1:
        raise ArgumentError("expected either seconds or ticks")
    return given


def winner(team: Team | str) -> Team | str:
    """A `Winner` goes by its word, since the number of a draw is also that of a team."""
    named = str(team) if isinstance(team, Winner) else team
    return Team.NONE if isinstance(named, str) and named.lower() == "draw" else named


def item(named: Named) -> dict[str, object]:
    """By its name it need not be in any table."""
    return {"name" if isinstance(named, str) else "item": named}


def obstacle(shape: Obstacle) -> dict[str, object]:
    return {"name": shape.name, **obstacle_fields(shape)}
