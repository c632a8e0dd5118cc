"""What a computer player makes of the board: the civilians' word, and who does not have it.

It weighs stories. In each, the civilians have one word and the spies another, and its own word is
one of the two. A story is as likely as it makes the clues, summed over who the odd ones may be.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from math import exp, log
from typing import NamedTuple

from spyhost.party.bots.strategy.character import Character
from spyhost.wire.view import OwnSeat, PublicView
from spyhost.words import meaning
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.meaning.knowledge import Knowledge
from spyhost.words.meaning.stored import unit

MOST_CLUES, MOST_OF_A_PLAYER = 40, 6  # that it thinks about, the latest first
SIMILAR_WORDS, SUGGESTED_WORDS, WORDS_FOR_A_GUESS = 10, 10, 32
TRUST = 0.7  # clues are not independent, so each counts for less than its fit
BLUFF = 0.4  # how well the clues of a player with no word, or an unthought-of one, fit
FOR_SIMILARITY = 10.0  # how much likelier a word is to be the other one for being similar
UNTHOUGHT_OF = 0.1  # the chance that the other word is none that it has thought of
FOR_NONSENSE = 2.5  # the suspicion that gibberish earns
# People give clues that it has never met, and other computer players do not. Without this
# allowance for each of a person's clues, they would gang up on an innocent person.
FOR_A_PERSON = 0.7
FAR_BEHIND = 0.05  # the share of the likeliest word's chance below which a word is dropped
LEAST_SUSPICION = 0.01  # so that it is never beyond persuading

Fits = Mapping[str, float]  # how well each player's clues fit one word


class Story(NamedTuple):
    civilian_word: str | None  # None is a word that it has not thought of
    is_odd_itself: bool
    log_chance: float
    suspicion: Mapping[str, float]  # of the others who are still in, adding up to 1


class Beliefs:
    def __init__(self, view: PublicView, seat: OwnSeat, player: Character) -> None:
        self.knowledge: Knowledge = meaning.load(view.language or "en")
        # A seat that was handed over may have a word that it has no clues for, and cannot play.
        self.word = seat.word if seat.word and self.knowledge.knows(seat.word) else None
        self._view, self._seat, self._player = view, seat, player
        self._roles = {each.id: each.role for each in view.players if each.role}
        self._others = [
            each.id for each in view.players if each.status == "in" and each.id != seat.id
        ]
        clues = self._clues_taken_in()
        self._texts = tuple(text for texts in clues.values() for text in texts)
        self._heard = {id: list(map(self.knowledge.meaning, texts)) for id, texts in clues.items()}
        people = {each.id for each in view.players if not each.stand_in}
        self._prejudice = {
            id: sum(
                FOR_NONSENSE if each.is_nonsense else -FOR_A_PERSON * (id in people)
                for each in heard
            )
            for id, heard in self._heard.items()
        }

        stories = self._with_a_word(self.word) if self.word else self._without_a_word()
        best = max((story.log_chance for story in stories), default=0)
        total = sum(exp(story.log_chance - best) for story in stories)
        self.oddness = 0.0  # the chance that it is not a civilian
        self.words: dict[str, float] = defaultdict(float)  # that each is the civilians' word
        self._suspicion: dict[str, float] = defaultdict(float)
        for story in stories:
            if (chance := exp(story.log_chance - best) / total) > 1e-4:
                self.oddness += chance * story.is_odd_itself
                for id, share in story.suspicion.items():
                    self._suspicion[id] += chance * share
            if story.civilian_word:
                self.words[story.civilian_word] += chance

    def likeliest_words(self, count: int) -> list[str]:
        """Only those that are in the running beside the likeliest."""
        least = FAR_BEHIND * max(self.words.values(), default=0)
        words = [word for word, chance in self.words.items() if chance >= least]
        return nlargest(count, words, key=self.words.__getitem__)

    def suspicion(self, id: str) -> float:
        """As a log. An odd one suspects whoever the civilians could most easily be turned on."""
        whim = self._player.leaning("whim", id, self._view.round).gauss(0, self._player.skill.whim)
        return log(self._suspicion[id] + LEAST_SUSPICION) + whim

    def fit(self, text: str) -> float:
        """How well a text fits what it takes for the civilians' word."""
        said, words = self.knowledge.meaning(text), self.likeliest_words(3)
        if said.is_nonsense:
            return -FOR_NONSENSE
        fits = sum(
            self.words[word] * self.knowledge.fit(said, self.knowledge.concept(word))
            for word in words
        )
        return fits / (sum(self.words[word] for word in words) or 1)

    def _clues_taken_in(self) -> dict[str, list[str]]:
        heard: dict[str, list[str]] = defaultdict(list)
        attention = self._player.skill.attention
        board = [clue for clue in self._view.board if clue.player != self._seat.id and clue.text]
        for clue in reversed(board[-MOST_CLUES:]):
            said = self.knowledge.meaning(clue.text)
            is_noticed = (
                attention == 1  # which saves the draw
                or said.is_nonsense
                or self._player.leaning("notices", clue.text).random() < attention
            )
            if is_noticed and len(heard[clue.player]) < MOST_OF_A_PLAYER:
                heard[clue.player].append(clue.text)
        return dict(heard)

    def _fits(self, word: str) -> Fits:
        concept, fit = self.knowledge.concept(word), self.knowledge.fit
        return {
            id: TRUST * sum([fit(each, concept) for each in heard])
            for id, heard in self._heard.items()
        }

    def _with_a_word(self, word: str) -> list[Story]:
        own, count = self._fits(word), self._view.still_in
        spies, white = (count.spies, count.white) if count else (1, False)
        if not self._view.setup.spies:
            return [self._story(word, own, _bluffed(own), (0, white), 0, is_odd=False)]
        role = self._roles.get(self._seat.id)  # which it is told on going out
        stories = []
        for other, prior in self._other_words(word).items():
            theirs = self._fits(other) if other else _bluffed(own)
            if role != "spy":
                stories.append(self._story(word, own, theirs, (spies, white), prior, is_odd=False))
            if role == "spy" or (not role and spies):
                partners = spies - (not role)
                stories.append(
                    self._story(other, theirs, own, (partners, white), prior, is_odd=True)
                )
        return stories

    def _other_words(self, word: str) -> dict[str | None, float]:
        """Each with the log of its chance before any clue."""
        knowledge = self.knowledge
        own = knowledge.concept(word)
        words = knowledge.similar(word, SIMILAR_WORDS) + knowledge.suggested_by(
            self._texts, SUGGESTED_WORDS
        )
        direction = unit(own.vector.components)
        scores = {
            each: FOR_SIMILARITY * other.vector.cosine(direction)
            for each in words
            if (other := knowledge.concept(each)).vector is not own.vector
        }
        scale = log((sum(map(exp, scores.values())) or 1) / (1 - UNTHOUGHT_OF))
        return {None: log(UNTHOUGHT_OF), **{each: score - scale for each, score in scores.items()}}

    def _without_a_word(self) -> list[Story]:
        knowledge, seat, view = self.knowledge, self._seat, self._view
        lead = without_note(seat.word or seat.hint)  # a word that it cannot play is still a hint
        hint, theme, drawn = knowledge.meaning(lead), view.theme or None, bool(seat.pictures)
        words = knowledge.suggested_by((lead, *self._texts), WORDS_FOR_A_GUESS, theme, drawn=drawn)
        if not words:
            among = knowledge.words(theme, drawn=drawn)
            words = self._player.leaning("words").sample(among, min(len(among), WORDS_FOR_A_GUESS))
        spies = view.still_in.spies if view.still_in else 0
        stories = []
        for word in words:
            fits, prior = self._fits(word), TRUST * knowledge.fit(hint, knowledge.concept(word))
            stories.append(
                self._story(word, fits, _bluffed(fits), (spies, False), prior, is_odd=True)
            )
        return stories

    def _story(
        self,
        word: str | None,
        civilian: Fits,
        spy: Fits,
        odd_ones: tuple[int, bool],
        prior: float,
        *,
        is_odd: bool,
    ) -> Story:
        """`odd_ones` are the spies and Mister White among the others who are still in."""
        spies, white = odd_ones
        # Those who are out have known roles. The rest count as civilians, and `odds` corrects that.
        by_role = {"spy": spy, "white": _bluffed(civilian) if self._roles else {}}
        log_chance = prior + sum(
            by_role.get(self._roles.get(id, ""), civilian)[id] for id in self._heard
        )
        odds = []  # how much likelier each one's clues are from an odd one than from a civilian
        for id in self._others:
            fit = civilian.get(id, 0.0)
            as_odd = spies * exp(spy.get(id, 0.0) - fit) + white * exp(BLUFF * fit - fit)
            odds.append(as_odd / (spies + white or 1) * exp(self._prejudice.get(id, 0.0)))
        log_chance += log(_over_every_choice(odds, spies + white) or 1e-30)
        if is_odd:
            partners = _shares(odds) if spies and self.word else [0.0] * len(odds)
            odds = self._easiest_to_blame(civilian, partners)
        return Story(word, is_odd, log_chance, dict(zip(self._others, _shares(odds), strict=True)))

    def _easiest_to_blame(self, civilian: Fits, partners: Sequence[float]) -> list[float]:
        """Those whose clues fit worst, less the chance that each is a spy on its own side."""
        return [
            exp(self._prejudice.get(id, 0.0) - (1 - BLUFF) * civilian.get(id, 0.0))
            * (1 + LEAST_SUSPICION - partner)
            for id, partner in zip(self._others, partners, strict=True)
        ]


def _shares(odds: Sequence[float]) -> list[float]:
    total = sum(odds) or 1
    return [each / total for each in odds]


def _bluffed(fits: Fits) -> Fits:
    return {id: BLUFF * fit for id, fit in fits.items()}


def _over_every_choice(odds: Sequence[float], count: int) -> float:
    """The sum, over every way to choose so many, of the product of their odds."""
    sums = [1.0] + [0.0] * count
    for each in odds:
        for chosen in range(count, 0, -1):
            sums[chosen] += sums[chosen - 1] * each
    return sums[count]
