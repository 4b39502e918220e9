# yaml-language-server: $schema=../schemas/maze.schema.json
name: No border
description: A solver must check its indices here, as no wall keeps it on the grid.
grid:
  - [0, 0, 0, 1, 0]
  - [0, 1, 0, 0, 0]
  - [0, 1, 1, 1, 0]
  - [0, 0, 1, 0, 0]
start: [0, 0]
exit: [3, 4]
strategy: DRUL
