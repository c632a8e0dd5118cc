"""Columns and headers that are easy to misread, and the readings that settle them."""

import pytest

from spyhost.words.reader import Note
from tests.words.reader.helpers import TWO, notes, pairs, read, refusal, themes

GATHERED = "Rake|Hoe|Spade; Trunk|Crate"


def one_word_a_row(row, first, second):
    words = [(first, "Rake"), (first, "Hoe"), (second, "Trunk"), (first, "Spade")]
    return [row.format(*each, n) for n, each in enumerate([*words, (second, "Crate")], start=1)]


@pytest.mark.parametrize(
    ("header", "row", "names"),
    [
        ("theme,content", "{},{}", ["Shed", "Attic"]),
        ("Word;Category", "{1};{0}", ["Shed", "Attic"]),
        ("Category,Item", "{},{}", ["Shed", "Attic"]),
        ("id,theme,word", "{2},{0},{1}", ["Shed", "Attic"]),
        ("类别\t词语", "{}\t{}", ["Shed", "Attic"]),
        ("", "{},{}", ["theme0", "theme1"]),
        ("", "{1},{0}", ["shed", "attic"]),
        ("", "{}: {}", ["Tools", "Boxes"]),
        ("", "{2},{0},{1}", ["Garden", "Home"]),
        ("", '{{"category": "{}", "name": "{}"}}', ["Shed", "Attic"]),
    ],
)
def test_one_word_a_row_makes_a_group_of_each_theme(header, row, names):
    text = "\n".join([header, *one_word_a_row(row, *names)])
    assert (pairs(text), themes(text)) == (GATHERED, names)
    assert ("gathered", None) in notes(text)


def test_names_beside_a_theme_stay_whole():
    text = "theme,word\nactors,Tom Cruise\nactors,Meryl Streep\nactors,Omar Sy"
    assert pairs(text) == "Tom Cruise|Meryl Streep|Omar Sy"


def test_a_bad_word_costs_only_its_own_line_and_a_lone_one_is_kept_for_imposter():
    text = f"theme,word\na,Cat\na,{'x' * 61}\na,Dog\nb,Owl"
    assert pairs(text) == "Cat|Dog; Owl"
    assert {("too_long", 3), ("alone", 5)} <= set(notes(text))


def test_a_long_theme_is_shared_out_among_groups():
    found = read("theme,word\n" + "\n".join(f"big,cat{n}" for n in range(201)))
    assert [len(entry.words) for entry in found.entries] == [67, 67, 67]


@pytest.mark.parametrize(
    "text",
    [
        "name: Party\nlanguage: EN\npairs:\n  - [Cat, Dog]\n  - [Tea, Coffee]",
        "name: Party\nlanguage: EN\npairs:\n- Cat, Dog\n- Tea, Coffee",
        "title: Party\nedition: Gold\npairs:\n  Cat: Dog\n  Tea: Coffee",
        "pairs:\n  - - Cat\n    - Dog\n  - - Tea\n    - Coffee\nauthor: Ana, Bo",
        "meta:\n  name: Party\n  language: EN\npairs:\n  - Cat / Dog\n  - Tea / Coffee",
        "- us: Cat\n  them: Dog\n- us: Tea\n  them: Coffee",
        "- civilian: Cat\n  spy: Dog\n  source: Ana\n- civilian: Tea\n  spy: Coffee\n  source: Bo",
        "- {us: Cat, them: Dog}\n- {us: Tea, them: Coffee}",
        "- words: [Cat, Dog]\n- words: [Tea, Coffee]",
        "- words:\n  - Cat\n  - Dog\n- words:\n  - Tea\n  - Coffee",
        "---\nname: Party\nlanguage: EN\n---\nCat: Dog\nTea: Coffee",
        "Title: Party\nDescription: Easy, for kids\n\nCat, Dog\nTea, Coffee",
        "```yaml\nname: Party\npairs:\n\t- [Cat, Dog]\n\t-\xa0[Tea, Coffee]\n```",
        "name: A\nlanguage: EN\nCivilian: Cat\nSpy: Dog\nname: B\nCivilian: Tea\nSpy: Coffee",
        "language,EN\nCat,Dog\nTea,Coffee",
        "name;Party\nauthor;Ana\nCat;Dog\nTea;Coffee",
        '{"name": "Party", "language": "EN", "Cat": "Dog", "Tea": "Coffee", "Dog": "Cat"}',
        'name = "Party"\nlanguage = "EN"\npairs = [["Cat", "Dog"], ["Tea", "Coffee"]]',
    ],
)
def test_details_beside_the_pairs_are_not_dealt(text):
    assert pairs(text) == TWO


def test_a_detail_that_is_left_out_is_named():
    assert notes("name: Party\nlanguage: EN\npairs:\n- [Cat, Dog]") == [("title", 2)]


def test_a_pair_that_starts_like_a_detail_is_kept():
    assert pairs("Date: Fig\nCat: Dog\nNote: Letter") == "Date|Fig; Cat|Dog; Note|Letter"
    assert pairs("Image,TV\nCat,Dog") == "Image|TV; Cat|Dog"
    assert pairs("Date,Fig\nNote,Memo\nCat,Dog", "no_header") == "Date|Fig; Note|Memo; Cat|Dog"


@pytest.mark.parametrize("top", ["", "civilian,spy\n", "word 1,word 2\n"])
@pytest.mark.parametrize(
    "row", ["Villager,Impostor", "Word,Term", "Citizen,Spy", "Couple,Group", "好人,卧底"]
)
def test_a_pair_that_could_head_columns_is_dealt_from_the_middle(top, row):
    assert (
        pairs(f"{top}Cat,Dog\n{row}\nTea,Coffee") == f"Cat|Dog; {row.replace(',', '|')}; Tea|Coffee"
    )


