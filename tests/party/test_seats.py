"""People come and go."""

import pytest

from tests.party.helpers import NONCE, column, farewell, listed, refused, seat_ids, start, win
from tests.support.waiting import wait_until


def test_a_name_is_trimmed_and_may_be_in_any_script(room):
    names = ["小明", "😀", "👩‍👩‍👧", "محمد", "<b>&amp;", "x" * 20, "Zoë", "Zoey", "!!!", "???"]
    for name in names:
        room.join(f"  {name} ")
    assert column(room.view, "name") == names
    assert column(room.view, "badge") == list(range(len(names)))


def test_an_empty_long_invisible_or_taken_name_is_refused_wherever_it_is_given(room):
    ana, _, newcomer = room.join("Ana"), room.join("Zoë Straße"), room.connect()
    bad = [
        "",
        "  ",
        "x" * 21,
        "a\nb",
        "a\x00",
        "a\x1b[2J",
        "\u202eanA",
        "\u200b",
        "\u3164",
        "\u0301",
    ]
    taken = ["ZOË STRASSE", " zoe\u0308  straße", "Zoë\u200b Straße", "Ｚoë Straße\U000e0100"]
    for code, names in {"bad_name": bad, "name_taken": taken}.items():
        for name in names:
            assert newcomer.refusal("join", table=room.server.code, name=name) == code, name
            assert ana.refusal("add_seat", name=name) == code
            assert ana.refusal("rename", player=ana.id, name=name) == code
            assert room.host.refusal("one_phone", names=["Zoë Straße", "Bo", name]) == code
    assert column(room.view, "name") == ["Ana", "Zoë Straße"]


def test_two_taps_on_join_make_one_seat_even_once_the_table_is_locked(room):
    first = start(room, "join", table=room.server.code, name="Ana", nonce=NONCE)
    room.host.do("lock", locked=True)
    second = start(room, "join", table=room.server.code, name="Ana", nonce=NONCE)
    assert (second.token, seat_ids(second)) == (first.token, ["p1"])
    assert column(room.view, "name") == ["Ana"]
    for nonce, code in [(None, "name_taken"), (NONCE + "2", "name_taken"), ("1", "bad_message")]:
        assert (
            room.connect().refusal("join", table=room.server.code, name="Ana", nonce=nonce) == code
        )


def test_the_seat_word_and_ballot_wait_for_a_phone_that_drops(room):
    ana, *_ = room.seat(3).deal().advance_to("vote").phones
    ana.move("vote", target="p2")
    ana.close()
    room.host.wait(lambda: not listed(room.host.view, "p1")["online"])
    assert start(room, "resume", token=ana.token).view["you"] == ana.view["you"]
    assert listed(room.view, "p1")["online"]


def test_two_tabs_of_one_phone_both_work(room):
    ana, *_ = room.seat(3).deal().advance_to("vote").phones
    tab = start(room, "resume", token=ana.token)
    tab.move("vote", target="p2")
    assert ana.sync()["you"]["seats"][0]["vote"] == "p2"
    ana.move("leave")
    assert farewell(tab) == "left"


def test_a_late_guest_watches_and_is_dealt_into_the_next_game(room):
    late = room.seat(3).deal().join("Di")
    assert (listed(late.view, "p4")["status"], late.seat["word"]) == ("waiting", None)
    assert refused(late, "ready") == "not_allowed"
    room.advance_to("vote")
    assert refused(late, "vote", target="p1") == "not_allowed"
    assert refused(room.phones[0], "vote", target="p4") == "bad_target"
    room.vote({"p1": "p2", "p2": "p1", "p3": "p1"})
    assert room.view["phase"] == "reveal"
    assert column(room.deal().view, "status") == ["in"] * 4


def test_a_player_removed_from_the_lobby_is_gone_and_may_join_again(room):
    ana, _ = room.seat(2).phones
    room.host.do("remove", player="p1")
    assert (farewell(ana), seat_ids(ana), column(ana.view, "name")) == ("removed", [], ["Bo"])
    answer = room.connect().ask("resume", token=ana.token)
    assert (answer["code"], answer["reason"]) == ("bad_token", "removed")
    assert room.host.refusal("remove", player="p1") == "bad_target"
    assert room.join("Ana").id == "p3"


