"""Creating a world, commanding it and moving it on."""

import ctypes
from collections.abc import Mapping
from typing import Any, Self, Unpack

from ._batch import Batch
from ._host import Host, Options
from ._library import call, expect
from ._marshal import Bytes, bytes_in, get_value, json_in, sized, text_in
from .commands import Command
from .enums import StatusCode
from .errors import ArgumentError
from .rules import Rules, Scenario
from .view import WorldView


class World(WorldView):
    """All that changes. It starts at tick 0, with the map's towers and the scenario's units."""

    def __init__(self, rules: Rules | Scenario, seed: int | None = None, **options: Unpack[Options]) -> None:
        """`seed` replaces the scenario's."""
        self._start(
            Host(options, seed), "throng_world_create", rules if isinstance(rules, Rules) else Rules(rules)
        )

    @classmethod
    def from_save(cls, data: Bytes, **options: Unpack[Options]) -> Self:
        return cls.__new__(cls)._start(Host(options), "throng_world_create_from_save", *bytes_in(data))

    @classmethod
    def from_world(cls, source: WorldView, **options: Unpack[Options]) -> Self:
        """A copy, to keep as a snapshot or to play on from."""
        return cls.__new__(cls)._start(
            Host(options), "throng_world_create_from_world", expect(source, WorldView)
        )

    def __copy__(self) -> Self:
        return self.from_world(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return World.from_save, (self.save(),)

    def step(self, ticks: int = 1) -> int:
        """Returns how many ticks were done, which is fewer if the match ends."""
        return self._host.step("throng_world_step", self, ticks)

    def run(self) -> int:
        """Steps to the end of the match, and returns how many ticks that took."""
        info = self.rules.info
        if not info.has_map and not info.time_limit:
            raise ArgumentError("a scenario with no map and no time_limit has no end; use step")
        return self._host.step("throng_world_step", self, None)

    def submit(self, *commands: Command) -> bool:
        """Keeps them all until their ticks, or on an error none. It is False if the match is over.

        One that cannot be carried out when its tick comes gives a `rejected` event.
        """
        with self._lock:
            batch = Batch(self._names, commands)
            return call("throng_world_submit_level_batch", self, *batch.arguments()) == StatusCode.OK

    def submit_json(self, command: str | Mapping[str, Any]) -> bool:
        """The same for one command as a scenario writes it: `{"do": "sit", "unit": "rex"}`."""
        text = command if isinstance(command, str) else json_in(command)
        return call("throng_world_submit_json", self, *text_in(text)) == StatusCode.OK

    def cancel(self, issuer: int = 0, from_tick: int = 0) -> int:
        """Drops an issuer's pending commands for this tick and later, and says how many there were."""
        return int(get_value(ctypes.c_size_t, "throng_world_cancel", self, issuer, from_tick))

    def load(self, data: Bytes) -> None:
        """Restores it from saved bytes, whatever rules it had."""
        call("throng_world_load", self, *bytes_in(data))
        self._kept_rules = None

    def copy_from(self, source: WorldView) -> None:
        """Restores it to be as `source` is: the quick way, for rollback."""
        call("throng_world_copy", self, expect(source, WorldView))
        self._kept_rules = None

    def set_sync_test(self, enabled: bool = True) -> None:
        """Saves, loads and redoes each tick, and makes `step` raise MismatchError if the two differ."""
        call("throng_world_set_sync_test", self, bool(enabled))

    def reset_profile(self) -> None:
        call("throng_world_reset_profile", self)

    def _start(self, host: Host, creator: str, *arguments: object) -> Self:
        self._host = host
        self._open(creator, *arguments, *sized(host.definition))
        return self
