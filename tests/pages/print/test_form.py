"""Ordering paper slips. How they look on paper is tested in Chromium."""

import pytest

from tests.pages.support.people import Person


@pytest.fixture
def opens(server, devices):
    return lambda: Person(devices.open(f"{server.url}/print?table={server.code}#{server.key}"))


def fresh_pairs(room):
    return sum(theme["fresh"] for theme in room.view["you"]["controls"]["themes"])


def test_an_illegal_set_up_is_explained(opens):
    host = opens()
    host.fills("Number of players", "4")
    host.fills("Spies", "2")
    host.tap("Deal the slips")
    host.sees("Civilians must outnumber spies.")


def test_a_double_click_deals_one_set_and_a_second_set_asks_first(room, opens):
    before, host = fresh_pairs(room), opens()
    host.page.evaluate("window.prints = 0; window.print = () => prints++; 0")
    host.tap("Deal the slips")
    host.sees("5 envelopes are ready.")
    for label in ("Print", "Deal the slips"):
        host.tap_at_once(label)
    assert (host.dialog, host.page.evaluate("prints")) == (None, 0)
    host.tap("Deal the slips")
    assert "Replace the envelopes that are ready?" in host.dialog
    host.tap("Cancel")
    host.tap("Print")
    assert (host.page.evaluate("prints"), before - fresh_pairs(room)) == (1, 5)


def test_the_envelopes_outlast_a_reload_and_a_changed_form(room, opens):
    host = opens()
    host.fills("Number of games", "2")
    host.tap("Deal the slips")
    paper, fresh = host.texts(".for-paper .sheet"), fresh_pairs(room)
    host.fills("Number of games", "4")
    host.page.reload()
    assert (len(paper), host.control("Number of games").value) == (3, "2")
    assert (host.texts(".for-paper .sheet"), fresh_pairs(room)) == (paper, fresh)


def test_the_form_follows_the_tables_players_and_preset(room, opens):
    def chosen():
        return [
            host.control(label).value for label in ("Number of players", "Spies", "Mister White")
        ]

    room.seat(5, preset="undercover")
    host = opens()
    assert chosen() == ["5", "1", "Yes"]
    host.fills("Number of players", "10")
    assert (
        chosen() == ["10", str(room.seat(10).view["setup"]["spies"]), "Yes"] != ["10", "1", "Yes"]
    )


def test_slips_with_no_spy_have_no_spies_word(opens):
    host = opens()
    for label, value in (("Number of games", "1"), ("Spies", "0"), ("Mister White", "Yes")):
        host.fills(label, value)
    host.tap("Deal the slips")
    blank, *words = sorted(host.texts(".slip .inside"))
    assert (blank, len(words), len(set(words))) == ("", 5, 1)
    [paper] = host.texts(".for-paper")
    assert "Spies’ word" not in paper
    assert "the spies have a similar one" not in paper
