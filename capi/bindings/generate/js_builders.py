"""TypeScript's type for each verb, and the table that its hand-written layer packs commands by."""

from __future__ import annotations

from .commands import Key, Verb, describe
from .model import Api
from .names import camel, pascal

_TYPES = {
    "unit": "UnitRef",
    "vector": "Vector",
    "handle": "string",
    "item": "string",
    "text": "string",
    "stats": "Record<string, number | boolean>",
    "flag": "boolean",
    "uint64_t": "bigint | number",
}
# Queries give null for these, and it can be passed on as it is.
_NULL_IN_QUERIES = ("team", "lane")


def types(api: Api) -> list[str]:
    commands = describe(api)
    lines = [
        'import type { Obstacle } from "../terrain.js";',
        'import type { Vector } from "../values.js";',
        'import type * as words from "./words.js";',
        "",
        "/** An id, or a name that is looked up when the command applies. */",
        "export type UnitRef = number | string;",
        "",
        "export interface Envelope {",
        *_properties(list(commands.common), "  "),
        "}",
    ]
    union = []
    for verb in commands.verbs:
        keys = commands.beside_common(verb.keys_with_named_obstacle())
        others = ["Obstacle<Vector>" for key in keys if key.form == "obstacle"]
        keys = [key for key in keys if key.form != "obstacle"]
        if verb.name == "spawn":
            lines += ["", "export interface Spawn {", *_properties(keys, "  "), "}"]
            keys, others = [], ["Spawn"]
        union += _member(verb, keys, others)
    return [*lines, "", "export type Command = Envelope & (", *union, ");"]


def tables(api: Api) -> list[str]:
    commands = describe(api)
    lines = [
        'import type { Key } from "../commands.js";',
        'import { command as layout } from "./layouts.js";',
        'import * as words from "./words.js";',
        "",
        "export const commonKeys: readonly Key[] = [",
        *(f"  {_entry(key)}," for key in commands.common),
        "];",
        "",
        "export const ownKeys: Record<words.Verb, readonly Key[]> = {",
    ]
    for verb in commands.verbs:
        entries = [f"    {_entry(key)}," for key in commands.beside_common(verb.keys)]
        lines += [f"  {verb.name}: [", *entries, "  ],"]
    return [*lines, "};"]


def _member(verb: Verb, keys: list[Key], others: list[str]) -> list[str]:
    head = ["  | {", f"      /** {verb.meaning} */", f'      verb: "{verb.name}";']
    return [*head, *_properties(keys, " " * 6), " & ".join(["    }", *others])]


def _properties(keys: list[Key], indent: str) -> list[str]:
    lines = []
    for key in keys:
        kind = f"words.{pascal(key.enum)}" if key.enum else _TYPES.get(key.form, "number")
        takes_null = key.nullable and (key.required or key.field in _NULL_IN_QUERIES)
        lines.append(f"{indent}/** {key.comment('null')} */")
        lines.append(
            f"{indent}{camel(key.plain_name)}{'?' * (not key.required)}: {kind}{' | null' * takes_null};"
        )
    return lines


def _entry(key: Key) -> str:
    # An item goes by its name, since it need be in no table.
    form, field = ("text", "name") if key.form == "item" else (key.form.removesuffix("_t"), key.field)
    parts = [f'name: "{camel(key.plain_name)}"', f'form: "{form}"']
    if form not in ("flag", "box", "cylinder"):
        parts.append(f"offset: layout.{camel(field)}")
    if form == "unit":
        parts.append(f"nameOffset: layout.{camel(field)}Name")
    if form == "word":
        parts.append(f"words: words.{camel(key.enum)}")
    if form == "handle":
        parts.append(f'list: "{field}"')
    if key.flag:
        parts.append(f"flag: words.commandFlags.{camel(key.flag)}")
    if key.required and not key.nullable:
        parts.append("required: true")
    return f"{{ {', '.join(parts)} }}"
