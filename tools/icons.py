"""Draws the home-screen icons from shared/templates/art.html: `python -m tools.icons`."""

import io
from pathlib import Path

from jinja2 import Template
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.harness import launch

SHARED = Path(__file__).parent.parent / "src" / "mantis" / "web" / "shared"
SIZES = {"apple-touch-icon": 180, "icon-192": 192, "icon-512": 512}
# A launcher may cut away everything outside the middle circle.
PICTURE = """<body style="margin: 0"><svg viewBox="0 0 100 100" style="display: block; background: #0d646c">
<circle cx="50" cy="50" r="41" fill="#ffd23f"/><circle cx="50" cy="50" r="38.5" fill="#fbf3e2"/>
<use href="#shrimp-red" x="21" y="15" width="58" height="64"/></svg>"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(PICTURE + Template((SHARED / "templates" / "art.html").read_text()).render())
        for name, size in SIZES.items():
            page.set_viewport_size({"width": size, "height": size})
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(128, Image.Quantize.FASTOCTREE).save(
                SHARED / "icons" / f"{name}.png", optimize=True
            )
