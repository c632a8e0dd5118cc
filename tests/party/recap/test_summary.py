"""Moments and limits, from records that are written out."""

from itertools import count

import pytest
from msgspec.json import encode

from spyhost.party.recap import moments
from spyhost.party.recap.summary import Summary
from spyhost.wire.club import GameRecord, MatchRecord, PlaceRecord, PlayerRecord, VerdictRecord
from spyhost.wire.view import Words

_ids = count()


def game(*votes, winner="spies", table="A", size=5):
    """Player 0 is the spy. Each vote is its totals, or who a show of hands put out."""
    outs = [max(each, key=each.get) if isinstance(each, dict) else each for each in votes]
    verdicts = tuple(
        VerdictRecord(round, "voted_out", each if isinstance(each, dict) else {}, (out,))
        for round, (each, out) in enumerate(zip(votes, outs, strict=True), 1)
    )

    def player(index):
        won, id = (winner == "spies") == (index == 0), f"{table}{index}"
        role, points = ("civilian", 2) if index else ("spy", 10)
        out_by = "voted_out" if index in outs else None
        return PlayerRecord(id, id, index, role, won=won, points=won * points, out_by=out_by)

    players, words = tuple(map(player, range(size))), Words("Tea", "Coffee")
    return GameRecord(
        str(next(_ids)), table, 0, "classic", winner, words, len(votes), players, verdicts=verdicts
    )


def kinds(*games):
    return {moment.kind for moment in moments.all_in(games)}


@pytest.mark.parametrize(
    ("votes", "is_unsuspected"),
    [(({1: 4, 2: 1}, {2: 3, 3: 1}), True), (({1: 4, 0: 1},), False), (({1: 4, 2: 1}, 2), False)],
    ids=["never named", "named once", "a show of hands"],
)
def test_a_spy_is_unsuspected_only_if_every_total_is_known(votes, is_unsuspected):
    assert ("unsuspected" in kinds(game(*votes))) == is_unsuspected


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ({0: 4, 1: 1}, {"clear_catch"}),
        ({0: 3, 1: 2}, {"close_vote"}),
        ({0: 3, 1: 1, 2: 1}, set()),
        ({0: 1}, set()),
        (0, set()),
    ],
)
def test_a_catch_is_clear_or_close_by_its_totals(totals, expected):
    assert kinds(game(totals, winner="civilians")) == {"quick_catch", *expected}


def test_a_run_of_wins_ends_with_a_loss_and_the_longest_counts():
    won, lost = game(1), game(0, winner="civilians")
    assert "winning_run" not in kinds(won, won, lost, won)
    found = moments.all_in([won] * 4 + [lost] + [won] * 3)
    assert [each.number for each in found if each.kind == "winning_run"] == [4]


def test_forty_full_tables_get_a_small_recap_with_something_of_their_own():
    codes = [f"T{number}-" for number in range(40)]
    games = [game({1: 19, 2: 1}, table=code, size=20) for code in codes for _ in range(3)]
    matches = [
        MatchRecord(code, code, 0, 3, (PlaceRecord(f"{code}0", "", 0, 1, 30),) + (loser,) * 2)
        for code in codes
        for loser in [PlaceRecord(f"{code}1", "", 1, 2, 0)]
    ]
    summary, last = Summary(games, matches), codes[-1]
    recap = summary.recap_for(last, {f"p{n}": f"{last}{n}" for n in range(20)}, summary.faces)
    [first] = recap.places
    assert (len(first.people.faces), first.people.others, recap.players) == (6, 34, 800)
    assert (len(recap.champions), recap.champions[0].table) == (5, last)
    assert len(recap.moments) == 4
    assert recap.moments[-1].people.faces[0].name == f"{last}0"
    assert len(encode(recap)) < 3000
