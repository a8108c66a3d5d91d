# Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit.
"""Commands, for `World.submit`: the only way to change a world.

Each is named as in a scenario. Health and counters are in points. A unit is an id, or a name, which stands
for every unit that has it when the command applies.
"""

from collections.abc import Mapping

from numpy.typing import ArrayLike

from . import _command
from ._basics import Block, Vector
from ._command import Command as Command
from ._command import Who as Who
from ._marshal import block_in, json_in, vector_in
from .enums import CommandFlag, Control, DamageType, Kind, Relation, Team, Verb, Weather
from .rules import Named
from .terrain import Obstacle, Runs

# `import *` leaves out cast, signal, sleep, which would hide the standard library's.
__all__ = [
    "Block",
    "Command",
    "CommandFlag",
    "Control",
    "DamageType",
    "Kind",
    "Named",
    "Obstacle",
    "Relation",
    "Runs",
    "Team",
    "Vector",
    "Verb",
    "Weather",
    "Who",
    "add_counter",
    "add_effect",
    "add_gold",
    "add_link",
    "add_obstacle",
    "add_xp",
    "attack",
    "breed",
    "damage",
    "end_match",
    "feed",
    "follow",
    "guard",
    "heal",
    "hold",
    "knockback",
    "move",
    "place",
    "remove",
    "remove_effect",
    "remove_link",
    "remove_obstacle",
    "respawn",
    "set_blocks",
    "set_counter",
    "set_leader",
    "set_relation",
    "set_stats",
    "set_table",
    "set_team",
    "sit",
    "spawn",
    "stop",
    "tame",
    "unload_blocks",
    "wake",
    "weather",
]


def spawn(
    kind: Kind | str,
    type: Named | None = None,
    *,
    name: str | None = None,
    tag: int = 0,
    team: Team | str = Team.NONE,
    position: Vector | None = None,
    velocity: Vector | None = None,
    owner: Who | None = None,
    leader: Who | None = None,
    lane: Named | None = None,
    control: Control | str = Control.HOST,
    hp: float | None = None,
    stats: Mapping[str, float] | None = None,
    count: int = 1,
    spread: Vector = (0, 0, 0),
    inbred: bool = False,
    wolf_data: str | None = None,
    keep_open: bool = False,
) -> Command:
    """Makes units. They get their ids when it applies, in spawn events that carry its tag.

    Args:
        kind: What it is.
        type: A row of its kind's table. By default melee, outer, hero, zombie or aerial; a wolf's is rolled.
        name: What other units and commands call it. With a count, all of them have it.
        tag: The host's own number for it.
        team: Its team, or none. A summon has its owner's.
        position: By default the origin, or a hero's base on a map.
        velocity: At the start.
        owner: Makes it a summon. A wolf's owner is a hero.
        leader: Whom it follows. Not for a tamed wolf or a local flock.
        lane: The lane that it walks or plays. It needs a map and a team.
        control: Who plays it. By default the host.
        hp: Its health now. By default, and at most, its maximum.
        stats: Stats of its kind, for this unit alone.
        count: How many to make. By default 1.
        spread: The size of a box, centred on position, that they fill at random.
        inbred: Whether it has the inbred penalty.
        wolf_data: Its stored data, as SNBT.
        keep_open: Whether the command is refused, as would_block, if it would leave a lane no way.
    """
    return _command.make(
        Verb.SPAWN,
        kind=Kind.of(kind),
        type=type,
        name=name,
        tag=tag,
        team=team,
        other=owner,
        leader=leader,
        lane=lane,
        control=Control.of(control),
        amount=_command.not_zero("hp", None if hp is None else _command.thousandths(hp)),
        stats=dict(stats or {}),
        count=_command.not_zero("count", count),
        spread=vector_in(spread),
        wolf_data=wolf_data,
        **_command.flagged(
            CommandFlag.INBRED if inbred else 0,
            CommandFlag.KEEP_OPEN if keep_open else 0,
            position=position,
            velocity=velocity,
        ),
    )


def remove(unit: Who) -> Command:
    """Takes a unit out of the world.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.REMOVE, unit=unit)


def stop(unit: Who) -> Command:
    """Ends a unit's orders to move, attack or hold.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.STOP, unit=unit)


