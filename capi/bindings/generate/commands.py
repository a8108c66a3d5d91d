"""The verbs as data: ../commands.json, with each key matched to its place in `throng_command`."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from .header import HeaderError
from .model import ROOT, Api
from .plain import TEAMS, words

DESCRIPTION = ROOT / "capi/bindings/commands.json"
NOTICE = "Generated from src/scenario/command_keys.cpp by capi/bindings/generate. Do not edit."

NUMBERS = ("int64_t", "uint32_t", "uint64_t", "float")
# Each is both a field and a form: the shapes of an obstacle, and the arrays that go beside a command.
SHAPES = ("box", "cylinder", "prism")
ARRAYS = ("stats", "runs", "blocks")


@dataclass(frozen=True)
class Key:
    name: str  # as in a scenario
    field: str  # of throng_command
    form: str  # unit, vector, block, word, handle, item, text, json, flag, or in NUMBERS, SHAPES or ARRAYS
    meaning: str
    enum: str = ""  # of a word
    flag: str = ""  # the bit that a flag is, or that says that a vector is given, such as HAS_POSITION
    required: bool = False
    nullable: bool = False
    thousandths: bool = False  # the field holds a thousand times a scenario's number
    least: float = 0  # of a number that must be more than 0
    forever: bool = False  # left out, it is THRONG_FOREVER and not 0

    @property
    def is_duration(self) -> bool:
        """A scenario has it in seconds, and the field in ticks."""
        return self.field == "duration"

    @property
    def is_team(self) -> bool:
        """Its enumeration has only the teams that all rules have, and the rules name the rest."""
        return self.enum == TEAMS

    @property
    def is_winner(self) -> bool:
        """A team, where the word `draw` stands for none."""
        return self.field == "winner"

    @property
    def plain_name(self) -> str:
        """Its name where a command is a table or an object, in the field's units."""
        return self.field if self.is_duration else self.name

    def comment(self, null: str) -> str:
        """Its meaning in the field's units, with this word for no value."""
        text = self.meaning.replace("null", null)
        if self.thousandths:
            return f"{text} In thousandths."
        return f"{text} In ticks." if self.is_duration else text


@dataclass(frozen=True)
class Verb:
    name: str
    meaning: str
    keys: tuple[Key, ...]

    def keys_with_obstacle(self) -> list[Key]:
        """Its keys, with one of the form `obstacle` in place of its shapes and what it stops."""
        obstacle = Key("obstacle", "", "obstacle", "A box, a cylinder or a prism.", required=True)
        keys = [obstacle if key.form == "box" else key for key in self.keys]
        return [key for key in keys if key.field not in (*SHAPES, "stops")]

    def keys_with_named_obstacle(self) -> list[Key]:
        """The same, for a language in which an obstacle holds its own name."""
        has_obstacle = any(key.form == "box" for key in self.keys)
        return [key for key in self.keys_with_obstacle() if not (has_obstacle and key.field == "name")]


@dataclass(frozen=True)
class Commands:
    common: tuple[Key, ...]  # the keys that every verb takes
    verbs: tuple[Verb, ...]

    def beside_common(self, keys: Iterable[Key]) -> list[Key]:
        return [key for key in keys if all(key.name != other.name for other in self.common)]


def describe(api: Api) -> Commands:
    described = json.loads(DESCRIPTION.read_text(encoding="utf-8"))
    if list(described["verbs"]) != list(words(api.enums["throng_verb"]).values()):
        raise HeaderError(f"commands.h and {DESCRIPTION.name} list different verbs: run ./dev generate")
    verbs = (
        Verb(name, verb["meaning"], _keys(api, verb["keys"])) for name, verb in described["verbs"].items()
    )
    return Commands(_keys(api, described["common"]), tuple(verbs))


def _keys(api: Api, entries: dict[str, Any]) -> tuple[Key, ...]:
    keys = [Key(name, form="", **entry) for name, entry in entries.items()]
    if "runs" in entries:
        keys.append(Key("blocks", "blocks", "", "In place of runs, a material's handle for each block."))
    return tuple(_placed(api, key) for key in keys)


def _placed(api: Api, key: Key) -> Key:
    """The key with the form that the header gives its field."""
    fields = {field.name: field for field in api.structs["throng_command"].fields}
    flags = [word.upper() for word in words(api.enums["throng_command_flag"]).values()]
    if key.field in (*SHAPES, *ARRAYS, "item"):
        return replace(key, form=key.field)
    if key.field.upper() in flags:
        return replace(key, form="flag", flag=key.field.upper())
    if key.field not in fields:
        raise HeaderError(f"throng_command has no field or flag `{key.field}`, for the key `{key.name}`")
    field = fields[key.field]
    if field.enum:
        return replace(key, form="word", enum=field.enum)
    if field.comment.startswith("a handle"):
        return replace(key, form="handle")
    if field.comment.startswith("JSON"):
        return replace(key, form="json")
    forms = {
        "throng_id": "unit",
        "throng_vec3": "vector",
        "throng_block_point": "block",
        "throng_range": "text",
    }
    form = forms.get(field.type.name, field.type.name)
    if form not in (*forms.values(), *NUMBERS):
        raise HeaderError(f"no builder can set `{field.type.declare(field.name)}`, for the key `{key.name}`")
    given = f"HAS_{key.field.upper()}"
    return replace(key, form=form, flag=given if given in flags else "")
