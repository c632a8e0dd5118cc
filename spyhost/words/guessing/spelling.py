"""Spelling habits that follow a rule, such as typing "oe" for ö in German."""

import re
import unicodedata

from spyhost.words import languages
from spyhost.words.guessing.scripts import KATAKANA_AS_HIRAGANA


def with_respelling(text: str, language: str | None) -> set[str]:
    """The text, and a form that all ways to type it share. That form is not fit to be shown."""
    rules = languages.get(language).spellings
    if not rules:
        return {text}
    respelt = unicodedata.normalize("NFKC", text).casefold().translate(KATAKANA_AS_HIRAGANA)
    for pattern, replacement in rules:
        respelt = re.sub(pattern, replacement, respelt)
    return {text, respelt}
