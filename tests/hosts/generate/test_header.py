"""The model of the header, against what the C compiler and the library say."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from capi.bindings.generate.coverage import unmentioned
from capi.bindings.generate.header import HeaderError, parse
from capi.bindings.generate.model import ROOT

API = parse()


def claims(bits):
    for struct in API.structs.values():
        yield f"sizeof({struct.name}) == {struct.size[bits]}"
        for field in struct.fields:
            yield f"offsetof({struct.name}, {field.name}) == {field.offset[bits]}"
    for enum in API.enums.values():
        for member in enum.members:
            yield f"{member.name} == {member.value}"
    for function in API.functions.values():
        parameters = ", ".join(parameter.type.declare() for parameter in function.parameters) or "void"
        yield f"_Generic(&{function.name}, {function.result.declare()} (*)({parameters}): 1)"


def parse_text(text):
    with tempfile.TemporaryDirectory() as folder:
        header = Path(folder, "a.h")
        header.write_text(f"THRONG_API void throng_call(void);\n{text}\n")
        return parse(header)


class Header(unittest.TestCase):
    def test_the_compiler_agrees(self):
        for bits in (32, 64) if os.uname().machine == "x86_64" else (64,):
            lines = [f'_Static_assert({claim}, "{claim}");' for claim in claims(bits)]
            source = "\n".join(["#include <throng/throng.h>", *lines])
            flags = ["-ffreestanding", "-fsyntax-only", f"-I{ROOT}/include", *["-m32"] * (bits == 32)]
            result = subprocess.run(["cc", *flags, "-xc", "-"], input=source, text=True, capture_output=True)
            self.assertEqual(result.stderr, "")

    def test_the_library_exports_exactly_these_functions(self):
        command = ["nm", "-D", "--defined-only", "--format=just-symbols", os.environ["THRONG_LIBRARY"]]
        self.assertEqual(set(subprocess.check_output(command, text=True).split()), set(API.functions))

    def test_hidden_padding_is_refused(self):
        with self.assertRaisesRegex(HeaderError, "padding before b"):
            parse_text("typedef struct throng_s { int32_t a; int64_t b; } throng_s;")

    def test_unknown_declarations_are_refused(self):
        with self.assertRaisesRegex(HeaderError, "cannot read"):
            parse_text("extern int throng_global;")

    def test_a_longer_name_does_not_cover_a_shorter(self):
        with tempfile.NamedTemporaryFile("w") as source:
            print("throng_world_get_units()", file=source, flush=True)
            missing = unmentioned(API, [Path(source.name)])
        self.assertIn("throng_world_get_unit", missing)
        self.assertNotIn("throng_world_get_units", missing)
