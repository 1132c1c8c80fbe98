"""The open tabs are kept in the settings, and reopened at the next start."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QSettings

from ui.window.state.document import BaseDocument
from ui.window.state.workspace import Workspace
from workbench.formats.design_file import design_json, parse_design
from workbench.formats.scenario_file import read_scenario, scenario_json
from workbench.model.embedded_parts import with_custom_parts, without_local_parts
from workbench.model.evaluate import evaluate
from workbench.scenarios.report import ScenarioReport, evaluate_scenario


class OpenTabs:
    def __init__(
        self, workspace: Workspace, settings: QSettings, open_key: Callable[[str], BaseDocument | None]
    ) -> None:
        self._workspace, self._settings, self._open_key = workspace, settings, open_key
        self._tabs = ""

    def remember(self) -> None:
        if (text := json.dumps([self._tab(each) for each in self._workspace.tabs])) != self._tabs:
            self._tabs = text
            self._settings.setValue("tabs", text)
            self._settings.sync()

    def _tab(self, document: BaseDocument) -> dict[str, Any]:
        tab = {
            "stock_name": document.stock_name,
            "selection": document.selection,
            "current": document is self._workspace.front,
        }
        if document.key:
            return tab | {"key": document.key}
        # A stock or new one that was never edited is not in the library.
        if isinstance(document.report, ScenarioReport):
            return tab | {"scenario": scenario_json(document.report, with_keys=True)}
        return tab | {"design": design_json(with_custom_parts(document.report))}

    def reopen(self) -> None:
        """Reopen the tabs that were open last time."""
        current = None
        with suppress(KeyError, TypeError, ValueError):  # the designs are in the library all the same
            for tab in json.loads(str(self._settings.value("tabs", "[]"))):
                if document := self._reopen(tab):
                    document.stock_name = tab.get("stock_name")
                    document.select(tuple(tab["selection"]))
                    current = document if tab["current"] else current
        if self._workspace.tabs:
            self._workspace.switch_to(current or self._workspace.front)

    def _reopen(self, tab: dict[str, Any]) -> BaseDocument | None:
        if "key" in tab:
            return self._open_key(tab["key"])
        catalog = self._workspace.catalog
        if "scenario" in tab:
            return self._workspace.open(evaluate_scenario(read_scenario(tab["scenario"], None), catalog))
        # Like an export, the stored design embeds every own row that it uses.
        design, _ = parse_design(json.dumps({**tab["design"], "stats": {}}), catalog)
        return self._workspace.open(evaluate(without_local_parts(design, catalog), catalog))
