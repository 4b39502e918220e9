"""The player: a search to step through, as a page of its own or inside another."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import isqrt
from typing import Any

from markupsafe import Markup

from mazetool.engine import Result, search
from mazetool.engine.events import event_count
from mazetool.figures.descriptions import of_maze
from mazetool.figures.narration import listing
from mazetool.figures.options import PLAYER_FORMATS, Code, Options, ThemeName
from mazetool.figures.parts.shading import SHADES, with_shades
from mazetool.files import AnyPath, write_file
from mazetool.maze import TO_DIGITS, WALL, Cell, Direction, Mark, Maze, Strategy, orders_of
from mazetool.pages.rendering import environment, render_page
from mazetool.pages.sketch import SHADE, still
from mazetool.pages.walks import WAYS, packed, rows_of, rows_of_calls, step_of_return, trail_after
from mazetool.pages.words import search_words
from mazetool.problems import check_choice, check_range, printable, refusal
from mazetool.wording.phrases import Lang, phrase, series, translated
lazy from mazetool.records import Call

MOST_STEPS = 200_000
MOST_CELLS = 250_000
MOST_CELLS_FOR_ORDERS = 225
CALLS_AFTER_THE_WRONG_ONE = 200  # a record may go round in circles for thousands more


def player_page(
    result: Result,
    name: str,
    *,
    code: Code = "java",
    function: str = "solve",
    lang: Lang = "en",
    theme: ThemeName = "color",
) -> bytes:
    method = result.method
    _check_maze(result.maze, event_count(result, MOST_STEPS), result.strategy)
    is_small = result.maze.rows * result.maze.cols <= MOST_CELLS_FOR_ORDERS
    others = orders_of(result.strategy)[1:] if is_small else []
    results = [
        result,
        *(search(result.maze, order, result.algorithm, result.ties) for order in others),
    ]
    function = printable(function)
    data = packed(map(rows_of, results)) | search_words(result, lang)
    data |= {"function": function, "step": 1, "is_page": True}
    data["search"] = "recursion" if method.recurses else "frontier"
    data["orders"] = [_order(each.strategy, lang) for each in results]
    if code != "none":
        lines, roles = listing(result, code, function, lang)
        tries = [roles[way.word] for way in result.strategy if way.word in roles]
        by_way = {WAYS[way]: lines[roles[way.word]] for way in Direction if way.word in roles}
        data["code"] = {"lines": lines, "roles": roles, "tries": tries, "by_way": by_way}
    player = _embed(result.maze, data, result.path, lang)
    name = printable(" ".join(name.split()))
    return render_page("player_page.html.jinja", lang, theme, name=name, player=player)


def in_notebook(page: bytes, name: str) -> str:
    """For `_repr_html_`. The frame keeps the page's keys and styles apart from the notebook's."""
    frame = '<iframe sandbox="allow-scripts" title="{}" srcdoc="{}" style="{}"></iframe>'
    return str(Markup(frame).format(name, page.decode(), "width:100%;height:720px;border:0"))


def embed_calls(
    maze: Maze,
    calls: Sequence[Call],
    *,
    wrong: int | None = None,
    at_return: bool = False,
    why: str = "",
    marked: Iterable[Cell] = (),
    symbols: Mapping[Mark, str] | None = None,
    function: str = "solve",
    lang: Lang = "en",
) -> Markup:
    """A learner's own calls. It opens at `calls[wrong]`, the first wrong one, and says `why`.

    With `at_return`, it opens where that call returns. `symbols` take the place of the digits.
    `marked` are the answer's cells. Of one that no call was made on, the mark is never known.
    """
    check_range("the number of calls", len(calls), 1)
    check_range("wrong", wrong, 0, len(calls) - 1)
    if maze.costs or maze.sides:  # the program's grid then holds costs or a drawing, not marks
        calls, symbols = [call._replace(before=None, after=None) for call in calls], {WALL: "#"}
    count = len(calls) if wrong is None else wrong + 1 + CALLS_AFTER_THE_WRONG_ONE
    rows, steps = rows_of_calls(maze, calls, count)
    _check_maze(maze, len(rows), tuple(Direction))
    step = 1 if wrong is None else steps[wrong]
    if at_return:
        step = step_of_return(rows, step)
    data = packed([rows]) | {"search": "own", "function": printable(function), "step": step}
    data["orders"] = [{"ways": [], "name": ""}]
    data["unseen"] = sorted(map(maze.index, set(marked) - {call.cell for call in calls}))
    data["symbols"] = dict(symbols or {})
    if wrong is not None:
        data["wrong"] = {"step": step, "why": translated(why, lang)}
    return _embed(maze, data, trail_after(rows[:step]), lang)


def _check_maze(maze: Maze, steps: int, strategy: Strategy) -> None:
    if steps <= MOST_STEPS and maze.rows * maze.cols <= MOST_CELLS:
        return
    side = isqrt((MOST_STEPS - 2) // (len(strategy) + 2))  # were every cell a dead end
    hint = f"any maze of up to {side} x {side} fits"
    if steps > MOST_STEPS:
        raise refusal(f"the search has more than the player's {MOST_STEPS:,} steps", hint)
    raise refusal(f"the maze has more than the player's {MOST_CELLS:,} cells", hint)


def _order(strategy: Strategy, lang: Lang) -> dict[str, object]:
    name = translated(series(phrase(way.word) for way in strategy), lang)
    return {"ways": [WAYS[way] for way in strategy], "name": name}


def _embed(maze: Maze, data: dict[str, Any], trail: Sequence[Cell], lang: Lang) -> Markup:
    walls = maze.walls.translate(TO_DIGITS).decode()
    data |= {"rows": maze.rows, "cols": maze.cols, "start": maze.start, "exits": maze.exits}
    if maze.sides:
        data["sides"] = list(maze.sides)
    if maze.costs:
        depths = [shade / SHADES[-1] for shade in with_shades(bytes(len(walls)), maze)]
        data["costs"] = {"numbers": list(maze.cost_grid), "depths": depths, "shade": SHADE}
    label = of_maze(maze)
    template = environment(lang).get_template("embed.html.jinja")
    picture = still(maze, trail, label, lang)
    return Markup(template.render(data=data | {"walls": walls}, label=label, picture=picture))


@dataclass(frozen=True)
class Player:
    """One HTML page, which works offline."""

    title: str
    page: bytes = field(repr=False)

    def to_bytes(self, format: str = "html") -> bytes:
        check_choice("the player's format", format, PLAYER_FORMATS)
        return self.page

    def save(self, path: AnyPath) -> list[str]:
        """Returns the path written, in a list as a Figure does."""
        write_file(path, self.to_bytes(os.path.splitext(path)[1][1:].lower()))
        return [os.fspath(path)]

    def _repr_html_(self) -> str:
        return in_notebook(self.page, self.title)


def player_of(result: Result, name: str, options: Options) -> Player:
    title = options.title if options.title and isinstance(options.title, str) else name
    page = player_page(
        result,
        title,
        code=options.code,
        function=options.function,
        lang=options.lang,
        theme=options.theme,
    )
    return Player(title, page)
