"""Each stat is explained in plain words, with its numbers and whatever limits it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from catalog.display import Text, capitalised, join_words, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure
from workbench.games.open_water.amounts import Amount
from workbench.games.open_water.payload import FLOODED, INSIDE, OUTSIDE, place_of, size_of
from workbench.games.open_water.structure import Cabin, depth_of, friction_area
from workbench.games.open_water.vessel import Cruise, DepthLimit, Vessel, depth_ratings
from workbench.model.blocks import counted
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.stats import Explanation, Step, step_of

_LASTING = {"air": "the air", "energy": "the energy", "muscle": "the crew's strength"}


@dataclass
class Explainer:
    craft: Craft
    vessel: Vessel

    def _step(self, label: Text, amount: Amount, unit: str, detail: Text = "") -> Step:
        return Step(label, Measure(self.vessel.si.read(amount, unit), unit), detail)

    def _parts(self, column: str, wanted: Callable[[Fitted], object] = bool, *, sized: bool = True) -> list[Step]:
        unit = self.craft.pack.unit(column)
        return [
            Step(counted(each), Measure(float(figure) * each.count * (size_of(each) if sized else 1), unit))
            for each in self.craft.parts
            if (figure := each.part.amount(column)) and wanted(each)
        ]

    def _rows(self, *columns: str) -> list[Part | Constant]:
        return [each.part for each in self.craft.parts if any(map(each.part.amount, columns))]

    @property
    def _cabin(self) -> Cabin:
        assert self.vessel.cabin
        return self.vessel.cabin

    @property
    def _first_failure(self) -> str:
        return min(self._cabin.collapse, key=self._cabin.collapse.__getitem__)

    @cached_property
    def _depth_limits(self) -> list[DepthLimit]:
        vessel, limits = self.vessel, depth_ratings(self.craft, self.craft.parts)
        if vessel.cabin:
            limits.append(DepthLimit(vessel.si.read(vessel.cabin.safe_depth, "m"), "the wall", vessel.spec.material))
        return sorted(dict.fromkeys(limits), key=lambda limit: limit.depth)

    @property
    def what_limits_depth(self) -> str:
        name = self._depth_limits[0].name
        return self._first_failure if name == "the wall" else name

    def depth_limit(self) -> Explanation:
        limits = self._depth_limits
        name = limits[0].name
        why = f", since {self._first_failure} first" if name == "the wall" else ""
        return Explanation(
            f"The shallowest of these sets the limit. Here that is {name}{why}. Parts in the cabin feel no pressure.",
            [Step(capitalised(limit.name), Measure(limit.depth, "m")) for limit in limits],
            sources=[limit.source for limit in limits if limit.source],
        )

    def crush_depth(self) -> Explanation:
        si, spec = self.vessel.si, self.vessel.spec
        steps = [Step("Wall", Measure(spec.wall, "mm")), Step("Inside diameter", Measure(spec.cabin_diameter, "m"))]
        steps += [
            self._step(capitalised(way), depth_of(si, pressure), "m", Measure(si.read(pressure, "MPa"), "MPa"))
            for way, pressure in self._cabin.collapse.items()
        ]
        cure = "a stiffer material" if "buckles" in self._first_failure else "a stronger material"
        formula = f"{capitalised(self._first_failure)} first. A thicker wall, a narrower cabin or {cure} goes deeper."
        return Explanation(formula, steps, sources=[self.craft.rows["material"]])

    def cabin_depth(self) -> Explanation:
        material = self.craft.rows["material"]
        steps = [
            self._step("Crush depth", self._cabin.crush_depth, "m", f"{self._first_failure} first"),
            Step("Safety factor", material.amount("safety_factor"), material.label),
        ]
        return Explanation("The depth of the crushing pressure ÷ the material's safety factor.", steps, "", [material])

    def top_speed(self) -> Explanation:
        vessel, load = self.vessel, self.vessel.spec.payload
        formula = "The craft speeds up until drag × speed uses all its thrust power. Twice the speed takes about eight "
        formula += "times the power."
        steps = self._parts("power", lambda each: each.part.has("electric" if load.electric_drives else "muscle"))
        if load.electric_drives and vessel.fed_share < 1:
            formula += " The plants are the limit: they cannot feed the drives in full."
            gives = phrase("they give {}, and the rest draws {}", Measure(load.output, "kW"), Measure(load.draw, "W"))
            steps.append(Step("The plants feed", Measure(100 * vessel.fed_share, "%"), gives))
        elif load.cranks > vessel.dry_people and not load.electric_drives:
            formula += " There are more cranks than people to turn them."
        elif not vessel.thrust:
            formula = "Nothing drives it."
        steps.append(self._step("Thrust power", vessel.thrust, "kW", "what reaches the water"))
        steps.append(self._step("Drag at that speed", vessel.drag(vessel.top_speed), "N"))
        return Explanation(formula, steps, sources=[self.craft.frame, *self._rows("power", "output")])

    def drag(self, speed: Amount) -> Explanation:
        vessel, frame, steps = self.vessel, self.craft.frame, []
        if hull := vessel.hull:
            clutter = phrase("× {} for this frame's clutter", frame.amount("clutter"))
            steps.append(self._step("Water rubbing on the hull", friction_area(vessel.si, hull, speed), "m²", clutter))
            steps += [self._step("The hull's bluntness", hull.blunt_area, "m²")] if hull.blunt_area else []
        if area := frame.amount("drag_area"):
            steps.append(Step(frame.label, Measure(area, "m²")))
        exposed = (OUTSIDE, FLOODED) if vessel.spec.is_suit else (OUTSIDE,)
        steps += self._parts("drag_area", lambda each: place_of(each) in exposed, sized=False)
        steps += [self._step("Drag area in all", vessel.drag_area(speed), "m²"), self._step("Speed", speed, "m/s")]
        water = self.craft.constant("water_density")
        formula = "Half the water's density × speed² × the drag area. Parts within the hull add none."
        return Explanation(formula, [*steps, step_of(water)], sources=[frame, water])

    def cabin(self) -> Explanation:
        vessel = self.vessel
        steps = [self._step("The wearer" if vessel.spec.is_suit else "Systems", vessel.built_in_volume, "litres")]
        steps += self._parts("volume", lambda each: place_of(each) == INSIDE)
        steps.append(self._step("The cabin has room for", self._cabin.volume, "m³"))
        return Explanation("The room that is taken in the dry cabin.", steps, sources=[self.craft.frame])

    def hull(self) -> Explanation:
        vessel, hull, trim = self.vessel, self.vessel.hull, self.vessel.trim
        assert hull and trim
        steps = [self._step("The cabin, with its wall", vessel.cabin.outer_volume, "m³")] if vessel.cabin else []
        steps.append(self._step("Skin, fins and tanks", hull.skin_volume, "m³"))
        steps += self._parts("volume", lambda each: place_of(each) == FLOODED)
        if riders := vessel.spec.payload.flooded_people:
            steps.append(self._step("Elbow room for divers", vessel.si["rider_room"] * riders, "m³"))
        steps.append(self._step("Foam" if trim.foam else "Ballast", trim.volume, "m³"))
        holds = phrase(
            "{} of a cylinder of its length and beam", Measure(self.craft.frame.amount("fullness"), "").to("%")
        )
        steps.append(self._step("The hull has room for", hull.capacity, "m³", holds))
        return Explanation("Everything that must fit within the hull.", steps, sources=[self.craft.frame])

    def trim(self) -> Explanation:
        vessel, trim = self.vessel, self.vessel.trim
        assert trim
        steps = [
            self._step("Weight before trim", vessel.mass - trim.mass, "kg"),
            self._step("Water that it displaces", vessel.displaced, "kg"),
            self._step(trim.foam.label if trim.foam else "Lead", trim.volume, "m³"),
        ]
        if trim.foam:
            formula = "The craft would sink, so it gets enough foam to float level. Foam for deeper water is heavier."
        else:
            formula = "The craft would float, so it gets enough lead to float level."
        return Explanation(formula, steps, sources=[trim.foam or self.craft.constant("lead_density")])

    def air(self) -> Explanation:
        vessel, steps = self.vessel, []
        if vessel.dry_air is not None:
            steps += self._parts("person_hours", lambda each: place_of(each) == INSIDE)
            if vessel.cabin:
                steps.append(self._step("The cabin's own air", vessel.cabin.volume * vessel.si["cabin_air"], "hours"))
            steps.append(self._step(phrase("Shared among {} dry", round(vessel.dry_people)), vessel.dry_air, "hours"))
        if vessel.wet_air is not None:
            load, depth = vessel.spec.payload, Measure(vessel.spec.dive_depth, "m")
            rate = phrase(
                "breathed at {}", Measure(vessel.si.read(vessel.breathing_rate, "litres an hour"), "litres an hour")
            )
            steps.append(Step(phrase("Gas in sets that work at {}", depth), Measure(load.set_gas, "litres"), rate))
            steps += [Step("Rebreathers", Measure(load.set_air, "hours"))] if load.set_air else []
            steps.append(self._step(phrase("Shared among {} wet", round(vessel.wet_people)), vessel.wet_air, "hours"))
        formula = "The air lasts until the first people run out." if steps else "Nobody aboard needs air."
        return Explanation(formula, steps, sources=self._rows("person_hours", "gas"))

    def cruise_speed(self) -> Explanation:
        share = Measure(100 * self.vessel.spec.cruise, "%")
        steps = [self._step("Top speed", self.vessel.top_speed, "knots"), Step("Cruise", share)]
        return Explanation("The share of top speed that you chose.", steps)

    def power(self, cruise: Cruise) -> Explanation:
        steps = self._parts("draw", sized=False) if self.vessel.draw else []
        steps.append(self._step("The drives", cruise.power - self.vessel.draw, "kW", "drag × speed, and their losses"))
        return Explanation("What the plants must give at cruising speed.", steps, sources=self._rows("draw", "power"))

    def endurance(self, cruise: Cruise) -> Explanation:
        first, *others = [_LASTING[key] for key in sorted(cruise.limits, key=cruise.limits.__getitem__)] or [""]
        before = f" before {join_words(others)}" if others else ""
        formula = f"{capitalised(first)} runs out{before}." if first else "Nothing aboard runs out."
        used = phrase(
            "{} used at {}",
            Measure(self.vessel.spec.payload.energy, "kWh"),
            Measure(self.vessel.si.read(cruise.power, "kW"), "kW"),
        )
        steps = [
            self._step(f"{capitalised(_LASTING[key])} lasts", time, "hours", used if key == "energy" else "")
            for key, time in cruise.limits.items()
        ]
        return Explanation(formula, steps, sources=self._rows("energy", "person_hours", "gas"))

    def range(self, cruise: Cruise) -> Explanation:
        if self.vessel.spec.payload.tethers:
            return Explanation("It goes where its ship goes.")
        lasting = self.endurance(cruise)
        steps = [self._step("Cruising speed", cruise.speed, "knots"), *lasting.steps]
        return Explanation(phrase("Cruising speed × endurance. {}", lasting.formula), steps, sources=lasting.sources)
