"""The pages' text: one JSON file a language, in sections that a page loads as it needs them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[2] / "locales"
FALLBACK = "en"
# Which sections of a locale file each bundle of text holds.
BUNDLES = {
    "phone": ("common", "phone"),
    "help": ("naming", "sharing", "help"),
    "show": ("verdicts", "wit", "sharing", "ballot", "show"),
    "typing": ("verdicts", "sharing", "board", "typing"),
    "variants": ("sharing", "ballot", "themes", "ways", "variants"),
    "pictures": ("sharing",),
    "controls": ("naming", "themes", "ways", "controls"),
    "screen": (
        "common",
        "naming",
        "verdicts",
        "wit",
        "board",
        "themes",
        "ways",
        "controls",
        "screen",
    ),
    "print": ("common", "verdicts", "controls", "print"),
}

_TRADITIONAL = frozenset({"hant", "cht", "tw", "hk", "mo"})

Texts = dict[str, str | dict[str, str]]  # a sentence, or its plural forms


class _Named(msgspec.Struct):
    """All that start-up needs of a language that is not in use."""

    language: dict[str, str]


@cache
def languages() -> Mapping[str, str]:
    """Each language's code, and its name in that language."""
    codes = sorted(path.stem for path in FOLDER.glob("*.json"))
    return {code: msgspec.json.decode(source(code), type=_Named).language["name"] for code in codes}


@cache
def sections(language: str) -> dict[str, Texts]:
    return msgspec.json.decode(source(language), type=dict[str, Texts])


def source(language: str) -> bytes:
    return (FOLDER / f"{language}.json").read_bytes()


def bundle(name: str, language: str) -> Texts:
    return {key: text for part in BUNDLES[name] for key, text in sections(language)[part].items()}


def language_of(tag: str) -> str | None:
    """Our code for a tag such as `fr-CA` or `zh_CN.UTF-8`."""
    language, *parts = tag.lower().replace("_", "-").partition(".")[0].split("-")
    if language == "zh" and "hans" not in parts and not _TRADITIONAL.isdisjoint(parts):
        return "zh-TW"
    codes = {code.lower(): code for code in languages()}
    return codes.get("-".join([language, *parts])) or codes.get(language)
