"""A list with meanings, on the teacher's page and on the phones."""

import json

from tests.pages.phone.steps import takes_over, taps
from tests.pages.support.table import script_seat
from tests.party.helpers import add_list
from tests.support.room import NAMES

MEANINGS = {"le chat": "cat", "le chien": "dog", "la pomme": "<q>apple", "la poire": "pear"}
FRENCH = "\n".join(map(" - ".join, MEANINGS.items()))
TURN = "Turn over for the meaning"


def back_of(phone):
    return phone.texts(".card .back > *")


def test_a_pasted_list_needs_no_answer_and_its_pairs_can_be_changed(host, room):
    room.host.do("classroom", on=True)
    host.pastes(FRENCH)
    host.sees("Pasted list 1: 4 words with meanings, switched on")
    assert room.view["imposter"]
    assert "Review the pairs" not in host.buttons
    room.host.do("settings", preset="classic")
    host.tap("Review the pairs", within=".report")
    assert "chat" not in host.page.evaluate("document.body.innerHTML")
    host.tap("Show the words")
    host.has(".paired")
    assert host.texts(".paired b") == list(MEANINGS)
    for word in ("le chat", "la poire"):
        host.tap(word, within=".paired")
    host.sees("le chat now goes with la poire.")
    assert host.texts(".paired b") == ["le chat", "la poire", "le chien", "la pomme"]


def test_every_card_turns_alike_and_the_end_shows_the_meaning(join, room):
    add_list(room, "french", FRENCH, reading="meanings")
    phones = [join(name) for name in NAMES[:4]]
    for phone in phones:
        script_seat(room, phone)
    room.host.do("settings", preset="imposter")
    word, backs, traffic = room.deal().server.table.play.game.civilian_word.text, [], set()
    for phone in phones:
        phone.page.reload()
        phone.tap("Show my word")
        assert back_of(phone) == []
        before = len(phone.network.sent)
        phone.tap(TURN)
        backs.append(back_of(phone))
        sent = [each for each in phone.network.sent[before:] if each["type"] != "ping"]
        traffic.add((*phone.network.requested, *(len(json.dumps(each)) for each in sent)))
        phone.wait(13_000)
        assert phone.attributes(".card", "aria-expanded") == ["false"]
        assert MEANINGS[word] not in phone.text
    assert (backs.count([word, MEANINGS[word]]), backs.count(["Imposter", "no word"])) == (3, 1)
    assert (len(traffic), len(room.server.table.play.looked_up)) == (1, 4)
    room.vote_out(*room.with_role("white")).advance_to("over")
    for phone in phones:
        phone.has(".finale")
        assert phone.texts(".words .meaning") == [MEANINGS[word]]


def test_on_a_shared_phone_the_next_card_starts_on_its_front(join, room):
    add_list(room, "french", FRENCH, reading="meanings")
    phone = join(*NAMES[:3])
    game = room.deal().server.table.play.game
    for number, name in enumerate(NAMES[:3], start=1):
        taps(phone, f"I am {name}", "Show my word")
        assert back_of(phone) == []
        if number < 3:
            phone.tap(TURN)
            assert back_of(phone)[1] == MEANINGS[game.word_of(f"p{number}")]
        phone.tap("Hide and pass on")
        assert TURN not in phone.buttons
    assert room.server.table.play.looked_up == {"p1", "p2"}
    takes_over(phone, "See a word again", NAMES[2])
    phone.tap(TURN)
    assert back_of(phone)[1] == MEANINGS[game.word_of("p3")]
    phone.tap("Turn back to the word")
    assert phone.texts("dialog .card .fit") == [game.word_of("p3")]
