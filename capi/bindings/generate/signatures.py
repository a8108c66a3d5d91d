"""The parameters of each builder, in the languages whose builders are functions.

They are a verb's required keys and then its others, each under its own name. The tables here hold only
the builders that release 1.0 spelt in another way, and those that need an overload to tell a point at the
origin from no point. Any other verb needs no entry.

In a signature, `key:name` renames a key and `?` gives it a default. `...` stands for the keys that are not
listed. Those after `*` are passed by name, where a language has that.
"""

from __future__ import annotations

from dataclasses import dataclass

from .commands import Key, Verb

Signatures = dict[str, list[str]]

CPP: Signatures = {
    "spawn": ["kind position type? team?", "kind position type team"],
    "damage": ["unit amount:health source? damage_type:type? ..."],
    "heal": ["unit amount:health ..."],
    "add_gold": ["unit amount:gold ..."],
    "add_xp": ["unit amount:xp ..."],
    "weather": ["weather:to ..."],
    "guard": ["unit:wolf", "unit:wolf to:post ..."],
    "cast": ["unit ability target?", "unit ability to target?"],
    "respawn": ["unit", "unit to ..."],
    **{verb: ["unit:wolf ..."] for verb in ("sit", "follow", "tame", "feed", "breed")},
}

CSHARP: Signatures = {
    **CPP,
    "spawn": ["kind position type? team? owner?"],
    "damage": ["unit amount:thousandths source? damage_type:type? ..."],
    "heal": ["unit amount:thousandths ..."],
    "weather": ["..."],
}

PYTHON: Signatures = {
    "spawn": ["kind type? ..."],
    "damage": ["unit amount * source? ..."],
    "guard": ["unit to? ..."],
}


@dataclass(frozen=True)
class Parameter:
    key: Key
    name: str
    optional: bool
    by_name: bool


def overloads(signatures: Signatures, verb: Verb, keys: list[Key]) -> list[list[Parameter]]:
    """The parameters of each of a verb's functions, from those of its `keys` that the language passes."""
    return [_parameters(signature, keys) for signature in signatures.get(verb.name, ["..."])]


def _parameters(signature: str, keys: list[Key]) -> list[Parameter]:
    rest = {key.name: key for key in sorted(keys, key=lambda key: not key.required)}
    parameters, by_name = [], False
    for word in signature.split():
        if word == "*":
            by_name = True
        elif word == "...":
            for key in rest.values():
                name = "ticks" if key.is_duration else key.name
                parameters.append(Parameter(key, name, not key.required, by_name or not key.required))
        else:
            listed, _, name = word.removesuffix("?").partition(":")
            parameters.append(Parameter(rest.pop(listed), name or listed, word.endswith("?"), by_name))
    return parameters
