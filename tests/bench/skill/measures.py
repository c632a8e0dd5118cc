"""How well computer players play, whether their manner shows their role, and what they cost.

`trials.py` and `games.py` state the methods. A figure of skill is for easy / normal / sharp.
Everything but the times and the memory is the same on every run.
"""

import gc
import subprocess
import sys
from collections import defaultdict
from statistics import mean, median, stdev
from typing import get_args

from spyhost.game.settings import BotLevel
from spyhost.game.word import Word, fold
from spyhost.wire import requests
from spyhost.words import bank, meaning
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.meaning import stored
from tests.bench.report import milliseconds, p99, verdict
from tests.bench.skill import games, trials
from tests.party.helpers import upload

LEVELS = get_args(BotLevel)
GAMES, GAMES_WITH_A_PERSON = 150, 100
LOADING = """
import sys, time, psutil
from spyhost.words import bank, meaning, pictures
from spyhost.words.guessing import guesses
from spyhost.party.bots import strategy
for language in sys.argv[1:]:  # A table of people needs these too.
    pictures.names(language)
    guesses.prepare(language, *bank.themes(language)["food"][0].shared_clues)
before, began = psutil.Process().memory_info().rss, time.process_time()
for language in sys.argv[1:]:
    knowledge = meaning.load(language)
seconds = time.process_time() - began
for language in sys.argv[1:]:
    knowledge = meaning.load(language)
    for word in knowledge.words()[:200]:
        knowledge.concept(word), knowledge.meaning(knowledge.written_clues(word)[1][0])
print(psutil.Process().memory_info().rss - before, seconds)
"""


def measure(_options):
    for language in sorted(bank.languages(), key=lambda each: each != "en"):
        yield from of_a_language(language)


def of_a_language(language):
    pairs = trials.pairs(language)
    for unseen in (False, True):
        count = sum(1 for _ in trials.tables(language, pairs, unseen))
        label = f"{language}, {'unseen' if unseen else 'all'} clues, {count} tables:"
        least = 0.5 if language == "en" else 0.4
        found = [trials.finds_the_spy(language, pairs, each, unseen=unseen) for each in LEVELS]
        yield f"{label} finds the spy", _shares(found), verdict(f"{least:.0%}", found[-1] >= least)
        named = [trials.names_the_word(language, pairs, each, unseen=unseen) for each in LEVELS]
        target = verdict("35%", named[-1] >= 0.35) if language == "en" else ""
        yield f"{label} names the word", _shares(named), target
        votes = [
            trials.fair_against_gibberish(language, pairs, each, unseen=unseen) for each in LEVELS
        ]
        figure = " / ".join(f"{fair:.1%} against {mashed:.0%}" for fair, mashed in votes)
        target = verdict("a third", 3 * votes[-1][0] <= votes[-1][1])
        yield f"{label} votes for fair clues against gibberish", figure, target


def measure_manner(_options):
    room = games.room_of(6, preset="undercover", spies=1)
    played = [games.play(room, "normal", seed) for seed in range(GAMES)]
    for round in (1, 2):
        for trait, by_role in manner(played, round).items():
            figures = (
                f"{role} {mean(values):.2f} ± {2 * stdev(values) / len(values) ** 0.5:.2f}"
                for role, values in sorted(by_role.items())
            )
            yield f"Round {round}: {trait}", ", ".join(figures), ""
    for unseen in (False, True):
        shares = with_a_person(trials.pairs("en")[:GAMES_WITH_A_PERSON], "normal", unseen=unseen)
        figure = ", ".join(f"{each} {share:.0%}" for each, share in shares.items())
        yield f"First ballots, with a person's {'unseen' if unseen else 'trial'} clues", figure, ""
    wins = [
        mean(each.end["winner"] == side for each in played)
        for side in ("civilians", "spies", "white")
    ]
    yield f"Wins of civilians / spy / Mister White in {GAMES} games", _shares(wins), ""


