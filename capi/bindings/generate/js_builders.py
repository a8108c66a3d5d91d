"""TypeScript's type for each verb, and the table that its hand-written layer packs commands by."""

from __future__ import annotations

from dataclasses import replace

from .commands import SHAPES, Key, Verb, describe
from .model import Api
from .names import camel, pascal

_TYPES = {
    "unit": "UnitRef",
    "vector": "Vector",
    "block": "Vector",
    "runs": "Runs",
    "blocks": "ArrayLike<number>",
    "handle": "string",
    "item": "string",
    "text": "string",
    "json": "unknown",
    "stats": "Record<string, number | boolean>",
    "flag": "boolean",
    "uint64_t": "bigint | number",
}
# Queries give null for these, and it can be passed on as it is.
_NULL_IN_QUERIES = ("team", "lane")
# Release 1.0 gave each of these groups one member of the union `Command`. A program may extend that member,
# or change a command's verb within its group, and neither would compile with a member for each verb.
_GROUPS = (("remove", "stop", "sit", "follow"), ("heal", "add_gold", "add_xp"))


def types(api: Api) -> list[str]:
    commands = describe(api)
    lines = [
        'import type { Runs } from "../batch.js";',
        'import type { NewObstacle } from "../terrain.js";',
        'import type { Vector } from "../values.js";',
        'import type * as words from "./words.js";',
        "",
        "/** An id, or a name that is looked up when the command applies. */",
        "export type UnitRef = number | string;",
        "",
        "export interface Envelope {",
        *_properties({"": commands.common}, "  "),
        "}",
    ]
    members: dict[tuple[str, ...], list[Verb]] = {}
    for verb in commands.verbs:
        group = next((group for group in _GROUPS if verb.name in group), (verb.name,))
        keys = commands.beside_common(verb.keys_with_named_obstacle())
        members.setdefault(group, []).append(replace(verb, keys=tuple(keys)))
    union = []
    for verbs in members.values():
        if verbs[0].name == "spawn":
            lines += ["", "export interface Spawn {", *_properties({"spawn": verbs[0].keys}, "  "), "}"]
            union += _member([replace(verbs[0], keys=())], ["Spawn"])
        else:
            union += _member(verbs, ["NewObstacle" for key in verbs[0].keys if key.form == "obstacle"])
    return [*lines, "", "export type Command = Envelope & (", *union, ");"]


def tables(api: Api) -> list[str]:
    commands = describe(api)
    lines = [
        'import type { Key } from "../commands.js";',
        'import { FOREVER } from "./functions.js";',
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


def _member(verbs: list[Verb], others: list[str]) -> list[str]:
    names = " | ".join(f'"{verb.name}"' for verb in verbs)
    indent = " " * 6
    return [
        "  | {",
        *_comment({verb.name: verb.meaning for verb in verbs}, indent),
        f"{indent}verb: {names};",
        *_properties({verb.name: verb.keys for verb in verbs}, indent),
        " & ".join(["    }", *others]),
    ]


def _properties(keys_by_verb: dict[str, tuple[Key, ...]], indent: str) -> list[str]:
    """One for each key that any of the verbs takes, but an obstacle, which has its own type."""
    uses: dict[str, dict[str, Key]] = {}
    for verb, keys in keys_by_verb.items():
        for key in keys:
            if key.form != "obstacle":
                uses.setdefault(camel(key.plain_name), {})[verb] = key
    lines = []
    for name, by_verb in uses.items():
        key = next(iter(by_verb.values()))
        kind = f"words.{pascal(key.enum)}" if key.enum else _TYPES.get(key.form, "number")
        kind += ' | "draw"' * key.is_winner
        takes_null = key.nullable and (key.required or key.field in _NULL_IN_QUERIES)
        lines += _comment({verb: each.comment("null") for verb, each in by_verb.items()}, indent)
        lines.append(f"{indent}{name}{'?' * (not key.required)}: {kind}{' | null' * takes_null};")
    return lines


def _comment(by_verb: dict[str, str], indent: str) -> list[str]:
    texts = set(by_verb.values())
    if len(texts) == 1:
        return [f"{indent}/** {texts.pop()} */"]
    items = [f"{indent} * - `{verb}`: {text}" for verb, text in by_verb.items()]
    return [f"{indent}/**", *items, f"{indent} */"]


def _entry(key: Key) -> str:
    # An item goes by its name, since it need be in no table.
    form, field = ("text", "name") if key.form == "item" else (key.form.removesuffix("_t"), key.field)
    if key.is_team:
        form = "winner" if key.is_winner else "handle"
    parts = [f'name: "{camel(key.plain_name)}"', f'form: "{form}"']
    if form not in ("flag", *SHAPES):
        parts.append(f"offset: layout.{camel(field)}")
    if form == "unit":
        parts.append(f"nameOffset: layout.{camel(field)}Name")
    if form == "word":
        parts.append(f"words: words.{camel(key.enum)}")
    if form == "handle":
        parts.append(f'list: "{"team" if key.is_team else field}"')
    if key.flag:
        parts.append(f"flag: words.commandFlags.{camel(key.flag)}")
    if key.forever:
        parts.append("absent: FOREVER")
    if key.required and not key.nullable:
        parts.append("required: true")
    return f"{{ {', '.join(parts)} }}"
