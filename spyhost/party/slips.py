"""Games dealt ahead, to be printed and played with no phones at all."""

from spyhost.game import machine
from spyhost.game.refusal import Refused
from spyhost.game.setup import Setup
from spyhost.party.table import Table


def deal_envelopes(table: Table, setup: Setup, games: int) -> list[dict[str, object]]:
    """One envelope a game: its slips in shuffled order (None is Mister White's), and its answer."""
    if setup.problem:
        raise Refused("bad_setup", problem=setup.problem)
    cards = table.shelf.cards(table.settings)
    level = table.evening.level(table.settings.level)
    players = [str(number) for number in range(setup.players)]
    envelopes: list[dict[str, object]] = []
    for draw in table.shelf.deck.draw_for_paper(games, cards, level):
        game = machine.deal(players, setup, draw.pair, "hands", table.rng)
        envelopes.append(
            {
                "slips": [game.word_of(player) for player in players],
                "civilian": game.civilian_word.text,
                "spy": game.spy_word.text,
            }
        )
    return envelopes
