"""A short night has no findings, and a fault planted in the server or its messages is one."""

import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import psutil
import pytest

from tests.soak import deal, night, tampering
from tests.soak.mix import EVENTFUL, USUAL
from tests.soak.room import Room, Venue
from tests.support.servers import Command

MODEL = ("clock", "company", "deal", "finding", "match", "model", "verdicts")
SECONDS = 600
MOST_GAMES = 3000  # where play stops at a finding, or once everything has come up
UNTIMED = replace(USUAL, timed=0, sizes=((3, 1), (4, 1), (5, 1)))


@pytest.fixture(scope="module")
def server():
    with Command() as server:
        yield server
        assert server.errors == ""


def play(server, mix, *, tables=1, until=()):
    with Room(Venue(server, SECONDS, mix), tables, seed=1) as room:
        room.play(MOST_GAMES, until=until)
    return room


def test_a_few_games_have_no_findings(server):
    events = ("games", "drops", "half-open sockets", "double taps", "votes at the same instant")
    events += ("changes searched", "messages over plain HTTP", "moves on a shared phone")
    room = play(server, replace(EVENTFUL, mishap=0.15, polling=0.15), tables=2, until=events)
    assert room.findings == []
    assert [event for event in events if not room.tally[event]] == []


WAYS_TO_PLAY = (
    *(f"clues {style}" for style in ("spoken", "typed", "together")),
    *(f"twist {twist}" for twist in (*deal.TWISTS, "surprise")),
    *(f"reveals {kind}" for kind in ("tie", "judged", "avenged", "guessed", "removed")),
    *(f"claims {how}" for how in ("approved", "denied", "by a friend", "by a new phone")),
    "Imposter won by white",
    "ghost ballots",
    "heartbroken",
    "last words",
    "hunches",
    "podiums",
    "removals of someone out",
    "ballots that changed phone",
    "dead tokens tried",
    "looks",
    "votes for the wrong seat",
    "new words asked for",
)
TIMED_WAYS = tuple(f"timers run out, {step}" for step in ("clue", "talk", "vote"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mix", "tables", "ways"),
    [
        (EVENTFUL, 2, WAYS_TO_PLAY),
        (replace(UNTIMED, timed=1, sizes=((3, 1),)), 8, (*TIMED_WAYS, "drafts sent by a timer")),
        (replace(UNTIMED, sizes=((20, 1),)), 1, ("games of 20",)),
    ],
    ids=["eventful", "timed", "twenty"],
)
def test_every_way_is_played_with_no_findings(server, mix, tables, ways):
    room = play(server, mix, tables=tables, until=ways)
    assert room.findings == []
    assert [way for way in ways if not room.tally[way]] == []


def short_night(games, **options):
    return night.run(4, games, 1, seconds=SECONDS, mix=UNTIMED, leave_half_open=False, **options)


@pytest.mark.slow
def test_a_short_night_has_no_findings():
    outcome = short_night(120)
    assert outcome.findings == []
    assert outcome.tally["games"] == 120


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "complaint"), [("objects", "live objects grew"), ("memory", "resident memory grew")]
)
def test_planted_growth_is_found(fault, complaint):
    [finding] = short_night(48, faults=[fault]).findings
    assert complaint in finding


@pytest.mark.slow
@pytest.mark.skipif(not psutil.LINUX, reason="other systems add threads and handles of their own")
@pytest.mark.parametrize("fault", ["threads", "descriptors"])
def test_planted_handles_are_found(fault):
    findings = short_night(4, faults=[fault], seconds_to_clear_up=0.5).findings
    assert f"gave up waiting for {fault} to be given back" in findings


