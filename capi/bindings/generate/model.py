"""The C API as data. Every name is spelled as in C, and every list is in the header's order."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

# The types that every binding has.
SCALARS = {
    "void",
    "char",
    "uint8_t",
    "uint16_t",
    "int32_t",
    "uint32_t",
    "int64_t",
    "uint64_t",
    "size_t",
    "float",
    "double",
}


@dataclass(frozen=True)
class Type:
    name: str  # a scalar, or an alias, handle, struct or callback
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

    def zero(self) -> str:
        """The name of the member that is the default."""
        return {member.value: member.name for member in self.members}[0]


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
