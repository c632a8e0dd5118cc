"""Wiring: start the party, run its tick, and stop it cleanly."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from spyhost.cli import tuning, windows_console
from spyhost.cli.browser import has_a_desktop, open_in_browser
from spyhost.cli.english import describe, in_english
from spyhost.cli.language import starting_language
from spyhost.cli.list_files import UnreadableList, files_at, read_file
from spyhost.cli.logs import start_logging
from spyhost.cli.port import open_port, show_other_instance
from spyhost.cli.printer import Printer, make_streams_safe
from spyhost.cli.shutdown import stop_after_saving, stop_signals
from spyhost.cli.terminal import printable
from spyhost.game.settings import Settings
from spyhost.lan import listener, other_instance
from spyhost.lan.awake import KeepAwake
from spyhost.lan.network import Network
from spyhost.lan.qr import terminal_qr
from spyhost.party.bots import computer_players
from spyhost.party.party import Party
from spyhost.web.app import WebApp
from spyhost.web.assets.locales import FALLBACK
from spyhost.words import bank
from spyhost.words.themes import OwnList, Themes

TICK_SECONDS = 0.2
SECONDS_FOR_CLEANUP = 1.0

log = logging.getLogger(__name__)


def serve(
    *,
    port: int | None,
    bind: str,
    public_url: str | None,
    no_browser: bool,
    no_mdns: bool,
    lang: str | None,
    pair_paths: Sequence[Path],
    practice: bool,
    server_flags: Sequence[str],
) -> int:
    """Returns the exit status. `server_flags` names the flags that only a new server can obey."""
    language = starting_language(lang)
    browser = not no_browser and has_a_desktop()
    tuning.tune_allocator()
    make_streams_safe()
    output, errors = Printer(), Printer(err=True)
    with open_port(bind, port) as sock:
        bind, opened_port = sock.getsockname()[:2]
        passed_over = range(listener.DEFAULT_PORT, opened_port) if port is None else ()
        if url := other_instance.find(bind, passed_over):
            sock.close()  # opening a browser can block
            return show_other_instance(url, opened_port, server_flags, output, browser=browser)
        party = _new_party(language, pair_paths, errors, language_is_given=lang is not None)
        table = party.first_table()
        for _ in range(computer_players.FOR_PRACTICE if practice else 0):
            computer_players.add(table)
        start_logging(errors)
        network = Network(bind, opened_port, public_url, mdns=not no_mdns)
        web = WebApp(party, network, sock, language, listener.raise_open_file_limit())
        tuning.tune_interpreter()
        with stop_signals() as signals, windows_console.delayed_close(web.hub.ask_to_stop):
            _run_until_stopped(web, table.code, output, signals, browser=browser)
            output.wait()
            errors.wait()
    return 0


def _run_until_stopped(
    web: WebApp, code: str, output: Printer, signals: list[int], *, browser: bool
) -> None:
    network, awake = web.hub.network, KeepAwake()
    web.start()
    network.start()
    host_url = f"{network.local_url}/host#{web.hub.party.key}"
    _print_addresses(network, code, host_url, output)
    # The threads for stopping are started now, because the system may have none left by then.
    stopping, reopening = threading.Event(), threading.Event()
    cleanups = [_in_background(close, after=stopping) for close in (network.close, awake.close)]
    if browser:
        _in_background(lambda: open_in_browser(host_url))
        _in_background(lambda: open_in_browser(host_url), after=reopening)

    while not (signals or web.hub.stop_is_asked):
        _tick(web, awake)

    deadline = time.monotonic() + SECONDS_FOR_CLEANUP
    stopping.set()
    stop_after_saving(web, output, reopening.set if browser else None, signals)
    for cleanup in cleanups:
        cleanup.join(timeout=deadline - time.monotonic())


def _new_party(
    language: str, pair_paths: Sequence[Path], errors: Printer, *, language_is_given: bool
) -> Party:
    themes = Themes()
    own_themes: list[str] = []
    try:
        for path in (file for each in pair_paths for file in files_at(each)):
            word_list = read_file(path)
            if notes := [printable(f"{path}: {describe(note)}") for note in word_list.notes]:
                errors.print("\n".join(notes))
            if word_list.kind != "similar" and not any(it.partner for it in word_list.entries):
                errors.print(printable(f"{path}: {in_english('problem.single_words')}"))
            own_list = OwnList.of(printable(path.stem), word_list.entries, origin="command_line")
            own_themes += themes.of_list(themes.add(own_list))
    except UnreadableList as error:
        raise click.ClickException(str(error)) from None
    finally:
        errors.wait()
    words_in = language if language in bank.languages() else FALLBACK
    flags = {"language": language_is_given, "themes": bool(pair_paths)}
    from_flags = frozenset(name for name in flags if flags[name])
    return Party(Settings(words_in, frozenset(own_themes) or None), themes, from_flags=from_flags)


def _tick(web: WebApp, awake: KeepAwake) -> None:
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


def _print_addresses(network: Network, code: str, host_url: str, output: Printer) -> None:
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
    if is_a_window and reach.reachable and windows_console.switch_colours_on():
        output.print(terminal_qr(join_url, sys.stdout.encoding) or "")
