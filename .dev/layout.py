"""`layout.py FILE...`: checks the direction of includes, sources' length, and who asks for the behaviour."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each part includes only itself and those before it. docs/architecture.md says what they are.
PARTS = (  # noqa: SIM905
    "base math text rules scenario neighbours level paths world combat motion crowds minds "
    "flocks lanes heroes wolves goals actions behaviour1 tick record watch"
).split()
MOST_LINES = 500
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)/')

# Only the loader and the tick choose by behaviour. These others read or report its number, and compare none.
CHOOSERS = ("src/scenario/", "src/record/", "src/tick/behaviours.cpp")
REPORTERS = (
    "capi/library.cpp",
    "capi/replay.cpp",
    "capi/rules.cpp",
    "src/rules/rules.hpp",
    "src/rules/vocabulary.hpp",
)
BEHAVIOUR = re.compile(r"\b(newest_)?behaviour\b")
CHOICE = re.compile(r"\b(if|switch|while)\b|[<>?[]|[=!]=")
CAST_OR_ARROW = re.compile(r"static_cast<\w+>|->")
COMMENT_OR_TEXT = re.compile(r'"(\\.|[^"\\])*"|//.*')


def asks_for_behaviour(file: Path, line: str) -> bool:
    path = file.as_posix()
    if not path.startswith(("src/", "capi/")) or path.startswith((*CHOOSERS, "src/cli/")):
        return False
    code = CAST_OR_ARROW.sub(" ", COMMENT_OR_TEXT.sub("", line))
    return bool(BEHAVIOUR.search(code)) and (path not in REPORTERS or bool(CHOICE.search(code)))


def forbidden_to(file: Path) -> set[str]:
    top, part = file.parts[:2]
    if top in ("include", "examples") or (top, part) == ("src", "cli"):
        return {*PARTS, "capi", ".."}
    if top == "capi":
        return {"cli", ".."}
    if top == "src" and part != "cmake":
        later = PARTS[PARTS.index(part) + 1 :] if part in PARTS else PARTS
        return {*later, "capi", "cli", "throng", ".."}
    return set()


def faults_of(file: Path) -> Iterator[str]:
    lines = file.read_text().splitlines()
    if len(lines) >= MOST_LINES and not lines[0].startswith("// Generated"):
        yield f"{file}: {len(lines)} lines; a file stays under {MOST_LINES}"
    # MSVC looks for a header beside every file that is open, before it looks on the include path.
    if file.parts[0] == "src" and file.suffix == ".hpp" and Path("src", *file.parts[2:]).is_file():
        yield f"{file}: MSVC would take it for {Path('src', *file.parts[2:])}; give it another name"
    for number, line in enumerate(lines, 1):
        include = INCLUDE.match(line)
        if include and include[1].split("/")[0] in forbidden_to(file):
            yield f"{file}:{number}: {file.parent} must not include from {include[1]}"
        if asks_for_behaviour(file, line):
            yield f"{file}:{number}: only the loader and src/tick/behaviours.cpp may ask for the behaviour"


if __name__ == "__main__":
    faults = [fault for file in sys.argv[1:] for fault in faults_of(Path(file))]
    sys.exit("\n".join(faults) or 0)
