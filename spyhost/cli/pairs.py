"""`spyhost pairs`: look at word lists without starting a game."""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

import click

from spyhost.cli import list_files
from spyhost.cli.english import describe, in_english
from spyhost.cli.terminal import prepare_streams, printable
from spyhost.game.word import fold
from spyhost.words import bank
from spyhost.words.entry import Entry
from spyhost.words.reader import Note, Reading
from spyhost.words.themes import bundled


@click.group()
def pairs() -> None:
    """Look at word lists without starting a game."""
    prepare_streams()


@pairs.command("list")
def list_bank() -> None:
    """List the bundled languages and themes, with counts."""
    for language in bank.languages():
        themes = bundled(language)
        click.echo(f"{language}: {sum(map(len, themes.values()))} pairs")
        for theme, entries in themes.items():
            click.echo(f"  {theme:<15}{len(entries):>4}")


@pairs.command()
@click.argument(
    "paths",
    metavar="FILE...",
    nargs=-1,
    required=True,
    # Left to click, an unreadable file would be a usage error and hide the other files.
    type=click.Path(path_type=Path, readable=False),
)
@click.option(
    "--reading",
    type=click.Choice(get_args(Reading)),
    help="How to read a list whose shape is uncertain. The notes say which readings fit.",
)
def show(paths: tuple[Path, ...], reading: Reading | None) -> None:
    """Show what would be dealt from word lists, or folders of them.

    Prints one distinct pair or group a line, with tabs between the words. Notes go to standard
    error. Exits with 1 when a file gives no pair. The words of the other kinds of list are shown
    with --reading singles, hints or meanings.
    """
    shown: set[frozenset[str]] = set()
    succeeded = [_show_path(path, reading, shown) for path in paths]
    if not all(succeeded):
        raise SystemExit(1)


def _show_path(path: Path, reading: Reading | None, shown: set[frozenset[str]]) -> bool:
    try:
        files = list_files.files_at(path)
    except list_files.UnreadableList as error:
        click.echo(printable(error), err=True)
        return False
    succeeded = [_show_file(file, reading, shown) for file in files]
    return all(succeeded)


def _show_file(file: Path, reading: Reading | None, shown: set[frozenset[str]]) -> bool:
    try:
        word_list = list_files.read_file(file, reading)
    except list_files.UnreadableList as error:
        _show_notes(file, error.notes)
        click.echo(printable(error), err=True)
        return False
    _show_notes(file, word_list.notes)
    for other in word_list.readings[1:]:
        meaning = in_english(f"reading.{other}")
        click.echo(printable(f"{file}: or try --reading {other} ({meaning})"), err=True)
    if word_list.kind not in ("similar", reading):
        cause = describe(Note("single_words", detail=word_list.kind))
        click.echo(printable(list_files.UnreadableList(file, cause)), err=True)
        return False
    if repeats := _show_entries(word_list.counted_entries(), shown):
        click.echo(printable(f"{file}: pairs already in an earlier file: {repeats}"), err=True)
    return True


def _show_entries(entries: tuple[Entry, ...], shown: set[frozenset[str]]) -> int:
    """Prints the entries that are new, and returns how many were not."""
    lines = []
    for entry in entries:
        key = frozenset(fold(word.text) for word in entry.words)
        if key not in shown:
            shown.add(key)
            lines.append("\t".join(word.text for word in entry.words) + "\n")
    click.echo("".join(lines), nl=False)
    return len(entries) - len(lines)


def _show_notes(file: Path, notes: Iterable[Note]) -> None:
    for note in notes:
        click.echo(printable(f"{file}: {describe(note)}"), err=True)
