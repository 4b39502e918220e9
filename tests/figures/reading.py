"""Reading pictures back."""

from io import BytesIO
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageSequence
from pypdf import PdfReader

TINTS = {"0": "#FFFFFF", "1": "#2B2F36", "2": "#E3F1FA", "3": "#F5C98A"}


def picture(figure):
    return Image.open(BytesIO(figure.to_bytes("png"))).convert("RGB")


def find_cells(image, width):
    """The top left pixel of the cells: just inside the first frame that is wide enough."""
    wall = Image.new("RGB", image.size, "#2B2F36")
    is_wall = ImageChops.difference(image, wall).convert("L").point(lambda value: value == 0)
    top, left = divmod(is_wall.tobytes().index(b"\1" * (width + 4)), image.width)
    run = is_wall.crop((left, top, image.width, top + 1)).tobytes().index(0)
    frame = (run - width) // 2
    return left + frame, top + frame


def cell_colors(image, rows, cols, size, share):
    """The colour at one point of each cell, `share` of the way along its diagonal."""
    left, top = find_cells(image, cols * size)
    offset = int(size * share)
    return [
        [
            "#"
            + bytes(image.getpixel((left + col * size + offset, top + row * size + offset)))
            .hex()
            .upper()
            for col in range(cols)
        ]
        for row in range(rows)
    ]


def svg_root(figure, page=1):
    return ElementTree.fromstring(figure.to_bytes("svg", page))


def svg_texts(figure, page=1):
    return [element.text for element in svg_root(figure, page).iterfind(".//{*}text")]


def pdf_texts(data):
    """The text of each page."""
    return [page.extract_text() for page in PdfReader(BytesIO(data), strict=True).pages]


def gif_frames(figure):
    """Each frame as it is seen, with its duration."""
    film = Image.open(BytesIO(figure.to_bytes("gif")))
    return [
        (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)
    ]
