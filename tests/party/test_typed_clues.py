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


def test_clues_typed_together_can_be_changed_and_appear_with_the_last_in_the_rounds_order(room):
    view = typing(room, "together").view
    assert (view["awaits"], view["speaker"], view["awaited"]) == ("clues", None, view["order"])
    *others, last = (room.phone(player) for player in reversed(view["order"]))
    for phone in others:
        phone.move("clue", text="first thought")
        phone.move("clue", text=phone.id)
        assert phone.sync()["you"]["seats"][0]["clue"] == phone.id
    assert (texts(room), room.view["awaited"]) == ([], [last.id])
    last.move("clue", text=last.id)
    assert (texts(room), room.view["awaits"]) == (view["order"], "discussion")


def test_with_mister_white_the_first_goes_alone(room):
    first, *rest = typing(room, "together", 5, preset="undercover").view["order"]
    assert room.view["awaited"] == [first]
    room.phone(first).move("clue", text="warm")
    assert (texts(room), room.view["awaited"]) == (["warm"], rest)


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
    cy.move("draft", text=cy.sync()["you"]["seats"][0]["word"])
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
    assert (column(room.view, "score"), room.view["evening"]) == (
        column(over, "score"),
        over["evening"],
    )


def test_more_clues_takes_the_place_of_the_vote_and_in_a_run_off_is_for_the_tied(room):
    typing(room, "spoken", 4)
    assert refused(room.host, "more_clues") == "not_now"
    room.advance_to("vote").vote({"p1": "p2", "p2": "p1"})
    tied = room.advance_to("reveal").advance_to("clues").view["order"]
    room.host.move("next")
    room.host.move("next")
    room.host.move("more_clues")
    assert (room.view["runoff"], room.view["speaker"], room.view["round"]) == (True, tied[0], 1)
