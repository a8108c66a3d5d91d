"""Recording a world, playing it back, and saying what diverged."""

import ctypes
import json
from dataclasses import dataclass
from typing import Any, Self, Unpack

from . import _structs
from ._host import Host, Options
from ._library import Handle, call, expect
from ._marshal import Bytes, bytes_in, filled, get_record, get_records, get_text, sized
from .enums import Cause, RecorderFlag
from .records import Difference, DiffInfo, RecorderInfo, ReplayInfo
from .view import WorldView
from .world import World


class Recorder(Handle):
    """Turns a world's ticks, from now on, into the bytes of a recording.

    With `host_confirms`, for rollback, a tick comes out only after `confirm`. `block_ticks` is how many
    come out at a time, and `keyframe_ticks` how many lie between keyframes; 0 is the default.
    """

    _destroy = "throng_recorder_destroy"

    def __init__(
        self, world: World, *, host_confirms: bool = False, block_ticks: int = 0, keyframe_ticks: int = 0
    ) -> None:
        flags = RecorderFlag.HOST_CONFIRMS if host_confirms else 0
        settings = filled(
            _structs.RecorderDef, flags=flags, block_ticks=block_ticks, keyframe_ticks=keyframe_ticks
        )
        self._open("throng_recorder_create", expect(world, World), *sized(settings), partner=world)

    @property
    def info(self) -> RecorderInfo:
        return get_record(RecorderInfo, "throng_recorder_get_info", self)

    def confirm(self, tick: int) -> None:
        """Promises that the world will not be restored to before this tick."""
        call("throng_recorder_confirm", self, tick)

    def read(self) -> bytes:
        """Takes the bytes that are ready, to append to your file."""
        parts = []
        part, length = ctypes.create_string_buffer(1 << 16), ctypes.c_size_t(1)
        with self._lock:
            while length.value:
                call("throng_recorder_read", self, part, len(part), length)
                parts.append(ctypes.string_at(part, length.value))
        return b"".join(parts)

    def flush(self) -> bytes:
        """Ends the block under way, and takes the bytes of every confirmed tick."""
        call("throng_recorder_flush", self)
        return self.read()

    def finish(self) -> bytes:
        """Ends the recording, and takes all the bytes that are left."""
        call("throng_recorder_finish", self)
        return self.read()


class Replay(Handle):
    """A recording, standing at its first tick. A saved world opens as a recording of one moment."""

    _destroy = "throng_replay_destroy"

    def __init__(self, data: Bytes, **options: Unpack[Options]) -> None:
        self._host = Host(options)
        self._open("throng_replay_create", *bytes_in(data), *sized(self._host.definition))

    @property
    def info(self) -> ReplayInfo:
        return get_record(ReplayInfo, "throng_replay_get_info", self)

    @property
    def world(self) -> WorldView:
        """It follows the replay, and closes with it. `World.from_world` gives one to play on from."""
        view = WorldView._made_by("throng_replay_get_world", self, partner=self)
        view._owner = self
        return view

    def step(self, ticks: int = 1) -> int:
        """Returns how many ticks were done. One that does not come out as recorded raises MismatchError."""
        return self._host.step("throng_replay_step", self, ticks)

    def run(self) -> int:
        """Steps to the end, and so verifies the rest of the recording."""
        return self._host.step("throng_replay_step", self, None)

    def seek(self, tick: int) -> None:
        self._host.call("throng_replay_seek", self, tick)

    def commands(self, tick: int) -> list[dict[str, Any]]:
        """Those of any tick after its first, in the order that they apply, as `submit_json` takes them."""
        lines = get_text("throng_replay_get_commands", self, tick).split("\n")[:-1]
        return [json.loads(line) for line in lines]


class _Report(Handle):
    _destroy = "throng_diff_destroy"


@dataclass(frozen=True)
class Diff:
    """What differs between two things, A and B. It is true if anything does; `str()` is the report."""

    differs: bool
    tick: int  # the first that differs, or the last compared
    fields_tick: int  # where the fields were read: `tick`, or later if only a keyframe could tell
    causes: Cause
    field_count: int  # how many differ; `fields` has the first 1000
    fields: list[Difference]
    text: str

    @classmethod
    def of_worlds(cls, a: WorldView, b: WorldView) -> Self:
        return cls._read("throng_diff_create_from_worlds", expect(a, WorldView), expect(b, WorldView))

    @classmethod
    def of_replays(cls, a: Replay, b: Replay) -> Self:
        """At the first tick that differs, wherever the replays stand."""
        return cls._read("throng_diff_create_from_replays", expect(a, Replay), expect(b, Replay))

    @classmethod
    def of_mismatch(cls, replay: Replay) -> Self:
        """After it raised MismatchError. A is its next keyframe, and B how that tick comes out here."""
        return cls._read("throng_diff_create_from_mismatch", expect(replay, Replay))

    @classmethod
    def of_sync_test(cls, world: World) -> Self:
        """After its sync test raised MismatchError. A is the world, and B the one that was loaded."""
        return cls._read("throng_diff_create_from_sync_test", expect(world, World))

    def __bool__(self) -> bool:
        return self.differs

    def __str__(self) -> str:
        return self.text

    @classmethod
    def _read(cls, creator: str, *arguments: object) -> Self:
        with _Report._made_by(creator, *arguments) as report:
            info = get_record(DiffInfo, "throng_diff_get_info", report)
            fields = get_records(Difference, "throng_diff_get_fields", report)
            text = get_text("throng_diff_get_text", report)
        return cls(info.differs, info.tick, info.fields_tick, info.causes, info.field_count, fields, text)
