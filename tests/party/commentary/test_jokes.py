from random import Random

import pytest

from tests.party.evening.restarts import memory_of, restarted, started, take
from tests.party.helpers import add_table, win
from tests.support.direct import DirectRoom
from tests.support.evenings import play_a_game


def joke(room):
    return room.view.get("joke", 0)


def to_the_discussion(room):
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    return room


def occasion_of(view):
    """As the pages work it out."""
    result, roles = view["result"], {each["id"]: each.get("role") for each in view["players"]}
    if not result:
        named = {"ready": "words", "discussion": "question", "deal": view["winner"] or "lobby"}
        return named.get(view["awaits"])
    if result["kind"] == "guessed":
        return "wrong" if result["guess"] else None
    return "innocent" if {roles[out] for out in result["outs"]} == {"civilian"} else "caught"


def test_each_occasion_is_counted_from_what_the_view_shows(room):
    room.seat(6, preset="undercover", clue_style="typed")
    rng = Random(3)
    for _ in range(5):
        play_a_game(room, rng)
    told = {}
    by_step = {each["step"]: each for each in room.host.messages if each["type"] == "view"}
    for view in by_step.values():
        if occasion := occasion_of(view):
            told.setdefault(occasion, []).append(view.get("joke", 0))
        else:
            assert "joke" not in view
    assert {"lobby", "words", "question", "caught", "innocent", "civilians"} <= told.keys()
    assert told == {each: list(range(len(numbers))) for each, numbers in told.items()}
    assert {each: room.server.party.club.jokes[each] for each in told} == {
        each: len(numbers) for each, numbers in told.items()
    }


def test_every_screen_and_a_reload_have_the_same_number(room):
    win(room.seat(3), "civilians")
    to_the_discussion(room.deal())
    reloaded = room.introduce("resume", token=room.phones[0].token)
    assert {each.sync()["joke"] for each in (room.host, reloaded, *room.phones)} == {1}


@pytest.mark.parametrize(("style", "told"), [("spoken", 3), ("typed", 1)])
def test_a_long_spoken_discussion_uses_up_a_question_every_20_seconds(room, style, told):
    to_the_discussion(room.seat(3, clue_style=style).deal()).server.skip(45)
    room.host.move("more_clues")
    assert joke(to_the_discussion(room)) == told


def test_a_tie_and_a_vote_for_nobody_have_counts_of_their_own(room):
    ids = room.seat(3).deal().advance_to("vote").view["candidates"]
    circle, seen = dict(zip(ids, ids[1:] + ids[:1], strict=True)), []
    for _ in range(4):
        room.server.skip(1)
        room.advance_to("vote").vote(circle)
        seen.append((room.view["result"]["kind"], joke(room)))
    assert seen == [("tie", 0), ("second_tie", 0), ("tie", 1), ("second_tie", 1)]


def test_a_right_guess_has_its_own_count_and_an_accepted_one_uses_none(room):
    room.seat(5, preset="undercover")
    seen = []
    for is_right in (True, False, True):
        room.server.skip(1)
        [white] = room.deal().with_role("white")
        word = room.phone(room.with_role("civilian")[0]).seat["word"]
        room.vote_out(white).advance_to("guess")
        room.phone(white).move("guess", text=word if is_right else "zzz")
        if not is_right:
            room.host.move("accept_guess")
        seen.append((joke(room), room.view.get("guess_joke", 0)))
    assert seen == [(0, 0), (1, 0), (2, 1)]


def test_the_club_is_told_nothing_until_the_game_ends(room):
    club = room.server.party.club
    [spy] = room.seat(3).deal().with_role("spy")
    before = club.to_keep(), club.revision
    room.vote_out(spy)
    assert (club.to_keep(), club.revision) == before
    room.host.move("next")
    assert club.to_keep().jokes == dict.fromkeys(
        ("lobby", "words", "question", "caught", "civilians"), 1
    )


def test_the_counts_go_on_after_a_restart_and_on_another_evening(room):
    for _ in range(2):
        win(room.seat(3), "civilians")
    later = restarted(room)
    assert (joke(later), joke(later.deal())) == (1, 2)
    next_week = take(started(hours_later=7 * 24), memory_of(room))
    assert (joke(next_week.seat(3)), joke(next_week.deal())) == (1, 2)


def test_games_at_another_table_make_this_one_skip_no_line(room):
    other = DirectRoom(room.server)
    code = add_table(room)
    other.host = room.big_screen(code)
    for name in "XYZ":
        other.join(name, code)
    assert joke(room.seat(3).deal()) == 0
    for _ in range(3):
        win(other, "civilians")
    assert (joke(room), joke(room.deal())) == (0, 1)
