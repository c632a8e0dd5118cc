"""Which clues hold their author's word. The cases are model-labelled."""

from spyhost.game.word import Word
from spyhost.words.guessing.giveaways import holds_word
from tests.words.cases import cases

HOLD_THE_WORD = {
    None: """
        Tea=tea; Tea=hot TEA!; Tea=green teas; Tea=tea-time; Tea=t e a; Tea=tea🍵; Tea=#tea
        Tea=喝tea吧; Tea=ｔｅａ; Tea=te\u200ba; Cat=the cat’s whiskers; Mouse=three blind mice
        Gloves=one glove; Ice cream=icecream van; Crème brûlée=my creme brulee; Eau=de l’eau
        The Lion King=lion king songs; Bat (animal)=a bat; Tom & Jerry=tom and jerry; C++=like c++
        电饭锅=我的電飯鍋很好; ラーメン=らーめんが好き; 사과=사과는 빨개요
        أسد=هذا اسد
    """,
    "ar": "قمر=ضوء بالقمر",
    "de": "Löwe=zwei Loewen; Kuchen=Kuchen aus der Küche",
    "en": "Wine glass=two wine glasses",
    "es": "Papá Noel=es papa noel",
    "ja": "いぬ=いぬのえさ",
    "ko": "징=징 소리; 고양이=고양이가 좋아",
}
FAIR = {
    "ar": "حر=بحر",
    "de": "Kuchen=kommt aus der Küche; Fischer=fängt Fisch; Eis=hart wie Eisen",
    "en": """
        Tea=teapot; Tea=steam; Tea=late afternoon; Ant=an orange giant; Ice cream=cream and ice
        The Lion King=the king; Bat (animal)=an animal; C++=c; 电饭锅=做饭的锅
        Glasses=made of glass
    """,
    "fr": "Pâté=dans la pâte; Paris=un pari",
    "ko": "징=특징; 징 (악기)=특징",
}


def holds(language, word, clue):
    return holds_word(clue, Word(word), language)


def test_a_clue_holds_the_word_however_it_is_typed():
    assert [case for case in cases(HOLD_THE_WORD) if not holds(*case)] == []


def test_a_part_of_the_word_a_longer_word_or_a_look_alike_is_a_fair_clue():
    assert [case for case in cases(FAIR) if holds(*case)] == []


def test_a_listed_spelling_is_the_word_too():
    assert holds_word("paper airplane", Word("Plane", also=("Airplane",)), "en")


def test_a_listed_spelling_of_two_kana_counts_only_when_it_stands_alone():
    bream = Word("鯛", also=("たい",))
    assert holds_word("タイ", bream, "ja")
    assert holds_word("鯛めし", bream, "ja")
    assert not holds_word("食べたい", bream, "ja")
