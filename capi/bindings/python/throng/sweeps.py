"""The sweep of `throng batch`, on any executor."""

import itertools
import os
from collections import Counter, deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from . import _sheet
from ._marshal import rounded
from .enums import Kind, State, Team, Winner
from .errors import ArgumentError, Error, MismatchError
from .rules import Rules, Scenario, read_includes, read_scenario
from .world import World

_SECONDS_WITHOUT_AN_END = 60
_MOST_SECONDS = 1e9


@dataclass(frozen=True, slots=True)
class TeamResult:
    gold: int  # what its heroes hold at the end
    towers: int  # how many still stand
    has_won: bool


@dataclass(frozen=True, slots=True)
class Match:
    """A row of `throng batch --csv`."""

    setting: int  # counted from 1
    values: Mapping[str, Any]  # by swept path
    seed: int
    winner: Winner  # NONE if it was cut off
    seconds: float
    ticks: int
    blue_gold: int  # what the team's heroes hold at the end
    red_gold: int
    blue_towers: int  # how many still stand
    red_towers: int
    hash: int
    winning_team: str = ""  # the name of the one that `winner` means
    teams: Mapping[str, TeamResult] = field(default_factory=dict)  # by name, blue and red first


class Sweep:
    """Every seed, with every combination of `values`. Each setting is checked here, before any is played.

    `values` has a list for each path, as `--sweep` does, and `overrides` one value, as `--set` does.
    `seconds` cuts each match off. A scenario with no end otherwise runs for 60.
    """

    def __init__(
        self,
        scenario: Scenario,
        seeds: Iterable[int] = range(1, 101),
        values: Mapping[str, Iterable[Any]] | None = None,
        *,
        overrides: Mapping[str, Any] | None = None,
        seconds: float | None = None,
    ) -> None:
        values, overrides = values or {}, overrides or {}
        if "seed" in values or "seed" in overrides:
            raise ArgumentError("a sweep cannot change the path seed; `seeds` gives the seeds")
        if seconds is not None and not 0 <= seconds <= _MOST_SECONDS:
            raise ArgumentError(f"seconds is {seconds}; expected 0 to 1e9")
        self.seeds = _checked_seeds(seeds)
        self.paths = list(values)
        lists = [_checked_values(path, given) for path, given in values.items()]
        self.settings = [dict(zip(self.paths, one, strict=True)) for one in itertools.product(*lists)]
        text = read_scenario(scenario)
        files = read_includes(scenario, text)
        self._players = [
            _Player(text, files, overrides, number, setting, seconds)
            for number, setting in enumerate(self.settings, 1)
        ]

    def __len__(self) -> int:
        return len(self.seeds) * len(self.settings)

    def run(
        self, executor: Executor | None = None, *, seeds_per_task: int = 1, most_pending: int = 1024
    ) -> Generator[Match, None, None]:
        """Yields the matches seed by seed, and within a seed setting by setting, whatever the executor.

        By default it uses a thread for each core. Raise `seeds_per_task` for very short matches, and
        `most_pending` to a few times the number of workers. Closing it cancels the tasks that are left.
        """
        if seeds_per_task < 1 or most_pending < 1:
            raise ArgumentError("seeds_per_task and most_pending must be 1 or more")
        pool = executor or ThreadPoolExecutor(os.cpu_count())
        pending: deque[list[Future[list[Match]]]] = deque()
        try:
            for start in range(0, len(self.seeds), seeds_per_task):
                seeds = list(self.seeds[start : start + seeds_per_task])
                pending.append([pool.submit(player.play, seeds) for player in self._players])
                while pending and (len(pending) * len(self._players) >= most_pending or _is_done(pending[0])):
                    yield from _take_first(pending)
            while pending:
                yield from _take_first(pending)
        finally:
            for task in itertools.chain.from_iterable(pending):
                task.cancel()
            if executor is None:
                pool.shutdown(wait=False)

    def write_csv(self, path: str | os.PathLike[str], matches: Iterable[Match]) -> None:
        """Writes the file that `throng batch --csv` does, each row as soon as it comes."""
        teams = sorted({name for player in self._players for name in player.teams[Team.RED :]})
        _sheet.write(path, self.settings, teams, matches)


