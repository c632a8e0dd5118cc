"""`spyhost pairs`: look at word lists without starting a game."""

from pathlib import Path
from typing import get_args

import click

from spyhost.cli.english import describe, in_english
from spyhost.cli.list_files import UnreadableList, files_at, read_file
from spyhost.cli.terminal import prepare_streams, printable
from spyhost.game.word import fold
from spyhost.words import bank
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
    """Returns whether every file gave something to show."""
    try:
        if (files := files_at(path)) != [path]:
            succeeded = [_show_path(file, reading, shown) for file in files]
            return all(succeeded)
        _show_file(path, reading, shown)
    except UnreadableList as error:
        _print_notes(path, *map(describe, error.notes))
        click.echo(printable(error), err=True)
        return False
    return True


def _show_file(file: Path, reading: Reading | None, shown: set[frozenset[str]]) -> None:
    word_list = read_file(file, reading)
    _print_notes(file, *map(describe, word_list.notes))
    for other in word_list.readings[1:]:
        _print_notes(file, f"or try --reading {other} ({in_english(f'reading.{other}')})")
    if word_list.kind not in ("similar", reading):
        raise UnreadableList(file, describe(Note("single_words", detail=word_list.kind)))
    entries, lines = word_list.counted_entries(), []
    for entry in entries:
        key = frozenset(fold(word.text) for word in entry.words)
        if key not in shown:
            shown.add(key)
            lines.append("\t".join(word.text for word in entry.words) + "\n")
    click.echo("".join(lines), nl=False)
    if repeats := len(entries) - len(lines):
        _print_notes(file, f"pairs already in an earlier file: {repeats}")


def _print_notes(file: Path, *notes: str) -> None:
    for note in notes:
        click.echo(printable(f"{file}: {note}"), err=True)
