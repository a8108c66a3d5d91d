"""Writes each binding's raw declarations from throng.h, and its command builders from ../commands.json.

`./dev generate` runs it, after it has written that file from the library's description of the verbs.

Any module here that defines these two functions is a language:

    def emit(api: Api) -> dict[str, str]   # the text of each file, by its path from the root
    def uncovered(api: Api) -> list[str]   # the C functions that its hand-written layer lacks
"""
