"""The model of a table's scores, in free play and in a match."""

from collections import Counter

from tests.soak.model.verdicts import SIDE_OF

POINTS_FOR_A_WIN = {"civilians": 2, "spies": 10, "white": 6}


def winners(game):
    return {player for player, role in game.deal.roles.items() if SIDE_OF[role] == game.winner}


def award_counts(game):
    """For each award, what this game adds to each player's count."""
    civilians = {player for player, role in game.deal.roles.items() if role == "civilian"}
    sharpest, survivor, scapegoat = Counter(), Counter(), Counter()
    for poll in game.polls:
        if not poll.runoff:
            named = {**poll.ballots, **poll.hunches}
            sharpest.update(each for each in civilians & set(named) if named[each] not in civilians)
            survivor.update(set(poll.left_in) - civilians)
            scapegoat.update(each for each in poll.ballots.values() if each in civilians)
    return {"sharpest": sharpest, "survivor": survivor, "scapegoat": scapegoat}


def points(game):
    for_the_win = Counter(dict.fromkeys(winners(game), POINTS_FOR_A_WIN[game.winner]))
    if not game.deal.in_match:
        return for_the_win
    earned = award_counts(game)
    return for_the_win + earned["sharpest"] + earned["survivor"]


class Scoreboard:
    """`games` is the length of the match, or 0 in free play, and `next_games` is the setting."""

    def __init__(self):
        self.games = self.next_games = 0
        self.reset()

    @property
    def is_mid_match(self):
        return self.played < self.games

    @property
    def has_podium(self):
        return 0 < self.games == self.played

    def on_show(self, game):
        """The match's points, except in a lobby whose next deal has nothing to do with it."""
        goes_on = self.next_games > (self.played if self.is_mid_match else 0)
        return self.scores if self.games and (game or goes_on) else self._free_play

    def reset(self):
        """In the lobby."""
        self._free_play, self.games = Counter(), 0
        self._restart_the_match()

    def _restart_the_match(self):
        self.scores, self.played, self._entrants, self._award_counts = Counter(), 0, frozenset(), {}

    def deal(self):
        if self.next_games and not (self.is_mid_match and self.played < self.next_games):
            self._restart_the_match()
        self.games = self.next_games

    def record(self, game, seated):
        if not self.games:
            self._free_play = self._free_play + points(game)
        else:
            self.scores = self.scores + points(game)
            self.played += 1
            # Places and awards are settled by the last game: going home later promotes nobody.
            self._entrants = (self._entrants | set(game.deal.words)) & seated
            self._award_counts = {
                kind: counts + self._award_counts.get(kind, Counter())
                for kind, counts in award_counts(game).items()
            }

    def podium(self, listed):
        """Each player's place and score. `listed` are those whom the view still shows."""
        scores = [self.scores[player] for player in self._entrants]
        return {
            player: (1 + sum(other > self.scores[player] for other in scores), self.scores[player])
            for player in self._entrants & listed
        }

    def awards(self, listed):
        """Each award's holders and their count."""
        awards = {}
        for kind, counts in self._award_counts.items():
            best = max((counts[player] for player in self._entrants), default=0)
            holders = {player for player in self._entrants if counts[player] == best}
            if best and len(holders) <= 2 and holders & listed:
                awards[kind] = holders & listed, best
        return awards
