from tests.pages.screen.steps import from_the_menu, open_host
from tests.pages.support.table import name_of

# It notes what the voices are asked to say, and what is on the screen at that moment.
VOICES = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.speechSynthesis = {
    getVoices: () => [{ lang: "en-GB", localService: %s }, { lang: "zh_TW", localService: true }],
    speak: ({ text }) => spoken.push([text, document.querySelector("main").textContent]),
    cancel() {},
};"""


def test_it_says_only_what_is_on_screen_and_each_thing_once(server, devices, room):
    host = open_host(devices, server, init_script=VOICES % "true")
    from_the_menu(host, "Sound")
    host.tap("Narrator")
    [spy] = room.seat(3).deal().with_role("spy")
    words = {phone.seat["word"] for phone in room.phones}
    speaker = name_of(room, room.advance_to("clues").view["speaker"])
    room.vote_out(spy)
    host.sees_the_stamp("Spy")
    assert not any(word in text for word in words for text, _ in host.page.evaluate("spoken"))
    room.advance_to("over")
    host.sees("The civilians win!")
    spoken = host.page.evaluate("spoken")
    texts = [text for text, _ in spoken]
    assert {f"One clue from … {speaker}", "Spy"} <= set(texts)
    assert texts[-1].startswith(f"The civilians win! … {name_of(room, spy)}")
    assert len(set(texts)) == len(texts)
    assert all(line in screen for text, screen in spoken for line in text.split(" … "))


def test_it_needs_an_offline_voice_for_the_screens_language(server, devices, room):
    voice_on = {"spyhost.voice": "yes"}
    host = open_host(devices, server, init_script=VOICES % "false", storage=voice_on)
    room.seat(3).deal()
    from_the_menu(host, "Sound")
    host.sees("no offline voice for English")
    assert (host.control("Narrator").enabled, host.page.evaluate("spoken")) == (False, [])
    host.tap("Close")
    host.tap("More")
    host.fills("Language", "繁體中文")
    room.advance_to("clues")
    assert host.page.evaluate("spoken")
