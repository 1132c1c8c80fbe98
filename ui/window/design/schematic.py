"""The schematic shows the craft, with a spin box for each face's armour."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt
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
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from ui.drawing.canvas import Canvas
from ui.drawing.draw_items import TextItem
from ui.drawing.drawings import build_scene, drawn_from
from ui.drawing.scene import SchematicScene
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import tooltip
from ui.window.design import dragging
from ui.window.design.armour_spins import ArmourSpins
from ui.window.design.armour_tools import ArmourTools
from ui.window.state.workspace import Workspace
from workbench.model.design import Address
from workbench.model.problems import Cause

_MARGIN = 8


class SchematicView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.setAccessibleName("Schematic")
        self._workspace = workspace
        self._armour = ArmourSpins(workspace, self)
        self.spins = self._armour.by_face
        self.tools = ArmourTools(workspace, self)
        self._scene: SchematicScene | None = None
        self._drop_target: tuple[str | None, Address] = (None, ())
        self.setMinimumSize(420, 190)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        workspace.current_changed.connect(self._start_afresh)
        workspace.changed.connect(self._refresh)
        workspace.selection_changed.connect(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(700, 320)

    def _start_afresh(self) -> None:
        self._scene = None

    def _refresh(self) -> None:
        """Work out the picture, and ask for a repaint of only what differs."""
        self._armour.refresh()
        if not self.isVisible():
            return
        report, before, metrics = self._workspace.report, self._scene, self.fontMetrics()
        slot = QSizeF(metrics.horizontalAdvance("00000") + 28, 2 * metrics.height() + 4)
        area = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        selected = self._drop_target[1] or self._workspace.current.selection
        canvas = Canvas(area, colours().ink, slot, selected, pixel_ratio=self.devicePixelRatio())
        if before and before.canvas == canvas and drawn_from(before.report) == drawn_from(report):
            return
        scene = self._scene = build_scene(canvas, report, before)
        scene.items += [self._caption(face, place) for face, place in scene.slots.items()]
        if not before or before.slots != scene.slots:
            self._place_controls(area, scene.slots)
        if not before or before.canvas.ink is not canvas.ink:
            self.update()
        else:
            changed = QRect()  # Qt paints more quickly in one rectangle than in several smaller ones.
            for item in set(before.items).symmetric_difference(scene.items):
                changed |= item.room
            self.update(changed)

    def _caption(self, face: str, slot: QRectF) -> TextItem:
        limiting = face in self._workspace.report.limiting_faces
        return TextItem(
            QRectF(slot.left(), slot.top(), slot.width(), self._caption_height),
            face.capitalize() + (" ▼" if limiting else ""),
            scaled_font(0.9, bold=limiting),
            QColor(colours().accent if limiting else colours().quiet),
        )

    @property
    def _caption_height(self) -> int:
        return self.fontMetrics().height() - 2

    def _place_controls(self, area: QRectF, slots: Mapping[str, QRectF]) -> None:
        """Place the spin boxes, and put the tools in the first corner that no face's armour needs."""
        for face, slot in slots.items():
            self.spins[face].setGeometry(slot.adjusted(0, self._caption_height, 0, 0).toRect())
        size = QSizeF(self.tools.sizeHint())
        left, right = area.left(), area.right() - size.width()
        top, bottom = area.top(), area.bottom() - size.height()
        corners = [QRectF(QPointF(x, y), size) for x in (left, right) for y in (bottom, top)]
        free = min(corners, key=lambda corner: sum(map(corner.intersects, slots.values())))
        self.tools.setGeometry(free.toRect())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self._refresh()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start_afresh()
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), colours().ink.ground)
            if not self._scene:
                return
            self._scene.paint(painter, event.rect())
            if slot := self._scene.slots.get(self._drop_target[0] or ""):
                painter.setPen(QPen(colours().ink.accent, 2))
                painter.drawRoundedRect(slot.adjusted(-3, -2, 3, 3), 4, 4)

    def address_at(self, point: QPointF) -> Address:
        near = QRectF(point - QPointF(2, 2), QSizeF(4, 4))
        shapes = reversed(self._scene.shapes) if self._scene else ()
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
            self._refresh()
            self.update()

    def _target(self, event: QDropEvent) -> tuple[str | None, Address]:
        """Return the mount under the pointer, or else the nearest face that the part may go on."""
        part, point = dragging.dragged_part(self._workspace, event.mimeData()), event.position()
        if not part or not self._scene:
            return None, ()
        if mount := dragging.mount_for(self._workspace, part, self.address_at(point)):
            return None, mount
        slots = self._scene.slots
        faces = [face for face in self._workspace.craft.rules.places(part) if face in slots]
        return min(faces, key=lambda face: (slots[face].center() - point).manhattanLength(), default=None), ()