def move(unit: Who, to: Vector, *, engage: bool = False, queue: bool = False) -> Command:
    """Sends a unit to a point.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        to: Where it walks.
        engage: Whether it fights what it meets, and then goes on.
        queue: Whether it comes after the unit's other orders, and not in their place.
    """
    return _command.make(
        Verb.MOVE,
        unit=unit,
        **_command.flagged(
            CommandFlag.ENGAGE if engage else 0,
            CommandFlag.QUEUE if queue else 0,
            position=to,
        ),
    )


def place(unit: Who, to: Vector, *, heading: Vector | None = None, velocity: Vector | None = None) -> Command:
    """Puts a unit at a point: for one that the host's own physics moves.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        to: Where it is put.
        heading: The way that it faces.
        velocity: Its velocity.
    """
    return _command.make(
        Verb.PLACE,
        unit=unit,
        **_command.flagged(position=to, heading=heading, velocity=velocity),
    )


def attack(unit: Who, target: Who, *, queue: bool = False) -> Command:
    """Sets a unit on a target.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        target: Whom it attacks.
        queue: Whether it comes after the unit's other orders, and not in their place.
    """
    return _command.make(
        Verb.ATTACK,
        unit=unit,
        other=target,
        **_command.flagged(CommandFlag.QUEUE if queue else 0),
    )


def damage(
    unit: Who,
    amount: float,
    *,
    source: Who | None = None,
    damage_type: DamageType | str = DamageType.PHYSICAL,
) -> Command:
    """Hurts a unit.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        amount: Damage before armour and effects.
        source: Who did it.
        damage_type: By default physical.
    """
    return _command.make(
        Verb.DAMAGE,
        unit=unit,
        amount=_command.thousandths(amount),
        other=source,
        damage_type=DamageType.of(damage_type),
    )


def heal(unit: Who, amount: float) -> Command:
    """Gives a unit health.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        amount: Health to give.
    """
    return _command.make(Verb.HEAL, unit=unit, amount=_command.thousandths(amount))


def add_gold(unit: Who, amount: int, *, must_pay: bool = False) -> Command:
    """Changes a hero's gold.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        amount: Gold to give, or to take if it is below 0.
        must_pay: Whether it is refused, as cannot_pay, if there is not so much to take.
    """
    return _command.make(
        Verb.ADD_GOLD,
        unit=unit,
        amount=amount,
        **_command.flagged(CommandFlag.MUST_PAY if must_pay else 0),
    )


def add_xp(unit: Who, amount: int) -> Command:
    """Gives a hero XP.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        amount: XP to give.
    """
    return _command.make(Verb.ADD_XP, unit=unit, amount=amount)


def add_effect(
    unit: Who,
    effect: Named,
    *,
    seconds: float | None = None,
    ticks: int | None = None,
    source: Who | None = None,
) -> Command:
    """Puts an effect on a unit.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        effect: A row of tables.effects.
        seconds, ticks: How long the effect lasts. Behaviour 1 needs it. Without it, the effect lasts until it
            is removed. Give at most one of them.
        source: Who did it.
    """
    return _command.make(
        Verb.ADD_EFFECT,
        unit=unit,
        effect=effect,
        **_command.duration(seconds, ticks, absent=_command.FOREVER),
        other=source,
    )


def remove_effect(unit: Who, effect: Named) -> Command:
    """Ends an effect on a unit.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        effect: A row of tables.effects.
    """
    return _command.make(Verb.REMOVE_EFFECT, unit=unit, effect=effect)


def knockback(unit: Who, by: Vector) -> Command:
    """Throws a unit.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        by: How far it is thrown.
    """
    return _command.make(Verb.KNOCKBACK, unit=unit, **_command.flagged(position=by))


def set_stats(unit: Who, stats: Mapping[str, float]) -> Command:
    """Changes a unit's stats.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        stats: Stats of its kind, for this unit alone.
    """
    return _command.make(Verb.SET_STATS, unit=unit, stats=dict(stats))


def set_leader(unit: Who, leader: Who | None) -> Command:
    """Makes a unit follow another.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        leader: Whom it follows. With None it has no leader.
    """
    return _command.make(Verb.SET_LEADER, unit=unit, other=leader)


