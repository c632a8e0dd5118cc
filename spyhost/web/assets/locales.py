"""The pages' text: one JSON file a language, and which of its sentences a phone is sent."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parents[2] / "locales"
FALLBACK = "en"

_STRING = re.compile(r'"([\w.]+)"')
_TEMPLATE = re.compile(r"`([\w.]*(?:\$\{[^`]*?\}[\w.]*)+)`")
_BLANK = re.compile(r"\$\{.*?\}")
_TRADITIONAL = frozenset({"hant", "cht", "tw", "hk", "mo"})

Texts = dict[str, str | dict[str, str]]  # a sentence, or its plural forms


@cache
def languages() -> Mapping[str, str]:
    """Each language's code, and its name in that language."""
    codes = sorted(path.stem for path in FOLDER.glob("*.json"))
    return {code: msgspec.json.decode(source(code))["language"]["name"] for code in codes}


@cache
def sections(language: str) -> dict[str, Texts]:
    return msgspec.json.decode(source(language), type=dict[str, Texts])


def source(language: str) -> bytes:
    return (FOLDER / f"{language}.json").read_bytes()


def texts(language: str) -> Texts:
    """Every sentence, by its key. One that is not translated yet is in English."""
    both = (*sections(FALLBACK).items(), *sections(language).items())
    wanted = (section for name, section in both if name != "language")
    return {key: text for section in wanted for key, text in section.items()}


@cache
def sentence(language: str, key: str) -> str:
    """One that has no plural forms. The word bank may have a language that the pages do not."""
    return str(texts(language_of(language) or FALLBACK)[key])


def keys_in(*section_names: str) -> set[str]:
    return {key for name in section_names for key in sections(FALLBACK).get(name, ())}


def keys_named_in(script: str) -> set[str]:
    """The keys that a script has as strings, such as "join", or as templates, as in `bye.${why}`.

    A blank stands for anything without a dot, or at the start for one of the script's strings.
    A key brings its other wordings, such as `key@imposter`.
    """
    strings = "|".join(map(re.escape, set(_STRING.findall(script))))
    patterns = {strings}
    for first, *rest in map(_BLANK.split, _TEMPLATE.findall(script)):
        if first or any(rest):
            start = re.escape(first) + "[^.]+" if first else f"(?:{strings})"
            patterns.add(start + "[^.]+".join(map(re.escape, rest)))
    is_named = re.compile("|".join(patterns)).fullmatch
    return {key for key in texts(FALLBACK) if is_named(key.partition("@")[0])}


def language_of(tag: str) -> str | None:
    """Our code for a tag such as `fr-CA` or `zh_CN.UTF-8`."""
    language, *parts = tag.lower().replace("_", "-").partition(".")[0].split("-")
    if language == "zh" and "hans" not in parts and not _TRADITIONAL.isdisjoint(parts):
        return "zh-TW"
    codes = {code.lower(): code for code in languages()}
    return codes.get("-".join([language, *parts])) or codes.get(language)
