import pytest

from tests.party.helpers import column, refused, upload, wait


def typing(room, style, players=4, **settings):
    upload(room.server, "drinks", ("Tea", "Coffee"))
    return room.seat(players, clue_style=style, **settings).deal().advance_to("clues")


def texts(room):
    return [clue["text"] for clue in room.view.get("board", [])]


def test_spoken_clues_are_neither_typed_nor_stored(room):
    speaker = room.phone(typing(room, "spoken").view["speaker"])
    assert refused(speaker, "clue", text="warm") == "not_now"
    assert refused(speaker, "clue", text=speaker.seat["word"]) == "not_now"
    assert refused(speaker, "draft", text="wa") == "not_now"
    assert {"board", "clue_style"}.isdisjoint(room.view)


def test_a_typed_clue_is_the_speakers_alone_and_appears_at_once(room):
    first, second, *_ = typing(room, "typed").view["order"]
    assert refused(room.phone(second), "clue", text="early") == "not_allowed"
    room.phone(first).move("clue", text="  <b>warm</b> ")
    assert room.view["board"] == [{"round": 1, "player": first, "text": "<b>warm</b>"}]
    assert room.view["speaker"] == second


@pytest.mark.parametrize("text", ["", "  ", "x" * 41, "two\nlines", "\u202eevil", "\u3164"])
def test_a_clue_that_cannot_be_shown_is_refused_and_the_turn_stays(room, text):
    before = typing(room, "typed").view
    speaker = room.phone(before["speaker"])
    assert refused(speaker, "clue", text=text) == "bad_message"
    assert room.view == before
    speaker.move("clue", text="🍵" * 40)


def test_only_ones_own_word_is_refused_and_mister_white_has_none(room):
    typing(room, "together", 5, preset="undercover").host.move("next")
    for player in room.view["awaited"]:
        phone = room.phone(player)
        own = phone.seat["word"]
        assert not own or refused(phone, "clue", text=f"hot {own.upper()}") == "own_word"
        phone.move("clue", text={"Tea": "coffee", "Coffee": "tea", None: "tea or coffee"}[own])
    assert len(texts(room)) == 4


def test_a_clue_that_is_on_the_board_is_refused(room):
    first, second, _ = room.seat(3, clue_style="typed").deal().advance_to("clues").view["order"]
    room.phone(first).move("clue", text="Zesty one")
    for again in ("Zesty one", "zesty  ONE!", "zésty-one"):
        assert refused(room.phone(second), "clue", text=again) == "repeated_clue"
    room.phone(second).move("clue", text="zesty")


def test_clues_typed_together_may_match_or_change_and_appear_with_the_last_in_order(room):
    view = typing(room, "together").view
    assert (view["awaits"], view["speaker"], view["awaited"]) == ("clues", None, view["order"])
    *others, last = (room.phone(player) for player in reversed(view["order"]))
    for phone in others:
        phone.move("clue", text="first thought")  # a refusal would show another's clue
    for phone in others:
        phone.move("clue", text=phone.id)
        assert phone.seat["clue"] == phone.id
    assert (texts(room), room.view["awaited"]) == ([], [last.id])
    last.move("clue", text=last.id)
    assert (texts(room), room.view["awaits"]) == (view["order"], "discussion")


def test_with_mister_white_the_first_goes_alone(room):
    first, *rest = typing(room, "together", 5, preset="undercover").view["order"]
    assert room.view["awaited"] == [first]
    room.phone(first).move("clue", text="warm")
    assert (texts(room), room.view["awaited"]) == (["warm"], rest)


@pytest.mark.parametrize("style", ["typed", "together"])
def test_the_board_lasts_to_the_recap_and_the_next_deal_forgets_it(room, style):
    typing(room, style).give_clues().host.move("more_clues")
    board = room.give_clues().view["board"]
    assert [clue["round"] for clue in board] == [1] * 4 + [2] * 4
    assert room.vote_out(room.with_role("spy")[0]).advance_to("over").view["board"] == board
    assert "board" not in room.deal().view


def test_a_struck_clue_is_gone_and_striking_in_the_recap_scores_nothing_twice(room):
    first, second, *rest = typing(room, "typed").give_clues().view["board"]
    room.host.do("strike_clue", **first)
    assert room.host.refusal("strike_clue", **first) == "bad_target"
    over = room.vote_out(room.with_role("spy")[0]).advance_to("over").view
    room.host.do("strike_clue", **second)
    assert room.view["board"] == rest
    assert column(room.view, "score") == column(over, "score")
    assert room.view["evening"] == over["evening"]


def test_more_clues_takes_the_place_of_the_vote_and_in_a_run_off_is_for_the_tied(room):
    typing(room, "spoken", 4)
    assert refused(room.host, "more_clues") == "not_now"
    room.advance_to("vote").vote({"p1": "p2", "p2": "p1"})
    tied = room.advance_to("reveal").advance_to("clues").view["order"]
    room.host.move("next")
    room.host.move("next")
    room.host.move("more_clues")
    assert (room.view["runoff"], room.view["speaker"], room.view["round"]) == (True, tied[0], 1)


# Drafts: what is half typed or ticked


def test_the_host_moves_on_with_the_clues_that_were_sent_and_not_the_half_typed(room):
    ana, bo, *_ = typing(room, "together").phones
    ana.move("clue", text="warm")
    bo.move("draft", text="cu")
    assert refused(bo, "next") == "not_allowed"
    room.host.move("next")
    assert texts(room) == ["warm"]


def test_when_the_time_is_up_half_typed_clues_are_sent_unless_they_would_be_refused(room):
    ana, bo, cy, di = typing(room, "together", clue_seconds=10).phones
    ana.move("clue", text="warm")
    ana.move("draft", text="hot")
    bo.move("draft", text="in a cu")
    cy.move("draft", text=cy.seat["word"])
    di.move("draft", text="")
    bo.close()
    assert wait(room, 10)["awaits"] == "discussion"
    assert sorted(texts(room)) == ["hot", "in a cu"]


def test_a_half_typed_guess_is_sent_too(room):
    [white] = typing(room, "spoken", 5, preset="undercover", autoplay=True).with_role("white")
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    room.vote_out(white).advance_to("guess").phone(white).move("draft", text=word)
    assert wait(room, 60)["winner"] == "white"


def test_a_half_typed_clue_ends_one_turn_only_and_is_not_sent_again(room):
    order = typing(room, "typed", clue_seconds=10).view["order"]
    room.phone(order[0]).move("draft", text="war")
    assert wait(room, 10)["speaker"] == order[1]
    wait(room, 30)
    room.host.move("more_clues")
    assert wait(room, 40)["awaits"] == "discussion"
    assert texts(room) == ["war"]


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
