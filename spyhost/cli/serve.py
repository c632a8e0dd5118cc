"""Wiring: start the party, keep its beat, and stop it cleanly."""

import gc
import logging
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from spyhost.cli import console
from spyhost.cli.browser import has_a_desktop, open_in_browser
from spyhost.cli.language import starting_language
from spyhost.cli.logs import start_logging
from spyhost.cli.port import open_port
from spyhost.cli.printer import Printer, make_streams_harmless
from spyhost.cli.shutdown import stop_and_hand_over
from spyhost.cli.terminal import printable
from spyhost.game.settings import Settings
from spyhost.lan.awake import KeepAwake
from spyhost.lan.listener import raise_open_file_limit
from spyhost.lan.network import Network
from spyhost.lan.qr import terminal_qr
from spyhost.party.bots import stand_ins
from spyhost.party.party import Party
from spyhost.web.app import WebApp
from spyhost.web.assets.locales import FALLBACK
from spyhost.words import bank
from spyhost.words.host_files import UnreadableList, read_paths
from spyhost.words.reader.notes import in_english
from spyhost.words.themes import OwnList, Themes

TICK_SECONDS = 0.2
SECONDS_FOR_GOODBYES = 1.0
SECONDS_FOR_PRINTING = 0.3
# While another thread is busy, each send of a view waits this long for the interpreter.
SWITCH_SECONDS = 0.0002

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
    practice: bool,
    single: bool,
) -> None:
    language = starting_language(lang)
    make_streams_harmless()
    output, errors = Printer(), Printer(err=True)
    party = _new_party(language, pair_paths, errors, is_asked=lang is not None)
    listener = open_port(bind, port, output, single=single, browser=browser)
    bind, port = listener.getsockname()[:2]

    start_logging(errors)
    network, awake = Network(bind, port, public_url, mdns), KeepAwake()
    table = party.first_table()
    for _ in range(stand_ins.FOR_PRACTICE if practice else 0):
        stand_ins.add(table)
    web = WebApp(
        party,
        network,
        listener,
        language=language,
        public_url=public_url,
        descriptors=raise_open_file_limit(),
    )
    gc.freeze()  # what start-up made lives for ever, and need not slow down each collection
    gc.enable()
    sys.setswitchinterval(SWITCH_SECONDS)
    with _stop_signals() as signals, console.finished_before_closing(web.hub.ask_to_stop):
        web.start()
        network.start()
        host_url = f"{network.local_url}/host#{party.key}"
        _announce(network, table.code, host_url, output)
        if browser:
            _in_background(lambda: open_in_browser(host_url))
        # Started now, because the laptop may have no thread left to start at the end.
        stopping = threading.Event()
        helpers = [_in_background(close, after=stopping) for close in (network.close, awake.close)]
        reopening = threading.Event() if browser and has_a_desktop() else None
        if reopening:
            _in_background(lambda: open_in_browser(host_url), after=reopening)
        while not (signals or web.hub.stop_is_asked):
            _beat(web, awake)
        deadline = time.monotonic() + SECONDS_FOR_GOODBYES
        stopping.set()
        open_the_page = reopening.set if reopening else None
        stop_and_hand_over(web, output, open_the_page, _a_second_signal(signals))
        for helper in helpers:
            helper.join(timeout=deadline - time.monotonic())
        for printer in (output, errors):
            printer.wait(SECONDS_FOR_PRINTING)


def _new_party(
    language: str, pair_paths: Sequence[Path], errors: Printer, *, is_asked: bool
) -> Party:
    themes = Themes()
    own_themes: list[str] = []
    try:
        for path, word_list in read_paths(pair_paths):
            if notes := [printable(f"{path}: {note.describe()}") for note in word_list.notes]:
                errors.print("\n".join(notes))
            if word_list.kind != "similar":
                errors.print(printable(f"{path}: {in_english('problem.single_words')}"))
            own_list = OwnList.of(printable(path.stem), word_list.entries, origin="command_line")
            own_themes += themes.of_list(themes.add(own_list))
    except UnreadableList as error:
        raise click.ClickException(str(error)) from None
    finally:
        errors.wait(SECONDS_FOR_PRINTING)
    words_in = language if language in bank.languages() else FALLBACK
    flags = {"language": is_asked, "themes": bool(pair_paths)}
    from_flags = frozenset(name for name in flags if flags[name])
    return Party(Settings(words_in, frozenset(own_themes) or None), themes, from_flags=from_flags)


def _beat(web: WebApp, awake: KeepAwake) -> None:
    try:
        web.tick()
        awake.set(web.hub.has_players())
    except Exception:
        log.exception("A tick failed")
    time.sleep(TICK_SECONDS)


def _in_background(
    work: Callable[[], None], after: threading.Event | None = None
) -> threading.Thread:
    def run() -> None:
        if after:
            after.wait()
        work()

    thread = threading.Thread(target=run, daemon=True)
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


def _a_second_signal(received: list[int]) -> Callable[[], bool]:
    """Whether one has come since the stop began. A terminal that closes may send SIGHUP twice."""
    first = min(len(received), 1)
    return lambda: any(signal.Signals(number).name != "SIGHUP" for number in received[first:])


def _announce(network: Network, code: str, host_url: str, output: Printer) -> None:
    reach = network.snapshot()
    join_url = f"{reach.base_url}/{code}"
    lines = [f"Join: {join_url}", f"Host: {host_url}"]
    if reach.ipv6_only:
        lines.append(in_english("ipv6_only"))
    elif not reach.reachable:
        lines.append("Phones cannot reach this address. Connect the laptop to their Wi-Fi.")
    is_a_window = sys.stdout is not None and sys.stdout.isatty()
    if is_a_window:
        lines.append("Leave this window open while you play.")
    output.print("\n".join([*lines, "Press Ctrl-C to stop."]))
    if is_a_window and reach.reachable and console.switch_colours_on():
        output.print(terminal_qr(join_url, sys.stdout.encoding) or "")
