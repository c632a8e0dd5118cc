"""What a message may hold, given the model's game (None in the lobby) and scores.

Secrets are looked for in the raw text, so that a leak is found under any field name: every word,
role, clue, player id and token in it has to be accounted for. A ballot, a hunch, a pair of lovers
or a list of spies would name a player once too often. A mark beside a player needs no id, so during
a game a player or a seat may have only the fields that are known to be harmless.
"""

import re
from functools import lru_cache

from msgspec.json import encode

from tests.soak.finding import Finding

CLUE = "Zq{}x"  # what the guests type, which no other text looks like

_CLUE = re.compile(CLUE.format(r"\d+"))
_PLAYER_ID = re.compile(r'"p\d+"')
_ROLE = re.compile(r'"(?:civilian|spy|white)"(?!\s*:)')

_PLAYER_FIELDS = {"id", "name", "badge", "online", "score", "removed", "status", "role"}
_PLAYER_FIELDS |= {"ready", "voted", "calls_vote"}
_PLAYER_FIELDS |= {"sitting_out", "absent", "returning"}
_SEAT_FIELDS = {"id", "word", "vote", "can", "targets", "clue", "hunch", "lover", "avenger"}
_SEAT_FIELDS |= {"hint"}

# The fields that may name players, and whose values the checks hold to the model.
_NAMING_A_VIEW = ("order", "candidates", "awaited", "speaker", "judge", "mime")
_NAMING_A_VIEW += ("notices", "timed_out")
_NAMING_A_RESULT = ("votes", "tied", "outs", "heartbroken", "chooser", "guesser")
_NAMING_A_SEAT = ("id", "targets", "vote", "hunch", "lover")


class Search:
    """For one state of the model. `sent` has each (player, kind, secret) that a seat has sent."""

    def __init__(self, game, scoreboard, sent, credentials):
        self.game, self._scoreboard = game, scoreboard
        self._sent, self._credentials = sent, credentials
        self._has_secrets = bool(game and not game.winner)
        self._secrets_of = game.deal if self._has_secrets else "no game"

    def other(self, text):
        self._text(text, has_secrets=bool(self.game))
        if _CLUE.search(text):
            raise _leak("a clue", text)
        _count_ids(text, ())

    def view(self, received, phone):
        public, you, public_change, own_change = received
        if not public.searched_in:
            self._public(public.data, public.text)
            public.searched_in = self._secrets_of
        if public_change and not public_change.searched_in:
            self._public_text(public.data, public_change.text)
            public_change.searched_in = self._secrets_of
        if you.searched_in is not self._secrets_of:
            self._own(you.data, you.text, phone)
            you.searched_in = self._secrets_of
        if own_change:
            self._own_text(you.data, own_change)

    def _public(self, view, text):
        if self._has_secrets:
            still_in, scores = self.game.still_in, self._scoreboard.on_show(self.game)
            for player in view["players"]:
                if "role" in player and player["id"] in still_in:
                    raise _leak("a role", text)
                if not player.keys() <= _PLAYER_FIELDS:
                    raise _leak("a mark on a player", text)
                if player.get("score", 0) != scores.get(player["id"], 0):
                    raise _leak("points", text)
        self._public_text(view, text)
        _count_ids(text, self._public_mentions(view))

    def _public_text(self, view, text):
        game, words, roles = self.game, (), 0
        if self._has_secrets:
            words = game.deal.imposter and view.get("theme"), (game.result or {}).get("guess")
            roles = len([player for player in view["players"] if "role" in player])
        self._text(text, self._has_secrets, words, roles)
        if clues := _CLUE.findall(text):
            board = game.board if game else ()
            if not {clue["text"] for clue in board}.issuperset(clues):
                raise _leak("a clue", text)

    def _public_mentions(self, view):
        """The parts of a view in which an id has a reason to be."""
        game, parts = self.game, [player["id"] for player in view["players"]]
        if self._scoreboard.has_podium:
            parts.append(view.get("match"))
        if not self._has_secrets:
            parts.append(view.get("club_remark"))
        if not game:
            return parts
        parts += map(view.get, _NAMING_A_VIEW)
        parts += [clue["player"] for clue in view.get("board", ())]
        if game.phase == "clues":
            parts += view.get("pointing"), view.get("remarks")
        if game.actor:
            parts.append(view.get("actor"))
        if game.phase in ("reveal", "choice", "guess"):
            parts.append(view.get("guessers"))
        for result in view["history"] if game.winner else [view["result"]] if game.result else ():
            parts += map(result.get, _NAMING_A_RESULT)
        if game.winner:
            parts += view.get("lovers"), view.get("avenger"), view.get("hunches")
            parts.append(game.deal.in_match and view.get("polls"))
        return parts

    def _own(self, you, text, phone):
        mentions = [you.get("claim")]
        for seat in you["seats"]:
            # A seat that has just changed phone is on either side of the views in between.
            if seat["id"] not in phone.seats and seat["id"] not in phone.seats_when_settled:
                raise _leak("another's seat", text)
            self._seat(seat, text)
            mentions += map(seat.get, _NAMING_A_SEAT)
        if controls := you.get("controls"):
            mentions += controls.get("claims"), controls.get("phones")
            mentions.append(not self.game and controls.get("one_phone_holder"))
        self._own_text(you, text)
        _count_ids(text, mentions)

    def _seat(self, seat, text):
        id = seat["id"]
        for kind, name in (("vote", "a ballot"), ("hunch", "a hunch"), ("clue", "a clue")):
            if seat.get(kind) and (id, kind, seat[kind]) not in self._sent:
                raise _leak(name, text)
        if self._has_secrets:
            deal = self.game.deal
            if not seat.keys() <= _SEAT_FIELDS:
                raise _leak("a mark on a seat", text)
            if seat.get("lover") != deal.lover_of.get(id):
                raise _leak("a lover", text)
            if "avenger" in seat and id != deal.avenger:
                raise _leak("the Avenger", text)
            if "hint" in seat and not (deal.imposter and deal.roles.get(id) == "white"):
                raise _leak("the imposter's hint", text)

    def _own_text(self, you, text):
        seats, has_secrets = you["seats"], self._has_secrets
        words = [self.game.deal.words.get(seat["id"]) for seat in seats] if has_secrets else ()
        self._text(text, has_secrets, [*words, *(seat.get("hint") for seat in seats)])
        for clue in _CLUE.findall(text):
            if not any(seat.get("clue") == clue for seat in seats):
                raise _leak("a clue", text)

    def _text(self, text, has_secrets, words=(), roles=0):
        """It may hold each of `words` once, and so many `roles`."""
        if self._credentials.appear_in(text):
            raise _leak("a token or the key", text)
        if not has_secrets:
            return
        rest = text
        for allowed in words:
            if allowed:
                rest = rest.replace(encode(allowed).decode(), "", 1)
        for word in self.game.deal.pair:
            if word in rest and _whole_word(word).search(rest):
                raise _leak("a word", text)
        if len(_ROLE.findall(rest)) > roles:
            raise _leak("a role", text)


def _leak(what, text):
    return Finding(f"leak of {what}: {text}")


@lru_cache(maxsize=256)
def _whole_word(word):
    return re.compile(rf"(?<!\w){re.escape(word)}(?!\w)")


def _count_ids(text, allowed):
    if len(_PLAYER_ID.findall(text)) != len(_PLAYER_ID.findall(encode(allowed).decode())):
        raise _leak("a player's id", text)
