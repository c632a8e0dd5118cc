"""Lists kept as text."""

import json

import pytest

from spyhost.cli.english import describe
from spyhost.words.reader import ListError
from spyhost.words.reader.read import read_list
from tests.words.reader.helpers import DATA, TWO, notes, pairs, read, themes, words

SAMPLES = DATA / "pair-files"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
THREE = "Cat|Dog; Tea|Coffee; Bus|Train"
CHINESE = "雨伞|雨衣; 台灯|蜡烛"


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    data = (SAMPLES / name).read_bytes()
    if EXPECTED[name] is None:
        assert read_list(data).kind == "singles"
    else:
        assert words(data) == EXPECTED[name]


CLEAR = [",", ", ", ";", "\t", "|", " | ", " / ", " - ", " – ", "—", "——", " -- ", " vs ", " VS. "]
CLEAR += [" versus ", "，", "；", "、", "｜", "／", " -> ", " <-> ", " => ", "↔", " = "]
CLEAR += ["، ", "\t\t"]
DOUBTFUL = ["/", ":", ": ", "：", " & ", " + ", " and ", " or ", " v ", "   ", "\u3000", " ~ ", "–"]


@pytest.mark.parametrize("separator", CLEAR + DOUBTFUL)
def test_separators(separator):
    text = f"Ice cream{separator}Sorbet\nSpider-Man{separator}Ant-Man\n7-Eleven{separator}1984"
    assert pairs(text) == "Ice cream|Sorbet; Spider-Man|Ant-Man; 7-Eleven|1984"
    assert bool(notes(text)) == (separator in DOUBTFUL)


@pytest.mark.parametrize(
    "separator", [" ", "-", "/", "VS", " vs ", "和", "－", "～", "—", "：", "_"]
)
def test_chinese_separators(separator):
    assert pairs(f"雨伞{separator}雨衣\n台灯{separator}蜡烛") == CHINESE


MARKERS = ["- ", "* ", "• ", "•\t", "  - ", "- [ ] ", "{}. ", "{}.", "{}) ", "({}) ", "{}.\t"]
MARKERS += ["{}、", "（{}）", "{}: ", "{} - ", "{} ", "#{} ", "[{}] ", "{}\t"]
MARKERS += ["Pair {}: ", "第{}组："]


@pytest.mark.parametrize("marker", MARKERS)
def test_bullets_and_numbering(marker):
    rows = [("Cat", "Dog"), ("Tea", "Coffee"), ("Bus", "Train")]
    for separator in (", ", " - ", "\t", " vs ", "/", " "):
        lines = [marker.format(n) + separator.join(row) for n, row in enumerate(rows, start=1)]
        assert pairs("\n".join(lines)) == THREE


HEADERS = ["civilian,spy", "Spy,Civilian", "Civilian word,Undercover word", "word_a,word_b"]
HEADERS += ["Word 1,Word 2", "wordA,wordB", "Mot des civils,Mot de l'espion", "Mot 1,Mot 2"]
HEADERS += ["Palabra civil,Palabra del espía", "平民,卧底", "平民词,卧底词", "词语一,词语二", "A,B"]
HEADERS += ["left,right", "Column1,Column2", "Ding 1,Ding 2", "Secret word,Other word", "w1,w2"]
HEADERS += ["Majority,Minority", "team_word,odd_one", "CIVILIANS,SPIES", "word,similar"]


@pytest.mark.parametrize("header", HEADERS)
def test_headers(header):
    assert pairs(f"{header}\nCat,Dog\nTea,Coffee") == TWO


