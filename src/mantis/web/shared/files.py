"""Where each feature keeps its templates, and the files that browsers fetch."""

from pathlib import Path

WEB = Path(__file__).parents[1]
TEMPLATES = {folder.parent.name: folder for folder in sorted(WEB.glob("*/templates"))}
"""A template is named `feature/name.html`."""
STATIC = {
    f"/static/{folder.parent.name}/{kind}": folder
    for kind in ("scripts", "styles", "icons")
    for folder in sorted(WEB.glob(f"*/{kind}"))
}
"""By address. Addresses mirror the folders, so that scripts can import each other by relative paths."""
