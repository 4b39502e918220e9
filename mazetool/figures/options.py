"""The user's options about a figure. Checking them needs no drawing library."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from mazetool.options import (
    CellSize,
    FigureLang,
    Font,
    Option,
    check_fields,
)
from mazetool.problems import refusal
from mazetool.wording import listed

FigureView = Literal["solution", "puzzle", "steps", "tree", "strategies", "worksheet", "slides"]
View = Literal[FigureView, "player"]
ThemeName = Literal["color", "print", "dark"]
Labels = Literal["none", "visits", "distance", "marks"]
Code = Literal["java", "cpp", "python", "pseudo", "none"]
Paper = Literal["a4", "letter"]

FORMATS = ("png", "svg", "pdf", "gif")
PLAYER_FORMATS = ("html",)
LONGEST_FUNCTION = 24
LONGEST_TEXTS = {"heading": 120, "instruction": 600}
MOST_PER_PAGE = 6
MOST_FRAMES = 5000

_LABELS_HELP = "The visit order, the moves or cost from the start, or 0/1/2/3."
_FRAMES_HELP = "steps: the most frames.  [default: 200 in a GIF, 12 in a strip]"
_PER_PAGE_HELP = "worksheet: puzzles a page.  [default: as many as leave room to write]"
_PER_SHEET_HELP = "worksheet: puzzles for each learner, numbered from 1."

# Writes an option, and its value if it has one, as the user would type it.
Spelling = Callable[[str, str | bool | None], str]


def as_keyword(option: str, value: str | bool | None) -> str:
    return option if value is None else f"{option}={value!r}"


def as_flag(option: str, value: str | bool | None) -> str:
    flag = "--" + option.replace("_", "-")
    return f"{flag} {value}" if isinstance(value, str) else flag


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Choices:
    """The options that go with a view."""

    labels: Annotated[Labels, Option(_LABELS_HELP)] = "none"
    legend: Annotated[bool, Option("Draw the legend.", flags=("--legend/--no-legend",))] = True
    axes: Annotated[bool, Option("Number the rows and columns.", flags=("--axes/--no-axes",))] = (
        True
    )
    theme: Annotated[ThemeName, Option("The colours.")] = "color"
    cell_size: CellSize = None
    title: Annotated[bool | str, Option("Draw the spec's name.")] = False  # or this text
    lang: FigureLang = "en"
    font: Font = None
    code: Annotated[Code, Option("player, slides: the code shown.")] = "java"
    function: Annotated[str, Option("player, slides, steps: the function's name.", "NAME")] = (
        "solve"
    )
    step: Annotated[int | None, Option("steps, slides: draw only this step.", "N", least=1)] = None
    frames: Annotated[int | None, Option(_FRAMES_HELP, "N", least=1, most=MOST_FRAMES)] = None
    paper: Annotated[Paper, Option("worksheet: the page size.", ignores_case=True)] = "a4"
    per_page: Annotated[int | None, Option(_PER_PAGE_HELP, "N", least=1, most=MOST_PER_PAGE)] = None
    per_sheet: Annotated[int | None, Option(_PER_SHEET_HELP, "N", least=1)] = None
    heading: Annotated[str | None, Option("worksheet: the top line of each page.", "TEXT")] = None
    instruction: Annotated[str | None, Option("worksheet: what learners are to do.", "TEXT")] = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class _View:
    view: Annotated[View, Option("What to show.")] = (
        "solution"  # a base, so that it is listed first
    )


@dataclass(frozen=True)
class Options(Choices, _View):
    """A view with its choices, checked."""

    def __post_init__(self) -> None:
        check_fields(self)
        name = self.function
        if not (name.strip() and name.isprintable() and len(name) <= LONGEST_FUNCTION):
            raise refusal(f"the function's name must be 1 to {LONGEST_FUNCTION} visible characters")
        for option, most in LONGEST_TEXTS.items():
            if len(getattr(self, option) or "") > most:
                raise refusal(f"the {option} must have at most {most} characters")

    def check_needs(self, spell: Spelling) -> None:
        """Refuse an option that does nothing without another."""
        for option, is_given, views in (
            ("step", self.step, ["steps", "slides"]),
            ("frames", self.frames, ["steps"]),
            ("per_page", self.per_page, ["worksheet"]),
            ("per_sheet", self.per_sheet, ["worksheet"]),
            ("heading", self.heading, ["worksheet"]),
            ("instruction", self.instruction, ["worksheet"]),
            ("code", self.code != Options.code, ["player", "slides"]),
            ("function", self.function != Options.function, ["player", "slides", "steps"]),
        ):
            if is_given and self.view not in views:
                message = f"{spell(option, None)} is for the {listed(views, 'or')} view"
                raise refusal(message, f"add {spell('view', views[0])}")
        has_own_text = self.title or self.heading or self.instruction
        if self.font and not has_own_text and self.lang == "en" and self.function.isascii():
            raise refusal(
                f"{spell('font', None)} is for the title, or for Chinese",
                f"add {spell('title', True)}",
            )

    @property
    def font_file(self) -> str | None:
        return None if self.font is None else os.fspath(self.font)

    @property
    def is_animated(self) -> bool:
        return self.view == "steps" and self.step is None

    @property
    def usual_format(self) -> str:
        if self.is_animated:
            return "gif"
        return {"worksheet": "pdf", "slides": "pdf", "player": "html"}.get(self.view, "png")

    @property
    def possible_formats(self) -> tuple[str, ...]:
        return PLAYER_FORMATS if self.view == "player" else FORMATS

    @property
    def file_label(self) -> str:
        """What stands between the id and the suffix."""
        return f"{self.view}-{self.step:03}" if self.step else self.view


def check_animated(format: str, is_animated: bool) -> None:
    if format == "gif" and not is_animated:
        raise refusal("only the whole steps view is a GIF", "use png for a still picture")
