"""A catalog part, or a fitted one, can be dragged onto a face or into a mount."""

from PySide6.QtCore import QMimeData

from catalog.parts import Part
from ui.window.state.workspace import Workspace
from workbench.model.design import Address

PART = "application/x-fathom-part"
ENTRY = "application/x-fathom-entry"


def part_data(part: Part) -> QMimeData:
    data = QMimeData()
    data.setData(PART, part.id.encode())
    return data


def entry_data(address: Address) -> QMimeData:
    data = QMimeData()
    data.setData(ENTRY, ".".join(map(str, address)).encode())
    return data


def _text(data: QMimeData, kind: str) -> str:
    return bytes(data.data(kind).data()).decode()


def _address(data: QMimeData) -> Address:
    return tuple(int(index) for index in _text(data, ENTRY).split(".") if index)


def dragged_part(workspace: Workspace, data: QMimeData) -> Part | None:
    if fitted := workspace.craft.entries.get(_address(data)):
        return fitted.part
    return workspace.craft.pack.parts.get(_text(data, PART))


def mount_for(workspace: Workspace, part: Part, over: Address) -> Address:
    """Return the address of the mount under the pointer if it can hold the part, or else ()."""
    mount = workspace.craft.entries.get(over[:1])
    return mount.address if mount and workspace.craft.rules.holds(mount.part, part) else ()


def drop(workspace: Workspace, data: QMimeData, at: str | None, over: Address) -> None:
    part = dragged_part(workspace, data)
    if not part:
        return
    mount, address = mount_for(workspace, part, over), _address(data)
    places = workspace.craft.rules.places(part)
    at = at if at in places else None
    if not address:
        workspace.fit(part, at or workspace.craft.rules.first_place(workspace.craft, part), mount)
    elif mount or at or len(address) > 1:
        workspace.move(address, at, mount)
