"""What can be asked of the library itself."""

import ctypes
from dataclasses import dataclass, field

from ._library import call, invoke
from ._marshal import Bytes, bytes_in, get_record, get_text, get_value, text_in
from .enums import FileKind, Simd
from .records import Version


def version() -> Version:
    return get_record(Version, "throng_version_get")


def self_test() -> None:
    """Raises MismatchError if this build would fall out of step with others."""
    call("throng_self_test")


def available_simd() -> list[Simd]:
    return [simd for simd in Simd if invoke("throng_simd_is_available", simd)]


def scenario_names() -> list[str]:
    return get_text("throng_scenario_get_names").split()


def scenario_text(name: str) -> str:
    """A built-in scenario, to start your own from."""
    return get_text("throng_scenario_get_json", *text_in(name))


def scenario_schema() -> str:
    """The JSON Schema of a scenario."""
    return get_text("throng_scenario_get_schema")


def scenario_reference() -> str:
    """Every key of a scenario, in Markdown."""
    return get_text("throng_scenario_get_reference")


def file_kind(data: Bytes) -> FileKind:
    """Whether these bytes start a saved world, a recording or neither."""
    return FileKind(get_value(ctypes.c_uint32, "throng_file_get_kind", *bytes_in(data)))


@dataclass
class FrameClock:
    """Turns frame times into ticks."""

    tick_rate: int
    max_ticks: int = 0  # in one frame; 0 is no limit
    fraction: float = field(default=0.0, init=False)  # draw this far from the last tick but one to the last

    def advance(self, seconds: float) -> int:
        """How many ticks to step for a frame that took this long."""
        fraction = ctypes.c_double(self.fraction)
        arguments = (float(seconds), self.tick_rate, self.max_ticks, fraction)
        ticks: int = get_value(ctypes.c_int64, "throng_frame_count_ticks", *arguments)
        self.fraction = fraction.value
        return ticks
