"""Which kinds a list may be, the likeliest first. One alone means that nobody need be asked."""

from spyhost.words.reader import FEWEST_SINGLE_WORDS, ListKind, evidence
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.layout import Layout, defines
from spyhost.words.reader.evidence import Cells, are_translations
from spyhost.words.reader.names import ARTICLES
from spyhost.words.reader.rows import Row, mostly, word_count

Kinds = tuple[ListKind, ...]


def kinds_of_list(found: Collector) -> Kinds:
    """Those that most rows fit, when the list has been read as similar words."""
    kinds = max(found.kinds, key=found.kinds.__getitem__, default=("similar",))
    if kinds[0] != "similar":
        return kinds
    if not found.has_words():
        return ("singles",) if found.refusal().note.code == "no_pairs" else kinds
    lone_words = found.skips["one_word"] + found.words_above_pairs
    return ("singles", "similar") if lone_words > 2 * sum(map(len, found.entries)) else kinds


def kinds_of_table(rows: list[Row], layout: Layout, found: Collector) -> Kinds:
    """There are none for one column that nothing explains, whose cells may still hold pairs."""
    hints: Kinds = ("hints",) if layout.clues else ()
    named: Kinds = hints if layout.meaning is None else ("meanings",)
    if len(layout.words) < 2:
        return named if layout.words and "pair" not in layout.word_fields else ()
    is_named = layout.is_named and layout.word_fields != {"maybe_word"}
    cells = [each for row in rows if len(each := [*filter(None, map(row.cell, layout.words))]) > 1]
    if is_named or not cells or found.separator == "vs" or layout.has_categories:
        return ("similar",)
    for_imposter, (first, second, *more) = found.options.for_imposter, layout.candidates
    is_defined = defines(rows, first, second) or defines(rows, second, first)
    is_sure = is_defined and not mostly(all(map(_may_be_played, row)) for row in cells)
    if is_sure and not more and len(rows) > 1:
        return ("meanings",)
    # The halves of "Apple Pie" are things of one sort too, so they must be a bank's own pairs.
    are_known = found.cuts_names and sum(map(evidence.is_a_bank_pair, cells)) >= len(cells) / 2
    are_alike = not found.cuts_names and evidence.are_similar(cells)
    if are_known or (are_alike and not are_translations(cells)):
        return ("similar",)
    if is_defined and (is_sure or more or for_imposter):
        return ("meanings", "hints", "similar")
    if named and layout.word_fields:  # The column without a known name may be the second word.
        if for_imposter or found.options.for_a_class or are_translations(cells, surely=True):
            return (*named, "similar")
        return ("similar", *named)
    if for_imposter and any(defines(rows, first, column) for column in more):
        return ("singles", "similar", "hints")  # As a hint, a definition would give the word away.
    return _kinds_in_doubt(rows, cells, found, is_wide=bool(more))


def _may_be_played(text: str) -> bool:
    """A short phrase like "Taking the night bus", which is not written as definitions are."""
    first = text.partition(" ")[0]
    is_like_a_name = first[:1].isupper() and first.lower() not in ARTICLES and text[-1].isalnum()
    return word_count(text) < (6 if is_like_a_name else 4)


def _kinds_in_doubt(rows: list[Row], cells: Cells, found: Collector, *, is_wide: bool) -> Kinds:
    """A table that needs pairs gets pairs, unless the evidence against them is strong."""
    for_imposter = found.options.for_imposter
    kinds: Kinds = ("similar", "hints") if is_wide else ("similar", "meanings", "hints")
    likeliest: ListKind | None = None
    if len(cells) == 1:
        kinds, is_wide = ("similar",) if len(cells[0]) == 2 else ("similar", "singles"), False
    elif found.cuts_names:
        kinds, is_wide = ("similar", "singles"), False
        # The banks may know more of the lines whole, like "polar bear", than as two words.
        whole = sum(evidence.is_known(" ".join(row)) for row in cells if found.separator == " ")
        apart = sum(all(map(evidence.is_known, row)) for row in cells)
        likeliest = "singles" if whole > apart and whole >= len(cells) / 4 else None
    elif prefixes := [row.prefix for row in rows if row.prefix]:
        kinds, is_wide = ("similar", "hints"), False  # "Cat: Purr, Milk" or "Max: Yak, Zebu"
        likeliest = "hints" if for_imposter and mostly(map(evidence.is_known, prefixes)) else None
    elif are_translations(cells, surely=not for_imposter):
        likeliest = "meanings"
    elif (for_imposter or is_wide) and evidence.are_hints(cells):  # "Bee, Honey" is a fair pair.
        likeliest = "hints"
    if for_imposter and len(kinds) > 1:  # Taken for a hint, a translation would give the word away.
        likeliest = likeliest or ("hints" if is_wide else "singles")
    elif len(cells) < FEWEST_SINGLE_WORDS:
        likeliest = None
    if found.options.for_a_class and len(cells) > 1 and not any(row.prefix for row in rows):
        has_two = found.separator != " " and sum(len(row) == 2 for row in cells) >= len(cells) / 2
        likeliest = "meanings" if has_two or are_translations(cells) else likeliest
    return tuple(dict.fromkeys([likeliest or "similar", *kinds]))
