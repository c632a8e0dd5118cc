"""The host's settings: what they say is so, and none that cannot be played is offered."""

from playwright.sync_api import expect

from tests.browser.support.connection import is_answered
from tests.browser.support.people import Host

# In one go, so that the page ticks before it has heard of the other host's tick.
TICK_AFTER_ANOTHER_HOST = """(box, [key, message]) => {
    const messages = [{ type: "host", key }, message].map(each => JSON.stringify(each));
    const request = new XMLHttpRequest();
    request.open("POST", "poll", false);
    request.send(JSON.stringify({ connection: null, messages }));
    box.click();
}"""


def settings_of(room):
    return room.view["you"]["controls"]["settings"]


def test_a_tick_does_not_undo_another_hosts(server, host, room):
    host.tap("Settings")
    for label, setting, value in (("Ghosts", "twists", "judge"), ("Sport", "themes", "pictures")):
        other = {"type": "toggle", "setting": setting, "value": value, "on": True}
        box = host.page.get_by_role("checkbox", name=label)
        box.evaluate(TICK_AFTER_ANOTHER_HOST, [server.key, other])
        is_answered(host)
    assert settings_of(room)["twists"] == ["ghosts", "judge"]
    assert {"pictures", "sport"} & set(settings_of(room)["themes"]) == {"pictures"}
    host.tap(host.page.get_by_role("checkbox", name="Surprise twist"))
    is_answered(host)
    assert settings_of(room)["twists"] == ["surprise"]


def test_the_lobby_says_what_is_set(host, room):
    undercover = host.page.locator(".presets button", has_text="Undercover")
    room.seat(3, preset="undercover")
    expect(undercover).to_contain_text("Mister White needs 4 players.")
    host.sees("If one civilian is voted out, the civilians lose.")
    room.seat(5, spies=1, white=False, language="de", level="tight")
    expect(undercover).to_contain_text("Mister White is switched off")
    host.sees("Words in Deutsch · Very alike pairs")
    host.tap(undercover)
    is_answered(host)
    assert (settings_of(room)["spies"], settings_of(room)["white"]) == (1, False)
    room.host.do("settings", preset="classic", white=True, twists=["lovers"])
    host.sees("Mister White is switched on")
    host.sees("If one civilian is voted out, the civilians can lose at once.")


def test_settings_say_in_sight_what_cannot_be_played(host, room):
    room.seat(4, autoplay=True)
    host.tap("Settings")
    warning = host.page.locator("dialog .banner")
    host.page.get_by_role("combobox", name="Spies").select_option("2")
    host.page.get_by_role("group", name="Vote timer").scroll_into_view_if_needed()
    expect(warning).to_have_text("Civilians must outnumber spies.")
    expect(warning).to_be_in_viewport(ratio=1)
    room.host.do("settings", spies=1)
    host.chooses("Voting", "Show of hands")
    expect(warning).to_contain_text("a show of hands needs a phone with the controls")
    room.host.do("promote", player=room.phones[0].id)
    expect(warning).to_have_count(0)
    room.deal().host.do("settings", spies=2)
    expect(warning).to_contain_text("The next game cannot be dealt like this.")
    host.sees("Rules and words change at the next deal, timers at the next step")


def test_family_and_computer_players_are_never_offered_together(host, room):
    expect(host.button("Try it now")).to_be_visible()
    host.tap("Family")
    expect(host.button("Try it now")).to_have_count(0)
    room.seat(2)
    host.sees("Players 2/12")
    expect(host.button("Add a computer player")).to_have_count(0)
    host.tap("Family")
    host.tap("Add a computer player")
    host.sees("Players 3/12")
    expect(host.button("Family")).to_have_count(0)
    host.tap("Settings")
    expect(host.page.get_by_role("checkbox", name="Pictures")).to_be_disabled()
    expect(host.page.get_by_role("checkbox", name="Family")).to_have_count(0)


def test_two_screens_make_groups_once_and_hear_of_missing_pairs(server, devices, host, room):
    other = Host.opens(devices, server)
    room.seat(9)
    server.clock.freeze()
    for screen in (host, other):
        screen.tap("More")
        screen.tap("Make groups")
        screen.page.get_by_label("Players in a group").select_option("3")
    for screen in (host, other):
        screen.tap("Make groups of 3")
        screen.is_at("overview")
    expect(other.page.locator(".toast")).to_be_empty()
    assert len(server.party.tables) == 3

    host.tap("Settings")
    host.pastes("Zebu,Yak")
    host.sees("1 pair")
    host.tap("Give them to all tables")
    host.tap("Close")
    host.sees("2 more pairs are needed to start every table.")
