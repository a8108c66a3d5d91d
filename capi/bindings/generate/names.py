"""C's names, as other languages spell them."""

NOTICE = "Generated from throng.h by capi/bindings/generate. Do not edit."


def bare(name: str) -> str:
    """throng_world_info gives world_info, and THRONG_ABI_VERSION gives ABI_VERSION."""
    return name.removeprefix("throng_").removeprefix("THRONG_")


def pascal(name: str) -> str:
    """throng_world_info gives WorldInfo."""
    return "".join(word.capitalize() for word in bare(name).split("_"))


def camel(name: str) -> str:
    """max_hp gives maxHp."""
    word = pascal(name)
    return word[0].lower() + word[1:]
