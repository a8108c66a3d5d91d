"""C#'s calls. `Native` has each as C declares it. `Api` has it with spans, and throws for an error."""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass, field

from .csharp_types import type_name
from .model import Api, Function, Parameter, Type
from .names import camel, pascal

_SIZE = re.compile(r"(\w+_)?size|stride")
_LENGTH = re.compile(r"capacity|(\w+_)?(length|count)")
_READ_AND_WRITTEN = {"fraction"}


@dataclass
class _Call:
    """The parts of one method of `Api`."""

    parameters: list[str] = field(default_factory=list)
    before: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)


def extern_lines(api: Api, function: Function) -> list[str]:
    head = f"public static extern {_raw(api, function.result)} {function.name}"
    imported = "[DllImport(Name, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]"
    return [imported, *wrap(f"{head}({_raw_parameters(api, function)});")]


def callback_lines(api: Api, callback: Function) -> list[str]:
    head = f"public delegate {_raw(api, callback.result)} {callback.name}"
    return [
        "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
        *wrap(f"{head}({_raw_parameters(api, callback)});"),
    ]


def call_lines(api: Api, function: Function) -> list[str]:
    call = _Call()
    rest = list(function.parameters)
    while rest:
        _take(api, function, rest, call)
    invocation = f"Native.{function.name}({', '.join(call.arguments)})"
    result = _raw(api, function.result)
    if function.result.pointers:
        # A name lives only as long as its handle.
        result, invocation = "string", f"Utf8.Decode({invocation})"
        call.after += [
            f"GC.KeepAlive({_name(p)});" for p in function.parameters if p.type.name in api.handles
        ]
    head = f"public static {result} {pascal(function.name)}({', '.join(call.parameters)})"
    if not (call.before or call.after):
        return wrap(f"{head} => {invocation};")
    returned = "Check(result, &error)" if result == "Status" else "result"
    work = [*wrap(f"{result} result = {invocation};"), *call.after, f"return {returned};"]
    if call.pins:
        work = [*call.pins, "{", *(f"    {line}" for line in work), "}"]
    return [*wrap(head), "{", *(f"    {line}" for line in call.before + work), "}"]


def _take(api: Api, function: Function, rest: list[Parameter], call: _Call) -> None:
    """Turns the next parameter, with the size and the length that follow it, into one of C#'s."""
    parameter = rest.pop(0)
    name, declared = _name(parameter), parameter.type
    if declared.name == "throng_error":
        call.before.append("Error error;")
        call.arguments.append("&error")
    elif not declared.pointers or declared.name in api.handles:
        call.parameters.append(f"{_raw(api, declared, function)} {name}")
        call.arguments.append(f"{'out ' * (declared.pointers == 2)}{name}")
    elif declared.name == "size_t":
        call.parameters.append(f"out int {name}")
        call.before.append(f"nuint {parameter.name}_ = 0;")
        call.arguments.append(f"&{parameter.name}_")
        call.after.append(f"{name} = checked((int){parameter.name}_);")
    else:
        _take_memory(api, parameter, rest, call)


def _take_memory(api: Api, parameter: Parameter, rest: list[Parameter], call: _Call) -> None:
    def next_is(pattern: re.Pattern[str]) -> bool:
        found = bool(rest and rest[0].type == Type("size_t") and pattern.fullmatch(rest[0].name))
        del rest[: int(found)]
        return found

    name, pointer, const = _name(parameter), f"{parameter.name}_", parameter.type.const
    item = "byte" if parameter.type.name == "void" else type_name(api, parameter.type.name)
    call.arguments.append(pointer)
    if next_is(_SIZE):
        call.arguments.append(f"(nuint)sizeof({item})")
    if next_is(_LENGTH):
        call.parameters.append(f"{'ReadOnly' * const}Span<{item}> {name}")
        # Debian's Mono lacks the method that pinning a read-only span would call.
        call.pins.append(
            f"fixed ({item}* {pointer} = {f'&MemoryMarshal.GetReference({name})' if const else name})"
        )
        call.arguments.append(f"(nuint){name}.Length")
    else:
        way = "in" if const else "ref" if parameter.name in _READ_AND_WRITTEN else "out"
        call.parameters.append(f"{way} {item} {name}")
        call.pins.append(f"fixed ({item}* {pointer} = &{name})")


def _raw(api: Api, declared: Type, function: Function | None = None) -> str:
    if declared.name in api.callbacks:
        return "IntPtr"
    name = type_name(api, declared.name)
    if declared.name not in api.handles:
        return name + "*" * declared.pointers
    if function and function.name.endswith("_destroy"):
        return "IntPtr"  # by now the safe handle is closed
    return f"out {name}" if declared.pointers == 2 else name


def _raw_parameters(api: Api, function: Function) -> str:
    return ", ".join(f"{_raw(api, p.type, function)} {_name(p)}" for p in function.parameters)


def _name(parameter: Parameter) -> str:
    return "@base" if parameter.name == "base" else camel(parameter.name)


def wrap(code: str) -> list[str]:
    """Breaks a long line after a comma or an arrow."""
    joined = re.sub(r"(?<![,>]) |(?<=[^=]>) ", "\0", code)
    lines = textwrap.wrap(joined, 94, subsequent_indent="    ", break_long_words=False)
    return [line.replace("\0", " ") for line in lines]
