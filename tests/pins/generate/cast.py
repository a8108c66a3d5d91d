"""Random units, and the names that commands call them by."""

from dataclasses import dataclass, field

from .dice import Dice, Json, Vector
from .tables import TYPES, random_stats

TREATS = ["beef", "rabbit", "chicken"]


@dataclass
class Cast:
    """Release 1.0 never returns from a cycle of owners, so no unit is owned by a later name than its own."""

    dice: Dice
    kind_weights: dict[str, float]
    reach: float
    lanes: list[str]
    counts: list[int]  # the sizes of groups to choose from
    kinds: dict[str, str] = field(default_factory=dict)  # by name, in order

    def add_name(self, kind: str) -> str:
        name = f"{'n' if kind == 'minion' else kind[0]}{len(self.kinds)}"
        self.kinds[name] = kind
        return name

    def rank(self, name: str) -> int:
        return list(self.kinds).index(name)

    def pick(self, *kinds: str, before: int | None = None) -> str:
        """Usually a name of one of these kinds, and now and then one that will be refused."""
        names = list(self.kinds)[:before]
        fitting = [name for name in names if self.kinds[name] in kinds]
        return self.dice.choice(fitting if fitting and self.dice.chance(0.93) else names)

    def point(self, height: float = 0) -> Vector:
        return self.dice.vector(self.reach * self.dice.choice([0.2, 0.6, 1]), height)

    def unit(self, name: str) -> Json:
        """With no owner and no leader."""
        dice, kind = self.dice, self.kinds[name]
        unit: Json = {"name": name, "kind": kind, "position": self.point(8 if kind == "boid" else 0)}
        if len(TYPES[kind]) > 1 and dice.chance(0.8):
            unit["type"] = dice.choice(TYPES[kind])
        if dice.chance(0.9 if kind in ("minion", "tower", "hero") else 0.15):
            unit["team"] = dice.choice(["blue", "red"])
        if kind in ("minion", "hero") and "team" in unit and self.lanes and dice.chance(0.7):
            unit["lane"] = dice.choice(self.lanes)
        if kind == "hero" and "team" in unit and self.lanes and dice.chance(0.7):
            unit["control"] = "bot"
        if dice.chance(0.3 if kind in ("hero", "tower") else 0.75):
            unit["count"] = dice.choice(self.counts[:2] if kind in ("hero", "tower") else self.counts)
            side = (
                round(dice.choice([0, 1, 2, 4]) * unit["count"] ** 0.5) if unit["count"] < 50 else self.reach
            )
            unit["spread"] = [side, 4 if kind == "boid" else 0, side]
        unit |= dice.maybe(0.55, stats=lambda: random_stats(dice, kind))
        if kind in ("wolf", "monster") and dice.chance(0.6):
            unit["stats"] = {"hp": dice.choice([60, 300, 1500])} | unit.get("stats", {})
        if kind == "hero" and dice.chance(0.6):
            unit["stats"] = {"damage": dice.choice([5, 40]), "hp": dice.choice([90, 600])} | unit.get(
                "stats", {}
            )
        unit |= dice.maybe(0.1, hp=lambda: dice.choice([1, 8, 90]), tag=lambda: dice.randint(1, 99))
        unit |= dice.maybe(0.08, velocity=lambda: dice.vector(9, 3))
        if kind == "wolf":
            unit |= dice.maybe(0.15, wolf_data=self.wolf_data) or dice.maybe(0.1, inbred=lambda: True)
        return unit

    def wolf_data(self) -> str:
        x, _, z = (round(value) for value in self.point())
        parts = [
            f"scale:{self.dice.choice([0.25, 1.2, 5])}f",
            f"is_guarding:1b,guard_x:{x},guard_y:2,guard_z:{z}",
            f"favorite_treat:'minecraft:{self.dice.choice(TREATS)}'",
            "gift_merits:25",
            "is_inbred:1b",
        ]
        return "{" + ",".join(self.dice.sample(parts, 2)) + "}"

    def give_owner(self, unit: Json, owners: list[str]) -> None:
        owners = [name for name in owners if unit["kind"] != "wolf" or self.kinds[name] == "hero"]
        if owners:
            unit["owner"] = self.dice.choice(owners)
            for key in ("team", "lane", "control"):
                unit.pop(key, None)

    def can_follow(self, unit: Json) -> bool:
        return unit["kind"] in ("wolf", "boid") and "owner" not in unit and unit.get("type") != "murmuration"

    def first_units(self, entries: int) -> list[Json]:
        units: list[Json] = []
        for index in range(entries):
            kind = "hero" if index == 0 else self.dice.weighted(self.kind_weights)
            unit = self.unit(self.add_name(kind))
            leaders = [other["name"] for other in units if "leader" not in other]
            if self.dice.chance({"wolf": 0.6, "monster": 0.3, "boid": 0.1}.get(kind, 0.2)):
                self.give_owner(unit, [other["name"] for other in units])
            if self.can_follow(unit) and self.dice.chance(0.25):
                unit["leader"] = self.dice.choice(leaders)
            units.append(unit)
        if self.dice.chance(0.5):
            self.dice.shuffle(units)  # so that an owner or a leader may have the higher id
        return units

    def spawn(self) -> Json:
        dice = self.dice
        name = self.pick() if dice.chance(0.6) else self.add_name(dice.weighted(self.kind_weights))
        unit = self.unit(name)
        if dice.chance(0.35):
            self.give_owner(unit, list(self.kinds)[: self.rank(name) + 1])
        if self.can_follow(unit) and dice.chance(0.6):
            unit["leader"] = self.pick("boid", "wolf", "hero")
        return unit