@pytest.mark.parametrize(
    "first",
    ["Spy,Detective", "Spy,Impostor", "Word,Excel", "Cola,Soda", "Vitamin A,Vitamin B", "Date,Fig"],
)
def test_pairs_that_resemble_headers(first):
    assert pairs(f"{first}\nCat,Dog\nTea,Coffee") == f"{first.replace(',', '|')}; {TWO}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cat,Dog\rTea,Coffee\r", TWO),
        ("Cat,Dog\r\r\nTea,Coffee\r\r\n", TWO),
        ("Cat,Dog\r\nTea,Coffee\r\n" * 9 + "\x1a", TWO),
        ("sep=;\nCat;Dog\nTea;Coffee", TWO),
        ("sep=^\nCat^Dog\nTea^Coffee", TWO),
        (",,\n,Cat,Dog,\n,Tea,Coffee,\n", TWO),
        ('"Cat,Dog"\n"Tea,Coffee"', TWO),
        ('("Cat", "Dog"),\n("Tea", "Coffee"),', TWO),
        ("'Cat','Dog'\n'Tea','Coffee'", TWO),
        ("[Cat, Dog]\n[Tea, Coffee]", TWO),
        ("“Cat” / “Dog”\n**Tea** / **Coffee**", TWO),
        ("Cat, Dog.\nTea, Coffee.\nBus, Train.", THREE),
        ("Cat, Dog;\nTea, Coffee;", TWO),
        ("Cat,Dog,\nTea,Coffee,", TWO),
        ("Cat\xa0-\xa0Dog\nTea\u200b - Coffee", TWO),
        ("# mine\nCat,Dog # easy\n// Owl,Bat\n#Jam,Honey\nTea,Coffee", TWO),
        ("| Civilian | Spy |\n|:--|--:|\n| Cat | Dog |\n| Tea | Coffee |", TWO),
        ("| Us | Them |\n\n|---|---|\n\n| Cat | Dog |\n\n| Tea | Coffee |", TWO),
        ("| Us | Them |\n|---|---|\n| Cat | Dog |\n| Tea | Coffee |", TWO),
        (
            "# Party\n\n| # | Word 1 | Word 2 |\n|-|-|-|\n| 1 | Cat | Dog |\n| 2 | Tea | Coffee |",
            TWO,
        ),
        ("Sure, here are some pairs:\n\n```\nCat, Dog\nTea, Coffee\n```", TWO),
        ("Party words - 2024\n\nCat, Dog\nTea, Coffee", TWO),
        ("Party words, by Ana\n\nCat, Dog\nTea, Coffee", TWO),
        ("Exported,2024-05-01\nid,word 1,word 2\n1,Cat,Dog\n2,Tea,Coffee", TWO),
        ("civilian,spy\nCat,Dog\ncivilian,spy\nTea,Coffee", TWO),
        ("Cat,Dog\nCivilian,Spy\nTea,Coffee", TWO),
        ("Cat, Dog\nTea / Coffee\nBus vs Train", THREE),
        ("Cat;Dog\nTea/Coffee\nBus - Train\nAC/DC", THREE),
        ("Cat/Dog, Tea/Coffee, Bus/Train", THREE),
        ("Cat,Dog;Tea,Coffee;Bus,Train", THREE),
        ("1. Cat - Dog   3. Tea - Coffee\n2. Bus - Train", THREE),
        ("| Theme | Pair |\n|-|-|\n| pets | Cat / Dog |\n| hot | Tea / Coffee |", TWO),
        ("Note: for kids\nPets:\n- Cat & Dog\nHot:\n- Tea & Coffee", TWO),
        ("- {Cat, Dog}\n- {Tea, Coffee}", TWO),
        ("Exported,2024-05-01\nVillager,Impostor\nCat,Dog\nTea,Coffee", TWO),
        ("Party words, by Ana\n\nCivilian: Cat, Spy: Dog\nCivilian: Tea, Spy: Coffee", TWO),
        ("Friday - at ours\n\nCat -> Dog\nTea -> Coffee", TWO),
        ("a. Cat, Dog\nb. Tea, Coffee", TWO),
        ("Civilian: Cat, Spy: Dog\nCivilian: Tea, Spy: Coffee", TWO),
        ("Civilian: Cat\nSpy: Dog\n\nCivilian: Tea\nSpy: Coffee", TWO),
        ("- civilian: Cat\n  spy: Dog\n- civilian: Tea\n  spy: Coffee", TWO),
        ("Cat (civilian) / Dog (spy)\nTea (civilian) / Coffee (spy)", TWO),
        ("1、平民词：雨伞 卧底词：雨衣\n2、平民词：台灯，卧底词：蜡烛", CHINESE),
        ("谁是卧底 词语大全\n雨伞 雨衣\n台灯 蜡烛", CHINESE),
        ("平民 卧底\n雨伞 雨衣\n台灯 蜡烛", CHINESE),
        ("雨伞-雨衣 台灯-蜡烛", CHINESE),
        ("雨伞—雨衣、台灯—蜡烛。", CHINESE),
        ("一、雨伞、雨衣\n二、台灯、蜡烛", CHINESE),
        ("1、雨伞、雨衣 2、台灯、蜡烛", CHINESE),
        ("T恤 衬衫\nQQ 微信\nKTV 酒吧", "T恤|衬衫; QQ|微信; KTV|酒吧"),
        ("cat dog\ntea coffee", "cat|dog; tea|coffee"),
        ("Cat-Dog\nTea-Coffee\nBus-Train\nSpider-Man-Batman", THREE),
        ("Cat Dog\nTea Coffee\nIce cream Sorbet\nBus Train", THREE),
        ('civilian,spy,notes\nCat,Dog,"one,\ntwo"\nTea,Coffee,', TWO),
        ('"Owl,Bat\nCat,Dog\n"Tea",Coffee', TWO),
        ("id,civilian,spy\n1,Cat,Dog\n2,Paris, Texas,London\n3,Tea,Coffee", TWO),
        ("id,foo,bar\n1,Cat,Dog\n2,Tea,Coffee", TWO),
        ("Rang,Gentils,Méchants\n1,Cat,Dog\n2,Tea,Coffee", TWO),
        (",Gentils,Méchants\n0,Cat,Dog\n1,Tea,Coffee", TWO),
        ("theme,pair\npets,Cat / Dog\ndrinks,Tea / Coffee", TWO),
        ("17,Cat,Dog,2024-01-05\n42,Tea,Coffee,2024-02-11", TWO),
        ("P001,Cat,Dog\nP002,Tea,Coffee", TWO),
        ("Cat,Dog,both are kept as pets\nTea,Coffee,hot and drunk in the morning", TWO),
        ("Cat,Dog,,Tea,Coffee\nBus,Train,,,", THREE),
        ("civilian,spy,civilian,spy\nCat,Dog,Tea,Coffee", TWO),
        ("Cat,Dog\ndog,CAT\nThé,Café\ncafe,the", "Cat|Dog; Thé|Café"),
        ("1984,Brave New World", "1984|Brave New World"),
        ("1984,2001\n911,112", "1984|2001; 911|112"),
        ("7 Up, Sprite\n50 Cent, Eminem", "7 Up|Sprite; 50 Cent|Eminem"),
        ("1. 7 Up, Sprite\n2. 8 Mile, Rocky", "7 Up|Sprite; 8 Mile|Rocky"),
        ("1.5 litres, 2 litres", "1.5 litres|2 litres"),
        ("2001: A Space Odyssey, Alien\nCat, Dog", "2001: A Space Odyssey|Alien; Cat|Dog"),
        ("20,000 Leagues, Moby Dick", "20,000 Leagues|Moby Dick"),
        ("Alien vs Predator,Jaws\nCat,Dog", "Alien vs Predator|Jaws; Cat|Dog"),
        ("AC/DC,GNU/Linux\nCat,Dog\nTea,Coffee", f"AC/DC|GNU/Linux; {TWO}"),
        ("AC/DC,Queen", "AC/DC|Queen"),
        ("Paris, Texas - London, Ontario", "Paris, Texas|London, Ontario"),
        ("Paris, Texas;London, Ontario", "Paris, Texas|London, Ontario"),
        ("Cat,Dog\nTea,Coffee\nA, B vs C, D", f"{TWO}; A, B|C, D"),
        ("Bat (animal, small), Owl", "Bat (animal, small)|Owl"),
        ('12" single,7" single', '12" single|7" single'),
        ('"Dwayne ""Rock"" Johnson",Vin Diesel', 'Dwayne "Rock" Johnson|Vin Diesel'),
        ("Fish and chips,Mac & cheese\nC++,C#", "Fish and chips|Mac & cheese; C++|C#"),
        ("<b>Tom &amp; Jerry</b>,R&B", "Tom & Jerry|R&B"),
        ("1. **Cat / Dog**\n2. **Tea / Coffee**", TWO),
        ("Cat - Dog (easy)\nTea - Coffee (hard)", TWO),
        ("word,pair\nCat,Dog\nTea,Coffee", TWO),
        ("Cat,Dog\n#1 Fan,Groupie", "Cat|Dog; #1 Fan|Groupie"),
        ("1、雨伞——雨衣2、台灯——蜡烛", CHINESE),
        ("雨伞，雨衣；台灯，蜡烛", CHINESE),
        ("序号 平民词 卧底词\n1 雨伞 雨衣\n2 台灯 蜡烛", CHINESE),
        ("颐和园 圆明园", "颐和园|圆明园"),
        ("Monsters Inc.,E.T.", "Monsters Inc.|E.T."),
        ("🐱,🐶\n👩‍🚀,👩‍🚒", "🐱|🐶; 👩‍🚀|👩‍🚒"),
        ("Oak,Maple,Birch\nCat,Dog\nTea,Coffee", f"Oak|Maple|Birch; {TWO}"),
        ("word 1,word 2,word 3\nOak,Maple,Birch\nCat,Dog,", "Oak|Maple|Birch; Cat|Dog"),
        ("Oak, maple, birch\nFlute, oboe, horn", "Oak|maple|birch; Flute|oboe|horn"),
    ],
)
def test_shapes(text, expected):
    assert pairs(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "theme,word_a,word_b\npets,Cat,Dog\npets,Owl,Bat\nhot,Tea,Coffee",
        "序号,平民词,卧底词,类别\n1,Cat,Dog,pets\n2,Owl,Bat,pets\n3,Tea,Coffee,hot",
        "pets,Cat,Dog\npets,Owl,Bat\nhot,Tea,Coffee",
        "1;Cat;Dog;pets;easy\n2;Owl;Bat;pets;hard\n3;Tea;Coffee;hot;easy",
        "Thème;Mot 1;Mot 2\npets;Cat;Dog\n;Owl;Bat\nhot;Tea;Coffee",
        "# Party\n## pets\n- Cat / Dog\n- Owl / Bat\n## hot\n- Tea / Coffee",
        "[pets]\nCat=Dog\nOwl=Bat\n[hot]\nTea=Coffee",
        "pets:\nCat, Dog\nOwl, Bat\nhot:\nTea, Coffee",
        "pets\nCat, Dog\nOwl, Bat\n\nhot\nTea, Coffee",
        "pets,\nCat,Dog\nOwl,Bat\n,\nhot,\nTea,Coffee",
        "Theme: pets\nCat, Dog\nOwl, Bat\nTheme: hot\nTea, Coffee",
    ],
)
def test_themes(text):
    assert pairs(text) == "Cat|Dog; Owl|Bat; Tea|Coffee"
    assert themes(text) == ["pets", "pets", "hot"]


