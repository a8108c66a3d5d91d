"""Python: ctypes structs and prototypes, enumerations, typed records and command builders."""

from __future__ import annotations

import textwrap

from . import python_builders
from .coverage import unmentioned
from .model import ROOT, Api, Enum, Field, Function, Struct, Type
from .names import NOTICE, bare, pascal
from .plain import LEFT_OUT, TEAMS

FOLDER = "capi/bindings/python/throng"
WIDTH = 110

# The structs that queries return one at a time.
RECORDS = (
    *("version", "unit", "effect", "hero", "wolf", "difference"),
    *("spot", "hit", "unit_order", "finding", "intent"),
)
# The package turns these from thousandths into points: health, and a counter's row.
POINTS = ("hp", "max_hp", "shield", "start", "min", "max", "per_second")
# So that a record can still be made as in the release that lacked the field.
DEFAULTS = {("effect", "stacks"): 1}
# Short ways for C, which one Python call covers.
SHORT_WAYS = ("throng_world_submit", "throng_world_create_from_json")


def emit(api: Api) -> dict[str, str]:
    texts = {"_structs": _structs(api), "_functions": _functions(api), "enums": _enums(api)}
    texts["records"] = _records(api)
    files = {f"{FOLDER}/{name}.py": f"# {NOTICE}\n{text}\n" for name, text in texts.items()}
    return {**files, f"{FOLDER}/commands.py": python_builders.module(api)}


def uncovered(api: Api) -> list[str]:
    generated = {ROOT / name for name in emit(api)}
    sources = set((ROOT / FOLDER).glob("*.py")) - generated
    # `str()` of a member gives its word, and a test compares the two.
    words = [f"{name}_get_name" for name in (*api.enums, "throng_status")]
    return unmentioned(api, sources, excused=[*SHORT_WAYS, *words])


def _wrapped(text: str, first: str, rest: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest)


def _ctype(api: Api, type: Type, module: str = "") -> str:
    name = api.resolve(type.name)
    pointers = type.pointers
    if pointers and (name in ("void", "char") or name in api.handles):
        text = "c.c_char_p" if name == "char" else "c.c_void_p"
        pointers -= 1
    elif name in api.structs or name in api.callbacks:
        text = module + pascal(name)
    elif name == "void":
        text = "None"
    else:
        text = "c.c_" + (name if name == "size_t" else name.removesuffix("_t"))
    text = "c.POINTER(" * pointers + text + ")" * pointers
    return f"{text} * {type.length}" if type.length else text


def _signature(api: Api, function: Function, module: str = "") -> str:
    types = [function.result, *(parameter.type for parameter in function.parameters)]
    return ", ".join(_ctype(api, type, module) for type in types)


def _structs(api: Api) -> str:
    lines = ['"""The structs and callbacks, as C lays them out."""', "", "import ctypes as c", ""]
    lines += [f"{bare(name)} = {constant.value}" for name, constant in api.constants.items()]
    lines += [f"POINT_FIELDS = {POINTS!r}".replace("'", '"'), ""]
    for name, callback in api.callbacks.items():
        lines.append(f"{pascal(name)} = c.CFUNCTYPE({_signature(api, callback)})")
    for name, struct in api.structs.items():
        lines += ["", "", f"class {pascal(name)}(c.Structure):", "    _fields_ = ("]
        lines += [f'        ("{field.name}", {_ctype(api, field.type)}),' for field in struct.fields]
        lines.append("    )")
    return "\n".join(lines)


def _functions(api: Api) -> str:
    lines = ['"""Each function\'s result type, and then those of its parameters."""', ""]
    lines += ["import ctypes as c", "from typing import Any", "", "from . import _structs as s", ""]
    lines += ["# fmt: off", "PROTOTYPES: dict[str, list[Any]] = {"]
    for name, function in api.functions.items():
        lines += _wrapped(f'"{name}": [{_signature(api, function, "s.")}],', " " * 4, " " * 8)
    return "\n".join([*lines, "}"])


def _enum(enum: Enum) -> list[str]:
    base = "IntFlag" if enum.is_flags else "OpenWord" if enum.name == TEAMS else "Word"
    lines = ["", "", f"class {pascal(enum.name)}({base}):"]
    return lines + [
        f"    {member.name.removeprefix(enum.prefix)} = {member.value}" for member in enum.members
    ]


def _enums(api: Api) -> str:
    lines = ['"""The enumerations. The header says what each member means."""', ""]
    lines += ["from enum import IntFlag", "", "from ._basics import OpenWord, Word"]
    return "\n".join(lines + [line for enum in api.enums.values() for line in _enum(enum)])


def _annotation(api: Api, field: Field) -> str:
    name = api.resolve(field.type.name)
    if field.enum:
        return f"enums.{pascal(field.enum)}"
    if field.name == "kinds":
        return "frozenset[enums.Kind]"
    if name in api.structs:
        return pascal(name)
    if name in ("float", "double") or field.name in POINTS:
        return "float"
    if name == "char":
        return "str"
    return "bool" if field.comment.startswith(("0 or 1", "1 if")) else "int"


def _record(api: Api, struct: Struct) -> list[str]:
    lines = ["", "", "@dataclass(frozen=True, slots=True)", f"class {pascal(struct.name)}:"]
    for field in struct.fields:
        annotation = _annotation(api, field)
        line = f"    {field.name}: {annotation}"
        if (bare(struct.name), field.name) in DEFAULTS:
            line += f" = {DEFAULTS[bare(struct.name), field.name]}"
        is_plain = annotation != "bool" and not field.enum and field.name not in (*POINTS, "kinds")
        if field.name != "padding" and (bare(struct.name), field.name) not in LEFT_OUT:
            remarked = f"{line}  # {field.comment}"
            lines.append(remarked if is_plain and field.comment and len(remarked) <= WIDTH else line)
    return lines


def _records(api: Api) -> str:
    lines = ['"""What queries return one at a time. Amounts are in points, and an id of 0 is none."""', ""]
    lines += [
        "from dataclasses import dataclass",
        "",
        "from . import enums",
        "from ._basics import BlockPoint, Vec3",
    ]
    for name, struct in api.structs.items():
        if name.endswith("_info") or bare(name) in RECORDS:
            lines += _record(api, struct)
    return "\n".join(lines)
