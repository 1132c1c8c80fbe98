"""The picture of the craft, with a spin box for each face's armour."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRegion,
    QResizeEvent,
)
from PySide6.QtWidgets import QSpinBox, QWidget

from ui.drawing import draw
from ui.drawing.canvas import Canvas
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import discard, share_shortcuts, tooltip
from ui.window.design import dragging
from ui.window.design.armour_tools import ArmourTools
from ui.window.workspace import Workspace
from workbench import edits
from workbench.design import LARGEST_COUNT, Address
from workbench.report import Cause

_MARGIN = 8


class Schematic(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.setAccessibleName("Schematic")
        self._workspace = workspace
        self.spins: dict[str, QSpinBox] = {}
        self.tools = ArmourTools(workspace, self)
        self._picture: QPixmap | None = None
        self._canvas: Canvas | None = None
        self._drop_target: tuple[str | None, Address] = (None, ())
        self.setMinimumSize(420, 200)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        workspace.changed.connect(self._refresh)
        workspace.selected.connect(self._redraw)
        workspace.revealed.connect(self._reveal)

    def sizeHint(self) -> QSize:
        return QSize(700, 320)

    def _refresh(self) -> None:
        armour = self._workspace.craft.armour
        for face in self.spins.keys() - armour.keys():
            discard(self.spins.pop(face))
        for face, points in armour.items():
            spin = self.spins.get(face) or self._add_spin(face)
            if spin.value() != points:
                spin.blockSignals(True)
                spin.setValue(points)
                spin.blockSignals(False)
        self._redraw()

    def _add_spin(self, face: str) -> QSpinBox:
        spin = self.spins[face] = QSpinBox(self, maximum=LARGEST_COUNT)
        spin.setAccelerated(True)
        spin.setAccessibleName(f"{face.capitalize()} armour")
        spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        spin.valueChanged.connect(lambda points: self._set_armour(face, points))
        share_shortcuts(spin)
        spin.show()
        return spin

    def _set_armour(self, face: str, points: int) -> None:
        design = edits.set_armour(self._workspace.design, face, points)
        self._workspace.edit(f"{face} armour", design, run=("armour", face))

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "face" and cause.key in self.spins:
            self.spins[cause.key].setFocus(Qt.FocusReason.TabFocusReason)

    def _redraw(self) -> None:
        self._picture = None
        # Nothing is ever drawn beneath a spin box, so those need no repainting.
        region = QRegion(self.rect())
        for spin in self.spins.values():
            region -= QRegion(spin.geometry())
        self.update(region)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Kept as a picture, since a spin box's blinking cursor repaints what lies beneath it.
        if not self._picture or self._picture.devicePixelRatio() != self.devicePixelRatioF():
            self._picture = self._render()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _render(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(colours().ink.ground)
        metrics = self.fontMetrics()
        slot = QSizeF(metrics.horizontalAdvance("00000") + 28, 2 * metrics.height() + 4)
        area = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        selected = self._drop_target[1] or self._workspace.current.selection
        with QPainter(picture) as painter:
            self._canvas = Canvas(painter, area, colours().ink, slot, selected)
            draw(self._canvas, self._workspace.report)
            for face, place in self._canvas.slots.items():
                self._dress_slot(painter, face, place)
        self._place_tools(area, self._canvas.slots.values())
        return picture

    def _place_tools(self, area: QRectF, slots: Collection[QRectF]) -> None:
        """In the first corner that no face's armour needs."""
        size = QSizeF(self.tools.sizeHint())
        left, right = area.left(), area.right() - size.width()
        top, bottom = area.top(), area.bottom() - size.height()
        corners = [QRectF(QPointF(x, y), size) for x in (left, right) for y in (bottom, top)]
        self.tools.setGeometry(min(corners, key=lambda corner: sum(map(corner.intersects, slots))).toRect())

    def _dress_slot(self, painter: QPainter, face: str, slot: QRectF) -> None:
        limiting = face in self._workspace.report.limiting_faces
        caption = QRectF(slot.topLeft(), QSizeF(slot.width(), self.fontMetrics().height() - 2))
        painter.setFont(scaled_font(0.9, bold=limiting))
        painter.setPen(QColor(colours().accent if limiting else colours().quiet))
        painter.drawText(
            caption, Qt.AlignmentFlag.AlignCenter, face.capitalize() + (" ▼" if limiting else "")
        )
        if face == self._drop_target[0]:
            painter.setPen(QPen(colours().ink.accent, 2))
            painter.drawRoundedRect(slot.adjusted(-3, -2, 3, 3), 4, 4)
        spin = self.spins[face]
        spin.setGeometry(slot.adjusted(0, caption.height(), 0, 0).toRect())
        spin.setToolTip("This face has the least armour, so it sets the depth limit." if limiting else "")

    def address_at(self, point: QPointF) -> Address:
        near = QRectF(point - QPointF(2, 2), QSizeF(4, 4))
        shapes = reversed(self._canvas.shapes) if self._canvas else ()
        return next((address for address, shape in shapes if shape.intersects(near)), ())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if address := self.address_at(event.position()):
            self._workspace.reveal(Cause("entry", address=address))
        else:
            self._workspace.select(())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        fitted = self._workspace.craft.entries.get(self.address_at(event.position()))
        self.setToolTip(tooltip(fitted.label) if fitted else "")
        self.setCursor(Qt.CursorShape.PointingHandCursor if fitted else Qt.CursorShape.ArrowCursor)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dragging.dragged_part(self._workspace, event.mimeData()) is not None)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._aim(self._target(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._aim((None, ()))

    def dropEvent(self, event: QDropEvent) -> None:
        dragging.drop(self._workspace, event.mimeData(), *self._target(event))
        self._aim((None, ()))
        event.accept()

    def _aim(self, target: tuple[str | None, Address]) -> None:
        if target != self._drop_target:
            self._drop_target = target
            self._redraw()

    def _target(self, event: QDropEvent) -> tuple[str | None, Address]:
        """The mount under the pointer, or else the nearest face that the part may go on."""
        part, point = dragging.dragged_part(self._workspace, event.mimeData()), event.position()
        if not part or not self._canvas:
            return None, ()
        if mount := dragging.mount_for(self._workspace, part, self.address_at(point)):
            return None, mount
        slots = self._canvas.slots
        faces = [face for face in self._workspace.craft.rules.places(part) if face in slots]
        return min(faces, key=lambda face: (slots[face].center() - point).manhattanLength(), default=None), ()
