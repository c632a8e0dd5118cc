"""A shared phone is locked, reloaded or cut off at every point of a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import interruptions
from tests.browser.support.connection import is_connected
from tests.browser.support.people import Guest
from tests.browser.support.relay import Relay
from tests.browser.support.shared_phone import (
    adds_a_friend,
    is_passed_to,
    looks_again,
    shows_nothing_private,
    sits_down,
    uncovers,
)
from tests.pages.support.table import ballots, deal_until, id_of


@pytest.fixture
def relay(server):
    with Relay(server) as relay:
        yield relay


class Evening:
    """Zed, a civilian, shares a phone with Yan, who is Mister White. Three others have sockets."""

    def __init__(self, room, phone, relay, mishap):
        self.room, self.phone, self.relay, self.mishap = room, phone, relay, mishap
        # A cut changes nothing about who has the phone in hand.
        self.is_put_down = mishap is not interruptions.outage

    def suffer(self, meanwhile=lambda: None):
        with self.mishap([self.phone], [self.relay]):
            meanwhile()
        is_connected(self.phone)

    def take_up_again(self, name):
        if self.is_put_down:
            is_passed_to(self.phone, name)
            self.phone.tap(f"I am {name}")
        expect(self.phone.page.locator(".holder")).to_contain_text(name)

    def lobby(self):
        self.suffer(lambda: self.room.seat(3, spies=1, white=True))
        self.phone.sees("2 players")
        self.phone.sees("3 civilians, 1 spy, Mister White")
        self.suffer(lambda: deal_until(self.room, "white", "Yan"))

    def words(self):
        phone, game = self.phone, self.room.server.table.play.game
        self.word = game.word_of(id_of(self.room, "Zed"))
        is_passed_to(phone, "Zed")
        phone.tap("I am Zed")
        self.suffer()
        self.take_up_again("Zed")
        assert uncovers(phone) == self.word
        self.suffer()
        phone.sees("Zed has seen the word")
        shows_nothing_private(phone)
        phone.tap("Hide and pass on")
        is_passed_to(phone, "Yan")
        self.suffer()
        is_passed_to(phone, "Yan")
        phone.tap("I am Yan")
        assert uncovers(phone) is None
        self.suffer(lambda: self.room.advance_to("clues"))

    def clues(self):
        phone, room = self.phone, self.room
        phone.is_at("clues")
        shows_nothing_private(phone)
        while room.view["speaker"] != id_of(room, "Zed"):
            room.host.move("next")
        phone.sees("Zed gives a clue")
        assert looks_again(phone, "Zed") == self.word
        self.suffer()
        phone.sees("Zed gives a clue")
        shows_nothing_private(phone)
        phone.tap("Done")
        room.host.wait(lambda: room.host.view["speaker"] != id_of(room, "Zed"))
        self.suffer(lambda: room.advance_to("vote"))

    def vote(self):
        phone, room = self.phone, self.room
        is_passed_to(phone, "Zed")
        phone.tap("I am Zed")
        phone.tap("Ana")
        self.suffer()
        self.take_up_again("Zed")
        expect(phone.page.locator("[aria-pressed=true]")).to_have_count(
            0 if self.is_put_down else 1
        )
        phone.votes_for("Yan")
        is_passed_to(phone, "Yan")
        self.suffer()
        is_passed_to(phone, "Yan")
        phone.tap("I am Yan")
        phone.votes_for("Bo")
        phone.sees("The vote is open")
        self.suffer()
        phone.sees("The vote is open")
        shows_nothing_private(phone)
        assert ballots(room) == {"Zed": "Yan", "Yan": "Bo"}

    def reveal(self):
        room = self.room
        against_yan = dict.fromkeys(room.view["awaited"], id_of(room, "Yan"))
        self.suffer(lambda: room.vote(against_yan))
        self.phone.sees("Yan is out")
        shows_nothing_private(self.phone)
        expect(self.phone.button("See a word again")).to_have_count(0)
        self.suffer(lambda: room.advance_to("guess"))

    def guess(self):
        phone = self.phone
        is_passed_to(phone, "Yan")
        phone.tap("I am Yan")
        phone.page.get_by_label("Their word").fill("Half a tho")
        self.suffer()
        self.take_up_again("Yan")
        expect(phone.page.get_by_label("Their word")).to_have_value("Half a tho")
        phone.guesses(self.room.server.table.play.game.civilian_word.text)

    def over(self):
        self.phone.sees("Mister White wins!")
        self.suffer()
        self.phone.sees("Mister White wins!")
        self.suffer(self.room.deal)
        is_passed_to(self.phone, "Zed")
        self.phone.tap("I am Zed")
        expect(self.phone.button("Show my word")).to_be_visible()


@pytest.mark.parametrize(
    "mishap", [interruptions.screen_lock, interruptions.reload, interruptions.outage]
)
def test_a_shared_phone_comes_through_in_every_phase(room, offline_devices, relay, mishap):
    evening = Evening(room, sits_down(offline_devices, relay.join_url, "Zed", "Yan"), relay, mishap)
    evening.lobby()
    evening.words()
    evening.clues()
    evening.vote()
    evening.reveal()
    evening.guess()
    evening.over()


def test_a_ballot_that_never_arrived_is_asked_of_its_owner_again(room, offline_devices, relay):
    phone = Guest.joins(offline_devices, relay.join_url, "Cy")
    adds_a_friend(phone, "Dee")
    room.seat(2).deal().advance_to("vote")
    phone.tap("I am Cy")
    with interruptions.outage([phone], [relay]):
        phone.votes_for("Ana")
        phone.sees(interruptions.REFUSED)  # after some seconds
        is_passed_to(phone, "Cy")
        expect(phone.button("I am Cy")).to_be_disabled()
    for voter, target in [("Cy", "Ana"), ("Dee", "Bo")]:
        is_passed_to(phone, voter)
        phone.tap(f"I am {voter}")
        phone.votes_for(target)
    phone.sees("The vote is open")
    assert ballots(room) == {"Cy": "Ana", "Dee": "Bo"}


def test_a_ballot_on_its_way_is_not_open_to_the_next_person(room, offline_devices, relay):
    phone = sits_down(offline_devices, relay.join_url, "Cy", "Dee")
    room.seat(2).deal().advance_to("vote")
    phone.tap("I am Cy")
    with interruptions.outage([phone], [relay]):
        phone.votes_for("Ana")
        phone.sees("Sending…")
        shows_nothing_private(phone)
        expect(phone.page.locator("main button, footer button")).to_have_count(0)
    is_passed_to(phone, "Dee")
    assert ballots(room) == {"Cy": "Ana"}


def test_a_ballot_that_is_marked_and_handed_on_closes_by_itself(server, devices, room):
    phone = Guest.joins(devices, f"{server.public_url}/{server.code}", "Zed")
    adds_a_friend(phone, "Yan")
    room.seat(3).deal().advance_to("vote")
    phone.is_at("vote")
    phone.tap("I am Zed")
    phone.tap("Bo")
    is_passed_to(phone, "Zed")
    assert ballots(room) == {}


def test_a_second_look_stays_on_show_on_the_phone_itself(server, devices, room):
    phone = sits_down(devices, f"{server.public_url}/{server.code}", "Zed", "Yan")
    room.seat(3).deal().advance_to("clues")
    looks_again(phone, "Yan")
    phone.page.reload()
    phone.sees("Words looked at again in this game: Yan")


def test_a_holder_whose_seat_moves_away_leaves_the_phone_to_the_friend(server, devices, room):
    phone = sits_down(devices, f"{server.public_url}/{server.code}", "Zed", "Yan")
    room.seat(3).deal().advance_to("vote")
    phone.is_at("vote")
    phone.tap("I am Zed")
    room.connect().do("claim", table=server.code, name="Zed")
    [claim] = room.view["you"]["controls"]["claims"]
    room.host.do("answer_claim", number=claim["number"], approve=True)
    is_passed_to(phone, "Yan")
    phone.sees("See a word again")
