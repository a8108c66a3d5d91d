"""The C API as data. Every name is spelled as in C, and every list is in the header's order."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

# In bytes. `size_t` is as wide as a pointer.
SCALAR_SIZES = {
    "char": 1,
    "uint8_t": 1,
    "uint16_t": 2,
    "int32_t": 4,
    "uint32_t": 4,
    "int64_t": 8,
    "uint64_t": 8,
    "float": 4,
    "double": 8,
}


@dataclass(frozen=True)
class Type:
    name: str  # a scalar, `size_t`, `void`, or an alias, handle, struct or callback
    const: bool = False
    pointers: int = 0
    length: int = 0  # of an array in a struct; otherwise 0

    def declare(self, name: str = "") -> str:
        """The C declaration of `name` with this type."""
        text = f"{'const ' * self.const}{self.name}{'*' * self.pointers} {name}".rstrip()
        return f"{text}[{self.length}]" if self.length else text


@dataclass(frozen=True)
class Constant:
    name: str
    value: int
    comment: str = ""


@dataclass(frozen=True)
class Enum:
    name: str
    members: tuple[Constant, ...]
    prefix: str  # what the members' names share, such as THRONG_KIND_
    is_flags: bool  # its members are bits, to be combined
    comment: str
    chapter: str


@dataclass(frozen=True)
class Alias:
    name: str
    type: Type
    comment: str


@dataclass(frozen=True)
class Handle:
    name: str
    comment: str


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    enum: str | None  # the enumeration that it holds, where its comment starts by naming one
    offset: dict[int, int]  # in bytes, by the bits in a pointer: 32 or 64
    comment: str


@dataclass(frozen=True)
class Struct:
    name: str
    fields: tuple[Field, ...]
    size: dict[int, int]  # in bytes, by the bits in a pointer
    alignment: dict[int, int]
    comment: str
    chapter: str


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type


@dataclass(frozen=True)
class Function:
    """A function of the library, or the type of a callback."""

    name: str
    result: Type
    parameters: tuple[Parameter, ...]
    comment: str
    chapter: str  # its header, such as "world" for world.h


@dataclass
class Api:
    constants: dict[str, Constant] = field(default_factory=dict)  # the numbers that are #defined
    enums: dict[str, Enum] = field(default_factory=dict)
    aliases: dict[str, Alias] = field(default_factory=dict)
    handles: dict[str, Handle] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)  # each after those that it holds
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def resolve(self, name: str) -> str:
        """The scalar behind an alias, such as uint32_t for throng_id. Other names stay as they are."""
        return self.aliases[name].type.name if name in self.aliases else name

    def measure(self, type: Type, bits: int) -> tuple[int, int]:
        """The size and the alignment of a type, where a pointer has this many bits."""
        name = self.resolve(type.name)
        if type.pointers or name == "size_t" or name in self.callbacks:
            size = alignment = bits // 8
        elif name in self.structs:
            size, alignment = self.structs[name].size[bits], self.structs[name].alignment[bits]
        else:
            size = alignment = SCALAR_SIZES[name]
        return size * max(type.length, 1), alignment
