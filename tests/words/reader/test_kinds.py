"""The four kinds of list: what settles each, and what is asked when nothing does."""

import json

import pytest

from spyhost.words import bank
from spyhost.words.reader import Note
from tests.words.reader.helpers import TWO, read, refusal, shown

VOCABULARY = "le frigo - fridge\nle four - oven\nla porte - door"


def is_asked_about(found):
    return bool(found.choices or found.skippable)


DEFINED = "owl = a bird that hunts at night; jam = fruit boiled with sugar, for toast"
THEMED = "PETS: Cat; PETS: Dog; PETS: Fish; FOOD: Jam; FOOD: Egg; FOOD: Pie"
SETTLED = {
    "similar": {
        "Cat, Dog\nTea, Coffee": TWO,
        "Zebu, Okapi": "Zebu|Okapi",
        "Zebu vs Okapi\nQuasar vs Pulsar": "Zebu|Okapi; Quasar|Pulsar",
        "word 1,word 2\nZebu,Okapi\nQuasar,Pulsar": "Zebu|Okapi; Quasar|Pulsar",
        "civilian,spy,hint\nCat,Dog,Furry": "Cat|Dog (Furry)",
        "Cat Dog\nTea Coffee": TWO,
        "Everyone,Spy\nCat,Dog\nTea,Coffee": TWO,
        "Common,Odd one\nCat,Dog\nTea,Coffee": TWO,
        "Timestamp,Your name,Your word,A similar word\n"
        "12/30/2026 18:05:11,Jo,Zebu,Okapi\n12/30/2026 6:06:02 PM,Max,Quasar,Pulsar": (
            "Zebu|Okapi; Quasar|Pulsar"
        ),
        "Your name,Your word,A similar word\nJo,Cat,Dog\nMax,Tea,Coffee": TWO,
        "Timestamp,Name,Pick one,And one like it\n1/2/2026,Jo,Cat,Dog\n1/2/2026,Al,Tea,Coffee": TWO,
        "30/12/2026, 18:05 - Jo: Karaoke night, Hen do": "Karaoke night|Hen do",
        "30/12/2026, 18:04 - Jo added Al, Max\n12/30/26, 6:05\u202fPM - Al B: Cat, Dog\n"
        "30.12.26, 18:05 - Jo: <Media omitted>\n[30.12.26, 18:05:33] Jo: Tea, Coffee": TWO,
        "Max: Her cat, Her dog\nJo: Her car, Her bike": "Her cat|Her dog; Her car|Her bike",
        "up: Owl, Bat\nup: Bee, Wasp\nMax: Cat, Dog": "up: Owl|Bat; up: Bee|Wasp; Cat|Dog",
        "Alle;Spion\nCat;Dog\nTea;Coffee": TWO,
        "Todos,Impostor\nCat,Dog\nTea,Coffee": TWO,
        "1/2/26, 18:05 - Jo: Cat, Dog <This message was edited>\n"
        "1/2/26, 18:06 - Al: Tea, Coffee <Diese Nachricht wurde bearbeitet.>": TWO,
        "Kitchen: Cup, Mug\nBeach: Sea, Lake\nSchool: Pen, Pencil": (
            "Kitchen: Cup|Mug; Beach: Sea|Lake; School: Pen|Pencil"
        ),
        "Animals: Cat, Dog\nDrinks: Tea, Coffee": "Animals: Cat|Dog; Drinks: Tea|Coffee",
        "furry: Cat/Dog, Owl/Bat\nhot: Tea/Coffee": "furry: Cat|Dog; furry: Owl|Bat; Tea|Coffee",
    },
    "singles": {
        "Owl\nSeal\nJam": "Owl; Seal; Jam",
        "Week 3\n\nOwl\nSeal\nJam": "Owl; Seal; Jam",
        "Name: ________ Date: ________\nOwl\nSeal\nJam": "Owl; Seal; Jam",
        "".join(
            f"1/2/26, 18:05 - Jo: {text}\n"
            for text in (
                "Owl",
                "This message was deleted",
                "Seal",
                "Se eliminó este mensaje.",
                "Jam",
            )
        ): "Owl; Seal; Jam",
        "id,word\n1,Owl\n2,Seal\n3,Jam": "Owl; Seal; Jam",
        "PETS\nCat\nDog\nFish\n\nFOOD\nJam\nEgg\nPie": THEMED,
        "PETS\nCat\nDog\nFish\nFOOD\nJam\nEgg\nPie": THEMED,
        "Pets\nCat\nDog\n\nFood\nJam\nEgg": "Pets: Cat; Pets: Dog; Food: Jam; Food: Egg",
        "# Ours\n## Shed\nRake\nHoe\n## Attic\nTrunk": "Shed: Rake; Shed: Hoe; Attic: Trunk",
    },
    "hints": {
        'Word,Hints\nCat,"purr, milk"\nDog,bark': "Cat (purr, milk); Dog (bark)",
        "category,word,hint\nPets,Cat,Purr\nFood,Jam,": "Pets: Cat (Purr); Food: Jam",
        "theme,word,hint\nFood,Jam,\nFOOD.,Egg,Hen": "Food: Jam; Food: Egg (Hen)",
        "Imposter hint;Secret word;Theme\nPurr;Cat;Pets": "Pets: Cat (Purr)",
        "Word,Hints 1,Hints 2\nCat,purr,milk": "Cat (purr, milk)",
        "词语\t提示\n猫\t胡须\n茶\t杯子": "猫 (胡须); 茶 (杯子)",
        '{"Pets": [{"word": "Cat", "hints": ["purr", "milk"]}]}': "Pets: Cat (purr, milk)",
    },
    "meanings": {
        "Word,Meaning\nowl,Eule": "owl = Eule",
        "Term,Definition\nowl,Eule\ncat,Katze": "owl = Eule; cat = Katze",
        "Wort;Übersetzung\nEule;owl": "Eule = owl",
        '[{"word": "owl", "description": "a bird", "example": "It hoots"}]': "owl = a bird",
        "owl\ta bird that hunts at night\njam\tfruit boiled with sugar, for toast": DEFINED,
        "#html:true\nowl\ta bird that<br>hunts at night\n"
        "jam\tfruit boiled with sugar, for toast": DEFINED,
        "#separator:tab\n#deck column:1\n#tags column:4\n"
        "Mine\towl\ta bird that hunts at night\tbio\n"
        "Mine\tjam\tfruit boiled with sugar, for toast\tfood": DEFINED,
        "Osmose\tDiffusion von Wasser durch eine Membran\nRibosom\tbaut Proteine aus Säuren auf": (
            "Osmose = Diffusion von Wasser durch eine Membran; "
            "Ribosom = baut Proteine aus Säuren auf"
        ),
        "a bird that hunts at night\towl\nfruit boiled with sugar, for toast\tjam": DEFINED,
        "owl: a bird that hunts at night\njam: fruit boiled with sugar, for toast": DEFINED,
        "1. owl - a bird that hunts at night\n2. jam - fruit boiled with sugar, for toast": DEFINED,
        'owl,a bird that hunts at night\njam,"fruit boiled with sugar, for toast"': DEFINED,
    },
}


