from random import Random

import pytest

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.words import library as limits
from spyhost.words.deck import Card, Deck, key_of
from spyhost.words.entry import Entry
from spyhost.words.library import Library, OwnList

SEEDS = range(20)


def entry(*words, **fields):
    return Entry(tuple(map(Word, words)), **fields)


def card(*words, level=None):
    return Card(key_of(map(Word, words)), entry(*words, level=level))


def theme(name, size, level=None):
    return [card(f"{name}{n}a", f"{name}{n}b", level=level) for n in range(size)]


def play(deck, cards, games, level=None):
    """The cards of so many games at one table, with a return to the lobby after each."""
    played = []
    for _ in range(games):
        played.append(deck.draw("table", cards, level).card)
        deck.release("table")
    return played


def test_the_same_words_are_the_same_pair_in_any_order_or_spelling():
    assert card("Café", "Ice tea").key == card("ICE-TEA", "cafe").key


def test_no_pair_returns_until_all_are_used_up_in_any_pass():
    cards, deck = theme("x", 7), Deck(Random(0))
    passes = [play(deck, cards, 7) for _ in range(5)]
    assert all(set(each) == set(cards) for each in passes)
    assert len({tuple(each) for each in passes}) > 1


def test_a_new_pass_never_opens_with_the_pair_just_played():
    cards = theme("x", 2)
    for seed in SEEDS:
        played = play(Deck(Random(seed)), cards, 8)
        assert played == played[:2] * 4


def test_a_used_up_theme_stays_used_when_another_is_switched_on():
    small, large = theme("small", 3), theme("large", 6)
    for seed in SEEDS:
        deck = Deck(Random(seed))
        play(deck, small, 4)
        assert deck.count_fresh(small) == 0
        assert set(play(deck, small + large, 6)) == set(large)


def test_a_single_pair_can_be_played_again():
    cards, deck = theme("x", 1), Deck(Random(0))
    assert [deck.draw("table", cards, None).card for _ in range(3)] == cards * 3


def test_two_tables_never_hold_the_same_pair():
    cards, rng = theme("x", 3), Random(0)
    deck, held = Deck(rng), {}
    for table in rng.choices("ABC", k=200):
        held[table] = deck.draw(table, cards, None).key
        assert len(set(held.values())) == len(held)
    with pytest.raises(Refused, match="no_pairs"):
        deck.draw("D", cards, None)


def test_a_pair_in_play_still_counts_as_fresh():
    cards, deck = theme("x", 3), Deck(Random(0))
    deck.draw("table", cards, None)
    assert deck.count_fresh(cards) == 3
    deck.release("table")
    assert deck.count_fresh(cards) == 2


def test_the_level_is_kept_to_as_nearly_as_no_repeats_allows():
    cards = [card for level in (1, 2, 3) for card in theme(f"level{level}", 2, level)]
    played = play(Deck(Random(0)), cards, 6, level=3)
    assert [card.entry.level for card in played] == [3, 3, 2, 2, 1, 1]


def test_a_pair_with_no_level_suits_every_level():
    plain = card("a", "b")
    assert play(Deck(Random(0)), [*theme("x", 9, level=2), plain], 1, level=1) == [plain]


def test_a_deal_takes_any_two_of_a_group():
    group = card("a", "b", "c")
    pairs = {Deck(Random(seed)).draw("table", [group], None).key for seed in SEEDS}
    assert pairs == {frozenset("ab"), frozenset("ac"), frozenset("bc")}


def test_a_group_avoids_two_words_that_were_played_together():
    for seed in SEEDS:
        deck = Deck(Random(seed))
        play(deck, [card("a", "b"), card("a", "c")], 2)
        assert deck.draw("table", [card("a", "b", "c")], None).key == {"b", "c"}


def test_a_group_is_not_dealt_while_another_table_holds_two_of_its_words():
    deck = Deck(Random(0))
    deck.draw("A", [card("a", "b")], None)
    with pytest.raises(Refused, match="no_pairs"):
        deck.draw("B", [card("a", "b", "c")], None)


def test_pairs_for_paper_are_all_different_even_across_the_end_of_a_pass():
    cards, deck = theme("x", 5), Deck(Random(0))
    play(deck, cards, 3)
    assert {draw.card for draw in deck.draw_for_paper(5, cards, None)} == set(cards)
    assert deck.count_fresh(cards) == 0


def test_asking_for_more_paper_games_than_pairs_uses_none():
    cards, deck = theme("x", 5), Deck(Random(0))
    played = play(deck, cards, 2)
    with pytest.raises(Refused, match="no_pairs"):
        deck.draw_for_paper(6, cards, None)
    assert set(played + play(deck, cards, 3)) == set(cards)


def test_a_pair_in_two_kept_themes_is_one_card():
    library = Library()
    library.add(OwnList.of("mine", [entry("dog", "cat")]))
    classic = library.cards("en", {"classic"})
    assert len(library.cards("en", {"classic", "mine"})) == len(classic)


def test_an_own_theme_never_takes_the_name_of_another():
    library, food = Library(), OwnList.of("food", [entry("a", "b")])
    assert library.add(food) + library.add(food) == ["food (2)", "food (3)"]


def test_a_list_replaces_only_the_list_of_the_same_name():
    library, long_name = Library(), "x" * limits.MAX_THEME_NAME
    for name, word in [(long_name + "1", "old"), (long_name + "2", "b"), (long_name + "1", "new")]:
        library.replace(OwnList.of(name, [entry(word, "z")]))
    assert {cards[0].entry.words[0].text for cards in library.own.values()} == {"new", "b"}


def test_a_list_with_very_many_themes_becomes_one():
    entries = [entry(f"a{n}", "b", theme=f"t{n}") for n in range(limits.MAX_THEMES_IN_A_LIST + 1)]
    assert list(OwnList.of("mine", entries).themes) == ["mine"]
    assert len(OwnList.of("mine", entries[1:]).themes) == limits.MAX_THEMES_IN_A_LIST


def test_a_list_past_the_limit_is_refused_and_the_others_stay():
    library = Library()
    for n in range(limits.MAX_OWN_THEMES):
        library.replace(OwnList.of(f"list {n}", [entry("a", "b")]))
    before = dict(library.own)
    with pytest.raises(Refused, match="too_many_lists"):
        library.replace(OwnList.of("one more", [entry("a", "b")]))
    assert library.own == before
