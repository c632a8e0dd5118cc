"""What each message does to the party. Every check comes before the first change."""

from msgspec import UNSET
from msgspec.structs import asdict

from spyhost.game import machine
from spyhost.game.refusal import Refused
from spyhost.party import moving, seating
from spyhost.party.party import Party
from spyhost.party.people import Device, Seat, Viewer
from spyhost.party.table import Table
from spyhost.party.text import checked_guess
from spyhost.web import messages as m


def introduce(party: Party, viewer: Viewer, message: m.Introduction) -> None:
    if viewer.table:
        raise Refused("not_now")
    match message:
        case m.Join() | m.Claim():
            table = party.table(message.table)
            enter = seating.join if isinstance(message, m.Join) else seating.claim_as_new_device
            device = enter(party, table, message.name, message.nonce)
            viewer.tell("welcome", token=device.token)
            party.attach(viewer, table, device)
            table.note_move()
        case m.Resume():
            device = party.device(message.token)
            party.attach(viewer, device.table, device)
        case m.Watch():
            party.attach(viewer, party.table(message.table))
        case m.Host() | m.OpenTable():
            if not party.is_key(message.key):
                raise Refused("bad_key")
            if isinstance(message, m.OpenTable):
                table = party.open_table()
            else:
                table = party.first_table() if message.table is None else party.table(message.table)
            viewer.is_big_screen = True
            party.attach(viewer, table)


def peek(party: Party, message: m.Peek) -> dict[str, object]:
    """Whether a code is good, before the guest has typed a name."""
    names = party.table(message.table).one_phone_names
    return {"one_phone": {"players": len(names), "name": names[0]}} if names else {}


def act(party: Party, viewer: Viewer, message: m.Message) -> None:
    table = viewer.table
    if not table:
        raise Refused("not_allowed")
    if isinstance(message, m.Move):
        _move(table, _own_seat(viewer.device, message.seat), message)
    elif isinstance(message, m.Personal) and (viewer.device or viewer.has_controls):
        _personal(party, table, viewer, message)
    elif isinstance(message, m.Control) and viewer.has_controls:
        _control(party, table, viewer, message)
    elif isinstance(message, m.BigScreen) and viewer.is_big_screen:
        _big_screen(party, table, viewer, message)
        return
    else:
        raise Refused("not_allowed")
    table.note_move()


def _move(table: Table, seat: Seat, message: m.Move) -> None:
    _require_step(table, message.step)
    match message:
        case m.Vote():
            table.play(machine.Vote(seat.id, message.target))
        case m.Ready():
            table.play(machine.Ready(seat.id))
        case m.Guess():
            table.play(machine.Guess(seat.id, checked_guess(message.text)))


def _personal(party: Party, table: Table, viewer: Viewer, message: m.Personal) -> None:
    device = viewer.device
    own_ids = [seat.id for seat in device.seats] if device else []
    match message:
        case m.Next():
            _require_step(table, message.step)
            if not viewer.has_controls and not (table.game and table.game.speaker in own_ids):
                raise Refused("not_allowed")
            if table.phase == "over":
                table.return_to_lobby()
            else:
                table.play(machine.Next())
        case m.Rename() if viewer.has_controls or message.player in own_ids:
            seat = table.player(message.player)
            if not viewer.has_controls and table.game and seat.id in table.game.roles:
                raise Refused("not_now")
            seat.name = table.free_name(message.name, for_seat=seat)
        case m.AddSeat() if device and own_ids:
            seating.add_friend(party, device, message.name, has_controls=viewer.has_controls)
        case m.ClaimSeat() if device and own_ids:
            seating.claim_for_friend(device, message.name)
        case m.Leave() if own_ids:
            seating.unseat(party, table, _own_seat(device, message.seat), "left")
        case m.Leave() if device:
            seating.withdraw_claim(party, device)
        case _:
            raise Refused("not_allowed")


def _control(party: Party, table: Table, viewer: Viewer, message: m.Control) -> None:
    match message:
        case m.Settings():
            given = {name: value for name, value in asdict(message).items() if value is not UNSET}
            del given["ref"]
            table.settings = table.shelf.revised(table.settings, given)
        case m.Deal():
            _require_step(table, message.step)
            table.deal()
        case m.Abandon():
            _require_step(table, message.step)
            table.return_to_lobby()
        case m.Hands():
            _require_step(table, message.step)
            table.play(machine.Hands(message.targets))
        case m.Remove():
            seating.unseat(party, table, table.player(message.player), "removed")
        case m.Lock():
            table.locked = message.locked
        case m.Pause():
            table.paused = message.paused
        case m.AnswerClaim():
            seating.answer_claim(party, table, message.number, approve=message.approve)
        case m.OnePhone():
            seating.use_one_phone(party, table, message.names, viewer.device)
        case m.ResetScores():
            table.reset_scores()


def _big_screen(party: Party, table: Table, viewer: Viewer, message: m.BigScreen) -> None:
    match message:
        case m.Promote():
            table.promoted = None if message.player is None else table.player(message.player)
            table.self_run &= table.promoted is not None
            table.note_move()
        case m.ShowTable():
            shown = party.table(message.table)
            party.detach(viewer)
            party.attach(viewer, shown)
        case m.AddTable():
            moving.add_table(party, like=table)
        case m.SplitTable():
            moving.split(party, party.table(message.table))
        case m.CloseTable():
            closing = party.table(message.table)
            others = (other for other in party.tables.values() if other is not closing)
            party.close_table(closing, show_instead=next(others, None))
        case m.MovePlayer():
            device = party.table(message.table).player(message.player).device
            assert device
            moving.move(party, device, party.table(message.to))


def _own_seat(device: Device | None, seat_id: str | None) -> Seat:
    seats = device.seats if device else []
    if seat_id is None and len(seats) > 1:
        raise Refused("bad_message")
    for seat in seats:
        if seat_id in (None, seat.id):
            return seat
    raise Refused("not_allowed")


def _require_step(table: Table, step: int) -> None:
    if step != table.step:
        raise Refused("stale")
