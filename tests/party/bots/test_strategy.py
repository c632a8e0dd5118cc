from random import Random

import msgspec
import pytest

from spyhost.game.actions import Next
from spyhost.party.bots import computer_players, strategy
from spyhost.wire import requests
from spyhost.wire.view import View
from tests.support.direct import DirectServer


def games_of_computers(games, seed, **settings):
    """Five computer players, and a host who moves on whenever nobody is awaited."""
    server = DirectServer(seed, **settings)
    for _ in range(5):
        computer_players.add(table := server.table)
    for _ in range(games):
        table.deal()
        while not (game := table.play.game).winner:
            if not game.awaited:
                table.apply(Next())
            server.skip(4)
        yield game


@pytest.mark.parametrize("style", ["typed", "together"])
def test_each_move_follows_from_the_text_that_a_phone_would_be_sent(monkeypatch, style):
    """The moves are made again afterwards from that text alone, when the games are gone."""
    honest, made = strategy.move, []

    def recording(view, seat, player, rng):
        you = {"host": False, "seats": [seat]}
        sent, draws = msgspec.json.encode(msgspec.to_builtins(view) | {"you": you}), rng.getstate()
        made.append((sent, (player, draws), honest(view, seat, player, rng)))
        return made[-1][2]

    monkeypatch.setattr(strategy, "move", recording)
    twists = frozenset({"avenger", "ghosts"})
    list(games_of_computers(10, seed=1, preset="undercover", clue_style=style, twists=twists))

    kinds = {requests.Ready, requests.Clue, requests.Vote, requests.Choose, requests.Guess}
    assert {type(move) for _, _, move in made} == kinds
    for sent, (player, draws), move in made:
        view, rng = msgspec.json.decode(sent, type=View), Random()
        assert [each for each in view.players if each.role and each.status == "in"] == []
        rng.setstate(draws)
        assert honest(view, view.you.seats[0], player, rng) == move
