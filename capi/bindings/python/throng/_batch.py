"""Commands, packed as the library takes them."""

import ctypes
from collections.abc import Iterable, Mapping

from . import _structs
from ._level import Beside
from ._marshal import filled, get_value, rounded, structs_in, text_in
from .commands import Command
from .errors import ArgumentError
from .rules import Rules

_RANGES = {field[0] for field in _structs.Command._fields_ if field[1] is _structs.Range}


class Batch:
    def __init__(self, rules: Rules, commands: Iterable[Command]) -> None:
        self._rules = rules
        self._beside = Beside(rules.find_material)
        self._stats: list[_structs.Stat] = []
        self._commands = [self._packed(command) for command in commands]

    def arguments(self) -> tuple[object, ...]:
        stats = (_structs.Stat * len(self._stats))(*self._stats)
        return (
            *structs_in(_structs.Command, self._commands),
            *self._beside.text.arguments(),
            *(stats, len(stats)),
            *self._beside.points.arguments(),
            *self._beside.runs.arguments(),
            *self._beside.blocks.arguments(),
        )

    def _packed(self, command: Command) -> _structs.Command:
        if not isinstance(command, Command):
            raise TypeError(f"expected a command from throng.commands, not {type(command).__name__}")
        fields: dict[str, object] = {"verb": command.verb}
        for key, value in command.fields.items():
            match key:
                case _ if f"{key}_name" in _RANGES and isinstance(value, str):
                    fields[f"{key}_name"] = self._beside.add_text(value)
                case "type":
                    fields[key] = self._rules.find_type(value, command.fields["kind"])
                case "lane":
                    fields[key] = self._rules.find_lane(value)
                case "team" | "other_team" | "winner":
                    fields[key] = self._rules.find_team(value)
                case "effect":
                    fields[key] = self._rules.find_effect(value)
                case "counter":
                    fields[key] = self._rules.find_counter(value)
                case "ability":
                    fields[key] = self._rules.find_ability(value)
                case "material":
                    fields[key] = self._rules.find_material(value)
                case "points":
                    fields[key] = self._beside.add_points(value)
                case "runs":
                    fields[key] = self._beside.add_runs(value)
                case "blocks":
                    fields[key] = self._beside.add_blocks(value, command.fields["block_size"])
                case "seconds":
                    fields["duration"] = self._ticks(value)
                case "stats":
                    fields[key] = self._add_stats(value)
                case _ if key in _RANGES:
                    fields[key] = self._beside.add_text(value)
                case _:
                    fields[key] = value
        return filled(_structs.Command, **fields)

    def _ticks(self, seconds: float) -> int:
        ticks = rounded(seconds * self._rules.info.tick_rate)
        if ticks < 0:  # the library would take -1 to mean for ever
            raise ArgumentError(f"seconds is {seconds}; expected 0 or more")
        return max(ticks, 1) if seconds > 0 else ticks

    def _add_stats(self, stats: Mapping[str, float]) -> _structs.Range:
        for name, value in stats.items():
            key = get_value(ctypes.c_uint32, "throng_stat_find", *text_in(name))
            self._stats.append(_structs.Stat(key=key, value=value))
        return _structs.Range(len(self._stats) - len(stats) if stats else 0, len(stats))
