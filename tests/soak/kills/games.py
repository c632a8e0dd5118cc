"""Quick games with one spy or one Mister White, whose result is known from the deal."""

from tests.soak.kills.account import Game, Row
from tests.soak.model.scores import POINTS_FOR_A_WIN


class Plan:
    def __init__(self, view, seats, rng):
        """`seats` has each player's phone and word, by id."""
        self._phones = {player: phone for player, (phone, _) in seats.items()}
        words = {player: word for player, (_, word) in seats.items()}
        self._word = max(words.values(), key=list(words.values()).count)
        [self._impostor] = [player for player in words if words[player] != self._word]
        self._civilians = [player for player in words if player != self._impostor]
        self._is_white = words[self._impostor] is None
        self._is_caught = rng.random() < 0.8
        self._guesses_right = self._is_white and self._is_caught and rng.random() < 0.6
        self._outs = [self._impostor] if self._is_caught else self._civilians[1:]
        names = {each["id"]: each["name"] for each in view["players"]}
        rows = (
            Row(view["table"], names[player], role, word or "", won, points)
            for player, word in words.items()
            for role, won, points in [self._result_of(player, "match" in view)]
        )
        self.game = Game(view["table"], frozenset(rows), "match" in view)

    def _result_of(self, player, is_in_a_match):
        civilians_win = self._is_caught and not self._guesses_right
        if player == self._impostor:
            role, side = ("white", "white") if self._is_white else ("spy", "spies")
            won, earned = not civilians_win, 0 if self._is_caught else len(self._outs)
        else:
            role, side, won, earned = "civilian", "civilians", civilians_win, self._is_caught
        return role, int(won), POINTS_FOR_A_WIN[side] * won + earned * is_in_a_match

    def moves(self, host):
        """Each is its sender, its type and its fields, and then whether it ends the game."""
        still_in = [*self._civilians, self._impostor]
        for out in self._outs:
            while host.sync()["phase"] != "vote":
                yield host, "next", {}, False
            for voter in still_in:
                target = self._civilians[0] if voter == out else out
                yield self._phones[voter], "vote", {"seat": voter, "target": target}, False
            still_in.remove(out)
        if self._is_white and self._is_caught:
            yield host, "next", {}, False
            guess = {"seat": self._impostor, "text": self._word if self._guesses_right else "Zzyzx"}
            yield self._phones[self._impostor], "guess", guess, self._guesses_right
        if not self._guesses_right:
            yield host, "next", {}, True
