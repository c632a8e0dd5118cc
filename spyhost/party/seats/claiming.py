"""Asking for a seat back on another phone, and the answer."""

from collections import Counter

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people.records import Device
from spyhost.party.people.waiting_lists import Claim
from spyhost.party.seats import admission, assigning, leaving, one_phone
from spyhost.party.table.table import Table
from spyhost.party.typed_text import checked_name


def as_new_device(party: Party, table: Table, name: str, phone: admission.Newcomer) -> Device:
    """The seat may be at another table: a class has all scanned one code."""
    if known := party.tokens.with_nonce(phone.nonce_hash):
        return known
    admission.require_not_kept_out(party, phone)
    found = admission.seat_named(party, table, name)
    if not found:
        raise Refused("bad_target")
    table, seat = found
    leaving.deny(table, table.claims.displaced_by(phone.address))
    device = table.tokens.issue(table.code, phone.nonce_hash)
    table.claims.add(seat, device, table.clock())
    return device


def for_friend(party: Party, table: Table, device: Device, name: str) -> None:
    admission.require_not_kept_out(party, device)
    seat = table.seating.named(checked_name(name))
    if not seat or seat.device is device:
        raise Refused("bad_target")
    earlier = table.claims.of(device)
    if not earlier:
        leaving.deny(table, table.claims.displaced_by(device.address))
    if not earlier or earlier.seat is not seat:
        table.claims.add(seat, device, table.clock())


def approve(table: Table, claim: Claim, *, whole_phone: bool) -> None:
    for seat in list(claim.seat.require_device().seats) if whole_phone else [claim.seat]:
        assigning.hand_over(table, seat, claim.device)
        table.note_act(seat)
        leaving.deny(table, [rival for rival in table.claims if rival.seat is seat])
        table.notices.post("reclaimed", seat.id, table.clock())
    one_phone.seat_the_expected(table, claim.device)


def approve_all(table: Table) -> None:
    """It leaves to the host a seat that two phones ask for, or whose own phone is connected."""
    wanted = Counter(claim.seat for claim in table.claims)
    plain = [each for each in table.claims if wanted[each.seat] == 1 and not each.seat.online]
    claims_on = Counter(seat.device for seat in wanted)
    # The friends on a shared phone come along, unless any of them has asked for themselves.
    for claim, whole_phone in [(each, claims_on[each.seat.device] == 1) for each in plain]:
        if table.claims.of(claim.device) is claim:
            approve(table, claim, whole_phone=whole_phone)
            table.note_activity()
