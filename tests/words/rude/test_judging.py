import time
from pathlib import Path

import pytest

from spyhost.words import bank
from spyhost.words.rude import judging, lists
from spyhost.words.rude.finding import Text
from tests.words.rude.cases import DISGUISED, HARMLESS, SLOWEST
from tests.words.rude.make_lists import texts_of_the_bank


def is_rude(text, language="en", phone=None):
    return judging.holds_a_listed_word(Text(text), language, [phone], [])


@pytest.mark.parametrize("language", DISGUISED)
def test_rude_words_are_found_through_disguises(language):
    assert [text for text in DISGUISED[language] if not is_rude(text, language)] == []


@pytest.mark.parametrize("language", HARMLESS)
def test_harmless_words_pass(language):
    assert [text for text in HARMLESS[language] if is_rude(text, language)] == []


def test_every_language_of_the_bank_has_a_list_and_english_counts_in_each():
    assert set(DISGUISED) == set(bank.languages())
    assert all(is_rude("Sh1t", language) for language in bank.languages())


def test_a_word_that_is_harmless_nowhere_is_stopped_at_every_table():
    assert all(map(is_rude, ["merde", "p u t a i n", "Scheisse", "傻逼", "씨발"]))


def test_the_phones_language_adds_words_but_excuses_none():
    assert (is_rude("chatte"), is_rude("chatte", phone="fr")) == (False, True)
    assert not is_rude("bite", "en", phone="fr")
    assert not is_rude("con leche", "es", phone="fr")
    assert (is_rude("dick", "de"), is_rude("dick", "en", phone="de")) == (False, True)


@pytest.mark.slow
@pytest.mark.parametrize("language", bank.languages())
def test_an_entry_of_one_bank_passes_at_a_table_of_any_language(language):
    """But for one that is itself a rude word in the table's language, or in English."""
    texts = set(texts_of_the_bank(language))
    suspects = [text for text in texts if any(lists.load().finder.find(Text(text)))]
    stopped = {text for text in suspects for table in bank.languages() if is_rude(text, table)}
    assert stopped <= {"bite", "retard", "KRL", "TG"}


def test_the_worst_texts_are_quick():
    is_rude("warm up")
    for text in SLOWEST:
        began = time.process_time()
        is_rude(text)
        assert time.process_time() - began < 0.1, text


def test_the_data_is_small_and_credited():
    licence = Path(lists.FILE).with_name("rude-words-licence.txt").read_text(encoding="utf-8")
    assert lists.FILE.stat().st_size < 150_000
    assert "Shutterstock" in licence
