"""These checks find what makes a Car Wars design illegal, and what is only unwise."""

from collections import Counter
from functools import partial

from catalog.display import join_words, phrase
from catalog.units import Measure, Real
from workbench.games.car_wars import remedies
from workbench.games.car_wars.bill import armour_spaces, item_spaces, magazine_is_in_mount, magazine_spaces, own_spaces
from workbench.games.car_wars.motion import Motion, water_weight
from workbench.games.car_wars.options import CraftOptions, PartOptions, Rulings
from workbench.games.car_wars.weapons import LASER_NEEDS, lacking_under_water, links
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.remedies import add_mods, fit_trait, keep_one, set_option
from workbench.model.report import Report


def check_craft(craft: Craft, report: Report, motion: Motion) -> None:
    _check_totals(craft, report, motion)
    _check_essentials(craft, report, motion)
    _check_mounts(craft, report)
    _check_water_room(craft, report, motion)
    _check_gear(craft, report)


def check_sled(craft: Craft, report: Report) -> None:
    if CraftOptions.of(craft).heavy_chassis:
        report.forbid("A sled cannot have a heavy chassis", Cause("option", "heavy_chassis"))
        report.offer(partial(set_option, craft, "heavy_chassis", None, "Use a standard chassis"))


def check_sub(craft: Craft, report: Report) -> None:
    frame = craft.frame
    if bare := [face for face, points in craft.armour.items() if not points]:
        message = f"No armour on the {join_words(bare)}, so the sub cannot dive at all"
        report.warn("bare_face", message, Cause("face", bare[0]))
        report.offer(partial(remedies.cover_bare_faces, craft))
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
        report.offer(partial(remedies.heavy_chassis, craft, motion.weight))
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
    fit_plant = partial(remedies.fit_plant, motion, report.bill, report.stats["spaces"], report.value("max_load"))
    if not craft.having("pilot"):
        report.error("no_pilot", "There is no pilot", Cause("category", "crew"))
        report.offer(partial(fit_trait, craft, "pilot"))
    if not plants:
        report.error("no_plant", "There is no power plant", Cause("category", "plant"))
        report.offer(fit_plant)
    elif not motion.acceleration and not report.stats["power"].bound:
        message = phrase("The plant is {} short of moving this weight", Measure(motion.power_lacking, "PF"))
        report.error("underpowered", message, plants[0].cause, motion.power_lacking)
        report.offer(fit_plant)
    if (count := sum(plant.count for plant in plants)) > 1:
        report.forbid(f"A craft has exactly one plant, not {count}", plants[-1].cause)
        report.offer(partial(keep_one, craft, plants))
    if not craft.having("propels"):
        report.error("no_propeller", "There is no propeller or jet drive", Cause("category", "drive"))
        report.offer(partial(fit_trait, craft, "propels"))
    if (pairs := craft.count("foils")) > 1:
        report.forbid(f"A sub takes one pair of foils, not {pairs}", craft.having("foils")[-1].cause)
        report.offer(partial(keep_one, craft, craft.having("foils")))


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
            report.offer(partial(remedies.seat_gunner, craft, mount))
        if part.has("pod") and part.has("torpedoes-only") and PartOptions.of(mount).armour:
            report.forbid("A rocket EWP takes no armour", mount.cause)
            report.offer(partial(remedies.strip_armour, craft, mount))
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
            report.offer(partial(remedies.move_mount, craft, mount))


def _check_water_room(craft: Craft, report: Report, motion: Motion) -> None:
    rooms = craft.having("water-room")
    if not rooms:
        return
    for trait, name in (("pump", "a bilge pump"), ("outer-door", "an outer door")):
        if not craft.having(trait):
            report.error("missing_part", f"A water room needs {name}", Cause("category", rooms[0].part.category))
            report.offer(partial(fit_trait, craft, trait))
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
            report.offer(partial(remedies.swap_for_deeper, craft, fitted, depth))
    for laser in craft.having("laser"):
        if lacking := lacking_under_water(laser):
            needs = join_words((LASER_NEEDS[trait] for trait in lacking), "and")
            report.warn("dry_laser", f"{laser.label} will not fire submerged without {needs}", laser.cause)
            report.offer(partial(add_mods, craft, [laser], *lacking))
    if craft.having("pole") and not craft.having("radio"):
        report.warn("no_radio", "A communications pole needs a long-distance radio", craft.having("pole")[0].cause)
        report.offer(partial(fit_trait, craft, "radio"))
    for link, joined in links(craft):
        if not joined:
            report.note("idle_link", f"{link.label} has no two weapons of one kind to join", link.cause)
