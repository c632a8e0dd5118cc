"""What only the big screen does, which is mostly about the whole party."""

from typing import assert_never

from spyhost.party import lists
from spyhost.party.collection import hosting
from spyhost.party.evening.ending import begin_a_new_evening
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.seats import claiming
from spyhost.party.table.table import Table
from spyhost.party.tables import groups, transfers
from spyhost.web.connections.handlers.checks import seated
from spyhost.web.connections.screen_feed import ScreenFeed
from spyhost.wire import requests as r
from spyhost.wire.answers import Ok


def handle(
    party: Party, feed: ScreenFeed, viewer: Viewer, table: Table, message: r.FromBigScreen
) -> Ok:
    match message:
        case r.Promote(player=player):
            table.controls.give_to(None if player is None else table.seating.player(player))
            table.note_activity()
        case r.ShowTable():
            party.attach(viewer, party.table(message.table))
        case r.AddTable():
            with party.acting_once("add_table", viewer):
                return Ok(table=transfers.add_table(party, like=table).code)
        case r.SplitTable():
            splitting = party.table(message.table)
            with party.acting_once(("split_table", splitting.code), viewer):
                transfers.split(party, splitting)
        case r.CloseTable():
            closing = party.table(message.table)
            others = (other for other in party.tables.values() if other is not closing)
            party.close_table(closing, show_instead=next(others, None))
        case r.MovePlayer():
            seat = party.table(message.table).seating.player(message.player)
            transfers.transfer(party, seated(seat.device), party.table(message.to))
        case r.GroupTables():
            with party.acting_once(("group_tables", message.size), viewer):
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
            feed.use_address(message.address)
        case r.Wifi():
            password = None if message.keep_password else message.password
            feed.set_wifi(message.name, password, message.wpa3_only)
        case _:
            assert_never(message)
    return Ok()


def about_the_club(party: Party, message: r.AboutTheClub) -> None:
    club = party.club
    match message:
        case r.MergeMembers():
            club.merge(message.member, message.into)
        case r.RenameMember():
            club.rename(message.member, message.name)
        case r.ForgetMember():
            club.forget(message.member)
        case r.ForgetMembers():
            club.forget_everyone()
            party.classroom.forget_the_games()
            hosting.forget_those_who_have_left(party)
        case r.NewSeason():
            club.start_a_season()
        case _:
            assert_never(message)
    party.note_change()
