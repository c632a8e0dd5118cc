"""The shortest whole game, for the tests in which the way it travels is what matters."""

from tests.browser.support.people import roles_from
from tests.support.waiting import wait_until

_STAMP = "document.querySelector('.stamp')?.textContent"


def play_to_a_win(room, host, guests):
    """`host` and `guests` tap their pages. The phones of `room` fill the table up to four."""
    for name in ("Xan", "Yu", "Zoe")[: 4 - len(guests)]:
        room.join(name)
    guests = {guest.name: guest for guest in guests}
    ids = {player["name"]: player["id"] for player in room.view["players"]}
    host.sees("3 civilians, 1 spy")
    host.tap("Start the game")

    words = {}
    for name, player in ids.items():
        host.is_at("words")
        if guest := guests.get(name):
            guest.is_at("words")
            words[name] = guest.reads_card()
            guest.tap("Got it")
        else:
            words[name] = room.phone(player).seat["word"]
            room.phone(player).move("ready")
    roles = roles_from(words)
    [spy], civilians = roles["spy"], roles["civilian"]

    host.is_at("clues")
    for speaker in room.view["order"]:
        room.host.wait(lambda speaker=speaker: room.host.view["speaker"] == speaker)
        if guest := guests.get(next(name for name in ids if ids[name] == speaker)):
            guest.tap("Done")
        else:
            room.phone(speaker).move("next")
    host.tap("Open the vote")

    host.is_at("vote")
    for name, player in ids.items():
        target = civilians[0] if name == spy else spy
        if guest := guests.get(name):
            guest.votes_for(target)
        else:
            room.vote({player: ids[target]})
    for guest in guests.values():
        guest.sees(f"{spy} is out")
    wait_until(lambda: host.page.evaluate(_STAMP) == "Spy", "the stamp")
    host.tap("Continue")

    host.sees("The civilians win!")
    for name, guest in guests.items():
        guest.sees("Not this time" if name == spy else "You win")
