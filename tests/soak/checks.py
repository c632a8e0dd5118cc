"""What a message may hold, and what a view must say, given the model's game (None in the lobby).

Secrets are looked for in the raw text, so that a leak is found under any field name: every word,
role, player id and token in it has to be accounted for. A ballot or a list of spies would name a
player once too often.
"""

import json
import re
from functools import lru_cache

from tests.soak.model import Finding, require

_PLAYER_ID = re.compile(r'"p\d+"')
_ROLE = re.compile(r'"(?:civilian|spy|white)"(?!\s*:)')
_LONG_RUN = re.compile(r"[\w-]{16,}", re.ASCII)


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


def search_for_secrets(text, message, game, phone, credentials):
    """`phone` has the receiver's `id`, its `token`, and the `targets` that it has voted for."""
    is_view = message["type"] == "view"
    if message["type"] == "welcome":
        text = text.replace(phone.token, "", 1)
    require(not credentials.appear_in(text), "leak of a token or the key")
    seats = message["you"]["seats"] if is_view else []
    require(all(seat["id"] == phone.id for seat in seats), "leak of another's seat")
    require(all(seat["vote"] in {None, *phone.targets} for seat in seats), "leak of a ballot")
    if game is None or (is_view and game.phase == "over"):
        return

    own_word, guess = game.words.get(phone.id) if seats else None, (game.result or {}).get("guess")
    rest = text
    for allowed in filter(None, (own_word, guess)):
        rest = rest.replace(json.dumps(allowed, ensure_ascii=False), "", 1)
    for word in game.pair:
        require(word not in rest or not _whole_word(word).search(rest), "leak of a word")

    for author, clue in game.unshown.items():
        require(author == phone.id or clue not in text, "leak of a clue")

    players = message["players"] if is_view else []
    unmasked = [player["id"] for player in players if player.get("role")]
    require(not set(unmasked) & set(game.still_in), "leak of a role")
    require(len(_ROLE.findall(rest)) == len(unmasked), "leak of a role")
    mentions = _public_mentions(message, game) if is_view else 0
    require(len(_PLAYER_ID.findall(text)) == mentions, "leak of a ballot or a side")


@lru_cache(maxsize=256)
def _whole_word(word):
    return re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")


def _public_mentions(view, game):
    result = view["result"] if game.phase == "reveal" and view["result"] else {}
    lists = (view["players"], view["order"], view["candidates"], view["you"]["seats"])
    lists += (result.get("votes", ()), result.get("tied", ()), result.get("outs", ()))
    lists += (
        view.get("awaited", ()),
        view.get("guessers", ()),
        view.get("board", ()),
        *(s.get("targets", ()) for s in view["you"]["seats"]),
    )
    singles = (view["speaker"], view.get("actor"), result.get("out"), result.get("guesser"))
    singles += tuple(seat["vote"] for seat in view["you"]["seats"])
    return sum(map(len, lists)) + sum(each is not None for each in singles)


def compare(view, game, seated, phone):
    """`seated` are the ids of everyone who has a seat, whether dealt in or not."""
    for what, shown, expected in _facts(view, game, seated, phone):
        if shown != expected:
            raise Finding(f"wrong {what}: {shown!r}, where the rules give {expected!r}")


def _facts(view, game, seated, phone):
    players = {player["id"]: player for player in view["players"]}
    seats = view["you"]["seats"]

    def column(field):
        return {id: player[field] for id, player in players.items() if player.get(field)}

    yield "phase", view["phase"], game.phase if game else "lobby"
    yield "winner", view["winner"], game and game.winner
    yield "seats", [seat["id"] for seat in seats], [phone.id] if phone.id in seated else []
    statuses = dict.fromkeys(seated, "waiting")
    for id in game.words if game else ():
        statuses[id] = "in" if id in game.still_in and id in (*seated, *game.leavers) else "out"
    yield "statuses", column("status"), statuses
    for seat in seats:
        yield "own word", seat["word"], game and game.words.get(phone.id)
        yield "presence", players[phone.id]["online"], True
    if not game:
        yield "roles and words", (column("role"), column("word")), ({}, {})
        return

    yield "set-up", (view["setup"], view["voting"]), (game.setup, game.voting)
    yield "round", view["round"], game.round
    yield "board", view.get("board", []), list(game.board)
    yield "speaker", view["speaker"], game.speaker
    yield "guessers", view.get("guessers"), [game.guesser] if game.guesser else None
    yield "awaited players", set(view.get("awaited", ())), game.awaited
    for seat in seats:
        yield "own targets", set(seat.get("targets", ())), game.targets_of(phone.id)
        yield "own clue", seat.get("clue"), game.unshown.get(phone.id)
    shown = {id: role for id, role in game.roles.items() if game.winner or id not in game.still_in}
    yield "roles", column("role"), shown
    yield "words", column("word"), {id: w for id, w in game.words.items() if w and game.winner}
    if game.phase == "words":
        yield "ready players", set(column("ready")), game.ready
    if game.phase in ("clues", "vote"):
        yield "order", tuple(view["order"]), game.order
    if game.phase == "vote":
        yield "candidates", sorted(view["candidates"]), sorted(game.candidates)
        yield "voters", set(column("voted")), set(game.ballots)
        for seat in seats:
            yield "own ballot", seat["vote"], game.ballots.get(phone.id)
    if game.phase == "reveal":
        result = {**view["result"], "tied": sorted(view["result"]["tied"])}
        yield "result", {field: result.get(field) for field in game.result}, game.result
