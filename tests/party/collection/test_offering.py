"""Sending words, taking them back, reading them, and who is told what."""

import json
import re

import pytest

from tests.party.collection.offers import PAIR, dealt, finish, offer, opened, own, reads, take_back
from tests.party.evening.restarts import memory_of
from tests.party.helpers import NONCE, add_list, call, controls
from tests.party.views.transcripts import transcript
from tests.support.direct import DirectRoom, DirectServer


def reason(phone, *words):
    answer = phone.ask("offer_words", words=list(words))
    return answer.get("reason") or answer.get("code")


def slips_of(room, games):
    order = {"table": room.server.code, "players": 4, "spies": 1, "white": False, "games": games}
    return call(room.server, "/slips", order)


def test_words_are_offered_between_games_while_the_collection_is_open(room):
    ana = opened(room, guest_words=False)[0]
    assert reason(ana, *PAIR) == "not_now"
    room.host.do("settings", guest_words=True)
    assert "offer_words" in ana.seat["can"]
    offer(ana)
    offer(ana, "quoits", "ZORBING")
    assert (room.view["offered"], room.view["collection"]) == (1, {"fresh": 1})
    room.deal()
    assert reason(room.phones[1], "One", "Two") == "not_now"
    finish(room)
    assert (room.view["offered"], room.view["collection"]) == (1, {"fresh": 0})
    assert [each["state"] for each in own(ana)] == ["played"]
    assert ana.refusal("take_back_words", offer=own(ana)[0]["id"]) == "bad_target"


def test_a_refusal_says_why_and_words_stay_text(room):
    [ana] = opened(room, 1)
    refused = {
        "bad_message": [(), ("a", "b", "c")],
        "no_word": [("Tea", " "), ("\u200b", "Tea"), ("Tea", "\u3164")],
        "too_long": [("Tea", "x" * 61), ("é" * 900,)],
        "bad_characters": [("Tea", "a\u202eb"), ("Tea", "a\x00")],
        "same_words": [("Café", "cafe")],
    }
    for why, attempts in refused.items():
        assert [reason(ana, *words) for words in attempts] == [why] * len(attempts)
    assert "offered" not in room.view
    offer(ana, "  <b>Jo's</b>\n cat ", "x" * 60)
    assert own(ana)[0]["words"] == ["<b>Jo's</b> cat", "x" * 60]


def test_a_guest_has_20_offers_and_cannot_take_back_for_ever(room):
    ana, bo = opened(room, 2)
    for number in range(20):
        offer(ana, f"word {number}", "other")
    assert reason(ana, *PAIR) == "too_many"
    offer(bo)
    for number in range(80):
        room.server.skip(1)
        take_back(ana)
        offer(ana, f"later {number}", "other")
    take_back(ana)
    assert reason(ana, *PAIR) == "too_many"
    assert bo.refusal("take_back_words", offer=own(ana)[0]["id"]) == "bad_target"


def told(first, second, third):
    """What everybody is sent while three guests send these, and the second takes theirs back."""
    room = DirectRoom(DirectServer(), changes=True)
    ana, bo, cy, _ = opened(room, 4, themes=[])
    display = room.introduce("watch", table=room.server.code)
    room.host.do("follow")
    for phone, words in ((ana, first), (bo, second), (cy, third)):
        offer(phone, *words)
        room.server.skip(1)
    room.host.do("keep_collection")
    take_back(bo)
    room.server.skip(1)
    clients = zip(("Ana", "Bo", "Cy", "Di"), room.phones, strict=True)
    return {
        name: re.sub(r'"offers":\[.*', "", "\n".join(transcript(client, room.server)))
        for name, client in [*clients, ("host", room.host), ("display", display)]
    }


def test_nobody_can_tell_what_was_sent_or_that_two_sent_the_same(no_errors_logged):
    different = told(PAIR, ("A much longer word", "名前"), ("🎂", "Jo"))
    assert told(PAIR, ("QUOITS", "zorbing"), PAIR) == different
    assert told(("Tea", "Coffee"), ("Cat", "Dog"), ("Tea", "Milk")) == different


