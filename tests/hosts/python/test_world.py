"""Rules, queries, commands, errors and lifetimes."""

import copy
import gc
import importlib.metadata
import json
import os
import pickle
import re
import signal
import threading
from pathlib import Path

import numpy as np
import pytest
import throng
from test_game import TYPED_AND_WRITTEN as IN_A_GAME
from test_levels import TYPED_AND_WRITTEN as ON_A_LEVEL
from throng import Box, Cylinder, EventType, Kind, Rules, World, _basics, _library, enums
from throng import commands as do

MANUAL = Path(__file__).parents[3] / "docs/hosts/python.md"


def test_included_files_are_read_beside_the_scenario_or_by_a_function(tmp_path):
    (tmp_path / "é").mkdir()
    (tmp_path / "é/a.json").write_text('{"include": "b.json", "tick_rate": 60}', encoding="utf-16")
    (tmp_path / "é/b.json").write_text('{"seed": 8, "time_limit": 1}')
    scenario = {"behaviour": 2, "include": ["é/a.json"]}
    (tmp_path / "match.json").write_text(json.dumps(scenario))
    rules = Rules(tmp_path / "match.json")
    assert (rules.info.tick_rate, rules.info.seed) == (60, 8)
    assert Rules(scenario, read=lambda name: (tmp_path / name).read_bytes()).fingerprint == rules.fingerprint
    assert [match.ticks for match in throng.Sweep(tmp_path / "match.json", [1]).run()] == [60]


def test_the_package_is_whole():
    assert throng.__version__ == importlib.metadata.version("throng")
    assert (Path(throng.__file__).parent / "py.typed").exists()
    assert Path(_library._find_library()).parent == Path(throng.__file__).parent
    assert throng.Simd.NONE in throng.available_simd()
    assert "bot_match" in throng.scenario_names()
    assert "$schema" in json.loads(throng.scenario_schema())
    assert "`attack_speed`" in throng.scenario_reference()


def test_the_build_is_in_step_with_all_others():
    throng.self_test()


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)
    names = {}
    exec("".join(example for example in examples if "Sweep(" not in example and "dask" not in example), names)
    assert names["replay"].world.hash() == names["world"].hash()


def test_words_are_those_of_the_library():
    compared = 0
    for kind in _basics.Word.__subclasses__():
        function = (
            "throng" + re.sub("[A-Z]", lambda letter: "_" + letter[0].lower(), kind.__name__) + "_get_name"
        )
        if function in _library.functions:
            members = [member for member in kind if member is not Kind.ANY]  # which JSON never writes
            assert [_library.invoke(function, one).decode() for one in members] == [
                f"{one}" for one in members
            ]
            compared += 1
    assert compared >= 10


def test_each_error_status_has_an_exception():
    for status in enums.StatusCode:
        assert status >= 0 or throng.errors.error_for(status, "").status == status


def test_a_scenario_comes_in_any_form(tmp_path):
    text = throng.scenario_text("wolves")
    (tmp_path / "é.json").write_text(text, encoding="utf-16")
    resolved = json.loads(Rules(text).to_json())
    forms = ["wolves", text.encode(), tmp_path / "é.json", str(tmp_path / "é.json"), resolved]
    assert {Rules(form).fingerprint for form in forms} == {Rules(text).fingerprint}
    assert pickle.loads(pickle.dumps(Rules(text))).fingerprint == Rules(text).fingerprint


def test_rules_answer_for_their_tables():
    rules = Rules("bot_match", {"teams.red.tables.minions.melee.hp": np.int64(450), "tick_rate": 60})
    assert (rules.info.tick_rate, rules.info.has_map, rules.info.time_limit) == (60, True, 3600 * 60)
    assert [rules.type_stats("melee", team)["hp"] for team in ("blue", "red")] == [400, 450]
    assert rules.type_info("aerial") == throng.TypeInfo(Kind.BOID, flies=True)
    assert rules.type_name(rules.find_type("SIEGE", "minion")) == "siege"
    assert rules.lane_name(rules.find_lane("mid")) == "mid"
    assert rules.effect_name(rules.find_effect("stun")) == "stun"
    assert rules.item_name(rules.find_item("minecraft:bone")) == "minecraft:bone"
    lanes = {lane["name"]: lane["waypoints"] for lane in json.loads(rules.to_json())["map"]["lanes"]}
    assert rules.waypoints("top").tolist() == lanes["top"]


