"""Only the teacher has power, and the groups run themselves."""

import json

import pytest

from spyhost.party.classroom.self_running import SECONDS_BETWEEN_GAMES
from tests.party.classroom.classes import (
    class_list,
    groups_of,
    play_to_the_end,
    start_class,
    step,
)
from tests.party.evening.restarts import memory_of, restarted, started, take
from tests.party.helpers import call, controls, refused, wait


@pytest.fixture
def lesson(room):
    """Two groups of four, in their first game."""
    start_class(room, 8, clue_style="typed", preset="imposter").host.do("group_tables", size=4)
    room.host.do("deal_all")
    return room


@pytest.fixture
def group(lesson):
    """The one that the big screen does not show."""
    return next(it for code, it in groups_of(lesson).items() if code != lesson.view["table"])


def test_no_pupil_has_the_controls_or_any_other_power(lesson, group):
    pupil = group[0]
    claim = lesson.claim("Ana").view["you"]["claim"]["number"]
    play_to_the_end(lesson, group)
    for phone in lesson.phones:
        assert (phone.view["you"]["host"], phone.view["you"].get("rulings")) == (False, None)
        assert not {"deal", "rename", "offer_words"} & {*phone.seat.get("can", ())}
        assert phone.refusal("answer_claim", number=claim, approve=True) == "not_allowed"
    assert {
        pupil.refusal("rename", player=pupil.id, name="Zed"),
        pupil.refusal("switch_table", table=lesson.server.code),
        pupil.refusal("sit_out", out=True),
        pupil.refusal("leave"),
        refused(pupil, "deal"),
        refused(pupil, "next"),
    } == {"not_allowed"}
    assert lesson.host.refusal("promote", player="p1") == "not_now"
    assert lesson.host.refusal("one_phone", names=["A", "B", "C"]) == "not_now"


def test_the_switch_takes_the_controls_back_and_leaves_the_settings_for_afterwards(room):
    room.seat(8, voting="hands", guest_words=True).host.do("group_tables", size=4)
    before = controls(room.host)["settings"]
    room.host.do("classroom", on=True)
    assert not any(phone.sync()["you"]["host"] for phone in room.phones)
    assert (room.view["autoplay"], room.view["voting"]) == (True, "secret")
    assert room.phones[0].refusal("offer_words", words=["a", "b"]) == "not_now"
    room.host.do("classroom", on=False)
    assert controls(room.host)["settings"] == before
    assert sum(phone.sync()["you"]["host"] for phone in room.phones) == 2
    assert not {"classroom", "autoplay"} & room.view.keys()


def test_a_group_deals_its_next_game_by_itself(lesson, group):
    play_to_the_end(lesson, group)
    wait(lesson, SECONDS_BETWEEN_GAMES - 2)
    assert (group[0].view["phase"], group[0].view["timer"]["seconds"]) == ("over", 25)
    wait(lesson, 3)
    assert (group[0].view["phase"], group[0].view["game"]) == ("words", 2)


def test_more_than_half_can_cut_the_countdown_short(lesson, group):
    wait(play_to_the_end(lesson, group), 16)
    for phone in group[:3]:
        assert phone.view["phase"] == "over"
        phone.move("move_on")
    assert group[0].view["phase"] == "words"


def test_a_group_waits_for_its_first_deal_and_stops_after_a_match(room):
    start_class(room, match=1, clue_style="typed")
    assert wait(room, 40)["phase"] == "lobby"
    view = wait(play_to_the_end(room.deal()), 40)
    assert (view["phase"], "timer" in view) == ("over", False)
    assert view["match"]["podium"]
    assert "podium_pending" not in view["match"]


@pytest.mark.parametrize("pupils", [3, 4])
@pytest.mark.parametrize("is_offline", [False, True])
def test_a_pupil_who_does_nothing_stops_no_group(room, pupils, is_offline):
    idle, *others = start_class(room, pupils, clue_style="typed").deal().phones
    if is_offline:
        idle.close()
    for _ in range(1500):
        step(room, others)
        if len(room.server.party.ledger.games) == 3:
            return
    raise AssertionError(room.view)


def test_a_group_whose_pupils_have_all_gone_deals_nothing(lesson, group):
    play_to_the_end(lesson, group)
    for phone in group[1:]:
        phone.close()
    wait(lesson, 60)
    assert (group[0].view["game"], "timer" in group[0].view) == (1, False)


