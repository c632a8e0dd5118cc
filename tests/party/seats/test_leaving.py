import pytest

from tests.party.helpers import column, controls, farewell, listed, seat_ids, win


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
    assert listed(room.view, leaver)["status"] == "in"
    assert listed(room.view, leaver).get("role") is None

    room.advance_to("guess").advance_to("reveal").host.move("next")
    assert room.view["result"]["kind"] == "removed"
    assert room.view["result"]["outs"] == [removed, leaver]
    assert listed(room.view, leaver)["role"] == "civilian"
    assert room.advance_to("clues").view["round"] == before["round"] + 1


@pytest.mark.parametrize("phase", ["reveal", "guess"])
def test_mister_white_gives_up_the_guess_by_leaving(room, phase):
    [white] = room.seat(6, white=True).deal().with_role("white")
    room.vote_out(white).advance_to(phase).phone(white).do("leave")
    assert room.view["phase"] == "reveal"
    room.host.move("next")
    assert room.view["phase"] == "clues"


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


def test_one_action_removes_a_whole_phone_in_one_reveal(room):
    nuisance = room.seat(4).join("Max")
    for number in range(3):
        nuisance.do("add_seat", name=f"Friend {number}")
    assert controls(room.deal().host)["phones"] == [["p5", "p6", "p7", "p8"]]
    room.host.do("remove", player="p6", phone=True)
    assert room.view["result"]["outs"] == ["p5", "p6", "p7", "p8"]
    assert farewell(nuisance) == "removed"
    room.join("Max")


@pytest.mark.parametrize("has_voted", [False, True])
def test_the_table_is_told_when_a_leaver_voids_ballots(room, has_voted):
    ana, bo, *_ = room.seat(6).deal().advance_to("vote").phones
    if has_voted:
        bo.move("vote", target="p3")
    ana.do("leave")
    assert room.view["result"].get("ballots_void", False) == has_voted
