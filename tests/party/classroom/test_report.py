"""The report of a lesson, and its rows in the spreadsheet."""

from collections import Counter

import pytest

from spyhost.party.classroom import records
from tests.party.classroom.reports import (
    LONG_NAME,
    REGISTER,
    SEATED,
    added_up,
    begin,
    dealt,
    finish,
    lines_of,
    play,
    report_of,
)
from tests.party.club.clubs import results_of
from tests.party.evening.restarts import summary
from tests.party.helpers import add_list, call, scores, upload, win
from tests.support.direct import DirectRoom, DirectServer

PAIRS = [("le chat", "le chien"), ("ou", "où bien"), ("la mer", "le lac")]
WORDS = {word for pair in PAIRS for word in pair}
MEANINGS = {"le chat": "cat", "le chien": "dog", "la mer": "sea", "le lac": "lake"}


def test_it_has_each_pupils_games_and_those_who_played_nothing(room):
    assert "can_report" not in summary(begin(room))
    games = play(room), play(room, caught=False)
    report = report_of(room)
    assert lines_of(room) == added_up(*games)
    assert [pupil["full_name"] for pupil in report["pupils"]] == list(REGISTER)
    assert {it["name"]: it["points"] for it in report["pupils"]} == scores(room.view) | {"Eli": 0}
    assert report["games"] == 2 and summary(room)["can_report"]


def test_only_the_host_gets_it(room):
    assert call(room.server, "/report", key="another").json["code"] == "bad_key"


@pytest.mark.parametrize("preset", ["imposter", "classic"])
def test_a_word_is_looked_up_once_by_each_who_held_it_and_never_by_the_imposter(room, preset):
    rows = "".join(f"{word}\t{meaning}\n" for word, meaning in MEANINGS.items())
    add_list(room, "french", rows, mode="replace", reading="meanings")
    dealt(begin(room, preset=preset))
    [odd] = room.with_role("white" if preset == "imposter" else "spy")
    turning = [room.phone(player) for player in (odd, *room.with_role("civilian")[:2])]
    for phone in turning * 2:
        phone.do("turn_card", game=room.view["game"])
    held = Counter(phone.seat["word"] for phone in turning if phone.seat["word"])
    finish(room)
    report = report_of(room)
    assert report["words"] == [
        {"word": word, "meaning": MEANINGS[word], "played": 1, "looked_up": times}
        for word, times in held.most_common()
    ]
    unplayed = {word: meaning for word, meaning in MEANINGS.items() if word not in held}
    assert {each["word"]: each["meaning"] for each in report["unplayed"]} == unplayed


def test_nothing_of_a_game_in_progress_is_reported_or_stored(room):
    upload(room.server, "french", *PAIRS)
    seen = play(begin(room))
    before = report_of(room), results_of(room), call(room.server, "/memory").json["evening"]
    dealt(room).advance_to("clues").give_clues()
    room.server.table.play.looked_up.add(room.phones[0].id)
    assert report_of(room) == before[0] | {"unplayed": None}
    assert results_of(room) == before[1]
    assert call(room.server, "/memory").json["evening"]["lesson"] == before[2]["lesson"]
    room.host.do("end_lesson")
    assert report_of(room) == before[0]
    played = {word for word, _ in seen.values()}
    assert {it["word"]: it["played"] for it in before[0]["words"]} == dict.fromkeys(played, 1)
    assert {it["word"] for it in before[0]["unplayed"]} == WORDS - played


def test_a_wrong_pick_that_is_put_right_takes_its_games_along(room):
    seen = play(begin(room))
    room.host.do("rename", player=room.phones[0].id, name="Eli")
    room.host.do("rename", player=room.phones[1].id, name="Cy")
    now = {"Ana": "Eli", "Bo": "Cy", "Cy": "Bo", LONG_NAME: LONG_NAME}
    assert lines_of(room) == {now[name]: [each] for name, each in seen.items()}
    assert [row["name"] for row in results_of(room)] == list(now.values())


def test_a_pupil_who_was_removed_and_picked_their_name_again_is_one_line(room):
    first = play(begin(room))
    room.advance_to("lobby").host.do("remove", player=room.phones.pop(0).id)
    room.join("Ana")
    second = play(room)
    assert lines_of(room) == added_up(first, second)


def test_two_people_who_were_given_one_name_are_one_line(room):
    first = play(begin(room))
    room.advance_to("lobby").host.do("remove", player=room.phones.pop(0).id)
    room.host.do("rename", player=room.join("Eli").id, name="Ana")
    second = play(room)
    assert lines_of(room) == added_up(first, second)


def test_it_is_whole_after_classroom_is_switched_off(room):
    play(begin(room))
    report = report_of(room)
    room.host.do("classroom", on=False)
    assert report_of(room) == report and summary(room)["can_report"]


def test_a_struck_clue_is_gone_from_that_pupils_games_alone(room):
    seen, table = play(begin(room)), room.server.table
    ana, bo = (seat.person.id for seat in table.seating.players[:2])
    lesson = room.server.party.classroom.records
    lesson.strike(table.code, bo, seen["Ana"][1])
    lesson.strike("ZZZZ", ana, seen["Ana"][1])
    assert lines_of(room) == added_up(seen)
    lesson.strike(table.code, ana, seen["Ana"][1])
    assert lines_of(room) == added_up(seen | {"Ana": seen["Ana"][:1]})
    assert seen["Ana"][1] not in call(room.server, "/memory").text


@pytest.mark.parametrize("message", ["strike_text", "strike_clue"])
def test_a_strike_after_the_end_of_a_game_reaches_the_report(room, message):
    seen = play(begin(room))
    where = (
        {"table": room.server.code, "kind": "clue"} if message == "strike_text" else {"round": 1}
    )
    room.host.do(message, player=room.phones[0].id, text=seen["Ana"][1], **where)
    assert lines_of(room) == added_up(seen | {"Ana": seen["Ana"][:1]})


def test_past_the_limit_it_says_how_many_games_are_gone(room, monkeypatch):
    monkeypatch.setattr(records, "MAX_LESSON_GAMES", 2)
    _, *kept = play(begin(room)), play(room), play(room)
    assert lines_of(room) == added_up(*kept)
    assert report_of(room)["games_dropped"] == 1


def test_the_spreadsheet_has_the_party_and_the_lesson_in_order_even_within_a_second():
    room = DirectRoom(DirectServer())
    room.server.party.club.now = lambda: 1_800_000_000

    def leave():
        room.advance_to("lobby")
        while room.phones:
            room.host.do("remove", player=room.phones.pop().id)

    def party(*names):
        room.phones += map(room.arrive, names)
        win(room, "civilians")
        leave()

    party("W", "X", "Y", "Z")
    dealt(begin(room)).advance_to("clues").give_clues(lambda player: f"=SUM({player})")
    room.vote_out(room.with_role("spy")[0]).advance_to("over")
    leave()
    room.host.do("classroom", on=False)
    party("S", "T", "U", "V")
    rows = results_of(room)
    assert [row["name"] for row in rows] == [*"WXYZ", *SEATED, *"STUV"]
    assert Counter(row["game"] for row in rows) == {"1": 4, "2": 4, "3": 4}
    assert {row["clues"][:6] for row in rows[4:8]} == {"'=SUM("}
