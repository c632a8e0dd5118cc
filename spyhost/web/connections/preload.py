"""Loading the files that a message will need, before the party's lock is taken."""

from spyhost.party.bots import known_pairs
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.table import moves
from spyhost.web.assets import locales
from spyhost.wire import requests as r
from spyhost.words import bank, pictures
from spyhost.words.guessing import scripts


def prepare(party: Party, viewer: Viewer, message: r.Request) -> None:
    table = party.tables.get(viewer.table_code or "")
    if isinstance(message, r.Introduction):
        for tag in filter(None, (message.language, message.second_language)):
            pictures.names(locales.language_of(tag) or locales.FALLBACK)
    if isinstance(message, r.Classroom) and message.on and table and viewer.is_big_screen:
        party.classroom.filter.prepare(table.play.settings.language, party.words.themes)
    match message:
        case r.Host():
            party.load_the_words()
        case r.ChangeSettings() if language := message.given().get("language"):
            party.words.themes.load(language)
            if table and table.seating.computer_players and language in bank.languages():
                known_pairs.of_the_bank(language)
        case r.Join() | r.Claim() | r.AddSeat() | r.ClaimSeat() | r.Rename():
            scripts.prepare(message.name)
        case r.OnePhone() | r.Classroom():
            scripts.prepare("".join(message.names))
        case r.AddStandIn() | r.HandOver() if table:
            known_pairs.of_the_bank(table.play.settings.language)
        case r.Say() if message.line and table and (game := table.play.game):
            locales.sentence(game.settings.language, "line.not_me")  # any, for its file
            moves.prepare_the_filter(table)
        case r.Guess() | r.Clue() | r.Draft() | r.Say() if table:
            moves.prepare_to_judge(table, message.text)