def test_it_plays_as_the_program_does(program, tmp_path):
    state = program(
        "run", "everything", "--seed", 0, "--ticks", 200, "--json", "--events", tmp_path / "events"
    )
    world = World("everything", seed=0, event_limit=None)
    assert world.step(200) == 200
    assert world.to_json() == state.decode().strip()
    assert world.rules.events_json(world.poll_events()) == (tmp_path / "events").read_text()


def test_arrays_hold_what_the_state_does(world):
    world.submit(do.damage("zed", 0.125))
    world.step(5)
    units, state = world.units(), json.loads(world.to_json())["units"]
    for key in ("id", "hp", "max_hp"):
        assert units[key].tolist() == [unit[key] for unit in state]
    assert np.array_equal(units["position"], np.float32([unit["position"] for unit in state]))
    assert np.array_equal(world.transforms()["position"], units["position"])
    assert np.array_equal(world.units("boid")["id"], world.find_units("birds"))
    assert len(world.units("tower")) == len(world.find_units("nobody")) == 0
    assert world.units_in_radius((0, 0, 0), 5, Kind.WOLF)["id"].tolist() == [2, 3]
    zed = world.unit(units["id"][4])
    assert (zed.hp, zed.kind, zed.position, world.unit_name(zed.id)) == (
        19.875,
        Kind.MONSTER,
        (90, 0, 0),
        "zed",
    )


def test_transforms_go_into_a_buffer_of_instances(world):
    instances = np.zeros(200, [("transform", throng.arrays.TRANSFORM), ("tint", "f4", 4)])
    instances["tint"] = 7
    assert np.array_equal(world.transforms(out=instances["transform"]), world.transforms())
    assert (instances["tint"] == 7).all()
    with pytest.raises(throng.ShortBufferError):
        world.transforms(out=instances["transform"][:3])
    for wrong in (np.zeros(999), instances["transform"][::-1]):
        with pytest.raises(throng.ArgumentError):
            world.transforms(out=wrong)


def test_one_unit_in_detail(world):
    world.submit(do.add_effect("ann", "shield", seconds=2, source="rex"), do.add_gold("ann", 50))
    world.submit(
        do.guard("rex", (0, 0, 0)),
        do.add_effect("zed", "slow", ticks=9),
        do.damage("ann", 30.5, damage_type="true"),
    )
    world.step()
    (shield,) = world.unit_effects("ann")
    assert (shield.until, shield.shield, shield.source) == (61, 69.5, 2)
    assert (world.hero("ann").gold, world.hero("ann").level) == (50, 1)
    assert world.unit_stats("zed")["move_speed"] == pytest.approx(2.3 / 2)
    assert (world.wolf("rex").order, world.wolf("rex").post) == (throng.WolfOrder.GUARD, (0, 0, 0))
    assert f'"{world.wolf_treat("rex")}"' in world.wolf_data("rex")


def test_a_shot_in_flight():
    tower = {"kind": "tower", "type": "outer", "team": "red"}
    world = World(
        {"units": [tower, {"kind": "minion", "team": "blue", "position": [7, 0, 0], "stats": {"damage": 0}}]}
    )
    world.step(2)
    assert world.projectiles()[["source", "target", "speed"]].tolist() == [(1, 2, 15)]


