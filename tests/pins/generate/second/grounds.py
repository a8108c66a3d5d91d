"""Random meshes, blocks, prisms and links, which lie within `reach` of the origin."""

from ..dice import Dice, Json

MATERIALS = ["air", "solid", "solid", "slab", "fence", "glass", "water", "water"]
LINK_NAMES = ["ladder", "rope"]
OUTLINES: list[list[tuple[float, float]]] = [
    [(0, 0), (2, 0), (0, 2)],
    [(0, 0), (2, 1), (0, 2), (1, 1)],
    [(0, 0), (3, 0), (3, 3), (2.5, 3), (2.5, 0.5), (0.5, 0.5), (0.5, 3), (0, 3)],
]


def random_link(dice: Dice, reach: int) -> Json:
    ends = {"name": dice.choice(LINK_NAMES), "from": dice.vector(reach, 3), "to": dice.vector(reach, 3)}
    return ends | dice.maybe(0.6, seconds=lambda: dice.choice([0.1, 0.5, 2]), both_ways=lambda: True)


def random_prism(dice: Dice, reach: int) -> Json:
    """A triangle, an arrowhead or a cup, stretched and sheared."""
    outline = dice.choice(OUTLINES)
    x, _, z = dice.vector(reach * 0.7)
    scale, shear = dice.number(0.5, 3), dice.choice([0, 0, 0.4, -1])
    points = [[round(x + scale * (a + shear * b), 2), round(z + scale * b, 2)] for a, b in outline]
    prism = {"points": points, "bottom": dice.choice([-5, 0, 2]), "top": dice.choice([3, 9])}
    return {"name": "wall", "prism": prism} | dice.maybe(0.4, stops=lambda: [dice.choice(["walk", "sight"])])


def random_volume(dice: Dice, reach: int) -> Json:
    corner = [
        dice.randint(-reach, reach - 2),
        dice.choice([-3, -2, -1, 0, 0, 0, 2]),
        dice.randint(-reach, reach - 2),
    ]
    width, depth = dice.sample([dice.randint(1, 3), dice.randint(1, reach)], 2)
    return {"min": corner, "size": [width, dice.randint(1, 4), depth], "fill": dice.choice(MATERIALS)}


def bare_land(x: int, z: int, side: int) -> Json:
    return {"min": [x, -4, z], "size": [side, 20, side], "runs": [4 * side**2, "solid", 16 * side**2, "air"]}


def random_blocks(dice: Dice, reach: int) -> Json:
    pond = {"min": [2, -3, 2], "size": [7, 3, 7], "fill": "water"}
    volumes = [random_volume(dice, reach) for _ in range(dice.choice([3, 8, 16]))]
    return {"blocks": [bare_land(-reach - 4, -reach - 4, 2 * reach + 8), *volumes, pond]}


def random_mesh(dice: Dice, reach: int) -> Json:
    """Sixteen squares, each a floor, a step, a ramp or a hole. Some have a deck or a wall."""
    side = (reach + 2) / 2
    floors: list[list[float]] = []
    walls: list[list[float]] = []
    for x, z in ((column * side, row * side) for row in range(-2, 2) for column in range(-2, 2)):
        shapes = [dice.choice([(0, 0)] * 7 + [(0.5, 0.5), (-2, -2), (0, 3), (3, 0), None])]
        shapes += [(3, 3)] if shapes == [(0, 0)] and dice.chance(0.3) else []
        for west, east in filter(None, shapes):
            floors += [[x, west, z], [x + side, east, z], [x + side, east, z + side], [x, west, z + side]]
        if dice.chance(0.2):
            walls += [[x, 0, z], [x + side, 0, z], [x, 7, z]]
    polygons = [list(range(first, first + 4)) for first in range(0, len(floors), 4)]
    mesh: Json = {"vertices": floors, "polygons": polygons}
    mesh |= dice.maybe(
        0.3, materials=lambda: [dice.choice([None, None, "water"]) for _ in polygons], inset=lambda: 0.3
    )
    triangles = [list(range(first, first + 3)) for first in range(0, len(walls), 3)]
    return {"mesh": mesh} | ({"solids": {"vertices": walls, "triangles": triangles}} if walls else {})
