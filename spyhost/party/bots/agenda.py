"""Which computer players of one table are due to act, and what each is given to decide from."""

from collections import Counter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from spyhost.game.state import Game
from spyhost.party.bots import characters, strategy
from spyhost.party.bots.pacing import Pauses, TalkOrder
from spyhost.party.people.records import Seat
from spyhost.party.table.table import Table
from spyhost.party.talk.talk import Talk
from spyhost.party.views import own_view, public_view
from spyhost.wire.requests import Say
from spyhost.wire.view import OwnSeat, PublicView


class Question(NamedTuple):
    """All that a decision is made from. Nothing in it leads back to the table."""

    view: PublicView
    seat: OwnSeat
    player: strategy.Character
    rng: Random
    discussion: PublicView | None  # as it ended, if that was the step before this one


class Agenda:
    """For one game."""

    def __init__(self, table: Table, rng: Random) -> None:
        self.game_number = table.play.game_number
        self._table = table
        # The strategy is never lent this one: how much it draws depends on its role.
        self._rng = Random(rng.getrandbits(64))
        self._seed = self._rng.getrandbits(64)
        self._step = -1
        self._pauses = Pauses("deal", 0)
        self._order: TalkOrder | None = None
        self._lines_said: Counter[str] = Counter()  # in this step
        self._discussion: tuple[PublicView, Talk] | None = None

    def due(self) -> list[tuple[float, Seat]]:
        """Each with the time since which it has been."""
        table, play, now = self._table, self._table.play, self._table.clock()
        game, seats = play.require_game(), table.seating.computer_players
        if self._step != play.step:
            self._begin_the_step(game)
        if self._order:
            names = {it.id: it.name for it in seats if it.id in play.talk.offer.computers}
            talker = self._order.next_player(play.talk, names, now)
            times = [(self._order.due_at, seat) for seat in seats if seat.id == talker]
        else:
            movers = (seat for seat in seats if _has_a_move(seat.id, game))
            times = [(self._pauses.due_at(seat.id, now, self._rng), seat) for seat in movers]
        return [(at, seat) for at, seat in times if at <= now and self.may_act(seat)]

    def may_act(self, seat: Seat) -> bool:
        play = self._table.play
        is_held = play.intermission or (play.timer and play.paused)
        return play.step == self._step and not is_held and seat.is_computer and not seat.is_vacated

    def question(self, seat: Seat) -> Question:
        """It reads its word in the table's language, as a phone set to that would."""
        table, settings = self._table, self._table.play.require_game().settings
        view = replace(public_view.public(table), language=settings.language)
        temper, discussion = characters.temper_of(seat), None
        if self._order:
            self._discussion = view, table.play.talk
        elif self._discussion and self._discussion[0].step == view.step - 1:
            earlier, talk = self._discussion
            discussion = replace(earlier, pointing=talk.pointing, remarks=talk.remarks)
        own = own_view.own_seat(seat, table, settings.language)
        if sum(each.player == seat.id for each in view.remarks) < self._lines_said[seat.id]:
            # The host has struck a line of its own, which it would otherwise say again.
            own = replace(own, can=tuple(each for each in own.can if each != "say"))
        return Question(
            view,
            own,
            strategy.Character(seat.name, temper, settings.bot_level, self._seed),
            Random(self._rng.getrandbits(64)),
            discussion,
        )

    def note_turn(self, seat: Seat, move: strategy.Move | None) -> None:
        """With None, nothing came of it."""
        if self._order:
            self._lines_said[seat.id] += isinstance(move, Say)
            self._order.note_turn(seat.id, move, self._table.clock(), self._rng)
        else:
            self._pauses.start_again(seat.id)

    def _begin_the_step(self, game: Game) -> None:
        table, play, awaits = self._table, self._table.play, game.step.awaits
        self._step, self._order = play.step, None
        self._lines_said.clear()
        self._pauses = Pauses(awaits, play.timer.seconds if play.timer else 0)
        if awaits == "discussion":
            self._order = TalkOrder(play.talk.offer.computers, table.clock(), self._rng)


def _has_a_move(player: str, game: Game) -> bool:
    """Nobody waits for a hunch, but one who is out gives it all the same."""
    may_give_a_hunch = "hunch" in game.moves_of(player)
    return player in game.awaited or (
        may_give_a_hunch and not game.step.secret_move("hunch", player)
    )
