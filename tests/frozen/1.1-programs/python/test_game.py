"""A game's own rules: counters, abilities, signals and changes to the tables."""

import copy
import json
import os
import pickle
from pathlib import Path

import numpy as np
import pytest
import throng
from throng import EventType, Kind, Team, Winner
from throng import commands as do

ANN, BOB = 1, 2
MELEE = "tables.minions.melee"
SAID = {"unit": "ann", "target": "bob", "to": [1, 2, 3], "amount": -0.5}

# In this order, none is refused.
TYPED_AND_WRITTEN = [
    (do.set_counter("mana", 150.25, unit="ann"), {"counter": "mana", "amount": 150.25, "unit": "ann"}),
    (do.add_counter("round", -1.5), {"counter": "round", "amount": -1.5}),
    (
        do.add_counter("lives", -2, team="green", must_pay=True),
        {"counter": "lives", "amount": -2, "team": "green", "must_pay": True},
    ),
    (do.cast("ann", "bolt", target="bob"), {"unit": "ann", "ability": "bolt", "target": "bob"}),
    (do.cast(BOB, "bolt", to=(0, 0, 0)), {"unit": "bob", "ability": "bolt", "to": [0, 0, 0]}),
    (do.signal("hé", **SAID), {"name": "hé", **SAID}),
    (do.add_effect("ann", "belt"), {"unit": "ann", "effect": "belt"}),
    (do.sleep("ann"), {"unit": "ann"}),
    (do.wake("ann"), {"unit": "ann"}),
    (do.damage("bob", 9999), {"unit": "bob", "amount": 9999}),
    (do.respawn("bob", to=(0, 0, 0)), {"unit": "bob", "to": [0, 0, 0]}),
    (do.set_table(MELEE, {"hp": np.float32(0.5)}), {"path": MELEE, "value": {"hp": 0.5}}),
    (do.end_match("green"), {"winner": "green"}),
]


@pytest.fixture
def game():
    with throng.World(Path(os.environ["THRONG_ROOT"], "tests/frozen/1.1-programs/game.json")) as made:
        made.poll_events()
        yield made


def next_events(world, type, ticks=1):
    world.step(ticks)
    events = world.poll_events()
    return events[events["type"] == type]


def test_each_typed_command_does_what_its_json_does(game):
    twin = copy.copy(game)
    for command, written in TYPED_AND_WRITTEN:
        game.submit(command)
        twin.submit_json({"do": str(command.verb), **written})
        assert game.step() == twin.step() == 1
        events = game.poll_events()
        assert EventType.REJECTED not in events["type"], written
        assert (game.hash(), events.tobytes()) == (twin.hash(), twin.poll_events().tobytes()), written


def test_rules_describe_counters_and_abilities(game):
    rules = game.rules
    assert rules.counter_name(rules.find_counter("MANA")) == "mana"
    assert rules.ability_name(rules.find_ability("nova")) == "nova"
    assert rules.counter_info("mana").kinds == {Kind.HERO, Kind.MONSTER}
    assert rules.counter_info("round") == throng.CounterInfo(0, -5, 90, 3, throng.Keeper.WORLD, frozenset())
    assert rules.counter_info("lives", "red").start == 7
    assert rules.ability_info("nova") == throng.AbilityInfo(gold=50, cooldown=0, windup=15, range=0)
    assert [rules.ability_info("bolt", team).cooldown for team in ("blue", "red")] == [60, 30]
    assert (rules.ability_cost("bolt"), rules.ability_cost("bolt", "red")) == ({"mana": 60.5}, {"mana": 10})


def test_a_cast_shows_in_counters_cooldowns_and_skill_shots(game):
    bolt, nova = map(game.rules.find_ability, ("bolt", "nova"))
    game.submit(do.cast("ann", "bolt", to=(9, 0, 0)).using(tag=2**64 - 1))
    cast = next_events(game, EventType.CAST, 3)
    assert cast[["unit", "detail", "command_tag"]].tolist() == [(ANN, bolt, 2**64 - 1)]
    assert game.counters("mana")[["unit", "amount"]].tolist() == [(ANN, 39.5), (BOB, 100)]
    assert game.counters("mana", "bob")["amount"].tolist() == [100]
    assert game.counters("lives")[["team", "amount"]].tolist() == [(Team.BLUE, 20), (Team.RED, 7), (3, 20)]
    assert game.counters("round")["amount"].tolist() == [0.3]
    assert set(game.counters(unit="ann")["unit"]) == {ANN} < set(game.counters()["unit"])
    assert game.cooldowns("ann")[["ability", "ready", "can_pay"]].tolist() == [(bolt, 61, 0), (nova, 0, 0)]
    assert game.cooldowns()["can_pay"].tolist() == [0, 0, 1, 0]
    (shot,) = game.skill_shots()
    assert (shot["source"], shot["ability"], shot["left"], shot["position"][0]) == (ANN, bolt, 11, 1)
    assert shot["velocity"].tolist() == [15, 0, 0]


