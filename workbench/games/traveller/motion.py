"""These stats say how fast, how far and how deep a submersible or a dive sled goes."""

from catalog.display import phrase, with_sign
from catalog.packs import Pack
from catalog.parts import ZERO
from catalog.units import Measure, Real, at_rate
from workbench.games.traveller.arithmetic import product, share
from workbench.games.traveller.bill import MOST_DOUBLINGS
from workbench.games.traveller.options import BuildOptions, Rulings
from workbench.games.traveller.tables import drive_entry, figure, is_before, label_of, rows_of
from workbench.model.craft import Craft
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, measure_or_blank


def speed_of(pack: Pack, entry: Real) -> Real:
    return entry * pack.constants["speed_step"].value


def plant_is_too_weak(craft: Craft) -> bool:
    return "drive_code" in craft.rows and is_before(craft.rows["plant_code"], craft.rows["drive_code"])


def top_speed(craft: Craft) -> Stat:
    drive, tons, step = (craft.rows.get("drive_code"), BuildOptions.of(craft).tons, craft.constant("speed_step"))
    entry = drive_entry(drive, tons) if drive else None
    speed: Real | None = 0 if plant_is_too_weak(craft) else speed_of(craft.pack, entry or 0)

    def explain() -> Explanation:
        crossing = phrase("Drive {} at {}", label_of(craft, "drive_code"), Measure(tons, "tons"))
        verdict = "comes before the drive's, so it cannot turn it" if plant_is_too_weak(craft) else ""
        return Explanation(
            phrase("{} × the performance table's entry for this drive and hull.", step.measure),
            [
                Step(crossing, "no entry" if entry is None else entry),
                Step("Plant code", label_of(craft, "plant_code"), verdict),
            ],
            sources=[*rows_of(craft, "drive_code", "plant_code"), step],
        )

    speed = speed if "chassis" in craft.rows else None
    return Stat("top_speed", "Top speed", speed, "km/h", explain, Missing.NOT_PRINTED)


def range_at(craft: Craft, top: Stat) -> Stat:
    hours, speed = BuildOptions.of(craft).fuel_hours, top.measure

    def explain() -> Explanation:
        steps = [Step(top.label, top.text), Step("Fuel", Measure(hours, "hours"))]
        return Explanation("Top speed × the hours of fuel.", steps, sources=top.explain().sources)

    reach = at_rate(hours, "hours", speed, "km") if speed else None
    return Stat("range", "Range", reach, "km", explain, Missing.NOT_PRINTED)


def share_of(craft: Craft, whole: Stat, key: str, label: str) -> Stat:
    """Make a stat that is a percentage of another. The percentage is the constant of the same key."""
    portion = craft.constant(key)

    def explain() -> Explanation:
        return Explanation(
            phrase("{} of the {}.", portion.measure, whole.label.lower()),
            [Step(whole.label, whole.text)],
            sources=[*whole.explain().sources, portion],
        )

    value = product(whole.value, share(portion))
    return Stat(key, label, value, whole.unit, explain, Missing.NOT_PRINTED, bound=whole.bound)


def depth_limit(craft: Craft) -> Stat:
    options, rated = BuildOptions.of(craft), figure(craft, "rating", "rated_depth")
    usual, step = craft.constant("usual_world"), craft.constant("world_step")
    deeper = Rulings.on(craft).large_worlds_dive_deeper
    sizes = (options.world_size - usual.value) * (1 if deeper else -1)
    world = max(1 + sizes * share(step), ZERO)
    doubled = 2 ** min(options.depth_doublings, MOST_DOUBLINGS)

    def explain() -> Explanation:
        way = "above" if deeper else "below"
        change = phrase("{} for each size {} {}", phrase("{}%", with_sign(step.value)), way, usual.value)
        return Explanation(
            "The tech level's safe depth, doubled for each doubling, × the world's factor.",
            [
                Step(phrase("Tech level {}", options.tech_level), measure_or_blank(rated, "m")),
                Step(phrase("Doublings: {}", options.depth_doublings), phrase("× {}", doubled)),
                Step(phrase("World size {}", options.world_size), phrase("× {}", world), change),
            ],
            sources=[*rows_of(craft, "rating"), usual, step],
        )

    return Stat(
        "depth_limit",
        "Depth limit",
        product(rated, doubled, world),
        "m",
        explain,
        Missing.NOT_PRINTED,
        bound=Bound.AT_LEAST if options.depth_doublings > MOST_DOUBLINGS else None,
        aside="not for its riders" if craft.frame.has("open") else "",
    )
