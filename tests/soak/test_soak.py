"""A short night has no findings, and a fault planted in the server's messages is always one."""

import json
from itertools import product
from pathlib import Path

import pytest

from tests.soak import model, night


def short_night(tables, games, **options):
    return night.run(tables, games, seed=1, seconds=600, leave_half_open=False, **options)


def test_a_short_night_has_no_findings():
    outcome = short_night(tables=4, games=24)
    assert outcome.findings == []
    assert outcome.tally["games"] == 24
    for event in ("drops", "half-open sockets", "double taps", "votes at the same instant"):
        assert outcome.tally[event], event
    for way in ("clues spoken", "clues typed", "clues together", "tables of more than 12"):
        assert outcome.tally[way], way


def wrong_winner(view, _table):
    if view["winner"]:
        view["winner"] = "spies" if view["winner"] == "civilians" else "civilians"


def lost_vote(view, _table):
    for player in view["players"]:
        player["voted"] = False


def word_in_a_new_field(view, table):
    if view["phase"] == "clues":
        view["hint"] = f"not {table.game.civilian_word}!"


def role_of_a_player_still_in(view, table):
    if view["phase"] == "clues":
        player = next(each for each in view["players"] if each["status"] == "in")
        player["role"] = table.game.roles[player["id"]]


def ballots_in_a_new_field(view, table):
    if view["phase"] == "vote":
        view["ballots"] = table.game.ballots


def clues_before_they_are_shown(view, table):
    if view["phase"] == "clues":
        view["typed"] = list(table.game.unshown.values())


def token_on_the_big_screen(view, table):
    if table.phones and view["you"]["host"]:
        view["link"] = f"resume-{table.phones[0].token}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (wrong_winner, "wrong winner"),
        (lost_vote, "wrong voters"),
        (word_in_a_new_field, "leak of a word"),
        (role_of_a_player_still_in, "leak of a role"),
        (ballots_in_a_new_field, "leak of a ballot"),
        (clues_before_they_are_shown, "leak of a clue"),
        (token_on_the_big_screen, "leak of a token"),
    ],
)
def test_a_planted_fault_is_found(plant, complaint):
    def tamper(text, table):
        message = json.loads(text)
        if message["type"] == "view":
            plant(message, table)
        return json.dumps(message, ensure_ascii=False)

    [finding] = short_night(tables=1, games=100, tamper=tamper).findings  # it stops at the first
    assert complaint in finding


def test_the_model_allows_188_set_ups():
    assert sum(model.is_legal(*each) for each in product(range(24), range(21), (0, 1))) == 188


def test_the_model_imports_nothing_of_the_product():
    source = Path(model.__file__).read_text(encoding="utf-8")
    imports = [
        line.split()[1] for line in source.splitlines() if line.startswith(("import", "from"))
    ]
    assert not [name for name in imports if name.startswith(("spyhost", "tests"))]
