import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opencc import OpenCC

from spyhost.game.word import Word, fold
from spyhost.words import bank
from spyhost.words.guessing.guesses import is_right

TABLE = (Path(__file__).parents[1] / "data" / "guess-cases.tsv").read_text(encoding="utf-8")
CASES = [tuple(line.split("\t")) for line in TABLE.split("\n")[1:] if line]
OTHERS_OF_THE_SAME_KINDS = [
    ("match", "Piñata", "pinata"),
    ("match", "Phở", "PHO"),
    ("match", "Đà Nẵng", "da nang"),
    ("match", "Ærø", "aero"),
    ("match", "İstanbul", "istanbul"),
    ("match", "L’eau", "l´eau"),
    ("match", "哈利·波特", "哈利波特"),
    ("match", "ガラス", "ｶﾞﾗｽ"),
    ("match", "за́мок", "замок"),
    ("match", "שָׁלוֹם", "שלום"),
    ("match", "❤️", "❤"),
    ("differ", "パン", "バン"),
    ("differ", "їжак", "іжак"),
    ("differ", "C#", "C"),
    ("differ", "Cat", " - "),
]
SAME = """
    Yahoo!=yahoo; Gato=¡gato!; 西游记=《西游记》; Cat="cat"; E.T.=et; Lego®=lego; #MeToo=me too
    C#=c♯; C++=c++.; 1,000 Miles=1000 miles; Web 2.0=web 2,0; Monsters, Inc.=monsters inc
    Tom and Jerry=tom&jerry; Astérix & Obélix=asterix et obelix; Romeo y Julieta=Romeo & Julieta
    R&B=rnb; M&M's=mms; Apple=an apple; Eau=de l'eau; Eau=l´eau; L’Avare=avare; Pain=du pain
    El Zorro=zorro; Le Roi lion=un roi lion; Der Apfel=apfel; أسد=الأسد; Thé vert=le the vert
    Bat=bat (the animal); Mercury [planet]=mercury; 苹果（水果）=蘋果; The Bat (animal)=bats
    頭髮=头发; 里面=裏面; 里面=裡麵; 什么=什麼; すし=スシ; すし=ｽｼ
    مسؤول=مسئول; إبرة=ابرة; قمر=قـمـر
"""
PLURALS = {
    "en": """
        Rat=rats; Mouse=mice; Goose=geese; Tooth=teeth; Child=children; Person=people; Ox=oxen
        Knife=knives; Wolf=wolves; Leaf=leaves; Snowman=snowmen; Cactus=cacti; Cactus=cactuses
        Octopus=octopi; Bus=buses; Box=boxes; Witch=witches; Tomato=tomatoes; Mango=mangoes
        Mango=mangos; Cookie=cookies; Fish=fishes; Die=dice; Quiz=quizzes; Larva=larvae; TV=TVs
        Wine glass=wine glasses; Owl=owls; Hero=heroes; Calf=calves; Gateau=gateaux
        Oasis=oases; Fire truck=firetrucks; Firetruck=fire trucks; Mother-in-law=mothers in law
        Cow=cows; Menu=menus; Emu=emus; Ski=skis; Shrimp=shrimps; Louse=lice; Scarf=scarves
    """,
    "fr": """
        Gâteau=gâteaux; Hibou=hiboux; Jeu=jeux; Vitrail=vitraux; Œil=yeux; Ciel=cieux; Dé=dés
        Roi=rois; Trou=trous; Pomme de terre=pommes de terre; Loup-garou=loups-garous
        Bonhomme de neige=bonshommes de neige; Monsieur=messieurs; Cheval=les chevaux
    """,
    "es": """
        Pez=peces; Camión=camiones; Flor=flores; Rey=reyes; Reloj=relojes; Autobús=autobuses
        Jabalí=jabalíes; Gato negro=los gatos negros; Hombre lobo=hombres lobo; Robot=robots
    """,
}
DIFFERENT = """
    Prince=princess; Princess=princes; Chess=ches; News=new; Bus=bu; Rat=rates; Cap=capes; Bass=bas
    Cat=cat dog; Cat=cat, dog; Bat (animal)=animal; Thé vert=vert; A-Team=team; Theatre=atre
    Vitamin A=vitamin; Hot dog=dogs; Tom & Jerry=tom; 3.14=314; 1/2=12; 100%=100; F#=F; C++=C#
    ?=!; Cat=(); The Who=the; Cat=the; Mouse=moose; Foot=food; Teacher=teach; Actor=actress
    Gato=gata; Poisson=poison; Cheval=cheveux; Casa=caza
    大象=大家; 老虎=老鼠; おばさん=おばあさん; ألم=م
"""
UNRELATED = Word("Quux")


def couples(text):
    return [
        case.strip().split("=") for line in text.strip().split("\n") for case in line.split(";")
    ]


def accepts(word, guess, **options):
    return is_right(guess, Word(word), spy_word=UNRELATED, **options)


def pairs_of(language):
    return [entry.words for theme in bank.themes(language).values() for entry in theme]


