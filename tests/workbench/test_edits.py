import pytest

from catalog.catalog import Catalog
from catalog.packs import shipped_pack
from tests.designs import design, entry
from workbench.model import edits
from workbench.model.design import LARGEST_COUNT, MOST_ENTRIES, MOST_MODS
from workbench.model.evaluate import evaluate

PARTS = shipped_pack("car-wars").parts


def craft(*parts, **fields):
    return evaluate(design("car-wars", "large-sub", *parts, **fields), Catalog()).craft


def test_fitting_a_twin_raises_its_count():
    fitted, address = edits.fit(craft("pilot", "speargun"), PARTS["speargun"])
    assert (fitted.parts, address) == ((entry("pilot"), entry("speargun", count=2)), (1,))


@pytest.mark.parametrize(
    "old",
    [
        entry("speargun", at="back"),
        entry("speargun", mods=["explosive-bolts"]),
        entry("speargun", armour=2),
        entry("speargun", count=LARGEST_COUNT),
    ],
)
def test_a_part_that_differs_gets_its_own_entry(old):
    assert edits.fit(craft(old), PARTS["speargun"])[0].parts == (old, entry("speargun", at="front"))


def test_a_new_plant_takes_the_old_ones_place_and_mods():
    old = craft(entry("small-car-plant", mods=["superconductors"], armour=3), "pilot")
    new = entry("sport-car-plant", mods=["superconductors"], armour=3)
    assert edits.fit(old, PARTS["sport-car-plant"])[0].parts == (new, entry("pilot"))


def test_a_swap_drops_only_what_does_not_suit():
    old = craft(entry("speargun", at="left", mods=["explosive-bolts"], armour=1))
    assert edits.swap(old, (0,), PARTS["laser"]).parts == (entry("laser", at="left", armour=1),)


def test_a_mount_goes_on_a_free_face():
    assert edits.fit(craft("1-space-turret"), PARTS["1-space-turret"])[0].parts[1].at == "under"


def test_moving_into_a_later_mount_and_out_again():
    moved, address = edits.move(craft(entry("speargun", at="left"), "1-space-turret"), (0,), mount=(1,))
    assert (moved.parts, address) == ((entry("1-space-turret", "speargun"),), (0, 0))
    back, address = edits.move(craft(*moved.parts), (0, 0), at="back")
    assert (back.parts, address) == ((entry("1-space-turret"), entry("speargun", at="back")), (1,))


@pytest.mark.parametrize(
    "edit",
    [
        lambda old: edits.fit(old, PARTS["1-space-ewp"], mount=(0,)),
        lambda old: edits.fit(old, PARTS["sonar"], mount=(0, 0)),
        lambda old: edits.move(old, (1,), mount=(0,)),
        lambda old: edits.move(old, (2,), mount=(2,)),
        lambda old: edits.swap(old, (0, 0), PARTS["1-space-ewp"]),
    ],
)
def test_no_edit_nests_what_a_file_could_not(edit):
    with pytest.raises(edits.EditError, match="inside a mount"):
        edit(craft(entry("2-space-turret", "speargun"), "1-space-ewp", "radar"))


def test_no_edit_outgrows_a_file():
    full = design("car-wars", "large-sub", *["speargun"] * MOST_ENTRIES)
    with pytest.raises(edits.EditError, match="2,000 entries"):
        edits.duplicate(full, (0,))
    with pytest.raises(edits.EditError, match="10,000 mods"):
        edits.set_mod(full, (0,), "extra-magazine", MOST_MODS + 1)


def test_removing_several_shifts_nothing_and_leaves_the_original():
    old = craft("pilot", entry("2-space-turret", "speargun", "sonar"), "radar", "link").design
    assert edits.remove(old, (0,), (1, 0), (2,)).parts == (entry("2-space-turret", "sonar"), entry("link"))
    assert len(list(old.entries())) == 6


def test_changing_the_frame_wipes_nothing():
    old = craft("pilot", entry("2-space-turret", "laser"), armour={"top": 9}, options={"hull": "reinforced"})
    assert edits.set_frame(old, PARTS["1-person-sled"]) == edits.replaced(old.design, frame="1-person-sled")


def test_setting_and_clearing_leaves_no_trace():
    old = craft("speargun").design
    for edit, value, none in [
        (lambda on, to: edits.set_option(on, "hull", to), "reinforced", None),
        (lambda on, to: edits.set_option(on, "side_limit", to, "rulings"), False, None),
        (lambda on, to: edits.set_armour(on, "top", to), 4, 0),
        (lambda on, to: edits.set_entry_option(on, (0,), "armour", to), 4, None),
        (lambda on, to: edits.set_mod(on, (0,), "extra-magazine", to), 2, 0),
    ]:
        assert edit(old, value) != old == edit(edit(old, value), none)