PUP = {"name": "pup", "tag": 2**64 - 1, "position": [1, 0, 2], "owner": "ann", "hp": 3.5, "inbred": True}
BOT = {"team": "red", "control": "bot", "count": 3, "spread": [4, 0, 4], "stats": {"damage": 7, "armour": -5}}
BIRD = {"leader": "ann", "position": [0, 9, 0], "velocity": [0, 0, 0]}
TYPED_AND_WRITTEN = [
    (do.spawn("wolf", "pacifist", **PUP), {"kind": "wolf", "type": "pacifist", **PUP}),
    (do.spawn("hero", **BOT), {"kind": "hero", **BOT}),
    (do.spawn("boid", **BIRD), {"kind": "boid", **BIRD}),
    (do.spawn("wolf", wolf_data="{personality:1}"), {"kind": "wolf", "wolf_data": "{personality:1}"}),
    (do.remove("birds"), {"unit": "birds"}),
    (do.stop("birds"), {"unit": "birds"}),
    (do.move(1, np.array([5, 0, 5])), {"unit": "ann", "to": [5, 0, 5]}),
    (do.place("zed", (0, 0, 0), heading=(0, 0, 1)), {"unit": "zed", "to": [0, 0, 0], "heading": [0, 0, 1]}),
    (do.attack("ann", "zed"), {"unit": "ann", "target": "zed"}),
    (do.damage("ann", 9.5, source=5), {"unit": "ann", "amount": 9.5, "source": "zed"}),
    (do.heal("fay", 1.25), {"unit": "fay", "amount": 1.25}),
    (do.add_gold("ann", 9), {"unit": "ann", "amount": 9}),
    (do.add_xp("ann", 900), {"unit": "ann", "amount": 900}),
    (do.add_effect("ann", "haste", seconds=0.25), {"unit": "ann", "effect": "haste", "seconds": 0.25}),
    (do.remove_effect("fay", "slow"), {"unit": "fay", "effect": "slow"}),
    (do.knockback("zed", (1, 0, 0)), {"unit": "zed", "by": [1, 0, 0]}),
    (do.set_stats("ann", {"hp": 5}), {"unit": "ann", "stats": {"hp": 5}}),
    (do.set_leader("birds", "ann"), {"unit": "birds", "leader": "ann"}),
    (do.weather("thunder"), {"weather": "thunder"}),
    (do.sit("rex"), {"unit": "rex"}),
    (do.follow("fay"), {"unit": "fay"}),
    (do.guard("rex"), {"unit": "rex"}),
    (do.tame("wild", "ann"), {"unit": "wild", "owner": "ann"}),
    (do.feed("fay", "minecraft:beef"), {"unit": "fay", "item": "minecraft:beef"}),
    (do.breed("rex", "fay", name="kit"), {"unit": "rex", "partner": "fay", "name": "kit"}),
    (
        do.add_obstacle(Cylinder((9, 0, 9), 2, 3, "well")),
        {"name": "well", "cylinder": {"position": [9, 0, 9], "radius": 2, "height": 3}},
    ),
    (do.remove_obstacle("wall"), {"name": "wall"}),
]


def test_every_verb_is_compared():
    assert {command.verb for command, _ in TYPED_AND_WRITTEN + ON_A_LEVEL + IN_A_GAME} == set(throng.Verb)


@pytest.mark.parametrize(
    ("command", "written"), TYPED_AND_WRITTEN, ids=lambda one: str(getattr(one, "verb", ""))
)
def test_a_typed_command_does_what_its_json_does(world, command, written):
    wall = Box((20, 0, 20), (21, 2, 21), "wall")
    world.submit(
        do.damage("fay", 5), do.add_effect("fay", "slow", seconds=9), do.sit("fay"), do.add_obstacle(wall)
    )
    world.step(20)
    twin, untouched = copy.copy(world), copy.copy(world)
    world.submit(command)
    twin.submit_json({"do": str(command.verb), **written})
    for each in (world, twin, untouched):
        each.step(2)
    assert world.hash() == twin.hash() != untouched.hash()


