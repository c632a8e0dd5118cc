"""Opening the port, and what is said when another spyhost has it."""

import socket

import click

from spyhost.cli.browser import open_in_browser
from spyhost.cli.printer import Printer
from spyhost.lan import other_instance
from spyhost.lan.listener import DEFAULT_PORT, ListenError, PortTaken, listen


def open_port(
    bind: str, port: int | None, output: Printer, *, single: bool, browser: bool
) -> socket.socket:
    try:
        listener = listen(bind, port)
    except ListenError as error:
        other = (
            other_instance.running_at(bind, [port])
            if port and isinstance(error, PortTaken)
            else None
        )
        cause = f"Port {port} is already in use: {_already_running(other)}" if other else str(error)
        raise click.ClickException(cause) from None
    passed_over = range(DEFAULT_PORT, listener.getsockname()[1]) if port is None else ()
    other = other_instance.running_at(bind, passed_over)
    if other and single:
        listener.close()
        if browser:
            open_in_browser(other)
        raise click.ClickException(f"{_already_running(other)} (its own window has the Host link)")
    if other:
        output.print(f"{_already_running(other)}\nThis is a second one, with tables of its own.")
    return listener


def _already_running(url: str) -> str:
    return f"spyhost is already running on this computer, at {url}"
