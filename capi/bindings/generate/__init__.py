"""Writes each binding's raw declarations from throng.h, so that they cannot drift from it.

Run `python3 -m capi.bindings.generate` from the root of the repository.

Any module here that defines these two functions is a language:

    def emit(api: Api) -> dict[str, str]   # the text of each file, by its path from the root
    def uncovered(api: Api) -> list[str]   # the C functions that its hand-written layer lacks
"""
