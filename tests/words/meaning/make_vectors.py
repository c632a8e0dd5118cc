"""Write spyhost/data/meaning/: `python -m tests.words.meaning.make_vectors [LANGUAGE ...]`.

It needs the `vectors` extra, and refuses clues that do not pass `check_clues`. A language's terms
are its commonest words and those of its written clues. A sentence model gives each a vector, and
a word's vector is the mean of its name's and its clues'.
"""

import sys

import msgspec
import numpy as np
import wordfreq
from sklearn.feature_extraction.text import TfidfVectorizer

from spyhost.words import bank
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.meaning import stored, vocabulary
from spyhost.words.meaning.stored import DIMENSIONS, NEAR_TERMS, NEAREST
from spyhost.words.meaning.vocabulary import Vocabulary, key_of, tokens_of
from tests.words.meaning import check_clues
from tests.words.meaning.embedding import embed

COMMON_TERMS = {"en": 32_000}
COMMON_TERMS_ELSEWHERE = 7_000
FOR_SPLITTING = 80_000  # common words, by which Chinese and Japanese clues are split
HALF_WEIGHT_AT = 5e-4  # the frequency of a term that counts half
WHITENING = 0.5
FOR_THE_NAME = 2.0  # a word's own name counts as this many clues
BARELY_NEAR = 0.3  # the score of two terms whose `nearness` is 0
FOR_SPELLING = 0.6  # how far a like spelling closes the gap between two terms


def build(language):
    rows = {word: stored.tiers_of(row) for word, row in stored.read_clues(language).items()}
    words = sorted(rows)
    texts = [
        [without_note(word), *(clue for tier in rows[word] for clue in tier)] for word in words
    ]
    spelling, frequency = terms_of(language, [text for each in texts for text in each])
    terms = sorted(spelling)
    weights = np.array(
        [HALF_WEIGHT_AT / (HALF_WEIGHT_AT + frequency.get(term, 0)) for term in terms]
    )
    finder = Vocabulary(terms)
    parsed = [[[part[0] for part in finder.terms_in(text)] for text in each] for each in texts]
    word_terms = [sorted({term for text in each for term in text}) for each in parsed]

    vectors = reduced(embed([spelling[term] for term in terms], language))
    near, nearness = nearest(terms, vectors, sorted({term for each in word_terms for term in each}))
    of_words = word_vectors(parsed, vectors, weights)
    return stored.Stored(
        terms=terms,
        term_vectors=packed(vectors, stored.TERM_CODING),
        weights=as_bytes(weights),
        near=near.astype("<u2").tobytes(),
        nearness=as_bytes((nearness - BARELY_NEAR) / (1 - BARELY_NEAR), NEAREST),
        familiarity=as_bytes((vectors @ of_words.T).max(axis=1)) if language == "en" else b"",
        words=words,
        word_vectors=packed(of_words, stored.WORD_CODING),
        word_terms=[np.array(each, dtype="<u2").tobytes() for each in word_terms],
    )


def terms_of(language, texts):
    """Each term's usual spelling, which is what the model is given, and its frequency."""
    code = language.partition("-")[0]
    frequencies, usual, frequency = wordfreq.get_frequency_dict(code), {}, {}
    for word in filter(str.isalnum, wordfreq.top_n_list(code, FOR_SPLITTING)):
        usual.setdefault(key := key_of(word), word)
        frequency.setdefault(key, frequencies[word])
    common = wordfreq.top_n_list(code, COMMON_TERMS.get(language, COMMON_TERMS_ELSEWHERE))
    spelling = {key_of(word): usual[key_of(word)] for word in common if word.isalnum()}
    listed = sorted(usual)
    splitter = Vocabulary(listed)
    for token in (token for text in texts for token in tokens_of(text)):
        key, is_katakana = key_of(token), "ァ" <= token[0] <= "ヺ"
        if vocabulary.is_unspaced(key) and not is_katakana:
            for piece in (listed[part[0]] for part in splitter.terms_in(token)):
                spelling.setdefault(piece, usual[piece])
            for character in filter(vocabulary.is_chinese, token):
                spelling.setdefault(key_of(character), character)
            if not splitter.terms_in(token):
                spelling.setdefault(key, token)
        else:
            spelling.setdefault(key, token.lower())
    spelling.pop("", None)
    return spelling, frequency


def reduced(vectors):
    """The main directions, partly evened out, and turned so that all components vary alike."""
    vectors = normalised(vectors)
    vectors -= vectors.mean(axis=0)
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    main = axes[:, -DIMENSIONS:] / variances[-DIMENSIONS:] ** (WHITENING / 2)
    turn, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))
    return normalised(vectors @ (main @ turn).astype(np.float32))


def nearest(terms, vectors, clue_terms):
    """By meaning and by spelling, since the models miss many inflections outside English."""
    letters = TfidfVectorizer(analyzer=letter_groups, dtype=np.float32).fit_transform(terms)
    of_clues, letters_of_clues = vectors[clue_terms].T.copy(), letters[clue_terms].T.tocsr()
    near, nearness = [], []
    for start in range(0, len(terms), 1000):
        scores = vectors[start : start + 1000] @ of_clues
        alike = (letters[start : start + 1000] @ letters_of_clues).tocoo()
        scores[alike.row, alike.col] += (
            FOR_SPELLING * alike.data * (1 - scores[alike.row, alike.col])
        )
        best = np.argpartition(-scores, NEAR_TERMS, axis=1)[:, :NEAR_TERMS]
        best = np.take_along_axis(best, np.argsort(-np.take_along_axis(scores, best, 1)), 1)
        near.append(np.array(clue_terms)[best])
        nearness.append(np.take_along_axis(scores, best, 1))
    return np.vstack(near), np.vstack(nearness)


def letter_groups(term):
    if any(map(vocabulary.is_chinese, term)):
        return list(filter(vocabulary.is_chinese, term))
    bare = term[2:] if term.startswith("ال") else term
    size = 2 if vocabulary.is_hangul(term[0]) else 4 if term.isascii() else 3
    return [f" {bare}"[at : at + size] for at in range(max(1, len(bare) + 2 - size))]


def word_vectors(parsed, vectors, weights):
    sums = []
    for texts in parsed:
        of_texts = normalised(np.array([weights[text] @ vectors[text] for text in texts]))
        sums.append(of_texts[1:].sum(axis=0) + FOR_THE_NAME * of_texts[0])
    of_words = normalised(np.array(sums, dtype=np.float32))
    return normalised(of_words - of_words.mean(axis=0))


def normalised(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9)


def packed(vectors, coding):
    """Each component gets the closest value, and the first of a byte takes its highest bits."""
    values = np.array(coding.values)
    codes = np.digitize(vectors, (values[:-1] + values[1:]) / 2).reshape(-1, coding.in_a_byte)
    return (codes @ len(values) ** np.arange(coding.in_a_byte)[::-1]).astype(np.uint8).tobytes()


def as_bytes(shares, most=255):
    return np.round(shares.clip(0, 1) * most).astype(np.uint8).tobytes()


def main(languages):
    for language in languages:
        if faults := list(check_clues.faults_in(language)):
            sys.exit("\n".join(faults))
        file = stored.vectors_file(language)
        file.parent.mkdir(exist_ok=True)
        size = file.write_bytes(msgspec.msgpack.encode(build(language)))
        print(f"{file.name}: {size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or bank.languages())