@pytest.mark.parametrize(("kind", "text"), [(k, text) for k in SETTLED for text in SETTLED[k]])
def test_a_header_or_a_shape_settles_the_kind(kind, text):
    for found in (read(text), read(text, for_imposter=True)):
        assert (found.kind, shown(found)) == (kind, SETTLED[kind][text])
        assert not is_asked_about(found)


@pytest.mark.parametrize("language", bank.languages())
def test_ordinary_pairs_are_not_asked_about_in_any_language(language):
    rows = [[word.text for word in entry.words] for entry in bank.themes(language)["food"][:8]]
    found = read("\n".join(map(", ".join, rows)), for_imposter=True)
    assert (found.readings, found.notes) == (("pairs",), ())


@pytest.mark.parametrize(
    ("text", "likeliest", "for_imposter"),
    [
        (VOCABULARY, "meanings", "le frigo = fridge; le four = oven; la porte = door"),
        ("猫,cat\n狗,dog\n茶,tea", "meanings", "猫 = cat; 狗 = dog; 茶 = tea"),
        ("cat,Katze\ndog,Hund\napple,Apfel", "meanings", "cat = Katze; dog = Hund; apple = Apfel"),
        ("Zebu,Okapi\nQuasar,Pulsar", "similar", "Zebu; Quasar"),
        ("Cat|Purr|Milk\nDog|Bark|Bone", "similar", "Cat (Purr, Milk); Dog (Bark, Bone)"),
        ("Cat: Purr, Lap\nDog: Wag, Lead", "similar", "Cat (Purr, Lap); Dog (Wag, Lead)"),
        ("Max: Zebu, Okapi\nJo: Quasar, Pulsar", "similar", "Zebu; Quasar"),
        (
            "Ada Lovelace\nAlan Turing\nMarie Curie",
            "similar",
            "Ada Lovelace; Alan Turing; Marie Curie",
        ),
        ("Apple Pie\nCheese Pizza", "similar", "Apple Pie; Cheese Pizza"),
        (
            "le taxi,taxi\nle bus,bus stop\nle train,train set",
            "meanings",
            "le taxi = taxi; le bus = bus stop; le train = train set",
        ),
        ("Owl, ice cream, Jam", "similar", "Owl; ice cream; Jam"),
        ("彗星,レーザー\n原子,レーダー\n磁石,センサー", "similar", "彗星; 原子; 磁石"),
        (
            "Owl\nSeal\nJam\nParis, France\nTea\nSofa",
            "singles",
            "Owl; Seal; Jam; Paris; Tea; Sofa",
        ),
    ],
)
def test_otherwise_the_likeliest_is_taken_with_a_note(text, likeliest, for_imposter):
    found = read(text)
    assert found.kind == likeliest
    assert Note(f"taken_as_{likeliest}") in found.notes
    assert len(found.choices) > 1
    assert shown(read(text, for_imposter=True)) == for_imposter


