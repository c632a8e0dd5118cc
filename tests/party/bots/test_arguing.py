"""That a discussion with computer players is short, does not repeat itself, and heeds people."""

import pytest
from msgspec.structs import replace

from spyhost.wire import requests as r
from spyhost.wire.talk import Remark
from spyhost.wire.view import BoardClue
from tests.bench.skill.trials import ME, view_of
from tests.party.bots.test_strategy import ABOUT_A_CAT, PIXEL, argues, clues_given

PERSON = "p3"  # whose clues are about a dog


def table(*remarks, **fields):
    view = view_of("en", ABOUT_A_CAT | {ME: ["naps", "climbs"]})
    players = {each.id: replace(each, stand_in=each.id != PERSON) for each in view.players}
    return replace(view, players=tuple(players.values()), remarks=remarks, **fields)


def lines(view, player=PIXEL):
    return [each for each in argues("Cat", view, player)[0] if isinstance(each, r.Say)]


def kinds(view):
    return [each.line for each in lines(view) if each.line != "good_clue"]


def oddest():
    return lines(table())[0].clue


def doubt(player, line="odd_clue"):
    return Remark(player, "", line, PERSON, oddest())


def test_one_agrees_aloud_and_the_rest_only_point():
    assert kinds(table(doubt("p1"))) == ["same_doubt"]
    view = table(doubt("p1"), doubt("p2", "same_doubt"))
    assert (kinds(view), argues("Cat", view)[1].pointing) == ([], {ME: PERSON})


def test_only_one_of_them_praises_a_clue():
    def praises(*remarks):
        said = (
            it for seed in range(12) for it in lines(table(*remarks), PIXEL._replace(seed=seed))
        )
        return any(each.line == "good_clue" for each in said)

    assert praises() and not praises(Remark("p1", "", "good_clue", "p2", "a pet"))


def test_it_lets_one_computers_doubt_pass_but_answers_two_or_a_person_before_anything_else():
    remark = Remark("p1", "", "odd_clue", ME, "naps")
    assert "defend" not in kinds(table(remark, pointing={"p1": ME}))
    for pointing in ({"p1": ME, "p2": ME}, {PERSON: ME}):
        assert kinds(table(remark, pointing=pointing))[0] == "defend"


@pytest.mark.parametrize(
    ("text", "answers"),
    [("ROBO, why?", True), ("是Robo吧", True), ("silly robots", False), ("microbo", False)],
)
def test_it_answers_to_its_name_but_not_to_a_word_that_holds_it(text, answers):
    said = lines(table(Remark(PERSON, text)), PIXEL._replace(name="Robo"))
    assert any(each.line == "defend" for each in said) == answers


def test_a_person_who_pleads_in_vain_gets_one_reply():
    plea = Remark(PERSON, "it fetches sticks")
    before = (doubt("p1"), doubt("p2", "same_doubt"))
    [reply] = [each for each in lines(table(*before, plea)) if each.line != "good_clue"]
    assert (reply.line, reply.target, reply.clue) == ("unconvinced", PERSON, oddest())
    assert kinds(table(plea, *before)) == []
    assert kinds(table(*before, plea, doubt("p1", "unconvinced"))) == []
    assert kinds(table(*before, plea, doubt("p1", "unconvinced"), plea)) == ["unconvinced"]


def test_after_a_tie_it_talks_of_the_new_clue_in_new_words():
    view = table()
    runoff = replace(view, runoff=True, board=(*view.board, BoardClue(2, PERSON, "collar")))
    first, again, next_round = (lines(it)[0] for it in (view, runoff, replace(view, round=3)))
    assert again.clue == "collar"
    assert len({first.wording, again.wording, next_round.wording}) == 3


def test_it_does_not_lift_its_clue_from_a_phrase_on_the_board():
    view = view_of("en", ABOUT_A_CAT)
    usual = clues_given("Cat", view)
    phrases = [BoardClue(2, "p1", f"{clue} maybe") for clue in usual]
    for player in (PIXEL, PIXEL._replace(level="easy")):
        given = clues_given("Cat", replace(view, board=(*view.board, *phrases)), player)
        assert set(given).isdisjoint(usual)
