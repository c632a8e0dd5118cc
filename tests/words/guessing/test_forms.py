"""A guess is right only if it is a form of the same word. The cases are model-labelled."""

from collections import defaultdict
from itertools import permutations, product

import pytest

from spyhost.game.word import Word
from spyhost.words import bank, pictures
from spyhost.words.guessing import forms, plurals, scripts
from spyhost.words.guessing.giveaways import holds_word
from spyhost.words.guessing.guesses import names_the_picture, variants
from spyhost.words.guessing.phrasing import headword
from tests.words import make_forms
from tests.words.cases import UNRELATED, accepted, accepts, both_ways, cases, refused

TWO_WORDS = {
    "ar": "مكتب=مكتبات; كرة=كره",
    "de": """
        Fisch=Fischer; Toast=Toaster; Eis=Eisen; Küche=Kuchen; Küchen=Kuchen; Reis=Reise; Bar=Bär
        Schal=Schale; Zelt=Zelten; Kellner=kellnern; Rind=Rinde; Schrank=Schranke; Holland=Holländer
        Tat=Täter; Kohl=Kohle; Sage=Säge; Paris=pari; Schloss=Schlosser
    """,
    "en": """
        Paint=Painting; Glass=Glasses; Short=Shorts; New=News; Good=Goods; Rose=Rosé; Paris=pari
        Len=Lens; Physic=Physics; Pan=panes; Die Hard=hard
    """,
    "es": "Papa=Papá; Año=ano; Mono=Moño; Esposa=Esposas; Sábana=sabana; Japón=japonés; París=pari",
    "fr": "Paris=pari; Pâte=Pâté; Pêche=Péché; Tache=Tâche; Lunette=Lunettes; Cour=Cours; Mur=mûr",
    "id": "Mata=mata-mata; Langit=langit-langit",
    "it": "Colla=Colle; Latta=Latte; Sala=Sale; Papa=Papà",
    "ja": "バレー=バレエ; ボール=ボウル",
    "ko": "핸=핸들",
    "pt": "Avó=Avô; Camelo=Camelô; Pai=País; Maçã=maca; Costa=Costas",
}
# One of each two is common only as an inflected form, or is a plural with a meaning of its own.
TWO_WORDS_IN_USE = {
    "de": "Gold=golden; Wache=wach; Tüte=tut; Schön=schon; Magen=mag; Höhe=hohe",
    "en": "Boxers=boxer; Darts=dart; Savings=saving",
    "es": """
        Uña=una; Uñas=una; Dios=dio; Bebé=bebe; Mes=me; Té=te; Dardos=dardo; Robo=robó; Robos=robó
        Jugo=jugó; Secretaria=secretaría
    """,
    "fr": "Sucre=sucré; Poire=poiré; Courses=course; Tombe=tombé; Cité=cite; Équipe=équipé",
    "it": "Banche=banchi; Tasse=tassi; Terra=terrà; Porto=portò; Sole=sola",
    "pt": "Deus=deu; Sabiá=sabia; Bebê=bebe; Nó=no; Secretária=secretaria",
}
ONE_WORD = {
    "ar": "نحلة=نحلات",
    "de": """
        Haus=Häuser; Küche=Küchen; Fisch=Fische; Bär=Bären; Kaktus=Kakteen; Mütze=mutze
        Küche=Kuechen; Pfarrhaus=Pfarrhäuser; Dachrinne=Dachrinnen; Schraubstock=Schraubstöcke
    """,
    "en": "Knife=knives; Mouse=mice; Leaf=leaves; Café=cafe; Heron=herons; Dormouse=dormice",
    "es": "Fútbol=futbol; Patín=patines; Alacrán=alacranes; Codorniz=codornices",
    "fr": "Château=châteaux; Château=chateaux; Œuf=oeufs; Blaireau=blaireaux; Crème=crême",
    "it": "Onda=onde; Airone=aironi; Tasca=tasche",
    "pt": "Táxi=taxi; Luva=luvas; Gavião=gaviões; Anzol=anzóis",
}
# The bank has both words, and one really is a form of the other, whatever else it means.
ONE_WORD_TWICE = {
    "ar": "دراجة=دراجات; عدسة=عدسات; يد التحكم=يد تحكم",
    "de": "Strumpf=Strümpfe",
    "en": """
        Bone=Bones; Boot=Boots; Cherry=Cherries; Drum=Drums; Elf=Elves; Grape=Grapes; Nail=Nails
        Ice skate=Ice skates; Pancake=Pancakes; Peanut=Peanuts; Sneaker=Sneakers; Tooth=Teeth
        Viking=Vikings; Hairdresser=Hairdresser's
    """,
    "es": """
        Bota=Botas; Calcetín=Calcetines; Cereza=Cerezas; Chocolate=Chocolates; Churro=Churros
        Dado=Dados; Esquí=Esquís; Uva=Uvas
    """,
    "fr": "Baguette=Baguettes; Cerise=Cerises; Crêpe=Crêpes; Escargot=Escargots",
    "it": "Calza=Calze; Giostra=Giostre; Pacco=Pacchi",
    "pt": "Bandeirinha=Bandeirinhas; Chave=Chaves; Lençol=Lençóis; Meia=Meias",
}
# The tables list common words apart, and must still allow these plurals and missing accents.
USUAL_TYPING = {
    "es": """
        Río=rio; Montaña=montana; Piña=pina; Dominó=domino; Ópera=opera; Público=publico
        Película=peliculas; Pelicula=película; Uña=uñas; Dios=dioses; Mes=meses; Bebé=bebés
    """,
    "fr": """
        Crème brûlée=creme brulee; Café=cafe; Cafe=café; Thé=the; Boîte=boite; Été=ete
        Sucre=sucres; Équipe=equipe; Tombes=tombe
    """,
    "it": "Caffè=caffé; Città=citta; Data=date; Puntata=puntate; Banche=banca; Morte=morti",
    "pt": "Bebê=bebé; Econômica=económica; Estreia=estréia; Férias=ferias; Conta=contas",
}


