"""Asking for a seat that somebody has."""

from tests.pages.phone.steps import answer_claim, claim_from_another_phone, taps
from tests.pages.support.people import Guest
from tests.pages.support.table import id_of, names

ITS_ME = "That’s me: get my seat back"


def asks_for_the_seat(devices, url, name):
    guest = Guest(devices.open(url), name)
    guest.gives_name()
    guest.tap(ITS_ME)
    guest.sees(f"Asking the host for {name}’s seat")
    return guest


def adds_a_seated_friend(phone, name):
    phone.tap("Menu")
    phone.adds_a_friend(name)
    phone.tap("Continue")


def test_the_host_gives_a_seat_back(devices, url, zed, host, room):
    room.deal()
    word = zed.reads_card()
    again = asks_for_the_seat(devices, url, "Zed")
    again.page.reload()
    [number] = again.texts("p.title")
    assert again.texts(".card") == []
    host.sees(f"A phone showing {number} asks for Zed’s seat")
    host.tap("Allow")
    host.sees("Zed is now playing on another phone.")
    assert again.reads_card() == word
    zed.sees("Your seat is now on another phone.")
    assert zed.texts(".card") == []


def test_a_claim_that_is_refused_or_withdrawn_changes_nothing(devices, url, zed, host):
    stranger = asks_for_the_seat(devices, url, "Zed")
    host.tap("Refuse")
    stranger.sees("The seat stays where it was.")
    stranger.tap("Join")
    stranger.sees("If it is you, ask for your seat. If not, add an initial")
    stranger.tap_at_once(ITS_ME)
    assert "Allow" not in host.buttons
    taps(stranger, ITS_ME, "Cancel")
    assert (stranger.control("Your name").value, stranger.texts(".banner")) == ("Zed", [])
    assert "Allow" not in host.buttons
    zed.page.reload()
    zed.sees("You’re in!")


def test_a_name_at_another_table_is_asked_about(server, devices, url, room):
    other = server.add_table()
    room.join("Zed", other)
    zed = asks_for_the_seat(devices, url, "Zed")
    room.host.do("show_table", table=other)
    answer_claim(room)
    zed.sees(f"Table {other}")
    assert (zed.headline, names(room)) == ("You’re in!", ["Zed"])


def test_every_takeover_is_told_once_and_never_to_the_new_phone(devices, url, zed, room):
    for _ in range(13):  # This is more than a view lists.
        room.server.skip(60)
        claim_from_another_phone(room, "Bo")
    new = asks_for_the_seat(devices, url, "Cy")
    answer_claim(room)
    assert (zed.toast, new.toast) == ("Cy is now playing on another phone.", "")
    for phone in (new, zed):
        phone.page.reload()
        assert (phone.headline, phone.toast) == ("You’re in!", "")


def test_asking_for_a_friends_seat_names_them_and_tells_of_a_refusal(zed, room):
    room.phones[0].do("claim_seat", name="Di")
    zed.sees("Asking the host for Di’s seat")
    answer_claim(room, approve=False)
    assert zed.toast == "The seat stays where it was."


def test_a_claim_by_the_phone_with_the_controls_is_ruled_on_by_another(join, room):
    zed, yan = join("Zed"), join("Yan")
    room.join("Xi")
    room.host.do("promote", player=id_of(room, "Zed"))
    room.host.close()

    adds_a_seated_friend(zed, "Yan")
    yan.sees("YOUR seat, Yan. If you allow it, this phone loses the seat.")
    assert yan.texts(".prompt .primary") == ["Refuse"]
    number = next(word for word in yan.texts(".prompt p")[0].split() if word.isdigit())
    zed.sees("Another player is asked")
    zed.sees(f"Tell them this number: {number}")
    assert "the host for" not in zed.text
    assert "Allow" not in zed.buttons
    yan.tap("Refuse")
    zed.sees("The seat stays where it was.")

    adds_a_seated_friend(zed, "Xi")
    yan.sees("asks for Xi’s seat. Is it really them?")
    assert yan.texts(".prompt .primary") == ["Allow"]
    yan.tap("Allow")
    assert zed.texts("header .fit") == ["2 players"]
