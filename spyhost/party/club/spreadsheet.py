"""Tonight's results as a CSV file, in which whatever people typed stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from spyhost.party.typed_text import without_blanks
from spyhost.wire.club import GameRecord

COLUMNS = ("game", "table", "name", "role", "word", "won", "points", "clues")
BETWEEN_CLUES = " | "

_FORMULA_SIGNS = ("=", "+", "-", "@", "\N{MINUS SIGN}")
# A spreadsheet reads these in its own language, whichever that of the game was.
_TRUTH_OR_ERROR = re.compile(
    "true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar"
    r"|#(n/?[adv]|[¡¿]?[\w/]+[!?])"
)
_MONTHS = """
    january february march april may june july august september october november december
    januar februar märz mrz mai juni juli oktober dezember januari februari maret mei agustus
    desember maart mrt augustus janvier février mars avril juin juillet août septembre octobre
    novembre décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre
    noviembre diciembre janeiro fevereiro março maio junho julho setembro outubro novembro
    dezembro gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
"""
_UNITS = """
    e t z a p am pm de r rp nt eur usd ص م
    年 月 日 時 时 分 秒 円 元 上午 下午 午前 午後 년 월 일 시 분 초 원 오전 오후
"""
# The words that can stand beside the digits of a number, a sum of money, a date or a time.
_BESIDE_DIGITS = frozenset(
    [month[:length] for month in _MONTHS.split() for length in (3, 4, None)] + _UNITS.split()
)


def results_csv(games: Sequence[GameRecord]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for number, game in enumerate(games, start=1):
        for player in game.players:
            clues = BETWEEN_CLUES.join(player.clues)
            texts = map(as_text, (game.table, player.name, player.role, player.word or ""))
            writer.writerow((number, *texts, int(player.won), player.points, as_text(clues)))
    return file.getvalue().encode("utf-8-sig")


def as_text(cell: str) -> str:
    """With an apostrophe in front, if a spreadsheet would take it for anything else."""
    letters = unicodedata.normalize("NFKC", without_blanks(cell)).casefold()
    plain = "".join(c for c in letters if unicodedata.category(c) != "Cf").strip()
    is_a_formula = plain.startswith(_FORMULA_SIGNS) or cell.startswith(("\t", "\r", "\n"))
    words = re.findall(r"[^\W\d_]+", plain)
    is_a_number = re.search(r"\d", plain) and _BESIDE_DIGITS.issuperset(words)
    return f"'{cell}" if is_a_formula or is_a_number or _TRUTH_OR_ERROR.fullmatch(plain) else cell
