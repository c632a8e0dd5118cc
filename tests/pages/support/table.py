"""Setting a table up, and looking up what its pages cannot be asked."""


def names(room):
    return [player["name"] for player in room.view["players"]]


def id_of(room, name):
    return next(player["id"] for player in room.view["players"] if player["name"] == name)


def name_of(room, player):
    return next(each["name"] for each in room.view["players"] if each["id"] == player)


def ballots(room):
    """Each voter's name, and whom the server has them down for."""
    name = {player["id"]: player["name"] for player in room.view["players"]}
    cast = {voter: room.server.table.play.game.step.secret_move("vote", voter) for voter in name}
    return {name[voter]: name[target] for voter, target in cast.items() if target}


def deal_again(room):
    """Dealing in a loop would pass the limit on messages, unless time passes too."""
    room.server.skip(0.5)
    return room.deal()


def deal_until(room, role, name):
    for _ in range(60):
        if room.deal().server.table.play.game.cast.roles[id_of(room, name)] == role:
            return room
    raise AssertionError(f"{name} was never dealt {role}")


def token_of(guest):
    return guest.page.evaluate("localStorage.getItem('spyhost.token')")


def script_seat(room, guest):
    """A socket on the guest's seat, through which `room` can move for them and see their word."""
    client = room.connect()
    client.do("resume", token=token_of(guest))
    room.phones.append(client)
    return client
