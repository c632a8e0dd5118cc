"""Tables with computer players, and people who play along."""


def with_computers(room, count):
    for _ in range(count):
        room.host.do("add_stand_in")
    return room


def play_along(room, *, skip=()):
    """Each phone does the first thing that it is asked to, and a second passes."""
    for phone in room.phones:
        view = phone.sync()
        for seat in view["you"]["seats"]:
            can = set(seat.get("can", ())).difference(skip)
            moves = {"call_vote": {}, "move_on": {}}
            if seat["id"] in view.get("awaited", ()):
                text, target = (
                    {"text": f"hmm {view['step']} {seat['id']}"},
                    seat.get("targets", "?"),
                )
                naming = {"target": target[0]}
                moves = {"ready": {}, "clue": text, "guess": text, "vote": naming, "choose": naming}
            for kind in can.intersection(moves):
                phone.move(kind, seat=seat["id"], **moves[kind])
    room.server.skip(1)
    assert room.server.now < 5000, room.view


def play_until(room, awaits, **options):
    while room.view["awaits"] != awaits:
        play_along(room, **options)
    return room


def play_to_the_end(room):
    return play_until(room, "deal").view
