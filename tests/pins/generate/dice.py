"""Random choices, as short JSON values."""

import random
from collections.abc import Callable, Mapping
from typing import Any

Json = dict[str, Any]
Vector = list[float]
Choices = Mapping[str, list[Any]]


class Dice(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def number(self, low: float, high: float) -> float:
        """Often whole, so that distances tie."""
        value = round(self.uniform(low, high), 1)
        return round(value) if self.chance(0.6) and low <= round(value) <= high else value

    def vector(self, reach: float, height: float = 0) -> Vector:
        return [self.number(-reach, reach), self.number(0, height) or 0, self.number(-reach, reach)]

    def weighted(self, weights: Mapping[str, float]) -> str:
        return self.choices(list(weights), list(weights.values()))[0]

    def some(self, choices: Choices, most: int) -> Json:
        """From one to `most` of the keys, each with one of its values."""
        keys = self.sample(list(choices), self.randint(1, min(most, len(choices))))
        return {key: self.choice(choices[key]) for key in keys}

    def maybe(self, probability: float, **makers: Callable[[], Any]) -> Json:
        """Each key with this probability."""
        return {key: make() for key, make in makers.items() if self.chance(probability)}
