"""What a phone asks for its own seats. The host may ask some of it for any seat."""

from typing import assert_never

from spyhost.game.refusal import Refused
from spyhost.party.classroom import naming, pupils
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.seats import assigning, claiming, joining, leaving, sitting_out
from spyhost.party.table import allowed_moves, moving_on
from spyhost.party.table.table import Table
from spyhost.party.tables import transfers
from spyhost.web.connections.handlers.checks import own_seat, require, seated
from spyhost.wire import requests as r


def handle(
    party: Party, viewer: Viewer, table: Table, message: r.FromDevice, *, is_host: bool
) -> None:
    device, play = viewer.device, table.play
    seats, is_a_classroom = device.seats if device else [], play.classroom.is_on
    can = {seat.id: allowed_moves.of_seat(seat, table) for seat in seats}
    match message:
        case r.Next():
            require(is_host or any("next" in each for each in can.values()))
            if play.require_game().winner:
                table.return_to_lobby()
                return
            for seat in seats:
                if "next" in can[seat.id]:
                    table.note_act(seat)
            moving_on.end_the_step(table)
        case r.Rename() if is_a_classroom:
            naming.rename(party, table, table.seating.player(message.player), message.name)
        case r.Rename():
            require(is_host or message.player in can)
            seat = table.seating.player(message.player)
            is_own = seat.id in can
            if is_own and seat.person.name_is_fixed:
                require(is_host and len(table.seating.phones) == 1)
            if not is_host and "rename" not in can[seat.id]:
                raise Refused("not_now")
            assigning.rename(table, seat, message.name, by_the_host=not is_own)
        case r.ChooseBadge():
            seat = own_seat(device, message.seat)
            if play.is_dealt_in(seat.id):
                raise Refused("not_now")
            table.seating.give_badge(seat, message.badge)
        case r.AddSeat() if is_a_classroom:
            pupils.add_friend(party, table, seated(device), message.name)
        case r.AddSeat(name=name, wait=wait):
            phone = device if device and table.queue.of(device) else seated(device)
            joining.add_friend(party, table, phone, name, wait=wait, is_host=is_host)
        case r.ClaimSeat():
            name = naming.seat_name(party, message.name)
            claiming.for_friend(party, table, seated(device), name)
        case r.Leave():
            if device and message.name is not None:
                leaving.leave_the_queue(table, device, message.name)
            elif device and not device.seats:
                leaving.dismiss(table, device, "left")
            else:
                leaving.unseat(table, [own_seat(device, message.seat)], "left")
        case r.SitOut():
            if is_host and message.player is not None:
                seat = table.seating.player(message.player)
            else:
                seat = own_seat(device, message.player or message.seat)
            if message.out:
                sitting_out.sit_out(seat)
            else:
                sitting_out.come_back(table, seat)
        case r.Look():
            seat = own_seat(device, message.seat)
            if "look" not in can[seat.id]:
                raise Refused("not_now")
            table.note_act(seat)
            table.notices.post("look", seat.id, table.clock())
        case r.SwitchTable():
            transfers.switch(party, seated(device), party.table(message.table))
        case _:
            assert_never(message)
