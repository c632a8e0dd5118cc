"""Hunches and reactions."""

from tests.pages.phone.steps import taps
from tests.pages.support.table import deal_until, name_of
from tests.party.talk.discussions import discussing, play_out


def test_a_hunch_in_free_play_is_private_until_the_end(join, zed, room):
    other = join("Yan")
    roles = deal_until(room, "civilian", "Zed").server.table.play.game.cast.roles
    [spy] = (player for player, role in roles.items() if role == "spy")
    name = name_of(room, spy)
    room.advance_to("vote").vote({"p2": "p1"})
    room.advance_to("reveal").advance_to("vote")
    zed.sees("scores nothing")
    taps(zed, name, f"Suspect {name}")
    zed.sees(f"Your hunch: {name}")
    assert "hunch" not in other.text.lower()
    room.vote({"p3" if spy == "p2" else "p2": spy})
    room.advance_to("over")
    for phone in (zed, other):
        phone.has(".hunches")
        assert phone.texts(".hunches li") == [f"Zed suspected {name}Correct!"]


def test_before_a_show_of_hands_a_hunch_is_offered_beside_the_discussion(zed, room):
    deal_until(room.seat(5, voting="hands"), "civilian", "Zed").advance_to("vote")
    room.host.move("hands", targets=["p1"])
    discussing(room)
    zed.has(".suspects")
    taps(zed, "Out? Give a hunch before the last vote", "Bo", "Suspect Bo")
    zed.sees("Your hunch: Bo")
    assert zed.headline == "Who sounded odd?"


def test_reactions_and_moving_on_wait_for_the_stamp(server, zed, room):
    server.clock.freeze()
    play_out(deal_until(room, "civilian", "Zed").vote_out("p1"))
    room.phone("p2").move("move_on")
    assert (zed.headline, zed.texts("footer *")) == ("And the verdict is…", [])
    zed.tap("Shock")
    zed.tap_at_once("Applause")
    assert room.view["reactions"] == {"p1": "clap"}
    assert zed.texts(".reactions li, .calls") == ["Zed👏", "Continue · 2 more needed"]
