"""A table that needs neither the laptop nor a timer."""

from tests.pages.support.unhosted_game import plays_to_the_next_deal
from tests.support.room import TWENTY_NAMES


def test_sixteen_phones_play_a_typed_game_and_deal_again(server, join, room):
    server.clock.freeze()
    room.host.do("settings", seats=16, spies=2, clue_style="typed")
    phones = {name: join(name) for name in TWENTY_NAMES[:16]}
    plays_to_the_next_deal(room.deal(), phones, lambda phone, within, name: phone.tap(name, within))
