"""Page -> SVG."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from typing import Any

from mazetool.figures.formats.vectors import runs, traced
from mazetool.figures.parts.fonts import load_font, monospaced
from mazetool.figures.parts.layout import Page
from mazetool.figures.parts.shapes import Box, Disc, Polygon, Stroke, Text
from mazetool.problems import printable

_FAMILIES = "Helvetica, Arial, 'Liberation Sans', sans-serif"
_MONOSPACED = "Menlo, Consolas, 'Liberation Mono', monospace"


def svg_bytes(page: Page, title: str, lang: str) -> bytes:
    width, height, _ = page.block
    size = f'width="{width}" height="{height}"'
    inches = width * page.points_per_pixel / 72, height * page.points_per_pixel / 72
    shown = size if page.points_per_pixel == 0.75 else 'width="{:g}in" height="{:g}in"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {shown.format(*inches)} '
        f'viewBox="0 0 {width} {height}" role="img" font-family="{_FAMILIES}" '
        f'stroke-linecap="round" xml:lang="{lang}">',
        f"<title>{_as_text(title)}</title>",
        f"<desc>{_as_text(page.description)}</desc>",
        f'<rect {size} fill="{page.theme.paper}"/>',
    ]
    for (left, top), here in groupby(runs(page), lambda run: run[:2]):
        elements = (element for _, _, run in here for element in _elements(run))
        lines += [f'<g transform="translate({left} {top})">', *elements, "</g>"]
    return "\n".join([*lines, "</svg>\n"]).encode()


def _elements(run: list[Any]) -> Iterator[str]:
    first = run[0]
    fill = f'fill="{first.color}"'
    if isinstance(first, Stroke | Polygon):
        path = traced(run, "M%.7g %.7g", "L%.7g %.7g", "z")
        if isinstance(first, Stroke):
            fill = f'fill="none" stroke="{first.color}" stroke-width="{first.width:.3g}"'
        yield f'<path {fill} d="{path}"/>'
    elif isinstance(first, Disc):
        yield from (f'<circle cx="{x:g}" cy="{y:g}" r="{r:.4g}" {fill}/>' for x, y, r, _ in run)
    elif isinstance(first, Text):
        yield from (_text(text, fill) for text in run)
    elif isinstance(first, Box) and first.radius:
        for x, y, width, height, _, radius in run:
            place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
            yield f'<rect {place} rx="{radius:g}" {fill}/>'
    else:
        path = "".join([f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height, *_ in run])
        yield f'<path {fill} d="{path}"/>'


def _text(text: Text, fill: str) -> str:
    style = f'font-size="{text.size}" text-anchor="{text.anchor}" {fill}'
    if text.font:
        family = (load_font(text.size, text.font).getname()[0] or "").replace("'", "")
        others = _MONOSPACED if text.font == monospaced() else _FAMILIES
        style += f" font-family=\"'{_as_text(family)}', {others}\""
    return f'<text x="{text.x:.7g}" y="{text.baseline:.7g}" {style}>{_as_text(text.text)}</text>'


def _as_text(text: str) -> str:
    return escape(printable(text))
