"""C#'s method for each verb."""

from __future__ import annotations

from .commands import Key
from .csharp_calls import wrap
from .csharp_types import braces, documentation, type_name
from .model import Api
from .names import camel, pascal
from .signatures import CSHARP, Parameter
from .struct_builders import Builder, builders, comment_of, obstacle_fields

_NO_TEAM = "`Team.None`"
_TYPES = {
    "unit": "uint",
    "vector": "Vec3",
    "block": "BlockPoint",
    "handle": "uint",
    "item": "uint",
    "flag": "bool",
    "obstacle": "in Obstacle",
}


def builder_lines(api: Api) -> list[str]:
    methods = [line for builder in builders(api, CSHARP) for line in ["", *_method(api, builder)]]
    return [
        "// Each method fills in its verb's fields. Set the others, such as Tick and Tag, on the result.",
        "// Text and arrays go beside a command, to World.Submit or CommandBatch.Add.",
        "public partial struct Command",
        *braces(methods[1:]),
    ]


def _method(api: Api, builder: Builder) -> list[str]:
    verb = builder.verb
    lines = documentation("summary", verb.meaning)
    if builder.beside:
        beside = " ".join(f"`{camel(key.field)}`: {comment_of(key, _NO_TEAM)}" for key in builder.beside)
        lines += documentation("remarks", f"Give beside it {beside}")
    for each in builder.parameters:
        lines += documentation(f'param name="{camel(each.name)}"', comment_of(each.key, _NO_TEAM))
    # A method cannot have the name of a field.
    is_field = any(field.name == verb.name for field in api.structs["throng_command"].fields)
    parameters = ", ".join(_declaration(api, each) for each in builder.parameters)
    lines += wrap(f"public static Command {'Set' * is_field}{pascal(verb.name)}({parameters}) => new Command")

    fields = [f"Verb = Verb.{pascal(verb.name)},"]
    flags = [f"CommandFlags.{pascal(flag)}" for flag in builder.flags]
    for each in builder.parameters:
        if each.key.form == "flag":
            flags.append(f"({camel(each.name)} ? CommandFlags.{pascal(each.key.flag)} : CommandFlags.None)")
        else:
            fields += _assignments(api, each.key, camel(each.name))
    if flags:
        fields.append(f"Flags = {' | '.join(flags)},")
    return [*lines, *braces(fields)[:-1], "};"]


def _declaration(api: Api, parameter: Parameter) -> str:
    key = parameter.key
    kind = _TYPES.get(key.form) or type_name(api, key.enum or key.form)
    declaration = f"{kind} {camel(parameter.name)}"
    if not parameter.optional:
        return declaration
    if key.forever:
        return f"{declaration} = Forever"
    if key.enum:
        enum = api.enums[key.enum]
        return f"{declaration} = {kind}.{pascal(enum.zero().removeprefix(enum.prefix))}"
    return f"{declaration} = " + {"vector": "default", "flag": "false"}.get(key.form, "0")


def _assignments(api: Api, key: Key, name: str) -> list[str]:
    if key.form == "obstacle":
        return [f"{pascal(field)} = {name}.{pascal(field)}," for field in obstacle_fields(api)]
    return [f"{pascal(key.field)} = {name},"]
