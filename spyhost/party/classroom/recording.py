"""The record of a lesson's game, which is made once the game is finished."""

from collections.abc import Sequence

from msgspec.structs import replace

from spyhost.party.club.club import Club
from spyhost.party.club.recording import game_record
from spyhost.party.people.records import Seat
from spyhost.party.table.play import Play
from spyhost.wire.classroom import LessonGame
from spyhost.wire.club import NOBODY
from spyhost.wire.view import Words


def lesson_game(id: str, table: str, play: Play, listed: Sequence[Seat], club: Club) -> LessonGame:
    """It leaves out the text of a guess, which neither the podium nor the report shows."""
    game = play.require_game()
    seats = [seat for seat in listed if seat.id in game.cast.roles]
    record = game_record(id, table, max(0, int(club.now())), game, seats)
    players = tuple(
        replace(player, member=NOBODY if seat.is_computer else seat.person.id)
        for player, seat in zip(record.players, seats, strict=True)
    )
    guesses = tuple(replace(guess, text="") for guess in record.guesses)
    # These are for the podium, which shows no word of a party.
    words = record.words if play.was_dealt_in_a_lesson else Words("", "")
    held = {player.word for player in players}
    return LessonGame(
        replace(record, players=players, guesses=guesses, words=words),
        meanings={word: meaning for word, meaning in play.meanings.items() if word in held},
        looked_up=tuple(place for place, seat in enumerate(seats) if seat.id in play.looked_up),
        themes=tuple(sorted(play.words.themes.own.keys() & play.words.switched_on(game.settings))),
        after=len(club.tonight),
    )
