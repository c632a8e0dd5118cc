"""What a message may hold, given the model's game (None in the lobby) and scores.

Secrets are looked for in the raw text, so that a leak is found under any field name: every word,
role, player id and token in it has to be accounted for. A ballot, a hunch, a pair of lovers or a
list of spies would name a player once too often. A mark beside a player needs no id, so during a
game a player or a seat may have only the fields that are known to be harmless.
"""

import json
import re
from functools import lru_cache

from tests.soak.finding import require

_PLAYER_ID = re.compile(r'"p\d+"')
_ROLE = re.compile(r'"(?:civilian|spy|white)"(?!\s*:)')
_LONG_RUN = re.compile(r"[\w-]{16,}", re.ASCII)

_PLAYER_FIELDS = {"id", "name", "badge", "online", "score", "removed", "status", "role"}
_PLAYER_FIELDS |= {"ready", "voted"}
_SEAT_FIELDS = {"id", "word", "vote", "can", "targets", "clue", "hunch", "lover", "avenger"}

# The fields that may name players, and whose values `checks.compare` holds to the model.
_NAMING_A_VIEW = ("order", "candidates", "awaited", "speaker", "judge", "mime")
_NAMING_A_RESULT = ("votes", "tied", "outs", "out", "heartbroken", "chooser", "guesser")
_NAMING_A_SEAT = ("id", "targets", "vote", "hunch", "lover")


class Credentials:
    """The host key and every token of the night, at all tables."""

    def __init__(self, key):
        self._known, self._lengths = set(), frozenset()
        self.add(key)

    def add(self, credential):
        self._known.add(credential)
        self._lengths |= {len(credential)}

    def appear_in(self, text):
        return any(
            run[start : start + length] in self._known
            for run in _LONG_RUN.findall(text)
            for length in self._lengths
            for start in range(len(run) - length + 1)
        )


def search(text, message, game, scoreboard, phone, credentials):
    """`phone` has the receiver's `id`, its `token`, and those whom it has `named`."""
    view = message if message["type"] == "view" else None
    if message["type"] == "welcome":
        text = text.replace(phone.token, "", 1)
    require(not credentials.appear_in(text), "leak of a token or the key")
    for seat in view["you"]["seats"] if view else ():
        require(seat["id"] == phone.id, "leak of another's seat")
        require(seat["vote"] in {None, *phone.named["vote"]}, "leak of a ballot")
        require(seat.get("hunch") in {None, *phone.named["hunch"]}, "leak of a hunch")
    if game and not (view and game.winner):
        _search_for_words(text, view, game, phone)
        if view:
            _search_players(view, game, scoreboard)
    mentions = _count_ids(_allowed_mentions(view, game, scoreboard)) if view else 0
    require(len(_PLAYER_ID.findall(text)) == mentions, "leak of a player's id")


def _search_for_words(text, view, game, phone):
    own_word = game.deal.words.get(phone.id) if view and view["you"]["seats"] else None
    theme = view.get("theme") if view and game.deal.imposter else None
    rest = text
    for allowed in filter(None, (own_word, theme, (game.result or {}).get("guess"))):
        rest = rest.replace(json.dumps(allowed, ensure_ascii=False), "", 1)
    for word in game.deal.pair:
        require(word not in rest or not _whole_word(word).search(rest), "leak of a word")

    for author, clue in game.unshown.items():
        require(author == phone.id or clue not in text, "leak of a clue")

    unmasked = [player["id"] for player in view["players"] if player.get("role")] if view else []
    require(not set(unmasked) & set(game.still_in), "leak of a role")
    require(len(_ROLE.findall(rest)) == len(unmasked), "leak of a role")


@lru_cache(maxsize=256)
def _whole_word(word):
    return re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")


def _search_players(view, game, scoreboard):
    for player in view["players"]:
        require(player.keys() <= _PLAYER_FIELDS, "leak of a mark on a player")
        require(player.get("score", 0) == scoreboard.scores[player["id"]], "leak of points")
    for seat in view["you"]["seats"]:
        require(seat.keys() <= _SEAT_FIELDS, "leak of a mark on a seat")
        require(seat.get("lover") == game.deal.lover_of.get(seat["id"]), "leak of a lover")
        require(seat["id"] == game.deal.avenger or "avenger" not in seat, "leak of the Avenger")


def _allowed_mentions(view, game, scoreboard):
    """The parts of a view in which an id has a reason to be."""
    yield [player["id"] for player in view["players"]]
    yield [seat.get(field) for seat in view["you"]["seats"] for field in _NAMING_A_SEAT]
    if scoreboard.has_podium:
        yield view.get("match")
    if not game:
        yield (view["you"].get("controls") or {}).get("one_phone_holder")
        return
    yield [view.get(field) for field in _NAMING_A_VIEW]
    yield [clue["player"] for clue in view.get("board", ())]
    if game.actor:
        yield view.get("actor")
    if game.phase in ("reveal", "choice", "guess"):
        yield view.get("guessers")
    results = view["history"] if game.winner else [view["result"]] if game.result else []
    yield [result.get(field) for result in results for field in _NAMING_A_RESULT]
    if game.winner:
        yield view.get("lovers"), view.get("avenger"), game.deal.in_match and view.get("polls")


def _count_ids(parts):
    return len(_PLAYER_ID.findall(json.dumps(list(parts))))
