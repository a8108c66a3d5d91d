"""Everything that can be asked of a world."""

import ctypes
import warnings
from typing import SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _marshal as marshal
from . import _structs, arrays
from ._basics import Block, BlockPoint, Vec3, Vector
from ._level import body_in, get_body, link_of, obstacle_of
from ._library import Handle, call, expect
from ._marshal import Table, dtype_of, get_array, get_record, get_text, get_value, text_in, vector_in
from .commands import Who
from .enums import Kind, PathEnd, Phase, Ray, Relation, Winner
from .errors import ArgumentError, EventsDropped
from .records import Effect, Hero, Hit, Intent, Spot, TeamInfo, Unit, UnitOrder, Wolf, WorldInfo
from .rules import Named, Rules
from .terrain import BlockExtent, Body, BodyRoute, Link, Obstacle, Route

_PERSON = Body()


class WorldView(Handle):
    """A world that can be read: a `World`, or the one that a `Replay` shows.

    Arrays are copies, so they keep their values when the world moves on. A unit is an id, or a name,
    which here stands for the first unit that has it.
    """

    _destroy = "throng_world_destroy"
    _kept_rules: Rules | None = None
    _owner: Handle | None = None  # a replay, with which it closes

    @property
    def closed(self) -> bool:
        return super().closed or (self._owner is not None and self._owner.closed)

    def close(self) -> None:
        if self._owner is not None:
            self._pointer = None
        super().close()
        self._kept_rules = None

    @property
    def rules(self) -> Rules:
        """Those that it is using now, as any `set_table` has left them."""
        return Rules._made_by("throng_rules_create_from_world", self)

    @property
    def _names(self) -> Rules:
        """Only for looking up handles, which no `set_table` changes."""
        with self._lock:
            if self._kept_rules is None or self.closed:
                self._kept_rules = self.rules
            return self._kept_rules

    @property
    def info(self) -> WorldInfo:
        return get_record(WorldInfo, "throng_world_get_info", self)

    @property
    def tick(self) -> int:
        return int(self._raw_info().tick)

    @property
    def winner(self) -> Winner:
        return Winner(self._raw_info().winner)

    @property
    def finished(self) -> bool:
        return self.winner != Winner.NONE

    def hash(self) -> int:
        """Of the whole state, and the same on every machine. `f"{hash:016x}"` is how files write it."""
        return int(get_value(ctypes.c_uint64, "throng_world_get_hash", self))

    def to_json(self) -> str:
        """The state, as `throng run --json` prints it."""
        return get_text("throng_world_get_json", self, guess=1024 * (self._raw_info().unit_count + 1))

    def save(self) -> bytes:
        """The world with its rules and pending commands, for `World.from_save` and `World.load`."""
        guess = (1 << 16) + 512 * self._raw_info().unit_count
        return get_array(np.uint8, "throng_world_save", self, guess=guess).tobytes()

    def poll_events(self) -> Table:
        """Takes every waiting event, oldest first, as `arrays.EVENT`. A loss is an EventsDropped warning."""
        count, dropped = ctypes.c_size_t(), ctypes.c_uint64()
        with self._lock:
            raw = np.empty(self._raw_info().event_count + 1, dtype_of(_structs.Event))
            call("throng_world_poll_events", self, raw, raw.itemsize, len(raw), count, dropped)
        if dropped.value:
            warnings.warn(EventsDropped(dropped.value), stacklevel=2)
        return arrays.events_out(raw[: count.value])

    def profile(self) -> dict[Phase, float]:
        """The seconds spent in each phase, in a world that was made with `profile=True`."""
        nanoseconds = get_array(np.uint64, "throng_world_get_profile", self, guess=len(Phase))
        return {phase: int(nanoseconds[phase]) / 1e9 for phase in Phase}

    # Teams

    def team(self, team: Named) -> TeamInfo:
        return get_record(TeamInfo, "throng_world_get_team", self, self._names.find_team(team))

    def team_relation(self, team: Named, other: Named) -> Relation:
        teams = map(self._names.find_team, (team, other))
        return Relation(get_value(ctypes.c_uint32, "throng_world_get_team_relation", self, *teams))

    def unit_relation(self, unit: Who, other: Who) -> Relation:
        ids = map(self._id, (unit, other))
        return Relation(get_value(ctypes.c_uint32, "throng_world_get_unit_relation", self, *ids))

    # Units in bulk

    def units(self, kind: Kind | str = Kind.ANY) -> Table:
        """In id order, as `arrays.UNIT`. Dead heroes and ruins are among them."""
        kind = Kind.of(kind)
        guess = self._raw_info().unit_count if kind == Kind.ANY else 63
        raw = get_array(dtype_of(_structs.Unit), "throng_world_get_units", self, kind, guess=guess)
        return arrays.units_out(raw)

    def units_in_radius(self, centre: Vector, radius: float, kind: Kind | str = Kind.ANY) -> Table:
        arguments = (self, Kind.of(kind), vector_in(centre), float(radius))
        raw = get_array(dtype_of(_structs.Unit), "throng_world_get_units_in_radius", *arguments, guess=63)
        return arrays.units_out(raw)

    def transforms(self, kind: Kind | str = Kind.ANY, out: Table | None = None) -> Table:
        """What drawing needs, as `arrays.TRANSFORM`. With `out`, the result is the start of that array."""
        if out is None:
            guess = self._raw_info().unit_count
            return get_array(
                arrays.TRANSFORM, "throng_world_get_transforms", self, Kind.of(kind), guess=guess
            )
        fits = out.dtype == arrays.TRANSFORM and out.ndim == 1 and out.flags.writeable
        if not fits or (len(out) > 1 and out.strides[0] < out.itemsize):
            raise ArgumentError("out must be a writable array of throng.arrays.TRANSFORM that runs forwards")
        count, stride = ctypes.c_size_t(), max(out.strides[0], out.itemsize)
        call("throng_world_get_transforms", self, Kind.of(kind), out, stride, len(out), count)
        return out[: count.value]

    def projectiles(self) -> Table:
        """The shots in flight, as `arrays.PROJECTILE`."""
        return get_array(arrays.PROJECTILE, "throng_world_get_projectiles", self, guess=63)

    def find_units(self, name: str) -> NDArray[np.uint32]:
        """Every id with this name. There may be none."""
        return get_array(np.uint32, "throng_world_find_units", self, *text_in(name), guess=63)

    # A game's own rules

    def counters(self, counter: Named | None = None, unit: Who | None = None) -> Table:
        """As `arrays.COUNTER`: the world's and the teams', and then the units' in id order.

        `counter` asks for that one alone, and `unit` only for that unit's own.
        """
        handle = 0 if counter is None else self._names.find_counter(counter)
        arguments = (self, handle, 0 if unit is None else self._id(unit))
        raw = get_array(dtype_of(_structs.Counter), "throng_world_get_counters", *arguments, guess=63)
        return arrays.counters_out(raw)

    def cooldowns(self, unit: Who | None = None) -> Table:
        """Every ability of every unit, or of one, as `arrays.COOLDOWN`."""
        id = 0 if unit is None else self._id(unit)
        return get_array(arrays.COOLDOWN, "throng_world_get_cooldowns", self, id, guess=63)

    def skill_shots(self) -> Table:
        """Those in flight, as `arrays.SKILL_SHOT`."""
        return get_array(arrays.SKILL_SHOT, "throng_world_get_skill_shots", self, guess=63)

    # One unit

    def find_unit(self, name: str) -> int:
        return int(get_value(ctypes.c_uint32, "throng_world_find_unit", self, *text_in(name)))

    def unit(self, unit: Who) -> Unit:
        return get_record(Unit, "throng_world_get_unit", self, self._id(unit))

    def unit_name(self, unit: Who) -> str:
        return get_text("throng_world_get_unit_name", self, self._id(unit))

    def unit_stats(self, unit: Who) -> dict[str, float]:
        """As they stand after its level, `set_stats` and effects."""
        return marshal.get_stats("throng_world_get_unit_stats", self, self._id(unit))

    def unit_effects(self, unit: Who) -> list[Effect]:
        return marshal.get_records(Effect, "throng_world_get_unit_effects", self, self._id(unit))

    def unit_orders(self, unit: Who) -> list[UnitOrder]:
        """The one that it is carrying out, and then those in its queue."""
        return marshal.get_records(UnitOrder, "throng_world_get_unit_orders", self, self._id(unit))

    def unit_path(self, unit: Who) -> NDArray[np.float32]:
        """The corners that it has yet to walk to. There are none while it walks straight."""
        return marshal.get_points("throng_world_get_unit_path", self, self._id(unit))

    def unit_intent(self, unit: Who) -> Intent:
        """What it waits for, and where it is going."""
        return get_record(Intent, "throng_world_get_unit_intent", self, self._id(unit))

    def hero(self, unit: Who) -> Hero:
        return get_record(Hero, "throng_world_get_hero", self, self._id(unit))

    def wolf(self, unit: Who) -> Wolf:
        return get_record(Wolf, "throng_world_get_wolf", self, self._id(unit))

    def wolf_treat(self, unit: Who) -> str:
        return get_text("throng_world_get_wolf_treat", self, self._id(unit))

    def wolf_data(self, unit: Who) -> str:
        """SNBT, which a spawn's `wolf_data` reads back."""
        return get_text("throng_world_get_wolf_data", self, self._id(unit))

    # Terrain

    def obstacles(self) -> list[Obstacle]:
        with self._lock:
            structs = marshal.get_structs(_structs.Obstacle, "throng_world_get_obstacles", self)
            names = get_text("throng_world_get_obstacle_names", self).encode()
            points = get_array((np.float32, 2), "throng_world_get_obstacle_points", self)
        return [obstacle_of(struct, names, points) for struct in structs]

    def links(self) -> list[Link]:
        with self._lock:
            structs = marshal.get_structs(_structs.Link, "throng_world_get_links", self)
            names = get_text("throng_world_get_link_names", self).encode()
        return [link_of(struct, names) for struct in structs]

    def block_extent(self) -> BlockExtent:
        """A box that holds all the land that is loaded."""
        low, size = _structs.BlockPoint(), _structs.BlockPoint()
        call("throng_world_get_block_extent", self, low, size)
        return BlockExtent(marshal.block_out(low), marshal.block_out(size))

    def block_changes(self, other: "WorldView") -> list[BlockExtent]:
        """Boxes round the blocks that differ from another world's, such as an earlier copy."""
        worlds = (self, expect(other, WorldView))
        rows = get_array((np.int32, 6), "throng_world_get_block_changes", *worlds).tolist()
        return [BlockExtent(BlockPoint(*row[:3]), BlockPoint(*row[3:])) for row in rows]

    def blocks(self, min: Block, size: Block) -> NDArray[np.uint8]:
        """Each block's material, indexed [y, z, x]. It is 0 where the land is not loaded."""
        box = marshal.block_in(size)
        blocks = get_array(np.uint8, "throng_world_get_blocks", self, marshal.block_in(min), box)
        return blocks.reshape(box.y, box.z, box.x)

    def ground_height(self, x: float, z: float) -> float:
        return float(get_value(ctypes.c_float, "throng_world_get_ground_height", self, float(x), float(z)))

    def line_of_sight(self, start: Vector, end: Vector) -> bool:
        """Give the places of eyes, not of feet."""
        ends = (vector_in(start), vector_in(end))
        return bool(get_value(ctypes.c_uint32, "throng_world_get_line_of_sight", self, *ends))

    def find_free_spot(self, position: Vector, radius: float) -> Vec3:
        spot = _structs.Vec3()
        call("throng_world_find_free_spot", self, vector_in(position), float(radius), spot)
        return marshal.vector_out(spot)

    def find_path(self, start: Vector, goal: Vector, radius: float) -> Route:
        """The way that a body of this radius would walk."""
        end = ctypes.c_uint32()
        arguments = (self, vector_in(start), vector_in(goal), float(radius), end)
        return Route(marshal.get_points("throng_world_find_path", *arguments), PathEnd(end.value))

    # Where a body can stand and go

    def unit_body(self, unit: Who) -> Body:
        return get_body("throng_world_get_unit_body", self, self._id(unit))

    def find_floor(self, position: Vector, body: Body = _PERSON) -> Spot:
        """The highest floor that is no more than `step_up` above it, or else the lowest above."""
        return get_record(Spot, "throng_world_find_floor", self, vector_in(position), *body_in(body))

    def find_body_spot(self, position: Vector, body: Body) -> Spot:
        """The nearest spot where it fits."""
        return get_record(Spot, "throng_world_find_body_spot", self, vector_in(position), *body_in(body))

    def slide(self, start: Vector, goal: Vector, body: Body) -> Spot:
        """Where it ends if it makes for `goal` and slides along what it meets."""
        return get_record(Spot, "throng_world_slide", self, vector_in(start), vector_in(goal), *body_in(body))

    def find_body_path(self, start: Vector, goal: Vector, body: Body) -> BodyRoute:
        """The way that it would walk, fly or swim."""
        end = ctypes.c_uint32()
        arguments = (self, vector_in(start), vector_in(goal), *body_in(body), end)
        bends = get_array(arrays.BEND, "throng_world_find_body_path", *arguments, guess=63)
        return BodyRoute(bends, PathEnd(end.value))

    def cast_ray(self, start: Vector, end: Vector, ray: Ray | str = Ray.SIGHT) -> Hit:
        return get_record(Hit, "throng_world_cast_ray", self, vector_in(start), vector_in(end), Ray.of(ray))

    def _id(self, unit: Who) -> SupportsIndex:
        return self.find_unit(unit) if isinstance(unit, str) else unit

    def _raw_info(self) -> _structs.WorldInfo:
        info = _structs.WorldInfo()
        call("throng_world_get_info", self, *marshal.sized(info))
        return info