@pytest.mark.parametrize(
    ("reading", "first"),
    [
        ("pairs", "le frigo|fridge"),
        ("meanings", "le frigo = fridge"),
        ("hints", "le frigo (fridge)"),
        ("singles", "le frigo"),
    ],
)
def test_a_reading_settles_the_kind(reading, first):
    found = read(VOCABULARY, reading, for_imposter=True)
    assert (found.readings[0], shown(found).partition(";")[0]) == (reading, first)
    assert not any(note.code.startswith("taken_as") for note in found.notes)


@pytest.mark.parametrize(
    "text",
    [
        "category,word\nPets,Cat\nPets,Dog\nPets,Fish\nFood,Jam\nFood,Egg\nFood,Pie",
        "Pets: Cat, Dog, Fish\nFood: Jam, Egg, Pie",
        '{"Pets": ["Cat", "Dog", "Fish"], "Food": ["Jam", "Egg", "Pie"]}',
    ],
)
def test_the_words_of_a_theme_are_a_category(text):
    found = read(text, for_imposter=True)
    assert shown(found) == "Pets: Cat|Dog|Fish; Food: Jam|Egg|Pie"
    assert all(entry.is_category for entry in found.entries)
    assert not is_asked_about(found)
    singles = "Pets: Cat; Pets: Dog; Pets: Fish; Food: Jam; Food: Egg; Food: Pie"
    assert shown(read(text, "singles")) == singles


@pytest.mark.parametrize(
    "text",
    [
        '{"Pets": ["Cat", "Dog", "Fish"], "Food": ["Jam"]}',
        '{"Food": ["Jam"], "Pets": ["Cat", "Dog", "Fish"]}',
        '[{"name": "Pets", "words": ["Cat", "Dog", "Fish"]}, {"name": "Food", "words": ["Jam"]}]',
        "Pets: [Cat, Dog, Fish]\nFood: [Jam]",
        "Pets: Cat, Dog, Fish\nFood: Jam\nTrees: Oak, Elm, Ash\nBirds: Owl, Hawk, Swan",
    ],
)
def test_a_category_of_one_word_is_kept_in_any_format(text):
    found = read(text)
    assert {"Pets: Cat|Dog|Fish", "Food: Jam"} <= set(shown(found).split("; "))
    assert "alone" in [note.code for note in found.notes]


@pytest.mark.parametrize("for_imposter", [False, True])
def test_a_word_that_is_alone_in_its_theme_is_kept_at_any_table(for_imposter):
    found = read("category,word\nPets,Cat\nPets,Dog\nFood,Jam", for_imposter=for_imposter)
    assert (found.kind, shown(found)) == ("similar", "Pets: Cat|Dog; Food: Jam")
    assert (len(found.counted_entries()), found.notes[-1]) == (1, Note("alone", 4))
    lonely = read("category,word\nPets,Cat\nTools,Saw\nFood,Jam", for_imposter=for_imposter)
    assert (lonely.kind, shown(lonely)) == ("singles", "Pets: Cat; Tools: Saw; Food: Jam")