@pytest.mark.parametrize(
    ("top", "again"), [("Word,Term", "Word,Term"), ("Owl,Bat", "word_a,word_b")]
)
def test_a_header_in_the_middle_is_named_as_skipped(top, again):
    text = f"{top}\nCat,Dog\n{again}\nTea,Coffee"
    assert pairs(text).endswith(TWO)
    assert ("title", 3) in notes(text)


@pytest.mark.parametrize(
    "text",
    [
        "Cat,Dog,Furry pets\nTea,Coffee,Hot drinks",
        "Cat,Dog,furry\nTea,Coffee,hot",
        "Cat / Dog - Furry pets\nTea / Coffee - Hot drinks",
        "Cat, Dog: they shed\nTea, Coffee: served hot",
        '[["Cat", "Dog", "Furry pets"], ["Tea", "Coffee", "Hot drinks"]]',
    ],
)
def test_a_hint_is_not_dealt_unless_the_host_says_so(text):
    assert pairs(text) == TWO
    assert "groups" in read(text).readings[1:]
    assert [len(entry.words) for entry in read(text, "groups").entries] == [3, 3]


def test_a_hint_in_brackets_on_every_line_is_left_out_with_a_note():
    text = "Cat, Dog (pets)\nTea, Coffee (hot drinks)"
    assert (pairs(text), notes(text)) == (TWO, [("ignored_column", None)])
    assert pairs("Owl, Bat (animal)\nCat, Dog") == "Owl|Bat (animal); Cat|Dog"


SHARED_FIRST = "Apple,Pear,Quince\nApple,Nokia,Sony\nBat,Owl,Moth\nBat,Club,Racket"


@pytest.mark.parametrize(
    "text",
    [
        SHARED_FIRST,
        "Cat,Dog,Fox\nCat,Lion,Tiger\nCat,Mouse,Rat",
        "Cat,Dog,Fox,Wolf\nCat,Lion,Tiger,Puma",
        "猫,狗,兔子\n猫,老虎,狮子",
        "Cat,Dog\nCat,Lion\nCat,Tiger",
    ],
)
def test_a_shared_first_word_is_not_shown_as_a_theme(text):
    assert set(themes(text)) == {None}
    assert "themes" in read(text).readings[1:]


def test_a_first_cell_that_repeats_row_after_row_is_a_theme():
    rows = [f"{theme},Cat {theme}{n},Dog {theme}{n}" for theme in ("Shed", "Attic") for n in "wxyz"]
    assert themes("\n".join(rows)) == ["Shed"] * 4 + ["Attic"] * 4


@pytest.mark.parametrize(
    ("text", "results"),
    [
        (
            "Cat,Dog,Furry\nTea,Coffee,Hot",
            {"groups": "Cat|Dog|Furry; Tea|Coffee|Hot", "pairs": TWO}
            | {"themes": "Dog|Furry; Coffee|Hot"},
        ),
        (
            SHARED_FIRST,
            {
                "pairs": "Pear|Quince; Nokia|Sony; Owl|Moth; Club|Racket",
                "groups": SHARED_FIRST.replace(",", "|").replace("\n", "; "),
                "themes": "Pear|Quince; Nokia|Sony; Owl|Moth; Club|Racket",
            },
        ),
        ("Shed,Rake\nShed,Hoe", {"pairs": "Shed|Rake; Shed|Hoe", "themes": "Rake|Hoe"}),
        ("Left,Right\nCat,Dog", {"header": "Cat|Dog", "no_header": "Left|Right; Cat|Dog"}),
        ("Word,Term\nCat,Dog", {"header": "Cat|Dog", "no_header": "Word|Term; Cat|Dog"}),
        ("OURS,THEIRS\nCat,Dog", {"no_header": "OURS|THEIRS; Cat|Dog", "header": "Cat|Dog"}),
    ],
)
def test_an_uncertain_list_says_so_and_each_reading_settles_it(text, results):
    assert read(text).readings[: len(results)] == tuple(results)
    assert pairs(text) == next(iter(results.values()))
    assert ("uncertain", None) in notes(text)
    for reading, expected in results.items():
        settled = read(text, reading)
        assert pairs(text, reading) == expected
        assert (settled.readings[0], set(settled.readings) & set(results)) == (
            reading,
            set(results),
        )
        assert Note("uncertain") not in settled.notes


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Cat,Dog\nTea,Coffee", "pairs"),
        ("civilian,spy,hint\nCat,Dog,Furry", "pairs"),
        ("Cat,Dog,Fox,Wolf\nFlute,Piano,Violin,Guitar", "groups"),
        ("word 1,word 2,word 3\nOak,Maple,Birch", "groups"),
        ("pets,Cat,Dog\npets,Owl,Bat\nhot,Tea,Coffee", "themes"),
    ],
)
def test_a_plain_list_has_one_reading(text, reading):
    assert read(text).readings == (reading,)
    assert read(text, reading) == read(text)
    assert ("uncertain", None) not in notes(text)


def test_the_host_can_name_a_header_that_nothing_gives_away():
    assert pairs("Us,Them\nCat,Dog\nTea,Coffee", "header") == TWO


@pytest.mark.parametrize("sent", ["[24/12/2026, 18:01]", "[6:01 PM, 12/24/2026]"])
def test_messages_copied_from_a_chat_lose_their_time_and_sender(sent):
    assert pairs(f"{sent} Ana: Cat, Dog\n{sent} Bo Li: Tea, Coffee") == TWO


@pytest.mark.parametrize("text", ["https://example.org/d/edit?usp=sharing", r"C:\Users\Ana\a.xlsx"])
def test_a_link_or_a_path_to_a_list_is_not_dealt(text):
    assert refusal(text).code == "no_pairs"
