"""Each formula is written once, and runs on pint quantities or, in a hot loop, on plain SI numbers."""

from functools import cache, lru_cache
from typing import Any, TypeAlias

from catalog.packs import Pack
from catalog.units import Real, quantity, registry

Amount: TypeAlias = Any  # a pint quantity, or a float in SI units


@cache
def _si(unit: str) -> tuple[float, Any]:
    one = quantity(1, unit).to_root_units()
    return float(one.magnitude), one.units


class Arithmetic:
    """This makes plain SI numbers, which a loop can work with many times faster than with quantities."""

    def __init__(self, pack: Pack) -> None:
        self._constants = {key: self.of(each.value, each.unit) for key, each in pack.constants.items()}

    def __getitem__(self, constant: str) -> Amount:
        return self._constants[constant]

    def of(self, value: Real, unit: str) -> Amount:
        return value * _si(unit)[0]

    def read(self, amount: Amount, unit: str) -> float:
        return float(amount / _si(unit)[0])


class CheckedArithmetic(Arithmetic):
    """This makes pint quantities, so that a formula with a wrong dimension fails."""

    def of(self, value: Real, unit: str) -> Amount:
        scale, base_units = _si(unit)
        return registry.Quantity(value * scale, base_units) if unit else float(value)

    def read(self, amount: Amount, unit: str) -> float:
        return super().read(amount.m_as(_si(unit)[1]), unit)


plain = lru_cache(maxsize=8)(Arithmetic)
checked = lru_cache(maxsize=8)(CheckedArithmetic)
