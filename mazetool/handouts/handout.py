"""The files that learners get."""

from collections.abc import Iterable

from mazetool.figures.options import Options
from mazetool.figures.views import figure_of
from mazetool.files import AnyPath
from mazetool.handouts.homework import Homework
from mazetool.handouts.starters import facts_of, starter_commands, starter_files
from mazetool.handouts.text_files import filled
from mazetool.pages.player import player_of


def handout_files(
    homework: Homework, languages: Iterable[str], font: AnyPath | None = None
) -> dict[str, bytes]:
    """Make every file of the handout, by its name in that folder."""
    lang, facts = homework.lang, facts_of(homework)
    commands = starter_commands(homework, languages)
    files = {
        "README.md": filled("README.md", lang, title=homework.title, starters=commands, **facts)
    }
    files |= starter_files(homework, languages)
    function = homework.parts[0].calls[0][0].name
    for case in homework.parts[0].cases:
        result, name = case.spec.search(), case.spec.name
        player = player_of(
            result, name, Options(view="player", lang=lang, code="none", function=function)
        )
        files[f"maze-{case.number}.html"] = player.to_bytes()
        for view in ("puzzle", "solution"):
            figure = figure_of(
                result, name, Options(view=view, labels="marks", lang=lang, font=font)
            )
            files[f"figures/maze-{case.number}-{view}.svg"] = figure.to_bytes("svg")
    return files
