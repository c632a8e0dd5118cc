"""Who may accept a wrong guess, or approve a claim. Nobody rules on their own.

The big screen may rule on anything, and so may a table's only phone. Where the phone with the
controls may not and no big screen is there, another phone is asked.
"""

from collections.abc import Callable

from spyhost.game.steps.reveal import Reveal
from spyhost.party.people.records import Device, Viewer
from spyhost.party.people.waiting_lists import Claim
from spyhost.party.table.table import Table


def may_accept_the_guess(table: Table, viewer: Viewer) -> bool:
    step = table.play.game.step if table.play.game else None
    if not (isinstance(step, Reveal) and step.wrong_guesser):
        return False
    guesser = next(seat for seat in table.seating.listed if seat.id == step.wrong_guesser)
    return _may_rule(table, viewer, lambda phone: phone in (guesser.device, guesser.guessed_on))


def claims_for(table: Table, viewer: Viewer) -> list[Claim]:
    return [claim for claim in table.claims if may_approve(table, viewer, claim)]


def may_approve(table: Table, viewer: Viewer, claim: Claim) -> bool:
    def is_own(phone: Device) -> bool:
        """A second browser has its phone's address. Behind a proxy, so may everyone."""
        addresses_differ = any(each.address != phone.address for each in table.seating.phones)
        shares_its_address = phone.address == claim.device.address != ""
        return phone is claim.device or (addresses_differ and shares_its_address)

    return _may_rule(table, viewer, is_own)


def _may_rule(table: Table, viewer: Viewer, is_own: Callable[[Device], bool]) -> bool:
    if viewer.is_big_screen:
        return True
    holder, phones = table.controls.device, table.seating.phones
    if not (holder and viewer.device):
        return False
    if len(phones) == 1 or not is_own(holder):
        return viewer.device is holder
    others = (phone for phone in phones if phone.viewers and not is_own(phone))
    return not table.is_on_a_big_screen and viewer.device is next(others, None)
