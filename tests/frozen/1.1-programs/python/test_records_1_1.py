"""Snapshots, recordings and diffs."""

import json

import throng
from throng import World
from throng import commands as do


def test_a_watcher_finds_a_unit_that_is_held_from_its_order():
    world = World(throng.Rules({"behaviour": 2, "units": [{"kind": "hero"}]}))
    world.submit(do.move(1, (9, 0, 0), engage=True))
    with throng.Watcher() as watcher:
        for _ in range(160):
            world.submit(do.place(1, (0, 0, 0)))
            world.step()
            watcher.observe(world)
        assert [(found.lapse, found.unit) for found in watcher.findings()] == [(throng.Lapse.STUCK, 1)]
        assert (watcher.info.finding_count, json.loads(watcher.json())[0]["lapse"]) == (1, "stuck")
        assert "hero 1 is stuck" in str(watcher)
    assert world.unit_orders(1) == [throng.UnitOrder(throng.Verb.MOVE, True, 0, throng.Vec3(9, 0, 0))]
    assert world.unit_intent(1) == throng.Intent(0, throng.Wait.NOTHING, True, throng.Vec3(9, 0, 0), 0, False)
