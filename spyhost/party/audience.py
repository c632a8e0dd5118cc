"""The pages that are open on one table, and sending each of them its view."""

from collections.abc import Callable

from msgspec.json import encode

from spyhost.party.people import Device, Viewer
from spyhost.wire.view import PublicView, You


class Audience:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self.version = 0
        self._changed = False
        self._owed: list[Viewer] = []

    @property
    def is_owed_views(self) -> bool:
        return self._changed or bool(self._owed)

    def note_change(self) -> None:
        self._changed = True

    def admit(self, viewer: Viewer, table_code: str, device: Device | None) -> None:
        viewer.table_code, viewer.device = table_code, device
        self.viewers.append(viewer)
        self._owed.append(viewer)
        if device:
            self._changed |= not device.viewers
            device.viewers.append(viewer)

    def dismiss(self, viewer: Viewer) -> None:
        device = viewer.device
        viewer.table_code = viewer.device = None
        self.viewers.remove(viewer)
        self._owed = [other for other in self._owed if other is not viewer]
        if device:
            device.viewers.remove(viewer)
            self._changed |= not device.viewers

    def catch_up_with(self, other: "Audience") -> None:
        """A page that comes from there must never take this table's view for an older one."""
        self.version = max(self.version, other.version)

    def publish(self, public: Callable[[], PublicView], own: Callable[[Viewer], You]) -> None:
        if self._changed:
            self.version += 1
            self._owed = self.viewers
        owed, self._owed, self._changed = self._owed, [], False
        # The public part is encoded once, and all of it before the first send, so none waits.
        opening = encode(public())[:-1] + b',"you":'
        views = [(viewer, opening + encode(own(viewer)) + b"}") for viewer in owed]
        for viewer, view in views:
            viewer.send(view)
