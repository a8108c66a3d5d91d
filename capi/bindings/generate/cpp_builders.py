"""C++'s function for each verb."""

from __future__ import annotations

import textwrap

from .commands import NOTICE, Key, Verb
from .model import Api
from .signatures import CPP, Parameter
from .struct_builders import Builder, builders, comment_of, obstacle_fields

WIDTH = 110
_NO_TEAM = "THRONG_TEAM_NONE"
# POSIX has a function with the same name and parameters.
_IN_POSIX = ("sleep",)
_TYPES = {
    "unit": "Id",
    "vector": "Vec3",
    "block": "throng_block_point",
    "handle": "uint32_t",
    "item": "uint32_t",
    "flag": "bool",
    "obstacle": "const Obstacle&",
}
_HEAD = f"""// {NOTICE}
// A function for each verb. Part of throng.hpp.
// clang-format off
#pragma once

#include "base.hpp"

namespace throng {{
inline namespace api {{

// Each fills in what its verb needs. Set the other fields, such as `tick` and `tag`, on the result.
// Text and arrays go beside a command, as Extras.
namespace command {{
"""
_FOOT = """
}  // namespace command
}  // namespace api
}  // namespace throng
"""


def header(api: Api) -> str:
    lines = [line for builder in builders(api, CPP) for line in ["", *_function(api, builder)]]
    return _HEAD + "\n".join(lines) + "\n" + _FOOT


def _function(api: Api, builder: Builder) -> list[str]:
    remarks = [(each.name, comment_of(each.key, _NO_TEAM)) for each in builder.parameters]
    remarks += [(f"Extras::{key.field}", comment_of(key, _NO_TEAM)) for key in builder.beside]
    lines = _wrapped(builder.verb.meaning, "// ", "// ")
    for name, text in remarks:
        lines += _wrapped(f"{name}: {text}", "//   ", "//     ")
    if builder.verb.name in _IN_POSIX:
        lines.append("// It is a template so that POSIX's still wins, after `using namespace command`.")
        lines.append("template <class = void>")
    declarations = [_declaration(api, builder.verb, each) for each in builder.parameters]
    # A NUL joins words that must stay on one line.
    parameters = ", ".join(each.replace(" ", "\0") for each in declarations)
    opening = f"inline Command {builder.verb.name}("
    lines += [line.replace("\0", " ") for line in _wrapped(f"{parameters})\0{{", opening, " " * len(opening))]
    body = ["Command made{};", f"made.verb = THRONG_VERB_{builder.verb.name.upper()};"]
    if builder.flags:
        body.append(f"made.flags = {' | '.join(f'THRONG_COMMAND_{flag}' for flag in builder.flags)};")
    body += [line for each in builder.parameters for line in _assignments(api, each.key, each.name)]
    return [*lines, *(f"    {line}" for line in [*body, "return made;"]), "}"]


def _declaration(api: Api, verb: Verb, parameter: Parameter) -> str:
    key = parameter.key
    kind = key.enum or _TYPES.get(key.form, key.form)
    # A scenario's own teams lie outside the range of the enumeration, which release 1.0's spawn took.
    if key.is_team and not (verb.name == "spawn" and parameter.optional):
        kind = "uint32_t"
    declaration = f"{kind} {parameter.name}"
    if not parameter.optional:
        return declaration
    if key.forever:
        return f"{declaration} = THRONG_FOREVER"
    default = api.enums[key.enum].zero() if key.enum else {"vector": "{}", "flag": "false"}.get(key.form, "0")
    return f"{declaration} = {default}"


def _assignments(api: Api, key: Key, name: str) -> list[str]:
    if key.form == "obstacle":
        return [f"made.{field} = {name}.{field};" for field in obstacle_fields(api)]
    if key.form == "flag":
        return [f"if ({name}) made.flags |= THRONG_COMMAND_{key.flag};"]
    return [f"made.{key.field} = {name};"]


def _wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False)
