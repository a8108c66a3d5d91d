"""The command line."""

from __future__ import annotations

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path
from types import ModuleType

from .header import HeaderError, parse
from .model import ROOT, Api


def find_languages() -> dict[str, ModuleType]:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = {name: importlib.import_module(f".{name}", __package__) for name in names if name != "__main__"}
    return {name: module for name, module in modules.items() if hasattr(module, "emit")}


def stale_files(api: Api, language: ModuleType) -> dict[str, bytes]:
    """The right contents of each generated file that does not have them."""
    files = {name: text.encode() for name, text in language.emit(api).items()}
    return {
        name: contents
        for name, contents in files.items()
        if not (ROOT / name).exists() or (ROOT / name).read_bytes().replace(b"\r\n", b"\n") != contents
    }


def write(api: Api, language: ModuleType) -> None:
    for name, contents in stale_files(api, language).items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_bytes(contents)
        print(f"wrote {name}")


def main() -> int:
    languages = find_languages()
    parser = argparse.ArgumentParser(prog="python3 -m capi.bindings.generate")
    parser.add_argument("languages", nargs="*", help=f"some of {', '.join(languages)}; by default all")
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a binding has drifted")
    arguments = parser.parse_args()
    for name in set(arguments.languages) - set(languages):
        parser.error(f"unknown language {name}; expected one of: {', '.join(languages)}")

    api = parse()
    faults: list[str] = []
    for name in arguments.languages or languages:
        if arguments.check:
            faults += [
                f"{file} is out of date: run ./dev generate" for file in stale_files(api, languages[name])
            ]
        else:
            write(api, languages[name])
        faults += [f"{name} does not cover {function}" for function in languages[name].uncovered(api)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults and arguments.check else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HeaderError as error:
        sys.exit(str(error))