@pytest.mark.parametrize(
    "text",
    [
        "Brezel Semmel\nDachs Marder\nZange Feile\nQuitte Mispel",
        "The Beatles,Queen\nThe Simpsons,Futurama\nThe Matrix,Inception",
        "Le Louvre,Orsay\nLa Joconde,Guernica\nLe Havre,Brest",
        "iPhone,华为\nKFC,麦当劳\nQQ,微信",
        "Bee,Honey\nCow,Milk\nRain,Umbrella",
        "Gym,Running in the park\nNetflix,Going to the cinema\nUber,Taking the night bus",
        "Spanish,Portuguese\nZebu,Okapi\nQuasar,Pulsar\nLarch,Yew",
        "Front,Back\nZebu,Okapi\nQuasar,Pulsar\nLarch,Yew",
        "Word,Sentence\nZebu,Okapi\nQuasar,Pulsar",
    ],
)
def test_weak_evidence_does_not_take_pairs_from_a_table_that_needs_them(text):
    found = read(text)
    rows = [line.split("," if "," in line else " ") for line in text.splitlines()]
    assert shown(found) == "; ".join(map("|".join, rows))
    assert Note("taken_as_similar") in found.notes
    assert (found.choices[0], found.skippable[0].line) == ("pairs", 1)
    assert is_asked_about(read(text, for_imposter=True))


@pytest.mark.parametrize("keys", [("real", "fake", "description"), ("word", "twin", "hint")])
def test_a_record_keeps_its_second_word_whatever_its_key(keys):
    rows = [("Zebu", "Okapi", "hoofed"), ("Quasar", "Pulsar", "far"), ("Larch", "Yew", "tall")]
    found = read(json.dumps([dict(zip(keys, row, strict=True)) for row in rows]))
    assert [entry.words[1].text for entry in found.entries] == ["Okapi", "Pulsar", "Yew"]
    assert Note("taken_as_similar") in found.notes


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (
            "Question,Answer\nWhat is the capital of Peru?,Lima\nWho wrote it all down?,Homer",
            "Lima",
        ),
        ("Front,Back\nperro,dog\ngato,cat\nvaca,cow", "perro"),
        ("Deutsch;Englisch\nLöffel;spoon\nGabel;fork\nMesser;knife", "Löffel"),
    ],
)
def test_the_rows_below_show_a_first_line_to_be_a_header(text, first):
    found = read(text)
    assert (found.kind, found.entries[0].words[0].text) == ("meanings", first)
    assert [(each.line, each.skipped) for each in found.skippable] == [(1, True)]


def test_a_header_with_one_unknown_name_is_not_dealt():
    found = read("word,pinyin,meaning\n猫,māo,cat\n狗,gǒu,dog\n茶,chá,tea")
    assert shown(found) == "猫 = cat; 狗 = dog; 茶 = tea"


@pytest.mark.parametrize("header", ["Front,Back", "Word,Sentence", "Word,Meaning", "word,hint"])
def test_two_columns_can_be_read_as_pairs_under_any_header(header):
    assert shown(read(f"{header}\nCat,Dog\nTea,Coffee", "pairs", frozenset({1}))) == TWO


@pytest.mark.parametrize(
    "row", ["{}\ta thing that we met in week two\tbio", "{}\tbio\ta thing that we met in week two"]
)
def test_a_definition_is_not_taken_for_a_hint(row):
    found = read("\n".join(map(row.format, ["Zebu", "Quasar", "Larch"])), for_imposter=True)
    assert [entry.words[0].text for entry in found.entries] == ["Zebu", "Quasar", "Larch"]
    assert not any(entry.shared_clues for entry in found.entries)


