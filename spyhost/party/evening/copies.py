"""What becomes of a copy of an evening that a browser or a file brings."""

from spyhost.party.collection import hosting, keeping
from spyhost.party.evening import catching_up, restoring
from spyhost.party.party import Party
from spyhost.wire.evening import KeptEvening

IDLE_SECONDS = 6 * 60 * 60  # after which a start begins a new evening


def take(party: Party, kept: KeptEvening) -> None:
    tonight = party.tonight
    if _supersedes(party, kept):
        restoring.replace_with(party, kept)
    elif kept.id == tonight.id:
        catching_up.count_missing_games(party, kept)
        if not tonight.is_own_copy(kept):
            keeping.bring_back(party.words.collection, kept.collection)
            hosting.keep_up(party)
    elif tonight.has_begun or _is_over(party, kept):
        if kept.collection and kept.id not in tonight.ended:
            hosting.keep_what_is_left(party, kept.collection)
        tonight.note_ended([*kept.ended, (kept.id, kept.order)])
        if kept.results:
            party.club.file_evening(kept.results)
    else:
        restoring.restore(party, kept)
    tonight.note_other_server(kept.order[0])


def _supersedes(party: Party, kept: KeptEvening) -> bool:
    """Whether an older copy came first, and nothing is lost if this one takes its place."""
    tonight, restored = party.tonight, party.tonight.restored
    if not (restored and tonight.is_as_restored and restored.order < kept.order):
        return False
    if tonight.is_own_copy(kept):
        return False
    if kept.id != tonight.id:
        return tonight.id in dict(kept.ended) and not _is_over(party, kept)
    return {game.id for game in party.ledger.games} <= {game.id for game in kept.scored}


def _is_over(party: Party, kept: KeptEvening) -> bool:
    if last_copy := party.tonight.ended.get(kept.id):
        is_filed = kept.order <= last_copy
    else:
        is_filed = kept.results is not None and party.club.has_filed(kept.results)
    return is_filed or party.wall_clock() - kept.changed_at >= IDLE_SECONDS
