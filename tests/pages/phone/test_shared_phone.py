"""A phone that goes from hand to hand shows nobody what is another's."""

import pytest

from tests.pages.phone.steps import (
    REFUSED,
    claim_from_another_phone,
    is_passed_to,
    looks_again,
    outage,
    shows_nothing_private,
    takes_over,
    taps,
    word_of,
)
from tests.pages.support.people import Guest
from tests.pages.support.table import ballots, deal_until, id_of


@pytest.fixture
def voting(shared, room):
    room.seat(2).deal().advance_to("vote")
    return shared


def test_six_play_on_one_phone_through_a_tie_and_a_right_guess(host, devices, url):
    taps(host, "Undercover", "One phone for all")
    host.fills("Number of players", "6")
    host.fills("Player 2", "Bo")
    host.tap("Play on one phone")
    host.sees("all 6 players will share")
    phone, words = Guest(devices.open(url)), {}
    phone.sees("passed around 6 players")
    phone.tap("Join")
    host.page.close()  # The game works without the big screen.

    phone.tap("Start the game")
    for name in ("Player 1", "Bo", "Player 3", "Player 4", "Player 5", "Player 6"):
        is_passed_to(phone, name)
        phone.tap(f"I am {name}")
        words[name] = phone.uncovers_card()
        phone.tap("Hide and pass on")
    white, *_, civilian = sorted(words, key=lambda name: [*words.values()].count(words[name]))
    taps(phone, *["Done"] * 6, "Open the vote", white, civilian, "2 are tied")
    phone.sees("It’s a tie")
    taps(phone, "Continue", "Done", "Done", "Open the vote")
    taps(phone, white, f"{white} is out", "Continue", f"I am {white}")
    phone.guesses(words[civilian].upper())
    phone.sees("Mister White wins!")


def test_a_guest_who_joins_while_one_phone_is_set_up_is_kept(host, room):
    room.seat(4)
    host.tap("One phone for all")
    room.seat(5)
    assert host.control("Player 5").value == "Eli"
    host.tap("Play on one phone")
    assert len(room.phones[0].sync()["you"]["seats"]) == 5


@pytest.mark.parametrize("fault", ["screen lock", "reload", "outage"])
def test_a_shared_phone_comes_through_in_every_step(shared, room, fault):
    def interrupt(meanwhile=lambda: None, *, holder=None):
        if fault == "outage":  # It changes nothing about who has the phone in hand.
            with outage(shared):
                meanwhile()
        else:
            shared.page.set_hidden(True)
            shared.network.black_hole()
            meanwhile()
            shared.network.restore()
            shared.page.reload() if fault == "reload" else shared.page.set_hidden(False)
            if holder:
                is_passed_to(shared, holder)
                shared.tap(f"I am {holder}")
        assert shared.texts(".holder .fit") == ([holder] if holder else [])

    def comes_back_to(text, meanwhile=lambda: None):
        interrupt(meanwhile)
        shared.sees(text)
        shows_nothing_private(shared)

    comes_back_to("3 civilians, 1 spy, Mister White", lambda: room.seat(3, spies=1, white=True))
    comes_back_to("Pass to Zed", lambda: deal_until(room, "white", "Yan"))
    shared.tap("I am Zed")
    interrupt(holder="Zed")
    assert shared.uncovers_card() == word_of(room, "p1")
    comes_back_to("Zed has seen the word")
    shared.tap("Hide and pass on")
    comes_back_to("Pass to Yan")
    shared.tap("I am Yan")
    assert shared.uncovers_card() is None
    comes_back_to("gives a clue", lambda: room.advance_to("clues"))
    assert looks_again(shared, "Zed") == word_of(room, "p1")
    comes_back_to("Words looked at again in this game: Zed")

    comes_back_to("Pass to Zed", lambda: room.advance_to("vote"))
    taps(shared, "I am Zed", "Ana")
    interrupt(holder="Zed")
    assert shared.texts("[aria-pressed=true]") == (["Ana"] if fault == "outage" else [])
    shared.votes_for("Yan")
    comes_back_to("Pass to Yan")
    shared.tap("I am Yan")
    assert not shared.control("Pick a player").enabled
    shared.votes_for("Bo")
    comes_back_to("The vote is open")
    assert ballots(room) == {"Zed": "Yan", "Yan": "Bo"}
    comes_back_to("Yan is out", lambda: room.vote(dict.fromkeys(room.view["awaited"], "p2")))

    comes_back_to("Pass to Yan", lambda: room.advance_to("guess"))
    shared.tap("I am Yan")
    shared.fills("Their word", "Half a tho")
    interrupt(holder="Yan")
    shared.wait(21_000)  # A guess stays open when it is left alone.
    assert shared.control("Their word").value == "Half a tho"
    shared.guesses(room.server.table.play.game.civilian_word.text)
    comes_back_to("Mister White wins!")
    comes_back_to("Pass to Zed", room.deal)


