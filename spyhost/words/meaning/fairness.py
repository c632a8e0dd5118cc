"""Whether a clue is fair for a word. Computer players are stricter than the game is with people."""

from spyhost.game.word import Word
from spyhost.words import languages
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.meaning.vocabulary import (
    common_start,
    is_chinese,
    is_hangul,
    keys_of,
    without_clitics,
)


def is_fair(clue: str, word: Word, language: str) -> bool:
    return not (holds_a_part(clue, word.text, language) or holds_word(clue, word, language))


def holds_a_part(clue: str, word: str, language: str) -> bool:
    """As "snow" does of Snowman, "dogs" of Hot dog, "baking" of Baker and 火 of 火锅."""
    of_clue, of_word = _parts(clue, language), _parts(without_note(word), language)
    shared = set("".join(of_clue)) & set("".join(of_word))
    return any(map(is_chinese, shared)) or any(_overlap(a, b) for a in of_clue for b in of_word)


def _parts(text: str, language: str) -> list[str]:
    facts = languages.get(language)
    keys = [key for key in keys_of(text) if key not in (*facts.articles, *facts.ampersand)]
    return keys + [bare for key in keys for bare in without_clitics(key)[:1]]


def _overlap(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if is_hangul(short[0]):
        return len(short) >= 2 and short in long
    if len(short) < 3:
        return False
    stem = common_start(short, long)
    is_a_form = stem >= 5 or (stem >= 3 and {short[stem:], long[stem:]} <= {"e", "er", "ing", "ed"})
    return (
        is_a_form
        or long.startswith(short)
        or long.endswith(short)
        or (len(short) > 4 and short in long)
    )
