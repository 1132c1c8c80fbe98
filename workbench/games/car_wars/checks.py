"""What makes a Car Wars design illegal, and what is only unwise."""

from collections import Counter

from catalog.display import join_words, phrase
from catalog.units import Measure, Real
from workbench.games.car_wars.bill import armour_spaces, item_spaces, magazine_is_in_mount, magazine_spaces, own_spaces
from workbench.games.car_wars.motion import Motion, water_weight
from workbench.games.car_wars.options import CraftOptions, PartOptions, Rulings
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.report import Report


def check_craft(craft: Craft, report: Report, motion: Motion) -> None:
    _check_totals(craft, report, motion)
    _check_essentials(craft, report, motion)
    _check_mounts(craft, report)
    _check_water_room(craft, report, motion)
    _check_gear(craft, report)


def check_sled(craft: Craft, report: Report) -> None:
    hull = craft.rows["hull"]
    if not hull.has("plain"):
        report.forbid(f"A sled takes only a normal hull, not {hull.label.lower()}", Cause("option", "hull"))
    if CraftOptions.of(craft).heavy_chassis:
        report.forbid("A sled cannot have a heavy chassis", Cause("option", "heavy_chassis"))


def check_sub(craft: Craft, report: Report) -> None:
    frame = craft.frame
    if craft.rows["hull"].has("reinforced") and frame.has("small"):
        report.forbid(f"The {frame.label} cannot have a reinforced hull", Cause("option", "hull"))
    if bare := [face for face, points in craft.armour.items() if not points]:
        message = f"No armour on the {join_words(bare)}, so the sub cannot dive at all"
        report.warn("bare_face", message, Cause("face", bare[0]))
    if Rulings.on(craft).side_limit and "spaces" in frame.figures:
        _check_side_limit(craft, report)


def _spaces(value: Real) -> Measure:
    return Measure(value, "spaces")


def _all_spaces(craft: Craft) -> Real:
    return craft.frame.amount("spaces") + craft.frame.amount("cargo_spaces")


def _check_totals(craft: Craft, report: Report, motion: Motion) -> None:
    max_load = report.value("max_load")
    if max_load is not None and motion.weight > max_load:
        message = phrase("{} over the {} load limit", Measure(motion.weight - max_load, "lb"), Measure(max_load, "lb"))
        report.error("overweight", message, Cause("stat", "weight"), motion.weight - max_load)
    spaces = report.stats["spaces"]
    if spaces.limit is None:
        return
    used, limit = spaces.value or 0, spaces.limit
    closed = _all_spaces(craft) - limit
    if closed:
        spaces.aside = phrase("and {} for cargo", closed)
    if used > limit:
        why = "; the cargo spaces take only passengers, cargo and a water room" if closed else ""
        message = phrase("{} over the limit of {}{}", _spaces(used - limit), limit, why)
        report.error("over_spaces", message, Cause("stat", "spaces"), used - limit)


def _check_essentials(craft: Craft, report: Report, motion: Motion) -> None:
    plants = craft.of("plant")
    if not craft.having("pilot"):
        report.error("no_pilot", "There is no pilot", Cause("category", "crew"))
    if not plants:
        report.error("no_plant", "There is no power plant", Cause("category", "plant"))
    elif not motion.acceleration and not report.stats["power"].bound:
        message = phrase("The plant is {} short of moving this weight", Measure(motion.power_lacking, "PF"))
        report.error("underpowered", message, plants[0].cause, motion.power_lacking)
    if (count := sum(plant.count for plant in plants)) > 1:
        report.forbid(f"A craft has exactly one plant, not {count}", plants[-1].cause)
    if not craft.having("propels"):
        report.error("no_propeller", "There is no propeller or jet drive", Cause("category", "drive"))
    if (pairs := craft.count("foils")) > 1:
        report.forbid(f"A sub takes one pair of foils, not {pairs}", craft.having("foils")[-1].cause)


