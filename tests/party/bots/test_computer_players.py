import pytest

from spyhost.party.bots import strategy
from spyhost.wire import requests
from tests.party.bots.tables import with_computers
from tests.party.helpers import add_table, column, controls, wait
from tests.support.room import Room
from tests.support.servers import Command


def test_while_one_is_seated_the_clues_are_typed_and_the_themes_stay(room):
    chosen = controls(room.seat(2, voting="hands", themes=["food"]).host)["settings"]
    forced = {"clue_style": "typed", "voting": "secret"}
    assert controls(with_computers(room, 1).host)["settings"] == chosen | forced
    assert column(room.view, "stand_in") == [None, None, True]
    assert room.deal().host.refusal("add_stand_in") == "not_now"
    room.host.move("abandon")
    room.host.do("remove", player="p3")
    assert controls(room.host)["settings"] == chosen


def test_each_has_a_temper_and_plays_at_the_level_of_the_deal(room, monkeypatch):
    asked = []
    monkeypatch.setattr(strategy, "move", lambda _, __, player, *___: asked.append(player))
    assert controls(with_computers(room.seat(1), 3).host)["settings"]["bot_level"] == "normal"
    assert column(room.view, "temper") == [None, "bold", "careful", "playful"]
    assert room.host.refusal("settings", bot_level="genius") == "bad_message"
    room.host.do("settings", bot_level="sharp")
    room.deal().host.do("settings", bot_level="easy")
    wait(room, 5)
    assert {each[:3] for each in asked} == {
        ("Pixel", "bold", "sharp"),
        ("Gizmo", "careful", "sharp"),
        ("Turbo", "playful", "sharp"),
    }


def test_they_fill_any_table_and_never_get_the_controls_or_another_table(room):
    room.seat(1, seats=20).host.do("rename", player="p1", name="pixel")
    assert with_computers(room, 19).host.refusal("add_stand_in") == "table_full"
    assert room.host.refusal("promote", player="p2") == "bad_target"
    move = {"table": room.server.code, "player": "p2", "to": add_table(room)}
    assert room.host.refusal("move_player", **move) == "bad_target"
    room.phones[0].do("leave")
    assert "promoted" not in room.view


def test_they_take_a_human_pause_and_hold_still_while_the_game_is_paused(room):
    with_computers(room.seat(0, autoplay=True), 3).deal()
    room.server.skip(0)
    assert len(wait(room, 1)["awaited"]) == 3
    room.host.do("pause", paused=True)
    assert len(wait(room, 10)["awaited"]) == 3
    room.host.do("pause", paused=False)
    assert wait(room, 1)["phase"] == "clues"


def test_they_hold_still_in_an_intermission_with_no_timer(room):
    with_computers(room.seat(0), 3).deal().host.do("pause", paused=True)
    assert len(wait(room, 10)["awaited"]) == 3


def test_they_move_within_the_shortest_timer(room):
    with_computers(room.seat(0, clue_seconds=3), 3).deal().advance_to("clues")
    for _ in range(10):
        room.server.skip(0.2)
    assert len(room.view["board"]) == 1


@pytest.mark.parametrize("meanwhile", ["next", "abandon", "pause"])
def test_they_decide_outside_the_lock_and_a_stale_decision_is_dropped(room, monkeypatch, meanwhile):
    def slow(view, *_):
        assert not room.server.party._lock._is_owned()
        if not decided:
            room.host.move(meanwhile, **({"paused": True} if meanwhile == "pause" else {}))
        decided.append(view.step)
        # Only the check of what it was decided from can stop this one.
        return requests.Clue(step=room.view["step"], text="late")

    decided = []
    with_computers(room.seat(0), 3).deal().advance_to("clues").server.skip(0)
    monkeypatch.setattr(strategy, "move", slow)
    room.server.skip(5)
    assert (len(decided), room.view.get("board")) == (1, None)


def test_the_game_goes_on_if_every_clue_is_refused(room, monkeypatch):
    def own_word(view, seat, *_):
        return requests.Clue(step=view.step, text=seat.word)

    with_computers(room.seat(0), 3).deal().advance_to("clues")
    monkeypatch.setattr(strategy, "move", own_word)
    assert [clue["text"] for clue in wait(room, 20)["board"]] == ["…"] * 3


def test_a_person_who_takes_over_the_seat_plays_it_themselves(room):
    with_computers(room, 3).deal()
    room.answer_claim(room.claim("Pixel"))
    assert wait(room, 10)["awaited"] == ["p1"]


def test_the_game_ends_when_the_last_person_leaves_the_computer_players(room):
    with_computers(room.seat(1), 4).deal().phones[0].do("leave")
    assert (room.view["phase"], column(room.view, "stand_in")) == ("lobby", [True] * 4)


def test_the_practice_flag_seats_four():
    with Command("--practice") as server, Room(server) as room:
        assert column(room.seat(1).view, "stand_in") == [True] * 4 + [None]
