"""The word is seen by its owner alone, and nothing tells who has asked for other words."""

from tests.pages.phone.steps import is_passed_to, is_uncovered, puts_down, taps, word_of
from tests.pages.support.table import deal_until
from tests.party.helpers import upload

ASK = ("I don’t know this word", "Ask for new words")
NOTE_SIZES = """{
    const open = WebSocket;
    window.sizes = new Set();
    window.WebSocket = Object.assign(function (url) {
        const socket = open(url), { send } = socket;
        return Object.assign(socket, { send: (text) => sizes.add(text.length) && send(text) });
    }, open);
}"""


def test_the_word_is_in_the_page_only_while_it_is_uncovered(zed, room):
    word = word_of(room.deal(), "p1")
    for cover in (
        lambda: puts_down(zed),
        lambda: zed.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda: zed.wait(5000),
    ):
        assert zed.reads_card() == word
        zed.tap(None, within="main")
        assert word in zed.text
        cover()
        assert word not in "".join(zed.texts("body"))
    room.advance_to("vote")
    assert zed.reads_card() == word
    assert zed.texts("[role=status]") == ["Who is the spy?"]


def test_a_tap_meant_for_a_candidate_does_not_uncover_the_word(zed, room):
    room.deal().advance_to("vote")
    zed.wait(1200)
    room.host.move("next")
    zed.wait(200)
    zed.tap_at_once("Top secret")
    assert not is_uncovered(zed)
    zed.tap("Top secret")
    assert is_uncovered(zed)


def test_a_word_that_is_kept_showing_is_covered_for_a_friend_or_a_claim(zed, room):
    taps(zed, "Menu", "Keep my word showing until I hide it", "Close")
    room.deal().advance_to("clues")
    taps(zed, "Top secret", "Menu")
    zed.wait(6000)
    assert is_uncovered(zed)
    zed.tap("Add a friend to this phone")
    assert not is_uncovered(zed)
    taps(zed, "Close", "Top secret")
    assert is_uncovered(zed)
    room.phones[0].do("claim_seat", name="Bo")
    assert not is_uncovered(zed)


def test_the_imposters_card_has_its_hint_and_every_card_a_line_for_it(server, zed, room):
    def last_line_as(role):
        deal_until(room, role, "Zed")
        zed.tap("Show my word")
        return zed.texts(".card .secret")[0]

    room.host.do("settings", preset="imposter", themes=["animals"])
    assert last_line_as("civilian") == "The imposter does not see this."
    line = last_line_as("white")
    hint = room.phones[0].sync()["you"]["seats"][0]["hint"]
    assert line.casefold() == f"Your hint: {hint}".casefold()
    room.host.move("abandon")
    upload(server, "ours", ("Oak", "Elm"))
    assert last_line_as("white") == "The list gave no hint."


def test_asking_for_new_words_sends_and_fetches_what_being_ready_does(join, host, room):
    zed, yan = (join(name, init_script=NOTE_SIZES) for name in ("Zed", "Yan"))
    room.seat(2).deal()
    for phone, labels in ((zed, ASK), (yan, ["Got it"])):
        phone.page.evaluate("sizes.clear()")
        taps(phone, "Show my word", *labels)
    assert zed.toast == "Noted. Nobody will know it was you."
    assert zed.network.requested == yan.network.requested
    assert zed.page.evaluate("[...sizes]") == yan.page.evaluate("[...sizes]") == [80]

    for phone in room.phones:
        phone.move("ready")
    host.sees("Somebody does not know their word")
    assert "Zed" not in host.texts(".prompt")[0]
    host.tap("New words")
    assert (zed.toast, host.texts(".prompt")) == ("New words and roles have been dealt.", [])


def test_on_a_shared_phone_the_next_person_finds_no_trace_of_the_asking(shared, host, room):
    room.seat(2).deal()
    taps(shared, "I am Zed", "Show my word", *ASK)
    is_passed_to(shared, "Yan")
    assert shared.toast == ""
    room.advance_to("clues")
    host.tap("Keep these words")
    assert (room.view["game"], host.texts(".prompt")) == (1, [])
