"""A scenario with its tables and map, resolved."""

import ctypes
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _marshal as marshal
from . import _structs, arrays
from ._level import Beside, get_body
from ._library import Handle, call, invoke
from .enums import Kind, Team
from .errors import ArgumentError, NotFoundError
from .library import scenario_text
from .records import AbilityInfo, CounterInfo, LaneInfo, MaterialInfo, RulesInfo, TypeInfo
from .terrain import BlockVolume, Body, HeightMap, Link, Mesh, Obstacle, Solids

#: A dict, JSON text or bytes, a file, or the name of a built-in scenario. A str with a "{" in it is JSON.
Scenario: TypeAlias = Mapping[str, Any] | str | bytes | os.PathLike[str]
#: Gives the text of an included file, for its path from the scenario's folder.
FileReader: TypeAlias = Callable[[str], str | bytes]
#: A type, lane, effect, item, material, counter or ability: its name, or its handle in these rules.
Named: TypeAlias = str | SupportsIndex


def _file_of(scenario: Scenario) -> Path | None:
    if isinstance(scenario, bytes | Mapping):
        return None
    if isinstance(scenario, str) and (
        "{" in scenario or (scenario.isidentifier() and not Path(scenario).is_file())
    ):
        return None
    return Path(scenario)


def read_scenario(scenario: Scenario) -> bytes:
    if file := _file_of(scenario):
        return file.read_bytes()
    if isinstance(scenario, bytes):
        return scenario
    if isinstance(scenario, str):
        return (scenario if "{" in scenario else scenario_text(scenario)).encode()
    return marshal.json_in(scenario).encode()


def read_includes(scenario: Scenario, text: bytes, read: FileReader | None = None) -> dict[str, bytes]:
    """All that a scenario includes, by name. `text` is its own."""
    file = _file_of(scenario)
    folder = file.parent if file else Path()
    files: dict[str, bytes] = {}
    unread = [("", text)]
    while unread:
        includer, content = unread.pop()
        lines = marshal.get_text(
            "throng_scenario_get_includes", *marshal.bytes_in(content), *marshal.text_in(includer)
        )
        for name in lines.split("\n")[:-1]:
            if name not in files:
                given = read(name) if read else (folder / name).read_bytes()
                files[name] = given.encode() if isinstance(given, str) else given
                unread.append((name, files[name]))
    return files


class _Carrier(Handle):
    """A world that is made only to save or load its rules."""

    _destroy = "throng_world_destroy"


def _rules_of_save(data: bytes) -> "Rules":
    with _Carrier._made_by("throng_world_create_from_save", *marshal.bytes_in(data), None, 0) as world:
        return Rules._made_by("throng_rules_create_from_world", world)


