"""What a restart has to bring back, kept without the product's help.

The account is a list of moments, one after each change. A restart must return to one of them, and
to none that is earlier than a result which the big screen had shown.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from tests.soak.finding import Finding, require_all


class Row(NamedTuple):
    """One player's part in a game, in the columns of `/results.csv`."""

    table: str
    name: str
    role: str
    word: str
    won: int
    points: int


@dataclass(eq=False)
class Game:
    table: str
    rows: frozenset[Row]
    is_in_a_match: bool
    was_shown: bool = False


@dataclass(frozen=True)
class Table:
    settings: dict
    seats: tuple[tuple[str, str, int], ...]  # id, name and character
    promoted: str | None
    locked: bool
    scores: dict[str, int]
    match: tuple[int, int] | None  # its games, and how many are played

    @classmethod
    def of(cls, view):
        players = [each for each in view["players"] if not each.get("removed")]
        match = view.get("match")
        return cls(
            view["you"]["controls"]["settings"],
            tuple((each["id"], each["name"], each["badge"]) for each in players),
            view.get("promoted"),
            view.get("locked", False),
            {each["name"]: each.get("score", 0) for each in players},
            match and (match["games"], match["played"]),
        )

    def after(self, game):
        gained = Counter({row.name: row.points for row in game.rows})
        scores = {name: score + gained[name] for name, score in self.scores.items()}
        return replace(self, scores=scores, match=self.match and (self.match[0], self.match[1] + 1))


@dataclass(frozen=True)
class Seating:
    tables: dict[str, Table]
    phones: dict[str, tuple]  # by token: its table, its seats, and whether it has the controls

    def without(self, tokens):
        """Without these phones and their tables."""
        codes = {self.phones[token][0] for token in tokens if token in self.phones}
        return Seating(
            {code: table for code, table in self.tables.items() if code not in codes},
            {token: phone for token, phone in self.phones.items() if token not in tokens},
        )


@dataclass(frozen=True)
class Moment:
    seating: Seating
    tonight: tuple[Game, ...] = ()
    earlier: tuple[Game, ...] = ()  # of evenings that have ended

    @property
    def games(self):
        return self.earlier + self.tonight

    def facts(self):
        """In the form of `Account.return_to`'s argument."""
        season = Counter()
        for row in (row for game in self.games for row in game.rows):
            season += {(row.name, "games"): 1, (row.name, "wins"): row.won}
            season += {(row.name, "points"): row.points}
        return facts_of(self.seating, [game.rows for game in self.tonight], season)


def facts_of(seating, results, season):
    """A new evening that nobody has joined yet may come back at the new server's own code."""
    tables = {
        (code, field): value
        for code, table in (seating.tables.items() if seating.phones else ())
        for field, value in vars(table).items()
    }
    return {
        "tables": tables,
        "tokens": seating.phones,
        "results.csv": dict(enumerate(results, start=1)),
        "season": dict(season),
    }


class Account:
    def __init__(self):
        self.moments = [Moment(Seating({}, {}))]  # to any of which a restart may return

    @property
    def now(self):
        return self.moments[-1]

    def note_seating(self, seating, *, is_a_new_evening=False):
        now = Moment(seating, earlier=self.now.games) if is_a_new_evening else self.now
        self.moments.append(replace(now, seating=seating))
        self._check_free_play()

    def note_result(self, game):
        """Before the move that ends it is sent, since its answer may never come."""
        seating = self.now.seating
        tables = seating.tables | {game.table: seating.tables[game.table].after(game)}
        tonight = (*self.now.tonight, game)
        self.moments.append(Moment(Seating(tables, seating.phones), tonight, self.now.earlier))

    def note_shown(self, game):
        game.was_shown = True
        self.moments = [moment for moment in self.moments if game in moment.games]

    def note_saved(self):
        del self.moments[:-1]

    def return_to(self, facts):
        """Go back to the moment that a new server has. Returns the games that are lost by that."""
        differences = [list(_differences(facts, moment.facts())) for moment in self.moments]
        nearest = min(reversed(range(len(differences))), key=lambda at: len(differences[at]))
        if differences[nearest]:
            raise Finding(
                f"the restart brought back none of the {len(differences)} possible moments. "
                "From the nearest it differs in:\n  " + "\n  ".join(differences[nearest][:12])
            )
        lost = self.now.games[len(self.moments[nearest].games) :]
        self.moments = [self.moments[nearest]]
        return lost

    def _check_free_play(self):
        """These points are out of sight during a match, and while somebody is away."""
        points = Counter()
        for game in self.now.tonight:
            points += {row.name: row.points for row in game.rows if not game.is_in_a_match}
        require_all(
            (f"points of {name}", score, points[name])
            for table in self.now.seating.tables.values()
            if not table.match
            for name, score in table.scores.items()
        )


def _differences(facts, expected):
    for what, found in facts.items():
        for key in sorted(found.keys() | expected[what].keys()):
            if found.get(key) != expected[what].get(key):
                yield f"{what} {key}: {found.get(key)}, and not {expected[what].get(key)}"
