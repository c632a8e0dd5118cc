"""A short night has no findings, and a fault planted in the server's messages is always one."""

import json
import re
from itertools import product
from pathlib import Path

import pytest

from tests.soak import deal, match, night

MODEL = ("deal", "finding", "match", "model", "verdicts")


def short_night(tables, games, **options):
    return night.run(tables, games, seed=1, seconds=600, leave_half_open=False, **options)


def test_a_short_night_has_no_findings():
    outcome = short_night(tables=4, games=24)
    assert outcome.findings == []
    assert outcome.tally["games"] == 24
    for event in ("drops", "half-open sockets", "double taps", "votes at the same instant"):
        assert outcome.tally[event], event


# The rarest comes up in about one game of 50, so chance all but never leaves it out of 600.
WAYS_TO_PLAY = (
    *(f"clues {style}" for style in ("spoken", "typed", "together")),
    *(f"twist {twist}" for twist in (*deal.TWISTS, "surprise")),
    *(f"reveals {kind}" for kind in ("tie", "judged", "avenged", "guessed", "removed")),
    "tables of more than 12",
    "Imposter won by white",
    "ghost ballots",
    "heartbroken",
    "last words",
    "hunches",
    "podiums",
    "removals of someone out",
)


@pytest.mark.slow
def test_a_longer_night_plays_in_every_way():
    outcome = short_night(tables=4, games=600)
    assert outcome.findings == []
    assert [way for way in WAYS_TO_PLAY if not outcome.tally[way]] == []


def wrong_winner(view, _table):
    if view["winner"]:
        view["winner"] = "spies" if view["winner"] == "civilians" else "civilians"


def lost_vote(view, _table):
    for player in view["players"]:
        player["voted"] = False


def word_in_a_new_field(view, table):
    if view["phase"] == "clues":
        view["hint"] = f"not {table.game.deal.civilian_word}!"


def role_of_a_player_still_in(view, table):
    if view["phase"] == "clues":
        player = next(each for each in view["players"] if each["status"] == "in")
        player["role"] = table.game.deal.roles[player["id"]]


def ballots_in_a_new_field(view, table):
    if view["phase"] == "vote":
        view["ballots"] = table.game.ballots


def clues_before_they_are_shown(view, table):
    if view["phase"] == "clues":
        view["typed"] = list(table.game.unshown.values())


def token_on_the_big_screen(view, table):
    if table.phones and view["you"]["host"]:
        view["link"] = f"resume-{table.phones[0].token}"


def lovers_before_the_end(view, table):
    if view["phase"] == "clues":
        view["lovers"] = list(table.game.deal.lover_of)


def lover_on_anothers_seat(view, table):
    if view["phase"] == "clues" and (lovers := list(table.game.deal.lover_of)):
        for seat in view["you"]["seats"]:
            seat.setdefault("lover", lovers[0])


def avenger_before_the_end(view, table):
    if view["phase"] == "clues":
        view["avenger"] = table.game.deal.avenger


def avenger_marked_among_the_players(view, table):
    for player in view["players"] if view["phase"] == "clues" else ():
        if player["id"] == table.game.deal.avenger:
            player["armed"] = True


def hunches_in_a_new_field(view, table):
    if view["phase"] == "vote":
        view["hunches"] = table.game.hunches


def hunch_on_anothers_seat(view, table):
    if view["phase"] == "vote" and (targets := list(table.game.hunches.values())):
        for seat in view["you"]["seats"]:
            seat.setdefault("hunch", targets[0])


def points_before_the_end(view, table):
    if view["phase"] == "clues" and table.game.deal.in_match:
        earned = match.feats(table.game)["survivor"]
        for player in view["players"]:
            player["score"] = player.get("score", 0) + earned[player["id"]]


def ballots_after_free_play(view, table):
    if view["phase"] == "over" and not table.game.deal.in_match:
        polls = [poll for poll in table.game.polls if poll.ballots]
        view["polls"] = [{"round": poll.round, "ballots": poll.ballots} for poll in polls]


def podium_upside_down(view, _table):
    podium = view.get("match", {}).get("podium", [])
    for row in podium:
        row["place"] = len(podium) + 1 - row["place"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (wrong_winner, "wrong winner"),
        (lost_vote, "wrong voters"),
        (word_in_a_new_field, "leak of a word"),
        (role_of_a_player_still_in, "leak of a role"),
        (ballots_in_a_new_field, "leak of a player's id"),
        (clues_before_they_are_shown, "leak of a clue"),
        (token_on_the_big_screen, "leak of a token"),
        (lovers_before_the_end, "leak of a player's id"),
        (lover_on_anothers_seat, "leak of a lover"),
        (avenger_before_the_end, "leak of a player's id"),
        (avenger_marked_among_the_players, "leak of a mark"),
        (hunches_in_a_new_field, "leak of a player's id"),
        (hunch_on_anothers_seat, "leak of a hunch"),
        (points_before_the_end, "leak of points"),
        (ballots_after_free_play, "leak of a player's id"),
        (podium_upside_down, "wrong podium"),
    ],
)
def test_a_planted_fault_is_found(plant, complaint):
    def tamper(text, table):
        message = json.loads(text)
        if message["type"] == "view":
            plant(message, table)
        return json.dumps(message, ensure_ascii=False)

    [finding] = short_night(tables=1, games=400, tamper=tamper).findings  # it stops at the first
    assert complaint in finding


def test_the_model_allows_188_set_ups():
    assert sum(deal.is_legal(*each) for each in product(range(24), range(21), (0, 1))) == 188


@pytest.mark.parametrize("part", MODEL)
def test_the_model_imports_nothing_of_the_product(part):
    source = Path(__file__).with_name(f"{part}.py").read_text(encoding="utf-8")
    imports = re.findall(r"^from tests\.soak import (.+)|^(?:from|import) (\S+)", source, re.M)
    names = [f"tests.soak.{sibling}" if sibling else module for sibling, module in imports]
    ours = {name for name in names if name.startswith(("spyhost", "tests"))}
    assert ours <= {f"tests.soak.{each}" for each in MODEL}
