"""Lua's type for a command, and the table that its hand-written layer packs commands by."""

from __future__ import annotations

from .commands import Commands, Key, describe
from .model import Api
from .names import bare, pascal

_TYPES = {
    "unit": "throng.UnitRef",
    "vector": "throng.Vector",
    "handle": "string",
    "item": "string",
    "text": "string",
    "json": "number|boolean|string",
    "stats": "table<string, number|boolean>",
    "flag": "boolean",
    "box": "throng.Box",
    "cylinder": "throng.Cylinder",
    "prism": "throng.Prism",
    "block": "throng.Vector",
    "runs": "throng.Runs",
    "blocks": "throng.Blocks",
    "float": "number",
    "uint64_t": "throng.Bits",
}


def module(api: Api) -> list[str]:
    commands = describe(api)
    lines = [*_class(commands), "", "local keys = {}", "", "---@type throng.Key[]", "keys.common = {"]
    lines += [f"    {_entry(api, key)}" for key in commands.common]
    lines += ["}", "", "---@type table<throng.Verb, throng.Key[]>", "keys.own = {"]
    for verb in commands.verbs:
        lines += [f"    -- {verb.meaning}", f"    {verb.name} = {{"]
        lines += [f"        {_entry(api, key)}" for key in commands.beside_common(verb.keys)]
        lines.append("    },")
    return [*lines, "}", "", "return keys", ""]


def _class(commands: Commands) -> list[str]:
    """One class for every verb, since the language server does not narrow a union by a field."""
    uses: dict[str, list[tuple[str, Key]]] = {key.name: [("", key)] for key in commands.common}
    for verb in commands.verbs:
        for key in commands.beside_common(verb.keys):
            uses.setdefault(key.plain_name, []).append((verb.name, key))
    lines = ["---`keys.own` below lists what each verb takes.", "---@class throng.Command: throng.Obstacle"]
    lines.append("---@field verb throng.Verb")
    for name, pairs in uses.items():
        verbs_by_comment: dict[str, list[str]] = {}
        for verb_name, key in pairs:
            verbs_by_comment.setdefault(key.comment("nil"), []).append(verb_name)
        comments = [
            f"{', '.join(verbs)}: {text}".removeprefix(": ") for text, verbs in verbs_by_comment.items()
        ]
        kinds = dict.fromkeys(_type(key) for _, key in pairs)
        lines.append(f"---@field {name}? {'|'.join(kinds)} # {' '.join(comments)}")
    return lines


def _type(key: Key) -> str:
    if key.is_winner:
        return 'throng.Team|"draw"'
    return f"throng.{pascal(key.enum)}" if key.enum else _TYPES.get(key.form, "integer")


def _entry(api: Api, key: Key) -> str:
    # An item goes by its name, since it need be in no table.
    form, field = ("text", "name") if key.form == "item" else (key.form.removesuffix("_t"), key.field)
    if key.is_team:
        form = "winner" if key.is_winner else "team"
    parts = [f'name = "{key.plain_name}"', f'form = "{form}"', f'field = "{field}"']
    if form == "word":
        parts.append(f'words = "{bare(key.enum)}"')
    if key.forever:
        parts.append(f"absent = {api.constants['THRONG_FOREVER'].value}")
    if key.flag:
        flags = {member.name: member.value for member in api.enums["throng_command_flag"].members}
        parts.append(f"flag = {flags[f'THRONG_COMMAND_{key.flag}']}")
    if key.required and not key.nullable:
        parts.append("required = true")
    return f"{{ {', '.join(parts)} }},"
