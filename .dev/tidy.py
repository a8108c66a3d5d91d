"""`tidy.py CLANG_TIDY BUILD JOBS FILE...`: runs clang-tidy on C and C++ sources.

Nearly all of its time goes on the system's headers, so sources are checked together: the library in
the units that it is compiled in, and the rest a folder at a time.
"""

import json
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)
NAMESPACE = re.compile(r'^(namespace \w|extern "C"|int main\(|(void\*?) operator )', re.MULTILINE)
WARNINGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Wno-sign-conversion"]
QUIET = ["-Wno-ignored-optimization-argument", "-Wno-unknown-attributes", "-fno-caret-diagnostics"]
QUIET += ["-U__DEPRECATED"]  # libstdc++ 12's stable_sort calls a function that it has deprecated


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def flags_of(command: str) -> list[str]:
    words = shlex.split(command)
    return words[1 : words.index("-o")]


def compiled_sources(build: Path) -> dict[Path, Unit]:
    """For each source that CMake builds, its flags, and the name of the unit to check it in."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path, flags = Path(entry["file"]).resolve(), flags_of(entry["command"])
        is_group = path.parent.name == "Unity"
        sources = [Path(name).resolve() for name in INCLUDE.findall(path.read_text())] if is_group else [path]
        for source in sources:
            if "-DTHRONG_BUILDING" not in flags and source.suffix == ".cpp":
                name = str(source.parent.relative_to(ROOT))
            else:
                name = path.stem.split("_")[1] if is_group else str(source.relative_to(ROOT))
            units[source] = Unit(name, flags)
    return units


def unit_of_other(source: Path, compiled: dict[Path, Unit]) -> Unit:
    """For a source that needs an option of its own, or that only another project builds."""
    name = source.relative_to(ROOT)
    for unit in compiled.values():
        if source.suffix == ".cpp" and unit.name == str(name.parent):
            return unit
    standard = "-std=c99" if source.suffix == ".c" else "-std=c++20"
    folders = [ROOT / "include", *sorted(ROOT.glob("tests/frozen/*/client"))]
    return Unit(str(name), [standard, *WARNINGS, *(f"-I{folder}" for folder in folders)])


def gather(sources: list[Path], build: Path) -> list[Unit]:
    """The largest first, so that none is left to run alone at the end."""
    compiled = compiled_sources(build)
    units: dict[str, Unit] = {}
    for source in sources:
        own = compiled.get(source) or unit_of_other(source, compiled)
        unit = units.setdefault(own.name, Unit(own.name, list(own.flags)))
        unit.flags += [flag for flag in own.flags if flag[:2] in ("-D", "-I") and flag not in unit.flags]
        unit.sources.append(source)
    return sorted(units.values(), key=lambda unit: -sum(each.stat().st_size for each in unit.sources))


def text_of(unit: Unit) -> str:
    """A source that shares no names, as most tests do not, gets a namespace, so its own cannot clash."""
    lines = []
    for index, source in enumerate(unit.sources):
        text = source.read_text()
        if "-DTHRONG_BUILDING" in unit.flags or NAMESPACE.search(text):
            lines.append(f'#include "{source}"')
            continue
        for header in INCLUDE.findall(text):
            beside = source.parent / header
            lines.append(f"#include <{beside if beside.is_file() else header}>  // NOLINT")
        lines += [f"namespace source_{index} {{", f'#include "{source}"', "}"]
    return "\n".join(lines) + "\n"


def check(tidy: str, build: Path, unit: Unit) -> bool:
    main = unit.sources[0]
    if len(unit.sources) > 1:
        main = build / (unit.name.replace("/", "_") + ".cpp")
        main.write_text(text_of(unit))
    ours = f"^{re.escape(str(ROOT))}/(include|capi|src|tests|bench|examples)/"
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}"]
    started = time.monotonic()
    run = subprocess.run([tidy, *options, main, "--", *unit.flags, *QUIET], capture_output=True, text=True)
    print(f"{time.monotonic() - started:6.1f} s  {unit.name}", file=sys.stderr)
    if run.returncode != 0:
        print(run.stdout + run.stderr, end="", flush=True)
    return run.returncode == 0


def main(tidy: str, folder: str, jobs: str, *files: str) -> bool:
    build = Path(folder).resolve()
    units = gather([Path(file).resolve() for file in files if file.endswith((".c", ".cpp"))], build)
    with ThreadPoolExecutor(int(jobs)) as pool:
        return all(list(pool.map(lambda unit: check(tidy, build, unit), units)))


if __name__ == "__main__":
    sys.exit(0 if main(*sys.argv[1:]) else 1)
