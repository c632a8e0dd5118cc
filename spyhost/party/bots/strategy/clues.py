"""Choosing a clue: first how telling it is to be, and then one of that kind that blends in."""

from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random
from zlib import crc32

from spyhost.game.word import fold
from spyhost.party.bots.strategy.beliefs import MOST_CLUES, Beliefs
from spyhost.party.bots.strategy.character import Character
from spyhost.wire.view import OwnSeat, PublicView
from spyhost.words.meaning import borrowing
from spyhost.words.meaning.fairness import holds_a_part, is_fair
from spyhost.words.meaning.vocabulary import keys_of

VAGUE, MIDDLING, TELLING = range(3)
SURE = 0.75  # of the civilians' word
TELLING_WHEN_SURE = 0.3
FITS_WELL = 2.5  # beyond this, a better fit does not blend in any better
FOR_A_COPY = 2.0  # the appeal that a clue loses if it shares a term with the board
VARIETY = 0.5
WORDS_TO_BLUFF_FROM = 4
MOST_WEIGHED = 24


def choose(
    view: PublicView, seat: OwnSeat, player: Character, beliefs: Beliefs, rng: Random
) -> str | None:
    """None only where it knows no word at all."""
    knowledge = beliefs.knowledge
    given = {fold(clue.text) for clue in view.board}
    latest = [clue.text for clue in view.board[-MOST_CLUES:]]
    said = frozenset().union(*(knowledge.meaning(text).terms for text in latest))
    phrases = [set(keys_of(text)) for text in latest]
    blends_in = not beliefs.word or player.skill.blends_in
    likeliest = beliefs.likeliest_words(1)
    held = beliefs.word or next(iter(likeliest), None)
    if not held:
        return None
    unspoken = {*likeliest, seat.word or held}

    def appeal(clue: str) -> float:
        fit = min(beliefs.fit(clue), FITS_WELL) if blends_in else 0
        copies = not said.isdisjoint(knowledge.meaning(clue).terms)
        return fit - FOR_A_COPY * copies + rng.gauss(0, VARIETY)

    kind = _kind(view, player, beliefs, rng)
    for clues in _choices(beliefs, held, kind, blends_in=blends_in):
        fresh = [
            clue
            for clue in dict.fromkeys(clues)
            if fold(clue) not in given
            and not any(map(set(keys_of(clue)).issubset, phrases))  # "white" after "snow white"
            and _is_its_to_give(clue, view, seat)
        ]
        for clue in sorted(fresh[:MOST_WEIGHED], key=appeal, reverse=True):
            if is_fair(clue, knowledge.concept(held).word, knowledge.language) and not any(
                holds_a_part(clue, word, knowledge.language) for word in unspoken
            ):
                return clue
    return None


def _kind(view: PublicView, player: Character, beliefs: Beliefs, rng: Random) -> int:
    """The first round's does not depend on its beliefs, which would show its role."""
    draw, vagueness = rng.random(), player.habits.vagueness
    if view.round <= 1 or max(beliefs.words.values(), default=0) < SURE:
        return VAGUE if draw < vagueness else MIDDLING
    somebody_may_guess = "last_word" in view.twists or (view.still_in and view.still_in.white)
    has_telling_ones = not beliefs.word or beliefs.knowledge.written_clues(beliefs.word)
    if draw > 1 - TELLING_WHEN_SURE and has_telling_ones and not somebody_may_guess:
        return TELLING
    return VAGUE if draw < vagueness / 3 else MIDDLING


def _choices(beliefs: Beliefs, held: str, kind: int, *, blends_in: bool) -> Iterator[Sequence[str]]:
    """Lists of clues, each to be tried when those before it are used up."""
    knowledge, words = beliefs.knowledge, [held]
    if not beliefs.word:
        words = beliefs.likeliest_words(WORDS_TO_BLUFF_FROM)
    elif blends_in and beliefs.oddness > 0.5:
        words += beliefs.likeliest_words(2)
    for each in (kind, *(other for other in (MIDDLING, VAGUE, TELLING) if other != kind)):
        yield [clue for word in words for clue in borrowing.clues_for(knowledge, word)[each]]
    for word in chain(knowledge.similar(held, borrowing.LENDERS), knowledge.words()):
        yield knowledge.written_clues(word)[VAGUE]


def _is_its_to_give(clue: str, view: PublicView, seat: OwnSeat) -> bool:
    """Where all type at once, computer players share the clues out, so that none match."""
    typing = sorted(each.id for each in view.players if each.stand_in and each.id in view.order)
    if view.clue_style != "together" or seat.id not in typing:
        return True
    number = Random(crc32(f"{view.table} {view.step} {fold(clue)}".encode())).randrange(len(typing))
    return typing[number] == seat.id
