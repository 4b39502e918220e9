"""Images that share their pixels with plain memory."""

from typing import cast

from PIL import Image


def canvas_on(memory: memoryview, size: tuple[int, int], mode: str = "L") -> Image.Image:
    """An image that draws straight into `memory`, which may hold padding after each row."""
    stride = len(memory) // size[1]
    canvas = Image.frombuffer(mode, size, cast(bytearray, memory), "raw", mode, stride, 1)
    canvas.readonly = False  # or Pillow would draw on a copy
    return canvas


def pixels_of(image: Image.Image) -> bytes:
    """What `tobytes` gives, without loading all that Pillow has for reading and writing files."""
    memory = memoryview(bytearray(image.width * image.height))
    if memory:
        canvas_on(memory, image.size, image.mode).paste(image)
    return bytes(memory)
