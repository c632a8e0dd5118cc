"""Games with known roles, and the steps that the tests of the rules take."""

from functools import partial
from itertools import product
from random import Random

from spyhost.game import machine
from spyhost.game.actions import HostMove, Move, Next
from spyhost.game.cast import Cast
from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.game.state import Game
from spyhost.game.steps.readiness import Readiness
from spyhost.game.word import Word

Ready, Vote, Choose, Guess = (partial(Move, name) for name in ("ready", "vote", "choose", "guess"))
Hands, MoreClues, AcceptGuess = (
    partial(HostMove, name) for name in ("hands", "more_clues", "accept_guess")
)

PAIR = (Word("Tea", also=("Chai",)), Word("Coffee"))

# Spelled out from the rules, so that it does not depend on `Setup.problem`.
LEGAL_SETUPS = [
    Setup(players, spies, white)
    for players, spies, white in product(range(3, 21), range(21), (False, True))
    if spies + white >= 1 and players - spies - white > spies and (players >= 4 or not white)
]


def name_of(setup):
    return f"{setup.players}-players-{setup.spies}-spies{'-white' if setup.white else ''}"


def players_for(size):
    return tuple(f"p{number}" for number in range(size))


def dealt(setup, rng, **chosen):
    settings = Settings(spies=setup.spies, white=setup.white, **chosen)
    return machine.deal(players_for(setup.players), settings, PAIR, rng)


def game_of(players, **chosen):
    """A game just dealt to such as "c1 c2 s1 w": a first letter says the role. Civilians: Tea."""
    roles = {p: {"c": "civilian", "s": "spy", "w": "white"}[p[0]] for p in players.split()}
    dealt_roles = list(roles.values())
    settings = Settings(spies=dealt_roles.count("spy"), white="white" in dealt_roles, **chosen)
    setup = settings.setup(len(roles))
    return Game(settings, setup, Cast(roles), *PAIR, Readiness(), unready=tuple(roles))


def phase_of(game):
    return game.step.phase


def play(game, *actions):
    rng = Random(0)
    for action in actions:
        game = machine.apply(game, action, rng)
    return game


def refusal(game, action):
    try:
        play(game, action)
    except Refused as refused:
        return refused.code
    return None


def advance_to(phase, game):
    for _ in range(80):
        if phase_of(game) == phase:
            return game
        game = play(game, Next())
    raise AssertionError(f"never reached {phase}")


def close_vote(game, **ballots):
    """The reveal after the next vote, with just these ballots."""
    game = play(advance_to("vote", game), *(Vote(*ballot) for ballot in ballots.items()))
    return advance_to("reveal", game)


def vote_out(game, *targets):
    """The reveal of the last target, after one round for each."""
    for target in targets:
        game = advance_to("vote", game)
        voter = next(player for player in game.cast.still_in if player != target)
        game = close_vote(game, **{voter: target})
    return game
