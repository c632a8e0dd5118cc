"""Bytes to text.

General detectors need sentences, and a list is a few dozen nouns. So the code pages that hosts
are likely to have are each scored by how ordinary the text looks in them.
"""

import codecs
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from spyhost.words.reader.notes import ListError, Note

_SAMPLE_CHARACTERS = 20_000
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_CODE_PAGES = ["cp1250", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_NOT_ASCII = re.compile("[^\x00-\x7f]+")
_WESTERN_LETTERS = frozenset("àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœß")
_WESTERN_SIGNS = frozenset("‘’“”«»–—…•·¡¿°ºª€£®™©×\xa0")


def decode(data: bytes) -> tuple[str, str | None]:
    """The text with \\n for line ends, and the name of the encoding if that was a guess."""
    text, guess = _decode(data)
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    if _is_binary(text):
        raise ListError(Note("binary"))
    return re.sub("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text), guess


def _decode(data: bytes) -> tuple[str, str | None]:
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(codec, "replace"), None
    if b"\x00" in data and (wide := _as_wide_text(data)):
        return wide
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeDecodeError):
        text = data.decode("utf-8")
        if _is_gbk_by_chance(text):
            return data.decode("gb18030"), "GBK"
        return _undo_double_encoding(text)
    damaged = data.decode("utf-8", "replace")
    if _is_binary(damaged, share=0.02):  # random bytes are about a tenth controls
        raise ListError(Note("binary"))
    if _is_mostly_intact(damaged):
        return damaged, "UTF-8"  # the damaged lines are skipped and named later
    return _as_code_page(data)


def _is_binary(text: str, share: float = 0.1) -> bool:
    sample = text[:_SAMPLE_CHARACTERS]
    return len(_CONTROL.findall(sample)) > max(2, share * len(sample))


def _as_wide_text(data: bytes) -> tuple[str, str] | None:
    """UTF-16 or UTF-32 without a mark: only the right byte order shows the ASCII in it."""
    readings = []
    for name in ("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"):
        with suppress(UnicodeDecodeError):
            text = data.decode(name)
            sample = text[:_SAMPLE_CHARACTERS].rstrip("\x00")
            ascii_count = len(_NOT_ASCII.sub("", sample))
            shows_ascii = ascii_count > len(sample) / 10 or "\n" in sample.rstrip()
            if shows_ascii and not _CONTROL.search(sample):
                readings.append((ascii_count / len(sample), text, name))
    return max(readings)[1:] if readings else None


def _is_gbk_by_chance(text: str) -> bool:
    """A few Chinese words can be valid UTF-8, as a jumble of alphabets: 皮影戏 is ƤӰϷ."""
    if len(text) > 40 or re.search("[A-Za-z\u0800-\U0010ffff]", text):
        return False
    alphabets = {unicodedata.name(letter, "")[:4] for letter in text if letter.isalpha()}
    return len(alphabets) > 2 and _gbk_score(text.encode().decode("gb18030", "replace")) > 0.9


def _undo_double_encoding(text: str) -> tuple[str, str | None]:
    """Excel opens UTF-8 as Windows-1252, and saving again turns Crêpe into CrÃªpe."""
    if re.search("[ÂÃÅ][\x80-\xbf‘-›Œ-Ÿ]|â€", text):
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("utf-8"), "UTF-8"
    return text, None


def _is_mostly_intact(text: str) -> bool:
    # Counted by line, because double-byte text often holds some valid UTF-8 by chance.
    lines = [line for line in text[:_SAMPLE_CHARACTERS].splitlines() if not line.isascii()]
    damaged = sum("\ufffd" in line for line in lines)
    if not lines or damaged > len(lines) / 2:
        return False
    # A few lines are weak evidence, so each may have lost only one character.
    return len(lines) > 4 or text.count("\ufffd") <= damaged


def _as_code_page(data: bytes) -> tuple[str, str]:
    best_score, best = 0.55, None  # clearly more of the text must look ordinary than not
    for name, codec, score in _CODE_PAGES:
        with suppress(UnicodeDecodeError):
            text = data.decode(codec)
            first = _NOT_ASCII.search(text)
            start = max(first.start() - 1, 0) if first else 0
            if (found := score(text[start : start + _SAMPLE_CHARACTERS])) > best_score:
                best_score, best = found, (text, name)
    return best or _ask_detector(data)


def _ask_detector(data: bytes) -> tuple[str, str]:
    from charset_normalizer import from_bytes  # slow to import, seldom needed

    match = from_bytes(data, cp_isolation=_OTHER_CODE_PAGES, preemptive_behaviour=False).best()
    if match is None or match.coherence < 0.3:  # too few of any language's letters
        raise ListError(Note("unclear_encoding"))
    return str(match), match.encoding.replace("cp", "Windows-")


def _share_of_runs(is_ordinary: Callable[[str, str, str], bool], text: str) -> float:
    """The share of non-ASCII characters in runs that look right between their neighbours."""
    ordinary = total = 0
    for run in _NOT_ASCII.finditer(text):
        before, after = text[max(run.start() - 1, 0) : run.start()], text[run.end() : run.end() + 1]
        ordinary += len(run[0]) * is_ordinary(before, run[0], after)
        total += len(run[0])
    return ordinary / max(total, 1)


def _is_western(before: str, run: str, after: str) -> bool:
    letters = [character for character in run if character not in _WESTERN_SIGNS]
    if not letters:
        in_a_word = before.isalpha() and after.isalpha()
        return not in_a_word or run in ("’", "–", "—", "·") or "\xa0" in run
    return (
        len(letters) <= 3
        and all(letter.lower() in _WESTERN_LETTERS for letter in letters)
        and (before.isalpha() or after.isalpha() or len(letters) == 1)
        and not (before.islower() and run[0].isupper())
    )


def _is_cyrillic(before: str, run: str, after: str) -> bool:
    words = re.split("[«»–—№\xa0]", run)
    cased = all(re.fullmatch("[А-ЯЁІЇЄ]?[а-яёіїє]*|[А-ЯЁІЇЄ]+", word) for word in words)
    return cased and not before.isalpha() and not after.isalpha()


def _share_of_common(codec: str, common: bytes, text: str) -> float:
    """Double-byte code pages keep their punctuation and everyday characters in known ranges."""
    characters = "".join(_NOT_ASCII.findall(text))
    is_common = re.compile(common).fullmatch
    count = sum(bool(is_common(character.encode(codec, "replace"))) for character in characters)
    return 0.3 + 0.7 * (count / max(len(characters), 1))


def _gbk_score(text: str) -> float:
    simplified = _share_of_common("gb18030", rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]", text)
    return max(simplified, 0.85 * _big5_score(text))  # GBK holds traditional characters too


def _big5_score(text: str) -> float:
    return _share_of_common("cp950", rb"(?s)[\xa1\xa4-\xc5].|\xc6[\x40-\x7e]", text)


def _korean_score(text: str) -> float:
    # Korean is also well-formed common GBK, but that much Chinese is never all Hangul.
    characters = "".join(_NOT_ASCII.findall(text))
    score = _share_of_common("cp949", rb"[\xa1\xa3\xb0-\xc8][\xa1-\xfe]", text)
    return score * (1.01 if len(set(characters)) >= 30 else 0.7)


# The earlier one wins a tie.
_CODE_PAGES: tuple[tuple[str, str, Callable[[str], float]], ...] = (
    ("Windows-1252", "cp1252", partial(_share_of_runs, _is_western)),
    ("GBK", "gb18030", _gbk_score),
    ("Big5", "cp950", _big5_score),
    ("Mac Roman", "mac_roman", partial(_share_of_runs, _is_western)),
    ("IBM850", "cp850", partial(_share_of_runs, _is_western)),
    ("Windows-1251", "cp1251", partial(_share_of_runs, _is_cyrillic)),
    ("Shift JIS", "cp932", partial(_share_of_common, "cp932", rb"[\x81-\x83\x88-\x98].")),
    ("EUC-KR", "cp949", _korean_score),
)
