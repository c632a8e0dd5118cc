"""Opening the port, and what a second start does when another spyhost has it."""

import socket
from collections.abc import Sequence

import click

from spyhost.cli.browser import open_in_browser
from spyhost.cli.printer import Printer
from spyhost.lan import other_instance
from spyhost.lan.listener import ListenError, PortTaken, listen

_ALREADY_RUNNING = "spyhost is already running on this computer, at {url}"


def open_port(bind: str, port: int | None) -> socket.socket:
    try:
        return listen(bind, port)
    except ListenError as error:
        cause = str(error)
        if isinstance(error, PortTaken) and port and (url := other_instance.find(bind, [port])):
            cause = f"Port {port} is already in use: {_ALREADY_RUNNING.format(url=url)}"
        raise click.ClickException(cause) from None


def show_other_instance(
    url: str, free_port: int, unused_flags: Sequence[str], output: Printer, *, browser: bool
) -> int:
    """Returns the exit status, which is 0 only if its big screen is all that was asked for.

    `url` holds no key. The browser that opened the first start's link has kept it.
    """
    output.print(_ALREADY_RUNNING.format(url=url))
    output.print("If that page shows no table, open the Host link in the first spyhost's window.")
    if unused_flags:
        flags = ", ".join(unused_flags)
        output.print(f"Not used: {flags}. To use them, stop that spyhost and start again.")
    output.print(f"To run a second one with tables of its own, add --port {free_port}.")
    output.wait()
    if browser:
        open_in_browser(url)
    return 0 if browser and not unused_flags else 1
