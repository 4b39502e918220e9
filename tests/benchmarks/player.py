"""How long the player takes to show a step: its script, the layout and the canvas's painting."""

import contextlib
import statistics
import tempfile
from pathlib import Path

import mazetool
from mazetool.pages.player import player_page
from tests.benchmarks import inputs
from tests.helpers import write
from tests.pages.browsing import PROJECTOR, chromium

MOST_MILLISECONDS = 16
_TIMES = """async (isJump) => {
  const slider = document.querySelector("[type=range]"), times = [];
  const slide = (part) => {
    slider.value = Math.ceil(part * slider.max);
    slider.dispatchEvent(new Event("input"));
  };
  slide(0.5);
  for (let count = 1; count <= 60; count++) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    if (isJump) slide((count * 0.618) % 1);
    else document.querySelector("[data-do=next]").click();
    document.body.getBoundingClientRect();
    document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    times.push(performance.now() - began);
  }
  return times;
}"""


def player(seed):
    mazes = {"perfect 101x101": inputs.square(seed, 101), "open 101x101": inputs.snake(101)}
    for side in 41, 101:  # the smaller is drawn with its numbers
        mazes[f"rooms {side}x{side}"] = inputs.rooms(seed, side)
        mazes[f"costs {side}x{side}"] = inputs.costed(seed, side)
    with chromium() as browser:
        page = browser.new_page(viewport=PROJECTOR, offline=True)
        for name, spec in mazes.items():
            file = write(f"{name}.html", player_page(mazetool.solve(spec), name))
            page.goto(Path(file).resolve().as_uri())
            for work, is_jump in ("a step", False), ("a jump of the slider", True):
                time = statistics.median(page.evaluate(_TIMES, is_jump))
                wanted, is_met = f"under {MOST_MILLISECONDS} ms", time < MOST_MILLISECONDS
                yield f"The player, {name}: {work}", f"{time:.1f} ms", "", wanted, is_met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        for work, time, *_ in player(seed=1):
            print(f"{work}: {time}")
