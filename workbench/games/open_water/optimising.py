"""The optimiser chooses the material, the wall, the length, the drive's power, and the store's kind and size."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import inf
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from catalog.display import Text, join_text, phrase
from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.analysis.search_space import Candidate, Criterion, Front, Limits, Search, SearchSpace, rows_with_figures
from workbench.analysis.variants import evaluator_for
from workbench.games.open_water.amounts import plain
from workbench.games.open_water.options import EnergySize, PowerSize, size_options
from workbench.games.open_water.payload import INSIDE, one_of, place_of, rating, size_of, thrust_of
from workbench.games.open_water.sizing import Plan, Sized, Sizer, Wanted, least_wall
from workbench.games.open_water.vessel import Spec, Vessel, spec_of
from workbench.model.craft import Craft
from workbench.model.design import Entry
from workbench.model.edits import replaced
from workbench.model.fitted import Fitted
from workbench.model.problems import Problem
from workbench.model.report import Report

_FIELDS = {
    Criterion.SPEED: ("speed", "knots"),
    Criterion.DEPTH: ("depth", "m"),
    Criterion.RANGE: ("range", "km"),
    Criterion.ARMOUR: ("wall", ""),
}
_WORTH_HAVING = 1.002  # a choice must beat the best so far by this much
_FAR = 10**7  # an endless craft's range counts as this many km
_PLOT_STEPS = 7


class _Choice(NamedTuple):
    material: Part | None
    store: Sized | None
    spec: Spec  # with the drive and the store fitted, at no size


def _is_store(part: Part) -> bool:
    return size_options(part) is EnergySize and bool(part.amount("energy") and part.amount("output"))


def _is_sized_drive(part: Part) -> bool:
    return size_options(part) is PowerSize and part.has("electric") and bool(thrust_of(part))


def _with_part(spec: Spec, part: Part, place: str) -> tuple[Spec, Sized]:
    fixed, each = one_of(part, place, spec.dive_depth)
    depth = spec.depth_rating if place == INSIDE else min(spec.depth_rating, rating(part))
    return spec._replace(payload=spec.payload.plus(fixed, 1), depth_rating=depth), Sized(part, place, each)


class SizingSearch(Search):
    """Of several drives or stores, the largest is chosen afresh, and the others stay as payload."""

    def __init__(self, report: Report, space: SearchSpace) -> None:
        craft, self._space, self._evaluator = report.craft, space, evaluator_for(report)
        self._custom_parts, self._si = report.design.custom_parts, plain(craft.pack)
        drives = [each for each in craft.parts if _is_sized_drive(each.part)]
        stores = [each for each in craft.parts if _is_store(each.part)]
        self._old_drive = max(drives, key=lambda each: each.count * size_of(each), default=None)
        self._old_store = max(
            stores, key=lambda each: each.count * size_of(each) * each.part.amount("output"), default=None
        )
        spec = spec_of(craft, [each for each in craft.parts if each not in (self._old_drive, self._old_store)])
        self._drive: Sized | None = None
        if found := self._drive_of(craft, spec):
            spec, self._drive = _with_part(spec, *found)
        self._choices = list(self._all_choices(craft, spec))
        self._plan = lru_cache(maxsize=4096)(self._cheapest_plan)
        self._wall = lru_cache(maxsize=1024)(
            lambda material, wanted: least_wall(spec._replace(material=material), wanted)
        )

    def _drive_of(self, craft: Craft, spec: Spec) -> tuple[Part, str] | None:
        """A craft with no drive of any kind gets the catalog's first."""
        if self._old_drive:
            return self._old_drive.part, place_of(self._old_drive)
        if spec.payload.electric_drives or spec.payload.cranks:
            return None
        rows = (row for row in craft.pack.rows("drive") if _is_sized_drive(row))
        return next(((row, place) for row in rows for place in craft.rules.places(row)), None)

    def _all_choices(self, craft: Craft, spec: Spec) -> Iterator[_Choice]:
        columns = ("density", "strength", "modulus", "safety_factor", "price_a_kg")
        materials = rows_with_figures(craft.pack.rows("material"), *columns) if spec.material else [None]
        stores: list[tuple[Spec, Sized | None]] = [(spec, None)]
        for row in filter(_is_store, rows_with_figures(craft.pack.rows("plant"), "cost", "weight", "volume")):
            stores += [_with_part(spec, row, place) for place in craft.rules.places(row)]
        for material, (fitted, store) in product(materials, stores):
            if store or Vessel(fitted, self._si).has_power:
                yield _Choice(material, store, fitted._replace(material=material))

    def _wanted(self, limits: Limits) -> Wanted:
        fields = {_FIELDS[each]: float(limit) for each, limit in limits.items() if each in _FIELDS}
        wanted = Wanted(**{name: self._si.of(limit, unit) for (name, unit), limit in fields.items()})
        # A size that meets a limit exactly must not then miss it by a float's last digit.
        return wanted._replace(speed=wanted.speed * (1 + 1e-9))

    def _cheapest_plan(self, number: int, wanted: Wanted, most_cost: float) -> Plan | None:
        """Return one choice's cheapest plan, or None if it plainly has none within the cost."""
        material, store, spec = self._choices[number]
        wall = self._wall(material, Wanted(depth=wanted.depth, wall=wanted.wall))
        if wall is None or spec.depth_rating < wanted.depth:
            return None
        sizer = Sizer(spec._replace(wall=wall), self._drive, store, wanted)
        return None if sizer.is_hopeless(most_cost) else sizer.cheapest()

    def _fitting(self, number: int, wanted: Wanted, most_cost: float) -> Plan | None:
        plan = self._plan(number, wanted, most_cost)
        return plan if plan and not plan.shortfall and plan.cost <= most_cost else None

    def _cheapest(self, wanted: Wanted, most_cost: float) -> Candidate | None:
        found = []
        for number in range(len(self._choices)):
            if plan := self._fitting(number, wanted, most_cost):
                found.append((number, plan))
                most_cost = plan.cost
        reports = (self._report(*each) for each in reversed(found))
        return next((self._space.candidate(report, self._custom_parts) for report in reports if report.legal), None)

    def best(self, criterion: Criterion, limits: Limits) -> Candidate | None:
        most_cost, wanted = float(limits.get(Criterion.COST, inf)), self._wanted(limits)
        if criterion is not Criterion.COST:
            wanted = self._highest(_FIELDS[criterion][0], wanted, most_cost)
        found = self._cheapest(wanted, most_cost)
        return found if found and found.meets(limits) else None

    def _highest(self, field: str, wanted: Wanted, most_cost: float) -> Wanted:
        """Raise one limit as far as any choice can still meet it. Most choices are ruled out by one plan."""
        least = best = getattr(wanted, field)

        def fits(number: int, value: float) -> bool:
            return value < self._si.of(_FAR, "km") and bool(
                self._fitting(number, wanted._replace(**{field: value}), most_cost)
            )

        for number in range(len(self._choices)):
            low = max(best * _WORTH_HAVING, least, 0.01)
            if fits(number, low):
                ratio = 1.1
                while fits(number, low * ratio):
                    low, ratio = low * ratio, ratio**2
                while ratio > _WORTH_HAVING:
                    ratio **= 0.5
                    low *= ratio if fits(number, low * ratio) else 1
                rated = self._choices[number].spec.depth_rating
                best = rated if field == "depth" and fits(number, rated) else low
        return wanted._replace(**{field: best})

    def _report(self, number: int, plan: Plan) -> Report:
        material, store, _ = self._choices[number]
        options = {} if plan.spec.is_suit else {"length": write_measure(plan.spec.length)}
        if material:
            options |= {"material": material.id, "wall": write_measure(plan.spec.wall)}
        parts: list[Entry | None] = [*self._evaluator.design.parts]
        for old, new, size in ((self._old_drive, self._drive, plan.power), (self._old_store, store, plan.energy)):
            entry = _entry(old, new, size) if new else None
            if old:
                parts[old.address[0]] = entry
            else:
                parts.append(entry)
        return self._evaluator.trial(options, parts=tuple(filter(None, parts)))

    def faults(self) -> list[Problem]:
        plans = ((number, self._plan(number, Wanted(), inf)) for number in range(len(self._choices)))
        nearest = min(((plan.rank, number, plan) for number, plan in plans if plan), default=None)
        return self._report(*nearest[1:]).errors if nearest else self._evaluator.trial({}).errors

    def explore(self, limits: Limits, third: Criterion, front: Front) -> Iterator[float]:
        """The sizes vary smoothly, so the plot has the cheapest design at each of a few speeds and depths."""
        steps = []
        for criterion in (Criterion.SPEED, third):
            if not (best := self.best(criterion, limits)):
                return
            low, high = float(limits.get(criterion, 0)), float(best.scores[criterion]) / _WORTH_HAVING
            steps.append(
                [max(low, low + (high - low) * step / _PLOT_STEPS) for step in range(not low, _PLOT_STEPS + 1)]
            )
        points = list(product(*steps))
        for done, (speed, other) in enumerate(points):
            if found := self.best(Criterion.COST, {**limits, Criterion.SPEED: speed, third: other}):
                front.offer(found)
            yield done / len(points)


