"""What figures say about each algorithm."""

from typing import NamedTuple

from mazetool.maze import Algorithm
from mazetool.wording.phrases import phrase, sentence


class Words(NamedTuple):
    description: str
    task: str  # on a worksheet
    heading: str = phrase("frontier")  # over the calls or the cells that wait
    # How the next cell leaves the frontier, in Java, in Python and in words.
    java: str = "removeCheapest"
    python: str = "pop_cheapest"
    choice: str = ""
    cpp: str = ""  # the frontier's type in C++


WORDS: dict[Algorithm, Words] = {
    "backtracking": Words(
        sentence("Backtracking tries {ways}."), sentence("Try {ways}"), phrase("call stack")
    ),
    "stack": Words(
        sentence("Depth-first search pushes {ways} on a stack."),
        sentence("Search with a stack; push {ways}"),
        heading=phrase("stack"),
        java="removeLast",
        python="pop",
        choice=phrase("take the one that was added last"),
        cpp="stack<Cell>",
    ),
    "bfs": Words(
        sentence("Breadth-first search tries {ways}."),
        sentence("Breadth-first search; try {ways}"),
        java="removeFirst",
        python="popleft",
        choice=phrase("take the one that has waited longest"),
        cpp="queue<Cell>",
    ),
    "dijkstra": Words(
        sentence("Dijkstra's search tries {ways}."),
        sentence("Dijkstra's search; try {ways}"),
        choice=phrase("take the one that costs least to reach"),
        cpp="priority_queue<Cell, vector<Cell>, ByCost>",
    ),
    "astar": Words(
        sentence("A* search tries {ways}."),
        sentence("A* search; try {ways}"),
        choice=phrase("take the least cost + estimate"),
        cpp="priority_queue<Cell, vector<Cell>, BySum>",
    ),
}