@pytest.mark.parametrize("text", ["Party\nCat,Dog", "# Party\nCat,Dog", "Cat,Dog\nOwl\nTea,Coffee"])
def test_a_title_or_a_stray_word_is_no_theme(text):
    assert set(themes(text)) == {None}


@pytest.mark.parametrize(
    "text", ["Cat,Dog,1\nTea,Coffee,3", "Mot 1,Mot 2,Niveau\nCat,Dog,facile\nTea,Coffee,Difficile"]
)
def test_levels(text):
    assert [entry.level for entry in read(text).entries] == [1, 3]


def test_every_skipped_line_is_named():
    lines = ["Party", "", "Cat,Dog", "Owl", "Tea,TEA", "dog,cat", "Jam," + "x" * 61, "A\x07,B"]
    lines += ["\u202eBus,Train", "# Seal,Otter", "Pen,"]
    assert notes("\n".join(lines)) == [
        ("title", 1),
        ("one_word", 4),
        ("same_words", 5),
        ("repeat", 6),
        ("too_long", 7),
        ("bad_characters", 8),
        ("bad_characters", 9),
        ("title", 10),
        ("one_word", 11),
    ]


def test_line_numbers_count_the_lines_inside_a_quoted_cell():
    assert notes('"Ice\ncream",Sorbet\nOwl\nCat,Dog') == [("one_word", 3)]


