"""Python's function for each verb, laid out as Ruff would."""

from __future__ import annotations

import keyword
import textwrap
from dataclasses import dataclass

from .commands import NOTICE, Key, Verb, describe
from .model import Api
from .names import pascal
from .signatures import PYTHON, Parameter, overloads

WIDTH = 110

_HEAD = '''# {notice}
"""Commands, for `World.submit`: the only way to change a world.

Each is named as in a scenario. Health and counters are in points. A unit is an id, or a name, which stands
for every unit that has it when the command applies.
"""

from collections.abc import Mapping

from numpy.typing import ArrayLike

from . import _command
from ._basics import Block, Vector
from ._command import Command as Command
from ._command import Who as Who
from ._marshal import block_in, json_in, vector_in
from .enums import {enums}
from .rules import Named
from .terrain import Obstacle, Runs

# `import *` leaves out {in_python}, which would hide the standard library's.
__all__ = [
{exported}]
'''
_TYPES = ("Block", "Command", "Named", "Obstacle", "Runs", "Vector", "Who")
_IN_PYTHON = ("cast", "signal", "sleep")


@dataclass(frozen=True)
class _Passing:
    """How one key goes from a parameter to the command."""

    annotation: str
    argument: str  # of _command.make
    default: str = "None"


def module(api: Api) -> str:
    verbs = describe(api).verbs
    keys = [key for verb in verbs for key in verb.keys_with_obstacle()]
    enums = {"CommandFlag", "Verb", *(pascal(key.enum) for key in keys if key.enum)}
    exported = {*_TYPES, *enums, *(verb.name for verb in verbs)} - set(_IN_PYTHON)
    head = _HEAD.format(
        notice=NOTICE,
        enums=", ".join(sorted(enums)),
        in_python=", ".join(_IN_PYTHON),
        exported="".join(f'    "{name}",\n' for name in sorted(exported)),
    )
    return head + "".join("\n\n" + "\n".join(_function(api, verb)) + "\n" for verb in verbs)


def _function(api: Api, verb: Verb) -> list[str]:
    (parameters,) = overloads(PYTHON, verb, verb.keys_with_named_obstacle())
    positional: list[str] = []
    by_name: list[str] = []
    vectors: list[str] = []
    flags: list[str] = []
    remarks, arguments = [], []
    for each in parameters:
        key, name = each.key, each.name + "_" * keyword.iskeyword(each.name)
        meaning = key.meaning.replace("null", "None")
        if key.is_duration:
            by_name += [f"{key.name}: float | None = None", f"{name}: int | None = None"]
            remarks.append(f"{key.name}, {name}: {meaning} Give {'at most ' * each.optional}one of them.")
            absent = "None" if key.required else "_command.FOREVER" if key.forever else "0"
            arguments.append(f"**_command.duration({key.name}, {name}, absent={absent})")
            continue
        passing = _passing(api, key, name, each.optional)
        (by_name if each.by_name else positional).append(_declaration(each, name, passing))
        remarks.append(f"{name}: {meaning}")
        (flags if key.form == "flag" else vectors if key.flag else arguments).append(passing.argument)
    if flags or vectors:
        lines = _listed("**_command.flagged(", flags + vectors, ")", " " * 8)
        arguments.append("\n".join(lines).lstrip())
    return [
        *_listed(f"def {verb.name}(", [*positional, *["*"] * bool(by_name), *by_name], ") -> Command:", ""),
        *_docstring(verb.meaning, remarks),
        *_listed("return _command.make(", [f"Verb.{verb.name.upper()}", *arguments], ")", "    "),
    ]


def _declaration(parameter: Parameter, name: str, passing: _Passing) -> str:
    takes_none = passing.default == "None" if parameter.optional else parameter.key.nullable
    declaration = f"{name}: {passing.annotation}{' | None' * takes_none}"
    return f"{declaration} = {passing.default}" if parameter.optional else declaration


def _passing(api: Api, key: Key, name: str, optional: bool) -> _Passing:
    plain = f"{key.field}={name}"
    if key.is_winner:
        return _Passing("Team | str", f"{key.field}=_command.winner({name})")
    if key.enum:
        enum, kind = api.enums[key.enum], pascal(key.enum)
        default = f"{kind}.{enum.zero().removeprefix(enum.prefix)}" if optional else ""
        # A team's name is looked up in the rules, when the command is submitted.
        return _Passing(f"{kind} | str", plain if key.is_team else f"{key.field}={kind}.of({name})", default)
    if key.form == "vector" and not key.flag:
        return _Passing("Vector", f"{key.field}=vector_in({name})", "(0, 0, 0)")
    return {
        "unit": _Passing("Who", plain),
        "vector": _Passing("Vector", plain),
        "block": _Passing("Block", f"{key.field}=block_in({name})"),
        "float": _Passing("float", plain),
        "runs": _Passing("Runs", plain),
        "blocks": _Passing("ArrayLike", plain),
        "handle": _Passing("Named", plain),
        "item": _Passing("Named", f"**_command.item({name})"),
        "text": _Passing("str", plain),
        "json": _Passing("object", f"{key.field}=json_in({name})"),
        "stats": _Passing("Mapping[str, float]", f"{key.field}=dict({name}{' or {}' * optional})"),
        "flag": _Passing("bool", f"CommandFlag.{key.flag} if {name} else 0", "False"),
        "obstacle": _Passing("Obstacle", f"**_command.obstacle({name})"),
    }.get(key.form) or _number(key, name, optional)


def _number(key: Key, name: str, optional: bool) -> _Passing:
    value = name
    if key.thousandths:
        value = f"{f'None if {name} is None else ' * optional}_command.thousandths({name})"
    if optional and key.least > 0:
        value = f'_command.not_zero("{name}", {value})'
    argument = f"{key.field}={value}"
    return _Passing("float", argument) if key.thousandths else _Passing("int", argument, f"{key.least:.0f}")


def _docstring(meaning: str, remarks: list[str]) -> list[str]:
    if not remarks:
        return [f'    """{meaning}"""']
    lines = textwrap.wrap(meaning, WIDTH, initial_indent='    """', subsequent_indent=" " * 4)
    lines += ["", "    Args:"]
    for remark in remarks:
        lines += textwrap.wrap(remark, WIDTH, initial_indent=" " * 8, subsequent_indent=" " * 12)
    return [*lines, '    """']


def _listed(opening: str, items: list[str], closing: str, indent: str) -> list[str]:
    line = f"{indent}{opening}{', '.join(items)}{closing}"
    if len(line) <= WIDTH:
        return [line]
    return [indent + opening, *(f"{indent}    {item}," for item in items), indent + closing]
