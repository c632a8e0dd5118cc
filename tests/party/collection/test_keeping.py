"""The collection through a restart, as a list, in the recap, and when it is time to forget."""

import json
from base64 import b64encode

from tests.party.collection.offers import PAIR, dealt, finish, offer, opened, own, reads, watchers
from tests.party.evening.restarts import memory_of, restarted, resume, started, take
from tests.party.helpers import NONCE, call, controls


def filled(room):
    ana, bo, cy, *_ = opened(room, 7)
    room.host.do("name_collection", title="All about Jo")
    offer(ana)
    reads(room, bo)
    room.host.do("name_reader", player=cy.id)
    return room


def lists_of(room):
    return {each["name"]: each["pairs"] for each in controls(room.host).get("lists", [])}


def test_a_restart_brings_back_the_title_the_pairs_and_who_knows_them(room):
    new = restarted(filled(room))
    assert new.view["collection"] == {"fresh": 1, "title": "All about Jo", "reader": "Cy"}
    assert own(new.phones[0])[0]["words"] == PAIR
    assert watchers(new.deal()) == {"Ana", "Bo", "Cy"}
    finish(new)
    again = restarted(new)
    assert (again.view["offered"], again.view["collection"]["fresh"]) == (1, 0)
    assert dealt(again.deal()).isdisjoint(PAIR)


def test_what_is_stored_does_not_say_which_pair_is_in_play(room):
    offer(filled(room).phones[3], "One", "Two")
    before = memory_of(room)
    during = memory_of(room.deal())
    assert watchers(room)
    assert len(set(during["evening"]["collection"].pop("seals"))) == len(room.phones)
    assert during["evening"]["collection"] == before["evening"]["collection"]
    assert during["played"] == before["played"]


def test_the_pair_that_a_kill_interrupted_is_used_up_and_no_other(room):
    ana = filled(room).phones[0]
    offer(ana, "One", "Two")
    offer(ana, "Three", "Four")
    seen = set()
    for left in (2, 1, 0):
        words = dealt(room.deal())
        assert watchers(room)
        assert seen.isdisjoint(words)
        seen |= words
        room = restarted(room)
        assert room.view["collection"]["fresh"] == left
    assert seen.isdisjoint(dealt(room.deal()))


def test_only_the_token_of_a_phone_that_knows_a_word_opens_a_seal(room):
    filled(room).host.do("settings", preset="undercover", spies=1)
    [white], memory = room.deal().with_role("white"), memory_of(room)
    for phone in room.phones:
        new = take(started(), memory)
        assert new.view["collection"]["fresh"] == 1
        new.introduce("resume", token=phone.token)
        assert new.view["collection"]["fresh"] == (phone.id == white)


def test_words_that_came_before_the_memory_stay(room):
    memory, new = memory_of(filled(room)), started(guest_words=True)
    offer(new.arrive("Di", nonce=NONCE + "Di"), "One", "Two")
    resume(take(new, memory), room)
    watched = {frozenset(dealt(new.deal())): watchers(new) for _ in range(2)}
    assert watched[frozenset({"One", "Two"})] == {"Di", "Cy"}
    assert watched[frozenset(PAIR)] == {"Ana", "Bo", "Cy"}


def test_a_second_copy_adds_its_offers_and_brings_back_none_that_was_removed(room):
    new = restarted(filled(room))
    offer(room.phones[3], "One", "Two")
    new.host.do("empty_collection")
    assert dealt(take(new, memory_of(room)).deal()) == {"One", "Two"}
    assert new.view["offered"] == 1


def test_a_damaged_offer_costs_only_itself(room):
    for number, phone in enumerate(filled(room).phones[:3]):
        offer(phone, f"word {number}", "other")
    memory, new = memory_of(room), started()
    offers = memory["evening"]["collection"]["offers"]
    offers[1]["words"][0], offers[2]["author"] = b64encode(b"\xff").decode(), "nobody"
    assert call(new.server, "/memory", memory).headers["Memory-Skipped"] == "2"
    assert new.view["offered"] == 2


def test_keeping_it_again_replaces_the_list_and_a_new_evening_leaves_only_that(room):
    assert room.host.refusal("keep_collection") == "not_now"
    filled(room).host.do("keep_collection")
    offer(room.phones[3], "One", "Two")
    room.host.do("keep_collection")
    assert lists_of(room) == {"All about Jo": 2}
    assert "All about Jo" not in controls(room.host)["settings"]["themes"]
    earlier = memory_of(room)
    room.host.do("delete_list", name="All about Jo")
    room.host.do("name_collection", title=" ")
    room.host.do("keep_collection", untitled="Jo")
    room.host.do("new_evening")
    assert ("offered" in room.view, "title" in room.view["collection"]) == (False, False)
    assert "collection" not in memory_of(room)["evening"]
    take(room, {**earlier, "lists": []})
    assert ("offered" in room.view, lists_of(room)) == (False, {"Jo": 2})


def test_the_unplayed_words_of_an_evening_that_lapsed_become_a_list(room):
    finish(filled(room).deal())
    offer(room.phones[3], "One", "Two")
    memory = memory_of(room)
    new = take(started(hours_later=7), memory, memory)
    assert ("offered" in new.view, lists_of(new)) == (False, {"All about Jo": 1})


def test_the_recap_has_the_pairs_of_finished_games(room):
    finish(filled(room).deal())
    offer(room.phones[3], "Thrown", "Away")
    offer(room.phones[4], "Never", "Dealt")
    room.deal().host.move("abandon")
    new = restarted(room)
    new.host.do("show_recap", on=True)
    shown = new.view["recap"]["guest_words"]
    [pair] = shown["pairs"]
    assert (shown["title"], set(pair["words"]), pair["authors"]) == (
        "All about Jo",
        {*PAIR},
        ["Ana"],
    )


def test_somebody_who_is_forgotten_takes_their_name_and_words_along_when_they_leave(room):
    ana, bo, *_ = opened(room)
    finish(room.deal())
    offer(ana)
    offer(bo, "One", "Two")
    [member] = (each.id for each in room.server.party.club.members if each.name == "Ana")
    room.host.do("forget_member", member=member)
    assert room.view["offered"] == 2
    ana.do("leave")
    kept = json.dumps(memory_of(room)["evening"]["collection"])
    assert room.view["offered"] == 1
    assert '"Ana"' not in kept
    assert b64encode(b"Zorbing").decode() not in kept
    offer(late := room.arrive("Late"))
    late.do("leave")
    room.host.do("forget_members")
    assert room.view["offered"] == 1
