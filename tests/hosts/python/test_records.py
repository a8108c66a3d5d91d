"""Snapshots, recordings and diffs."""

import copy
import json
import pickle

import pytest
import throng
from throng import Cause, Diff, FileKind, Recorder, Replay, World
from throng import commands as do


def record(world, *commands):
    world = copy.copy(world)
    with Recorder(world, keyframe_ticks=30) as recorder:
        world.submit(*commands)
        world.step(90)
        return recorder.finish()


def test_every_way_of_restoring_plays_on_alike(world):
    world.step(10)
    world.submit(do.remove("zed").using(tick=20))
    loaded, copied = World("bot_match"), World({})
    assert loaded.rules.info.has_map
    loaded.load(bytearray(world.save()))
    copied.copy_from(world)
    twins = [loaded, copied, World.from_save(memoryview(world.save())), pickle.loads(pickle.dumps(world))]
    world.step(20)
    for twin in twins:
        twin.step(20)
        assert (twin.hash(), twin.rules.fingerprint) == (world.hash(), world.rules.fingerprint)


def test_a_replay_steps_seeks_and_can_be_played_on_from(world, program, tmp_path):
    recording = record(world, do.sit("rex").using(tick=40))
    assert [throng.file_kind(data) for data in (recording, world.save(), b"{}")] == [
        FileKind.RECORDING,
        FileKind.SAVED_WORLD,
        FileKind.OTHER,
    ]
    replay = Replay(recording)
    view, info = replay.world, replay.info
    assert (info.last_tick, info.command_count, info.cut_short) == (90, 1, False)
    assert (replay.step(50), view.unit("rex").state, replay.run()) == (50, throng.State.SIT, 40)
    (tmp_path / "game").write_bytes(recording)
    assert json.loads(program("replay", tmp_path / "game", "--json"))["hash"] == f"{view.hash():016x}"

    replay.seek(35)
    fork = World.from_world(view)
    fork.step(4)
    world.step(39)
    assert fork.hash() == world.hash()
    view.close()
    assert replay.world.tick == 35


def test_a_recorder_gives_out_only_confirmed_ticks(world):
    recorder = Recorder(world, host_confirms=True)
    world.step(50)
    recorder.confirm(20)
    assert (recorder.info.confirmed_tick, recorder.info.last_tick) == (20, 50)
    info = Replay(recorder.flush()).info
    assert (info.last_tick, info.cut_short) == (20, True)
    with pytest.raises(throng.StateError):
        Recorder(world)
    with pytest.raises(TypeError):
        copy.copy(recorder)


def test_a_diff_names_the_tick_the_unit_and_the_field(world):
    plain, hurt = Replay(record(world)), Replay(record(world, do.damage("zed", 1).using(tick=45)))
    diff = Diff.of_replays(plain, hurt)
    assert (bool(diff), diff.tick, diff.causes) == (True, 45, Cause.COMMAND)
    (hp,) = [field for field in diff.fields if field.field == "hp"]
    assert (hp.unit, hp.a, hp.b_number) == (world.find_unit("zed"), "20", 19)
    assert "zed" in str(diff)
    assert not Diff.of_worlds(world, plain.world)
    hurt.run()
    assert Diff.of_worlds(world, hurt.world).field_count > 8


def test_sound_play_has_no_mismatch_to_explain(world):
    world.set_sync_test()
    assert world.step(5) == 5
    with pytest.raises(throng.StateError):
        Diff.of_sync_test(world)
    with pytest.raises(throng.StateError):
        Diff.of_mismatch(Replay(world.save()))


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
