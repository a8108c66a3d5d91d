"""The ground, and what stands on it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._basics import Vector
from .enums import PathEnd


@dataclass(frozen=True)
class Box:
    min: Vector
    max: Vector
    name: str = ""


@dataclass(frozen=True)
class Cylinder:
    """It stands upright, with the centre of its foot at `position`."""

    position: Vector
    radius: float
    height: float
    name: str = ""


Obstacle: TypeAlias = Box | Cylinder


class HeightMap(NamedTuple):
    heights: NDArray[np.float32]  # indexed [z, x]
    origin: tuple[float, float]  # the x and z of the first point
    cell: float  # metres between points


class Route(NamedTuple):
    corners: NDArray[np.float32]  # a row for each, after the start
    end: PathEnd
