"""Seeded properties: every format gives the same pairs back, and no bytes crash the reader."""

import csv
import io
import json
import unicodedata
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spyhost.cli.english import describe
from spyhost.game.word import MAX_WORD_LENGTH, fold
from spyhost.words.reader import ListError
from spyhost.words.reader_process import read_in_a_process
from tests.words.reader.helpers import (
    read,
    with_parts,
    words,
    workbook,
)

seeded = settings(max_examples=40, suppress_health_check=list(HealthCheck))

TRICKY = ["Spider-Man", "AC/DC", "7-Eleven", "Ice cream", "7 Up", "Crêpe", "雨伞", "T恤", "Кошка"]
TRICKY += ["Rock 'n' roll", "E.T.", "M&M's", "Fish and chips", "C++", "Bat (animal)", "R2-D2"]
NEEDS_QUOTES = ["Paris, Texas", "Alien vs Predator", "a;b", 'The "Rock" show', "Up - Down", "x|y"]


def pair_lists(words):
    distinct = st.lists(words, min_size=4, max_size=12, unique_by=fold)
    return distinct.map(lambda w: [w[index : index + 2] for index in range(0, len(w) - 1, 2)])


made_up = st.text("aeiouéñqzk", min_size=3, max_size=8).map(lambda text: f"Zq{text}")
plain_pairs = pair_lists(st.sampled_from(TRICKY) | made_up)
any_pairs = pair_lists(st.sampled_from(TRICKY + NEEDS_QUOTES) | made_up)
headers = st.sampled_from([[], [["civilian", "spy"]], [["Mot 1", "Mot 2"]], [["平民", "卧底"]]])
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
line_ends = st.sampled_from(["\n", "\r\n", "\r"])


def xlsx(rows):
    return workbook({"Sheet": rows})


@seeded
@given(any_pairs, headers, st.sampled_from(",;\t|"), encodings, line_ends)
def test_csv_round_trip(pairs, header, delimiter, encoding, line_end):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=line_end, quoting=csv.QUOTE_ALL)
    writer.writerows(header + pairs)
    assert words(text.getvalue().encode(encoding), "pairs") == pairs


@seeded
@given(
    plain_pairs,
    st.sampled_from([",", ", ", " / ", " - ", " vs ", "，", "——", "\t", " | "]),
    st.sampled_from(["", "- ", "• ", "{}. ", "{}) ", "({}) "]),
    st.sampled_from(["", "Our list\n\n", "# Party\n"]),
)
def test_typed_round_trip(pairs, separator, marker, title):
    lines = [marker.format(n) + separator.join(pair) for n, pair in enumerate(pairs, start=1)]
    assert words((title + "\n".join(lines)), "pairs") == pairs


@seeded
@given(any_pairs, st.none() | st.lists(made_up, min_size=2, max_size=2, unique=True), st.data())
def test_json_round_trip(pairs, keys, data):
    items = [dict(zip(keys, pair, strict=True)) for pair in pairs] if keys else pairs
    shapes = [json.dumps(items), json.dumps({"x": items}, indent=1, ensure_ascii=False)]
    shapes.append("\n".join(map(json.dumps, items)))
    assert words(data.draw(st.sampled_from(shapes)), "pairs") == pairs


@settings(seeded, max_examples=10)
@given(any_pairs, headers)
def test_xlsx_round_trip(pairs, header):
    assert words(xlsx(header + pairs), "pairs") == pairs


def check_any(data, read=read):
    try:
        found = read(data)
    except ListError as error:
        assert all(describe(note) for note in (error.note, *error.notes))
        return
    assert all(describe(note) for note in found.notes)
    doubts = [n for n in found.notes if n.code == "uncertain" or n.code.startswith("taken_as_")]
    assert bool(doubts) == (len(found.readings) > 1 or bool(found.skippable))
    keys = [frozenset(fold(word.text) for word in entry.words) for entry in found.entries]
    assert len(set(keys)) == len(keys) > 0
    for key, entry in zip(keys, found.entries, strict=True):
        assert len(key) == len(entry.words)
        assert (len(key) >= 2) == (found.kind == "similar")
        for word in entry.words:
            assert 0 < len(word.text) <= MAX_WORD_LENGTH
            assert {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, word.text))
            assert "\u202e" not in word.text


PIECES = [*",,,;\t\n\n\n\n\"'[]{}():#|/- 、\u202e\x00", " - ", " vs ", "1. ", "2", "## ", "sep="]
PIECES += ["Cat", "Dog", "雨伞", "spy", "civilian", "id", "theme", "level", "pair", "word", "```"]
PIECES += ["\n- ", "\n  ", "name: ", "x = ", "der ", "/*", "hint", "meaning"]
KEYS = st.sampled_from(["spy", "civilian", "words", "pairs", "theme", "name", "meta", "x", ""])
json_values = st.recursive(
    st.sampled_from([None, 1, "", "Cat", "Dog", "A / B", "\ud800", "\n"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=15,
)


ANY_INPUT = {
    "bytes": st.binary() | st.text().map(str.encode),
    "list syntax": st.lists(st.sampled_from(PIECES), min_size=8, max_size=40).map("".join),
    "json": json_values.map(json.dumps),
}


@pytest.mark.parametrize("count", [60, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", ANY_INPUT)
def test_any_input_is_read_or_refused(name, count):
    settings(seeded, max_examples=count)(given(ANY_INPUT[name])(lambda data: check_any(data)))()


WORKBOOK = xlsx([["Cat", "Dog"], [1984, 2001]])


@pytest.mark.slow
@settings(seeded, max_examples=60)
@given(st.integers(0, 600), st.sampled_from([b"", b"9", b"Z", b"<", b"-", b"99999999999"]))
def test_a_damaged_sheet_is_read_or_refused(position, damage):
    name = "xl/worksheets/sheet1.xml"
    part = zipfile.ZipFile(io.BytesIO(WORKBOOK)).read(name)
    damaged = part[:position] + damage + part[position + 1 :]
    check_any(with_parts({name: damaged}, WORKBOOK), read_in_a_process)


@seeded
@given(st.lists(st.sampled_from([*PIECES, "Secret", "Secret"]), max_size=30))
def test_notes_never_quote_the_list(pieces):
    with suppress(ListError):
        assert not any("Secret" in describe(note) for note in read("".join(pieces)).notes)
