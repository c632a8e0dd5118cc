"""Who may send each message, and what it does. Every check comes before the first change.

Each `match` ends in `assert_never`, so a message with no handler fails the type check. A seat's
move and a `HostMove` need no case here, because the game's current step handles them.
"""

from typing import assert_never

from msgspec import UNSET

from spyhost.game import actions
from spyhost.game.outcomes import ShownClue
from spyhost.game.refusal import Refused
from spyhost.party import lists, tick
from spyhost.party.bots import computer_players
from spyhost.party.classroom import powers, pupils, teaching
from spyhost.party.collection import hosting, offering
from spyhost.party.evening.ending import begin_a_new_evening
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Seat, Viewer
from spyhost.party.people.tokens import hash_of
from spyhost.party.seats import (
    admission,
    assigning,
    claiming,
    joining,
    leaving,
    one_phone,
    sitting_out,
)
from spyhost.party.table import allowed_moves, moves, moving_on, rulings
from spyhost.party.table.table import Table
from spyhost.party.tables import groups, transfers
from spyhost.party.talk import talking
from spyhost.web.assets import locales
from spyhost.web.connections.screen_feed import ScreenFeed
from spyhost.wire import requests as r
from spyhost.wire.answers import Ok, OnePhonePlan, Regular
from spyhost.wire.pushes import Welcome


