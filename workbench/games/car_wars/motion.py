"""Drag, speed and acceleration are worked out here, each with its explanation."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from catalog.display import Text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real, at_rate
from workbench.games.car_wars.bill import mod_total, own_spaces, with_percent
from workbench.games.car_wars.options import Rulings
from workbench.model.craft import Craft
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step


def power_stat(craft: Craft) -> Stat:
    plants = craft.of("plant")
    outputs = [with_percent(p.part.amount("power"), mod_total(p.mods, "power_percent")) * p.count for p in plants]

    def explain() -> Explanation:
        steps = []
        for plant in plants:
            steps.append(Step(plant.label, Measure(plant.part.amount("power") * plant.count, "PF")))
            steps += [Step(m.label, phrase("+{}", Measure(m.amount("power_percent"), "%"))) for m in plant.mods]
        sources = [row for plant in plants for row in (plant.part, *plant.mods)]
        return Explanation("The plant's power. Mods add up, on its bare figure.", steps, sources=sources)

    bound = Bound.AT_LEAST if any("power" not in plant.part.figures for plant in plants) else None
    return Stat("power", "Power", sum(outputs), "PF", explain, bound=bound)


def water_weight(craft: Craft) -> Real:
    spaces = sum((own_spaces(room) or 0) * room.count for room in craft.having("water-room"))
    return spaces * craft.constant("water_weight").value


@dataclass
class Motion:
    """This is how the craft moves in one state: as built, with its arms out, flooded, or with the door open too."""

    craft: Craft
    power: Real
    dry_weight: Stat
    arms_out: bool = False
    flooded: bool = False
    door_open: bool = False

    @property
    def water(self) -> Real:
        return water_weight(self.craft) if self.flooded else 0

    @property
    def weight(self) -> Real:
        dry = self.dry_weight.value or 0
        return dry + self.water if self.flooded else dry

    @cached_property
    def _load(self) -> Real:
        """The formulas set power against weight, at one power factor to the pound."""
        return at_rate(self.weight, "lb", Measure(1, "PF a lb"), "PF")

    @property
    def _dragging(self) -> dict[str, tuple[int, int]]:
        """Count each kind of thing outside the hull, and how many times that kind drags."""
        craft = self.craft
        arms = sum(arm.count for arm in craft.having("arm") if self.arms_out or not arm.has("retracts"))
        turrets, pods = craft.count("turret"), craft.count("pod")
        together = 1 if Rulings.on(craft).drag_per_pod else 2
        return {
            "Turrets and cupolas": (turrets, turrets),
            "Pods": (pods, -(-pods // together)),
            "Arms": (arms, -(-arms // together)),
        }

    @cached_property
    def drag(self) -> Real:
        constant, steps = self.craft.constant, sum([times for _, times in self._dragging.values()])
        capped = min(constant("drag_step").value * steps, constant("drag_cap").value)
        return capped + constant("door_drag").value if self.door_open else capped

    @property
    def _before_drag(self) -> Real:
        if not self.power:
            return Fraction(0)
        return self.craft.frame.amount("speed_factor") * self.power / (self.power + self._load)

    @property
    def _after_drag(self) -> Real:
        return self._before_drag * (100 - self.drag) / 100

    @property
    def speed(self) -> Real:
        exact, step = self._after_drag, self.craft.constant("speed_step").value
        return step * (exact // step) if Rulings.on(self.craft).round_speed else exact

    @property
    def _thresholds(self) -> list[tuple[Real, Real]]:
        """Pair each acceleration with the power that it needs."""
        rulings, step = Rulings.on(self.craft), self.craft.constant("acceleration_step").value
        shares = (rulings.acceleration_5, rulings.acceleration_10, rulings.acceleration_15)
        return [(step * number, share * self._load) for number, share in enumerate(shares, 1)]

    @cached_property
    def acceleration(self) -> Real:
        reached = [gain for gain, needed in self._thresholds if self.power and self.power >= needed]
        return max(reached, default=0)

    @property
    def power_lacking(self) -> Real:
        return min(needed for _, needed in self._thresholds) - self.power

    @property
    def _power_is_known(self) -> bool:
        return bool(self.power) or all("power" in plant.part.figures for plant in self.craft.of("plant"))

    @property
    def _bound(self) -> Bound | None:
        return Bound.AT_MOST if self.dry_weight.bound else None

    def _drag_steps(self) -> list[Step]:
        step, cap, door = (self.craft.constant(key) for key in ("drag_step", "drag_cap", "door_drag"))
        steps = [
            Step(f"{name} ×{count}", Measure(step.value * times, "%"))
            for name, (count, times) in self._dragging.items()
            if count
        ]
        if step.value * sum(times for _, times in self._dragging.values()) > cap.value:
            steps.append(Step("Capped at", cap.measure))
        return steps + ([Step("Open door, on top of the cap", door.measure)] if self.door_open else [])

    def drag_stat(self) -> Stat:
        def explain() -> Explanation:
            craft = self.craft
            step, cap = craft.constant("drag_step"), craft.constant("drag_cap")
            if Rulings.on(craft).drag_per_pod:
                pairs = "each pod and each fixed arm"
            else:
                pairs = "each pair of pods and each pair of fixed arms (an odd one counts as a pair)"
            formula = phrase("{} for each turret or cupola, {}; {} at most.", step.measure, pairs, cap.measure)
            parts = [fitted.part for trait in ("turret", "pod", "arm") for fitted in craft.having(trait)]
            return Explanation(formula, self._drag_steps(), sources=[step, cap, *parts])

        return Stat("drag", "Drag", self.drag, "%", explain)

    def speed_stat(self, key: str, label: str) -> Stat:
        speed = self.speed if self._power_is_known and "speed_factor" in self.craft.frame.figures else None
        bound = None if speed is None else self._bound
        return Stat(key, label, speed, "mph", self._explain_speed, Missing.NOT_PRINTED, bound=bound)

    def _explain_speed(self) -> Explanation:
        craft, step = self.craft, self.craft.constant("speed_step")
        steps = [Step("Power", Measure(self.power, "PF")), Step("Weight", self.dry_weight.text)]
        sources: list[Part | Constant] = [craft.frame, *(plant.part for plant in craft.of("plant"))]
        if self.water:
            steps.append(Step("Water", Measure(self.water, "lb")))
            sources.append(craft.constant("water_weight"))
        steps += [Step("Before drag", Measure(self._before_drag, "mph")), *self._drag_steps()]
        if self.drag:
            steps.append(Step(phrase("Less {} drag", Measure(self.drag, "%")), Measure(self._after_drag, "mph")))
        rounding: Text = "Not rounded, by your ruling."
        if Rulings.on(craft).round_speed:
            rounding = phrase("Rounded down to a multiple of {}.", step.measure)
            sources.append(step)
        formula = phrase("{} × power ÷ (power + weight), less drag.", craft.frame.amount("speed_factor"))
        return Explanation(formula, steps, rounding, sources)

    def acceleration_stat(self) -> Stat:
        def explain() -> Explanation:
            steps = [Step("Power", Measure(self.power, "PF")), Step("Weight", Measure(self.weight, "lb"))]
            steps += [
                Step(phrase("{} needs", Measure(gain, "mph a turn")), Measure(needed, "PF"))
                for gain, needed in self._thresholds
            ]
            formula = "The highest step whose share of the weight the power reaches. The shares are rulings."
            return Explanation(formula, steps, sources=[self.craft.constant("acceleration_step")])

        gain, bound = (self.acceleration, self._bound) if self._power_is_known else (None, None)
        return Stat("acceleration", "Acceleration", gain, "mph a turn", explain, Missing.NOT_PRINTED, bound=bound)
