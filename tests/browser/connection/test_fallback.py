from tests.browser.support.people import Guest, Host
from tests.browser.support.relay import Relay


def test_a_page_falls_back_on_plain_http_however_its_socket_fails(server, room, offline_devices):
    """Each way has a phone. Safari's is to hang."""
    with (
        Relay(server, "refused") as refused,
        Relay(server, "hanging") as hanging,
        Relay(server, "silent") as silent,
    ):
        ways_in = {"Ana": refused, "Bo": hanging, "Cy": silent}
        guests = [Guest.joins(offline_devices, way.join_url, who) for who, way in ways_in.items()]
        room.deal()
        assert len({guest.reads_card() for guest in guests}) == 2


def test_a_post_that_the_browser_repeats_by_itself_leaves_no_stale_screen(
    server, room, offline_devices
):
    with Relay(server, "refused") as relay:
        host = Host(offline_devices.laptop(f"{relay.url}/host#{server.key}"))
        order = room.seat(4).deal().advance_to("clues").view["order"]
        host.is_at("clues")
        relay.break_after(b"next")
        host.tap("Next speaker")
        host.sees("spoke")
        assert room.view["speaker"] == order[1]
