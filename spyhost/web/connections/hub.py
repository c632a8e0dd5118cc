"""All live connections, and the tick that runs timers and closes what is overdue."""

from spyhost.game.refusal import Refused
from spyhost.lan.ip import is_loopback
from spyhost.lan.network import Network
from spyhost.party import tick
from spyhost.party.bots.turns import Turns
from spyhost.party.faults import logging_faults
from spyhost.party.party import Party
from spyhost.party.people.records import Transport
from spyhost.web.assets import locales
from spyhost.web.connections.screen_feed import ScreenFeed
from spyhost.web.connections.session import GOING_AWAY, Session
from spyhost.web.limits import MAX_CONNECTIONS, MAX_CONNECTIONS_PER_ADDRESS, WrongTries
from spyhost.wire.pushes import Bye


class Hub:
    def __init__(
        self, party: Party, network: Network, max_connections: int = MAX_CONNECTIONS
    ) -> None:
        self.party = party
        self.network = network
        self.feed = ScreenFeed(party, network)
        self.wrong_tries = WrongTries(party.clock)
        self.stop_is_asked = False
        self._computer_turns = Turns(party, locales.sentence)
        self._max_connections = max_connections
        self._sessions: set[Session] = set()
        self._stopped = False

    def connect(self, address: str, transport: Transport, came_by: str | None = None) -> Session:
        with self.party.locked():
            same_address = sum(session.address == address for session in self._sessions)
            crowded = same_address >= MAX_CONNECTIONS_PER_ADDRESS and not is_loopback(address)
            if crowded or len(self._sessions) >= self._max_connections:
                raise Refused("too_many_connections")
            session = Session(
                self.party, self.feed, self.wrong_tries, address, transport, self._close_superseded
            )
            session.viewer.came_by = came_by
            self._sessions.add(session)
            if self._stopped:
                _send_stopped(session)
            return session

    def disconnect(self, session: Session) -> None:
        with self.party.locked():
            self._sessions.discard(session)
            session.close()

    def tick(self) -> None:
        self._computer_turns.run()
        with self.party.locked():
            tick.tick(self.party)
            self.wrong_tries.forget_old()
            devices = (it for table in self.party.tables.values() for it in table.seating.devices)
            self.network.note_players(device.came_by for device in devices if device.came_by)
            with logging_faults("Sending the overview"):
                self.feed.publish()
            for session in self._sessions:
                session.tick()

    def has_players(self) -> bool:
        with self.party.locked():
            return any(table.seating.listed for table in self.party.tables.values())

    def ask_to_stop(self) -> None:
        self.stop_is_asked = True

    def stop(self) -> None:
        with self.party.locked():
            self._stopped = True
            for session in self._sessions:
                _send_stopped(session)

    def _close_superseded(self, newest: Session) -> None:
        """Close a page's earlier connections, so that no delayed message arrives out of order."""
        for session in list(self._sessions):
            if newest.page and session.page == newest.page and session is not newest:
                session.hang_up(GOING_AWAY)


def _send_stopped(session: Session) -> None:
    session.viewer.tell(Bye("stopped"))
    session.transport.hang_up(GOING_AWAY)
