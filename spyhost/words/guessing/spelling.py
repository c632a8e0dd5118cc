"""Other ways in which people type a word of their own language, that follow a rule."""

import re
import unicodedata
from collections.abc import Callable, Collection

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ARABIC_LETTERS = str.maketrans("ةىیک", "هييك")  # the last two are a Persian keyboard's
_KANA_BY_VOWEL = {
    "あ": "あかさたなはまやらわがざだばぱゃぁ",
    "い": "いきしちにひみりぎじぢびぴぃ",
    "う": "うくすつぬふむゆるぐずづぶぷゅぅ",
    "え": "えけせてねへめれげぜでべぺぇ",
    "お": "おこそとのほもよろごぞどぼぽょぉ",
}
_V_AS_B = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ"}
KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}


def either_way(texts: Collection[str], language: str | None) -> set[str]:
    """Each as it is, and in a form that all ways to type it share. Those are not fit to show."""
    respell = _BY_LANGUAGE.get(language or "")
    if not respell:
        return set(texts)
    return {*texts, *(respell(unicodedata.normalize("NFKC", text).casefold()) for text in texts)}


def _japanese(text: str) -> str:
    """A long vowel is a mark of any shape or the vowel again, and may be left off a long word."""
    text = text.translate(KATAKANA_AS_HIRAGANA)
    for written, heard in _V_AS_B.items():
        text = text.replace(written, heard)
    text = re.sub("(?<=[ぁ-ゖ])[-~〜−―]", "ー", text)
    for vowel, kana in _KANA_BY_VOWEL.items():
        longer = {"え": "えい", "お": "おう"}.get(vowel, vowel)
        text = re.sub(f"(?<=[{kana}])[{longer}]", "ー", text)
    return re.sub("(?<=.{4})ー$", "", text)


_BY_LANGUAGE: dict[str, Callable[[str], str]] = {
    "ar": lambda text: re.sub(r"\bال(?=\w\w)", "", text).translate(_ARABIC_LETTERS),
    "de": lambda text: text.translate(_UMLAUTS),
    "id": lambda text: re.sub(r"\b([a-z]+)2\b", r"\1-\1", text),  # kupu2
    "ja": _japanese,
}
