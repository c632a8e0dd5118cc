"""One computer player's vote or guess, after two rounds of clues that were written separately.

It sits with three civilians and a spy. Each word has eight trial clues, in the order in which a
person would give them: the first round is drawn from the first four, and the second from the rest.
With `unseen`, every clue that the word's own data holds is left out, and since few remain, two
civilians may then give the same one. The spy describes its own word and does not blend in.
"""

from functools import cache
from pathlib import Path
from random import Random
from statistics import mean

from spyhost.game.word import fold
from spyhost.party.bots.strategy import Character, move
from spyhost.wire.view import BoardClue, HeadCount, OwnSeat, Player, PublicView, Setup
from spyhost.words import meaning

FOLDER = Path(__file__).parents[2] / "data" / "trial-clues"
FOR_TUNING = 100  # the first English pairs, which no published figure includes
OTHERS = ("p1", "p2", "p3", "p4")
ME = "p5"
KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


@cache
def all_pairs(language):
    """Each is two of (word, clues)."""
    _, *lines = (FOLDER / f"{language}.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines)
    return [((a, of_a.split("|")), (b, of_b.split("|"))) for a, of_a, b, of_b in rows]


def pairs(language):
    return all_pairs(language)[FOR_TUNING if language == "en" else 0 :]


def view_of(language, clues, *, white=False):
    """`clues` has a list for each of the other players."""
    rounds = max(map(len, clues.values()))
    board = [
        BoardClue(at + 1, id, given[at])
        for at in range(rounds)
        for id, given in clues.items()
        if at < len(given)
    ]
    ids = (*clues, ME)
    return PublicView(
        **{
            "table": "TEST",
            "version": 1,
            "step": 1,
            "game": 1,
            "phase": "vote",
            "awaits": "ballots",
        },
        **{"voting": "secret", "speaker": None, "result": None, "winner": None, "seats": 12},
        setup=Setup(1, white),
        still_in=HeadCount(len(ids) - 1 - white, 1, white),
        players=tuple(Player(id, id, 0, "in", True, stand_in=id == ME) for id in ids),
        round=rounds,
        order=ids,
        candidates=ids,
        clue_style="typed",
        board=tuple(board),
        language=language,
    )


def not_in_the_data(language, word, clues):
    known = {fold(clue) for tier in meaning.load(language).written_clues(word) for clue in tier}
    return [clue for clue in clues if fold(clue) not in known]


def tables(language, some_pairs, unseen):
    """The civilians' word, the players with the spy first, and their clues. Two for each pair."""
    for pair in some_pairs:
        if unseen:
            pair = [(word, not_in_the_data(language, word, clues)) for word, clues in pair]
        if min(len(clues) for _, clues in pair) < 2:
            continue
        for (word, common), (_, odd) in (pair, pair[::-1]):
            rng = Random(word + odd[0])
            ids = rng.sample(OTHERS, 4)
            clues = {id: [] for id in OTHERS}
            for of_civilians, of_spy in zip(_halves(common), _halves(odd), strict=True):
                drawn = (rng.sample(of_civilians, len(of_civilians)) * 3)[:3]
                fresh = [clue for clue in of_spy if clue not in drawn] or of_spy
                for id, clue in zip(ids, [rng.choice(fresh), *drawn], strict=True):
                    clues[id].append(clue)
            yield word, ids, clues, rng


def _halves(clues):
    return clues[: len(clues) // 2], clues[len(clues) // 2 :]


def vote(language, word, clues, level="sharp", seed=0):
    seat = OwnSeat(ME, word, None, ("vote",), tuple(clues))
    player = Character("Pixel", "careful", level, seed)
    return move(view_of(language, clues), seat, player, Random(0)).target


def guess(language, clues, level="sharp", seed=0):
    seat, player = OwnSeat(ME, None, None, ("guess",)), Character("Pixel", "careful", level, seed)
    return move(view_of(language, clues, white=True), seat, player, Random(0)).text


def finds_the_spy(language, some_pairs, level, *, unseen=False):
    return mean(
        vote(language, word, clues, level, rng.getrandbits(32)) == spy
        for word, (spy, *_), clues, rng in tables(language, some_pairs, unseen)
    )


def names_the_word(language, some_pairs, level, *, unseen=False):
    return mean(
        guess(language, clues, level, rng.getrandbits(32)) == word
        for word, _, clues, rng in tables(language, some_pairs, unseen)
    )


def fair_against_gibberish(language, some_pairs, level, *, unseen=False):
    """How often one fair civilian gets its vote, and how often a civilian who typed gibberish."""
    for_fair, for_gibberish = [], []
    for word, (_, masher, *fair), clues, rng in tables(language, some_pairs, unseen):
        mashed = {**clues, masher: [gibberish(clue, clues, rng) for clue in clues[masher]]}
        target = vote(language, word, mashed, level, rng.getrandbits(32))
        for_fair.append((target in fair) / len(fair))
        for_gibberish.append(target == masher)
    return mean(for_fair), mean(for_gibberish)


def gibberish(instead_of, clues, rng):
    """Keys of one row, or else letters of the table's own script in no order."""
    of_the_table = [each for given in clues.values() for each in "".join(given) if each.isalpha()]
    letters = rng.choice(KEYBOARD) if rng.random() < 0.5 else of_the_table
    return "".join(rng.choices(letters, k=min(max(len(instead_of), 4), 9)))