def test_eyes_front_stops_every_group_until_the_teacher_goes_on(lesson, group):
    play_to_the_end(lesson, group)
    lesson.host.do("eyes_front", on=True)
    steps = [phone.sync()["step"] for phone in lesson.phones]
    late = lesson.arrive("Zed")
    wait(lesson, 120)
    assert steps == [phone.view["step"] for phone in lesson.phones]
    assert all(it.view["eyes_front"] and it.view["intermission"] for it in [*lesson.phones, late])
    assert {refused(phone, "ready") for phone in lesson.phones} == {"not_now"}
    assert all(phone.view["eyes_front"] for phone in restarted(lesson).phones)
    lesson.host.do("eyes_front", on=False)
    wait(lesson, SECONDS_BETWEEN_GAMES + 1)
    assert (group[0].view["game"], "eyes_front" in group[0].view) == (2, False)


def test_eyes_front_lasts_through_a_regrouping_and_ends_with_the_deal(lesson):
    lesson.host.do("eyes_front", on=True)
    lesson.host.do("group_tables", size=8, playing=True)
    assert [len(each) for each in groups_of(lesson).values()] == [8]
    assert (lesson.view["phase"], lesson.view["intermission"]) == ("lobby", True)
    lesson.host.do("deal_all")
    assert not {"eyes_front", "paused"} & lesson.view.keys()


def test_the_end_of_the_lesson_stops_every_group(lesson, group):
    play_to_the_end(lesson, group).host.do("end_lesson")
    new = restarted(lesson)
    for each in lesson, new:
        wait(each, 60)
        assert {phone.view["phase"] for phone in each.phones} == {"lobby"}


def test_the_groups_go_on_by_themselves_after_a_restart(lesson):
    new = restarted(lesson)
    wait(new, SECONDS_BETWEEN_GAMES + 1)
    assert {phone.view["phase"] for phone in new.phones} == {"words"}
    assert (new.refused_join("Butthead"), class_list(new)) == ("bad_name", class_list(lesson))
    assert not any(phone.view["you"]["host"] for phone in new.phones)


@pytest.mark.parametrize("order", [("rest", "evening"), ("evening", "rest")])
def test_the_evening_has_the_last_word_on_the_switch(room, order):
    parts = {"rest": memory_of(start_class(room), "rest")}
    room.host.do("classroom", on=False)
    parts["evening"] = memory_of(room, "evening")
    assert "classroom" not in take(started(), *map(parts.get, order)).view


def test_the_switch_is_remembered_for_another_day_and_no_pupil_is(lesson, group):
    memory = memory_of(play_to_the_end(lesson, group))
    tomorrow = take(started(hours_later=24), memory)
    lesson.host.do("new_evening")
    for each in tomorrow, lesson:
        assert (each.view["classroom"], class_list(each)["pupils"]) == (True, [])
        assert '"Ana"' not in json.dumps(memory_of(each))
        assert call(each.server, "/club").json["members"] == []


def test_a_memory_does_not_turn_a_party_that_has_begun_into_a_class(room):
    party = started().seat(4).deal()
    assert "classroom" not in take(party, memory_of(start_class(room), "rest")).view


def test_the_teacher_strikes_any_text_at_a_table_that_is_not_on_show(lesson, group):
    def strike(kind):
        texts = lesson.host.do("typed_texts")["texts"]
        typed = next(each for each in texts if each["kind"] == kind)
        assert typed["text"] in json.dumps(group[0].sync())
        lesson.host.do("strike_text", **typed)
        assert typed["text"] not in json.dumps([phone.sync() for phone in group])
        assert lesson.host.refusal("strike_text", **typed) == "bad_target"

    while group[0].view["awaits"] != "discussion":
        step(lesson, group)
    for _ in range(2):
        group[0].move("say", text="a slur that no list has")
    strike("remark")
    strike("clue")
    while group[0].view["result"] is None or "guess" not in group[0].view["result"]:
        step(lesson, group)
    strike("guess")
    play_to_the_end(lesson, group)
    strike("clue")
    assert group[0].view["phase"] == "over"


def test_a_group_that_was_playing_turns_to_the_recap_in_place_of_its_next_game(room):
    start_class(room, pupils=8).host.do("group_tables", size=4)
    first, second = groups_of(room).values()
    room.host.do("deal_all")
    play_to_the_end(room, first).host.do("show_recap", on=True)
    play_to_the_end(room, second)
    game = second[0].view["game"]
    wait(room, 2 * SECONDS_BETWEEN_GAMES)
    assert (second[0].view["game"], second[0].view["recap"]["games"]) == (game, 2)
    room.host.do("show_recap", on=False)
    wait(room, SECONDS_BETWEEN_GAMES + 1)
    assert first[0].view["phase"] == second[0].view["phase"] == "words"


def test_a_small_group_takes_back_only_as_many_idle_pupils_as_it_needs(room):
    timers = {"clue_seconds": 3, "vote_seconds": 3}
    there = start_class(room, 6, clue_style="together", **timers).deal().phones[:2]
    play_to_the_end(room, there)
    wait(room, SECONDS_BETWEEN_GAMES + 1)
    assert len(room.server.table.play.game.cast.roles) == 3
