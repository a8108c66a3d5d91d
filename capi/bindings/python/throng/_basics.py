"""The small types that every module shares."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple, Self, SupportsFloat, SupportsIndex, TypeAlias

#: Any three numbers: a tuple, a list, a Vec3 or a row of an array.
Vector: TypeAlias = Iterable[SupportsFloat]
#: Any three whole numbers: a block, or the size of a box of them.
Block: TypeAlias = Iterable[SupportsIndex]

_LAST_OPEN_WORD = 255


class Vec3(NamedTuple):
    """A point or a direction, in metres, with y up."""

    x: float
    y: float
    z: float


class BlockPoint(NamedTuple):
    """A block, which reaches from there to one more on each axis, or the size of a box of them."""

    x: int
    y: int
    z: int


class Word(IntEnum):
    """A number with a name. `str()` gives the word that JSON uses, and `Kind.of("wolf")` reads one."""

    def __str__(self) -> str:
        return self.name.lower()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)

    @classmethod
    def of(cls, value: int | str) -> Self:
        """The member with this number, or this name in any letter case."""
        return cls(value)  # type: ignore[arg-type]

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if isinstance(value, str) and value.upper() in cls.__members__:
            return cls[value.upper()]
        raise ValueError(f"{value!r} is no {cls.__name__}; expected one of: {', '.join(map(str, cls))}")


class OpenWord(Word):
    """The same, where rules may add numbers up to 255. Only those rules know their names."""

    @classmethod
    def _missing_(cls, value: object) -> Self:
        if not isinstance(value, SupportsIndex) or not len(cls) <= value.__index__() <= _LAST_OPEN_WORD:
            return super()._missing_(value)
        added = int.__new__(cls, value)
        added._name_, added._value_ = f"{cls.__name__.upper()}_{int(added)}", int(added)
        return cls._value2member_map_.setdefault(added._value_, added)  # type: ignore[return-value]

    def __reduce_ex__(self, protocol: object) -> tuple[type[Self], tuple[int]]:
        return type(self), (int(self),)
