"""This module builds the design file's JSON Schema. `python -m workbench.formats.schema` prints it."""

import json
from typing import Any

from workbench.formats.design_file import FORMAT, VERSION
from workbench.model.design import LARGEST_COUNT, MOST_CUSTOM_PARTS, MOST_ENTRIES, Design

_ADDED = "Added by an export, and worked out afresh on opening."


def json_schema() -> dict[str, Any]:
    """Return the schema of the files that Fathom Workbench writes. It reads looser spellings too."""
    schema = Design.model_json_schema()
    fields = schema["properties"]
    fields["parts"]["maxItems"] = MOST_ENTRIES
    fields["custom_parts"]["maxItems"] = MOST_CUSTOM_PARTS
    fields["armour"]["additionalProperties"] = {"type": "integer", "minimum": 0, "maximum": LARGEST_COUNT}
    schema["properties"] = {
        "format": {"const": FORMAT},
        "version": {"type": "integer", "minimum": 1, "maximum": VERSION},
        **fields,
        "stats": {"type": "object", "description": _ADDED},
        "problems": {"type": "array", "description": _ADDED},
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
