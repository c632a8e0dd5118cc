"""Paper slips, over HTTP with the key."""

from tests.support.raw_clients import (
    as_host,
    fetch,
)


def test_each_envelope_holds_the_roles_that_were_asked_for(server):
    def order(**changes):
        fields = {"table": server.code, "players": 6, "spies": 1, "white": True, "games": 20}
        return fetch(server, "/slips", fields | changes, as_host(server))

    envelopes = order().json["envelopes"]
    assert len(envelopes) == 20
    for each in envelopes:
        counts = [each["slips"].count(word) for word in (each["civilian"], each["spy"], None)]
        assert counts == [4, 1, 1]
    assert order(games=21).refusal == (400, "bad_message")
    assert order(players=10**12).refusal == order(spies=-1).refusal == (400, "bad_setup")


def test_the_slips_form_is_told_what_the_tables_settings_deal(server, room):
    room.seat(4, preset="undercover")
    advice = fetch(server, f"/slips?table={server.code}", headers=as_host(server)).json
    assert (advice["players"], len(advice["deals"])) == (4, 18)
    assert advice["deals"][3] == {"civilians": 3, "spies": 2, "white": True}
