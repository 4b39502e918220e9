"""The same work in other libraries. Each search takes a grid of lists and returns its moves,
or its cost where the grid holds costs.
"""

import networkx as nx
import numpy as np
import tcod.path
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from mazelib.generate.Division import Division
from mazelib.generate.Kruskal import Kruskal
from mazelib.generate.Prims import Prims
from mazelib.generate.Wilsons import Wilsons
from pathfinding.core.grid import Grid
from pathfinding.finder.breadth_first import BreadthFirstFinder
from pathfinding.finder.dijkstra import DijkstraFinder

MAZELIB = {
    "backtracker": BacktrackingGenerator,
    "prim": Prims,
    "kruskal": Kruskal,
    "wilson": Wilsons,
    "division": Division,
}


def pathfinding_bfs(rows, start, exit):
    grid = Grid(matrix=rows, inverse=True)
    path, _ = BreadthFirstFinder().find_path(grid.node(*start[::-1]), grid.node(*exit[::-1]), grid)
    return len(path) - 1


def networkx_bfs(rows, start, exit):
    return len(nx.shortest_path(_graph(rows), start, exit)) - 1


def networkx_dfs(rows, start, exit):
    depth = {start: 0}
    for parent, child in nx.dfs_edges(_graph(rows), start):
        depth[child] = depth[parent] + 1
        if child == exit:
            break
    return depth[exit]


def pathfinding_dijkstra(rows, start, exit):
    grid = Grid(matrix=rows)
    path, _ = DijkstraFinder().find_path(grid.node(*start[::-1]), grid.node(*exit[::-1]), grid)
    return sum(rows[node.y][node.x] for node in path[1:])


def networkx_dijkstra(rows, start, exit):
    def cost(_, cell, __):
        return rows[cell[0]][cell[1]]

    walls = [[not cost for cost in row] for row in rows]
    return nx.dijkstra_path_length(_graph(walls), start, exit, weight=cost)


def tcod_dijkstra(rows, start, exit):
    cost = 1 - np.array(rows, dtype=np.int8)
    finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=cost, cardinal=1, diagonal=0))
    finder.add_root(start)
    return len(finder.path_to(exit)) - 1


def _graph(rows):
    return nx.Graph(
        ((row, col), (row + down, col + right))
        for row, marks in enumerate(rows[:-1])
        for col, mark in enumerate(marks[:-1])
        if not mark
        for down, right in ((1, 0), (0, 1))
        if not rows[row + down][col + right]
    )
