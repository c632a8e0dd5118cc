"""Who may send each message, and which handler gets it. Every check comes before the first change.

Each `match` ends in `assert_never`, so a message with no handler fails the type check. A seat's
move and a `HostMove` need no case here, because the game's current step handles them.
"""

from typing import assert_never

from msgspec import UNSET

from spyhost.game.refusal import Refused
from spyhost.party import tick
from spyhost.party.classroom import naming, powers, pupils, teaching
from spyhost.party.collection import hosting, offering
from spyhost.party.party import Party
from spyhost.party.people.records import Device, Viewer
from spyhost.party.people.tokens import hash_of
from spyhost.party.seats import (
    admission,
    claiming,
    joining,
    one_phone,
)
from spyhost.party.table import moves, rulings
from spyhost.party.table.table import Table
from spyhost.party.talk import talking
from spyhost.web.assets import locales
from spyhost.web.connections.handlers import from_big_screen, from_device, from_host
from spyhost.web.connections.handlers.checks import own_seat, require, seated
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
            return Ok(classroom=naming.class_list(party))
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
                name = naming.seat_name(party, message.name)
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
            require(viewer.is_big_screen)
            table = self._party.table(message.table or "")
        if self._party.classroom.is_on:
            powers.check(table, viewer, message)
        if isinstance(message, r.FromSeat | r.TableTalk):
            self._from_seat(table, message)
            return Ok()
        if isinstance(message, r.TurnCard):  # It changes no view, so nobody else is sent anything.
            table.play.turn_card(own_seat(viewer.device, message.seat).id, message.game)
            return Ok()
        is_host, answer = table.controls.are_with(viewer), Ok()
        require(self._may_send(table, message, is_host=is_host))
        if isinstance(message, r.InStep):
            table.play.require_step(message.step)
        if isinstance(message, r.Follow):
            self._feed.add(viewer)
        elif isinstance(message, r.AboutTheClub):
            from_big_screen.about_the_club(self._party, message)
        elif isinstance(message, r.AboutTheWords):
            answer = offering.handle(table, own_seat(viewer.device, message.seat), message)
        elif isinstance(message, r.AboutTheCollection):
            hosting.handle(self._party, table, message)
        elif isinstance(message, r.AboutTheClass):
            answer = teaching.handle(self._party, message)
        elif isinstance(message, r.FromBigScreen):
            answer = from_big_screen.handle(self._party, self._feed, viewer, table, message)
        elif isinstance(message, r.FromDevice):
            from_device.handle(self._party, viewer, table, message, is_host=is_host)
            table.note_activity()
        else:
            from_host.handle(self._party, viewer, table, message, is_host=is_host)
            table.note_activity()
        if is_host and isinstance(message, r.Next | r.HostMove):
            table.play.end_the_intermission()
        if is_host and teaching.plays_on(message):
            teaching.set_eyes_front(self._party, False)
        tick.follow_up(self._party)
        return answer

    def _from_seat(self, table: Table, message: r.FromSeat | r.TableTalk) -> None:
        device = seated(self._viewer.device)
        seat = own_seat(device, message.seat)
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

    def _welcome(self, device: Device) -> Table:
        table = self._party.tables[device.table_code]
        self._viewer.tell(Welcome(self._party.tokens.token_for(device)))
        self._party.attach(self._viewer, table, device)
        table.note_activity()
        return table
