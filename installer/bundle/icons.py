"""The product's icon in each system's format."""

import io
from pathlib import Path

from PIL import Image
from resvg_py import svg_to_bytes

from installer.bootstrap import ROOT

ICON = ROOT / "resources" / "icons" / "termextract.svg"


def save_icon(path: Path) -> None:
    """Write an .ico or .icns file with every icon size to `path`."""
    _render_icon(1024).save(path)


def save_banner(path: Path) -> None:
    """Write the image of the Windows installer's first and last pages to `path`, at 2x scale."""
    banner, icon = Image.new("RGB", (328, 628), "#e4ecfb"), _render_icon(192)
    banner.paste(icon, (68, 68), icon)
    banner.save(path)


def _render_icon(size: int) -> Image.Image:
    return Image.open(io.BytesIO(bytes(svg_to_bytes(svg_path=str(ICON), width=size, height=size))))
