import pytest

from spyhost.game.word import Word
from spyhost.words.guessing.giveaways import holds_word


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("Tea", "tea"),
        ("Tea", "hot TEA!"),
        ("Tea", "green teas"),
        ("Tea", "tea-time"),
        ("Tea", "t e a"),
        ("Tea", "tea🍵"),
        ("Tea", "#tea"),
        ("Tea", "喝tea吧"),
        ("Tea", "ｔｅａ"),
        ("Tea", "te\u200ba"),
        ("Cat", "the cat’s whiskers"),
        ("Mouse", "three blind mice"),
        ("Gloves", "one glove"),
        ("Ice cream", "icecream van"),
        ("Crème brûlée", "my creme brulee"),
        ("The Lion King", "lion king songs"),
        ("Bat (animal)", "a bat"),
        ("Tom & Jerry", "tom and jerry"),
        ("C++", "like c++"),
        ("Eau", "de l’eau"),
        ("电饭锅", "我的電飯鍋很好"),
        ("ラーメン", "らーめんが好き"),
        ("사과", "사과는 빨개요"),
        ("أسد", "هذا اسد"),
    ],
)
def test_a_clue_holds_the_word_however_it_is_typed(word, clue):
    assert holds_word(clue, Word(word), None)


@pytest.mark.parametrize(
    ("word", "clue"),
    [
        ("Tea", "teapot"),
        ("Tea", "steam"),
        ("Tea", "late afternoon"),
        ("Ant", "an orange giant"),
        ("Ice cream", "cream and ice"),
        ("The Lion King", "the king"),
        ("Bat (animal)", "an animal"),
        ("C++", "c"),
        ("电饭锅", "做饭的锅"),
    ],
)
def test_a_part_of_the_word_or_a_longer_word_is_a_clue_like_any_other(word, clue):
    assert not holds_word(clue, Word(word), "en")


def test_a_listed_spelling_is_the_word_too():
    assert holds_word("paper airplane", Word("Plane", also=("Airplane",)), "en")
