"""The arguments, and one plain sentence for each that is wrong."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from spyhost import __version__
from spyhost.cli.pairs import pairs
from spyhost.cli.terminal import prepare_streams, printable

_HOSTNAME = re.compile(rb"[a-z0-9._:-]+")


def run(argv: Sequence[str] | None) -> int:
    """Returns the exit status."""
    prepare_streams()
    try:
        return _spyhost.main(argv, prog_name="spyhost", standalone_mode=False) or 0
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return error.exit_code
    except click.ClickException as error:
        with suppress(OSError):
            click.echo(printable(error.format_message()), err=True)
        return error.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None


def _checked_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        named = _HOSTNAME.fullmatch((parts.hostname or "").encode("idna"))
        usable = parts.scheme in ("http", "https") and named and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or len(url) > 200 or set(url) & set(" ?#@;'\"\\"):
        raise click.BadParameter("it must look like http://192.168.1.20:8765 or https://name.")
    return url.rstrip("/")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--port",
    type=int,
    metavar="N",
    help="Exactly this port, even beside another spyhost. By default 8765, or the next free one.",
)
@click.option(
    "--bind",
    default="0.0.0.0",
    metavar="ADDR",
    help="Address to listen on. By default all IPv4 addresses.",
)
@click.option(
    "--public-url",
    metavar="URL",
    callback=_checked_url,
    help="Base address for the QR code, for a VPN or a reverse proxy.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the big screen.")
@click.option("--no-mdns", is_flag=True, help="Do not advertise spyhost.local.")
@click.option(
    "--lang",
    metavar="CODE",
    help="Language of the big screen and the words. By default the laptop's.",
)
@click.option(
    "--pairs",
    "pair_paths",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="PATH",
    help="A word list, or a folder of them. Can be repeated.",
)
@click.option("--practice", is_flag=True, help="Try the game alone, with computer players.")
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def _spyhost(context: click.Context, /, **options: Any) -> int:
    """Host Who Is the Spy: project this laptop, and guests play on their phones."""
    if context.invoked_subcommand:
        return 0
    from spyhost.cli.serve import serve  # Flask takes a while, and `--help` has no use for it

    given = [each for each in context.command.params if options.get(each.name or "")]
    # These two also apply to a start that only shows the spyhost that is running already.
    flags = [each.opts[0] for each in given if each.name not in ("bind", "no_browser")]
    return serve(server_flags=flags, **options)


@_spyhost.command()
@click.option("--port", type=click.IntRange(1, 65535), metavar="N", help="The port to check.")
def doctor(port: int | None) -> None:
    """Print what anyone who helps you would ask for. It contacts nothing."""
    from spyhost.cli.doctor import report

    for line in report(port):
        click.echo(printable(line))


_spyhost.add_command(pairs)
