"""Declarations for LuaJIT's FFI, the words of each enumeration, and a reader for each record."""

from __future__ import annotations

from . import commands, lua_builders, plain
from .coverage import unmentioned
from .model import ROOT, Api, Enum, Function, Struct
from .names import NOTICE, bare, pascal

FOLDER = "capi/bindings/lua"
GENERATED = f"{FOLDER}/throng/generated"


def signature(function: Function, name: str) -> str:
    parameters = ", ".join(parameter.type.declare(parameter.name) for parameter in function.parameters)
    return f"{function.result.declare(name)}({parameters});"


def declarations(api: Api) -> str:
    lines = [f"static const int {name} = {constant.value};" for name, constant in api.constants.items()]
    for enum in api.enums.values():
        members = ", ".join(f"{member.name} = {member.value}" for member in enum.members)
        lines.append(f"enum {enum.name} {{ {members} }};")
    lines += [f"typedef {alias.type.declare(name)};" for name, alias in api.aliases.items()]
    lines += [f"typedef struct {name} {name};" for name in api.handles]
    lines += [f"typedef {signature(callback, f'(*{name})')}" for name, callback in api.callbacks.items()]
    for name, struct in api.structs.items():
        fields = " ".join(f"{field.type.declare(field.name)};" for field in struct.fields)
        lines.append(f"typedef struct {name} {{ {fields} }} {name};")
    lines += [signature(function, name) for name, function in api.functions.items()]
    return "return [[\n" + "\n".join(lines) + "\n]]\n"


def word_table(enum: Enum) -> list[str]:
    words = plain.words(enum)
    if enum.is_flags:
        types = [f"---@class throng.{pascal(enum.name)}s"] + [
            f"---@field {word} boolean" for word in words.values()
        ]
    else:
        types = [f"---@alias throng.{pascal(enum.name)} " + "|".join(f'"{word}"' for word in words.values())]
    if enum.name == plain.TEAMS:
        return [f"{types[0]}|string", ""]
    entries = ", ".join(f'[{number}] = "{word}"' for number, word in words.items())
    return [*types, "", f"words.{bare(enum.name)} = {{ {entries} }}", ""]


def word_tables(api: Api) -> str:
    lines = ["---@type table<string, table<integer, string>>", "local words = {}", ""]
    for enum in api.enums.values():
        lines += word_table(enum)
    return "\n".join([*lines, "return words\n"])


def type_and_reading(value: plain.Value) -> tuple[str, str]:
    field = f"c.{value.field.name}"
    table, name = f"words.{bare(value.of)}", f"throng.{pascal(value.of)}"
    if value.form == "number" and value.of in ("float", "double"):
        return "number", field
    return {
        "word": (name, f"{table}[{field}]"),
        "flags": (f"{name}s", f"values.flags({table}, {field})"),
        "handle": ("string", f'rules:name_of("{value.of}", {field})'),
        "id": ("integer", field) if value.field.name.endswith("id") else ("integer?", f"values.id({field})"),
        "boolean": ("boolean", f"{field} ~= 0"),
        "text": ("string", f"ffi.string({field})"),
        "record": (name, f"read.{bare(value.of)}({field})"),
        "bits": ("throng.Bits", f"values.exact({field})"),
        "number": ("integer", f"values.exact({field})" if "64" in value.of else field),
    }[value.form]


def reader(struct: Struct, values: list[plain.Value]) -> list[str]:
    name = f"throng.{pascal(struct.name)}"
    needs_rules = any(value.form == "handle" for value in values)
    lines = [f"---@class {name}"]
    for value in values:
        comment = "" if value.form == "id" else value.comment
        lines.append(
            f"---@field {value.field.name} {type_and_reading(value)[0]}{'?' * value.optional} {comment}"
        )
    lines += ["", "---@param c any", *["---@param rules throng.Rules"] * needs_rules, f"---@return {name}"]
    lines += [f"function read.{bare(struct.name)}(c{', rules' * needs_rules})", "    return {"]
    lines += [f"        {key(value.field.name)} = {type_and_reading(value)[1]}," for value in values]
    return [line.rstrip().replace("c.until", 'c["until"]') for line in [*lines, "    }", "end", ""]]


def key(name: str) -> str:
    """`until` is a keyword."""
    return '["until"]' if name == "until" else name


def readers(api: Api) -> str:
    lines = ['local ffi = require("ffi")', 'local values = require("throng.values")']
    lines += ['local words = require("throng.generated.words")', "", "local read = {}", ""]
    for struct, values in plain.records(api):
        lines += reader(struct, values)
    return "\n".join([*lines, "return read\n"])


def emit(api: Api) -> dict[str, str]:
    files = {"declarations": declarations(api), "words": word_tables(api), "read": readers(api)}
    files = {name: f"-- {NOTICE}\n{text}" for name, text in files.items()}
    files["keys"] = "\n".join([f"-- {commands.NOTICE}", "", *lua_builders.module(api)])
    return {f"{GENERATED}/{name}.lua": text for name, text in files.items()}


def uncovered(api: Api) -> list[str]:
    sources = [*(ROOT / FOLDER).glob("throng.lua"), *(ROOT / FOLDER).glob("throng/*.lua")]
    # A world's constructor makes rules, and every command goes in a batch.
    excused = [*plain.word_functions(api), "throng_world_create_from_json", "throng_world_submit"]
    return unmentioned(api, sources, excused=excused)
