"""A typed game that the phones play by themselves, under jsdom or in Chromium."""

from spyhost.party.talk.offers import PLAYED_OUT_SECONDS, RESULT_SECONDS
from tests.pages.support.table import name_of
from tests.support.waiting import wait_until


def plays_to_the_next_deal(room, phones, tap):
    """`phones` are by name. `tap` takes a phone, a selector, and a line of that control's name.

    The host has dealt. From there `room` only reads, and lets time pass.
    """
    server, game = room.server, room.view["game"]

    def reaches(awaits):
        wait_until(lambda: room.view["awaits"] == awaits, awaits)

    def enough_ask(names, label):
        needed = wait_until(lambda: room.view.get("needed"), "the offer")
        for name in names[:needed]:
            tap(phones[name], "footer", label)

    roles = {name_of(room, each): role for each, role in server.table.play.game.cast.roles.items()}
    still_in = list(phones)
    for phone in phones.values():
        phone.tap("Show my word")
        phone.tap("Got it")
    for spy in (name for name in phones if roles[name] == "spy"):
        reaches("clue")
        view = room.view
        for player in view["order"]:
            phones[name_of(room, player)].sends(f"{player} in {view['round']}")
        reaches("discussion")
        accuser, *_, last = (name for name in still_in if name != spy)
        tap(phones[accuser], ".suspects", spy)
        phones[accuser].fills("Say something", f"It is {spy}")
        phones[accuser].tap("Send")
        phones[last].sees(f"It is {spy}")
        phones[last].has("[data-fingers]")
        enough_ask(still_in, "Call the vote")
        reaches("ballots")
        for name in still_in:
            phones[name].votes_for(accuser if name == spy else spy)
        reaches("reveal")
        still_in.remove(spy)
        server.skip(PLAYED_OUT_SECONDS)
        enough_ask(still_in, "Continue")
        wait_until(lambda: room.view["awaits"] != "reveal", "the reveal to end")
        assert "timer" not in room.view
    for phone in phones.values():
        phone.sees("The civilians win!")
    server.skip(RESULT_SECONDS)
    enough_ask(list(phones), "Start the next game")
    for phone in phones.values():
        phone.is_at("words")
    assert room.view["game"] == game + 1