def weather(weather: Weather | str) -> Command:
    """Changes the weather.

    Args:
        weather: The new weather.
    """
    return _command.make(Verb.WEATHER, weather=Weather.of(weather))


def sit(unit: Who) -> Command:
    """Tells a wolf to sit.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.SIT, unit=unit)


def follow(unit: Who) -> Command:
    """Tells a wolf to follow, or hands a flock's leader back to its own ways.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.FOLLOW, unit=unit)


def guard(unit: Who, to: Vector | None = None) -> Command:
    """Tells a wolf to guard a post.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        to: Its post. By default where it stands.
    """
    return _command.make(Verb.GUARD, unit=unit, **_command.flagged(position=to))


def tame(unit: Who, owner: Who) -> Command:
    """Gives a wolf an owner.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        owner: The hero who tames it.
    """
    return _command.make(Verb.TAME, unit=unit, other=owner)


def feed(unit: Who, item: Named) -> Command:
    """Feeds a wolf.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        item: Any item's id. One that is a letter or two from a treat is taken for a misspelling.
    """
    return _command.make(Verb.FEED, unit=unit, **_command.item(item))


def breed(unit: Who, partner: Who, *, name: str | None = None) -> Command:
    """Makes a pup from two tamed wolves.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        partner: The other parent.
        name: What the pup is called.
    """
    return _command.make(Verb.BREED, unit=unit, other=partner, name=name)


def add_obstacle(obstacle: Obstacle, *, keep_open: bool = False) -> Command:
    """Builds an obstacle.

    Args:
        obstacle: A box, a cylinder or a prism.
        keep_open: Whether the command is refused, as would_block, if it would leave a lane no way.
    """
    return _command.make(
        Verb.ADD_OBSTACLE,
        **_command.obstacle(obstacle),
        **_command.flagged(CommandFlag.KEEP_OPEN if keep_open else 0),
    )


def remove_obstacle(name: str) -> Command:
    """Takes obstacles away.

    Args:
        name: Every obstacle that has this name is removed.
    """
    return _command.make(Verb.REMOVE_OBSTACLE, name=name)


def set_blocks(
    min: Block,
    size: Block,
    *,
    fill: Named | None = None,
    runs: Runs | None = None,
    blocks: ArrayLike | None = None,
) -> Command:
    """Digs, builds or loads land.

    Args:
        min: The lowest block's x, y and z.
        size: How many blocks along x, y and z.
        fill: The material of every block.
        runs: In place of fill: counts and materials by turns, which cover the box in the order x, then z,
            then y.
        blocks: In place of runs, a material's handle for each block.
    """
    return _command.make(
        Verb.SET_BLOCKS,
        block_min=block_in(min),
        block_size=block_in(size),
        material=fill,
        runs=runs,
        blocks=blocks,
    )


def unload_blocks(min: Block, size: Block) -> Command:
    """Unloads land. Units in it sleep until it is back.

    Args:
        min: The lowest block's x, y and z.
        size: How many blocks along x, y and z.
    """
    return _command.make(Verb.UNLOAD_BLOCKS, block_min=block_in(min), block_size=block_in(size))


def add_link(
    from_: Vector,
    to: Vector,
    *,
    seconds: float | None = None,
    both_ways: bool = False,
    name: str | None = None,
) -> Command:
    """Adds a ladder or a jump.

    Args:
        from_: Where it starts.
        to: Where it ends.
        seconds: How long a crossing takes. By default 1.
        both_ways: Whether it can be crossed from either end.
        name: What remove_link calls it. Several may share one.
    """
    return _command.make(
        Verb.ADD_LINK,
        link_from=vector_in(from_),
        link_to=vector_in(to),
        link_seconds=seconds,
        name=name,
        **_command.flagged(CommandFlag.BOTH_WAYS if both_ways else 0),
    )


def remove_link(name: str) -> Command:
    """Takes links away.

    Args:
        name: Every link that has this name is removed.
    """
    return _command.make(Verb.REMOVE_LINK, name=name)


def hold(unit: Who, *, queue: bool = False) -> Command:
    """Keeps a unit in place until its next order. It still attacks what is in range.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        queue: Whether it comes after the unit's other orders, and not in their place.
    """
    return _command.make(Verb.HOLD, unit=unit, **_command.flagged(CommandFlag.QUEUE if queue else 0))


