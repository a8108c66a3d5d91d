"""The API's results as plain values, for languages whose records are tables or objects.

There an enumerator or a handle is its name, a flag is a boolean, and padding is left out.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from .model import Api, Enum, Field, Struct
from .names import bare

# The structs that go in, and those that a binding reads by hand.
NOT_RECORDS = {
    *("error", "stat", "range", "command", "world_def", "recorder_def", "obstacle", "transform"),
    *("block_run", "block_volume", "link", "included_file"),
}

# Fields that hold a handle, and the list in the rules that it counts in.
HANDLES = {
    ("unit", "type"): "type",
    ("unit", "lane"): "lane",
    ("event", "unit_type"): "type",
    ("effect", "effect"): "effect",
    ("spot", "material"): "material",
    ("hit", "material"): "material",
    ("counter", "counter"): "counter",
    ("cooldown", "ability"): "ability",
    ("skill_shot", "ability"): "ability",
}

# An enumeration that the rules add to, so that its values are read as handles are.
TEAMS = "throng_team"

# Fields that the hand-written layer adds: they take more than their own value, or are not always there.
BY_HAND = {
    *(("event", "detail"), ("event", "name"), ("wolf", "treat")),
    *(("effect", "stacks"), ("counter_info", "kinds")),
}

# Fields that are left out: a body's flags are all set going out.
LEFT_OUT = {("body", "flags")}

# Enumerations in which 0 stands for no value at all.
OPTIONAL = {"throng_kind", "throng_team", "throng_winner"}


@dataclass(frozen=True)
class Value:
    field: Field
    form: str  # word, flags, handle, id, boolean, text, record, bits or number
    of: str  # the enumeration, the list of handles, the struct or the scalar
    optional: bool
    comment: str


def words(enum: Enum) -> dict[int, str]:
    """Each member's name as JSON writes it, by its number."""
    return {
        member.value: member.name.removeprefix(enum.prefix).removeprefix("ERROR_").lower()
        for member in enum.members
        if member.value != 0 or enum.name not in OPTIONAL
    }


def word_functions(api: Api) -> list[str]:
    """The functions that name an enumerator, for which the tables of `words` stand in."""
    return [f"{name.removesuffix('_code')}_get_name" for name in api.enums]


def form_of(api: Api, struct: str, field: Field) -> tuple[str, str]:
    scalar = api.resolve(field.type.name)
    if field.enum == TEAMS:
        return "handle", "team"
    if field.enum:
        return "flags" if api.enums[field.enum].is_flags else "word", field.enum
    if (struct, field.name) in HANDLES:
        return "handle", HANDLES[struct, field.name]
    if field.type.name == "throng_id":
        return "id", scalar
    if field.comment.startswith(("0 or 1", "1 if")):
        return "boolean", scalar
    if field.type.length:
        return "text", scalar
    if scalar in api.structs:
        return "record", scalar
    return "bits" if scalar == "uint64_t" and not field.name.endswith("_count") else "number", scalar


def value_of(api: Api, struct: str, field: Field) -> Value:
    form, of = form_of(api, struct, field)
    # A unit in the world always has a kind and a type.
    always = struct != "event" and field.name in ("kind", "type", "effect", "from_team", "to_team")
    always = always or struct == field.name == "counter" or struct == "cooldown"
    optional = (form == "handle" or of in OPTIONAL) and not always
    comment = field.comment.replace("a handle, or 0 if", "none if")
    comment = re.sub(r"^(enum \w+[:,]?|a handle(, or 0)?|0 or 1) *", "", comment)
    comment = re.sub(r"^1 (if .*), otherwise 0$", r"true \1", comment)
    return Value(field, form, of, optional, comment)


def records(api: Api) -> list[tuple[Struct, list[Value]]]:
    """The structs that the library fills, each with the fields that a binding shows."""
    return [
        (struct, [value_of(api, name, field) for field in struct.fields if is_shown(name, field)])
        for struct in api.structs.values()
        if (name := bare(struct.name)) not in NOT_RECORDS
    ]


def is_shown(struct: str, field: Field) -> bool:
    return field.name != "padding" and (struct, field.name) not in BY_HAND | LEFT_OUT
