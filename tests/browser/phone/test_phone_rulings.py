"""What the other phones are asked and told when one phone acts in somebody's name."""

from playwright.sync_api import expect

from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import id_of, script_seat


def asks_for_the_seat_of(phone, name):
    for label in ("Menu", "Add a friend to this phone"):
        phone.tap(label)
    phone.page.get_by_label("Name", exact=True).fill(name)
    for label in ("Save", "Continue"):
        phone.tap(label)


def test_a_claim_by_the_phone_with_the_controls_is_ruled_on_by_another(devices, room, url):
    zed, yan = (sits_down(devices, url, name) for name in ("Zed", "Yan"))
    room.join("Xi")
    room.host.do("promote", player=id_of(room, "Zed"))
    room.host.close()
    question = yan.page.locator(".prompt")

    asks_for_the_seat_of(zed, "Yan")
    expect(question).to_contain_text("YOUR seat, Yan. If you allow it, this phone loses the seat.")
    expect(question.locator(".primary")).to_have_text("Refuse")
    number = next(word for word in question.inner_text().split() if word.isdigit())
    expect(zed.page.locator(".note")).to_contain_text(["Another player is asked"])
    zed.sees(f"Tell them this number: {number}")
    expect(zed.page.get_by_text("the host for")).to_have_count(0)
    expect(zed.button("Allow")).to_have_count(0)
    yan.tap("Refuse")
    zed.sees("The seat stays where it was.")

    asks_for_the_seat_of(zed, "Xi")
    expect(question).to_contain_text("asks for Xi’s seat. Is it really them?")
    expect(question.locator(".primary")).to_have_text("Allow")
    yan.tap("Allow")
    expect(zed.page.locator("header")).to_contain_text("2 players")


def test_a_clue_that_is_changed_on_a_shared_phone_is_told_everywhere(devices, host, room, url):
    shared, xi = sits_down(devices, url, "Zed", "Yan"), sits_down(devices, url, "Xi")
    sockets = [script_seat(room, phone) for phone in (shared, xi)]
    room.host.do("settings", preset="imposter", clue_style="together")
    room.deal().advance_to("clues")
    for name, clue in [("Zed", "qqq"), ("Yan", "zzz")]:
        sockets[0].move("clue", seat=id_of(room, name), text=clue)
    for label in ("Change a clue", "Yan", "I am Yan"):
        shared.tap(label)
    shared.sends("xxx")
    for other in (xi, host):
        other.sees("Yan’s clue was changed.")
    shared.sees("Clues changed in this game: Yan")
