"""Adding, showing and closing tables, and the overview of them."""

import pytest

from spyhost.party.party import MAX_TABLES
from spyhost.party.tables import codes
from tests.party.helpers import add_table, farewell, overview, refused, upload, win, words_on
from tests.support.room import NAMES


def thirteenth(room):
    answer = room.connect().ask("join", table=room.server.code, name="Max")
    assert answer["code"] == "table_full"
    return answer["other"]


def test_a_thirteenth_guest_prompts_the_host_and_is_offered_the_new_table(room):
    room.seat(12).host.do("lock", locked=True)
    assert (room.refused_join("Max"), overview(room)[0]["turned_away"]) == ("table_locked", False)
    room.host.do("lock", locked=False)
    assert thirteenth(room) is None
    assert overview(room)[0]["turned_away"]
    assert add_table(room) == thirteenth(room)
    room.server.skip(60)
    assert not overview(room)[0]["turned_away"]


def test_a_thirteenth_guest_is_offered_a_lobby_first_and_no_table_that_is_spoken_for(room):
    room.seat(12)
    locked, one_phone, playing = (room.big_screen(room.server.add_table()) for _ in range(3))
    locked.do("lock", locked=True)
    one_phone.do("one_phone", names=NAMES[:3])
    for name in NAMES[:3]:
        room.join(name, playing.view["table"])
    playing.move("deal")
    assert thirteenth(room) == playing.view["table"]
    assert add_table(room) == thirteenth(room)


def test_nothing_crosses_between_tables(room):
    elsewhere = room.introduce("join", table=add_table(room), name="Ana")
    elsewhere.do("settings", voting="hands")
    heard = len(elsewhere.messages)
    win(room.seat(3), "civilians")
    assert elsewhere.refusal("remove", player="p2") == "bad_target"
    assert len(elsewhere.messages) == heard + 1


def test_the_big_screen_turns_to_any_table_and_controls_that_one(room):
    code = add_table(room)
    assert room.host.refusal("show_table", table="AAAA") == "no_table"
    room.host.do("show_table", table=code)
    room.host.do("lock", locked=True)
    room.join("Ana")
    assert (room.view["table"], room.view["players"]) == (code, [])
    assert room.big_screen(code).view["locked"]
    assert room.big_screen().view["table"] == room.server.code


def test_the_overview_follows_every_table(room):
    room.host.do("follow")
    room.seat(3).deal().advance_to("clues").host.do("promote", player="p2")
    room.claim("Bo")
    expected = {
        "code": room.server.code,
        "phase": "clues",
        "round": 1,
        "players": [["p1", "Ana", 0], ["p2", "Bo", 1], ["p3", "Cy", 2]],
        "promoted": "p2",
        "claims": 1,
        "takes_guests": True,
        "turned_away": False,
        "room": 9,
        "can_split": False,
        "awaited": [room.view["speaker"]],
    }
    room.server.skip(0)
    assert room.host.last("overview")["tables"] == [expected]


def test_the_overview_says_who_is_out_only_after_the_stamp(room):
    out = room.seat(5).deal().with_role("civilian")[0]
    room.vote_out(out).server.skip(7)
    assert "out" not in overview(room)[0]
    room.server.skip(1)
    assert overview(room)[0]["out"] == [out]


def test_the_overview_says_who_is_offline_and_how_long_a_game_has_waited(room):
    room.seat(3).server.skip(600)
    assert "minutes_waited" not in overview(room)[0]
    room.deal().phones[1].close()
    room.server.skip(190)
    assert (overview(room)[0]["offline"], overview(room)[0]["minutes_waited"]) == (["p2"], 3)
    for paused in (True, False):
        room.host.do("pause", paused=paused)
        room.server.skip(59)
        assert "minutes_waited" not in overview(room)[0]


def test_closing_a_table_tells_its_people_and_turns_the_big_screen_to_another(room):
    code, other = room.server.code, add_table(room)
    ana, watcher = room.join("Ana"), room.introduce("watch", table=code)
    room.host.do("close_table", table=code)
    assert (farewell(ana), farewell(watcher), room.view["table"]) == ("closed", "closed", other)
    assert refused(ana, "ready") == "not_allowed"
    assert room.connect().ask("resume", token=ana.token)["reason"] == "closed"
    assert room.host.refusal("close_table", table=code) == "no_table"
    room.host.do("close_table", table=other)
    assert len(overview(room)) == 1


def test_a_code_is_found_however_a_keyboard_writes_it(room):
    code = room.server.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (f" {code}", f"{code.lower()}\u00a0", " ".join(code), wide):
        assert room.connect().refusal("peek", table=typed) is None


def test_a_table_code_that_reads_as_a_rude_word_is_drawn_again(room, monkeypatch):
    letters = iter("SHTM" + "CNTL" + "QXXX" + "KQZM")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert add_table(room) == "KQZM"


def test_there_are_40_tables_at_most(room):
    for _ in range(MAX_TABLES - 1):
        room.seat(2).host.do("add_table")
    assert len({table["code"] for table in overview(room)}) == 40
    assert room.host.refusal("add_table") == "too_many_tables"
    assert room.host.refusal("split_table", table=room.server.code) == "too_many_tables"


@pytest.mark.parametrize("kind", ["split_table", "group_tables", "add_table"])
def test_two_big_screens_that_press_together_act_once(room, kind):
    second = room.seat(12).big_screen()
    fields = {"table": room.server.code, "size": 6}
    room.host.do(kind, **fields)
    tables = overview(room)
    assert second.refusal(kind, **fields) == "stale"
    assert overview(room) == tables
    room.server.skip(4)
    second.do(kind, **fields)


def tables_of_three(room, *themes):
    """One for each set of themes. Returns their big screens."""
    screens = [room.host, *(room.big_screen(add_table(room)) for _ in themes[1:])]
    for screen, its_themes in zip(screens, themes, strict=True):
        screen.do("settings", themes=its_themes)
        for name in ("Ana", "Bo", "Cy"):
            room.join(name, screen.view["table"])
    return screens


def missing(room):
    room.host.do("follow")
    return room.host.last("overview").get("pairs_missing", 0)


def test_the_overview_says_beforehand_how_many_pairs_are_missing(room):
    upload(room.server, "x", *((f"a{number}", f"b{number}") for number in range(5)))
    screens = tables_of_three(room, *[["x"]] * 6)
    assert missing(room) == 1
    screens[0].move("deal")
    assert missing(room) == 1
    screens[5].do("settings", themes=["food"])
    assert missing(room) == 0


def test_the_missing_pairs_do_not_tell_which_theme_is_in_play(room):
    upload(room.server, "x", ("a1", "b1"))
    upload(room.server, "y", ("a2", "b2"))
    both, _ = tables_of_three(room, ["x", "y"], ["x"])
    told = {}
    for _ in range(2):
        both.move("deal")
        told[min(words_on(room.phones[:3]))[1]] = missing(room)
    assert told == {"1": 0, "2": 0}
