"""Rewrite the manual's table of worked-out against published figures. A test checks that it is current."""

import re
from pathlib import Path

from catalog.catalog import Catalog
from catalog.display import Display
from catalog.packs import DESIGNS
from catalog.units import Measure
from workbench.storage.stock import open_shipped

PAGE = Path(__file__).with_name("reference") / "open-water.md"
# These are from secondary sources, and some are unconfirmed. They are in m, knots, km and dollars.
PUBLISHED: dict[str, dict[str, float]] = {
    "alvin-2013": {"depth_limit": 6500},
    "shinkai-6500": {"depth_limit": 6500, "crush_depth": 10050},
    "nautile": {"depth_limit": 6000},
    "limiting-factor": {"depth_limit": 11000, "top_speed": 3, "cost": 37000000},
    "pisces-iv": {"depth_limit": 2000, "top_speed": 2},
    "triton-3300-3": {"depth_limit": 1000, "cost": 3500000},
    "aluminaut": {"depth_limit": 4600, "top_speed": 3},
    "albacore": {"top_speed": 33},
    "skipjack": {"top_speed": 30},
    "los-angeles": {"top_speed": 32.4, "cost": 2200000000},
    "type-209": {"top_speed": 21.5, "cost": 450000000},
    "type-206": {"top_speed": 17},
    "type-xxi": {"top_speed": 17.2, "crush_depth": 280},
    "type-xxiii": {"top_speed": 12.5},
    "type-viic": {"top_speed": 7.6, "crush_depth": 270, "range": 148},
    "x-craft": {"top_speed": 5.5},
    "seehund": {"top_speed": 6},
    "swimmer-delivery-vehicle": {"top_speed": 6},
    "maiale": {"top_speed": 3},
    "gavin-scooter": {"top_speed": 1.85},
    "exosuit": {"cost": 600000},
}


def table() -> str:
    display, lines = Display(), ["| craft | figure | worked out | published | off by |", "| --- " * 5 + "|"]
    for name, figures in PUBLISHED.items():
        stock = DESIGNS / "open-water" / f"{name}.json"
        report = open_shipped(stock if stock.exists() else PAGE.with_name(stock.name), Catalog())
        title = report.design.title + ("" if report.legal else " (illegal)")
        for key, published in figures.items():
            stat = report.stats[key]
            off = f"{round(100 * (float(stat.value or 0) / published - 1)):+}%".replace("-", "−").replace("+0%", "0%")
            cells = title, stat.label, display(stat.text), display(Measure(published, stat.unit)), off
            lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def current_page() -> str:
    return re.sub(r"\| craft \|.*\n(\|.*\n)*", lambda _: table(), PAGE.read_text(encoding="utf-8"))


if __name__ == "__main__":
    PAGE.write_text(current_page(), encoding="utf-8", newline="\n")
