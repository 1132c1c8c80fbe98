"""This module builds the JSON Schemas. `python -m workbench.formats.schema` writes them into `docs`."""

import json
from pathlib import Path
from typing import Any

from workbench.formats import design_file, scenario_file
from workbench.model.design import LARGEST_COUNT, MOST_CUSTOM_PARTS, MOST_ENTRIES, Design
from workbench.scenarios.scenario import MOST_SIDES, MOST_UNITS, Scenario

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_ADDED = "Added by an export, and worked out afresh on opening."
_STATS = {"stats": {"type": "object", "description": _ADDED}}
_PROBLEMS = {"problems": {"type": "array", "description": _ADDED}}


def _heading(name: str, version: int) -> dict[str, Any]:
    return {"format": {"const": name}, "version": {"type": "integer", "minimum": 1, "maximum": version}}


def _complete_design(schema: dict[str, Any]) -> dict[str, Any]:
    fields = schema["properties"]
    fields["parts"]["maxItems"] = MOST_ENTRIES
    fields["custom_parts"]["maxItems"] = MOST_CUSTOM_PARTS
    fields["armour"]["additionalProperties"] = {"type": "integer", "minimum": 0, "maximum": LARGEST_COUNT}
    schema["properties"] = _heading(design_file.FORMAT, design_file.VERSION) | fields | _STATS | _PROBLEMS
    return schema


def json_schema() -> dict[str, Any]:
    """Return the schema of the design files that Fathom Workbench writes. It reads looser spellings too."""
    return _DIALECT | _complete_design(Design.model_json_schema())


def scenario_schema() -> dict[str, Any]:
    schema = Scenario.model_json_schema()
    _complete_design(schema["$defs"]["Design"])
    schema["properties"] = _heading(scenario_file.FORMAT, scenario_file.VERSION) | schema["properties"] | _PROBLEMS
    schema["properties"]["sides"]["maxItems"] = MOST_SIDES
    schema["$defs"]["Side"]["properties"] |= _STATS
    schema["$defs"]["Side"]["properties"]["units"]["maxItems"] = MOST_UNITS
    return _DIALECT | schema


if __name__ == "__main__":
    for name, written in (("design", json_schema()), ("scenario", scenario_schema())):
        Path("docs", f"{name}.schema.json").write_text(json.dumps(written, indent=2) + "\n", newline="\n")
