"""No set-up is offered that cannot finish, and what a player did in time is not dropped."""

import pytest

from spyhost.party.table import moves
from spyhost.party.tables import codes
from spyhost.party.views import public_view
from tests.party.helpers import add_table, column, controls, give, listed, post, refused, wait, win
from tests.support.room import Room
from tests.support.servers import InProcess


def test_under_autoplay_any_player_starts_the_next_game(room):
    ana, bo, _ = room.seat(3).phones
    win(room, "spies")
    assert refused(ana, "deal") == "not_allowed"
    room.host.do("settings", autoplay=True)
    step = bo.sync()["step"]
    assert bo.seat["can"] == ["deal"]
    ana.move("deal")
    assert (bo.refusal("deal", step=step), refused(bo, "deal")) == ("stale", "not_allowed")
    assert (room.view["game"], room.view["phase"]) == (2, "words")


def test_under_autoplay_a_show_of_hands_needs_a_phone_with_the_controls(room):
    room.seat(3, voting="hands", autoplay=True)
    assert (room.view["voting"], controls(room.host)["settings"]["voting"]) == ("secret", "hands")
    room.host.do("promote", player="p1")
    assert room.deal().advance_to("vote").view["awaits"] == "hands"
    room.host.do("promote", player=None)
    assert room.view["awaits"] == "ballots"
    assert room.vote_out("p2").view["result"]["outs"] == ["p2"]


def test_a_stand_in_is_not_offered_with_pictures(room):
    room.seat(2, themes=["pictures"])
    assert "add_stand_in" not in controls(room.host)["can"]
    assert room.host.refusal("add_stand_in") == "not_now"


def test_the_game_ends_when_the_last_person_leaves_the_stand_ins(room):
    ana = room.join("Ana")
    for _ in range(4):
        room.host.do("add_stand_in")
    room.deal()
    ana.do("leave")
    assert (room.view["phase"], column(room.view, "stand_in")) == ("lobby", [True] * 4)


def test_a_clue_that_is_on_the_board_is_refused(room):
    first, second, _ = room.seat(3, clue_style="typed").deal().advance_to("clues").view["order"]
    room.phone(first).move("clue", text="Zesty one")
    for again in ("Zesty one", "zesty  ONE!", "zésty-one"):
        assert refused(room.phone(second), "clue", text=again) == "repeated_clue"
    room.phone(second).move("clue", text="zesty")


def test_clues_typed_together_may_match_since_a_refusal_would_show_one(room):
    room.seat(3, clue_style="together").deal().advance_to("clues")
    for phone in room.phones:
        phone.move("clue", text="zesty")
    assert [clue["text"] for clue in room.view["board"]] == ["zesty"] * 3


def test_a_ticked_name_is_the_ballot_when_the_time_runs_out(room):
    room.seat(4, preset="imposter", vote_seconds=3).deal().advance_to("vote")
    [imposter], civilians = room.with_role("white"), room.with_role("civilian")
    for player in civilians:
        assert refused(room.phone(player), "draft", target=player) == "bad_target"
        room.phone(player).move("draft", target=imposter)
    room.phone(imposter).move("draft", target=civilians[0])
    room.phone(imposter).move("draft", target=None)
    assert not any(column(room.view, "voted"))
    assert wait(room, 3)["result"]["votes"] == {imposter: 3}


def test_a_sent_move_stands_once_its_draft_is_withdrawn(room):
    ana = room.seat(3, clue_style="together", clue_seconds=3).deal().advance_to("clues").phones[0]
    ana.move("clue", text="sent")
    ana.move("draft", text="half")
    ana.move("draft", text="")
    view = wait(room, 3)
    assert [clue["text"] for clue in view["board"]] == ["sent"]
    assert sorted(view["timed_out"]) == ["p2", "p3"]
    room.host.move("more_clues")
    assert "timed_out" not in room.view


