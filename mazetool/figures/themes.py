"""The colours. Every state has a shape too, so nothing depends on telling them apart."""

from typing import NamedTuple

from mazetool.maze import Maze


class Theme(NamedTuple):
    paper: str
    floor: str
    lines: str
    wall: str
    ink: str
    muted: str
    path: str
    path_tint: str
    dead: str
    dead_tint: str
    frontier: str
    frontier_tint: str
    current: str
    on_current: str
    wrong: str
    # Where cells are too small for lines, walls fade and a band of colour follows the path.
    faint_wall: str
    band: str
    band_wall: str
    shade: str = ""  # of costs

    def fitted_to(self, *mazes: Maze) -> Theme:
        """Add a shade only if there are costs, as its blends take room in a PNG's palette."""
        return self._replace(shade=self.muted) if any(maze.costs for maze in mazes) else self


COLOR = Theme(
    paper="#FFFFFF",
    floor="#FFFFFF",
    lines="#D0D4DA",
    wall="#2B2F36",
    ink="#2B2F36",
    muted="#5F6673",
    path="#0072B2",
    path_tint="#E3F1FA",
    dead="#9A3F00",
    dead_tint="#F5C98A",
    frontier="#007A5A",
    frontier_tint="#CDEEDD",
    current="#F0E442",
    on_current="#2B2F36",
    wrong="#D55E00",
    faint_wall="#AEB3BC",
    band="#6DB4E0",
    band_wall="#0B3553",
)
PRINT = Theme(
    paper="#FFFFFF",
    floor="#FFFFFF",
    lines="#BBBBBB",
    wall="#333333",
    ink="#000000",
    muted="#555555",
    path="#000000",
    path_tint="#FFFFFF",
    dead="#333333",
    dead_tint="#DDDDDD",
    frontier="#333333",
    frontier_tint="#FFFFFF",
    current="#BBBBBB",
    on_current="#000000",
    wrong="#000000",
    faint_wall="#AAAAAA",
    band="#888888",
    band_wall="#333333",
)
DARK = Theme(
    paper="#14171C",
    floor="#23272F",
    lines="#3C424D",
    wall="#9AA3B2",
    ink="#F1F3F6",
    muted="#B4BBC7",
    path="#56B4E9",
    path_tint="#173B54",
    dead="#F5B04D",
    dead_tint="#573A17",
    frontier="#4FD6A5",
    frontier_tint="#17463A",
    current="#F0E442",
    on_current="#14171C",
    wrong="#FF7F33",
    faint_wall="#4C535F",
    band="#2A6F9B",
    band_wall="#C9E7F8",
)
THEMES = {"color": COLOR, "print": PRINT, "dark": DARK}
