"""Reads throng.h and its chapters. It knows only the C that they use, and refuses anything else."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from .model import ROOT, Alias, Api, Constant, Enum, Field, Function, Handle, Parameter, Struct, Type

POINTER_BITS = (32, 64)

_COMMENT = r"/\*(?:(?!\*/).)*\*/"
_DECLARATION = re.compile(rf"\s*((?:{_COMMENT}\s*)*)((?:\{{.*?\n?\}}(?=\s*\w*;)|[^;{{])+);", re.S)
_REMARK = r"(?:\s*/\*\*<(.*?)\*/)?"


class HeaderError(Exception):
    """The header holds something that bindings cannot be made from."""


def parse(header: Path = ROOT / "include/throng/throng.h") -> Api:
    api = Api()
    for chapter, text in _chapters(header, set()):
        for name, value in re.findall(r"^#define (THRONG_\w+) (\d+)$", text, re.M):
            api.constants[name] = Constant(name, int(value))
        text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.S)
        text = re.sub(r"^#.*$", "", text, flags=re.M)
        for comments, declaration in _DECLARATION.findall(text):
            documentation = re.search(r"/\*\*((?:(?!\*/).)*)\*/\s*$", comments, re.S)
            _add(api, declaration.strip(), _prose(documentation[1]) if documentation else "", chapter)
    return api


def _chapters(header: Path, seen: set[Path]) -> Iterator[tuple[str, str]]:
    """Each header's name and text, after those that it includes."""
    seen.add(header)
    text = header.read_text(encoding="utf-8")
    for name in re.findall(r'^#include "(.+?)"', text, re.M):
        if header.with_name(name) not in seen:
            yield from _chapters(header.with_name(name), seen)
    if "THRONG_API" in text:
        yield header.stem, text


def _add(api: Api, text: str, comment: str, chapter: str) -> None:
    if match := re.fullmatch(r"typedef struct (\w+) \1", text):
        api.handles[match[1]] = Handle(match[1], comment)
    elif match := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \1", text, re.S):
        api.structs[match[1]] = _struct(api, match[1], match[2], comment, chapter)
    elif match := re.fullmatch(r"enum (\w+) \{(.*)\}", text, re.S):
        api.enums[match[1]] = _enum(match[1], match[2], comment, chapter)
    elif match := re.fullmatch(r"typedef (.+?)\(\*(\w+)\)\((.*)\)", text, re.S):
        api.callbacks[match[2]] = _function(match[1] + match[2], match[3], comment, chapter)
    elif match := re.fullmatch(r"typedef (\w+) (\w+)", text):
        api.aliases[match[2]] = Alias(match[2], Type(match[1]), comment)
    elif match := re.fullmatch(r"THRONG_API (.+?)\((.*)\)", text, re.S):
        function = _function(match[1], match[2], comment, chapter)
        api.functions[function.name] = function
    else:
        raise HeaderError(f"{chapter}.h: cannot read `{text}`")


def _prose(comment: str) -> str:
    return " ".join(re.sub(r"^\s*\* ", "", comment, flags=re.M).split())


def _variable(text: str) -> Parameter:
    match = re.fullmatch(r"\s*(const )?(\w+)(\**)\s+(\w+)(?:\[(\d+)\])?\s*", text)
    if not match:
        raise HeaderError(f"cannot read `{text.strip()}`")
    return Parameter(match[4], Type(match[2], bool(match[1]), len(match[3]), int(match[5] or 0)))


def _function(head: str, parameters: str, comment: str, chapter: str) -> Function:
    result = _variable(head)
    texts = [] if parameters.strip() == "void" else parameters.split(",")
    return Function(result.name, result.type, tuple(map(_variable, texts)), comment, chapter)


def _enum(name: str, body: str, comment: str, chapter: str) -> Enum:
    found = re.findall(rf"(THRONG_\w+) = (-?\d+),?{_REMARK}", body, re.S)
    members = tuple(Constant(member, int(value), _prose(remark)) for member, value, remark in found)
    if len(members) != re.sub(_COMMENT, "", body, flags=re.S).count("THRONG_"):
        raise HeaderError(f"{name}: every member must be given a decimal number")
    if name.endswith("_flag"):
        return Enum(name, members, name.removesuffix("flag").upper(), True, comment, chapter)
    shared = os.path.commonprefix([member.name for member in members])
    are_bits = len(members) > 2 and all(
        member.value > 0 and member.value.bit_count() == 1 for member in members
    )
    return Enum(name, members, shared[: shared.rindex("_") + 1], are_bits, comment, chapter)


def _struct(api: Api, name: str, body: str, comment: str, chapter: str) -> Struct:
    """Padding must be explicit, so that every ABI with pointers of one width agrees on the layout."""
    fields = []
    size = dict.fromkeys(POINTER_BITS, 0)
    alignment = dict.fromkeys(POINTER_BITS, 1)
    body = re.sub(r"/\* .*?\*/", "", body, flags=re.S)
    for text, remark in re.findall(rf"([^;]+);{_REMARK}", body, re.S):
        variable = _variable(text)
        enum = re.match(r"\s*enum (throng_\w+)", remark)
        fields.append(
            Field(variable.name, variable.type, enum[1] if enum else None, dict(size), _prose(remark))
        )
        for bits in POINTER_BITS:
            field_size, field_alignment = api.measure(variable.type, bits)
            if size[bits] % field_alignment:
                raise HeaderError(f"{name} needs padding before {variable.name} with {bits}-bit pointers")
            size[bits] += field_size
            alignment[bits] = max(alignment[bits], field_alignment)
    if any(size[bits] % alignment[bits] for bits in POINTER_BITS):
        raise HeaderError(f"{name} needs padding at its end")
    return Struct(name, tuple(fields), size, alignment, comment, chapter)