def test_guesses_about_columns_are_stated():
    found = read_list(b"7,pets,Cat,Dog,1\n8,pets,Owl,Bat,3\n9,hot,Tea,Coffee,1")
    assert [describe(note) for note in found.notes] == [
        "column 1 was not read as words",
        "column 2 was read as the theme",
        "column 5 was read as the level",
    ]


def test_a_group_among_pairs_is_pointed_out():
    assert notes("Cat,Dog\nParis, Texas,London\nTea,Coffee") == [("uncertain", None), ("group", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Ice cream\nHot dog\nPolar bear",
        "Owl\nIce Cream\nJam\nSpider-Man\nAC/DC",
        "1. Owl\n2. Seal\n3. Jam",
        "1,Owl\n2,Seal\n3,Jam",
        "word,category\nOwl,animals\nJam,food",
        "der Apfel\ndie Birne\ndas Brot",
        "Der Apfel\nDie Birne\nMilch\nDas Brot",
        "la pomme\nle pain\nl'eau\nles frites",
        "- el gato\n- la casa\n- el perro",
        "The Moon\nThe Sun\nHarry Potter",
        "to run\nto swim",
        "roter Apfel\ngrüne Birne",
        "der,Apfel\ndie,Birne\ndas,Brot",
        "Apfel, der\nBirne, die",
        "雨伞\n台灯\n围巾",
        "Dear Ana, thank you for the lovely party last week.\nSee you soon",
    ],
)
def test_lists_without_pairs_give_none(text):
    try:
        assert read(text).kind == "singles"
    except ListError as error:
        assert error.note.code in ("no_pairs", "unclear_columns")


@pytest.mark.parametrize(
    "text",
    ["Date,Fig\nNote,Letter\nCat,Dog", "Christmas,Easter,Birthday\nSquare,Triangle,Circle"],
)
def test_words_that_could_also_be_a_detail_or_a_theme_are_played(text):
    assert words(text) == [line.split(",") for line in text.splitlines()]
