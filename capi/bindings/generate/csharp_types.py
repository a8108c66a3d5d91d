"""C#'s enumerations and structs."""

from __future__ import annotations

import re
import textwrap
from xml.sax.saxutils import escape

from .model import Api, Enum, Field, Struct
from .names import pascal

_SCALARS = {
    "void": "void",
    "char": "byte",
    "uint8_t": "byte",
    "uint16_t": "ushort",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "nuint",
    "float": "float",
    "double": "double",
}

# Most of these would otherwise clash with a name of System, UnityEngine or Godot.
_RENAMED = {
    "throng_status": "Status",
    "throng_status_code": "Status",
    "throng_version": "LibraryVersion",
    "throng_range": "Slice",
    "throng_transform": "UnitTransform",
    "throng_event": "WorldEvent",
    "throng_event_type": "WorldEventType",
    "throng_effect": "ActiveEffect",
    "throng_control": "HeroControl",
    "throng_state": "UnitState",
    "throng_type_info": "UnitTypeInfo",
    "throng_cause": "Causes",
    "throng_ray": "RayKind",
    "throng_hit": "RayHit",
    "throng_counter": "CounterValue",  # a struct cannot have a field of its own name
}
_INTERNAL = {
    "throng_error",
    "throng_world_def",
    "throng_world_flag",
    "throng_recorder_def",
    "throng_recorder_flag",
}


def type_name(api: Api, name: str) -> str:
    if name in api.handles:
        return f"{pascal(name)}Handle"
    return _RENAMED.get(name) or _SCALARS.get(api.resolve(name)) or _declared(name)


def enum_lines(enum: Enum) -> list[str]:
    base = "int" if any(member.value < 0 for member in enum.members) else "uint"
    body = ["None = 0,"] if enum.is_flags else []
    for member in enum.members:
        name = pascal(member.name.removeprefix(enum.prefix).removeprefix("ERROR_"))
        body += [*_summary(member.comment), f"{name} = {member.value},"]
    head = [*_summary(enum.comment), *["[Flags]"] * enum.is_flags]
    return [*head, f"{_access(enum.name)} enum {_declared(enum.name)} : {base}", *braces(body)]


def struct_lines(api: Api, struct: Struct) -> list[str]:
    body = [line for field in struct.fields for line in _field_lines(api, field)]
    head = f"{_access(struct.name)} unsafe partial struct {_declared(struct.name)}"
    return [*_summary(struct.comment), "[StructLayout(LayoutKind.Sequential)]", head, *braces(body)]


def _field_lines(api: Api, field: Field) -> list[str]:
    name, hidden, summary = pascal(field.name), f"_{field.name}", _summary(field.comment)
    is_pointer = field.type.pointers or field.type.name in api.callbacks
    kind = "IntPtr" if is_pointer else type_name(api, field.enum or field.type.name)
    if field.name in ("padding", "reserved"):
        return [f"private {kind} {hidden};"]
    if field.type.length:
        getter = f"get {{ fixed (byte* text = {hidden}) return Utf8.Decode(text); }}"
        return [
            f"private fixed byte {hidden}[{field.type.length}];",
            *summary,
            f"public string {name} {{ {getter} }}",
        ]
    if re.match(r"0 or 1|1 if", field.comment):
        return [f"private {kind} {hidden};", *summary, f"public readonly bool {name} => {hidden} != 0;"]
    if field.name == "team" and kind == "byte":
        return [f"private byte {hidden};", f"public readonly Team {name} => (Team){hidden};"]
    return [*summary, f"public {kind} {name};"]


def _declared(name: str) -> str:
    return _RENAMED.get(name) or pascal(re.sub("_flag$", "_flags", name))


def _access(name: str) -> str:
    return "internal" if name in _INTERNAL else "public"


def braces(body: list[str]) -> list[str]:
    return ["{", *(line and f"    {line}" for line in body), "}"]


def _summary(comment: str) -> list[str]:
    """Leaves out what the C# type says already."""
    comment = re.sub(r"^(enum throng_\w+|0 or 1)[:;,]? ?", "", comment)
    comment = re.sub(r"^1 if (.*), otherwise 0$", r"whether \1", comment)
    comment = re.sub(r"enum (throng_\w+)", lambda match: _declared(match[1]), comment)
    return documentation("summary", comment) if comment else []


def documentation(tag: str, comment: str) -> list[str]:
    """One element of a documentation comment. `tag` may have attributes."""
    text = re.sub(r"`(.+?)`", r"<c>\1</c>", escape(comment))
    lines = textwrap.wrap(f"<{tag}>{text}</{tag.split()[0]}>", 98, break_long_words=False)
    return [f"/// {line}" for line in lines]
