"""What Python lends a world: threads and a clock."""

import ctypes
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypedDict

from . import _structs
from ._library import Handle, call, checked
from ._marshal import filled
from .enums import Simd, WorldFlag
from .errors import ArgumentError

_STRIDE = 64  # ticks between chances for Ctrl-C


class Options(TypedDict, total=False):
    """How to run a world. None of these can show in a result."""

    event_limit: (
        int | None
    )  # how many may wait to be polled: 0 follows the world's size, and None is no limit
    threads: int  # that share a large world's tick; 1 by default
    simd: Simd | str
    profile: bool  # keep the time spent in each phase


class Host:
    """It must last as long as its world."""

    def __init__(self, options: Options, seed: int | None = None) -> None:
        if unknown := sorted(set(options) - set(Options.__annotations__)):
            raise TypeError(
                f"unknown option {unknown[0]}; expected one of: {', '.join(Options.__annotations__)}"
            )
        threads = options.get("threads", 1)
        if threads < 1:
            raise ArgumentError(f"threads is {threads}; expected 1 or more")
        limit = options.get("event_limit", 0)
        flags = (0 if seed is None else WorldFlag.HAS_SEED) | (
            WorldFlag.KEEP_ALL_EVENTS if limit is None else 0
        )
        simd = Simd.of(options.get("simd", Simd.BEST))
        self.definition = filled(
            _structs.WorldDef, seed=seed or 0, flags=flags, simd=simd, event_limit=limit or 0
        )

        self._stepper = ThreadPoolExecutor(1) if threads > 1 or options.get("profile") else None
        if threads > 1:
            helpers = ThreadPoolExecutor(threads - 1)
            self.definition.run_tasks = _structs.RunTasksFn(partial(_run_tasks, helpers, threads))
        if options.get("profile"):
            self.definition.clock = _structs.ClockFn(lambda _: time.perf_counter_ns())

    def call(self, function: str, *arguments: object) -> int:
        """For a call that may call back. It keeps off the main thread, where Ctrl-C would cut that short."""
        if self._stepper is None:
            return call(function, *arguments)
        try:
            return self._stepper.submit(call, function, *arguments).result()
        except KeyboardInterrupt:
            self._stepper.submit(lambda: None).result()  # wait until the world stands still
            raise

    def step(self, function: str, handle: Handle, ticks: int | None) -> int:
        """Does this many ticks, or with None all that there are, and says how many it did."""
        wanted: int = 2**63 - 1 if ticks is None else checked(ticks, ctypes.c_int64)
        total, done = 0, ctypes.c_int64()
        while True:
            finished = self.call(function, handle, min(wanted - total, _STRIDE), done)
            total += done.value
            if finished or total == wanted:
                return total


def _run_tasks(
    helpers: ThreadPoolExecutor,
    threads: int,
    _: object,
    task: Callable[[int, int], None],
    data: int,
    count: int,
) -> None:
    def run_share(first: int) -> None:
        for index in range(first, count, threads):
            task(data, index)

    shares = []
    for first in range(1, min(threads, count)):
        try:
            shares.append(helpers.submit(run_share, first))
        except RuntimeError:  # the interpreter is shutting down
            run_share(first)
    run_share(0)
    for share in shares:
        share.result()
