"""TypeScript for the WebAssembly module: its exports, words and layouts, and a reader for each record."""

from __future__ import annotations

from . import commands, js_builders, plain
from .coverage import unmentioned
from .model import ROOT, Api, Enum, Struct, Type
from .names import NOTICE, bare, camel, pascal

FOLDER = "capi/bindings/js/src"
BITS = 32

GETTERS = {
    "int32_t": "Int32",
    "uint32_t": "Uint32",
    "int64_t": "BigInt64",
    "uint64_t": "BigUint64",
    "float": "Float32",
    "double": "Float64",
}


def raw_type(api: Api, type: Type) -> str:
    if type.pointers:
        return "number"
    return {"void": "void", "int64_t": "bigint", "uint64_t": "bigint"}.get(api.resolve(type.name), "number")


def exports(api: Api) -> list[str]:
    lines = [f"export const {bare(name)} = {constant.value};" for name, constant in api.constants.items()]
    lines += [
        "",
        "/** The C API. A pointer is an offset into the module's memory. */",
        "export interface Functions {",
    ]
    for name, function in api.functions.items():
        parameters = ", ".join(
            f"{camel(each.name)}: {raw_type(api, each.type)}" for each in function.parameters
        )
        lines.append(f"  {name}: ({parameters}) => {raw_type(api, function.result)};")
    return [*lines, "}"]


def word_table(enum: Enum) -> list[str]:
    name, words = pascal(enum.name), plain.words(enum)
    if enum.is_flags:
        bits = ", ".join(f"{camel(word)}: {number}" for number, word in words.items())
        return [
            f"export const {camel(enum.name)}s = {{ {bits} }} as const;",
            f"export type {name}s = Record<keyof typeof {camel(enum.name)}s, boolean>;",
        ]
    union = " | ".join(f'"{word}"' for word in words.values())
    if enum.name == plain.TEAMS:
        return [f"export type {name} = {union} | (string & {{}});"]
    entries = ", ".join(f'[{number}, "{word}"]' for number, word in words.items())
    return [
        f"export type {name} = {union};",
        f'export const {camel(enum.name)} = new Words<{name}>("{camel(enum.name)}", [{entries}]);',
    ]


def word_tables(api: Api) -> list[str]:
    lines = ['import { Words } from "../vocabulary.js";']
    for enum in api.enums.values():
        lines += ["", *word_table(enum)]
    return lines


def layouts(api: Api) -> list[str]:
    lines = ["// Each struct's size, and the offset of each field, in bytes."]
    for name, struct in api.structs.items():
        offsets = ", ".join(f"{camel(field.name)}: {field.offset[BITS]}" for field in struct.fields)
        lines.append(f"export const {camel(name)} = {{ size: {struct.size[BITS]}, {offsets} }} as const;")
    return lines


def type_and_reading(api: Api, value: plain.Value) -> tuple[str, str]:
    at = f"at + {value.field.offset[BITS]}"
    number = f"view.get{GETTERS.get(api.resolve(value.field.type.name))}({at}, true)"
    table, name = f"words.{camel(value.of)}", pascal(value.of)
    if value.form == "flags":
        bits = plain.words(api.enums[value.of]).items()
        tests = "".join(f"      {camel(word)}: ({number} & {bit}) !== 0,\n" for bit, word in bits)
        return f"words.{name}s", f"{{\n{tests}    }}"
    if value.form in ("word", "handle"):
        type, reading = (f"words.{name}", f"{table}.of({number})")
        if value.form == "handle":
            type = "words.Team" if value.of == "team" else "string"
            reading = f'names.nameOf("{value.of}", {number})'
        return (f"{type} | null", f"{number} === 0 ? null : {reading}") if value.optional else (type, reading)
    return {
        "id": ("number", number),
        "boolean": ("boolean", f"{number} !== 0"),
        "text": ("string", f"readCString({at})"),
        "record": (name, f"read{name}(view, {at})"),
        "bits": ("bigint", number),
        "number": ("number", f"Number({number})" if "64" in value.of else number),
    }[value.form]


def interface(api: Api, struct: Struct, values: list[plain.Value]) -> list[str]:
    lines = ["", f"export interface {pascal(struct.name)} {{"]
    for value in values:
        comment = f"/** {value.comment} */ " if value.comment else ""
        lines.append(f"  {comment}{camel(value.field.name)}: {type_and_reading(api, value)[0]};")
    return [*lines, "}"]


def interfaces(api: Api) -> list[str]:
    lines = ['import type * as words from "./words.js";']
    for struct, values in plain.records(api):
        lines += interface(api, struct, values)
    return lines


def readers(api: Api) -> list[str]:
    lines = ['import { readCString } from "../memory.js";', 'import type { Names } from "../vocabulary.js";']
    lines += ['import type * as records from "./records.js";', 'import * as words from "./words.js";']
    for struct, values in plain.records(api):
        name = pascal(struct.name)
        names = ", names: Names" * any(value.form == "handle" for value in values)
        lines += [
            "",
            f"export function read{name}(view: DataView, at: number{names}): records.{name} {{",
            "  return {",
        ]
        lines += [f"    {camel(value.field.name)}: {type_and_reading(api, value)[1]}," for value in values]
        lines += ["  };", "}"]
    return lines


def emit(api: Api) -> dict[str, str]:
    files = {
        "functions": (NOTICE, exports),
        "words": (NOTICE, word_tables),
        "layouts": (NOTICE, layouts),
        "records": (NOTICE, interfaces),
        "read": (NOTICE, readers),
        "commands": (commands.NOTICE, js_builders.types),
        "keys": (commands.NOTICE, js_builders.tables),
    }
    return {
        f"{FOLDER}/generated/{name}.ts": "\n".join([f"// {notice}", *lines(api), ""])
        for name, (notice, lines) in files.items()
    }


def uncovered(api: Api) -> list[str]:
    # A world's constructor makes rules, and every command goes in a batch.
    excused = [*plain.word_functions(api), "throng_world_create_from_json", "throng_world_submit"]
    return unmentioned(api, (ROOT / FOLDER).glob("*.ts"), excused=excused)
