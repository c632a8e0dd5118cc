"""A last guess, and who may accept a wrong one."""

import pytest

from spyhost.party.table.play import Play
from tests.party.helpers import add_table, controls, listed, refused, upload


def guesser(room, **settings):
    """The phone of Mister White, who has been voted out and may guess, and the civilians' word."""
    upload(room.server, "pets", ("Rat", "Cat"))
    [white] = room.seat(5, white=True, **settings).deal().with_role("white")
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    return room.vote_out(white).advance_to("guess").phone(white), word


def test_mister_white_wins_alone_with_the_civilians_word(room):
    white, word = guesser(room)
    white.move("guess", text=f" {word.upper()} ")
    assert (room.view["winner"], room.view["history"][-1]["guess"]) == ("white", word.upper())
    assert {p["id"]: p["score"] for p in room.view["players"] if "score" in p} == {white.id: 6}


def test_a_guess_is_1_to_60_plain_characters_and_a_wrong_one_is_shown(room):
    white, _ = guesser(room)
    for text in ("", "  ", "x" * 61, "a\nb", "\u202eaet"):
        assert refused(white, "guess", text=text) == "bad_message"
    white.move("guess", text="x" * 60)
    assert (room.view["phase"], room.view["result"]["guess"]) == ("reveal", "x" * 60)


@pytest.mark.parametrize(("plurals", "winner"), [(True, "white"), (False, None)])
def test_a_plural_is_the_word_unless_the_table_says_otherwise(room, plurals, winner):
    white, word = guesser(room, plurals=plurals)
    white.move("guess", text=f"the {word.lower()}s.")
    assert room.view["winner"] == winner


def test_a_guess_that_does_not_count_is_never_compared_with_the_word(room, monkeypatch):
    [white] = room.seat(5, white=True).deal().with_role("white")
    monkeypatch.setattr(Play, "is_the_word", None)
    assert refused(room.vote_out(white).phone(white), "guess", text="Tea") == "not_now"
    other = room.advance_to("guess").with_role("spy")[0]
    assert refused(room.phone(other), "guess", text="Tea") == "not_allowed"


def test_the_host_accepts_a_wrong_guess_once_and_it_scores_as_a_right_one(room):
    white, word = guesser(room)
    white.move("guess", text=f"{word}tt")
    step = room.view["step"]
    assert "accept_guess" in controls(room.host)["can"]
    assert refused(white, "accept_guess") == "not_allowed"
    assert [room.host.refusal("accept_guess", step=step) for _ in range(2)] == [None, "stale"]
    assert (room.view["winner"], listed(room.view, white.id)["score"]) == ("white", 6)
    assert room.view["evening"]["wins"] == {"civilians": 0, "spies": 0, "white": 1}


def wrong_guess_by_the_holder(room):
    white, _ = guesser(room)
    room.host.do("promote", player=white.id)
    white.move("guess", text="zzzz")
    return white, next(other for other in room.phones if other is not white)


def test_a_phone_with_the_controls_cannot_accept_its_own_guess(room):
    white, other = wrong_guess_by_the_holder(room)
    assert "accept_guess" not in controls(white)["can"]
    assert [refused(each, "accept_guess") for each in (white, other)] == ["not_allowed"] * 2
    guessed_from = white.id
    white.do("add_seat", name="Dummy")
    white.do("leave", seat=guessed_from)
    assert refused(white, "accept_guess") == "not_allowed"
    room.host.move("accept_guess")
    assert room.view["winner"] == "white"


def test_with_no_big_screen_one_other_phone_rules_on_that_guess(room):
    white, other = wrong_guess_by_the_holder(room)
    room.host.do("show_table", table=add_table(room))
    asked = [phone for phone in room.phones if "rulings" in phone.view["you"]]
    assert (asked, other.view["you"]["rulings"]) == ([other], {"accept_guess": True})
    assert refused(white, "accept_guess") == "not_allowed"
    other.move("accept_guess")
    assert other.view["winner"] == "white"


def test_the_only_phone_rules_on_any_guess(room):
    phone = room.join("Ana")
    room.host.do("settings", preset="imposter")
    room.host.do("one_phone", names=["Ana", "Bo", "Cy", "Di"])
    [white] = room.deal().with_role("white")
    room.advance_to("vote").host.move("hands", targets=[white])
    room.advance_to("guess")
    phone.move("guess", seat=white, text="zzzz")
    phone.move("accept_guess")
    assert room.view["winner"] == "white"
