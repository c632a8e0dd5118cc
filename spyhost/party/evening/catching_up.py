"""Counting the games that only another copy of this evening has. Nothing else of it is taken."""

from collections.abc import Iterator
from operator import eq

from msgspec.structs import replace

from spyhost.game.points import Tally
from spyhost.game.settings import MOST_GAMES
from spyhost.party.classroom.records import with_other_ids
from spyhost.party.evening import building
from spyhost.party.party import Party
from spyhost.party.people.names import look_alike
from spyhost.party.people.records import Person
from spyhost.party.table.table import Table
from spyhost.wire.club import EveningResults
from spyhost.wire.evening import KeptDeparture, KeptEvening, ScoredGame


def _games_missing(party: Party, kept: KeptEvening) -> list[ScoredGame]:
    """Once the ledger has dropped a game, it cannot tell, and no game may count twice."""
    known = {game.id for game in party.ledger.games}
    return [game for game in kept.scored if game.id not in known] if party.ledger.is_whole else []


def count_missing_games(party: Party, kept: KeptEvening) -> None:
    if not (games := _games_missing(party, kept)):
        return
    people = _people(party, kept, {credit.person for game in games for credit in game.credits})
    party.ledger.add(*games)
    party.ledger.note_matches(building.match_numbers(kept))
    for game in games:
        for it in game.credits:
            if person := people.get(it.person):
                person.credit(Tally(it.win, it.hits, it.survived, it.accused), game.match)
    results = kept.results and _without_shared_podiums(party, kept, kept.results)
    if results:
        party.club.take_results(results)
    if kept.lesson:
        missing, ids = {game.id for game in games}, {id: it.id for id, it in people.items()}
        of_the_lesson = (each for each in kept.lesson.games if each.game.id in missing)
        party.classroom.records.add(*(with_other_ids(each, ids) for each in of_the_lesson))
    for table in party.tables.values():
        _count_at(table, [game for game in games if game.table == table.code], kept)
    party.note_change()


def _without_shared_podiums(
    party: Party, kept: KeptEvening, results: EveningResults
) -> EveningResults:
    """A match that is also played here gets its record here, or it would be won twice."""
    last = {match.table: match.id for match in results.matches}
    shared = set()
    for copy in kept.tables:
        here = table.scoring.match if (table := party.tables.get(copy.code)) else None
        if here and copy.match and copy.match.podium and copy.match.number == here.number:
            shared.add(last.get(copy.code))
    return replace(results, matches=tuple(it for it in results.matches if it.id not in shared))


def _count_at(table: Table, games: list[ScoredGame], kept: KeptEvening) -> None:
    for game in games:
        table.play.stats.record(game.winner, game.seconds)
    here = table.scoring.match
    there = next((copy.match for copy in kept.tables if copy.code == table.code), None)
    if here and (played := sum(game.match == here.number for game in games)):
        table.count_games_of_a_copy(played)
    is_later = there and (not here or there.number > here.number)
    if games and there and is_later and not table.play.deals:
        building.match(table, there)
        if there.played < there.games:
            table.change_settings(match=min(there.games, MOST_GAMES))


def _people(party: Party, kept: KeptEvening, wanted: set[str]) -> dict[str, Person]:
    """By their ids in the copy. Whoever this server has not met is noted as being away."""
    seated = [seat.person for table in party.tables.values() for seat in table.seating.players]
    people = {person.id: person for person in (*party.roster.away(), *seated)}
    in_the_copy = {each.person.id: each for each in _everyone(kept)}
    newcomers = [people[id] for id in reversed(people) if id not in in_the_copy]
    # Two pupils of a register may have names that look alike.
    are_one = eq if party.classroom.is_on else look_alike
    for id in sorted((wanted & in_the_copy.keys()) - people.keys()):
        each = in_the_copy[id]
        if person := next((it for it in newcomers if are_one(it.name, each.person.name)), None):
            newcomers.remove(person)  # who has joined again, since their token did not work
        elif not each.person.is_computer:
            person = building.person(each.person)
            person.reset_scores()
            party.roster.note_away(person, each.nonce, each.table)
        if person:
            people[id] = person
    return people


def _everyone(kept: KeptEvening) -> Iterator[KeptDeparture]:
    yield from kept.away
    for table in kept.tables:
        nonces = {id: phone.nonce for phone in table.phones for id in phone.seats}
        for seat in table.seats:
            yield KeptDeparture(seat.person, table.code, nonces.get(seat.id))
