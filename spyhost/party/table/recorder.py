"""Where one table's results go: to the lesson's records, or else to the club.

Pupils stay out of the club, even once Classroom has been switched off.
"""

from collections.abc import Container

from spyhost.game.outcomes import ShownClue
from spyhost.party.classroom.recording import lesson_game
from spyhost.party.club.club import Club
from spyhost.party.people.seating import Seating
from spyhost.party.table.match import Match
from spyhost.party.table.play import Play


class Recorder:
    def __init__(self, seating: Seating, play: Play, club: Club) -> None:
        self._seating = seating
        self._play = play
        self._club = club

    def record_game(self, table_code: str, id: str) -> None:
        """The game has just ended, and `id` is that of its scores."""
        play, club, listed = self._play, self._club, self._seating.listed
        game = play.require_game()
        if self._has_a_pupil(game.cast.roles):
            play.count_as_a_lesson()
        if play.is_in_a_lesson:
            play.classroom.records.add(lesson_game(id, table_code, play, listed, club))
        else:
            club.record_game(table_code, game, listed)
            play.words.collection.note_played(play.offers, club.tonight[-1].id)

    def record_a_finished_match(self, table_code: str, match: Match | None) -> None:
        if not (match and match.is_over) or self._play.is_in_a_lesson or self._play.classroom.is_on:
            return
        if not self._has_a_pupil({place.player for place in match.podium}):
            self._club.record_match(table_code, match, self._seating.listed)

    def strike(self, table_code: str, clue: ShownClue) -> None:
        """The clue is of a game that has been recorded."""
        if self._play.is_in_a_lesson:
            seat = next(seat for seat in self._seating.listed if seat.id == clue.player)
            self._play.classroom.records.strike(table_code, seat.person.id, clue.text)

    def _has_a_pupil(self, players: Container[str]) -> bool:
        people = (seat.person for seat in self._seating.listed if seat.id in players)
        return any(map(self._play.classroom.is_a_pupil, people))