class Router:
    """For one connection."""

    def __init__(self, party: Party, feed: ScreenFeed, viewer: Viewer) -> None:
        self._party = party
        self._feed = feed
        self._viewer = viewer

    def route(self, message: r.Request) -> Ok:
        if isinstance(message, r.Peek):
            return self._peek(message)
        viewer = self._viewer
        if isinstance(message, r.Introduction):
            self._introduce(message)
            tick.follow_up(self._party)
        elif not isinstance(message, r.Ping):
            return self._at_a_table(message)
        elif viewer.table_code and message.version is not None:
            self._party.tables[viewer.table_code].audience.note_version_of(viewer, message.version)
        return Ok()

    def _peek(self, message: r.Peek) -> Ok:
        """Whether a code is good, and a name new, before the guest joins."""
        party = self._party
        table = party.table(message.table)
        if party.classroom.is_on:
            return Ok(classroom=pupils.class_list(party))
        names, name = table.seating.expected_names, message.name
        is_new = not party.tokens.with_nonce(hash_of(message.nonce))
        found = admission.seat_named(party, table, name) if name and is_new else None
        member = party.club.regular(message.nonce)
        return Ok(
            one_phone=OnePhonePlan(len(names), names[0]) if names else UNSET,
            name_in_use=found is not None and found[0] is not table,
            seat_waits=bool(found and found[1].device and found[1].device.is_expected),
            regular=Regular(member.name, member.badge) if member else UNSET,
        )

    def _introduce(self, message: r.Introduction) -> None:
        party, viewer = self._party, self._viewer
        if viewer.table_code:
            raise Refused("not_now")
        viewer.language = locales.language_of(message.language or "")
        viewer.second_language = locales.language_of(message.second_language or "")
        viewer.takes_changes = message.changes
        match message:
            case r.Join():
                table = party.table(message.table)
                phone = admission.Newcomer(hash_of(message.nonce), viewer.address)
                if party.classroom.is_on:
                    device = pupils.join(party, table, message.name, phone)
                else:
                    device = joining.join(party, table, message.name, phone, wait=message.wait)
                one_phone.seat_the_expected(self._welcome(device), device)
            case r.Claim():
                table = party.table(message.table)
                phone = admission.Newcomer(hash_of(message.nonce), viewer.address)
                name = pupils.seat_name(party, message.name)
                self._welcome(claiming.as_new_device(party, table, name, phone))
            case r.Resume():
                device = party.tokens.device(message.token)
                table = party.tables[device.table_code]
                party.attach(viewer, table, device)
                one_phone.seat_the_expected(table, device)
            case r.Watch():
                party.attach(viewer, party.table(message.table))
                viewer.is_tv = message.tv
            case r.Host():
                if not party.is_key(message.key):
                    raise Refused("bad_key")
                table = party.first_table() if message.table is None else party.table(message.table)
                viewer.is_big_screen = True
                party.attach(viewer, table)
            case _:
                assert_never(message)

    def _at_a_table(self, message: r.AtATable) -> Ok:
        viewer = self._viewer
        if not viewer.table_code:
            raise Refused("not_allowed")
        table = self._party.tables[viewer.table_code]
        if isinstance(message, r.AboutASeat) and message.table not in (None, table.code):
            _require(viewer.is_big_screen)
            table = self._party.table(message.table or "")
        if self._party.classroom.is_on:
            powers.check(table, viewer, message)
        if isinstance(message, r.FromSeat | r.TableTalk):
            self._from_seat(table, message)
            return Ok()
        if isinstance(message, r.TurnCard):  # It changes no view, so nobody else is sent anything.
            table.play.turn_card(_own_seat(viewer.device, message.seat).id, message.game)
            return Ok()
        is_host, answer = table.controls.are_with(viewer), Ok()
        _require(self._may_send(table, message, is_host=is_host))
        if isinstance(message, r.InStep):
            table.play.require_step(message.step)
        if isinstance(message, r.Follow):
            self._feed.add(viewer)
        elif isinstance(message, r.AboutTheClub):
            self._about_the_club(message)
        elif isinstance(message, r.AboutTheWords):
            answer = offering.handle(table, _own_seat(viewer.device, message.seat), message)
        elif isinstance(message, r.AboutTheCollection):
            hosting.handle(self._party, table, message)
        elif isinstance(message, r.AboutTheClass):
            answer = teaching.handle(self._party, message)
        elif isinstance(message, r.Filter):
            words_filter = self._party.classroom.filter
            words_filter.change(message.add, message.allow, message.remove)
            answer = Ok(filter=words_filter.words)
        elif isinstance(message, r.FromBigScreen):
            answer = self._from_big_screen(table, message)
        elif isinstance(message, r.FromDevice):
            self._from_device(table, message, is_host=is_host)
            table.note_activity()
        else:
            self._from_host(table, message, is_host=is_host)
            table.note_activity()
        if is_host and isinstance(message, r.Next | r.HostMove):
            table.play.end_the_intermission()
        if is_host and teaching.plays_on(message):
            teaching.set_eyes_front(self._party, False)
        tick.follow_up(self._party)
        return answer

    def _from_seat(self, table: Table, message: r.FromSeat | r.TableTalk) -> None:
        device = _seated(self._viewer.device)
        seat = _own_seat(device, message.seat)
        if isinstance(message, r.FromSeat):
            moves.make(table, seat, message, self._viewer.serial)
            table.note_move(device, message.step)
        else:
            talking.make(table, seat, message, locales.sentence)
        if table.play.step != message.step:  # A game that ends frees the places of the absent.
            tick.follow_up(self._party)

    def _may_send(self, table: Table, message: r.AtATable, *, is_host: bool) -> bool:
        viewer = self._viewer
        if isinstance(message, r.OnlyTheBigScreen):
            return viewer.is_big_screen
        if is_host or isinstance(message, r.Follow):
            return True
        if isinstance(message, r.FromDevice | r.AboutTheWords):
            return viewer.device is not None
        # A few of the host's messages are open to other players at times.
        match message:
            case r.Deal() if viewer.device and viewer.device.seats:
                return table.play.in_force.autoplay
            case r.AcceptGuess():
                return rulings.may_accept_the_guess(table, viewer)
            case r.AnswerClaim(number=number):
                return any(claim.number == number for claim in rulings.claims_for(table, viewer))
            case _:
                return False

    def _from_device(self, table: Table, message: r.FromDevice, *, is_host: bool) -> None:
        device, play = self._viewer.device, table.play
        seats, is_a_classroom = device.seats if device else [], play.classroom.is_on
        can = {seat.id: allowed_moves.of_seat(seat, table) for seat in seats}
        match message:
            case r.Next():
                _require(is_host or any("next" in each for each in can.values()))
                if play.require_game().winner:
                    table.return_to_lobby()
                    return
                for seat in seats:
                    if "next" in can[seat.id]:
                        table.note_act(seat)
                moving_on.end_the_step(table)
            case r.Rename() if is_a_classroom:
                pupils.rename(
                    self._party, table, table.seating.player(message.player), message.name
                )
            case r.Rename():
                _require(is_host or message.player in can)
                seat = table.seating.player(message.player)
                is_own = seat.id in can
                if is_own and seat.person.name_is_fixed:
                    _require(is_host and len(table.seating.phones) == 1)
                if not is_host and "rename" not in can[seat.id]:
                    raise Refused("not_now")
                assigning.rename(table, seat, message.name, by_the_host=not is_own)
            case r.ChooseBadge():
                seat = _own_seat(device, message.seat)
                if play.is_dealt_in(seat.id):
                    raise Refused("not_now")
                table.seating.give_badge(seat, message.badge)
            case r.AddSeat() if is_a_classroom:
                pupils.add_friend(self._party, table, _seated(device), message.name)
            case r.AddSeat(name=name, wait=wait):
                phone = device if device and table.queue.of(device) else _seated(device)
                joining.add_friend(self._party, table, phone, name, wait=wait, is_host=is_host)
            case r.ClaimSeat():
                name = pupils.seat_name(self._party, message.name)
                claiming.for_friend(self._party, table, _seated(device), name)
            case r.Leave():
                if device and message.name is not None:
                    leaving.leave_the_queue(table, device, message.name)
                elif device and not device.seats:
                    leaving.dismiss(table, device, "left")
                else:
                    leaving.unseat(table, [_own_seat(device, message.seat)], "left")
            case r.SitOut():
                if is_host and message.player is not None:
                    seat = table.seating.player(message.player)
                else:
                    seat = _own_seat(device, message.player or message.seat)
                if message.out:
                    sitting_out.sit_out(seat)
                else:
                    sitting_out.come_back(table, seat)
            case r.Look():
                seat = _own_seat(device, message.seat)
                if "look" not in can[seat.id]:
                    raise Refused("not_now")
                table.note_act(seat)
                table.notices.post("look", seat.id, table.clock())
            case r.SwitchTable():
                transfers.switch(self._party, _seated(device), self._party.table(message.table))
            case _:
                assert_never(message)

    def _from_host(self, table: Table, message: r.FromHost, *, is_host: bool) -> None:
        viewer = self._viewer
        match message:
            case r.HostMove():
                move = message.as_move()
                if move.name in table.play.require_game().step.host_moves():
                    _require(move.name in allowed_moves.of_host(table, viewer))
                table.apply(move)
            case r.ChangeSettings():
                table.change_settings(**message.given())
            case r.Toggle():
                table.toggle(message.setting, message.value, on=message.on)
            case r.Deal():
                seats = viewer.device.seats if viewer.device else []
                _require(is_host or any(allowed_moves.may_deal(seat, table) for seat in seats))
                is_playing_on = viewer.is_big_screen and table.recap.is_due
                table.deal()
                if is_playing_on:
                    self._party.recaps.hide()
            case r.DealAgain():
                if not table.unready:
                    raise Refused("not_now")
                table.deal(without=table.unready)
            case r.KeepWords():
                table.play.keep_the_words()
            case r.Abandon():
                table.return_to_lobby()
            case r.StrikeClue():
                table.apply(actions.Strike(ShownClue(message.round, message.player, message.text)))
                table.play.talk.strike_quotes(message.player, message.text)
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
                    self._party.note_change()
            case r.LetBackIn():
                table.roster.let_back_in(None if viewer.is_big_screen else table.code)
                self._party.note_change()
            case r.Lock():
                for each in table.all_tables() if table.play.classroom.is_on else [table]:
                    each.seating.lock(message.locked)
                    each.audience.note_change()
            case r.Pause():
                table.play.pause(message.paused)
            case r.AnswerClaim():
                claim = table.claims.numbered(message.number)
                if message.approve:
                    _require(rulings.may_approve(table, viewer, claim))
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

    def _from_big_screen(self, table: Table, message: r.FromBigScreen) -> Ok:
        party = self._party
        match message:
            case r.Promote(player=player):
                table.controls.give_to(None if player is None else table.seating.player(player))
                table.note_activity()
            case r.ShowTable():
                party.attach(self._viewer, party.table(message.table))
            case r.AddTable():
                with party.acting_once("add_table", self._viewer):
                    return Ok(table=transfers.add_table(party, like=table).code)
            case r.SplitTable():
                splitting = party.table(message.table)
                with party.acting_once(("split_table", splitting.code), self._viewer):
                    transfers.split(party, splitting)
            case r.CloseTable():
                closing = party.table(message.table)
                others = (other for other in party.tables.values() if other is not closing)
                party.close_table(closing, show_instead=next(others, None))
            case r.MovePlayer():
                seat = party.table(message.table).seating.player(message.player)
                transfers.transfer(party, _seated(seat.device), party.table(message.to))
            case r.GroupTables():
                with party.acting_once(("group_tables", message.size), self._viewer):
                    groups.form(
                        party,
                        table,
                        message.size,
                        finished=message.finished,
                        playing=message.playing,
                    )
            case r.ShareSettings():
                groups.share_settings(party, like=table)
            case r.DealAll():
                groups.deal_all(party)
                party.recaps.hide()
            case r.UseList():
                lists.switch_on_everywhere(party, message.name)
            case r.DeleteList():
                lists.delete(party, message.name)
            case r.Forget():
                party.memory.forget(party.first_table())
                lists.note_changed(party)
            case r.ShowRecap(on=True):
                party.recaps.show()
            case r.ShowRecap():
                party.recaps.hide()
            case r.NewEvening():
                begin_a_new_evening(party)
            case r.ApproveAllClaims():
                for each in party.tables.values():
                    claiming.approve_all(each)
            case r.UseAddress():
                self._feed.use_address(message.address)
            case r.Wifi():
                password = None if message.keep_password else message.password
                self._feed.set_wifi(message.name, password, message.wpa3_only)
            case _:
                assert_never(message)
        return Ok()

    def _about_the_club(self, message: r.AboutTheClub) -> None:
        club = self._party.club
        match message:
            case r.MergeMembers():
                club.merge(message.member, message.into)
            case r.RenameMember():
                club.rename(message.member, message.name)
            case r.ForgetMember():
                club.forget(message.member)
            case r.ForgetMembers():
                club.forget_everyone()
                self._party.classroom.forget_the_games()
                hosting.forget_those_who_have_left(self._party)
            case r.NewSeason():
                club.start_a_season()
            case _:
                assert_never(message)
        self._party.note_change()

    def _welcome(self, device: Device) -> Table:
        table = self._party.tables[device.table_code]
        self._viewer.tell(Welcome(self._party.tokens.token_for(device)))
        self._party.attach(self._viewer, table, device)
        table.note_activity()
        return table


def _own_seat(device: Device | None, seat_id: str | None) -> Seat:
    seats = _seated(device).seats
    if seat_id is None and len(seats) > 1:
        raise Refused("bad_message")
    for seat in seats:
        if seat_id in (None, seat.id):
            return seat
    raise Refused("not_allowed")


def _seated(device: Device | None) -> Device:
    if not device or not device.seats:
        raise Refused("not_allowed")
    return device


def _require(allowed: bool) -> None:
    if not allowed:
        raise Refused("not_allowed")