def set_team(unit: Who, team: Team | str | None) -> Command:
    """Moves a unit, and its summons, to another team.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        team: Its new team. With None it has none.
    """
    return _command.make(Verb.SET_TEAM, unit=unit, team=team)


def set_relation(team: Team | str, other: Team | str, relation: Relation | str) -> Command:
    """Changes how two teams stand to each other.

    Args:
        team: One team.
        other: The other team.
        relation: What each now is to the other.
    """
    return _command.make(Verb.SET_RELATION, team=team, other_team=other, relation=Relation.of(relation))


def set_counter(
    counter: Named,
    amount: float,
    *,
    unit: Who | None = None,
    team: Team | str = Team.NONE,
) -> Command:
    """Sets a counter, within its limits.

    Args:
        counter: A row of tables.counters.
        amount: Its new value.
        unit: The unit that has the counter, or one of the team that has it.
        team: The team that has the counter.
    """
    return _command.make(
        Verb.SET_COUNTER,
        counter=counter,
        amount=_command.thousandths(amount),
        unit=unit,
        team=team,
    )


def add_counter(
    counter: Named,
    amount: float,
    *,
    unit: Who | None = None,
    team: Team | str = Team.NONE,
    must_pay: bool = False,
) -> Command:
    """Changes a counter, within its limits.

    Args:
        counter: A row of tables.counters.
        amount: What to add, or to take if it is below 0.
        unit: The unit that has the counter, or one of the team that has it.
        team: The team that has the counter.
        must_pay: Whether it is refused, as cannot_pay, if there is not so much to take.
    """
    return _command.make(
        Verb.ADD_COUNTER,
        counter=counter,
        amount=_command.thousandths(amount),
        unit=unit,
        team=team,
        **_command.flagged(CommandFlag.MUST_PAY if must_pay else 0),
    )


def cast(unit: Who, ability: Named, *, target: Who | None = None, to: Vector | None = None) -> Command:
    """Has a unit use one of its abilities.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        ability: A row of tables.abilities that its type lists.
        target: The unit that it aims at.
        to: The point that it aims at. By default its target, or else itself.
    """
    return _command.make(Verb.CAST, unit=unit, ability=ability, other=target, **_command.flagged(position=to))


def signal(
    name: str,
    *,
    unit: Who | None = None,
    target: Who | None = None,
    to: Vector | None = None,
    amount: float | None = None,
) -> Command:
    """Does nothing but come back as a signal event, live and in a replay.

    Args:
        name: The host's own word for it, of up to 63 bytes.
        unit: Whom it is about. A name means every unit that has it.
        target: Another unit.
        to: A point.
        amount: A number.
    """
    return _command.make(
        Verb.SIGNAL,
        name=name,
        unit=unit,
        other=target,
        amount=None if amount is None else _command.thousandths(amount),
        **_command.flagged(position=to),
    )


def end_match(winner: Team | str) -> Command:
    """Ends the match, when this tick is done.

    Args:
        winner: A team, or draw.
    """
    return _command.make(Verb.END_MATCH, winner=_command.winner(winner))


def respawn(unit: Who, *, to: Vector | None = None) -> Command:
    """Brings back a dead hero, a ruin, or a monster that is waiting to respawn.

    Args:
        unit: Whom it is about. A name means every unit that has it.
        to: Where. By default a hero's base, a monster's home, or where it fell.
    """
    return _command.make(Verb.RESPAWN, unit=unit, **_command.flagged(position=to))


def sleep(unit: Who) -> Command:
    """Takes a unit out of play and keeps all its state, as for a player who logs out.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.SLEEP, unit=unit)


def wake(unit: Who) -> Command:
    """Ends a sleep command.

    Args:
        unit: Whom it is about. A name means every unit that has it.
    """
    return _command.make(Verb.WAKE, unit=unit)


def set_table(path: str, value: object) -> Command:
    """Changes the tables of this world alone. Living units and later ones follow.

    Args:
        path: As for --set: in tables, game_rules, or a team's tables.
        value: What to put there.
    """
    return _command.make(Verb.SET_TABLE, path=path, value=json_in(value))
