"""The library's own enumeration of the verbs, and their names, so that only commands.h numbers them."""

from .header import HeaderError
from .model import Api
from .names import NOTICE
from .plain import words


def emit(api: Api) -> dict[str, str]:
    verbs = {0: "none", **words(api.enums["throng_verb"])}
    if list(verbs) != list(range(len(verbs))):
        raise HeaderError("enum throng_verb must count up from 1, with no gap")
    lines = [f"// {NOTICE}", "// clang-format off", "#pragma once", ""]
    lines += ["#include <array>", "#include <cstdint>", "#include <string_view>", ""]
    lines += ["namespace throng {", "", "// The numbers are permanent.", "enum class Verb : uint8_t {"]
    lines += [f"    {name} = {number}," for number, name in verbs.items()]
    lines += ["};", "", f"inline constexpr std::array<std::string_view, {len(verbs)}> verb_names{{"]
    lines += [f'    "{name}",' for name in verbs.values()]
    return {"src/rules/verb.hpp": "\n".join([*lines, "};", "", "}  // namespace throng", ""])}


def uncovered(api: Api) -> list[str]:
    return []
