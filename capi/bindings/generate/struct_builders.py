"""What the builders of C++ and C# share: each returns a `throng_command`, without its text and arrays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from .commands import ARRAYS, Key, Verb, describe
from .model import Api
from .signatures import Parameter, Signatures, overloads


@dataclass(frozen=True)
class Builder:
    verb: Verb
    parameters: list[Parameter]
    beside: list[Key]  # those that are ranges in the struct

    @property
    def flags(self) -> list[str]:
        """The bits that are always set. An optional vector needs none: it is given unless it is zero."""
        vectors = [each for each in self.parameters if each.key.form == "vector" and not each.optional]
        return [each.key.flag for each in vectors if each.key.flag]


def builders(api: Api, signatures: Signatures) -> Iterator[Builder]:
    for verb in describe(api).verbs:
        keys = verb.keys_with_obstacle()
        beside = [key for key in keys if key.form in ("text", "json", *ARRAYS)]
        if any(key.form == "prism" for key in verb.keys):
            beside.append(Key("points", "points", "points", "The outline of a prism."))
        for parameters in overloads(signatures, verb, [key for key in keys if key not in beside]):
            yield Builder(verb, parameters, beside)


def obstacle_fields(api: Api) -> list[str]:
    """Those that are copied from a `throng_obstacle` to a command."""
    fields = api.structs["throng_obstacle"].fields
    return [field.name for field in fields if field.type.name != "throng_range"]


def comment_of(key: Key, no_team: str) -> str:
    """`no_team` is the language's name for THRONG_TEAM_NONE."""
    if key.is_winner:
        return f"A team, or {no_team} for a draw."
    remarks = {
        "json": " As JSON, or a bare word.",
        "handle": " Give its handle.",
        "item": " Give its handle, or else 0 here and its name beside the command.",
    }
    # An id cannot be a name here: that goes beside the command too.
    return key.comment("0").removesuffix(" A name means every unit that has it.") + remarks.get(key.form, "")
