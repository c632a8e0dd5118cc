"""Games dealt ahead, to be printed and played with no phones at all."""

from random import Random

from spyhost.game import machine
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from spyhost.party.collection.knowledge import key_as_typed
from spyhost.party.table.play import Play
from spyhost.wire.answers import Refusal, RefusedInDetail
from spyhost.wire.bodies import Envelope
from spyhost.words.pictures import illustrated


def deal_envelopes(play: Play, setup: Setup, games: int, rng: Random) -> tuple[Envelope, ...]:
    """One envelope a game: its slips in shuffled order, and its answer."""
    if setup.problem:
        raise RefusedInDetail(Refusal("bad_setup", problem=setup.problem))
    entries = play.words.playable(play.settings, singles=not setup.spies)
    if known := play.words.collection.keys:  # Nobody knows who will be handed a slip.
        entries = [each for each in entries if key_as_typed(each) not in known]
    players = tuple(map(str, range(setup.players)))
    settings = Settings(spies=setup.spies, white=setup.white)
    envelopes = []
    for draw in play.words.picker.draw_for_paper(games, entries, play.level):
        words = tuple(map(illustrated, draw.words))
        game = machine.deal(players, settings, words, rng)
        slips = tuple(game.word_of(player) for player in players)
        pictures = {word.text: word.picture for word in words if word.picture}
        envelopes.append(Envelope(slips, game.civilian_word.text, game.spy_word.text, pictures))
    return tuple(envelopes)
