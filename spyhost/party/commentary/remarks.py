"""Choosing the one remark that a table is shown, in its lobby or with its podium."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from spyhost.party.club.figures import Figures
from spyhost.party.commentary.facts import true_remarks
from spyhost.wire.view import ClubRemark

# A kind and its members. The same words with another number would still sound like a repeat.
Subject = tuple[str, tuple[str, ...]]


class Remarks:
    def __init__(self, told: Counter[Subject]) -> None:
        """`told` is shared by all tables, because people move between them."""
        self.current: ClubRemark | None = None
        self._told = told
        self._latest: Subject | None = None
        self._step: int | None = None  # in which that was chosen

    def withhold(self) -> None:
        self.current = None

    def choose(self, season: Figures, members: Mapping[str, str], step: int) -> None:
        """A remark stays through its step while it is true, whoever comes or goes."""
        true = {_subject_of(each, members): each for each in true_remarks(season, members)}
        if step != self._step or self._latest not in true:
            others = [each for each in true if each != self._latest]
            subject = self._least_told(others, seed=season.games)
            if not subject:
                return
            self._told[subject] += 1
            self._latest, self._step = subject, step
        self.current = true[self._latest]

    def _least_told(self, subjects: list[Subject], seed: int) -> Subject | None:
        """Chance picks the kind first, because there are far more pairs than people."""
        kinds: Counter[str] = Counter()
        for (kind, _), times in self._told.items():
            kinds[kind] += times
        rng = Random(seed)  # not the party's, which deals the roles
        luck = {kind: rng.random() for kind, _ in subjects}
        rng.shuffle(subjects)
        return min(
            subjects,
            key=lambda each: (self._told[each], kinds[each[0]], luck[each[0]]),
            default=None,
        )


def _subject_of(remark: ClubRemark, members: Mapping[str, str]) -> Subject:
    ids = [members[player] for player in remark.players]
    return remark.kind, tuple(ids if remark.kind == "catches" else sorted(ids))
