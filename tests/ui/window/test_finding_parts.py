"""The catalog finds the part that was meant, and shows what a player chooses it by."""

import json

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from catalog.packs import games, shipped_pack
from catalog.search import search_parts
from tests.ui.player import LEFT


def listed(player):
    return [part for _, parts in player.window.panels.catalog.model.groups for part in parts]


def shown_columns(player):
    panel = player.window.panels.catalog
    player.qtbot.waitUntil(lambda: not panel.model.what_ifs.busy)
    panel.tree.size_columns()
    return {key: n for n, key in enumerate(panel.model.columns, 1) if not panel.tree.isColumnHidden(n)}


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("car-wars", "super el", "Super electric"),
        ("car-wars", "spear gun", "Speargun"),
        ("car-wars", "hvy speargun", "Heavy speargun"),
        ("car-wars", "bilge pmup", "Bilge pump"),
        ("battletech", "ER Large", "ER Large Laser"),
        ("battletech", "LRT-20", "LRT 20"),
        ("battletech", "lrt20", "LRT 20"),
        ("open-water", "li ion battery", "Lithium-ion battery"),
    ],
)
def test_enter_fits_the_part_that_was_meant(player, game, typed, meant):
    player.new("sub", game)
    player.fit(typed)
    assert player.workspace.selection.label.startswith(meant)


@pytest.mark.parametrize(("game", "typed"), [("battletech", "torpedo"), ("traveller", "sonar"), ("car-wars", "laser")])
def test_the_command_finds_the_same_parts_in_the_same_order(player, fathom, game, typed):
    player.new("sub", game)
    player.type_into(player.window.panels.catalog.search, typed, finish=False)
    shown = [part.id for part in listed(player)]
    printed = fathom("parts", "list", "--game", game, "--search", typed, "--json")[1]
    assert shown and shown == [key for line in printed.splitlines() if (key := json.loads(line)["id"]) in shown]


@pytest.mark.parametrize("game", games())
def test_every_part_is_found_first_by_its_own_name_in_any_case_and_spelling(game):
    pack = shipped_pack(game)
    for part in pack.all_rows():
        typed = part.label.upper().replace("-", " ").replace("ARMOUR", "ARMOR")
        assert search_parts(pack, pack.rows(part.category), typed)[0].part.label.lower() == part.label.lower()


@pytest.mark.parametrize("game", games())
def test_no_column_on_show_is_always_blank(player, game):
    player.new("suit" if game == "anarea" else "sub", game)
    model = player.window.panels.catalog.model
    assert (columns := shown_columns(player))
    assert all(any(model.cell(part, key) for part in listed(player)) for key in columns)


def test_weapons_show_and_sort_by_their_figures(player):
    player.new("sub", "car-wars")
    panel, columns = player.window.panels.catalog, shown_columns(player)
    assert {"cost", "Damage", "Range", "weight", "spaces"} <= columns.keys()
    header, orders = panel.tree.header(), [listed(player)]
    for _ in range(3):
        QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(columns["cost"]) + 15, 8))
        orders.append(listed(player))
    weapons = len(panel.model.groups[0][1])
    up, down = ([panel.model.what_ifs.now(p).changes["cost"].by.value for p in each[:weapons]] for each in orders[1:3])
    up, down = list(filter(None, up)), list(filter(None, down))  # a price that is not printed comes last
    assert up == sorted(up) == down[::-1] and orders[0] == orders[3] != orders[1]


def test_unsuitable_parts_are_listed_on_request_or_by_name(player):
    player.new("sub", "open-water")
    panel, fins = player.window.panels.catalog, player.workspace.craft.pack.find("fins")
    assert fins not in listed(player)
    player.type_into(panel.search, "fins", finish=False)
    assert listed(player)[0] is fins
    panel.search.clear()
    panel.show_all.click()
    assert fins in listed(player)