class Rules(Handle):
    """They never change, and any number of worlds may share them.

    `overrides` edits the scenario first, as `--set` does: `{"tables.minions.melee.hp": 450}`.
    Included files come from `read`, or else from beside the scenario's file or from the current folder.
    """

    _destroy = "throng_rules_destroy"

    def __init__(
        self,
        scenario: Scenario,
        overrides: Mapping[str, object] | None = None,
        read: FileReader | None = None,
    ) -> None:
        lines = ""
        for path, value in (overrides or {}).items():
            if "\n" in path or "=" in path:
                raise ArgumentError(f"{path!r} is not a path such as tables.minions.melee.hp")
            lines += f"{path}={marshal.json_in(value)}\n"
        text = read_scenario(scenario)
        arguments = (*marshal.bytes_in(text), *marshal.text_in(lines))
        included = read_includes(scenario, text, read)
        if not included:
            self._open("throng_rules_create", *arguments)
            return
        files = (_structs.IncludedFile * len(included))()
        pile = bytearray()
        for file, (name, content) in zip(files, included.items(), strict=True):
            for place, part in ((file.name, name.encode()), (file.content, content)):
                place.start, place.length = len(pile), len(part)
                pile += part
        self._open(
            "throng_rules_create_with_includes", *arguments, files, len(files), *marshal.bytes_in(pile)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        if self.info.behaviour == 1:
            return Rules, (self.to_json(),)
        # Only a saved world has the tables as they were written, which `set_table` edits.
        with _Carrier._made_by("throng_world_create", self, None, 0) as world:
            return _rules_of_save, (marshal.get_array(np.uint8, "throng_world_save", world).tobytes(),)

    @property
    def info(self) -> RulesInfo:
        return marshal.get_record(RulesInfo, "throng_rules_get_info", self)

    @property
    def fingerprint(self) -> int:
        """A hash of everything but the seed, for peers to compare before they play."""
        return int(marshal.get_value(ctypes.c_uint64, "throng_rules_get_fingerprint", self))

    def to_json(self) -> str:
        """The scenario with every table and default written out."""
        return marshal.get_text("throng_rules_get_json", self, guess=1 << 16)

    def find_type(self, type: Named, kind: Kind | str = Kind.ANY) -> int:
        return self._find("throng_rules_find_type", type, Kind.of(kind))

    def find_lane(self, lane: Named) -> int:
        return self._find("throng_rules_find_lane", lane)

    def find_effect(self, effect: Named) -> int:
        return self._find("throng_rules_find_effect", effect)

    def find_item(self, item: Named) -> int:
        return self._find("throng_rules_find_item", item)

    def find_material(self, material: Named) -> int:
        return self._find("throng_rules_find_material", material)

    def find_counter(self, counter: Named) -> int:
        return self._find("throng_rules_find_counter", counter)

    def find_ability(self, ability: Named) -> int:
        return self._find("throng_rules_find_ability", ability)

    def find_team(self, team: Named) -> Team:
        return Team(self._find("throng_rules_find_team", team))

    def team_name(self, team: SupportsIndex) -> str:
        return self._name("throng_rules_get_team_name", team)

    def lane_info(self, lane: Named) -> LaneInfo:
        return marshal.get_record(LaneInfo, "throng_rules_get_lane_info", self, self.find_lane(lane))

    def type_name(self, type: SupportsIndex) -> str:
        return self._name("throng_rules_get_type_name", type)

    def lane_name(self, lane: SupportsIndex) -> str:
        return self._name("throng_rules_get_lane_name", lane)

    def effect_name(self, effect: SupportsIndex) -> str:
        return self._name("throng_rules_get_effect_name", effect)

    def item_name(self, item: SupportsIndex) -> str:
        return self._name("throng_rules_get_item_name", item)

    def material_name(self, material: SupportsIndex) -> str:
        return self._name("throng_rules_get_material_name", material)

    def counter_name(self, counter: SupportsIndex) -> str:
        return self._name("throng_rules_get_counter_name", counter)

    def ability_name(self, ability: SupportsIndex) -> str:
        return self._name("throng_rules_get_ability_name", ability)

    def counter_info(self, counter: Named, team: Team | str = Team.NONE) -> CounterInfo:
        """A counter's row in one team's tables."""
        row = (self.find_counter(counter), self.find_team(team))
        return marshal.get_record(CounterInfo, "throng_rules_get_counter_info", self, *row)

    def ability_info(self, ability: Named, team: Team | str = Team.NONE) -> AbilityInfo:
        row = (self.find_ability(ability), self.find_team(team))
        return marshal.get_record(AbilityInfo, "throng_rules_get_ability_info", self, *row)

    def ability_cost(self, ability: Named, team: Team | str = Team.NONE) -> dict[str, float]:
        """What it costs beside gold, by counter."""
        row = (self.find_ability(ability), self.find_team(team))
        prices = marshal.get_structs(_structs.Counter, "throng_rules_get_ability_cost", self, *row)
        return {self.counter_name(price.counter): price.amount / marshal.THOUSANDTHS for price in prices}

    def material_info(self, material: Named) -> MaterialInfo:
        handle = self.find_material(material)
        return marshal.get_record(MaterialInfo, "throng_rules_get_material_info", self, handle)

    def type_body(self, type: Named, team: Team | str = Team.NONE) -> Body:
        return get_body("throng_rules_get_type_body", self, self.find_type(type), self.find_team(team))

    def type_info(self, type: Named) -> TypeInfo:
        return marshal.get_record(TypeInfo, "throng_rules_get_type_info", self, self.find_type(type))

    def type_stats(self, type: Named, team: Team | str = Team.NONE) -> dict[str, float]:
        """A type's row in one team's tables."""
        return marshal.get_stats(
            "throng_rules_get_type_stats", self, self.find_type(type), self.find_team(team)
        )

    def waypoints(self, lane: Named) -> NDArray[np.float32]:
        """A row for each, from its first team's end to the other's."""
        return marshal.get_points("throng_rules_get_waypoints", self, self.find_lane(lane))

    def events_json(self, events: marshal.Table) -> str:
        """Events of a world with these rules, as JSON Lines."""
        raw = arrays.events_in(events)
        return marshal.get_text(
            "throng_events_get_json", self, raw, raw.itemsize, len(raw), guess=256 * len(raw)
        )

    def with_terrain(
        self,
        heights: ArrayLike | None = None,
        origin: tuple[float, float] = (0, 0),
        cell: float = 1,
        obstacles: Iterable[Obstacle] = (),
    ) -> Self:
        """New rules. `heights`, indexed [z, x], replaces any height map, and `obstacles` are added."""
        grid, height_map = np.empty((0, 0), np.float32), None
        if heights is not None:
            grid = np.ascontiguousarray(heights, np.float32)
            if grid.ndim != 2:
                raise ArgumentError(f"heights has the shape {grid.shape}; expected rows and columns")
            x, z = origin
            height_map = _structs.HeightMap(x, z, cell, grid.shape[1], grid.shape[0])
        beside = Beside(self.find_material)
        return self._made_by(
            "throng_rules_create_with_prisms",
            self,
            *(height_map, ctypes.sizeof(_structs.HeightMap), grid, grid.size),
            *marshal.structs_in(_structs.Obstacle, [beside.obstacle(one) for one in obstacles]),
            *beside.text.arguments(),
            *beside.points.arguments(),
        )

    def with_mesh(
        self,
        vertices: ArrayLike,
        polygons: Iterable[Sequence[int] | NDArray[Any]],
        materials: Iterable[Named | None] = (),
        inset: float = 0,
    ) -> Self:
        """New rules, whose ground is these floors. Each polygon holds rows of `vertices`."""
        points, rows = marshal.rows_in(vertices, 3, "vertices"), list(polygons)
        corners = marshal.wholes_in([corner for row in rows for corner in row], np.uint32, "polygons")
        counts = np.array([len(row) for row in rows], np.uint32)
        handles = marshal.wholes_in(
            [self.find_material(one or 0) for one in materials], np.uint8, "materials"
        )
        lists = (points, len(points), corners, len(corners), counts, len(counts), handles, len(handles))
        return self._made_by("throng_rules_create_with_mesh", self, *lists, float(inset))

    def with_solids(self, vertices: ArrayLike, triangles: ArrayLike) -> Self:
        """New rules, in which these triangles stop sight, shots and fliers."""
        points = marshal.rows_in(vertices, 3, "vertices")
        corners = marshal.wholes_in(triangles, np.uint32, "triangles")
        if np.shape(triangles)[1:] not in ((), (3,)):
            raise ArgumentError(f"triangles has the shape {np.shape(triangles)}; expected rows of 3 numbers")
        return self._made_by(
            "throng_rules_create_with_solids", self, points, len(points), corners, len(corners)
        )

    def with_blocks(self, volumes: Iterable[BlockVolume]) -> Self:
        """New rules, whose ground is blocks. These lie over any that there are, later over earlier."""
        beside = Beside(self.find_material)
        return self._made_by(
            "throng_rules_create_with_blocks",
            self,
            *marshal.structs_in(_structs.BlockVolume, [beside.volume(one) for one in volumes]),
            *beside.runs.arguments(),
            *beside.blocks.arguments(),
        )

    def with_links(self, links: Iterable[Link]) -> Self:
        """New rules, with these links as well."""
        beside = Beside(self.find_material)
        structs = marshal.structs_in(_structs.Link, [beside.link(one) for one in links])
        return self._made_by("throng_rules_create_with_links", self, *structs, *beside.text.arguments())

    def mesh(self) -> Mesh | None:
        counts = marshal.get_array(np.uint32, "throng_rules_get_mesh_corner_counts", self)
        if len(counts) == 0:
            return None
        corners = marshal.get_array(np.uint32, "throng_rules_get_mesh_corners", self)
        return Mesh(
            marshal.get_points("throng_rules_get_mesh_vertices", self),
            np.split(corners, np.cumsum(counts[:-1], dtype=np.int64)),
            marshal.get_array(np.uint8, "throng_rules_get_mesh_materials", self),
            self.info.mesh_inset,
        )

    def solids(self) -> Solids | None:
        corners = marshal.get_array(np.uint32, "throng_rules_get_solid_corners", self)
        if len(corners) == 0:
            return None
        return Solids(marshal.get_points("throng_rules_get_solid_vertices", self), corners.reshape(-1, 3))

    def height_map(self) -> HeightMap | None:
        place = _structs.HeightMap()
        call("throng_rules_get_height_map", self, *marshal.sized(place))
        if place.columns == 0:
            return None
        heights = marshal.get_array(
            np.float32, "throng_rules_get_heights", self, guess=place.rows * place.columns
        )
        return HeightMap(
            heights.reshape(place.rows, place.columns), (place.origin_x, place.origin_z), place.cell
        )

    def _find(self, function: str, named: Named, *arguments: object) -> int:
        if not isinstance(named, str):
            return named.__index__()
        return int(marshal.get_value(ctypes.c_uint32, function, self, *arguments, *marshal.text_in(named)))

    def _name(self, function: str, handle: SupportsIndex) -> str:
        name: bytes = invoke(function, self, handle)
        if not name:
            raise NotFoundError(f"these rules have no {function.split('_')[-2]} {handle}")
        return name.decode()
