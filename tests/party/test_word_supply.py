"""The choice of words from game to game, and from table to table."""

from datetime import date

import pytest

from spyhost.words import bank
from tests.party.helpers import (
    add_list,
    add_table,
    controls,
    fresh,
    give,
    refused,
    upload,
    win,
    words_on,
)
from tests.support.direct import DirectRoom, DirectServer

LEVELS = {
    frozenset(word.text for word in entry.words): entry.level
    for theme in bank.themes("en").values()
    for entry in theme
}
DRINKS = [("Tea", "Cocoa"), ("Cider", "Perry")]
BIRDS = [("Rook", "Jay"), ("Wren", "Finch"), ("Tern", "Gull")]


def pairs_dealt(room, games):
    return [words_on(room.deal().phones) for _ in range(games)]


def second_table(room):
    """The one phone of a new table of three."""
    phone = room.introduce("join", table=add_table(room), name="Max")
    phone.do("one_phone", names=["Max", "Ned", "Oli"])
    return phone


def test_the_automatic_level_follows_two_wins_or_losses_in_a_row(room):
    room.seat(3)
    levels = []
    for side in ["civilians", "spies"] + ["civilians"] * 4 + ["spies"] * 7:
        win(room, side)
        levels.append(LEVELS[words_on(room.phones)])
    assert levels == [2, 2, 2, 2, 3, 3, 3, 3, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(("level", "levels"), [("easy", {1}), ("tight", {3}), ("any", {1, 2, 3})])
def test_a_chosen_level_is_kept_to(room, level, levels):
    assert {LEVELS[pair] for pair in pairs_dealt(room.seat(3, level=level), 30)} == levels


@pytest.mark.parametrize("month", [9, 10, 11])
def test_halloween_starts_switched_on_in_october_only_and_can_always_be_chosen(month):
    room = DirectRoom(DirectServer(today=date(2026, month, 15)))
    left_off = set(bank.themes("en")) - set(controls(room.host)["settings"]["themes"])
    assert left_off == {"christmas"} | (set() if month == 10 else {"halloween"})
    before = fresh(room)
    room.seat(3, themes=["halloween"]).deal().host.move("abandon")
    assert fresh(room) == before | {"halloween": before["halloween"] - 1}


def test_another_language_deals_its_own_words_from_the_themes_that_it_has(room):
    room.seat(3, themes=["food", "nature"]).seat(3, language="zh")
    food = [{word.text for word in entry.words} for entry in bank.themes("zh")["food"]]
    assert all(pair in food for pair in pairs_dealt(room, 3))
    room.seat(3, language="en", themes=["nature"]).seat(3, language="fr")
    assert "classic" in controls(room.host)["settings"]["themes"]


def test_no_pair_returns_at_any_table_or_after_a_change_of_themes(room):
    upload(room.server, "drinks", *DRINKS)
    played = pairs_dealt(room.seat(3), 1)
    upload(room.server, "birds", *BIRDS)
    played += pairs_dealt(room, 1)
    other = second_table(room.seat(3, themes=["drinks", "birds"]))
    for _ in range(2):
        other.move("deal")
        played.append(words_on([other]))
    played += pairs_dealt(room, 1)
    assert set(played) == set(map(frozenset, DRINKS + BIRDS))


def test_two_tables_never_hold_the_same_pair(room):
    upload(room.server, "drinks", *DRINKS)
    second, third = second_table(room.seat(3)), second_table(room)
    room.deal()
    for dealer in [second, room.host, room.host, second, second]:
        dealer.move("deal")
        assert {words_on(room.phones), words_on([second])} == set(map(frozenset, DRINKS))
    assert refused(third, "deal") == "no_pairs"
    room.host.do("close_table", table=second.view["table"])
    third.move("deal")


def test_a_list_of_single_words_leaves_every_table_able_to_deal(room):
    server, other = room.server, add_table(room)
    give(server, {"version": 1, "settings": {"preset": "imposter"}, "lists": [], "played": []})
    add_list(room, "a.txt", "Owl\nSeal\nBat\n")
    room.seat(3).host.do("forget")
    assert "problem" not in room.view
    room.host.do("use_list", name="a.txt")
    guests = [room.join(name, other) for name in ("Xu", "Yan", "Zed")]
    assert (guests[0].view["imposter"], guests[0].view.get("problem")) == (True, None)
