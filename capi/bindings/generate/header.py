"""Reads throng.h and its chapters with libclang, and refuses any C that the bindings cannot carry."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Diagnostic, Index, TranslationUnit, TypeKind
from clang.cindex import Type as ClangType

from .model import ROOT, SCALARS, Alias, Api, Constant, Enum, Field, Function, Handle, Parameter, Struct, Type

# By the bits in a pointer. Both align each scalar to its size, which is the most that any ABI asks.
TARGETS = {32: "wasm32", 64: "x86_64"}


class HeaderError(Exception):
    """The header holds something that bindings cannot be made from."""


def parse(header: Path = ROOT / "include/throng/throng.h") -> Api:
    api = Api()
    for cursors in zip(*(_declarations(header, target) for target in TARGETS.values()), strict=True):
        _add(api, dict(zip(TARGETS, cursors, strict=True)))
    return api


def _declarations(header: Path, target: str) -> list[Cursor]:
    """Those of the header's own folder, as a compiler for `target` sees them."""
    # Unlike the compiler, libclang cannot tell where its own stddef.h is.
    resources = subprocess.check_output(["clang", "-print-resource-dir"], text=True).strip()
    unit = Index.create().parse(
        str(header),
        ["-xc", "-std=c99", "-ffreestanding", f"--target={target}", f"-isystem{resources}/include"],
        options=TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD,
    )
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            raise HeaderError(diagnostic.format())
    return [
        cursor
        for cursor in unit.cursor.get_children()
        if cursor.location.file and Path(cursor.location.file.name).parent == header.parent
    ]


def _add(api: Api, by_bits: dict[int, Cursor]) -> None:
    cursor = by_bits[64]
    name = cursor.spelling
    match cursor.kind:
        case CursorKind.INCLUSION_DIRECTIVE | CursorKind.MACRO_INSTANTIATION:
            pass
        case CursorKind.MACRO_DEFINITION:
            body = "".join(token.spelling for token in cursor.get_tokens()).removeprefix(name)
            if re.fullmatch(r"\d+|\(-\d+\)", body):
                api.constants[name] = Constant(name, int(body.strip("()")))
        case CursorKind.STRUCT_DECL if name:
            pass  # it is read at its typedef
        case CursorKind.TYPEDEF_DECL:
            _add_typedef(api, by_bits)
        case CursorKind.ENUM_DECL if name:
            api.enums[name] = _enum(cursor)
        case CursorKind.FUNCTION_DECL if not cursor.is_definition():
            api.functions[name] = _function(api, cursor, cursor.type)
        case _:
            raise _refusal(cursor, f"cannot read `{name}`")


def _add_typedef(api: Api, by_bits: dict[int, Cursor]) -> None:
    cursor = by_bits[64]
    name, named = cursor.spelling, cursor.underlying_typedef_type
    if named.spelling == f"struct {name}":
        if named.get_declaration().is_definition():
            api.structs[name] = _struct(api, by_bits)
        else:
            api.handles[name] = Handle(name, _comment(cursor))
    elif named.kind == TypeKind.POINTER and named.get_pointee().kind == TypeKind.FUNCTIONPROTO:
        api.callbacks[name] = _function(api, cursor, named.get_pointee())
    else:
        api.aliases[name] = Alias(name, _type(api, cursor, named), _comment(cursor))


def _refusal(cursor: Cursor, problem: str) -> HeaderError:
    return HeaderError(f"{cursor.location.file.name}:{cursor.location.line}: {problem}")


def _chapter(cursor: Cursor) -> str:
    return Path(cursor.location.file.name).stem


def _comment(cursor: Cursor) -> str:
    """Its /** */ or /**< */, on one line."""
    text = (cursor.raw_comment or "").removeprefix("/**").removeprefix("<").removesuffix("*/")
    return " ".join(word for line in text.splitlines() for word in line.lstrip().removeprefix("* ").split())


def _type(api: Api, cursor: Cursor, declared: ClangType) -> Type:
    inner, length, pointers = declared, 0, 0
    if inner.kind == TypeKind.CONSTANTARRAY:
        inner, length = inner.element_type, inner.element_count
    while inner.kind == TypeKind.POINTER:
        inner, pointers = inner.get_pointee(), pointers + 1
    name = inner.spelling.removeprefix("const ")
    if not any(name in known for known in (SCALARS, api.aliases, api.handles, api.structs, api.callbacks)):
        raise _refusal(cursor, f"cannot read `{cursor.spelling}`: no binding has `{declared.spelling}`")
    return Type(name, inner.is_const_qualified(), pointers, length)


def _function(api: Api, cursor: Cursor, prototype: ClangType) -> Function:
    children = [child for child in cursor.get_children() if child.kind == CursorKind.PARM_DECL]
    is_fixed = prototype.kind == TypeKind.FUNCTIONPROTO and not prototype.is_function_variadic()
    if not (is_fixed and all(child.spelling for child in children)):
        raise _refusal(cursor, f"{cursor.spelling} must name each of its parameters, or say `void`")
    parameters = tuple(Parameter(child.spelling, _type(api, child, child.type)) for child in children)
    result = _type(api, cursor, prototype.get_result())
    return Function(cursor.spelling, result, parameters, _comment(cursor), _chapter(cursor))


def _enum(cursor: Cursor) -> Enum:
    name, children = cursor.spelling, list(cursor.get_children())
    for child in children:
        if not list(child.get_children()):
            raise _refusal(child, f"{child.spelling} must be given its number, which is permanent")
    members = tuple(Constant(child.spelling, child.enum_value, _comment(child)) for child in children)
    if name.endswith("_flag"):
        prefix, are_bits = name.removesuffix("flag").upper(), True
    else:
        shared = os.path.commonprefix([member.name for member in members])
        prefix = shared[: shared.rindex("_") + 1]
        are_bits = len(members) > 2 and all(
            member.value > 0 and member.value.bit_count() == 1 for member in members
        )
    return Enum(name, members, prefix, are_bits, _comment(cursor), _chapter(cursor))


def _offsets(typedef: Cursor, bits: int) -> dict[str, int]:
    """Padding must be explicit, so that every ABI with pointers of one width agrees on the layout."""
    offsets, end = {}, 0
    for field in typedef.type.get_canonical().get_fields():
        if field.is_bitfield():
            raise _refusal(field, f"cannot read `{field.spelling}`: no binding has bit fields")
        if field.get_field_offsetof() != 8 * end:
            problem = f"{typedef.spelling} needs padding before {field.spelling} with {bits}-bit pointers"
            raise _refusal(field, problem)
        offsets[field.spelling] = end
        end += field.type.get_size()
    if end != typedef.type.get_size():
        raise _refusal(typedef, f"{typedef.spelling} needs padding at its end with {bits}-bit pointers")
    return offsets


def _struct(api: Api, by_bits: dict[int, Cursor]) -> Struct:
    cursor = by_bits[64]
    offsets = {bits: _offsets(typedef, bits) for bits, typedef in by_bits.items()}
    fields = []
    for field in cursor.type.get_canonical().get_fields():
        comment = _comment(field)
        enum = comment.split()[1].rstrip(":;,.") if comment.startswith("enum throng_") else None
        offset = {bits: offsets[bits][field.spelling] for bits in by_bits}
        fields.append(Field(field.spelling, _type(api, field, field.type), enum, offset, comment))
    size = {bits: typedef.type.get_size() for bits, typedef in by_bits.items()}
    return Struct(cursor.spelling, tuple(fields), size, _comment(cursor), _chapter(cursor))
