"""The command builders: release 1.0's keep their form, and a verb that is only described gets its own."""

import json
import re
import subprocess
import tempfile
import unittest
from dataclasses import replace
from pathlib import Path
from unittest import mock

from capi.bindings.generate import (
    commands,
    cpp_builders,
    csharp_builders,
    js_builders,
    lua_builders,
    python_builders,
    verbs,
)
from capi.bindings.generate.header import HeaderError, parse
from capi.bindings.generate.model import ROOT, Constant

API = parse()
NEXT_NUMBER = len(API.enums["throng_verb"].members) + 1

# Its keys are out of order, and one has a name that Python keeps.
LEAP = {
    "seconds": {"field": "duration", "meaning": "How long it flies."},
    "unit": {"field": "unit", "required": True, "meaning": "Who leaps."},
    "from": {"field": "position", "required": True, "meaning": "Where it starts."},
    "inbred": {"field": "inbred", "meaning": "A flag."},
    "name": {"field": "name", "meaning": "A text."},
}


def promised(language):
    lines = Path(__file__).with_name("builders-1.0.txt").read_text().splitlines()
    return [line.removeprefix(f"{language} ") for line in lines if line.startswith(f"{language} ")]


def signatures(api):
    """Those that are generated now, by language, each on one line."""
    sources = {
        "cpp": (r"inline Command (.*?\)) \{", cpp_builders.header(api)),
        "csharp": (r"public static Command (.*?\)) =>", " ".join(csharp_builders.builder_lines(api))),
        "python": (r"def (.*?\)) ->", python_builders.module(api)),
    }
    return {
        language: re.findall(pattern, " ".join(text.split()).replace("( ", "(").replace(", )", ")"))
        for language, (pattern, text) in sources.items()
    }


def extends(signature, old):
    """Whether it is the same, but for more parameters with defaults."""
    return re.fullmatch(re.escape(old[:-1]) + r"((, )?\*|(, )?[^,=()]+ = [^,]+)*\)", signature) is not None


def with_verb(name, number):
    enum = API.enums["throng_verb"]
    members = (*enum.members, Constant(f"THRONG_VERB_{name.upper()}", number))
    return replace(API, enums={**API.enums, "throng_verb": replace(enum, members=members)})


class Builders(unittest.TestCase):
    def with_leap(self, keys):
        described = json.loads(commands.DESCRIPTION.read_text())
        described["verbs"]["leap"] = {"meaning": "Leaps.", "keys": keys}
        file = Path(self.enterContext(tempfile.TemporaryDirectory()), "commands.json")
        file.write_text(json.dumps(described))
        self.enterContext(mock.patch.object(commands, "DESCRIPTION", file))
        return with_verb("leap", NEXT_NUMBER)

    def test_the_functions_of_the_first_release_keep_their_parameters(self):
        for language, now in signatures(API).items():
            self.assertGreaterEqual(len(promised(language)), 24)
            for old in promised(language):
                # Its type now admits the None that it always took.
                old = old.replace("leader: Who)", "leader: Who | None)")
                # An effect's duration has gained a default.
                old = old.replace("int64_t ticks,", "int64_t ticks = THRONG_FOREVER,")
                old = old.replace("long ticks,", "long ticks = Forever,")
                self.assertTrue(any(extends(signature, old) for signature in now), f"{language}: {old}")

    def test_the_tables_of_the_first_release_keep_their_keys_and_require_no_more(self):
        keys_by_verb = {verb.name: verb.keys for verb in commands.describe(API).verbs}
        self.assertEqual(len(promised("keys")), 24)
        for verb, *old in map(str.split, promised("keys")):
            now = {key.plain_name + "?" * (key.nullable or not key.required) for key in keys_by_verb[verb]}
            # A key that was required may have become optional.
            self.assertEqual([key for key in old if not {key, f"{key}?"} & now], [], verb)
            self.assertEqual([key for key in now - set(old) if not key.endswith("?")], [], verb)

    def test_a_new_verb_takes_its_required_keys_first(self):
        api = self.with_leap(LEAP)
        self.assertEqual(
            [each[-1] for each in signatures(api).values()],
            [
                "leap(Id unit, Vec3 from, int64_t ticks = 0, bool inbred = false)",
                "Leap(uint unit, Vec3 from, long ticks = 0, bool inbred = false)",
                "leap(unit: Who, from_: Vector, *, seconds: float | None = None, ticks: int | None = None, "
                "inbred: bool = False, name: str | None = None)",
            ],
        )
        compile(python_builders.module(api), "commands.py", "exec")
        self.assertIn("      duration?: number;", js_builders.types(api))
        self.assertIn(
            "---@field from? throng.Vector # add_link, leap: Where it starts.", lua_builders.module(api)
        )

    def test_a_new_verb_fills_its_fields_in_cpp(self):
        source = f"""
            #define THRONG_VERB_LEAP {NEXT_NUMBER}
            {cpp_builders.header(self.with_leap(LEAP)).replace("#pragma once", "")}
            int main() {{
                const throng_command made = throng::command::leap(7, {{0, 2, 0}}, 30, true);
                return !(made.verb == {NEXT_NUMBER} && made.unit == 7 && made.position.y == 2 &&
                         made.duration == 30 &&
                         made.flags == (THRONG_COMMAND_HAS_POSITION | THRONG_COMMAND_INBRED));
            }}"""
        program = Path(self.enterContext(tempfile.TemporaryDirectory()), "leap")
        compiler = ["c++", "-std=c++20", f"-I{ROOT}/include/throng", "-xc++", "-", "-o", program]
        subprocess.run(compiler, input=source, text=True, check=True)
        self.assertEqual(subprocess.run([program]).returncode, 0)

    def test_a_key_with_no_field_is_refused(self):
        api = self.with_leap({"far": {"field": "distance", "meaning": ""}})
        with self.assertRaisesRegex(HeaderError, "no field or flag `distance`, for the key `far`"):
            commands.describe(api)

    def test_a_verb_with_no_description_is_refused(self):
        with self.assertRaisesRegex(HeaderError, "different verbs"):
            commands.describe(with_verb("leap", NEXT_NUMBER))

    def test_a_gap_in_the_numbers_is_refused(self):
        with self.assertRaisesRegex(HeaderError, "no gap"):
            verbs.emit(with_verb("leap", NEXT_NUMBER + 1))
