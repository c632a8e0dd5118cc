"""What a connection hears once it has sent `follow`."""

from spyhost.lan import qr


def test_nobody_hears_of_the_network_without_asking(room):
    room.server.skip(1)
    room.host.sync()
    assert room.host.last("network") is None
    room.host.do("follow")
    assert room.host.last("network")["base"] == room.server.public_url


def test_the_wifi_details_and_the_overview_reach_the_big_screen_and_nobody_else(room):
    others = [*room.seat(2).phones, room.introduce("watch", table=room.server.code)]
    others.append(room.introduce("claim", table=room.server.code, name="Ana"))
    room.host.do("promote", player="p1")
    for client in [room.host, *others[::2]]:
        client.do("follow")
    room.host.do("wifi", name="Attic net", password="swordfish")
    size, path = qr.qr_path(qr.wifi_text("Attic net", "swordfish"))
    code = {"name": "Attic net", "size": size, "path": path, "has_password": True}
    assert room.host.last("network")["wifi"] == code
    for client in others:
        client.do("follow")
        assert set(client.last("network")) == {"type", "base", "name", "reachable"}
        for secret in ("Attic", "swordfish", path, "overview", room.server.key):
            assert secret not in "".join(client.texts)


def test_an_empty_wifi_name_clears_the_code(room):
    room.host.do("follow")
    room.host.do("wifi", name="Attic net")
    assert room.host.refusal("wifi", name="x" * 33) == "bad_message"
    assert room.host.last("network")["wifi"]["name"] == "Attic net"
    room.host.do("wifi", name="")
    assert room.host.last("network")["wifi"] is None


def test_only_an_address_on_offer_goes_in_the_qr_code(room):
    room.host.do("follow")
    assert room.host.refusal("use_address", address="127.0.0.9") == "bad_target"
    assert room.host.last("network")["base"] == room.server.public_url


def test_the_wifi_name_can_be_corrected_without_typing_the_password_again(room):
    room.host.do("follow")
    room.host.do("wifi", name="Atic", password="swordfish")
    for keep_password, password in ((True, "swordfish"), (False, "")):
        room.host.do("wifi", name="Attic", keep_password=keep_password)
        _, path = qr.qr_path(qr.wifi_text("Attic", password))
        assert room.host.last("network")["wifi"]["path"] == path
