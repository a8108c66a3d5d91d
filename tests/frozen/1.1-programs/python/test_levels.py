import copy

import numpy as np
import pytest
import throng
from throng import BlockVolume, Body, Box, Link, Prism
from throng import commands as do

WEDGE = ((1, 1), (5, 1), (1, 4))
SQUARE = [[0, 0, 0], [4, 0, 0], [4, 0, 4], [0, 0, 4]]


@pytest.fixture
def base():
    return throng.Rules({"behaviour": 2})


@pytest.fixture
def land(base):
    """Solid up to y = 1, with a pane of glass across x = 8 from z = 0 to 4."""
    volumes = [
        BlockVolume((0, 0, 0), (16, 8, 16), runs=[(256, "solid"), (7 * 256, "air")]),
        BlockVolume((8, 1, 0), (1, 4, 4), "glass"),
    ]
    rules = base.with_blocks(volumes).with_links([Link((1, 1, 9), (5, 1, 9), name="rope")])
    return throng.World(rules)


def test_a_mesh_goes_in_as_arrays_and_comes_back(base):
    polygons, materials = [[0, 1, 2, 3], [0, 1, 2]], [None, "glass"]
    rules = base.with_mesh(np.array(SQUARE), polygons, materials, 0.25).with_solids(SQUARE, [[0, 1, 3]])
    mesh = {"vertices": SQUARE, "polygons": polygons, "materials": materials, "inset": 0.25}
    terrain = {"mesh": mesh, "solids": {"vertices": SQUARE, "triangles": [[0, 1, 3]]}}
    assert rules.fingerprint == throng.Rules({"behaviour": 2, "terrain": terrain}).fingerprint
    assert base.with_mesh(*rules.mesh()).with_solids(*rules.solids()).fingerprint == rules.fingerprint
    assert (rules.info.ground, base.mesh(), base.solids()) == (throng.Ground.MESH, None, None)
    with pytest.raises(throng.ArgumentError, match="whole numbers"):
        base.with_mesh(SQUARE, [[0, 1, -2]])


def test_blocks_are_indexed_by_y_then_z_then_x(base):
    blocks = np.full((2, 3, 4), base.find_material("air"), np.uint8)
    blocks[0, 2, 3] = base.find_material("fence")
    world = throng.World(base.with_blocks([BlockVolume((0, 0, 0), (4, 2, 3), blocks=blocks)]))
    assert np.array_equal(world.blocks((0, 0, 0), (4, 2, 3)), blocks)
    assert world.block_changes(throng.World(base)) == [((0, 0, 0), (4, 2, 3))]
    with pytest.raises(TypeError):
        world.block_changes(base)
    assert world.block_extent() == ((0, 0, 0), (16, 16, 16))
    fence = world.find_floor((3.5, 2, 2.5), Body(height=0.25))
    assert (base.material_name(fence.material), fence.floor_height) == ("fence", 1.5)
    assert base.material_info("fence").see_through
    with pytest.raises(throng.ArgumentError, match="indexed"):
        base.with_blocks([BlockVolume((0, 0, 0), (2, 3, 4), blocks=blocks)])


def test_prisms_and_links_come_back_as_they_went_in(base):
    obstacles = [Box((7, 0, 7), (8, 2, 8), stops=throng.Stops.SIGHT), Prism(WEDGE, 0, 3, "wedge")]
    links = [Link((0, 0, 0), (9, 0, 0), True, 2.5, "rope")]
    world = throng.World(base.with_terrain(obstacles=obstacles).with_links(links))
    assert (world.obstacles(), world.links()) == (obstacles, links)


BOX = {"min": [2, 0, 2], "size": [3, 1, 1]}
RUNS = {**BOX, "runs": [2, "air", 1, "slab"]}
TYPED_AND_WRITTEN = [
    (do.set_blocks((2, 0, 2), (3, 1, 1), fill="water"), {**BOX, "fill": "water"}),
    (do.set_blocks((2, 0, 2), (3, 1, 1), runs=[(2, "air"), (1, "slab")]), RUNS),
    (do.unload_blocks((2, 0, 2), (3, 1, 1)), BOX),
    (
        do.add_link((0, 0, 0), (1, 1, 7), seconds=2, both_ways=True, name="vine"),
        {"from": [0, 0, 0], "to": [1, 1, 7], "seconds": 2, "both_ways": True, "name": "vine"},
    ),
    (
        do.move(1, (9, 0, 9), engage=True, queue=True),
        {"unit": 1, "to": [9, 0, 9], "engage": True, "queue": True},
    ),
    (do.hold(1, queue=True), {"unit": 1, "queue": True}),
    (do.set_team(1, "red"), {"unit": 1, "team": "red"}),
    (do.set_relation("red", "blue", "ally"), {"team": "red", "other": "blue", "relation": "ally"}),
    (do.remove_link("rope"), {"name": "rope"}),
    (
        do.add_obstacle(Prism(WEDGE, 1, 3, stops="walk"), keep_open=True),
        {"prism": {"points": WEDGE, "bottom": 1, "top": 3}, "stops": "walk", "keep_open": True},
    ),
]


@pytest.mark.parametrize(("command", "written"), TYPED_AND_WRITTEN)
def test_a_typed_command_does_what_its_json_does(land, command, written):
    land.submit(do.spawn("hero", position=(12, 1, 12)))
    twin, untouched = copy.copy(land), copy.copy(land)
    land.submit(command)
    twin.submit_json({"do": str(command.verb), **written})
    assert land.hash() == twin.hash()
    for each in (land, twin, untouched):
        each.step()
    assert land.hash() == twin.hash() != untouched.hash()


def test_blocks_that_were_read_can_be_set_elsewhere(land):
    pane = land.blocks((7, 1, 0), (2, 4, 5))
    land.submit(do.set_blocks((1, 1, 1), (2, 4, 5), blocks=pane))
    land.step()
    assert np.array_equal(land.blocks((1, 1, 1), (2, 4, 5)), pane)


def test_a_body_slides_finds_its_way_and_looks_about(land):
    body, start, goal = Body(0.5), (6, 1, 2), (11, 1, 2)
    assert land.slide(start, goal, body).position == pytest.approx((7.5, 1, 2), abs=0.01)
    assert land.find_body_spot((7.9, 1, 2), body).position == pytest.approx((7.5, 1, 2), abs=0.01)
    bends, end = land.find_body_path(start, goal, body)
    assert (end, tuple(bends["position"][-1])) == (throng.PathEnd.GOAL, goal)
    assert bends["position"][:, 2].max() > 4
    assert land.slide((6, 2, 2), (6, 5, 2), Body(0.5, moves="fly")).position.y == 5

    assert not land.cast_ray((6, 2.5, 2.5), (11, 2.5, 2.5)).found
    hit = land.cast_ray((6, 2.5, 2.5), (11, 2.5, 2.5), "solid")
    assert (hit.struck, hit.block, hit.normal) == (throng.Struck.GROUND, (8, 2, 2), (-1, 0, 0))


def test_units_and_types_have_bodies(land, world):
    land.submit(do.spawn("hero", name="ann", position=(1, 1, 1), stats={"step_up": 0}))
    land.step()
    assert land.unit_body("ann").step_up == 0
    assert land.rules.type_body("aerial").moves == throng.Moves.FLY
    with pytest.raises(throng.StateError, match='"behaviour": 2'):
        world.find_floor((0, 0, 0))
