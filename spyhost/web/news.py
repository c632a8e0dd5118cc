"""What a display shows besides its table: the way in for guests, and the other tables.

A connection gets these `network` and `overview` messages once it has sent `follow`.
"""

import sys

from spyhost.game.refusal import Refused
from spyhost.lan import qr
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.party.people import Viewer
from spyhost.party.views import overview

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")

Bulletin = dict[str, dict[str, object]]  # message type -> its fields


class News:
    def __init__(self, party: Party, network: Network) -> None:
        self.visited = False  # whether any other device has reached this laptop
        self._party = party
        self._network = network
        self._wifi: dict[str, object] | None = None
        self._told: dict[Viewer, Bulletin] = {}

    def follow(self, viewer: Viewer) -> None:
        self._told[viewer] = {}
        self.publish()

    def unfollow(self, viewer: Viewer) -> None:
        self._told.pop(viewer, None)

    def use_address(self, key: str) -> None:
        if not self._network.choose(key):
            raise Refused("bad_target")
        self.publish()

    def set_wifi(self, name: str, password: str) -> None:
        self._wifi = None
        if name:
            size, path = qr.qr_path(qr.wifi_text(name, password))
            self._wifi = {"name": name, "size": size, "path": path}
        self.publish()

    def publish(self) -> None:
        """Send each follower whatever differs from what it was last told."""
        if not self._told:
            return
        for_anyone, for_the_host = self._bulletins()
        for viewer, told in self._told.items():
            for kind, fields in (for_the_host if viewer.is_big_screen else for_anyone).items():
                if told.get(kind) != fields:
                    told[kind] = fields
                    viewer.tell(kind, **fields)

    def _bulletins(self) -> tuple[Bulletin, Bulletin]:
        reach = self._network.snapshot()
        way_in = {"base": reach.base_url, "name": reach.name_url, "reachable": reach.reachable}
        setup = {
            "choices": reach.choices,
            "visited": self.visited,
            "system": SYSTEM,
            "wifi": self._wifi,
        }
        return (
            {"network": {**way_in}},
            {
                "network": {**way_in, **setup},
                "overview": {"tables": overview(self._party.tables.values())},
            },
        )
