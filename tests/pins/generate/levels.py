"""Random terrain and maps, which lie within `reach` of the origin."""

from .dice import Dice, Json

OBSTACLE_NAMES = ["gate", "rock", "wall"]


def random_obstacle(dice: Dice, reach: float) -> Json:
    x, _, z = dice.vector(reach)
    foot = dice.choice([0, 0, 0, -5, -5, 1, 3])
    height = dice.choice([0.5, 4, 9, 30])
    named = dice.maybe(0.7, name=lambda: dice.choice(OBSTACLE_NAMES))
    if dice.chance(0.35):
        return named | {
            "cylinder": {"position": [x, foot, z], "radius": dice.number(0.2, reach / 4), "height": height}
        }
    width, depth = dice.sample([dice.number(0.2, 3), dice.number(1, reach)], 2)
    far = [round(x + width, 1), foot + height, round(z + depth, 1)]
    return named | {"box": {"min": [x, foot, z], "max": far}}


def random_pen(dice: Dice, reach: float) -> list[Json]:
    """Four walls with no way through until the gate is removed."""
    x, z, side = round(dice.uniform(-reach, 0)), round(dice.uniform(-reach, 0)), dice.randint(3, 12)
    walls = [(0, 0, side, 1), (0, side, side + 1, side + 1), (0, 0, 1, side), (side, 0, side + 1, side)]
    boxes: list[Json] = [
        {"box": {"min": [x + a, -9, z + b], "max": [x + c, 12, z + d]}} for a, b, c, d in walls
    ]
    boxes[0]["name"] = "gate"
    return boxes


def random_heights(dice: Dice, reach: float) -> Json:
    points = dice.randint(2, 7)
    cell = round(2 * reach / points, 1)
    top = max(1, cell * dice.choice([0.3, 0.7, 1.3]))
    rows = [[round(dice.uniform(-0.2 * top, top)) for _ in range(points)] for _ in range(dice.randint(1, 7))]
    return {"origin": [-reach, -reach], "cell": cell, "rows": rows}


def random_terrain(dice: Dice, reach: float) -> Json:
    obstacles = [random_obstacle(dice, reach) for _ in range(dice.choice([0, 2, 5, 10]))]
    if dice.chance(0.3):
        obstacles += random_pen(dice, reach)
    return {"obstacles": obstacles} | dice.maybe(0.5, heights=lambda: random_heights(dice, reach))


def random_map(dice: Dice, reach: float) -> Json:
    lanes, towers = [], []
    for name, side in [("mid", 0), ("top", 1), ("bot", -1)][: dice.randint(1, 3)]:
        z = round(side * reach * 0.6)
        bends = [[round(share * reach), 0, z + dice.randint(-3, 3)] for share in (-0.4, 0.4)]
        lanes.append({"name": name, "waypoints": [[4 - reach, 0, 0], *bends, [reach - 4, 0, 0]]})
        for team, sign in (("blue", -1), ("red", 1)):
            for tower, share in [("outer", 0.35), ("base", 0.6)][: dice.choice([0, 1, 1, 2])]:
                position = [round(sign * share * reach), 0, z + dice.randint(-2, 2)]
                towers.append({"team": team, "lane": name, "type": tower, "position": position})
    bases = {
        team: {"position": [sign * reach, 0, 0], "crystal": {"position": [sign * (reach - 5), 0, 0]}}
        for team, sign in (("blue", -1), ("red", 1))
    }
    return {"lanes": lanes, "bases": bases, "towers": towers}
