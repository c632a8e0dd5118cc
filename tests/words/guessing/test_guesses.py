"""Which guesses are right. The cases are model-labelled."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opencc import OpenCC

from spyhost.game.word import Word, fold
from spyhost.words import languages
from spyhost.words.guessing.guesses import is_right
from tests.words.cases import (
    UNRELATED,
    accepted,
    accepts,
    all_entries,
    both_ways,
    cases,
    entries,
    refused,
    sample_and_whole,
)

DATA = Path(__file__).parents[2] / "data"
SAME = """
    Yahoo!=yahoo; Gato=¡gato!; 西游记=《西游记》; Cat="cat"; E.T.=et; Lego®=lego; #MeToo=me too
    C#=c♯; C++=c++.; 1,000 Miles=1000 miles; Web 2.0=web 2,0; Monsters, Inc.=monsters inc
    Tom and Jerry=tom&jerry; Astérix & Obélix=asterix et obelix; Romeo y Julieta=Romeo & Julieta
    R&B=rnb; M&M's=mms; Apple=an apple; Eau=de l'eau; Eau=l´eau; L’Avare=avare; Pain=du pain
    El Zorro=zorro; Le Roi lion=un roi lion; Der Apfel=apfel; أسد=الأسد; Thé vert=le the vert
    Bat=bat (the animal); Mercury [planet]=mercury; 苹果（水果）=蘋果; The Bat (animal)=bats
    頭髮=头发; 里面=裏面; 里面=裡麵; 什么=什麼; すし=スシ; すし=ｽｼ
    مسؤول=مسئول; إبرة=ابرة; قمر=قـمـر
    Piñata=pinata; Phở=PHO; Đà Nẵng=da nang; Ærø=aero; İstanbul=istanbul; L’eau=l´eau
    哈利·波特=哈利波特; ガラス=ｶﾞﾗｽ; за́мок=замок; ❤️=❤
    שָׁלוֹם=שלום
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
    パン=バン; їжак=іжак; C#=C; Cat= -
    大象=大家; 老虎=老鼠; おばさん=おばあさん; ألم=م
"""


def rows_of(name):
    _, *lines = (DATA / name).read_text(encoding="utf-8").split("\n")
    return [line.split("\t") for line in lines if line]


def test_the_tables_of_guesses_are_judged_as_they_say():
    in_any_language = [(None, *row) for row in rows_of("guess-cases.tsv")]
    by_language = rows_of("guesses-by-language.tsv")
    assert {row[0] for row in by_language} >= {"ar", "de", "id", "it", "ja", "ko", "pt", "zh-TW"}
    misjudged = [
        (language, word, guess)
        for language, verdict, word, guess in in_any_language + by_language
        if accepts(language, word, guess) != (verdict == "match")
    ]
    assert misjudged == []


def test_a_word_is_the_same_however_it_is_typed():
    assert refused(both_ways({None: SAME})) == []


def test_a_near_word_is_wrong():
    assert accepted(both_ways({None: DIFFERENT})) == []


def test_singular_and_plural_are_one_word_unless_switched_off():
    in_any_language = [(None, word, guess) for _, word, guess in both_ways(PLURALS)]
    assert refused(both_ways(PLURALS) + in_any_language) == []
    assert accepted(in_any_language, plurals=False) == []


def test_a_known_language_rules_out_the_plurals_of_others():
    assert accepts("es", "Plan", "planes")
    assert accepted(cases({"en": "Plan=planes", "es": "Mar=Mars", None: "Plan=planes"})) == []


def test_german_and_italian_grammar_do_not_apply_to_a_list_of_unknown_language():
    assert accepted(cases({None: "Cap=cape; Teach=teacher; Phone=I phone"})) == []


def test_another_spelling_counts_only_when_listed():
    donut = Word("Donut", also=("Doughnut",))
    assert is_right("DOUGH-NUT", donut, spy_word=UNRELATED)
    assert is_right("the doughnuts", donut, spy_word=UNRELATED)
    assert not accepts(None, "Donut", "Doughnut")


def test_in_a_pair_of_two_forms_of_one_word_only_the_civilians_form_wins():
    pairs = (
        "Glass=Glasses; 后=後; はし=ハシ; Le tour=La tour; Bat (animal)=Bat (sport); Who=The Who"
    )
    for _, word, spy_word in both_ways({None: pairs}):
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


@pytest.mark.parametrize(
    ("region", "step"),
    [
        ("s2tw", 12),
        *(pytest.param(it, 1, marks=pytest.mark.slow) for it in ("s2t", "s2tw", "s2hk")),
    ],
)
def test_a_chinese_word_of_the_bank_wins_in_traditional_characters(region, step):
    traditional = OpenCC(region).convert
    pairs = [pair for each in entries("zh")[::step] for pair in (each.words, each.words[::-1])]
    assert sum(traditional(word.text) != word.text for word, _ in pairs) > 500 / step
    for word, spy_word in pairs:
        assert is_right(traditional(word.text), word, spy_word=spy_word), word
        assert not is_right(traditional(spy_word.text), word, spy_word=spy_word), word


@sample_and_whole
def test_the_words_of_a_bundled_pair_differ_even_without_the_rule_for_the_spies_word(step):
    pairs = [entry.words for _, entry in all_entries(step)]
    assert [(a, b) for a, b in pairs if is_right(b.text, a, spy_word=UNRELATED)] == []


def test_tables_are_read_by_prepare_and_only_for_words_that_need_them():
    program = """if True:
        import sys
        from pathlib import Path
        from spyhost.game.word import Word
        import spyhost.party.party
        from spyhost.words.guessing.guesses import is_right, prepare
        assert "tomllib" not in sys.modules  # The server's start reads no language's facts.
        def note(event, arguments):
            if event == "open" and str(arguments[0]).endswith((".txt", ".toml")):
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
    german = [*(f"{code}.toml" for code in languages.codes()), "forms-de.txt"]
    assert [line.split() for line in printed.splitlines()] == [german, [], chinese, []]


def test_plain_text_folds_as_it_does_beside_an_accent():
    for character in map(chr, range(128)):
        assert fold(f"é{character}") == fold(f"e{character}")
