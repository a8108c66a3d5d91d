"""C++ includes the C header itself, so only its command builders are generated."""

from . import cpp_builders
from .coverage import unmentioned
from .model import ROOT, Api


def emit(api: Api) -> dict[str, str]:
    return {"include/throng/builders.hpp": cpp_builders.header(api)}


def uncovered(api: Api) -> list[str]:
    # The names of words, such as throng_kind_get_name, cannot fail and are called as they are.
    words = [name for name in api.functions if name.endswith("_get_name")]
    return unmentioned(api, (ROOT / "include/throng").glob("*.hpp"), excused=words)
