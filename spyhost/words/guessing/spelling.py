"""Other ways in which people type a word of their own language, that follow a rule."""

import re
import unicodedata

from spyhost.words import languages

KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}


def either_way(text: str, language: str | None) -> set[str]:
    """The text, and a form that all ways to type it share. That form is not fit to be shown."""
    rules = languages.get(language).spellings
    if not rules:
        return {text}
    respelt = unicodedata.normalize("NFKC", text).casefold().translate(KATAKANA_AS_HIRAGANA)
    for pattern, replacement in rules:
        respelt = re.sub(pattern, replacement, respelt)
    return {text, respelt}
