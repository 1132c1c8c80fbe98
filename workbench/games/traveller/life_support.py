"""A closed hull's life support takes room for each group of people aboard, and lasts for some days."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from catalog.display import phrase
from catalog.measures import write_measure
from catalog.parts import Constant
from catalog.units import Measure, Real
from workbench.games.traveller.options import BuildOptions
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause, Remedy
from workbench.model.remedies import set_option
from workbench.model.report import Report
from workbench.model.stats import Explanation, Stat, Step, step_of

_CAUSE = Cause("option", "life_support")


def room_in(seat: Fitted) -> int:
    """Count the people that a part holds. A user's cockpit that does not say holds its pilot."""
    return int(seat.part.figures.get("people", seat.part.has("pilot"))) * seat.count


def people_aboard(craft: Craft) -> int:
    return sum(map(room_in, craft.parts))


def is_extended(craft: Craft) -> bool:
    return BuildOptions.of(craft).life_support == "extended" and not craft.frame.has("open")


def _constant(craft: Craft, name: str) -> Constant:
    return craft.constant(f"{'extended' if is_extended(craft) else 'basic'}_{name}")


def life_support_lines(craft: Craft) -> Iterator[BillLine]:
    room, serves, price = craft.constant("life_support"), _constant(craft, "people"), _constant(craft, "price")
    groups, name = max(ceil(people_aboard(craft) / serves.value), 1), "Extended life support"
    if not is_extended(craft):
        yield BillLine(room.label, {"cost": 0, "spaces": room.value}, [room], "Part of a closed hull", _CAUSE)
        groups, name = groups - 1, "More life support"
    if groups:
        amounts: dict[str, Real | None] = {"cost": groups * room.value * price.value, "spaces": groups * room.value}
        detail = phrase("{} for each {} people, at {} a space", room.measure, serves.value, price.measure)
        yield BillLine(name, amounts, [room, serves, price], detail, _CAUSE)


def people_stat(craft: Craft) -> Stat:
    def explain() -> Explanation:
        seats = [fitted for fitted in craft.parts if room_in(fitted)]
        steps = [Step(seat.label, room_in(seat)) for seat in seats]
        return Explanation("Every seat, cabin and berth is filled.", steps, sources=[seat.part for seat in seats])

    return Stat("people", "People aboard", people_aboard(craft), "", explain)


def air_stat(craft: Craft) -> Stat:
    if craft.frame.has("open"):
        explanation = Explanation("An open frame has no life support.", sources=[craft.frame])
        return Stat("air", "Air", None, "hours", lambda: explanation, instead="riders' own")
    days = _constant(craft, "days")

    def explain() -> Explanation:
        formula = "The life support is sized for everyone aboard, and lasts as long for few as for many."
        return Explanation(formula, [step_of(days)], sources=[days])

    return Stat("air", "Air", days.measure.to("hours").value, "hours", explain, aside=days.measure)


def check_life_support(craft: Craft, report: Report) -> None:
    options, air = BuildOptions.of(craft), report.value("air")
    if craft.frame.has("open") and options.life_support == "extended":
        report.forbid("An open frame cannot have life support", _CAUSE)
        report.offer(partial(set_option, craft, "life_support", None, "Take it out"))
    if air is not None and options.fuel_hours > air:
        message = phrase("The air runs out {} before the fuel", Measure(options.fuel_hours - air, "hours"))
        report.warn("short_of_air", message, _CAUSE)
        report.offer(partial(_match_air_and_fuel, craft, air))


def _match_air_and_fuel(craft: Craft, air: Real) -> Remedy:
    options, longest = BuildOptions.of(craft), craft.constant("extended_days").measure.to("hours").value
    if options.fuel_hours <= longest and options.tech_level >= craft.constant("extended_tech_level").value:
        return set_option(craft, "life_support", "extended", "Fit extended life support")
    return set_option(craft, "fuel_hours", write_measure(air), phrase("Carry fuel for {}", Measure(air, "hours")))
