"""Words from the guests, on the phones and the big screen."""

import pytest

from tests.pages.screen.steps import from_the_menu, open_host, settings_of
from tests.pages.support.table import id_of, script_seat
from tests.party.collection.offers import dealt, finish, offer, watchers
from tests.support.room import NAMES


def types(guest, *words):
    for label, word in zip(("A word", "A word like it"), words, strict=False):
        guest.fills(label, word)


def sends(guest, *words):
    types(guest, *words)
    guest.tap("Send")


def typed(guest):
    return [guest.control(label).value for label in ("A word", "A word like it")]


@pytest.fixture
def zed(join, room):
    """At a table of six whose collection is open, with the form on show."""
    zed = join("Zed")
    script_seat(room, zed)
    room.seat(6, guest_words=True, own_first=True)
    zed.tap("Add secret words")
    return zed


def test_seven_guests_fill_a_collection_and_play_it_to_its_end(server, devices, join, room):
    guests, host = [join(name) for name in NAMES[:7]], open_host(devices, server)
    host.tap("Settings")
    host.tap("From the guests")
    host.tap("Collect words from the guests")
    host.tap("Our words first")
    host.fills("Title", "All about Jo")
    host.tap("Close")
    pairs = {guest.name: (f"<i>{guest.name}’s tale", f"{guest.name}’s song") for guest in guests}
    for guest in guests:
        script_seat(room, guest)
        guest.sees("All about Jo")
        guest.tap("Add secret words")
        sends(guest, *pairs[guest.name])
        guest.sees("Yours: 1 of 20")
        guest.tap("Close")
    host.sees("Sent so far: 7")
    assert "’s tale" not in host.text

    unplayed = dict(pairs)
    while unplayed:
        host.tap("Play again" if room.view["winner"] else "Start the game")
        host.is_at("words")
        [name] = watchers(room)
        author, player, *_ = sorted(guests, key=lambda guest: guest.name != name)
        author.sees("You wrote these words, so you watch this game.")
        assert dealt(room) == set(unplayed.pop(name)) > {player.uncovers_card()}
        finish(room)
        for person in (host, author):
            person.sees(f"Words by {name}")
    host.tap("Play again")
    host.is_at("words")
    assert not watchers(room)
    finish(room)

    room.host.do("show_recap", on=True)
    host.tap("Our words")
    for person in (host, guests[0]):
        person.has(".guest-pairs")
        assert sorted(person.texts(".guest-pairs b")) == sorted(sum(pairs.values(), ()))
        assert sorted(person.texts(".guest-pairs small")) == sorted(pairs)


def test_a_refusal_says_why_and_keeps_what_was_typed(zed, room):
    sends(zed, "Tea", "tea")
    zed.sees("The two words must be different.")
    assert typed(zed) == ["Tea", "tea"]
    sends(zed, "Tea", "x" * 61)
    zed.sees("up to 60 characters")
    sends(zed, "Tea", "Chai")
    zed.sees("Yours: 1 of 20")
    assert (typed(zed), zed.texts(".offer b"), zed.texts(".banner")) == (
        ["", ""],
        ["Tea", "Chai"],
        [],
    )
    zed.tap("Take back")
    zed.sees("Sent so far: 0")


def test_a_deal_and_a_reload_lose_nothing_that_was_typed(zed, room):
    types(zed, "Zorbing", "Quo")
    room.deal()
    zed.sees("What you typed is kept.")
    assert zed.dialog is None
    zed.page.reload()
    room.host.move("abandon")
    zed.tap("Add secret words")
    assert typed(zed) == ["Zorbing", "Quo"]


def test_imposter_asks_for_one_word(zed, room):
    room.host.do("settings", preset="imposter")
    zed.sees("Send one word.")
    sends(zed, "Zorbing")
    zed.sees("Yours: 1 of 20")
    assert dealt(room.deal()) == {"Zorbing"}


def test_a_shared_phone_shows_a_friend_nothing_and_says_who_watches(join, room):
    phone = join("Zed", "Yan")
    room.seat(3, guest_words=True, own_first=True)

    def opens_as(name):
        phone.tap("Add secret words")
        phone.tap(name)
        phone.tap(f"I am {name}")

    opens_as("Yan")
    sends(phone, "Zorbing", "Quoits")
    phone.sees("Secret 1")
    types(phone, "Half a thought")
    phone.tap("Close")
    opens_as("Yan")
    assert typed(phone) == ["", ""]
    assert "Zorbing" not in phone.text
    room.deal()
    phone.sees("Watching, with inside knowledge of the words: Yan")
    assert "next game" not in phone.text


def test_the_reader_strikes_a_pair_and_watches(server, devices, zed, room):
    host = open_host(devices, server)
    offer(room.phones[1], "Rude", "Ruder")
    host.tap("Settings")
    host.tap("From the guests")
    host.fills("Who may read and strike them", "Zed")
    zed.sees("Read the words")
    assert "can read what you send" not in zed.text
    zed.tap("Close")
    zed.tap("Read the words")
    zed.tap("Strike")
    zed.tap("Strike")
    zed.sees("There is nothing to read just now.")
    offer(room.phones[2])
    zed.sees("Zorbing")
    assert "Zorbing" not in host.text
    room.deal()
    zed.sees("As a reader of the guests’ words, you watch this game.")
    assert id_of(room, "Zed") not in room.view["awaited"]


def test_a_new_evening_first_offers_to_keep_the_words(host, room):
    offer(room.seat(3, guest_words=True).phones[0])
    host.sees("They wait for more players")
    from_the_menu(host, "New evening")
    host.tap("Keep as a list")
    host.sees("Kept with your own lists.")
    host.tap("New evening")
    host.sees("Sent so far: 0")
    assert [it["name"] for it in room.view["you"]["controls"]["lists"]] == ["Words from the guests"]
    assert "Words from the guests" not in settings_of(room)["themes"]
