from random import Random

import pytest

from spyhost.game.refusal import Refused
from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.picker import LONG_LIST, PairPicker, Playable, key_of

SEEDS = range(20)


def playable(*texts, level=None):
    words = tuple(map(Word, texts))
    return Playable(key_of(words), Entry(words, level=level))


def theme(name, size, level=None):
    return [playable(f"{name}{n}a", f"{name}{n}b", level=level) for n in range(size)]


def play(picker, entries, games, level=None):
    """The entries of so many games at one table, with a return to the lobby after each."""
    played = []
    for _ in range(games):
        played.append(picker.draw("table", entries, level).source)
        picker.release("table")
    return played


def test_the_same_words_are_the_same_pair_in_any_order_or_spelling():
    assert playable("Café", "Ice tea").key == playable("ICE-TEA", "cafe").key


def test_no_pair_returns_until_all_are_used_up_in_any_pass():
    entries, picker = theme("x", 7), PairPicker(Random(0))
    passes = [play(picker, entries, 7) for _ in range(5)]
    assert all(set(each) == set(entries) for each in passes)
    assert len({tuple(each) for each in passes}) > 1


def test_a_new_pass_never_opens_with_the_pair_just_played():
    entries = theme("x", 2)
    for seed in SEEDS:
        played = play(PairPicker(Random(seed)), entries, 8)
        assert played == played[:2] * 4


def test_a_used_up_theme_stays_used_when_another_is_switched_on():
    small, large = theme("small", 3), theme("large", 6)
    for seed in SEEDS:
        picker = PairPicker(Random(seed))
        play(picker, small, 4)
        assert picker.count_fresh(small) == 0
        assert set(play(picker, small + large, 6)) == set(large)


def test_a_single_pair_can_be_played_again():
    entries, picker = theme("x", 1), PairPicker(Random(0))
    assert [picker.draw("table", entries, None).source for _ in range(3)] == entries * 3


def test_two_tables_never_hold_the_same_pair():
    entries, rng = theme("x", 3), Random(0)
    picker, held = PairPicker(rng), {}
    for table in rng.choices("ABC", k=200):
        held[table] = picker.draw(table, entries, None).key
        assert len(set(held.values())) == len(held)
    with pytest.raises(Refused, match="no_pairs"):
        picker.draw("D", entries, None)


def test_a_pair_in_play_still_counts_as_fresh():
    entries, picker = theme("x", 3), PairPicker(Random(0))
    picker.draw("table", entries, None)
    assert picker.count_fresh(entries) == 3
    picker.release("table")
    assert picker.count_fresh(entries) == 2


def test_the_level_is_followed_as_nearly_as_is_possible_without_a_repeat():
    entries = [each for level in (1, 2, 3) for each in theme(f"level{level}", 2, level)]
    played = play(PairPicker(Random(0)), entries, 6, level=3)
    assert [each.entry.level for each in played] == [3, 3, 2, 2, 1, 1]


def test_a_pair_with_no_level_suits_every_level():
    plain = playable("a", "b")
    assert play(PairPicker(Random(0)), [*theme("x", 9, level=2), plain], 1, level=1) == [plain]


def test_a_deal_takes_any_two_of_a_group():
    group = playable("a", "b", "c")
    pairs = {PairPicker(Random(seed)).draw("table", [group], None).key for seed in SEEDS}
    assert pairs == {playable(*two).key for two in ("ab", "ac", "bc")}


def test_a_group_avoids_two_words_that_were_played_together():
    for seed in SEEDS:
        picker = PairPicker(Random(seed))
        play(picker, [playable("a", "b"), playable("a", "c")], 2)
        assert picker.draw("table", [playable("a", "b", "c")], None).key == playable("b", "c").key


def test_a_group_is_not_dealt_while_another_table_holds_two_of_its_words():
    picker = PairPicker(Random(0))
    picker.draw("A", [playable("a", "b")], None)
    with pytest.raises(Refused, match="no_pairs"):
        picker.draw("B", [playable("a", "b", "c")], None)


def test_pairs_for_paper_are_all_different_even_across_the_end_of_a_pass():
    entries, picker = theme("x", 5), PairPicker(Random(0))
    play(picker, entries, 3)
    assert {draw.source for draw in picker.draw_for_paper(5, entries, None)} == set(entries)
    assert picker.count_fresh(entries) == 0


def test_asking_for_more_paper_games_than_pairs_uses_none():
    entries, picker = theme("x", 5), PairPicker(Random(0))
    played = play(picker, entries, 2)
    with pytest.raises(Refused, match="no_pairs"):
        picker.draw_for_paper(6, entries, None)
    assert set(played + play(picker, entries, 3)) == set(entries)


def test_forty_tables_are_dealt_without_going_through_a_long_list_of_groups():
    class Unwalkable(list):
        def __iter__(self):
            raise AssertionError("it went through the list")

    groups = Unwalkable([playable(f"a{n}", f"b{n}", f"c{n}") for n in range(LONG_LIST)])
    picker = PairPicker(Random(1))
    picker.remember([groups[n].key for n in range(LONG_LIST // 2)])
    dealt = {picker.draw(table, groups, 2).source for table in range(40)}
    assert picker.count_fresh(dealt) == 40


def test_pairs_of_earlier_evenings_come_round_before_tonights():
    entries, picker = theme("x", 4), PairPicker(Random(0))
    tonight = play(picker, entries[:2], 2)
    picker.remember([each.key for each in entries])
    assert picker.played([]) == [each.key for each in entries[2:] + tonight]
    assert play(picker, entries, 1)[0] in entries[2:]


def test_twenty_games_on_paper_take_one_look_through_a_long_list():
    class Counting(list):
        looks = 0

        def __iter__(self):
            self.looks += 1
            return super().__iter__()

    entries = Counting(playable(f"a{n}", f"b{n}") for n in range(500))
    assert len({draw.key for draw in PairPicker(Random(1)).draw_for_paper(20, entries, 2)}) == 20
    assert entries.looks == 1
