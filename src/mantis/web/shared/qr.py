"""QR codes for pages."""

import segno
from typing_extensions import TypedDict


class QrDrawing(TypedDict):
    size: int
    path: str


def qr_drawing(text: str) -> QrDrawing:
    """An SVG path of the dark squares, on a grid of `size` that includes the quiet border."""
    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter(border=3)]
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return {"size": len(rows), "path": path}
