from spyhost.words import practice
from tests.party.helpers import add_table, column, controls, wait
from tests.support.room import Room
from tests.support.servers import Command


def with_computers(room, count):
    for _ in range(count):
        room.host.do("add_stand_in")
    return room


def test_while_one_is_seated_the_table_types_the_practice_theme(room):
    chosen = controls(room.seat(2, voting="hands", themes=["food"]).host)["settings"]
    forced = {"clue_style": "typed", "themes": ["practice"], "voting": "secret"}
    assert controls(with_computers(room, 1).host)["settings"] == chosen | forced
    assert column(room.view, "stand_in") == [None, None, True]
    assert room.deal().phones[0].seat["word"] in practice.clues("en")
    assert room.host.refusal("add_stand_in") == "not_now"
    room.host.move("abandon")
    room.host.do("remove", player="p3")
    assert controls(room.host)["settings"] == chosen


def test_a_computer_player_is_not_offered_with_pictures(room):
    room.seat(2, themes=["pictures"])
    assert "add_stand_in" not in controls(room.host)["can"]
    assert room.host.refusal("add_stand_in") == "not_now"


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


def test_a_person_is_offered_their_own_words_clues_that_are_not_on_the_board(room):
    [ana] = with_computers(room.seat(1), 4).deal().advance_to("clues").phones
    while room.view["speaker"] != "p1":
        assert "suggestions" not in ana.seat
        wait(room, 1)
    given = {clue["text"] for clue in ana.view.get("board", [])}
    assert ana.seat["suggestions"] == sorted(set(practice.clues("en")[ana.seat["word"]]) - given)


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
