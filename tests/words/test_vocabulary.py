"""Lists with meanings: how a class's exports are read, paired and dealt."""

from collections import Counter
from random import Random
from time import process_time

import pytest

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.hints import category_of, hints_for
from spyhost.words.picker import PairPicker
from spyhost.words.reader_process import read_in_a_process
from spyhost.words.themes import OwnList, Themes
from spyhost.words.vocabulary import pairing
from spyhost.words.vocabulary.coverage import Coverage
from spyhost.words.vocabulary.pairing import with_partners, with_the_pair
from tests.words.reader.helpers import read, shown, workbook, zipped

ROWS = [("le chat (m.)", "cat"), ("lion", "lion"), ("manger", "to eat, to dine"), ("bus", "bus")]


def lines(form, top=""):
    return top + "\n".join(form.format(*row) for row in ROWS)


def document(body):
    return zipped({"word/document.xml": f'<document xmlns="w"><body>{body}</body></document>'})


CELL = "<tc><p><t>{}</t></p></tc>"
EXPORTS = {
    "Quizlet, tab": lines("{}\t{}"),
    "Quizlet, comma": lines("{},{}"),
    "Quizlet, dash": lines("{} - {}"),
    "Quizlet, bare dash": lines("{}-{}"),
    "Quizlet, one line": lines("{}\t{}").replace("\n", ";"),
    "Anki": lines(
        '"<span style=""color: red;"">{}</span>[sound:a.mp3]"\t"{}&nbsp;<img src=""a.jpg"">"\ta b',
        top="#separator:tab\n#html:true\n#tags column:3\n",
    ),
    "Anki, no header": lines("<div>{}</div>\t{}<br>\tunit1"),
    "languages as a header": lines("{}\t{}", top="French\tEnglish\n"),
    "Word table": document(f"<tbl>{lines(f'<tr>{CELL}{CELL}</tr>')}</tbl>"),
    "Word list": document(lines("<p><t>• {}: {}</t></p>")),
    "spreadsheet": workbook({"Sheet1": ROWS}),
    "spreadsheet with a header": workbook({"Sheet1": [("Front", "Back"), *ROWS]}),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_gives_a_class_its_words_and_meanings(export):
    assert shown(read(EXPORTS[export], for_a_class=True)) == "; ".join(map(" = ".join, ROWS))


@pytest.mark.parametrize("text", ["Cat, Dog\nTea, Coffee", "Zib vs Zab\nZob vs Zub"])
def test_clear_pairs_stay_pairs_in_a_class(text):
    assert read(text, for_a_class=True).kind == "similar"


def test_only_a_class_takes_a_list_in_doubt_for_meanings():
    text = "zany, odd\nterse, brief\nwan, pale"
    assert (read(text).kind, read(text, for_a_class=True).kind) == ("similar", "meanings")


def entries(text):
    """From "word=meaning" or "word=meaning=category", with bars between."""
    rows = (row.split("=") for row in text.split("|"))
    return [Entry((Word(word),), *theme, meaning=meaning) for word, meaning, *theme in rows]


def pairs_of(paired):
    return {"+".join(sorted([each.words[0].text, each.partner])) for each in paired}


FRENCH = "chat=cat|pomme=apple|train=train|courir=to run|chien=dog|poire=pear|car=bus|nager=to swim"


def test_the_closest_words_are_paired():
    expected = {"chat+chien", "poire+pomme", "car+train", "courir+nager"}
    assert pairs_of(with_partners(entries(FRENCH))) == expected


def test_the_process_that_reads_a_list_pairs_it():
    found = read_in_a_process(b"word,meaning\nchat,cat\nchien,dog")
    assert pairs_of(found.entries) == {"chat+chien"}


def test_an_odd_word_out_shares_the_closest_partner():
    paired = with_partners(entries("chat=cat|pomme=apple|chien=dog|poire=pear|pêche=peach"))
    assert all(each.partner for each in paired)
    assert [pair for pair in pairs_of(paired) if "ch" in pair[:2]] == ["chat+chien"]
    assert len(pairs_of(paired)) == 3


def test_a_category_comes_before_closeness_and_unknown_words_go_by_what_they_share():
    by_category = "chat=cat=a|chien=dog=b|pomme=apple=a|poire=pear=b"
    assert pairs_of(with_partners(entries(by_category))) == {"chat+pomme", "chien+poire"}
    by_terms = "a=qzxv jjjq|b=wwwk xqqz|c=qzxv kkqz|d=wwwk zzjq"
    assert pairs_of(with_partners(entries(by_terms))) == {"a+c", "b+d"}


@pytest.mark.parametrize(
    "two",
    [
        "la voiture=car|l'auto=a car, automobile",
        "le chat=cat|les chats=cats",
        "le tour (m.)=trip|la tour (f.)=tower",
        "le cheval=horse|les chevaux=horses",
        "l’œil=eye|les yeux=eyes",
        "mouse=souris|mice=des souris grises",
        "pomme de terre=potato|pommes de terre=potatoes",
        "书=book|書=letter",
    ],
)
@pytest.mark.parametrize("most_judged", [pairing.MOST_JUDGED, 0], ids=["short list", "long list"])
def test_words_that_mean_the_same_or_that_a_guess_confuses_are_never_paired(
    monkeypatch, two, most_judged
):
    monkeypatch.setattr(pairing, "MOST_JUDGED", most_judged)
    assert [each.partner for each in with_partners(entries(two))] == ["", ""]
    assert [each.partner for each in with_partners(entries(f"{two}|thé=tea"))][:2] == ["thé"] * 2
    with pytest.raises(Refused):
        with_the_pair(entries(two), *(each.words[0].text for each in entries(two)))


@pytest.mark.slow
def test_the_longest_list_is_paired_well_within_the_time_for_reading_it():
    many = entries("|".join(f"le mot {n}=the word {n} of group {n // 7}" for n in range(20_000)))
    start = process_time()
    assert all(each.partner for each in with_partners(many))
    assert process_time() - start < 15


def test_a_meaning_is_neither_the_hint_nor_the_category():
    rng, clues = Random(0), ("Cat", "a big cat", "purr")
    entry = Entry((Word("le chat"),), meaning="the cat", shared_clues=clues)
    assert {hints_for(entry.words[0], entry, None, rng).hint for _ in range(20)} == {"purr"}
    themes, listed = Themes(), entries("le fruit=fruit=Fruit|la pomme=apple=Fruit|chat=cat=Pets")
    themes.add(OwnList.of("french", listed))
    assert [category_of(it, it.theme, themes, "en") for it in listed] == [None, None, "Pets"]


class Group:
    def __init__(self, coverage, playable):
        self.coverage, self.playable, self.words = coverage, playable, set()

    def deal(self):
        chosen = self.coverage.choose(self, self.playable, None)
        self.coverage.note_dealt(self, chosen)
        self.words = {word.text for word in chosen.entry.words}
        return self.words


def groups(count, words, seed, *, as_pairs=False):
    """Word 0 goes with 1, 2 with 3, and an odd one with 0."""
    partners = [n ^ 1 if n ^ 1 < words else 0 for n in range(words)]
    rows = [Entry((Word(f"w{n}"),), meaning="m", partner=f"w{it}") for n, it in enumerate(partners)]
    own, rng = OwnList.of("list", rows), Random(seed)
    coverage = Coverage(PairPicker(rng), rng)
    playable = own.paired.pairs[0] if as_pairs else own.themes["list"]
    return [Group(coverage, playable) for _ in range(count)]


@pytest.mark.parametrize("as_pairs", [False, True])
@pytest.mark.parametrize("count", [1, 3])
def test_no_game_is_without_a_new_word_until_every_word_has_been_dealt(count, as_pairs):
    for seed in range(20):
        everyone, seen, rng = groups(count, 15, seed, as_pairs=as_pairs), set(), Random(seed)
        while len(seen) < 15:
            group = rng.choice(everyone)
            group.coverage.note_finished(group)
            others = [each.words for each in everyone if each is not group]
            waits_for_its_partner = len(seen) == 14 and any("w0" in it for it in others)
            assert group.deal() - seen or (as_pairs and waits_for_its_partner)
            seen |= group.words


@pytest.mark.parametrize(("count", "most"), [(4, 1), (10, 1), (14, 2), (25, 3)])
def test_groups_share_a_word_only_when_they_must_and_none_has_one_twice_running(count, most):
    for seed in range(10):
        everyone = groups(count, 10, seed)
        for _ in range(4):
            for group in everyone:
                assert group.words != group.deal()
            assert max(Counter(min(it.words) for it in everyone).values()) == most
            for group in everyone:
                group.coverage.note_finished(group)


def test_a_long_list_is_covered_too(monkeypatch):
    monkeypatch.setattr("spyhost.words.vocabulary.coverage.MOST_WEIGHED", 10)
    [group] = groups(1, 120, seed=0)
    seen = set()
    for _ in range(120):
        seen |= group.deal()
        group.coverage.note_finished(group)
    assert len(seen) == 120


def test_a_deal_from_the_longest_list_weighs_few_of_its_words(monkeypatch):
    """Even when none is a perfect choice, as here, where an earlier class has played them all."""
    weighed = []
    monkeypatch.setattr(PairPicker, "staleness", lambda _, key: weighed.append(key) or 1)
    [group] = groups(1, 20_000, seed=0)
    assert group.deal() and 0 < len(weighed) <= 500


def test_which_group_shares_with_which_is_left_to_chance():
    sharers = set()
    for seed in range(40):
        *first, last = (group.deal() for group in groups(4, 3, seed))
        sharers.add(first.index(last))
    assert sharers == {0, 1, 2}
