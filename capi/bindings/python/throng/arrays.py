"""The dtypes of the arrays that queries return. Their fields are those of the C structs."""

import numpy as np
from numpy.typing import NDArray

from . import _structs
from ._marshal import THOUSANDTHS, Table, dtype_of
from .enums import EventType

UNIT = dtype_of(_structs.Unit, "hp", "max_hp")
EVENT = dtype_of(_structs.Event, "amount")
TRANSFORM = dtype_of(_structs.Transform)
PROJECTILE = dtype_of(_structs.Projectile)
BEND = dtype_of(_structs.Bend)
COUNTER = dtype_of(_structs.Counter, "amount")
COOLDOWN = dtype_of(_structs.Cooldown)
SKILL_SHOT = dtype_of(_structs.SkillShot)

_IN_THOUSANDTHS = (EventType.DAMAGE, EventType.HEAL, EventType.SIGNAL, EventType.AREA, EventType.FALL)


def units_out(raw: Table) -> Table:
    """Turns health into points, in place."""
    units = raw.view(UNIT)
    for name in ("hp", "max_hp"):
        units[name] = raw[name] / THOUSANDTHS
    return units


def counters_out(raw: Table) -> Table:
    """Turns amounts into points, in place."""
    counters = raw.view(COUNTER)
    counters["amount"] = raw["amount"] / THOUSANDTHS
    return counters


def events_out(raw: Table) -> Table:
    """Turns the amounts that count thousandths into ordinary numbers, in place."""
    events = raw.view(EVENT)
    events["amount"] = raw["amount"] / _scales_of(raw)
    return events


def events_in(events: Table) -> Table:
    raw = np.array(_widened(events), EVENT, ndmin=1).ravel()
    amounts = np.rint(raw["amount"] * _scales_of(raw))
    raw = raw.view(dtype_of(_structs.Event))
    raw["amount"] = amounts
    return raw


def _widened(events: Table) -> Table:
    """An array that was stored under an earlier release lacks the last fields."""
    if not isinstance(events, np.ndarray) or not events.dtype.names:
        return events
    if len(events.dtype.names) >= len(EVENT.names or ()):
        return events
    wide = np.zeros(events.shape, EVENT)
    wide[list(events.dtype.names)] = events
    return wide


def _scales_of(events: Table) -> NDArray[np.int64]:
    scales = np.ones(len(events), np.int64)
    for type in _IN_THOUSANDTHS:
        scales[events["type"] == type] = THOUSANDTHS
    return scales