def test_a_word_reaches_only_its_author_and_the_reader_before_it_is_dealt(room, caplog):
    ana, bo, *others = opened(room)
    room.host.do("follow")
    offer(ana)
    assert [each["words"] for each in own(ana)] == [each["words"] for each in reads(room, bo)]
    assert own(others[0]) == []
    assert others[0].refusal("read_words") == "not_allowed"
    room.host.do("name_collection", title="All about Jo")
    room.host.do("keep_collection")
    room.host.do("settings", themes=["All about Jo", "food"])
    room.server.skip(1)
    slips = slips_of(room, games=20)
    rows = call(room.server, "/lists?theme=All about Jo")
    assert (slips.status_code, rows.json["words"]) == (200, [])
    seen = [slips.text, json.dumps(memory_of(room, "evening")), caplog.text]
    seen += [text for client in (room.host, *others) for text in client.texts]
    assert not re.search("zorbing|quoits", "".join(seen), re.IGNORECASE)
    room.deal()
    assert dealt(room) == set(PAIR)
    finish(room)
    room.advance_to("lobby")
    assert call(room.server, "/lists?theme=All about Jo").json["words"] == [PAIR]


def test_slips_never_have_a_pair_that_a_guest_knows(room):
    offer(opened(room)[0])
    add_list(room, "mine.txt", "Quoits, Zorbing\nKubb, Darts\n")
    for _ in range(4):
        slips = slips_of(room, games=1)
        assert "Darts" in slips.text


def test_a_shared_phone_is_never_shown_the_words_again(room):
    ana, bo = opened(room, 2)
    offer(ana)
    ana.do("add_seat", name="Friend")
    seat, friend = (each["id"] for each in ana.view["you"]["seats"])
    offer(ana, "One", "Two", seat=seat)
    assert [each.get("words") for each in own(ana, seat=seat)] == [None, None]
    assert ana.refusal("own_words", seat=bo.id) == "not_allowed"
    assert room.host.refusal("name_reader", player=seat) == "bad_target"
    ana.do("leave", seat=friend)
    assert [each.get("words") for each in own(ana)] == [PAIR, None]


def test_whoever_takes_over_a_seat_is_not_shown_its_words_and_does_not_read(room):
    ana, bo, _ = opened(room, 3)
    offer(ana)
    reads(room, bo)
    ana.do("leave")
    namesake = room.arrive("Ana", nonce=NONCE)
    assert [each.get("words") for each in own(namesake)] == [None]
    room.answer_claim(claimant := room.claim("Bo"))
    assert claimant.refusal("read_words") == "not_allowed"
    assert "reader" not in room.view["collection"]


def test_the_reader_sees_each_pair_once_and_strikes_it_for_all(room):
    ana, bo, cy, *_ = opened(room)
    offer(ana)
    offer(cy, "quoits", "zorbing")
    offer(bo, "One", "Two")
    one, zorbing = reads(room, cy)
    assert (one["words"], zorbing["words"]) == (["One", "Two"], ["quoits", "zorbing"])
    assert room.view["collection"]["reader"] == "Cy"
    assert bo.refusal("strike_words", offer=zorbing["id"]) == "not_allowed"
    cy.do("strike_words", offer=zorbing["id"])
    assert (room.view["offered"], own(ana)[0]["state"]) == (1, "struck")
    assert dealt(room.deal()) == {"One", "Two"}


def test_a_player_who_is_named_the_reader_cannot_look_up_their_game(room):
    ana, bo, *_ = opened(room)
    offer(ana)
    room.deal().host.do("name_reader", player=bo.id)
    assert bo.refusal("read_words") == "not_now"
    room.host.do("name_reader", player=ana.id)
    assert [each["words"] for each in ana.do("read_words")["offers"]] == [PAIR]


@pytest.mark.parametrize("words", [PAIR, ("Tea", "Coffee")])
def test_no_count_changes_while_a_guests_pair_is_in_play(room, words):
    before = controls(room.host)["themes"]
    offer(opened(room, preset="undercover")[0], *words)
    counts = room.view["offered"], room.view["collection"]
    assert dealt(room.deal()) == set(words)
    assert (room.view["offered"], room.view["collection"]) == counts
    assert controls(room.host)["themes"] == before
    assert not {"author", "authors", "language"} & room.view.keys()