@pytest.mark.parametrize(
    "text",
    [
        "Oak,Elm,Ash,Fir\nCivilian,Spy,Blank,Game\nRed,Blue,Pink,Grey",
        "Rose,Tulip,Lily,Daisy\nWord,Theme,Level,Hint\nSpy,Undercover,Agent,Mole\n"
        "Mars,Venus,Pluto,Saturn",
        "Rose,Tulip,Lily\nMars,Venus,Pluto\nWord,Meaning,Definition\nGin,Rum,Port",
        "Rose,Tulip,Lily\nWord,Theme,Level,Hint\nMars,Venus,Pluto,Saturn",
    ],
)
def test_a_group_that_looks_like_a_header_is_played_whole(text):
    assert shown(read(text)) == text.replace(",", "|").replace("\n", "; ")


@pytest.mark.parametrize("header", ["theme,word_a,word_b", "civilian,spy", "Word,Meaning"])
def test_a_header_alone_is_an_empty_list(header):
    assert refusal(header, lambda text: read(text, for_imposter=True)) == Note("empty")


@pytest.mark.parametrize(
    "date", ["11-Jul", "Jul-11", "11. Jul", "11-juil.", "7月11日", "7/11/2026"]
)
def test_a_word_that_a_spreadsheet_made_a_date_is_skipped(date):
    found = read(f"{date},Spar\nCat,Dog\nTea,Coffee")
    assert (shown(found), found.notes) == (TWO, (Note("date", 1),))


def test_a_pair_with_a_slash_after_a_blank_line_is_dealt():
    text = "Cat, Dog\nTea, Coffee\n\nKnight/Samurai\nOak, Elm\n\nBus/Tram\nJam, Honey"
    assert shown(read(text)) == f"{TWO}; Knight|Samurai; Oak|Elm; Bus|Tram; Jam|Honey"


@pytest.mark.parametrize("separator", [" & ", "-", " and ", ": ", " "])
def test_with_another_separator_it_is_no_theme_either(separator):
    text = "Cat, Dog\nTea, Coffee\n\nOwl_Horse\nOak, Elm\n\nPizza_Coffee\nJam, Honey"
    assert {entry.theme for entry in read(text.replace("_", separator)).entries} == {None}


def test_a_heading_that_may_be_a_pair_is_not_shown():
    text = "Pets\nCat, Dog\n\nQuasar & Pulsar\nSun, Moon\n\nFood & Drink\nTea, Coffee"
    assert shown(read(text)) == "Pets: Cat|Dog; Sun|Moon; Food & Drink: Tea|Coffee"


@pytest.mark.parametrize(
    ("text", "line", "is_skipped", "played"),
    [
        ("Us,Them\nCat,Dog\nTea,Coffee", 1, True, "Us|Them"),
        ("Left,Right\nCat,Dog\nTea,Coffee", 1, True, "Left|Right"),
        ("Gentils,Méchants\nCat,Dog\nTea,Coffee", 1, False, "Gentils|Méchants"),
        ("Note: to self, Memo\nCat, Dog\nTea, Coffee", 1, True, "Note: to self|Memo"),
        ("Cat, Dog\nTea, Coffee\nHave fun, everyone", 3, True, "Have fun|everyone"),
    ],
)
def test_a_line_that_may_be_a_header_or_a_remark_is_asked_about(text, line, is_skipped, played):
    assert (line, is_skipped) in [(each.line, each.skipped) for each in read(text).skippable]
    assert Note("uncertain") in read(text).notes
    assert shown(read(text, skip=frozenset({line}))) == TWO
    assert played in shown(read(text, skip=frozenset()))


def test_the_first_lines_of_blocks_are_asked_about():
    text = "Indoors\nSofa\nLamp\n\nOut the back\nSand\nPond"
    assert [each.line for each in read(text).skippable] == [1, 5]
    headed = "Indoors: Sofa; Indoors: Lamp; Out the back: Sand; Out the back: Pond"
    assert shown(read(text, skip=frozenset({1, 5}))) == headed


def test_the_kind_and_the_first_row_can_be_settled_together():
    found = read("Ours,Theirs\n" + VOCABULARY.replace(" - ", ","), "meanings", frozenset({1}))
    assert shown(found).startswith("le frigo = fridge")


def test_a_long_meaning_is_shortened_and_a_long_hint_is_named():
    [entry] = read(f"word,meaning\nowl,{'hoot ' * 100}").entries
    assert (len(entry.meaning), entry.meaning[-1]) == (300, "…")
    assert Note("long_hint", 2, detail="60") in read(f"word,hint\nowl,{'hoot ' * 20}").notes