def test_only_its_author_is_told_why_a_draft_was_dropped_and_no_size_tells(server):
    with Room(server, changes=True) as room:
        ana, bo, cy = room.seat(3, clue_style="together", clue_seconds=3).deal().phones
        room.advance_to("clues")
        ana.move("draft", text=ana.sync()["you"]["seats"][0]["word"])
        bo.move("draft", text="zesty")
        wait(room, 3)
        told = [phone.sync()["you"]["seats"][0].get("refused_draft") for phone in (ana, bo, cy)]
        assert told == [{"round": 1, "code": "own_word"}, None, None]
        last = [[text for text in phone.texts if '"change"' in text][-1] for phone in room.phones]
        assert len({len(text.encode()) for text in last}) == 1


def test_a_wish_for_new_words_and_a_first_look_outlast_a_leaver(room):
    room.seat(6).deal()
    asker, leaver, *_ = map(room.phone, room.with_role("civilian"))
    asker.move("ask_for_new_words")
    leaver.do("leave")
    room.host.move("next")
    assert (room.view["phase"], len(room.view["awaited"])) == ("words", 4)
    assert listed(room.view, asker.id)["ready"]
    assert "new_words_asked" not in controls(room.host)
    for player in room.view["awaited"]:
        room.phone(player).move("ready")
    assert (room.view["phase"], controls(room.host)["new_words_asked"]) == ("clues", True)


@pytest.mark.parametrize("has_voted", [False, True])
def test_the_table_is_told_when_a_leaver_voids_ballots(room, has_voted):
    ana, bo, *_ = room.seat(6).deal().advance_to("vote").phones
    if has_voted:
        bo.move("vote", target="p3")
    ana.do("leave")
    assert room.view["result"].get("ballots_void", False) == has_voted


def test_every_page_gets_the_same_time_for_a_discussion(room):
    room.seat(3).deal()
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    room.server.skip(7)
    assert room.join("Late").view["shown_for"] == 7


@pytest.mark.parametrize(
    ("players", "twists", "is_warned"),
    [(4, [], False), (3, [], True), (7, [], False), (6, ["lovers"], True), (7, ["lovers"], False)],
)
def test_the_warning_of_one_wrong_vote_allows_for_the_lovers(room, players, twists, is_warned):
    room.seat(players, twists=twists, spies=2 if players > 4 else 1)
    assert room.view.get("one_wrong_vote_loses", False) == is_warned


def test_a_table_code_that_reads_as_a_rude_word_is_drawn_again(room, monkeypatch):
    letters = iter("SHTM" + "CNTL" + "QXXX" + "KQZM")
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert add_table(room) == "KQZM"


@pytest.mark.parametrize(("module", "name"), [(public_view, "current"), (moves, "run_timer")])
def test_a_fault_at_one_table_does_not_stop_another(monkeypatch, caplog, module, name):
    with InProcess() as server, Room(server) as room:
        other, sound = add_table(room), getattr(module, name)
        room.host.do("show_table", table=other)
        ana = room.join("Ana")
        for guest in ("Xu", "Yan", "Zed"):
            room.join(guest, other)
        with monkeypatch.context() as patch:
            patch.setattr(
                module, name, lambda table: sound(table) if table.code == other else 1 / 0
            )
            room.join("Bo")
            room.host.do("settings", clue_seconds=2)
            first = room.deal().advance_to("clues").view["speaker"]
            assert wait(room, 2)["timed_out"] == [first]
        assert "ZeroDivisionError" in caplog.text
        room.join("Cy")
        assert column(ana.sync(), "name") == ["Ana", "Bo", "Cy"]


def test_a_list_of_single_words_leaves_every_table_able_to_deal(room):
    server, other = room.server, add_table(room)
    give(server, {"version": 1, "settings": {"preset": "imposter"}, "lists": [], "played": []})
    post(server, f"/lists?table={server.code}&mode=add&name=a.txt", b"Owl\nSeal\nBat\n")
    room.seat(3).host.do("forget")
    assert "problem" not in room.view
    room.host.do("use_list", name="a.txt")
    guests = [room.join(name, other) for name in ("Xu", "Yan", "Zed")]
    assert (guests[0].sync()["imposter"], guests[0].view.get("problem")) == (True, None)