def test_a_word_that_only_looks_alike_is_wrong():
    assert accepted(both_ways(TWO_WORDS) + both_ways(TWO_WORDS_IN_USE)) == []


def test_a_singular_is_not_made_up_for_a_word_that_is_one():
    assert not accepts("it", "Rene", "rena")
    assert accepts("it", "Rene", "reni")


def test_listing_common_words_refuses_no_plural_and_no_usual_typing():
    assert refused(cases(USUAL_TYPING)) == []


def test_a_form_of_the_word_is_a_right_guess_and_is_not_allowed_in_a_clue():
    assert refused(both_ways(ONE_WORD)) == []
    for language, word, typed in both_ways(ONE_WORD):
        assert holds_word(f"1 {typed} 2", Word(word), language), (word, typed)


def test_articles_notes_and_the_rest_of_a_name_decide():
    right = {
        "de": "Maus=die Maus; The Beatles=Beatles",
        "en": "le frigo=frigo; Friend=friends; Friends (TV show)=friends",
        "es": "Papá Noel=papa noel",
    }
    wrong = {
        "de": "Kuchen=Kuche; Kuchen=die Küche; Die Maus=Maus",
        "en": "Friends (TV show)=friend",
    }
    assert refused(cases(right)) == []
    assert accepted(cases(wrong)) == []


def test_every_word_of_the_bank_has_been_through_the_script():
    for language in make_forms.WITH_A_DICTIONARY:
        listed = set(forms.file_of(language).read_text(encoding="utf-8").split("|"))
        assert not make_forms.headwords(language) - listed, (
            f'Run `pip install -e ".[forms]"` and `{make_forms.COMMAND} {language}`, '
            "then read what changed in spyhost/data."
        )


