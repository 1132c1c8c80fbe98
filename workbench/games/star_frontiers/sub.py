"""The explorer submarine's stats are worked out here."""

from math import ceil

from catalog.display import phrase
from catalog.units import Measure
from workbench.games.star_frontiers.bill import check_load, frame_line, gear_lines
from workbench.games.star_frontiers.depth import add_depth_limit, add_reserve, add_risk
from workbench.games.star_frontiers.options import Rulings, SubOptions
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.problems import Cause
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, times

_MOST_PEOPLE_DRAWN = 6


def evaluate_sub(craft: Craft, report: Report) -> None:
    frame, options = craft.frame, SubOptions.of(craft)
    report.bill += [frame_line(craft, "cost"), *gear_lines(craft, worn=False)]
    if options.cargo:
        report.bill.append(BillLine("Other cargo", {"weight": options.cargo}, cause=Cause("option", "cargo")))
    cost = report.add_total("cost", "Cost")
    report.add_row_figure("top_speed", "Top speed", frame, "top_speed")
    add_depth_limit(craft, report, by_gravity=Rulings.on(craft).gravity_moves_sub_limit)
    report.add_row_figure("endurance", "Endurance", frame, "cell")
    if options.rental_days:
        cost.aside = "if bought"
        _add_rental(craft, report)
    report.add_no_rule("drag")
    report.add_total("weight", "Cargo", limit=frame.figure("max_load"))
    check_load(report, "cargo limit")
    report.add_row_figure("cruising_speed", "Cruising speed", frame, "cruising_speed")
    report.add_row_figure("structure", "Structure", frame, "structure")
    add_risk(craft, report, "leak")
    add_reserve(craft, report, 0, "Battery", "hours", one_of_several=False)
    _check_people(craft, report)
    aboard = ("person",) * min(options.people, _MOST_PEOPLE_DRAWN) + ("cargo",) * bool(options.cargo)
    report.drawing_hints = DrawingHints(0.9, ("plant", "propeller", "light", *aboard), stowed=True)


def _add_rental(craft: Craft, report: Report) -> None:
    frame, days = craft.frame, ceil(SubOptions.of(craft).rental_days)
    amounts = [times(frame.figure("day_rate"), days), frame.figure("deposit")]
    known = [amount for amount in amounts if amount is not None]

    def explain() -> Explanation:
        steps = [
            Step("Hired for", Measure(days, "days"), "A day that is begun counts whole"),
            Step("A day", craft.pack.measure(frame, "day_rate")),
            Step("Deposit", craft.pack.measure(frame, "deposit")),
        ]
        return Explanation("Days × the price of a day, + the deposit. Gear is bought.", steps, sources=[frame])

    stat = Stat("rental_cost", "Hire", sum(known) if known else None, "Cr", explain, Missing.NOT_PRINTED)
    stat.bound = Bound.AT_LEAST if known != amounts else None
    stat.aside = phrase("{}, with the deposit", Measure(days, "days"))
    report.add(stat)


def _check_people(craft: Craft, report: Report) -> None:
    people, cause = SubOptions.of(craft).people, Cause("option", "people")
    seats, most = craft.frame.figure("seats"), craft.frame.figure("most_people")
    if most is not None and people > most:
        report.forbid(phrase("{} aboard is {} more than the {} it holds", people, people - most, most), cause)
    elif seats is not None and people > seats:
        report.warn("cramped", phrase("{} aboard is cramped: it holds {} in comfort", people, seats), cause)
