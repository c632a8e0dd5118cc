"""A sample of the benchmark in `tests/bench/skill/`."""

import pytest

from spyhost.words import bank
from tests.bench.skill import trials


@pytest.mark.parametrize("count", [12, pytest.param(300, marks=pytest.mark.slow)])
def test_a_sharp_player_meets_the_english_targets_on_unseen_clues(count):
    pairs = trials.pairs("en")[:count]
    assert trials.finds_the_spy("en", pairs, "sharp", unseen=True) >= 0.5
    assert trials.names_the_word("en", pairs, "sharp", unseen=True) >= 0.35
    fair, gibberish = trials.fair_against_gibberish("en", pairs, "sharp", unseen=True)
    assert 3 * fair <= gibberish


@pytest.mark.slow
@pytest.mark.parametrize("language", sorted(set(bank.languages()) - {"en"}))
def test_a_sharp_player_finds_the_spy_in_each_other_language(language):
    assert trials.finds_the_spy(language, trials.pairs(language), "sharp", unseen=True) >= 0.4


@pytest.mark.slow
def test_the_levels_differ():
    easy, normal, sharp = (
        trials.finds_the_spy("en", trials.pairs("en"), level)
        for level in ("easy", "normal", "sharp")
    )
    assert 0.35 < easy < normal - 0.1 < sharp - 0.2
