"""What a computer player does with a view. `tests/bench/skill/` measures how well."""

from itertools import product
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from spyhost.game.word import fold
from spyhost.party.bots.strategy import Character, move
from spyhost.web.assets import locales
from spyhost.wire import requests as r
from spyhost.wire.talk import QUOTING_LINES, Remark, Wording
from spyhost.wire.view import HeadCount, OwnSeat, Setup, View
from spyhost.words import bank, meaning
from spyhost.words.meaning.fairness import holds_a_part
from tests.bench.skill import games, trials
from tests.bench.skill.measures import manner
from tests.bench.skill.trials import ME, view_of
from tests.party.helpers import upload

PIXEL = Character("Pixel", "careful", "sharp", seed=1)
ABOUT_A_CAT = {
    "p1": ["furry", "it purrs"],
    "p2": ["a pet", "chasing mice"],
    "p3": ["loyal", "barks a lot"],
    "p4": ["cute", "wiskers"],
}
ALL_CATS = ABOUT_A_CAT | {"p3": ["sleepy", "meowing"]}
TALK = ("point", "say", "call_vote")


def does(word, can, view, player=PIXEL, seed=0, discussion=None, **own):
    seat = OwnSeat(ME, word, None, can, trials.OTHERS, **own)
    return move(view, seat, player, Random(seed), discussion)


def clues_given(word, view, player=PIXEL):
    return [does(word, ("clue",), view, player, seed).text for seed in range(12)]


def argues(word, view, player=PIXEL):
    """All that it does until it has no more to say, and the view by then."""
    made = []
    while not isinstance(step := does(word, TALK, view, player), r.CallVote):
        made.append(step)
        assert len(made) < 8
        if isinstance(step, r.Point):
            view = replace(view, pointing={**(view.pointing or {}), ME: step.target})
        else:
            said = Remark(ME, "", step.line, step.target, step.clue, step.wording)
            view = replace(view, remarks=(*view.remarks, said))
    return made, view


def test_it_finds_the_odd_one_by_meaning_but_spares_its_lover():
    view = view_of("en", ABOUT_A_CAT)
    for can in ("vote", "choose", "hunch"):
        assert does("Cat", (can,), view).target == "p3"
    assert does("Cat", ("vote",), view, lover="p3").target != "p3"


def test_gibberish_is_more_suspect_than_a_fair_clue_that_it_never_saw():
    clues = ALL_CATS | {"p2": ["lands on its paws", "hisses"], "p4": ["sdfgh", "qqxzv"]}
    view = view_of("en", clues)
    made, _ = argues("Cat", view)
    assert (made[0].target, made[1].line, made[1].clue) == ("p4", "no_sense", "qqxzv")


def test_a_spy_that_has_noticed_blends_in_and_an_easy_one_does_not():
    knowledge, view = meaning.load("en"), view_of("en", ALL_CATS)

    def fit_to_a_cat(level):
        given = clues_given("Dog", view, PIXEL._replace(level=level))
        return sum(
            knowledge.fit(knowledge.meaning(each), knowledge.concept("Cat")) for each in given
        )

    assert fit_to_a_cat("sharp") > fit_to_a_cat("easy") + 12


def test_without_a_word_it_bluffs_from_the_board_and_guesses_from_the_bank():
    view = view_of("en", ALL_CATS, white=True)
    assert does(None, ("guess",), view).text == "Cat"
    about_cats = {clue for tier in meaning.load("en").written_clues("Cat") for clue in tier}
    assert sum(clue in about_cats for clue in clues_given(None, view)) >= 9


def test_it_often_just_misses_when_the_clues_were_other_computer_players():
    view = view_of("en", ALL_CATS, white=True)
    view = replace(view, players=tuple(replace(each, stand_in=True) for each in view.players))
    guesses = [does(None, ("guess",), view, PIXEL._replace(seed=seed)).text for seed in range(40)]
    assert 20 <= guesses.count("Cat") <= 32 and len(set(guesses)) == 2


def test_the_last_spy_guesses_the_civilians_word_and_never_its_own():
    for clues, word, guess in [(ALL_CATS, "Dog", "Cat"), (ALL_CATS, "Cat", None)]:
        view = view_of("en", clues)
        out = replace(view.players[-1], status="out", role="spy")
        view = replace(view, players=(*view.players[:-1], out), still_in=HeadCount(4, 0, False))
        made = does(word, ("guess",), view).text
        assert made != word and guess in (made, None)


def test_an_imposter_goes_by_its_hint_and_the_category_and_a_picture_is_guessed_from_the_grid():
    view = replace(view_of("en", {"p1": []}), setup=Setup(0, True), theme="food")
    view = replace(view, still_in=HeadCount(1, 0, True, imposter=True))
    knowledge = meaning.load("en")
    guess = does(None, ("guess",), view, hint="melted cheese").text
    assert guess in knowledge.words("food")
    assert knowledge.fit(knowledge.meaning("cheese"), knowledge.concept(guess)) > 1
    wizards = view_of("en", {"p1": ["Hogwarts", "wizard"]}, white=True)
    assert does(None, ("guess",), wizards, pictures=("🐱",)).text in knowledge.words("pictures")


