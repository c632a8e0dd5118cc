"""The deal's and the clues' animations, and the cork board at its fullest."""

from playwright.sync_api import expect

from tests.browser.layout.tour_of_extras import LONG_CLUES, all_different
from tests.browser.support.layout import FAULTS

PLAYING = """() => document.querySelector(".briefing").getAnimations({ subtree: true })
    .filter((each) => each.playState === "running").length"""
SLOWLY = "*, ::before { animation-duration: 600s !important }"


def open_screen(devices, server, motion="no-preference"):
    return devices.laptop(f"{server.url}/host#{server.key}", reduced_motion=motion)


def type_a_clue(room, text):
    room.phone(room.view["awaited"][0]).move("clue", text=text)


def test_dossiers_fly_until_a_key_is_pressed_and_not_again_after_a_reload(server, devices, room):
    page = open_screen(devices, server)
    page.add_init_script(f"""const sheet = new CSSStyleSheet();
        sheet.replaceSync({SLOWLY!r});
        document.adoptedStyleSheets = [sheet];""")
    page.reload()
    page.wait_for_selector("footer")
    room.seat(3).deal()
    expect(page.locator(".dossier")).to_have_count(3)
    assert page.evaluate(PLAYING) >= 3
    page.keyboard.press("Shift")
    assert page.evaluate(PLAYING) == 0
    room.phones[0].move("ready")
    page.reload()
    expect(page.locator(".dossier-stamp")).to_have_count(1)
    assert page.evaluate(PLAYING) == 0


def test_each_clue_lands_large_unless_it_is_struck_or_hurried(server, devices, room):
    room.seat(4, clue_style="typed").deal().advance_to("clues")
    type_a_clue(room, "before the page")
    page = open_screen(devices, server)
    landing = page.locator(".landing-text")
    expect(page.locator(".evidence .clue")).to_have_count(1)
    assert landing.count() == 0

    type_a_clue(room, "rude")
    expect(landing).to_have_text("rude")
    room.host.do("strike_clue", **room.view["board"][-1])
    expect(page.locator(".evidence .clue")).to_have_count(1)
    assert landing.count() == 0

    type_a_clue(room, "<b>warm</b>")
    expect(landing).to_have_text("<b>warm</b>")
    expect(landing).to_have_count(0)

    type_a_clue(room, "with the discussion")
    expect(landing).to_have_text("with the discussion")
    page.keyboard.press("Shift")
    assert landing.count() == 0


def test_three_rounds_of_twenty_long_clues_are_large_and_take_turns(server, devices, room):
    room.host.do("settings", seats=20, clue_style="typed")
    for letter in "ABCDEFGHJKMNPRSTUVXZ":
        room.join(f"Maximiliana Wolfgan{letter}")
    room.deal().advance_to("clues")
    clues = all_different(LONG_CLUES)
    for _ in range(2):
        room.give_clues(lambda _: next(clues)).host.move("more_clues")
    for _ in range(19):
        type_a_clue(room, next(clues))
    page = devices.laptop(f"{server.url}/host#{server.key}", reduced_motion="reduce", speed=0)
    slips = page.locator(".evidence .clue")
    expect(slips).to_have_count(20)
    assert slips.first.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 20
    read = set(slips.all_text_contents())
    for paper in (1, 0):
        assert page.evaluate(FAULTS, False) == []
        if paper:
            page.emulate_media(reduced_motion="no-preference")
            page.evaluate("dispatchEvent(new Event('resize')); testClock.advance(12000)")
        else:
            page.get_by_role("button", name="Earlier rounds").press("Enter")
        expect(page.locator(f".evidence [data-paper='{paper}']")).to_have_count(20)
        read.update(slips.all_text_contents())
    assert len(read) == 59
