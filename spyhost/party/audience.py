"""The pages that are open on one table, and sending each of them its view."""

from collections.abc import Callable

from msgspec.json import encode
from msgspec.structs import replace

from spyhost.party.people import Device, Viewer
from spyhost.wire.view import PublicView, You


class Audience:
    def __init__(self) -> None:
        self.viewers: list[Viewer] = []
        self.version = 0
        self._touched = False
        self._new: list[Viewer] = []
        self._admitted = 0
        # As last sent
        self._public: PublicView | None = None
        self._own: dict[Viewer, You] = {}

    @property
    def is_owed_views(self) -> bool:
        return self._touched or bool(self._new)

    def note_change(self) -> None:
        """Something may have changed. `publish` finds out."""
        self._touched = True

    def admit(self, viewer: Viewer, table_code: str, device: Device | None) -> None:
        viewer.table_code, viewer.device = table_code, device
        self._admitted += 1
        viewer.serial = self._admitted
        self.viewers.append(viewer)
        self._new.append(viewer)
        if device:
            self._touched |= not device.viewers
            device.viewers.append(viewer)
            device.address, device.came_by = viewer.address, viewer.came_by
            device.language = viewer.language

    def dismiss(self, viewer: Viewer) -> None:
        device = viewer.device
        viewer.table_code = viewer.device = None
        self.viewers.remove(viewer)
        self._own.pop(viewer, None)
        self._new = [other for other in self._new if other is not viewer]
        if device:
            device.viewers.remove(viewer)
            self._touched |= not device.viewers

    def catch_up_with(self, other: "Audience") -> None:
        """A page that comes from there must never take this table's view for an older one."""
        self.version = max(self.version, other.version)

    def publish(self, public: Callable[[], PublicView], own: Callable[[Viewer], You]) -> None:
        """Everyone is sent a view if anyone's has changed. Otherwise only newcomers are."""
        view = public()
        parts = {viewer: own(viewer) for viewer in (self.viewers if self._touched else self._new)}
        owed = self._new
        if self._touched and self._differs(view, parts):
            self.version += 1
            self._public, owed = _timeless(view), self.viewers
        self._own.update(parts)
        self._new, self._touched = [], False
        # The public part is encoded once, and all of it before the first send, so none waits.
        opening = encode(replace(view, version=self.version))[:-1] + b',"you":'
        texts = [(viewer, opening + encode(parts[viewer]) + b"}") for viewer in owed]
        for viewer, text in texts:
            viewer.send(text)

    def _differs(self, view: PublicView, parts: dict[Viewer, You]) -> bool:
        if _timeless(view) != self._public:
            return True
        return any(self._own.get(viewer, part) != part for viewer, part in parts.items())


def _timeless(view: PublicView) -> PublicView:
    """Without what changes merely because time passes."""
    timer = replace(view.timer, left=0) if view.timer else view.timer
    return replace(view, version=0, timer=timer, shown_for=0)
