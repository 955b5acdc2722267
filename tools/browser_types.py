"""Prints a JSON schema of all that the server sends its scripts, from which `make lint` makes their types."""

import json
import tempfile
from pathlib import Path

from mantis.web.app import create_app
from mantis.web.server.site import Site
from mantis.words.scripts import catalogue, subjects


def untitled(schema):
    """A title on a field would become a type's name."""
    if isinstance(schema, dict):
        return {key: untitled(value) for key, value in schema.items() if key != "title"}
    return list(map(untitled, schema)) if isinstance(schema, list) else schema


def holding(fields):
    return {"type": "object", "properties": fields, "required": list(fields)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shapes = untitled(create_app(Path(folder), Site(0)).openapi()["components"]["schemas"])
    shapes["Kinds"] = holding(
        {name: {"enum": sorted(kind.facts) or [None]} for name, kind in catalogue(*subjects()).items()}
    )
    text = json.dumps({"$defs": shapes, **holding({name: {"$ref": f"#/$defs/{name}"} for name in shapes})})
    print(text.replace("#/components/schemas/", "#/$defs/"))