def test_a_signal_and_an_area_come_in_ordinary_numbers(game):
    name = "é" * 31 + "!"
    game.submit(do.signal(name, amount=-0.5), do.add_gold("ann", 50), do.cast("ann", "nova"))
    signals = next_events(game, EventType.SIGNAL)
    assert signals[["name", "amount"]].tolist() == [(name.encode(), -0.5)]
    line = json.loads(game.rules.events_json(signals))
    assert (line["name"], line["amount"]) == (name, -0.5)
    assert next_events(game, EventType.AREA, 15)[["tick", "amount"]].tolist() == [(16, 2.5)]


def test_pickled_rules_take_a_change_to_the_tables_as_the_originals_do():
    tables = {"monsters": {"heir": {"extends": "zombie"}}}
    units = [{"kind": "monster", "type": "heir"}]
    rules = throng.Rules({"behaviour": 2, "seed": 5, "tables": tables, "units": units})
    twin = pickle.loads(pickle.dumps(rules))
    assert twin.to_json() == rules.to_json()
    world = throng.World(twin)
    world.submit(do.set_table("tables.monsters.zombie.hp", 7))
    world.step()
    assert world.unit(1).max_hp == 7


def test_a_fall_comes_in_metres():
    air = {"min": [-4, -1, -4], "size": [8, 16, 8], "fill": "air"}
    ground = {"min": [-4, -1, -4], "size": [8, 5, 8], "fill": "solid"}
    ann = {"kind": "hero", "position": [0.5, 4, 0.5]}
    world = throng.World({"behaviour": 2, "terrain": {"blocks": [air, ground]}, "units": [ann]})
    world.submit_json({"do": "set_blocks", "min": [-4, 0, -4], "size": [8, 4, 8], "fill": "air"})
    assert next_events(world, EventType.FALL, 60)["amount"].tolist() == [4]


def test_events_that_the_first_release_stored_can_be_written(world):
    events = world.poll_events()
    fields = throng.arrays.EVENT.descr[:-2]
    stored = events[[field[0] for field in fields]].astype(fields)
    assert stored.itemsize == 80
    assert world.rules.events_json(stored) == world.rules.events_json(events) != ""


def test_an_effect_with_no_time_lasts_and_one_of_no_seconds_does_not(game, world):
    belt = game.rules.find_effect("belt")
    game.submit(do.add_effect("ann", "belt"), do.add_effect("ann", belt), do.add_effect(BOB, belt, seconds=0))
    game.step(2)
    assert (game.unit_effects("ann"), game.unit_effects("bob")) == ([throng.Effect(0, 0, belt, 0, 2)], [])
    with pytest.raises(throng.ArgumentError, match="0 or more"):
        game.submit(do.add_effect("ann", "belt", seconds=-1 / 30))
    with pytest.raises(throng.ArgumentError, match="behaviour"):
        world.submit(do.add_effect("ann", "slow"))


def test_what_must_be_paid_is_refused(game):
    game.submit(do.add_gold("ann", -1, must_pay=True), do.add_counter("mana", -101, unit=1, must_pay=True))
    assert next_events(game, EventType.REJECTED)["detail"].tolist() == [throng.Refusal.CANNOT_PAY] * 2


@pytest.mark.parametrize("draw", ["draw", "Draw", Winner.DRAW])
def test_a_draw_is_not_the_third_team(game, draw):
    game.submit(do.end_match(draw))
    assert (game.step(5), game.winner) == (1, Winner.DRAW)


def test_a_worlds_rules_follow_its_tables_live_and_in_a_replay(game):
    before, recorder = game.rules, throng.Recorder(game)
    game.submit(do.set_table(f"{MELEE}.hp", 250), do.set_table("tables.heroes.hero.abilities", ["nova"]))
    game.step()
    assert [rules.type_stats("melee")["hp"] for rules in (before, game.rules)] == [400, 250]
    assert len(game.cooldowns("ann")) == 1
    with pytest.raises(throng.InputError, match="hp"):
        game.submit(do.set_table(f"{MELEE}.hp", "250"))

    replay = throng.Replay(recorder.finish())
    view = replay.world
    for tick, hp in ((0, 400), (1, 250), (0, 400)):
        replay.seek(tick)
        assert view.rules.type_stats("melee")["hp"] == hp


def test_a_replay_gives_the_commands_of_a_tick(game):
    recorder = throng.Recorder(game)
    game.submit(do.signal("a\u2028b", amount=1.5).using(tick=30, tag=2**64 - 1))
    game.step(30)
    replay = throng.Replay(recorder.finish())
    bell, mine = replay.commands(30)
    assert (bell["name"], mine["name"], mine["amount"], mine["tag"]) == ("bell", "a\u2028b", 1.5, 2**64 - 1)
    assert replay.commands(29) == []


def test_importing_every_command_hides_nothing_of_the_standard_library():
    names = {}
    exec("import signal; from time import sleep; from typing import cast", names)
    standard = dict(names)
    exec("from throng.commands import *", names)
    assert standard.items() <= names.items()
    assert {str(verb) for verb in throng.Verb} <= set(names)