def test_a_hidden_word_never_comes_back_for_the_next_person(shared, room):
    room.seat(2).deal()
    takes_over(shared, "Someone else first", "Yan")
    assert shared.uncovers_card() == word_of(room, "p2")
    taps(shared, "Hide and pass on", "I am Zed", "Show my word")
    shared.tap("Your word")  # Zed covers the card, and passes the phone on without the button.

    assert looks_again(shared, "Yan") == word_of(room, "p2")
    assert len(shared.texts(".card")) == 1
    for leave in (lambda: shared.tap("Close"), shared.page.reload):
        leave()
        shared.sees("Zed has seen the word")
        shows_nothing_private(shared)


def test_a_second_look_is_told_to_the_table_and_ends_by_itself(shared, join, host, room):
    neighbour = join("Xi")
    room.deal().advance_to("clues")
    taps(shared, "See a word again", "Yan")
    assert ("The table will be told" in shared.dialog, shared.texts(".card")) == (True, [])
    shared.tap("I am Yan")
    assert host.toast == neighbour.toast == "Yan’s word was looked at again."
    shared.wait(5000)
    shows_nothing_private(shared)


def test_mister_white_is_offered_nobodys_word_before_the_guess(join, room):
    phone = join("Zed")
    room.host.do("one_phone", names=["Zed", "Yan", "Xi", "Wu"])
    deal_until(room.seat(0, spies=1, white=True), "white", "Yan").advance_to("vote")
    phone.tap("See a word again")  # The list of names is still open when the verdict comes.
    room.host.move("hands", targets=[id_of(room, "Yan")])
    phone.sees("Yan is out")
    shows_nothing_private(phone)
    for label in ("Continue", "I am Yan", "Guess"):
        phone.wait(4000)
        assert "See a word again" not in phone.buttons
        phone.tap(label)


def test_an_absent_friend_does_not_hold_up_a_ballot(voting, room):
    takes_over(voting, "Someone else first", "Yan")
    voting.votes_for("Ana")
    is_passed_to(voting, "Zed")
    assert ballots(room) == {"Yan": "Ana"}


@pytest.mark.parametrize(("marked", "seconds"), [(["Bo"], 5), ([], 20)])
def test_a_ballot_that_is_left_alone_closes_by_itself(voting, room, marked, seconds):
    taps(voting, "I am Zed", *marked)
    voting.wait(seconds * 1000 - 500)
    assert voting.texts(".holder .fit") == ["Zed"]
    voting.wait(500)
    is_passed_to(voting, "Zed")
    assert ballots(room) == {}


def test_a_ballot_that_never_arrived_is_asked_of_its_owner_again(voting, room):
    voting.tap("I am Zed")
    with outage(voting):
        voting.votes_for("Ana")
        voting.sees(REFUSED)
        is_passed_to(voting, "Zed")
        assert not voting.control("I am Zed").enabled
    voting.tap("I am Zed")
    voting.votes_for("Bo")
    assert ballots(room) == {"Zed": "Bo"}


def test_a_ballot_on_its_way_is_not_open_to_the_next_person(voting, room):
    voting.tap("I am Zed")
    with outage(voting):
        voting.votes_for("Ana")
        assert (voting.headline, voting.texts("main button, footer button")) == ("Sending…", [])
    is_passed_to(voting, "Yan")
    assert ballots(room) == {"Zed": "Ana"}


def test_a_holder_whose_seat_moves_away_leaves_the_phone_to_the_friend(voting, room):
    voting.tap("I am Zed")
    claim_from_another_phone(room, "Zed")
    is_passed_to(voting, "Yan")
    assert "See a word again" in voting.buttons


def test_a_phone_that_loses_a_friend_still_hides_its_other_seat(voting, room):
    voting.tap("I am Zed")
    voting.votes_for("Ana")
    taps(voting, "See a word again", "Yan")
    assert "Only Yan may look" in voting.dialog
    claim_from_another_phone(room, "Yan")
    assert voting.headline == "The vote is open"
    shows_nothing_private(voting)


def test_the_big_screen_can_count_the_hands_at_a_table_with_one_phone(join, host, room):
    join("Zed")
    room.host.do("one_phone", names=["Zed", "Yan", "Xi"])
    room.seat(0, clue_style="together").deal().advance_to("vote")
    taps(host, "Xi", "Xi is out")
    assert room.view["result"]["outs"] == [id_of(room, "Xi")]
