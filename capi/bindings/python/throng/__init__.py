"""Deterministic minions, towers, wolves and flocks.

>>> import throng
>>> with throng.World("bot_match", seed=7) as world:
...     ticks = world.step(900)
...     positions = world.units("hero")["position"]
"""

from . import arrays, commands
from ._basics import Vec3, Vector
from ._host import Options
from .commands import Command
from .enums import (
    Cause,
    Control,
    DamageType,
    EventType,
    FileKind,
    Kind,
    PathEnd,
    Phase,
    Refusal,
    Simd,
    State,
    StatusCode,
    Team,
    UnitFlag,
    Verb,
    Weather,
    Winner,
    WolfOrder,
)
from .errors import (
    ArgumentError,
    ClosedError,
    Error,
    EventsDropped,
    FileError,
    InputError,
    InternalError,
    LimitError,
    MismatchError,
    NewerFileError,
    NotFoundError,
    OutOfMemoryError,
    ShortBufferError,
    StateError,
    TornError,
)
from .library import (
    FrameClock,
    available_simd,
    file_kind,
    scenario_names,
    scenario_reference,
    scenario_schema,
    scenario_text,
    self_test,
    version,
)
from .records import (
    Difference,
    Effect,
    Hero,
    RecorderInfo,
    ReplayInfo,
    RulesInfo,
    TypeInfo,
    Unit,
    Version,
    Wolf,
    WorldInfo,
)
from .replays import Diff, Recorder, Replay
from .rules import Rules, Scenario
from .sweeps import Match, Sweep
from .terrain import Box, Cylinder, HeightMap, Obstacle, Route
from .view import WorldView
from .world import World

__version__ = "{0.major}.{0.minor}.{0.patch}".format(version())

__all__ = [
    "ArgumentError",
    "Box",
    "Cause",
    "ClosedError",
    "Command",
    "Control",
    "Cylinder",
    "DamageType",
    "Diff",
    "Difference",
    "Effect",
    "Error",
    "EventType",
    "EventsDropped",
    "FileError",
    "FileKind",
    "FrameClock",
    "HeightMap",
    "Hero",
    "InputError",
    "InternalError",
    "Kind",
    "LimitError",
    "Match",
    "MismatchError",
    "NewerFileError",
    "NotFoundError",
    "Obstacle",
    "Options",
    "OutOfMemoryError",
    "PathEnd",
    "Phase",
    "Recorder",
    "RecorderInfo",
    "Refusal",
    "Replay",
    "ReplayInfo",
    "Route",
    "Rules",
    "RulesInfo",
    "Scenario",
    "ShortBufferError",
    "Simd",
    "State",
    "StateError",
    "StatusCode",
    "Sweep",
    "Team",
    "TornError",
    "TypeInfo",
    "Unit",
    "UnitFlag",
    "Vec3",
    "Vector",
    "Verb",
    "Version",
    "Weather",
    "Winner",
    "Wolf",
    "WolfOrder",
    "World",
    "WorldInfo",
    "WorldView",
    "arrays",
    "available_simd",
    "commands",
    "file_kind",
    "scenario_names",
    "scenario_reference",
    "scenario_schema",
    "scenario_text",
    "self_test",
    "version",
]
