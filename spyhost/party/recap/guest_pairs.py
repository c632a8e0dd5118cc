"""The guests' pairs that were played to the end tonight, and who wrote them."""

from collections import defaultdict
from collections.abc import Sequence

from spyhost.party.collection.collection import WordCollection
from spyhost.wire.club import GameRecord
from spyhost.wire.recap import GuestPair, GuestWords

MOST_PAIRS = 24


def played_in(games: Sequence[GameRecord], collection: WordCollection) -> GuestWords | None:
    authors = defaultdict(list)
    for offer in collection.records:
        authors[offer.game].append(offer.author)
    pairs = [
        GuestPair(_words_of(game), collection.guests.names_of(authors[game.id]))
        for game in games
        if game.id in authors
    ]
    shown = tuple(pairs[:MOST_PAIRS])
    return GuestWords(shown, len(pairs) - len(shown), collection.title) if pairs else None


def _words_of(game: GameRecord) -> tuple[str, ...]:
    words = game.words
    return (words.civilian,) if game.preset == "imposter" else (words.civilian, words.spy)
