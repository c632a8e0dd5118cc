"""Loading the files that a message will need, before the party's lock is taken."""

from spyhost.game.state import Game
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.web.assets import locales
from spyhost.wire import requests as r
from spyhost.words import pictures, practice
from spyhost.words.guessing import guesses, scripts


def prepare(party: Party, viewer: Viewer, message: r.Request) -> None:
    table = party.tables.get(viewer.table_code or "")
    if isinstance(message, r.Introduction):
        for tag in filter(None, (message.language, message.second_language)):
            pictures.names(locales.language_of(tag) or locales.FALLBACK)
    match message:
        case r.Host():
            party.load_the_words()
        case r.ChangeSettings() if language := message.given().get("language"):
            party.words.themes.load(language)
        case r.Join() | r.Claim() | r.AddSeat() | r.ClaimSeat() | r.Rename():
            scripts.prepare(message.name)
        case r.OnePhone():
            scripts.prepare("".join(message.names))
        case r.AddStandIn() if table:
            practice.clues(table.play.settings.language)
        case r.Say() if message.line and table and (game := table.play.game):
            locales.sentence(game.settings.language, f"line.{message.line}")
        case r.Guess() | r.Clue() | r.Draft() | r.Say() if table and (game := table.play.game):
            _prepare_to_judge(message.text, game, table.play.traits.grammar)


def _prepare_to_judge(text: str, game: Game, grammar: str | None) -> None:
    for word in (game.civilian_word, game.spy_word):
        for language, named in [(grammar, word), *pictures.in_every_language(word).items()]:
            guesses.prepare(language, text, named.text, *named.also)