def _check_side_limit(craft: Craft, report: Report) -> None:
    limit = _all_spaces(craft) // 3
    by_face: dict[str, list[Fitted]] = {}
    for weapon in craft.of("weapon"):
        if weapon.at:
            by_face.setdefault(weapon.at, []).append(weapon)
    for face, weapons in by_face.items():
        used = sum((item_spaces(w) + magazine_spaces(w)) * w.count for w in weapons)
        if used > limit:
            message = phrase(
                "Weapons on the {} are {} over the limit of {} for one face", face, _spaces(used - limit), limit
            )
            report.error("side_limit", message, weapons[-1].cause, used - limit)


def capacity(mount: Fitted) -> Real:
    each = mount.part.amount("capacity")
    return each * (own_spaces(mount) or 0) if mount.part.has("sized") else each


def _filled(craft: Craft, mount: Fitted) -> Real:
    def taken(held: Fitted) -> Real:
        magazines = magazine_spaces(held) if magazine_is_in_mount(held) else 0
        return (item_spaces(held) + magazines + armour_spaces(held)) * held.entry.count

    seat = craft.constant("cupola_seat").value if _unmanned(mount) else 0
    return sum(map(taken, mount.holds)) + seat


def _unmanned(mount: Fitted) -> bool:
    return mount.part.has("cupola") and not any(held.part.has("gunner") for held in mount.holds)


def _check_mounts(craft: Craft, report: Report) -> None:
    on_face = Counter[str]()
    for mount in craft.of("mount"):
        part, size = mount.part, capacity(mount)
        if (over := _filled(craft, mount) - size) > 0:
            seat = ", counting its gunner's seat" if _unmanned(mount) else ""
            message = phrase("The {} holds {} too much{}", mount.label, _spaces(over), seat)
            report.error("mount_overfull", message, mount.cause, over)
        if _unmanned(mount):
            report.warn("no_gunner", f"The {mount.label} needs a gunner in it to fire", mount.cause)
        if part.has("pod") and part.has("torpedoes-only") and PartOptions.of(mount).armour:
            report.forbid("A rocket EWP takes no armour", mount.cause)
        if part.has("sized") or not mount.at:
            continue
        kind = "pod" if part.has("pod") else "turret"
        largest = craft.frame.figure(f"largest_{kind}")
        if largest is not None and size > largest:
            most = phrase("its largest {} holds {}", kind, _spaces(largest)) if largest else f"it takes no {kind}"
            message = phrase("The {} is too large for the {}: {}", mount.label, craft.frame.label, most)
            report.error("mount_too_large", message, mount.cause)
        on_face[mount.at] += mount.count
        if on_face[mount.at] > 1:
            report.forbid(f"A face takes one mount, and the {mount.at} has {on_face[mount.at]}", mount.cause)


def _check_water_room(craft: Craft, report: Report, motion: Motion) -> None:
    rooms = craft.having("water-room")
    if not rooms:
        return
    for trait, name in (("pump", "a bilge pump"), ("outer-door", "an outer door")):
        if not craft.having(trait):
            report.error("missing_part", f"A water room needs {name}", Cause("category", rooms[0].part.category))
    max_load, flooded = report.value("max_load"), motion.weight + water_weight(craft)
    if max_load is not None and motion.weight <= max_load < flooded:
        message = phrase("Flooded, the sub is {} over its load limit", Measure(flooded - max_load, "lb"))
        report.warn("flooded_overweight", message, rooms[0].cause)


def _check_gear(craft: Craft, report: Report) -> None:
    depth = report.value("depth_limit") or 0
    for fitted in craft.parts:
        rating = fitted.part.figure("rated_depth")
        if rating is not None and rating < depth:
            message = phrase(
                "{} is rated to {}, and the hull to {}", fitted.label, Measure(rating, "ft"), Measure(depth, "ft")
            )
            report.warn("depth_rating", message, fitted.cause)
    for laser in craft.having("laser"):
        needs = (("blue-green", "blue-green"), ("waterproof", "waterproofing"))
        if lacking := [name for trait, name in needs if not laser.has(trait)]:
            message_text = f"{laser.label} will not fire submerged without {join_words(lacking, 'and')}"
            report.warn("dry_laser", message_text, laser.cause)
    if craft.having("pole") and not craft.having("radio"):
        report.warn("no_radio", "A communications pole needs a long-distance radio", craft.having("pole")[0].cause)
