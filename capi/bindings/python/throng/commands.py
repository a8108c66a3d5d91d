"""Commands, for `World.submit`: the only way to change a world.

Each is named as in a scenario. Health is in points. A unit is an id, or a name, which stands for every
unit that has it when the command applies.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, SupportsIndex, TypeAlias

from ._basics import Vector
from ._marshal import THOUSANDTHS, rounded, vector_in
from .enums import CommandFlag, Control, DamageType, Kind, Team, Verb, Weather
from .errors import ArgumentError
from .rules import Named, obstacle_fields
from .terrain import Obstacle

Who: TypeAlias = SupportsIndex | str


@dataclass(frozen=True)
class Command:
    """Made by the functions below. Its names are looked up when it is submitted."""

    verb: Verb
    fields: Mapping[str, Any]

    def using(self, *, tick: int | None = None, issuer: int | None = None, tag: int | None = None) -> Self:
        """The same for a tick other than the next, from an issuer other than 0, or with a tag."""
        return replace(self, fields={**self.fields, **_given(tick=tick, issuer=issuer, tag=tag)})


def _given(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def _command(verb: Verb, **fields: object) -> Command:
    return Command(verb, _given(**fields))


def _vectors(flags: int = 0, **vectors: Vector | None) -> dict[str, object]:
    """Those that are given, with the flags that tell a zero from none."""
    given = {name: vector_in(vector) for name, vector in vectors.items() if vector is not None}
    return {**given, "flags": flags + sum(CommandFlag[f"HAS_{name.upper()}"] for name in given)}


def _health(points: float) -> int:
    return rounded(float(points) * THOUSANDTHS)


def spawn(
    kind: Kind | str,
    type: Named | None = None,
    *,
    name: str | None = None,
    tag: int = 0,
    team: Team | str = Team.NONE,
    position: Vector | None = None,
    velocity: Vector | None = None,
    owner: Who | None = None,
    leader: Who | None = None,
    lane: Named | None = None,
    control: Control | str = Control.HOST,
    hp: float | None = None,
    stats: Mapping[str, float] | None = None,
    count: int = 1,
    spread: Vector = (0, 0, 0),
    inbred: bool = False,
    wolf_data: str | None = None,
) -> Command:
    """The units get their ids when it applies, in `spawn` events that carry `tag`."""
    # To the library a 0 means that there is none, and would give one unit at full health.
    if count == 0 or (hp is not None and _health(hp) == 0):
        raise ArgumentError(f"{'count' if count == 0 else 'hp'} is 0; expected more")
    return _command(
        Verb.SPAWN,
        kind=Kind.of(kind),
        type=type,
        name=name,
        tag=tag,
        team=Team.of(team),
        other=owner,
        leader=leader,
        lane=lane,
        control=Control.of(control),
        amount=None if hp is None else _health(hp),
        stats=dict(stats or {}),
        count=count,
        spread=vector_in(spread),
        wolf_data=wolf_data,
        **_vectors(CommandFlag.INBRED if inbred else 0, position=position, velocity=velocity),
    )


def remove(unit: Who) -> Command:
    return _command(Verb.REMOVE, unit=unit)


def stop(unit: Who) -> Command:
    return _command(Verb.STOP, unit=unit)


def move(unit: Who, to: Vector) -> Command:
    """Walks there."""
    return _command(Verb.MOVE, unit=unit, **_vectors(position=to))


def place(unit: Who, to: Vector, *, heading: Vector | None = None, velocity: Vector | None = None) -> Command:
    """Sets the position, for a unit that your own physics moves."""
    return _command(Verb.PLACE, unit=unit, **_vectors(position=to, heading=heading, velocity=velocity))


def attack(unit: Who, target: Who) -> Command:
    return _command(Verb.ATTACK, unit=unit, other=target)


def damage(
    unit: Who,
    amount: float,
    *,
    source: Who | None = None,
    damage_type: DamageType | str = DamageType.PHYSICAL,
) -> Command:
    kind = DamageType.of(damage_type)
    return _command(Verb.DAMAGE, unit=unit, amount=_health(amount), other=source, damage_type=kind)


def heal(unit: Who, amount: float) -> Command:
    return _command(Verb.HEAL, unit=unit, amount=_health(amount))


def add_gold(unit: Who, amount: int) -> Command:
    return _command(Verb.ADD_GOLD, unit=unit, amount=amount)


def add_xp(unit: Who, amount: int) -> Command:
    return _command(Verb.ADD_XP, unit=unit, amount=amount)


def add_effect(
    unit: Who,
    effect: Named,
    *,
    seconds: float | None = None,
    ticks: int | None = None,
    source: Who | None = None,
) -> Command:
    if (seconds is None) == (ticks is None):
        raise ArgumentError("an effect needs either seconds or ticks")
    return _command(Verb.ADD_EFFECT, unit=unit, effect=effect, seconds=seconds, duration=ticks, other=source)


def remove_effect(unit: Who, effect: Named) -> Command:
    return _command(Verb.REMOVE_EFFECT, unit=unit, effect=effect)


def knockback(unit: Who, by: Vector) -> Command:
    return _command(Verb.KNOCKBACK, unit=unit, **_vectors(position=by))


def set_stats(unit: Who, stats: Mapping[str, float]) -> Command:
    return _command(Verb.SET_STATS, unit=unit, stats=dict(stats))


def set_leader(unit: Who, leader: Who) -> Command:
    return _command(Verb.SET_LEADER, unit=unit, other=leader)


def weather(weather: Weather | str) -> Command:
    return _command(Verb.WEATHER, weather=Weather.of(weather))


def sit(unit: Who) -> Command:
    return _command(Verb.SIT, unit=unit)


def follow(unit: Who) -> Command:
    return _command(Verb.FOLLOW, unit=unit)


def guard(unit: Who, to: Vector | None = None) -> Command:
    """Its post is `to`, or else where it stands."""
    return _command(Verb.GUARD, unit=unit, **_vectors(position=to))


def tame(unit: Who, owner: Who) -> Command:
    return _command(Verb.TAME, unit=unit, other=owner)


def feed(unit: Who, item: Named) -> Command:
    """The item need not be in any table."""
    return _command(Verb.FEED, unit=unit, **{"name" if isinstance(item, str) else "item": item})


def breed(unit: Who, partner: Who, *, name: str | None = None) -> Command:
    """`name` is the pup's."""
    return _command(Verb.BREED, unit=unit, other=partner, name=name)


def add_obstacle(obstacle: Obstacle) -> Command:
    return _command(Verb.ADD_OBSTACLE, name=obstacle.name, **obstacle_fields(obstacle))


def remove_obstacle(name: str) -> Command:
    """Every obstacle that has this name."""
    return _command(Verb.REMOVE_OBSTACLE, name=name)
