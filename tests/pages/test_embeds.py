import mazetool
from mazetool.pages.player import embed_calls
from mazetool.pages.rendering import environment
from mazetool.records import Call
from tests.helpers import POCKET
from tests.pages.browsing import digits, said, serious_findings, stack_of, step_of

SOLVED = mazetool.solve(POCKET)
HOLDER = """{% extends "base.html.jinja" %}{% set has_players = true %}
{% block title %}Feedback{% endblock %}
{% block body %}<main>{% for player in players %}{{ player }}{% endfor %}</main>{% endblock %}"""
ASTRAY = [
    Call((0, 0), 0, 0, None, None),
    Call((1, 0), 1, 0, 3, False),
    Call((1, 1), 2, 1, 1, False),
    Call((0, -1), 1, None, None, None),
    Call((-70, 900), 2, None, None, None),
]
ONWARD = [Call(cell, depth, 0, None, None) for depth, cell in enumerate(SOLVED.path)]


def holding(*players):
    return environment("en").from_string(HOLDER).render(theme="color", players=players)


def test_players_on_one_page_keep_to_themselves(visit):
    why = "<i>off</i> the grid"
    content = holding(
        embed_calls(SOLVED.maze, ASTRAY, wrong=3, why=why),
        embed_calls(SOLVED.maze, ONWARD, wrong=3),
    )
    assert content.count("class Player") == 1
    page = visit(content)
    own, right = page.locator(".player").all()
    assert (said(own), stack_of(own)) == (why, ["solve(0, -1)", "solve(0, 0)"])
    assert digits(own)[1] == "31101"
    own.locator("[data-do=back]").click()
    assert said(own) == "solve(1, 0) returns false. The cell now holds 3."
    page.keyboard.press("ArrowLeft")
    assert said(own) == "Try right: [1, 1] is a wall, so that call returns false."
    page.keyboard.press("End")
    assert stack_of(own)[0] == "solve(-70, 900)"
    own.locator("[data-do=wrong]").click()
    assert (said(own), step_of(right)) == (why, 4)
    assert right.locator("[data-do=practise]:visible, .code:visible").count() == 0
    assert serious_findings(page) == []


def test_a_record_that_goes_round_in_circles_is_cut_short(visit):
    calls = [Call((depth % 2, 0), depth, 0, None, None) for depth in range(20_000)]
    page = visit(holding(embed_calls(SOLVED.maze, calls, wrong=2, why="Again.")))
    assert (said(page), page.text_content(".count")) == ("Again.", "Step 3 / 203")