@pytest.mark.parametrize(("verdict", "word", "guess"), CASES + OTHERS_OF_THE_SAME_KINDS)
def test_guess(verdict, word, guess):
    assert accepts(word, guess) == (verdict == "match")


@pytest.mark.parametrize(("one", "other"), couples(SAME))
def test_a_word_is_the_same_however_it_is_typed(one, other):
    assert accepts(one, other)
    assert accepts(other, one)


@pytest.mark.parametrize(("one", "other"), couples(DIFFERENT))
def test_a_near_word_is_wrong(one, other):
    assert not accepts(one, other)
    assert not accepts(other, one)


@pytest.mark.parametrize(
    ("language", "one", "many"),
    [(language, *couple) for language, text in PLURALS.items() for couple in couples(text)],
)
def test_singular_and_plural_are_one_word_unless_switched_off(language, one, many):
    for word, guess in ((one, many), (many, one)):
        assert accepts(word, guess)
        assert accepts(word, guess, language=language)
        assert not accepts(word, guess, plurals=False)


def test_a_known_language_rules_out_the_plurals_of_others():
    assert accepts("Plan", "planes", language="es")
    assert not accepts("Plan", "planes", language="en")
    assert not accepts("Mar", "Mars", language="es")
    assert not accepts("Plan", "planes")


def test_another_spelling_counts_only_when_listed():
    donut = Word("Donut", also=("Doughnut",))
    assert is_right("DOUGH-NUT", donut, spy_word=UNRELATED)
    assert is_right("the doughnuts", donut, spy_word=UNRELATED)
    assert not accepts("Donut", "Doughnut")


@pytest.mark.parametrize(
    ("one", "other"),
    couples(
        "Glass=Glasses; 后=後; はし=ハシ; Le tour=La tour; Bat (animal)=Bat (sport); Who=The Who"
    ),
)
def test_in_a_pair_of_two_forms_of_one_word_only_the_civilians_form_wins(one, other):
    for word, spy_word in ((one, other), (other, one)):
        for typed in (str, str.upper, "{}!".format):
            assert is_right(typed(word), Word(word), spy_word=Word(spy_word))
            assert not is_right(typed(spy_word), Word(word), spy_word=Word(spy_word))


def test_a_guess_that_is_as_close_to_the_spies_word_loses():
    assert not is_right("bat", Word("Bat (animal)"), spy_word=Word("Bat (sport)"))


def test_a_listed_spelling_never_outranks_the_other_word_itself():
    soda, cola = Word("Soda", also=("Cola",)), Word("Cola")
    assert not is_right("cola", soda, spy_word=cola)
    assert is_right("cola", cola, spy_word=soda)


@given(st.text(min_size=1, max_size=60).map(str.strip), st.text(max_size=60))
def test_any_word_wins_and_any_other_word_of_the_spies_loses(word, spy_word):
    assert is_right(word, Word(word), spy_word=Word(spy_word))
    spy_word = spy_word.strip()
    assert is_right(spy_word, Word(word), spy_word=Word(spy_word)) == (spy_word == word)


@pytest.mark.parametrize("region", ["s2t", "s2tw", "s2hk"])
def test_every_chinese_word_of_the_bank_wins_in_traditional_characters(region):
    traditional = OpenCC(region).convert
    words = [ordered for pair in pairs_of("zh") for ordered in (pair, pair[::-1])]
    assert sum(traditional(word.text) != word.text for word, _ in words) > 500
    for word, spy_word in words:
        assert is_right(traditional(word.text), word, spy_word=spy_word), word
        assert not is_right(traditional(spy_word.text), word, spy_word=spy_word), word


@pytest.mark.parametrize("language", bank.languages())
def test_the_words_of_a_bundled_pair_are_apart_even_without_the_rule_for_spies(language):
    for pair in pairs_of(language):
        for one, other in combinations(pair, 2):
            assert not is_right(other.text, one, spy_word=UNRELATED), pair


def test_tables_are_read_by_prepare_and_only_for_words_that_need_them():
    program = """if True:
        import sys
        from pathlib import Path
        from spyhost.game.word import Word
        from spyhost.words.guessing.guesses import is_right, prepare
        def note(event, arguments):
            if event == "open" and str(arguments[0]).endswith(".txt"):
                print(Path(arguments[0]).name, end=" ")
        sys.addaudithook(note)
        for language, word, guess in ("de", "Haus", "H\\xe4user"), ("zh", "\\u732b", "\\u8c93"):
            prepare(language, word)
            print()
            assert is_right(guess, Word(word), spy_word=Word("Dog"), language=language)
            print()
    """
    printed = subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")
    chinese = ["chinese-characters.txt", "forms-en.txt", "forms-fr.txt", "forms-es.txt"]
    assert [line.split() for line in printed.splitlines()] == [["forms-de.txt"], [], chinese, []]


def test_plain_text_folds_as_it_does_beside_an_accent():
    for character in map(chr, range(128)):
        assert fold(f"é{character}") == fold(f"e{character}")
