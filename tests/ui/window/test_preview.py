from workbench.model import edits
from workbench.model.evaluate import evaluate


def preview_armour(player, points):
    design = edits.set_armour(player.design, "front", points)
    player.workspace.preview_changed.emit(evaluate(design, player.workspace.catalog))
    player.settle()


def test_a_preview_shows_the_changed_figures_beside_the_present_ones(player):
    panel, cost = player.window.panels.stats, player.stat("cost")
    preview_armour(player, 900)
    promised = player.previewed()
    assert {"cost", "weight"} <= promised.keys()
    assert "drag" not in promised
    assert player.stat("cost") == cost
    assert panel.preview.isVisible()
    assert panel.preview.text() == "Preview → would be illegal"
    assert f"would be {promised['cost']}" in panel.widgets["cost"].accessibleName()

    player.armour("front", 900)
    assert {key: player.stat(key) for key in promised} == promised
    assert not player.previewed()
    assert not panel.preview.isVisible()


def test_a_preview_ends_when_withdrawn_or_on_a_switch(player):
    preview_armour(player, 1)
    player.workspace.preview_changed.emit(None)
    assert not player.previewed()
    preview_armour(player, 1)
    player.new("sled", "car-wars")
    assert not player.previewed()


def test_a_preview_that_ends_while_the_figures_are_being_replaced_does_no_harm(player, qapp):
    """A figure that goes hands the focus on, and a control that gets it or loses it may preview."""
    player.new("suit", "anarea")
    player.window.panels.stats.widgets["travel_speed"].setFocus()
    qapp.focusChanged.connect(player.workspace.end_preview)
    player.command("previous")
    qapp.focusChanged.disconnect(player.workspace.end_preview)
    assert player.stat("top_speed") == "67.5 mph"