def with_a_person(pairs, level, *, unseen=False):
    """The share of the computer players' first ballots that one player gets, by kind and role.

    Four of them sit with somebody who gives the trial clues, and says nothing in the discussion.
    """
    clues = {
        word: trials.not_in_the_data("en", word, its) if unseen else its
        for pair in pairs
        for word, its in pair
    }

    def person(view):
        word, given = view.you.seats[0].word, {fold(clue.text) for clue in view.board}
        fair = (each for each in clues[word] if not holds_word(each, Word(word), "en"))
        return next((each for each in fair if fold(each) not in given), None)

    room, shares = games.room_of(5), defaultdict(list)
    upload(room.server, "trial", *([f'"{word}"' for word, _ in pair] for pair in pairs))
    for seed in range(len(pairs)):
        moves = games.play(room, level, seed, person, rounds=1).moves
        seats = [(each.view.you.seats[0], each.move) for each in moves]
        words = {seat.id: seat.word for seat, _ in seats}
        ballots = [
            made.target
            for seat, made in seats
            if isinstance(made, requests.Vote) and seat.id != "p1"
        ]
        for id, word in words.items():
            role = "spy" if list(words.values()).count(word) == 1 else "civilian"
            who, voters = ("person", 4) if id == "p1" else ("computer", 3)
            shares[f"{who} as {role}"].append(ballots.count(id) / voters)
    return {each: mean(values) for each, values in sorted(shares.items())}


def manner(played, round):
    """What a watcher could count of each player, by trait and then by role."""
    knowledge, traits = meaning.load("en"), defaultdict(lambda: defaultdict(list))
    for end, moves in played:
        for player in end["players"]:
            own = [
                each.move
                for each in moves
                if each.view.you.seats[0].id == player["id"]
                and each.view.round == round
                and not each.view.runoff
            ]
            if clue := next((each.text for each in own if isinstance(each, requests.Clue)), None):
                lines = [each.line for each in own if isinstance(each, requests.Say)]
                counted = {
                    "letters in a clue": len(clue),
                    "share of clues that many words have": knowledge.meaning(clue).is_vague,
                    "lines, other than answers": sum(line != "defend" for line in lines),
                    "changes of mind": lines.count("persuaded"),
                    "answers when accused": lines.count("defend"),
                }
                for trait, value in counted.items():
                    traits[trait][player["role"]].append(float(value))
    return traits


def measure_cost(_options):
    meaning.load("en")
    for players, count, preset, style in (
        (5, 30, "undercover", "typed"),
        (20, 1, "classic", "together"),
    ):
        room = games.room_of(players, preset=preset, clue_style=style)
        # The scripted phones keep every view, and a collection of those would be timed too.
        gc.disable()
        times = [
            made.seconds for seed in range(count) for made in games.play(room, seed=seed).moves
        ]
        gc.enable()
        figure = ", ".join(
            f"{name} {milliseconds(of(times))}"
            for name, of in (("median", median), ("p99", p99), ("worst", max))
        )
        yield (
            f"{len(times)} decisions among {players}",
            figure,
            verdict("at most 20 ms", max(times) <= 0.02),
        )
    for languages in (["en"], ["zh"], bank.languages()):
        size, seconds = map(
            float, subprocess.check_output([sys.executable, "-c", LOADING, *languages]).split()
        )
        figure = f"{size / 1e6:.0f} MB, {milliseconds(seconds)}"
        yield f"Loading {' '.join(languages)}", figure, verdict("at most 60 MB", size <= 60e6)
    size = data_size()
    yield "The data", f"{size / 1e6:.1f} MB", verdict("at most 20 MB", size <= 20e6)


def data_size():
    files = (
        of(each) for each in bank.languages() for of in (stored.clues_file, stored.vectors_file)
    )
    return sum(file.stat().st_size for file in files)


def _shares(shares):
    return " / ".join(f"{each:.0%}" for each in shares)
