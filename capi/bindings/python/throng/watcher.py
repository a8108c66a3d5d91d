"""Finding what a player would call a bug."""

from ._library import Handle, call, expect
from ._marshal import get_record, get_records, get_text
from .records import Finding, WatcherInfo
from .view import WorldView


class Watcher(Handle):
    """Judges one world, tick by tick, and only reads it. `str()` is a line for each finding."""

    _destroy = "throng_watcher_destroy"

    def __init__(self) -> None:
        self._open("throng_watcher_create")

    def observe(self, world: WorldView) -> None:
        """Call it after every tick, and before polling that tick's events."""
        call("throng_watcher_observe", self, expect(world, WorldView))

    @property
    def info(self) -> WatcherInfo:
        return get_record(WatcherInfo, "throng_watcher_get_info", self)

    def findings(self) -> list[Finding]:
        """The first 1000, oldest first."""
        return get_records(Finding, "throng_watcher_get_findings", self)

    def json(self) -> str:
        """The same as a JSON array."""
        return get_text("throng_watcher_get_json", self)

    def __str__(self) -> str:
        return get_text("throng_watcher_get_text", self)