def test_commands_wait_and_may_be_cancelled_or_rejected(world):
    world.poll_events()
    world.submit(do.sit("zed").using(tick=3, tag=9), do.remove("ann").using(tick=3, issuer=2))
    assert (world.info.pending_count, world.cancel(issuer=2)) == (2, 1)
    world.step(3)
    events = world.poll_events()
    rejected = events[events["type"] == EventType.REJECTED]
    assert rejected[["tick", "tag", "detail"]].tolist() == [(3, 9, throng.Refusal.WRONG_KIND)]
    assert len(world.poll_events()) == 0


def test_events_give_health_in_points_and_report_a_loss():
    world = World({"units": [{"name": "zeds", "kind": "monster", "count": 5}]}, event_limit=5)
    world.poll_events()
    world.submit(do.damage("zeds", 1.5), do.damage("zeds", 1.5).using(tick=2))
    world.step(2)
    with pytest.warns(throng.EventsDropped, match="5 events"):
        events = world.poll_events()
    assert events["amount"].tolist() == [1.5] * 5
    assert json.loads(world.rules.events_json(events[:1]))["amount"] == 1.5


def test_a_finished_match_is_no_error():
    world = World({"map": "three_lanes", "time_limit": 5})
    assert (world.run(), world.winner, world.finished) == (150, throng.Winner.DRAW, True)
    assert (world.step(), world.submit(do.weather("thunder"))) == (0, False)


