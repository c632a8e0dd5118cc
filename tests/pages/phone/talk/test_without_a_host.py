"""A table that needs neither the laptop nor a timer."""

from spyhost.party.talk.offers import OFFLINE_SECONDS
from tests.pages.support.unhosted_game import plays_to_the_next_deal
from tests.support.room import TWENTY_NAMES


def test_sixteen_phones_play_a_typed_game_and_deal_again(server, join, room):
    server.clock.freeze()
    room.host.do("settings", seats=16, spies=2, clue_style="typed")
    phones = {name: join(name) for name in TWENTY_NAMES[:16]}
    plays_to_the_next_deal(room.deal(), phones, lambda phone, within, name: phone.tap(name, within))


def test_the_table_goes_on_without_a_phone_that_is_offline(server, zed, room):
    server.clock.freeze()
    own, *others, gone = room.seat(5, clue_style="together").deal().phones
    gone.close()
    zed.tap("Show my word")
    zed.tap("Got it")
    for phone in others:
        phone.move("ready")
    server.skip(OFFLINE_SECONDS)
    zed.sees("Go on without Eli")
    room.host.move("next")
    for phone in (own, *others):
        phone.move("clue", text=f"zq {phone.id}")
    server.skip(OFFLINE_SECONDS)
    for phone in others[:2]:
        phone.move("move_on")
    zed.tap("Go on without Eli", "footer")
    zed.sees("Who sounded odd?")