def test_the_tables_hold_every_correction():
    for language in make_forms.REVIEWED:
        again = f"Run `{make_forms.COMMAND} {language}`."
        for word, *others in make_forms.reviewed(language, "same"):
            assert forms.of(word, language) >= set(others), again
        for word, other in make_forms.reviewed(language, "apart"):
            assert not accepts(language, word, other), again


def test_the_chinese_characters_are_those_of_opencc():
    assert scripts.CHINESE_FORMS.read_text(encoding="utf-8") == make_forms.chinese_characters()


def look_alikes(spellings, language):
    """The spellings that share a variant or its plural. Judging every two would take an hour."""
    by_variant = defaultdict(set)
    for spelling in spellings:
        listed = forms.of(headword(spelling, language), language)
        for phrase in {each for text in {spelling, *listed} for each in variants(text, language)}:
            texts = {""}
            for word in phrase:
                many = (plurals.of(word, each) for each in plurals.languages_for(language))
                texts = {text + form for form in {word}.union(*many) for text in texts}
            for text in texts:
                by_variant[text].add(spelling)
    return {pair for alike in by_variant.values() for pair in permutations(alike, 2)}


def plainly(text, language):
    """Without a note, an article or spaces, and in one kind of kana."""
    return scripts.plainest(headword(text, language)).replace(" ", "")


@pytest.mark.parametrize(
    "language",
    [it if it == "fr" else pytest.param(it, marks=pytest.mark.slow) for it in bank.languages()],
)
def test_no_word_of_the_bank_is_a_right_guess_for_a_different_one(language):
    entries = defaultdict(set)
    for word in make_forms.bank_words(language):
        for spelling in (word.text, *word.also):
            entries[spelling].add(word.text)
    one_word = [
        {plainly(one, language), plainly(other, language)}
        for its_language, one, other in cases(ONE_WORD_TWICE)
        if its_language == language
    ]
    confused = [
        (guess, spelling)
        for guess, spelling in sorted(look_alikes(entries, language))
        if entries[guess].isdisjoint(entries[spelling])
        and len(both := {plainly(guess, language), plainly(spelling, language)}) == 2
        and both not in one_word
        and accepts(language, spelling, guess)
    ]
    assert confused == [], "Put each under `apart` in forms-reviewed.toml, or in ONE_WORD_TWICE."


def test_no_word_lists_the_name_of_another_as_a_spelling():
    for language, has_picture in product(bank.languages(), (False, True)):
        words = [it for it in make_forms.bank_words(language) if bool(it.picture) == has_picture]
        names = {word: headword(word.text, language) for word in words}
        every_name = set(names.values())
        for word, name in names.items():
            assert every_name & {headword(each, language) for each in word.also} <= {name}, word


def test_a_picture_is_guessed_in_any_language():
    def wins(language, picture, guess):
        named = pictures.names(language)
        return names_the_picture(guess, named[picture], spy_word=named["🐱"])

    right = cases({"en": "⛵=Segelboot; 🐶=cane; 🐶=les chiens; 🐶=🐶", "fr": "⚽=foot"})
    wrong = cases({"en": "⚽=foot; 🧢=bones; 🦆=cane; 🐶=Katze"})
    assert [case for case in right + wrong if wins(*case)] == right


def test_a_pictures_name_wins_for_no_other_picture_in_a_foreign_language():
    names = {language: pictures.names(language) for language in bank.languages()}
    pictures_named = defaultdict(set)
    for word in (word for named in names.values() for word in named.values()):
        for spelling in (word.text, *word.also):
            pictures_named[plainly(spelling, None)].add(word.picture)
    checked = 0
    for named in names.values():
        for word in named.values():
            guess = plainly(word.text, None)
            for other in map(named.get, pictures_named[guess] - {word.picture}):
                if guess not in {plainly(each, None) for each in (other.text, *other.also)}:
                    checked += 1
                    assert not names_the_picture(word.text, other, spy_word=UNRELATED), word
    assert checked > 10
