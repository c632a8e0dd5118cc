"""What a display shows besides its table: the address for guests, and the other tables.

A connection gets these `network` and `overview` messages once it has sent `follow`.
"""

import sys

from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.lan import qr
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.party.people.records import Viewer
from spyhost.party.tables.overview import overview
from spyhost.wire import pushes

_SYSTEMS: dict[str, pushes.System] = {"win32": "windows", "darwin": "macos"}
SYSTEM = _SYSTEMS.get(sys.platform, "linux")

FeedMessage = pushes.Network | pushes.Overview


class ScreenFeed:
    def __init__(self, party: Party, network: Network) -> None:
        self.visited = False  # whether any other device has reached this laptop
        self._party = party
        self._network = network
        self._wifi: pushes.WifiCode | None = None
        self._password = ""
        self._last_sent: dict[Viewer, list[FeedMessage]] = {}

    def add(self, viewer: Viewer) -> None:
        self._last_sent[viewer] = []
        self.publish()

    def discard(self, viewer: Viewer) -> None:
        self._last_sent.pop(viewer, None)

    def use_address(self, key: str) -> None:
        if not self._network.choose(key):
            raise Refused("bad_target")
        self.publish()

    def set_wifi(self, name: str, password: str | None, wpa3_only: bool = False) -> None:
        """None keeps the password."""
        if not name:
            self._wifi, self._password = None, ""
        else:
            self._password = self._password if password is None else password
            has_password = bool(self._password)
            wpa3_only = wpa3_only and has_password
            size, path = qr.qr_path(qr.wifi_text(name, self._password, wpa3_only))
            self._wifi = pushes.WifiCode(name, size, path, has_password, wpa3_only)
        self.publish()

    def publish(self) -> None:
        """Send each display whatever differs from what it was last sent."""
        if not self._last_sent:
            return
        for_anyone, for_the_host = self._messages()
        for viewer, sent in self._last_sent.items():
            current = for_the_host if viewer.is_big_screen else for_anyone
            for message in current:
                if message not in sent:
                    viewer.tell(message)
            sent[:] = current

    def _messages(self) -> tuple[list[FeedMessage], list[FeedMessage]]:
        reach = self._network.snapshot()
        public = pushes.Network(reach.base_url, reach.name_url, reach.reachable, reach.ipv6_only)
        choices = tuple(pushes.Address(each.key, each.label, each.chosen) for each in reach.choices)
        in_full = replace(
            public, choices=choices, visited=self.visited, system=SYSTEM, wifi=self._wifi
        )
        return [public], [in_full, overview(self._party)]
