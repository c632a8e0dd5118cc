import socket
import sys

import pytest

from spyhost import __version__
from spyhost.cli import doctor, main
from spyhost.lan import listener
from spyhost.lan.adapters import Adapter


def test_the_doctor_ranks_adapters_checks_the_port_and_contacts_nothing(monkeypatch, capsys):
    adapters = [
        Adapter("tun0", "10.8.0.6"),
        Adapter("wlan0", "192.168.1.20"),
        Adapter("eth0", "10.0.0.5", connected=False),
    ]
    monkeypatch.setattr(doctor, "read_adapters", lambda: adapters)
    monkeypatch.setattr(listener, "LOOPBACK_CAN_BE_SHARED", True)
    for contact in ("connect", "connect_ex", "sendto"):
        monkeypatch.setattr(socket.socket, contact, lambda *_: pytest.fail("it made contact"))
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        main(["doctor", "--port", str(port)])
    said = capsys.readouterr().out
    for line in (
        f"spyhost {__version__}",
        "flask 3.",
        "1. 192.168.1.20, wlan0 (Wi-Fi) <- in the QR code",
        "2. 10.8.0.6, tun0 (a VPN",
        "Left out: 10.0.0.5, eth0 (not connected)",
        f"Port {port} is already in use" if sys.platform == "linux" else f"Port {port}",
        "irewall",
    ):
        assert line in said
