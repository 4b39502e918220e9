"""The baseline: what a teacher would write with the same libraries. Usage: SPECS OUT CELL_SIZE"""

import json
import sys
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator
from PIL import Image, ImageDraw

STEPS = {"down": (1, 0), "right": (0, 1), "up": (-1, 0), "left": (0, -1)}
COLORS = ["white", "black", "blue", "orange"]


def build(spec):
    if "grid" in spec:
        lines = spec["grid"].split()
        start, exit = (
            next((row, line.index(letter)) for row, line in enumerate(lines) if letter in line)
            for letter in "SE"
        )
        return [[int(symbol == "#") for symbol in line] for line in lines], start, exit
    rows, cols = spec["dimensions"]["rows"], spec["dimensions"]["cols"]
    grid = [
        [int(r in (0, rows - 1) or c in (0, cols - 1)) for c in range(cols)] for r in range(rows)
    ]
    for row, col in spec["walls"]:
        grid[row][col] = 1
    return grid, tuple(spec["start"]), tuple(spec["exit"])


def solve(grid, row, col, exit, steps, path):
    if grid[row][col] != 0:
        return False
    grid[row][col] = 2
    path.append((row, col))
    if (row, col) == exit:
        return True
    for down, right in steps:
        if solve(grid, row + down, col + right, exit, steps, path):
            return True
    grid[row][col] = 3
    path.pop()
    return False


def draw(grid, size):
    image = Image.new("RGB", (len(grid[0]) * size, len(grid) * size))
    pen = ImageDraw.Draw(image)
    for row, marks in enumerate(grid):
        for col, mark in enumerate(marks):
            box = col * size, row * size, (col + 1) * size - 1, (row + 1) * size - 1
            pen.rectangle(box, COLORS[mark])
    return image


def main(specs, out, size):
    sys.setrecursionlimit(10_000_000)
    schema = Path(__file__).parents[2] / "schemas/maze.schema.json"
    validator = Draft202012Validator(json.loads(schema.read_bytes()))
    out.mkdir(exist_ok=True)
    for file in sorted(specs.glob("*.yaml")):
        spec = yaml.safe_load(file.read_text())
        validator.validate(spec)
        (grid, start, exit), path = build(spec), []
        solved = solve(grid, *start, exit, [STEPS[word] for word in spec["strategy"]], path)
        text = "".join(" ".join(map(str, row)) + "\n" for row in grid)
        result = {"solved": solved, "path": path, "grid": ["".join(map(str, row)) for row in grid]}
        (out / f"{file.stem}.txt").write_text(text)
        (out / f"{file.stem}.json").write_text(json.dumps(result))
        draw(grid, size).save(out / f"{file.stem}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