@pytest.mark.parametrize("phase", ["words", "clues", "vote"])
@pytest.mark.parametrize("how", ["removed", "left"])
def test_a_player_who_goes_while_still_in_is_revealed_and_stays_listed(room, phase, how):
    civilian = room.seat(5).deal().advance_to(phase).with_role("civilian")[0]
    phone = room.phone(civilian)
    phone.do("leave") if how == "left" else room.host.do("remove", player=civilian)
    assert (farewell(phone), seat_ids(phone)) == (how, [])
    result = {"kind": "removed", "outs": [civilian]}
    assert room.view["result"] == result | {"round": room.view["round"], "votes": {}, "tied": []}
    player = listed(room.view, civilian)
    assert (player["status"], player["role"], player["removed"]) == ("out", "civilian", True)
    assert civilian not in room.advance_to("clues").view["order"]
    assert listed(room.deal().view, civilian) is None


@pytest.mark.parametrize("phase", ["reveal", "guess"])
def test_whoever_goes_during_a_verdict_is_revealed_once_it_has_been_given(room, phase):
    out, removed, leaver, *_ = room.seat(9, spies=1, white=True).deal().with_role("civilian")
    room.vote_out(out).vote_out(*room.with_role("white")).advance_to(phase)
    before, phones = room.view, [room.phone(player) for player in (out, removed, leaver)]
    for player in (out, removed):
        room.host.do("remove", player=player)
    phones[2].do("leave")
    assert [farewell(phone) for phone in phones] == ["removed", "removed", "left"]
    assert (room.view["step"], room.view["result"]) == (before["step"], before["result"])
    assert (listed(room.view, leaver)["status"], listed(room.view, leaver).get("role")) == (
        "in",
        None,
    )

    room.advance_to("guess").advance_to("reveal").host.move("next")
    assert (room.view["result"]["kind"], room.view["result"]["outs"]) == (
        "removed",
        [removed, leaver],
    )
    assert listed(room.view, leaver)["role"] == "civilian"
    assert room.advance_to("clues").view["round"] == before["round"] + 1


@pytest.mark.parametrize("phase", ["reveal", "guess"])
def test_mister_white_gives_up_the_guess_by_leaving(room, phase):
    [white] = room.seat(6, white=True).deal().with_role("white")
    room.vote_out(white).advance_to(phase).phone(white).do("leave")
    assert room.view["phase"] == "reveal"
    room.host.move("next")
    assert room.view["phase"] == "clues"


def test_a_guest_who_left_sits_down_again_under_their_own_name_with_their_score(room):
    spy = win(room.seat(4), "spies")
    name = listed(room.deal().view, spy)["name"]
    room.phone(spy).do("leave")
    seat = room.join(name).id
    back = listed(room.view, seat)
    assert (back["status"], back["score"]) == ("out", 10)
    assert column(room.deal().view, "name").count(name) == 1


@pytest.mark.parametrize(
    ("seated", "typed"),
    [
        ("D'Arcy", "D’Arcy"),
        ("D'Arcy", "Darcy"),
        ("Zoé", "Zoe"),
        ("Łukasz", "Lukasz"),
        ("Jean-Luc", "jean luc"),
        ("J.R.", "JR"),
        ("さくら", "ｻｸﾗ"),
        ("陈伟", "陳偉"),
        ("أحمد", "احمد"),
        ("❤️", "❤"),
    ],
)
def test_another_way_to_type_a_name_is_that_name_and_can_claim_its_seat(room, seated, typed):
    seat, code = room.join(seated).id, room.server.code
    assert room.connect().refusal("join", table=code, name=typed) == "name_taken"
    assert start(room, "claim", table=code, name=typed).view["you"]["claim"]["player"] == seat


def test_accents_do_not_pile_up_on_a_letter(room):
    room.join("A" + "\u0301\u200d\u0308" * 5 + "l")
    assert column(room.view, "name") == ["A\u0301\u200d\u0308\u0301\u200dl"]


