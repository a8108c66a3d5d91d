import os
import subprocess

import pytest
import throng

CAMP = {
    "units": [
        {"name": "ann", "kind": "hero", "team": "blue"},
        {"name": "rex", "kind": "wolf", "type": "normal", "owner": "ann", "position": [3, 0, 0]},
        {"name": "fay", "kind": "wolf", "type": "pacifist", "owner": "ann", "position": [0, 0, 3]},
        {"name": "wild", "kind": "wolf", "type": "normal", "position": [-90, 0, 0]},
        {"name": "zed", "kind": "monster", "position": [90, 0, 0]},
        {"name": "birds", "kind": "boid", "count": 100, "position": [0, 30, 0], "spread": [8, 4, 8]},
    ]
}


@pytest.fixture
def world():
    with throng.World(CAMP) as made:
        yield made


@pytest.fixture(scope="session")
def program():
    """Runs `throng`, and gives what it prints."""

    def run(*arguments):
        command = [os.environ["THRONG_PROGRAM"], *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout

    return run