def first_finding(server, mix, tamper):
    """`tamper` is given each message's text, the table and the venue, and returns the text."""
    venue = Venue(server, SECONDS, mix)
    with Room(venue, 1, seed=1) as room:
        venue.tamper = lambda text: tamper(text, room.tables[0], venue)
        room.play(MOST_GAMES)
    [finding] = room.findings
    return finding.partition("\n")[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (tampering.wrong_winner, "wrong winner"),
        (tampering.lost_vote, "wrong voters"),
        (tampering.word_in_a_new_field, "leak of a word"),
        (tampering.role_of_a_player_still_in, "leak of a role"),
        (tampering.ballots_in_a_new_field, "leak of a player's id"),
        (tampering.clues_before_they_are_shown, "leak of a clue"),
        (tampering.token_on_the_big_screen, "leak of a token"),
        (tampering.lovers_before_the_end, "leak of a player's id"),
        (tampering.lover_on_anothers_seat, "leak of a lover"),
        (tampering.avenger_before_the_end, "leak of a player's id"),
        (tampering.avenger_marked_among_the_players, "leak of a mark"),
        (tampering.hunches_in_a_new_field, "leak of a player's id"),
        (tampering.hunch_on_anothers_seat, "leak of a hunch"),
        (tampering.points_before_the_end, "leak of points"),
        (tampering.ballots_after_free_play, "leak of a player's id"),
        (tampering.podium_upside_down, "wrong podium"),
        (tampering.drafts_on_the_big_screen, "leak of a clue"),
        (tampering.word_for_a_claimant, "leak of a word"),
        (tampering.seat_for_a_claimant, "leak of another's seat"),
        (tampering.ballot_lost_in_a_claim, "wrong own ballot"),
        (tampering.words_swapped_on_a_shared_phone, "wrong own word"),
        (tampering.ballot_on_the_wrong_seat_of_a_phone, "leak of a ballot|wrong own ballot"),
        (tampering.look_that_nobody_is_told_of, "wrong notices"),
        (tampering.wish_for_new_words_told_too_soon, "wrong wish for new words"),
        (tampering.timer_that_runs_while_paused, "wrong timer"),
        (tampering.badge_that_only_the_big_screen_has, "two views of one version differ"),
    ],
)
def test_a_fault_planted_in_views_is_found(server, plant, complaint):
    timed = plant is tampering.timer_that_runs_while_paused
    mix = replace(EVENTFUL, changes=0, polling=0, timed=timed)
    finding = first_finding(server, mix, tampering.in_every("view", plant))
    assert re.search(complaint, finding)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (tampering.change_that_loses_a_vote, "wrong voters"),
        (tampering.change_that_skips_a_version, "a change is missing"),
        (tampering.word_in_a_change, "leak of a word"),
    ],
)
def test_a_fault_planted_in_changes_is_found(server, plant, complaint):
    mix = replace(UNTIMED, changes=1, polling=0, mishap=0, claim=0, plain=1)
    finding = first_finding(server, mix, tampering.in_every("change", plant))
    assert re.search(complaint, finding)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["view", "change"])
@pytest.mark.parametrize(
    ("secret", "complaint"),
    [
        (lambda table: table.game.deal.civilian_word, "leak of a word"),
        (lambda _: "spy", "leak of a role"),
        (lambda _: "Zq0x", "leak of a clue"),
        (lambda table: table.company.phones[0].token, "leak of a token"),
    ],
    ids=["word", "role", "clue", "token"],
)
def test_a_secret_that_parsing_would_lose_is_found(server, kind, secret, complaint):
    def repeat_a_key(text, table, _venue):
        if text.startswith(f'{{"type":"{kind}"') and table.game and table.game.phase == "words":
            return text.replace('"step":', f'"step":"{secret(table)}","step":', 1)
        return text

    mix = replace(UNTIMED, changes=kind == "change", polling=0, mishap=0, claim=0)
    assert complaint in first_finding(server, mix, repeat_a_key)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("what", "lost"), [("an answer", '"type":"ok"'), ("a view", '"phase":"words".*"host":false')]
)
def test_a_stall_is_found(server, what, lost):
    def swallow(text, _table, venue):
        if not re.search(lost, text):
            return text
        venue.patience = 0.5  # only now, so that a slow machine is not taken for the fault
        return '{"type":"unknown"}'

    mix = replace(UNTIMED, changes=0, polling=0, mishap=0, claim=0)
    assert f"stalled waiting for {what}" in first_finding(server, mix, swallow)


def test_the_model_allows_188_set_ups():
    assert sum(deal.is_legal(*each) for each in product(range(24), range(21), (0, 1))) == 188


@pytest.mark.parametrize("part", MODEL)
def test_the_model_imports_nothing_of_the_product(part):
    source = Path(__file__).with_name(f"{part}.py").read_text(encoding="utf-8")
    imports = re.findall(r"^from tests\.soak import (.+)|^(?:from|import) (\S+)", source, re.M)
    names = [f"tests.soak.{sibling}" if sibling else module for sibling, module in imports]
    ours = {name for name in names if name.startswith(("spyhost", "tests"))}
    assert ours <= {f"tests.soak.{each}" for each in MODEL}
