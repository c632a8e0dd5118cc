"""What the `you` of each view must say, given the model."""

from tests.soak.finding import require_all
from tests.soak.model.seating import is_shared, may_look

_MODELLED_MOVES = {"vote", "hunch", "choose", "guess", "look", "point", "say", "call_vote"}
_NAMING_MOVES = {"vote", "hunch", "choose", "point"}


def compare(table, phones):
    game = table.game
    moves = game.naming_moves if game else {}
    if game and game.phase == "guess":
        moves = {game.actor: "guess"}
    for phone in phones:
        require_all(_phone(phone, table, moves))


def _phone(phone, table, moves):
    you, game, seating = phone.you, table.game, table.seating
    yield "seats", tuple([seat["id"] for seat in you["seats"]]), phone.seats
    yield "sharing", you.get("shared", False), is_shared(phone, game)
    claimed = seating.claimed if phone is seating.claimant else None
    yield "own claim", you["claim"]["player"] if "claim" in you else None, claimed
    is_host = phone is table.screen
    yield "controls", (you["host"], "controls" in you), (is_host, is_host)
    if is_host:
        yield from _controls(you["controls"], game, seating)
    for seat in you["seats"]:
        yield "own word", seat["word"], game and game.deal.words.get(seat["id"])
        if game:
            yield from _seat(seat, phone, game, moves.get(seat["id"]))


def _controls(controls, game, seating):
    claims = [claim["player"] for claim in controls.get("claims", ())]
    yield "claims", claims, [seating.claimed] if seating.claimant else []
    shared = [list(phone.seats) for phone in seating.phones if len(phone.seats) > 1]
    yield "shared phones", sorted(controls.get("phones", ())), sorted(shared)
    is_asked = bool(game and game.new_words_asked)
    yield "wish for new words", controls.get("new_words_asked", False), is_asked


def _seat(seat, phone, game, move):
    id, can = seat["id"], {move} if move else set()
    if may_look(phone, id, game):
        can.add("look")
    if id in game.talkers:
        can |= {"point", "call_vote", "say"} if game.speakers else {"point", "call_vote"}
    yield "own moves", _MODELLED_MOVES.intersection(seat.get("can", ())), can
    targets = sorted(game.targets_of(id)) if can & _NAMING_MOVES else []
    yield "own targets", sorted(seat.get("targets", ())), targets
    yield "own clue", seat.get("clue"), game.unshown.get(id)
    yield "own ballot", seat["vote"], game.ballots.get(id)
    yield "own hunch", seat.get("hunch"), game.hunches.get(id)
    yield "own lover", seat.get("lover"), game.deal.lover_of.get(id)
    yield "own revenge", seat.get("avenger", False), id == game.deal.avenger