def test_a_code_is_found_however_a_keyboard_writes_it(room):
    code = room.server.code
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (f" {code}", f"{code.lower()}\u00a0", " ".join(code), wide):
        assert room.connect().refusal("peek", table=typed) is None


def test_removing_the_last_spy_wins_the_game_for_the_civilians(room):
    [spy] = room.seat(3).deal().with_role("spy")
    room.host.do("remove", player=spy)
    view = room.advance_to("over").view
    assert (view["winner"], view["problem"]) == ("civilians", "too_few")


def test_removing_a_player_after_the_game_changes_neither_its_winner_nor_the_scores(room):
    spy = win(room.seat(3), "spies")
    before = room.view
    room.host.do("remove", player=spy)
    assert listed(room.view, spy)["status"] == "out"
    assert (room.view["winner"], room.view["evening"]) == ("spies", before["evening"])
    assert listed(room.advance_to("lobby").view, spy) is None


def test_a_removed_player_frees_a_place_at_a_full_table_at_once(room):
    room.seat(12).deal().host.do("remove", player="p5")
    room.join("Late")
    assert sorted(column(room.deal().view, "badge")) == list(range(12))


def test_a_guest_fixes_their_own_name_outside_a_game_and_the_host_any_name_at_any_time(room):
    ana, *_ = room.seat(3).phones
    ana.do("rename", player="p1", name="ANA")
    late = room.deal().join("Late")
    assert ana.refusal("rename", player="p1", name="Anna") == "not_now"
    late.do("rename", player="p4", name="Di")
    room.host.do("rename", player="p2", name="Bob")
    assert room.host.refusal("rename", player="p9", name="Zed") == "bad_target"
    assert column(room.view, "name") == ["ANA", "Bob", "Cy", "Di"]


def test_a_locked_table_keeps_out_newcomers_and_nobody_else(room):
    ana, code = room.join("Ana"), room.server.code
    room.host.do("lock", locked=True)
    assert room.view["locked"]
    assert room.connect().refusal("join", table=code, name="Bo") == "table_locked"
    assert ana.refusal("add_seat", name="Bo") == "table_locked"
    start(room, "resume", token=ana.token)
    start(room, "claim", table=code, name="Ana")
    start(room, "watch", table=code)
    room.host.do("promote", player="p1")
    ana.do("add_seat", name="Bo")
    room.host.do("lock", locked=False)
    room.join("Cy")


def test_the_controls_are_on_one_phone_at_a_time_and_can_be_taken_back(room):
    ana, bo, _ = room.seat(3).phones
    room.host.do("promote", player="p1")
    ana.move("deal")
    assert start(room, "resume", token=ana.token).view["you"]["host"]
    room.host.do("promote", player="p2")
    assert (ana.sync()["you"]["host"], bo.sync()["you"]["host"]) == (False, True)
    assert ("controls" in ana.view["you"], ana.view["promoted"]) == (False, "p2")
    room.host.do("promote", player=None)
    assert refused(bo, "deal") == "not_allowed"
    assert room.host.refusal("promote", player="p9") == "bad_target"


def test_the_controls_do_not_stay_with_a_promoted_player_who_is_removed(room):
    ana, *_ = room.seat(4).deal().phones
    room.host.do("promote", player="p1")
    ana.do("remove", player="p1")
    assert "promoted" not in room.view
    assert refused(ana, "next") == "not_allowed"


@pytest.mark.parametrize("has_a_big_screen", [True, False])
def test_the_controls_are_passed_on_only_if_no_big_screen_has_them(room, has_a_big_screen):
    leaver, asleep, awake, _ = room.seat(4).phones
    room.host.do("promote", player=leaver.id)
    asleep.close()
    if not has_a_big_screen:
        room.host.close()
    wait_until(lambda: len(room.server.table.audience.viewers) == 3 + has_a_big_screen)
    leaver.do("leave")
    awake.do("ping")
    assert awake.view["you"]["host"] is not has_a_big_screen