@pytest.mark.parametrize(
    ("mistake", "kind", "cause"),
    [
        (lambda _: Rules({"sead": 1}), throng.InputError, "seed"),
        (lambda _: Rules("bot_macth"), throng.NotFoundError, "bot_match"),
        (lambda _: Rules("missing.json"), FileNotFoundError, "missing.json"),
        (lambda _: World({}, seed=-1), throng.ArgumentError, "out of range"),
        (lambda _: World({}, thread=2), TypeError, "threads"),
        (lambda world: world.run(), throng.ArgumentError, "no end"),
        (lambda world: world.step(-1), throng.ArgumentError, "ticks"),
        (lambda world: world.step(1.5), TypeError, "integer"),
        (lambda world: world.unit(999), throng.NotFoundError, "999"),
        (lambda world: world.unit(2**32 + 1), throng.ArgumentError, "out of range"),
        (lambda world: world.units("wolves"), ValueError, "wolf"),
        (lambda world: world.hero("rex"), throng.ArgumentError, "hero"),
        (lambda world: world.rules.lane_name(1), throng.NotFoundError, "no lane 1"),
        (
            lambda world: world.submit(do.sit("rex"), do.move(1, (np.nan, 0, 0))),
            throng.ArgumentError,
            "commands",
        ),
        (lambda world: world.submit(do.move(1, (1, 2))), throng.ArgumentError, "three numbers"),
        (lambda world: world.submit(do.spawn("wolf", count=0)), throng.ArgumentError, "count"),
        (lambda world: world.submit(do.set_stats(1, {"hpp": 1})), throng.NotFoundError, "hpp"),
        (lambda world: world.submit({"do": "sit"}), TypeError, "throng.commands"),
        (lambda world: world.load(world.save()[:-1]), throng.FileError, "short"),
        (lambda world: world.copy_from(world.rules), TypeError, "Rules"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(world, mistake, kind, cause):
    before = world.save()
    with pytest.raises(kind, match=cause):
        mistake(world)
    assert world.save() == before


def test_use_after_close_is_an_error(world):
    rules, recorder = world.rules, throng.Recorder(world)
    replay = throng.Replay(world.save())
    view, units = replay.world, world.units()
    for handle in (world, world, rules, recorder, replay):
        handle.close()
    uses = [world.step, world.units, world.submit, lambda: world.rules, rules.to_json, lambda: World(rules)]
    for use in [*uses, recorder.read, replay.step, view.hash, lambda: World({}).copy_from(world)]:
        with pytest.raises(throng.ClosedError):
            use()
    assert units["id"][0] == 1


def test_objects_outlive_what_they_came_from(world):
    view = throng.Replay(world.save()).world
    world.rules.close()
    gc.collect()
    assert view.hash() == world.hash()
    assert world.submit(do.add_effect("ann", "slow", ticks=1))


def test_closing_under_another_thread_is_an_error_there(world):
    threading.Timer(0.05, world.close).start()
    with pytest.raises(throng.ClosedError):
        world.step(10**12)


CLOUD = {
    "units": [
        {"kind": "boid", "type": "murmuration", "count": 9000, "position": [0, 60, 0], "spread": [90] * 3}
    ]
}


@pytest.mark.parametrize("options", [{"threads": 3}, {"simd": "none"}, {"profile": True}])
def test_options_never_show_in_a_result(options):
    plain, other = World(CLOUD), World(CLOUD, **options)
    plain.step(3)
    other.step(3)
    assert plain.hash() == other.hash()
    assert (other.profile()[throng.Phase.FLOCKS] > 0) == ("profile" in options)
    other.reset_profile()
    assert not any(other.profile().values())


@pytest.mark.parametrize("options", [{}, {"profile": True}])
def test_ctrl_c_leaves_a_whole_world(world, options):
    stopped = World.from_world(world, **options)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
        stopped.step(10**12)
    signal.signal(signal.SIGINT, before)
    world.step(stopped.tick)
    assert world.hash() == stopped.hash()


def test_frames_become_ticks():
    clock = throng.FrameClock(tick_rate=16, max_ticks=4)
    assert [clock.advance(seconds) for seconds in (1 / 32, 1 / 16, 1 / 32, 9)] == [0, 1, 1, 4]
    clock.advance(1 / 64)
    assert clock.fraction == 0.25


def test_terrain_goes_in_and_comes_out_as_arrays():
    heights = np.array([[0, 0], [1, 1], [2, 2]]).T  # rises along x, and is not contiguous
    obstacles = [Box((4, 0, -3), (5, 9, 3), "mür"), Cylinder((-20, 0, 0), 2, 3)]
    base = Rules({"units": [{"kind": "hero"}]})
    rules = base.with_terrain(heights, origin=(100, 0), cell=10, obstacles=obstacles)
    assert base.height_map() is None
    assert (rules.height_map().heights.tolist(), rules.height_map()[1:]) == (heights.tolist(), ((100, 0), 10))

    world = World(rules)
    assert world.obstacles() == obstacles
    assert world.ground_height(115, 5) == 1.5
    assert (world.line_of_sight((0, 1, 0), (3, 1, 0)), world.line_of_sight((0, 1, 0), (9, 1, 0))) == (
        True,
        False,
    )
    assert world.find_free_spot((4.1, 0, 0), 0.5).x <= 3.5
    corners, end = world.find_path((0, 0, 0), (9, 0, 0), 0.4)
    assert (end, corners[-1].tolist()) == (throng.PathEnd.GOAL, [9, 0, 0])
    assert abs(corners[0][2]) > 3
    world.submit(do.move(1, (9, 0, 0)))
    world.step(5)
    assert abs(world.unit_path(1)[0][2]) > 3


def test_a_scenarios_own_teams_go_in_by_name_or_number():
    with throng.World({"behaviour": 2, "map": "four_corners"}) as world:
        green = world.rules.find_team("green")
        world.submit(do.spawn("hero", team="green", name="ann"), do.set_relation(green, "red", "ally"))
        world.step()
        assert (world.unit("ann").team, world.rules.team_name(green)) == (green, "green")
        assert pickle.loads(pickle.dumps(green)) is green
        assert world.rules.lane_info("south").to_team == green
        assert world.team("green").base == world.unit("ann").position
        assert world.team_relation("red", "green") == throng.Relation.ALLY
        assert world.unit_relation("ann", "blue_crystal") == throng.Relation.ENEMY
