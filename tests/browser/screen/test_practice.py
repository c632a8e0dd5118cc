"""Trying the game alone, with a phone page in a frame beside the big screen."""

from playwright.sync_api import expect

from tests.browser.support.people import Guest
from tests.pages.support.table import names
from tests.support.waiting import wait_until


def beside(host):
    frame = host.page.locator("iframe").element_handle().content_frame()
    return Guest(frame, "Ana")


def test_one_person_finishes_a_practice_game_and_leaves_the_table_as_it_was(server, host, room):
    host.tap("Try it now")
    host.sees("Computer players cannot hear")
    expect(host.button("Start the game")).to_be_disabled()
    beside(host).page.get_by_label("Your name").press_sequentially("Ana B")
    beside(host).tap("Join")
    host.sees("Ana B")
    beside(host).page.locator("h1").click()  # Space must still reach the big screen.
    host.press("Space")
    host.is_at("words")
    host.page.reload()
    ana = beside(host)
    assert ana.reads_card()
    ana.tap("Got it")

    while not (view := room.view)["winner"]:
        if "p5" in view.get("awaited", ()) and view["awaits"] == "clue":
            ana.page.get_by_label("Your clue").fill(f"hmm {view['step']}")
            ana.tap("Send the clue")
        elif "p5" in view.get("awaited", ()) and view["awaits"] == "ballots":
            target = next(player for player in view["candidates"] if player != "p5")
            ana.votes_for(names(room)[int(target[1:]) - 1])
        elif "awaited" in view:
            server.skip(1)
            continue
        elif view["awaits"] == "discussion":
            host.tap("Open the vote")
        else:
            expect(host.page.locator(".stamp").first).to_be_visible()
            host.tap("Continue")
        wait_until(lambda view=view: has_moved(room, view))
    assert {clue["player"] for clue in view["board"]} == {"p1", "p2", "p3", "p4", "p5"}
    ana.is_at("over")

    host.tap("End practice")
    host.sees("Try it now")
    expect(host.page.locator("iframe")).to_have_count(0)
    assert {"clue_style", "evening"}.isdisjoint(room.view)


def has_moved(room, before):
    now = room.view
    return now["step"] > before["step"] or ("awaited" in now and "p5" not in now["awaited"])


def test_the_phone_page_closes_before_a_word_could_be_shown_to_a_second_person(host, room):
    host.tap("Try it now")
    beside(host).gives_name()
    beside(host).sees("You’re in!")
    bo = room.join("Bo")
    host.sees("Others can see this screen")
    expect(host.page.locator("iframe")).to_have_count(0)
    bo.wait(lambda: [each["name"] for each in bo.view["players"]][4:] == ["Bo"])
