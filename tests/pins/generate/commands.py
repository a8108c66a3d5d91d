"""Random commands, alone and in bursts that act on one another within a tick."""

from .cast import TREATS, Cast
from .dice import Json
from .levels import OBSTACLE_NAMES, random_obstacle
from .tables import BUILT_IN_EFFECTS, random_stats

WALKERS = ("hero", "hero", "minion", "monster", "wolf", "boid")
FIGHTERS = ("hero", "minion", "monster", "wolf", "tower")
FOLLOWERS = ("wolf", "boid")

# The verbs of a burst come from one of these.
THEMES = {
    "ties": "spawn spawn remove remove set_leader set_leader tame breed damage",
    "walls": "add_obstacle add_obstacle remove_obstacle spawn place move move knockback breed guard",
    "fight": "attack attack damage damage heal add_effect add_effect remove_effect set_stats knockback stop",
    "pets": "sit follow guard guard tame feed feed breed weather damage attack move place",
    "heroes": "add_gold add_xp move attack stop damage set_stats remove add_effect",
}


class Commands:
    def __init__(self, cast: Cast, map_towers: list[str]) -> None:
        self.cast = cast
        self.dice = cast.dice
        self.map_towers = map_towers
        self.obstacle_names: list[str] = []
        self.focus: list[str] = []  # the names that a burst keeps coming back to

    def burst(self, theme: str, size: int) -> list[Json]:
        self.focus = []
        verbs = THEMES[theme].split()
        return [self.command(self.dice.choice(verbs)) for _ in range(size)]

    def name(self, *kinds: str) -> str:
        fitting = [name for name in self.focus if not kinds or self.cast.kinds[name] in kinds]
        if fitting and self.dice.chance(0.5):
            return self.dice.choice(fitting)
        self.focus.append(self.cast.pick(*kinds))
        return self.focus[-1]

    def victim(self) -> str:
        return (
            self.dice.choice(self.map_towers) if self.map_towers and self.dice.chance(0.25) else self.name()
        )

    def command(self, verb: str) -> Json:
        if verb == "remove_obstacle" and not self.obstacle_names:
            verb = "add_obstacle"
        keys = self.tie(verb) or self.order(verb) or self.change(verb)
        return {"do": verb} | keys | self.dice.maybe(0.1, tag=lambda: self.dice.randint(100, 999))

    def tie(self, verb: str) -> Json | None:
        """The commands that make, part or join units."""
        cast, dice = self.cast, self.dice
        match verb:
            case "spawn":
                unit = cast.spawn()
                self.focus += [unit[key] for key in ("name", "leader", "owner") if key in unit]
                return unit
            case "remove":
                return {"unit": self.victim()}
            case "set_leader":
                return {"unit": self.name(*FOLLOWERS), "leader": self.name() if dice.chance(0.8) else None}
            case "tame":
                wolf = self.name("wolf")
                return {"unit": wolf, "owner": cast.pick("hero", before=max(1, cast.rank(wolf)))}
            case "breed":
                parent, partner = self.name("wolf"), self.name("wolf")
                named = dice.maybe(0.7, name=lambda: parent if dice.chance(0.3) else cast.add_name("wolf"))
                return {"unit": parent, "partner": partner} | named
        return None

    def order(self, verb: str) -> Json | None:
        cast, dice = self.cast, self.dice
        match verb:
            case "move":
                return {
                    "unit": self.name(*WALKERS),
                    "to": dice.vector(cast.reach * 1.1, dice.choice([0, 0, 9])),
                }
            case "stop":
                return {"unit": self.name()}
            case "attack":
                return {"unit": self.name(*FIGHTERS), "target": self.victim()}
            case "sit":
                return {"unit": self.name("wolf")}
            case "follow":
                return {"unit": self.name(*FOLLOWERS)}
            case "guard":
                return {"unit": self.name("wolf")} | dice.maybe(0.6, to=cast.point)
            case "feed":
                return {"unit": self.name("wolf"), "item": dice.choice([*TREATS, "mod:biscuit"])}
        return None

    def change(self, verb: str) -> Json:
        """The commands that change a unit or the world from outside."""
        cast, dice = self.cast, self.dice
        effect = dice.choice([*BUILT_IN_EFFECTS, *["hex", "ward"] * 3])
        match verb:
            case "place":
                facing = dice.maybe(
                    0.3,
                    heading=lambda: [dice.choice([-1, 0.3]), *dice.vector(2)[1:]],
                    velocity=lambda: dice.vector(9, 3),
                )
                return {"unit": self.name(), "to": cast.point(dice.choice([0, 0, 12]))} | facing
            case "damage":
                blow = {"unit": self.victim(), "amount": dice.choice([0, 2.5, 8, 15, 50, 220, 99999])}
                typed = dice.maybe(0.4, damage_type=lambda: dice.choice(["magic", "true"]))
                return blow | typed | dice.maybe(0.7, source=self.name)
            case "heal":
                return {"unit": self.victim(), "amount": dice.choice([0, 4, 500])}
            case "add_gold":
                return {"unit": self.name("hero"), "amount": dice.choice([-900, 35])}
            case "add_xp":
                return {"unit": self.name("hero"), "amount": dice.choice([50, 700, 99999])}
            case "add_effect":
                timed = {"unit": self.victim(), "effect": effect, "seconds": dice.choice([0, 0.1, 1, 3, 60])}
                return timed | dice.maybe(0.3, source=self.name)
            case "remove_effect":
                return {"unit": self.name(), "effect": effect}
            case "knockback":
                return {"unit": self.name(), "by": dice.vector(dice.choice([2, 20]), 3)}
            case "set_stats":
                name = self.name()
                return {
                    "unit": name,
                    "stats": random_stats(dice, cast.kinds[name if dice.chance(0.9) else self.name()]),
                }
            case "weather":
                return {"weather": dice.choice(["thunder", "thunder", "clear"])}
            case "add_obstacle":
                obstacle = random_obstacle(dice, cast.reach * 0.6) | {"name": dice.choice(OBSTACLE_NAMES)}
                self.obstacle_names.append(obstacle["name"])
                return obstacle
            case "remove_obstacle":
                return {"name": dice.choice(self.obstacle_names)}
        raise ValueError(f"no command is called {verb}")
