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
        header.write_text(f"#include <stdint.h>\n{text}\n")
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

    def test_what_no_binding_can_carry_is_refused_with_its_line(self):
        for text, problem in {
            "typedef struct s { int32_t a; int64_t b; } s;": "padding before b",
            "typedef struct s { void* a; int64_t b; } s;": "padding before b with 32-bit",
            "typedef struct s { int64_t a; int32_t b; } s;": "padding at its end",
            "typedef struct s { uint32_t a : 3; } s;": "bit fields",
            "typedef struct s { long a; } s;": "no binding has `long`",
            "typedef union u { int32_t a; float b; } u;": "cannot read `u`",
            "enum throng_e { THRONG_E_A = 1, THRONG_E_B };": "THRONG_E_B must be given its number",
            "extern int throng_global;": "cannot read `throng_global`",
            "void throng_call(int32_t);": "must name each",
            "void throng_call(int32_t a, ...);": "must name each",
            "void throng_call();": "must name each",
            "void throng_call(missing_t a);": "unknown type name",
        }.items():
            with self.subTest(text), self.assertRaisesRegex(HeaderError, f"a.h:2:.*{problem}"):
                parse_text(text)

    def test_the_way_that_c_is_spelt_does_not_matter(self):
        api = parse_text("""
            #define THRONG_MOST 8 /* a remark; with a semicolon */
            #define THRONG_LEAST (-2)
            enum throng_e { /** Before. */ THRONG_E_A = 0x10,
                            THRONG_E_B = 1 << 5 /**< after */ };
            typedef struct s { float x, y; char text[THRONG_MOST]; } s;
            // void throng_gone(void);
            #if 0
            void throng_unused(void);
            #endif
            /** Two
             *  lines. */
            void throng_call(char const *text);""")
        self.assertEqual([constant.value for constant in api.constants.values()], [8, -2])
        members = [(member.value, member.comment) for member in api.enums["throng_e"].members]
        self.assertEqual(members, [(16, "Before."), (32, "after")])
        fields = [(field.type.declare(field.name), field.offset[32]) for field in api.structs["s"].fields]
        self.assertEqual(fields, [("float x", 0), ("float y", 4), ("char text[8]", 8)])
        (call,) = api.functions.values()
        self.assertEqual((call.comment, call.parameters[0].type.declare()), ("Two lines.", "const char*"))

    def test_a_longer_name_does_not_cover_a_shorter(self):
        with tempfile.NamedTemporaryFile("w") as source:
            print("throng_world_get_units()", file=source, flush=True)
            missing = unmentioned(API, [Path(source.name)])
        self.assertIn("throng_world_get_unit", missing)
        self.assertNotIn("throng_world_get_units", missing)