def _entry(old: Fitted | None, new: Sized, size: float) -> Entry:
    kept = old.entry if old else Entry(part="")
    options = {size_options(new.part).size_key: write_measure(size)}
    return replaced(kept, part=new.part.id, count=1, at=new.place, options=options)


class SledSearchSpace(SearchSpace):
    criteria: ClassVar[Mapping[Criterion, str]] = MappingProxyType(
        {each: each.value for each in (Criterion.COST, Criterion.SPEED, Criterion.RANGE, Criterion.DEPTH)}
    )
    kept = (Criterion.SPEED, Criterion.DEPTH, Criterion.RANGE)

    def search(self, report: Report) -> Search:
        return SizingSearch(report, self)

    def lacks(self, report: Report, criterion: Criterion) -> str | None:
        tethered = criterion is Criterion.RANGE and report.craft.having("tether")
        return "A craft on a tether has no range" if tethered else None

    def read(self, report: Report, criterion: Criterion) -> Real:
        value = report.value(self.criteria[criterion])
        return _FAR if value is None else value

    def describe(self, report: Report) -> dict[str, Text]:
        craft = report.craft
        stores = [
            phrase("{}, {}", each.label, Measure(size_of(each), "kWh")) for each in craft.parts if _is_store(each.part)
        ]
        material = {"Material": craft.rows["material"].label} if "material" in craft.rows else {}
        return {**material, "Store": join_text(stores, "; ") if stores else "none"}


class CabinSearchSpace(SledSearchSpace):
    criteria = MappingProxyType(
        {each: each.value for each in (Criterion.COST, Criterion.SPEED, Criterion.DEPTH, Criterion.RANGE)}
        | {Criterion.ARMOUR: "wall"}
    )


SEARCH_SPACES = {"sub": CabinSearchSpace(), "hard-suit": CabinSearchSpace(), "sled": SledSearchSpace()}
