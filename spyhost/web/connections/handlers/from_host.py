"""What whoever has the controls does at one table."""

from typing import assert_never

from spyhost.game.outcomes import ShownClue
from spyhost.game.refusal import Refused
from spyhost.party.bots import computer_players
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.seats import claiming, leaving, one_phone
from spyhost.party.table import allowed_moves, rulings
from spyhost.party.table.table import Table
from spyhost.web.connections.handlers.checks import require
from spyhost.wire import requests as r


def handle(
    party: Party, viewer: Viewer, table: Table, message: r.FromHost, *, is_host: bool
) -> None:
    match message:
        case r.HostMove():
            move = message.as_move()
            if move.name in table.play.require_game().step.host_moves():
                require(move.name in allowed_moves.of_host(table, viewer))
            table.apply(move)
        case r.ChangeSettings():
            table.change_settings(**message.given())
        case r.Toggle():
            table.toggle(message.setting, message.value, on=message.on)
        case r.Deal():
            seats = viewer.device.seats if viewer.device else []
            require(is_host or any(allowed_moves.may_deal(seat, table) for seat in seats))
            is_playing_on = viewer.is_big_screen and table.recap.is_due
            table.deal()
            if is_playing_on:
                party.recaps.hide()
        case r.DealAgain():
            if not table.unready:
                raise Refused("not_now")
            table.deal(without=table.unready)
        case r.KeepWords():
            table.play.keep_the_words()
        case r.Abandon():
            table.return_to_lobby()
        case r.StrikeClue():
            table.strike_clue(ShownClue(message.round, message.player, message.text))
        case r.StrikeRemark():
            table.play.talk.strike(message.player, message.text)
        case r.AddStandIn():
            computer_players.add(table)
        case r.HandOver():
            computer_players.take_over(table, table.seating.player(message.player))
        case r.Remove():
            seat = table.seating.player(message.player)
            leaving.remove(table, seat, whole_phone=message.phone, keep_out=message.keep_out)
            if message.keep_out:
                party.note_change()
        case r.LetBackIn():
            table.roster.let_back_in(None if viewer.is_big_screen else table.code)
            party.note_change()
        case r.Lock():
            for each in table.all_tables() if table.play.classroom.is_on else [table]:
                each.seating.lock(message.locked)
                each.audience.note_change()
        case r.Pause():
            table.play.pause(message.paused)
        case r.AnswerClaim():
            claim = table.claims.numbered(message.number)
            if message.approve:
                require(rulings.may_approve(table, viewer, claim))
                claiming.approve(table, claim, whole_phone=message.phone)
            else:
                leaving.deny(table, [claim])
        case r.OnePhone():
            one_phone.use(table, message.names, viewer.device, ask_first=message.ask_first)
        case r.ResetScores():
            table.reset_scores()
        case r.EndMatch():
            table.end_the_match()
        case r.ShowPodium():
            table.scoring.show_the_podium()
        case _:
            assert_never(message)
