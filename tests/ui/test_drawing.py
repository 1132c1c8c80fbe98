from dataclasses import replace
from itertools import combinations

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter, QRegion

from catalog.packs import stock_files
from ui.drawing.canvas import DARK_COLOURS, LIGHT_COLOURS, PAPER_COLOURS, Canvas
from ui.drawing.drawings import build_scene
from workbench.formats.files import open_design
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import DrawingHints

pytestmark = pytest.mark.usefixtures("qapp")

BORDER = 20
ROOMS = [
    ((640, 250), (62, 42)),
    ((1100, 480), (62, 42)),
    ((400, 700), (62, 42)),
    ((540, 170), (75, 30)),
    ((540, 170), (100, 70)),
    ((540, 260), (100, 70)),
    ((500, 330), (105, 36)),
]


def drawn(report, size=(1100, 480), slot=(62, 42), ink=LIGHT_COLOURS, **choices):
    image = QImage(size[0] + 2 * BORDER, size[1] + 2 * BORDER, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    scene = build_scene(Canvas(QRectF(BORDER, BORDER, *size), ink, slot and QSizeF(*slot), **choices), report)
    with QPainter(image) as painter:
        scene.paint(painter)
    return scene, image


def is_blank(image, rectangle):
    blank = QImage(rectangle.size(), image.format())
    blank.fill(Qt.GlobalColor.transparent)
    return image.copy(rectangle) == blank


def boxes(scene, address):
    return [path.boundingRect() for found, path in scene.shapes if found == address]


def assert_tidy(report, size, slot):
    scene, image = drawn(report, size, slot)
    assert set(scene.slots) == set(report.craft.armour)
    for room in scene.slots.values():
        assert room.size() == QSizeF(*slot)
        assert scene.canvas.area.contains(room)
        assert is_blank(image, room.toRect().adjusted(2, 2, -2, -2))
    assert not any(one.intersects(other) for one, other in combinations(scene.slots.values(), 2))
    assert all(is_blank(image, edge) for edge in QRegion(image.rect()) - QRegion(scene.canvas.area.toRect()))
    assert not is_blank(image, scene.canvas.area.toRect())


@pytest.fixture
def build(catalog):
    def report(*parts, frame="two-man-sub", **rest):
        entries = [{"part": part} if isinstance(part, str) else part for part in parts]
        return evaluate(Design(game="car-wars", frame=frame, parts=entries, **rest), catalog)

    return report


@pytest.fixture
def everything(catalog):
    pack = catalog.pack("car-wars")
    return [part for part in pack.parts.values() if part.text("look")]


@pytest.mark.parametrize("path", stock_files("car-wars"), ids=lambda path: path.stem)
def test_slots_are_clear_and_nothing_strays(catalog, path):
    for size, slot in ROOMS:
        assert_tidy(open_design(path, catalog), size, slot)


@pytest.mark.parametrize("frame", ["one-man-sub", "cargo-sub", "1-person-sled"])
def test_an_overloaded_craft_is_still_tidy(build, everything, frame):
    report = build(*({"part": part.id, "count": 10_000} for part in everything), frame=frame)
    for size, slot in ROOMS:
        assert_tidy(report, size, slot)
    assert len(drawn(report)[0].shapes) < 250


def test_every_part_with_a_look_can_be_clicked(build, everything):
    for part in everything:
        scene, _ = drawn(build(part.id), (320, 200), None)
        assert any(not box.isEmpty() for box in boxes(scene, (0,))), part.name


def test_parts_are_on_their_faces(build):
    faces = ["front", "back", "top", "under", "left", "right"]
    scene, _ = drawn(build(*({"part": "speargun", "at": face} for face in faces)))
    front, back, top, under, left, right = (boxes(scene, (n,))[0].center() for n in range(6))
    assert back.x() < top.x() < front.x()
    assert top.y() < front.y() < under.y() < left.y() < right.y()


def test_a_mount_shows_what_it_holds_on_top_of_itself(build):
    rack = {"part": "2-space-rocket-ewp", "at": "left", "holds": [{"part": "micro-torpedo", "count": 4}]}
    scene, _ = drawn(build(rack))
    assert [address for address, _ in scene.shapes] == [(0,), *[(0, 0)] * 4]
    assert all(boxes(scene, (0,))[0].intersects(box) for box in boxes(scene, (0, 0)))


@pytest.mark.parametrize("frame", ["one-man-sub", "two-man-sub", "cargo-sub"])
def test_inboard_parts_do_not_overlap(build, frame):
    crew = {"part": "passenger", "count": 5}
    parts = ["thundercat-plant", "pilot", crew, "cargo", "water-room", "extra-air-supply", "radar"]
    scene, _ = drawn(build(*parts, frame=frame))
    assert len(scene.shapes) == 11
    for (_, one), (_, other) in combinations(scene.shapes, 2):
        assert not one.boundingRect().intersects(other.boundingRect())


@pytest.mark.parametrize("ink", [LIGHT_COLOURS, DARK_COLOURS])
def test_only_the_selected_part_takes_the_accent(build, ink):
    report = build("pilot", "periscope", "1-space-turret")
    scene, image = drawn(report, ink=ink, selected=(2,))
    turret, periscope = (boxes(scene, (n,))[-1].center().toPoint() for n in (2, 1))
    assert image.pixelColor(turret) == ink.accent != image.pixelColor(periscope)
    assert drawn(report, ink=ink)[1].pixelColor(turret) != ink.accent


def test_armour_marks_the_weakest_face_and_moves_no_slot(build):
    even = dict.fromkeys(["front", "back", "left", "right", "top", "under"], 5)
    pictures = [drawn(build(armour=even | change)) for change in ({}, {"top": 1}, {"left": 1})]
    for (one, first), (other, second) in combinations(pictures, 2):
        assert one.slots == other.slots
        assert first != second
    assert pictures[0][1] == drawn(replace(build(armour=even), limiting_faces=()))[1]


def test_each_frame_has_its_own_picture(build, catalog):
    frames = catalog.pack("car-wars").rows("frame")
    pictures = [drawn(build(frame=row.id), (200, 100), None, thumbnail=True)[1] for row in frames]
    assert all(one != other for one, other in combinations(pictures, 2))


def test_a_turret_face_and_a_rear_need_no_mount_or_drive_among_the_parts(build):
    report = build({"part": "laser", "at": "turret"}, {"part": "torpedo", "at": "rear"})
    report.craft.armour = dict.fromkeys(["front", "left", "right", "rear", "turret"], 5)
    bare = drawn(report)[1]
    report.drawing_hints = DrawingHints(report.drawing_hints.size, ("plant", "propeller", "person"))
    for size, slot in ROOMS:
        assert_tidy(report, size, slot)
    scene, image = drawn(report)
    laser, torpedo = boxes(scene, (0,))[0], boxes(scene, (1,))[0]
    assert torpedo.right() < laser.left() and laser.bottom() < torpedo.top()
    assert image != bare


def test_a_frame_with_an_unknown_drawing_is_drawn_as_its_kind(build, catalog):
    row = catalog.pack("car-wars").parts["large-sled"].row() | {"drawing": "zeppelin"}
    assert drawn(build(frame="large-sled", custom_parts=[row]))[1] == drawn(build(frame="large-sled"))[1]


def test_wide_slots_stay_by_their_faces_while_there_is_room(build):
    slots = drawn(build("pilot", frame="1-person-sled"), (500, 270), (95, 40))[0].slots
    assert slots["back"].right() < slots["front"].left()
    assert slots["left"].bottom() < slots["right"].top()


def test_two_thousand_entries_are_drawn_as_a_few(build):
    scene, _ = drawn(build(*["pilot", "speargun", "radar", "aqua-mine"] * 500))
    assert {(0,), (1,), (2,), (3,)} <= {address for address, _ in scene.shapes}
    assert len(scene.shapes) < 30


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (30, 400), (400, 12), (150, 90)])
def test_a_tiny_area_still_has_every_slot(build, size):
    scene, _ = drawn(build("pilot"), size)
    assert len(scene.slots) == 6
    assert all(scene.canvas.area.adjusted(-1, -1, 1, 1).contains(room.center()) for room in scene.slots.values())


@pytest.mark.parametrize("thumbnail", [False, True])
def test_paper_gets_vectors_and_words_of_a_readable_size(build, tmp_path, thumbnail):
    writer = QPdfWriter(str(tmp_path / "plate.pdf"))
    with QPainter(writer) as painter:
        painter.scale(writer.resolution() / 72, writer.resolution() / 72)
        canvas = Canvas(QRectF(0, 0, 540, 240), PAPER_COLOURS, thumbnail=thumbnail)
        build_scene(canvas, build({"part": "micro-torpedo", "count": 40})).paint(painter)
    page, sizes = PdfReader(tmp_path / "plate.pdf").pages[0], []

    def measure(text, matrix, _text_matrix, _font, size):
        if text.strip():
            sizes.append(size * matrix[0])

    assert ("×40" in page.extract_text(visitor_text=measure)) != thumbnail
    assert all(6 < size < 14 for size in sizes)
    assert not page.images