class _Player:
    """One setting. It holds only plain data, so that it can be sent to a worker."""

    def __init__(
        self,
        text: bytes,
        files: dict[str, bytes],
        shared: Mapping[str, Any],
        number: int,
        values: dict[str, Any],
        seconds: float | None,
    ) -> None:
        self._text, self._files, self._number, self._values = text, files, number, values
        self._overrides = {path: value for path, value in shared.items() if path not in values} | values
        try:
            rules = Rules(text, self._overrides, files.__getitem__)
            World(rules).close()
        except Error as error:
            blame = ", ".join(f"{path}={_sheet.written(value)}" for path, value in values.items())
            raise type(error)(f"with {blame}: {error}" if values else str(error)) from None
        info = rules.info
        if seconds is None and not info.has_map and not info.time_limit:
            seconds = _SECONDS_WITHOUT_AN_END
        self._ticks = None if seconds is None else rounded(seconds * info.tick_rate)
        self._fingerprint = rules.fingerprint
        self.teams = [rules.team_name(team) for team in range(1, info.team_count + 1)]

    def play(self, seeds: list[int]) -> list[Match]:
        with Rules(self._text, self._overrides, self._files.__getitem__) as rules:
            if rules.fingerprint != self._fingerprint:
                raise MismatchError(
                    "a worker's copy of throng reads the scenario differently: check its version"
                )
            return [self._play_one(rules, seed) for seed in seeds]

    def _play_one(self, rules: Rules, seed: int) -> Match:
        with World(rules, seed, event_limit=1) as world:
            ticks = world.run() if self._ticks is None else world.step(self._ticks)
            gold: Counter[int] = Counter()
            for hero in world.units(Kind.HERO):
                gold[int(hero["team"])] += world.hero(hero["id"]).gold
            towers = world.units(Kind.TOWER)
            standing = Counter(towers["team"][towers["state"] != State.DESTROYED].tolist())
            winning_team = world.info.winning_team
            return Match(
                setting=self._number,
                values=self._values,
                seed=seed,
                winner=world.winner,
                seconds=ticks / world.info.tick_rate,
                ticks=ticks,
                blue_gold=gold[Team.BLUE],
                red_gold=gold[Team.RED],
                blue_towers=standing[Team.BLUE],
                red_towers=standing[Team.RED],
                hash=world.hash(),
                winning_team=rules.team_name(winning_team) if winning_team else "",
                teams={
                    name: TeamResult(gold[team], standing[team], world.team(team).has_won)
                    for team, name in enumerate(self.teams, 1)
                },
            )


def _checked_seeds(seeds: Iterable[int]) -> Sequence[int]:
    """A range stays one, so that it takes no memory."""
    listed = seeds if isinstance(seeds, range) else [seed.__index__() for seed in seeds]
    if not listed:
        raise ArgumentError("there are no seeds")
    for seed in (listed[0], listed[-1]) if isinstance(listed, range) else listed:
        if not 0 <= seed < 2**64:
            raise ArgumentError(f"the seed {seed} is out of range; expected 0 to {2**64 - 1}")
    if not isinstance(listed, range) and len(set(listed)) < len(listed):
        raise ArgumentError(f"the seed {Counter(listed).most_common(1)[0][0]} is given twice")
    return listed


def _checked_values(path: str, values: Iterable[Any]) -> list[Any]:
    is_list = isinstance(values, Iterable) and not isinstance(values, str | Mapping)
    listed = list(values) if is_list else []
    if not listed:
        raise ArgumentError(f"{path} has {values!r}; expected a list of one or more values")
    return listed


def _is_done(tasks: list[Future[list[Match]]]) -> bool:
    return all(task.done() for task in tasks)


def _take_first(pending: deque[list[Future[list[Match]]]]) -> Iterator[Match]:
    by_setting = [task.result() for task in pending[0]]
    pending.popleft()
    return itertools.chain.from_iterable(zip(*by_setting, strict=True))
