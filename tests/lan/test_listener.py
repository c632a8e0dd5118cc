import socket
import subprocess
import sys

import pytest

from spyhost.lan import listener
from spyhost.lan.listener import ListenError, listen


def port_of(sock):
    return sock.getsockname()[1]


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield port_of(other)


def test_a_port_served_on_loopback_is_taken_where_binding_would_succeed(taken_port, monkeypatch):
    class SharingSocket(socket.socket):
        def bind(self, address):
            pytest.fail("it went on to bind")

    monkeypatch.setattr(listener, "LOOPBACK_CAN_BE_SHARED", True)
    monkeypatch.setattr(listener, "LOOPBACK_ANSWER_SECONDS", 10)
    monkeypatch.setattr(socket, "socket", SharingSocket)
    with pytest.raises(ListenError, match="already in use"):
        listen("0.0.0.0", taken_port)


@pytest.mark.parametrize("bind", ["", "party.test", "192.168.1", "127.0.0.1:80", "a\nb"])
def test_a_bind_that_is_no_address_is_named(bind):
    with pytest.raises(ListenError) as refusal:
        listen(bind, 0)
    assert str(refusal.value) == f"Cannot listen on {bind!r}, which is not an IP address."


@pytest.mark.slow
def test_ports_count_up_from_8765_past_one_served_on_loopback(lan):
    laptop = lan.computer()
    with (
        laptop.call(listen, "127.0.0.1", None) as first,
        laptop.call(listen, "0.0.0.0", None) as second,
    ):
        assert (port_of(first), port_of(second)) == (8765, 8766)


@pytest.mark.slow
def test_a_restart_gets_its_port_back_at_once(lan):
    laptop = lan.computer()
    with (
        laptop.call(listen, "0.0.0.0", 8765) as sock,
        laptop.call(socket.create_connection, ("127.0.0.1", 8765)),
    ):
        sock.accept()[0].close()
    laptop.call(listen, "0.0.0.0", 8765).close()


@pytest.mark.slow
def test_an_address_of_another_computer_is_named(lan):
    with pytest.raises(ListenError, match=r"10\.77\.0\.100, which is not an address of this"):
        lan.laptop("10.77.0.5").call(listen, "10.77.0.100", None)


@pytest.mark.parametrize(("bind", "caller"), [("::1", "::1"), ("::", "::1"), ("::", "127.0.0.1")])
@pytest.mark.slow
def test_ipv6(lan, bind, caller):
    laptop = lan.computer()
    with laptop.call(listen, bind, 8765):
        laptop.call(socket.create_connection, (caller, 8765)).close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no open-file limit")
@pytest.mark.parametrize(("soft", "hard"), [(256, 1000), (256, 256)])
def test_the_open_file_limit_rises_as_far_as_allowed(soft, hard):
    script = f"""
import resource
from spyhost.lan.listener import raise_open_file_limit
resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))
assert raise_open_file_limit() == resource.getrlimit(resource.RLIMIT_NOFILE)[0] == {hard}
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_port_that_refuses_exclusive_use_is_taken_without(monkeypatch):
    monkeypatch.setattr(listener, "BIND_OPTIONS", (-1, None))  # the first fails, as after a restart
    with listener.listen("127.0.0.1", 0) as first, pytest.raises(listener.PortTaken):
        listener.listen("127.0.0.1", first.getsockname()[1])