def test_a_word_that_it_cannot_play_is_its_hint_and_stays_out_of_its_clues():
    knowledge, word = meaning.load("fr"), "Jus de pomme verte"
    given = clues_given(word, replace(view_of("fr", {"p1": []}), round=1))
    assert not knowledge.knows(word) and not any(holds_a_part(it, word, "fr") for it in given)
    fruits = map(knowledge.written_clues, ["Pomme", *knowledge.similar("Pomme", 10)])
    about_fruit = {clue for tiers in fruits for tier in tiers for clue in tier}
    assert sum(clue in about_fruit for clue in given) >= 9


def test_its_clues_vary_and_are_vaguer_when_it_is_unsure():
    telling = set(meaning.load("en").written_clues("Cat")[2])
    opening = clues_given("Cat", replace(view_of("en", {"p1": []}), round=1))
    assert len(set(opening)) >= 5 and telling.isdisjoint(opening)
    assert telling.isdisjoint(clues_given("Cat", view_of("en", {"p1": ["nice", "small"]})))
    assert not telling.isdisjoint(clues_given("Cat", view_of("en", ALL_CATS)))


def test_it_points_says_why_and_answers_with_the_clue_that_was_doubted():
    view = view_of("en", ABOUT_A_CAT)
    view = replace(view, board=(*view.board, replace(view.board[0], player=ME, text="naps")))
    made, view = argues("Cat", view)
    assert made[0].target == made[1].target == "p3" and made[1].clue in ABOUT_A_CAT["p3"]
    assert made[1].wording.startswith("careful") and argues("Cat", view)[0] == []
    for accusation in (Remark("p3", "", "explain", ME), Remark("p3", "why NAPS, pixel?")):
        [answer], _ = argues("Cat", replace(view, remarks=(*view.remarks, accusation)))
        assert (answer.line, answer.clue) == ("defend", "naps")


def test_people_can_change_a_doubtful_mind_and_it_then_votes_as_it_pointed():
    clues = {"p1": ["pet"], "p2": ["fur"], "p3": ["cute"], "p4": ["paws"]}
    player, vote = PIXEL._replace(temper="playful"), view_of("en", clues)
    made, view = argues("Cat", vote, player)
    first, (other, *rest) = made[0].target, sorted(set(clues) - {made[0].target})
    pressed = replace(view, pointing={**view.pointing, **dict.fromkeys([first, *rest], other)})
    made, view = argues("Cat", pressed, player)
    assert (made[0].target, made[1].line) == (other, "persuaded")
    assert does("Cat", ("vote",), vote, player).target == first
    assert does("Cat", ("vote",), vote, player, discussion=view).target == other


def test_every_line_has_every_wording():
    for line, wording in product(QUOTING_LINES, get_args(Wording)):
        assert "{clue}" in locales.sentence("en", f"line.{line}.{wording}")


def test_moves_depend_on_its_own_view_alone():
    """Each is made again, in another order, from the text that a phone was sent."""
    room = games.room_of(6, preset="undercover", twists=["avenger", "ghosts", "last_word"])
    made = [each for seed in range(2) for each in games.play(room, "normal", seed).moves][::3]
    room.close()
    assert {r.Clue, r.Point, r.Say, r.Vote} <= {type(each.move) for each in made}
    for each in reversed(made):
        view = msgspec.json.decode(msgspec.json.encode(each.view), type=View)
        assert not any(
            player.role or player.word for player in view.players if player.status == "in"
        )
        assert (
            move(view, view.you.seats[0], each.player, Random(each.seed), each.discussion)
            == each.move
        )


def whole_games(count, players, **settings):
    """`games.play` fails on any move that is refused, such as a clue that is on the board."""
    room = games.room_of(players, **settings)
    return [games.play(room, "normal", seed) for seed in range(count)]


def test_those_who_type_together_give_different_clues():
    [(end, _)] = whole_games(1, 7, preset="imposter", clue_style="together")
    clues = [fold(clue["text"]) for clue in end["board"]]
    assert len(set(clues)) == len(clues) >= 7


def test_it_plays_a_hosts_own_english_words():
    room = games.room_of(4)
    upload(room.server, "own", ("Cathedral", "Harbour"))
    assert not meaning.load("en").written_clues("Cathedral")
    assert all(len(clue["text"]) > 2 for clue in games.play(room).end["board"])


@pytest.mark.slow
@pytest.mark.parametrize("language", bank.languages())
def test_pictures_and_every_twist_are_played_to_the_end(language):
    twists = ["ghosts", "judge", "lovers", "avenger", "last_word"]
    played = whole_games(
        6, 7, language=language, themes=["pictures"], preset="undercover", twists=twists
    )
    assert r.AT_A_LOSS not in [clue["text"] for end, _ in played for clue in end["board"]]


@pytest.mark.slow
@pytest.mark.parametrize("style", ["typed", "together"])
def test_twenty_never_run_out_of_clues(style):
    [(end, _)] = whole_games(1, 20, clue_style=style)
    clues = [fold(clue["text"]) for clue in end["board"]]
    assert len(set(clues)) == len(clues)


@pytest.mark.slow
def test_its_manner_in_the_first_round_does_not_show_its_role():
    traits = manner(whole_games(150, 6, preset="undercover", spies=1), round=1)
    for trait in ("letters in a clue", "lines, other than answers"):
        means = [sum(values) / len(values) for values in traits[trait].values()]
        assert max(means) < 1.2 * min(means), trait
