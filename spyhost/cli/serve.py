"""Wiring: start the party, keep its beat, and stop it cleanly."""

import gc
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from spyhost.cli.language import starting_language
from spyhost.cli.logs import start_logging
from spyhost.cli.terminal import printable
from spyhost.lan.awake import KeepAwake
from spyhost.lan.listener import ListenError, listen, raise_open_file_limit
from spyhost.lan.network import Network
from spyhost.lan.qr import terminal_qr
from spyhost.party.party import Party
from spyhost.party.settings import Settings
from spyhost.web.app import WebApp
from spyhost.web.locales import FALLBACK
from spyhost.words import bank
from spyhost.words.host_files import UnreadableList, read_paths
from spyhost.words.themes import OwnList, Themes

TICK_SECONDS = 0.2
SECONDS_FOR_GOODBYES = 1.0
# Each phone has a thread, and the default reserves up to 16 MB of address space for each.
STACK_BYTES = 2 * 1024 * 1024

log = logging.getLogger(__name__)


def serve(
    *,
    port: int | None,
    bind: str,
    public_url: str | None,
    browser: bool,
    mdns: bool,
    lang: str | None,
    pair_paths: Sequence[Path],
) -> None:
    language = starting_language(lang)
    party = _new_party(language, pair_paths)
    try:
        listener = listen(bind, port)
    except ListenError as error:
        raise click.ClickException(str(error)) from None
    bind, port = listener.getsockname()[:2]

    start_logging()
    network, awake = Network(bind, port, public_url, mdns), KeepAwake()
    code = party.first_table().code
    web = WebApp(
        party,
        network,
        listener,
        language=language,
        public_url=public_url,
        descriptors=raise_open_file_limit(),
    )
    gc.freeze()  # what start-up made lives for ever, and need not slow down each collection
    threading.stack_size(STACK_BYTES)
    with _stop_signals() as signals:
        web.start()
        network.start()
        host_url = f"{network.local_url}/host#{party.key}"
        announcer = _in_background(lambda: _announce(network, code, host_url, browser))
        while not signals:
            _beat(web, awake)
        deadline = time.monotonic() + SECONDS_FOR_GOODBYES
        helpers = [announcer, _in_background(network.close), _in_background(awake.close)]
        web.stop()
        for helper in helpers:
            helper.join(timeout=deadline - time.monotonic())


def _new_party(language: str, pair_paths: Sequence[Path]) -> Party:
    themes, own_themes = Themes(), []
    try:
        for path, word_list in read_paths(pair_paths):
            for note in word_list.notes:
                click.echo(printable(f"{path}: {note.describe()}"), err=True)
            own_themes += themes.add(OwnList.of(printable(path.stem), word_list.entries))
    except UnreadableList as error:
        raise click.ClickException(str(error)) from None
    words_in = language if language in bank.languages() else FALLBACK
    return Party(Settings(words_in, frozenset(own_themes) or None), themes)


def _beat(web: WebApp, awake: KeepAwake) -> None:
    try:
        web.tick()
        awake.set(web.hub.has_players())
    except Exception:
        log.exception("A tick failed")
    time.sleep(TICK_SECONDS)


def _in_background(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


@contextmanager
def _stop_signals() -> Iterator[list[int]]:
    """Only notes them, because an exception could strike in the middle of a move or a frame."""
    received: list[int] = []
    previous = {}
    # SIGBREAK is Windows's, and SIGHUP is a Unix terminal being closed, unless under nohup.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and (name, signal.getsignal(number)) != ("SIGHUP", signal.SIG_IGN):
            with suppress(ValueError):  # not the main thread
                previous[number] = signal.signal(number, lambda got, _: received.append(got))
    try:
        yield received
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _announce(network: Network, code: str, host_url: str, browser: bool) -> None:
    """On a thread of its own, because both a console and a browser can block."""
    reach = network.snapshot()
    join_url = f"{reach.base_url}/{code}"
    lines = [f"Join: {join_url}", f"Host: {host_url}"]
    if not reach.reachable:
        lines.append("Phones cannot reach this address. Connect the laptop to their Wi-Fi.")
    with suppress(OSError):
        click.echo("\n".join([*lines, "Press Ctrl-C to stop."]))
        if sys.stdout.isatty() and reach.reachable:
            click.echo(terminal_qr(join_url, sys.stdout.encoding) or "", color=True)
    if browser and _has_a_desktop():
        import webbrowser

        with suppress(webbrowser.Error, OSError):
            webbrowser.open(host_url)


def _has_a_desktop() -> bool:
    """Without one, `webbrowser` would let a text browser take over the terminal."""
    named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return named or sys.platform in ("win32", "darwin")
