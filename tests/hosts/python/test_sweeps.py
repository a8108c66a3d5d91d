"""A sweep's rows are those of `throng batch`, wherever it runs."""

import itertools
import json
import multiprocessing
import os
import signal
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest
import throng
from distributed import Client, LocalCluster
from throng import Sweep

# One lane with no towers before its crystals, so that a match can be won within its minute.
SKIRMISH = {
    "time_limit": 60,
    "map": {
        "lanes": [{"name": "mid", "waypoints": [[-20, 0, 0], [20, 0, 0]]}],
        "bases": {
            "blue": {"position": [-30, 0, 0], "crystal": {"type": "crystal", "position": [-22, 0, 0]}},
            "red": {"position": [30, 0, 0], "crystal": {"type": "crystal", "position": [22, 0, 0]}},
        },
    },
    "tables": {"waves": {"first": 1, "interval": 10}, "towers": {"crystal": {"hp": 200, "damage": 10}}},
    "units": [
        {"name": "ann", "kind": "hero", "team": "blue", "control": "bot", "lane": "mid"},
        {"name": "bob", "kind": "hero", "team": "red", "control": "bot", "lane": "mid"},
    ],
}
VALUES = {"teams.blue.tables.minions.melee.hp": [400, 900], "units.bob.stats.armour": [-20, 200]}
OPTIONS = [
    "--sweep",
    "teams.blue.tables.minions.melee.hp=400,900",
    "--sweep",
    "units.bob.stats.armour=-20,200",
]


@pytest.fixture(scope="module")
def skirmish(tmp_path_factory):
    path = tmp_path_factory.mktemp("sweeps") / "skirmish.json"
    path.write_text(json.dumps(SKIRMISH))
    return path


@pytest.fixture(scope="module")
def sweep(skirmish):
    return Sweep(skirmish, range(16), VALUES, overrides={"tick_rate": 32})


@pytest.fixture(scope="module")
def expected(program, skirmish):
    rows = program("batch", skirmish, "--seeds", "0..15", *OPTIONS, "--set", "tick_rate=32", "--csv", "-")
    assert len({row.split(b",")[-1] for row in rows.splitlines()[1:]}) == 64  # no two hashes are alike
    return rows


@pytest.fixture
def sheet(tmp_path):
    def write(sweep, matches):
        sweep.write_csv(tmp_path / "rows.csv", matches)
        return (tmp_path / "rows.csv").read_bytes()

    return write


@pytest.fixture(scope="module")
def dask():
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, Client(cluster) as client:
        client.wait_for_workers(2)
        yield client


def test_on_threads(sweep, expected, sheet):
    assert len(sweep) == 64
    assert sheet(sweep, sweep.run()) == expected


def test_on_processes(sweep, expected, sheet):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert sheet(sweep, sweep.run(pool, seeds_per_task=5, most_pending=1)) == expected


def test_on_dask(sweep, expected, sheet, dask):
    workers = dask.run(os.getpid).values()
    assert len({os.getpid(), *workers}) == 3
    sockets = [one for pid in (os.getpid(), *workers) for one in psutil.Process(pid).net_connections()]
    assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}
    assert sheet(sweep, sweep.run(dask.get_executor())) == expected


def test_on_dask_when_a_worker_is_killed_halfway(sweep, expected, sheet, dask):
    address, pid = next(iter(dask.run(os.getpid).items()))

    class Killing:
        """Halfway, it freezes one worker, waits until that has been given a task, and kills it."""

        submitted = 0

        def submit(self, *task):
            self.submitted += 1
            if self.submitted != len(sweep) // 2:
                return dask.get_executor(pure=False).submit(*task)
            os.kill(pid, signal.SIGSTOP)
            future = dask.get_executor(pure=False, workers=[address], allow_other_workers=True).submit(*task)
            while not dask.processing()[address]:
                time.sleep(0.01)
            os.kill(pid, signal.SIGKILL)
            return future

    assert sheet(sweep, sweep.run(Killing(), most_pending=16)) == expected
    assert pid not in dask.run(os.getpid).values()


def test_awkward_cells_are_written_alike(program, skirmish, sheet):
    values = {"units.ann.position": [[1, 0, -2.5]], "units.bob.name": ["=1+1", "é;", "-2+3", "'x"]}
    sweep = Sweep(skirmish, [2**64 - 1, 5], values, seconds=0.1)
    options = ["--sweep", "units.ann.position=[1,0,-2.5]", "--sweep", "units.bob.name==1+1,é;,-2+3,'x"]
    seeds = f"{2**64 - 1},5"
    assert sheet(sweep, sweep.run()) == program(
        "batch", skirmish, "--seeds", seeds, "--seconds", 0.1, *options, "--csv", "-"
    )


def test_a_scenario_with_no_end_runs_for_a_minute():
    (match,) = Sweep({}, [1]).run()
    assert (match.seconds, match.winner, match.values) == (60, throng.Winner.NONE, {})


def test_a_vast_sweep_submits_only_a_little_ahead():
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *task):
            self.submitted += 1
            return super().submit(*task)

    with Counting(1) as pool:
        matches = Sweep({}, range(10**12), seconds=0).run(pool, most_pending=8)
        assert [match.seed for match in itertools.islice(matches, 20)] == list(range(20))
        matches.close()
    assert pool.submitted <= 28


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"values": {"tick_rate": [30, 9999]}}, "with tick_rate=9999"),
        ({"values": {"tick_rate": 30}}, "a list"),
        ({"values": {"weather": "thunder"}}, "a list"),
        ({"values": {"seed": [1]}}, "seeds"),
        ({"seeds": [1, 2, 1]}, "twice"),
        ({"seeds": range(-1, 5)}, "out of range"),
        ({"seeds": []}, "no seeds"),
        ({"seconds": -1}, "seconds"),
    ],
)
def test_a_bad_sweep_is_refused_before_it_runs(arguments, cause):
    with pytest.raises(throng.Error, match=cause):
        Sweep({}, **arguments)


def test_more_teams_have_their_own_columns(program, tmp_path, sheet):
    base = {"position": [0, 0, 60], "crystal": {"position": [0, 0, 50]}}
    fall = [{"at": 1, "do": "damage", "unit": f"{team}_crystal", "amount": 1e6} for team in ("blue", "red")]
    path = tmp_path / "three.json"
    path.write_text(json.dumps({**SKIRMISH, "behaviour": 2, "commands": fall}))
    sweep = Sweep(
        path, range(2), {"teams": [{}, {"gold": {"allies": "green"}}]}, overrides={"map.bases.green": base}
    )
    matches = list(sweep.run())
    assert {(match.winner, match.winning_team) for match in matches} == {(throng.Winner.OTHER, "green")}
    options = [
        "--set",
        f"map.bases.green={json.dumps(base)}",
        "--sweep",
        'teams={},{"gold":{"allies":"green"}}',
    ]
    rows = program("batch", path, "--seeds", "0..1", *options, "--csv", "-")
    assert sheet(sweep, matches) == rows
    assert rows.splitlines()[0].endswith(b",hash,winners,gold_gold,gold_towers,green_gold,green_towers")
    assert rows.splitlines()[2].endswith(b",gold+green,0,0,0,1")
