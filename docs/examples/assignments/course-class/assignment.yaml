assignment: A way through our Maze
mazes: mazes
support: support
call: solve(Maze(grid), row, col)
strategy: [down, right, up, left]
require: [recursion, result]
