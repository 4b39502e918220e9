# yaml-language-server: $schema=../schemas/maze.schema.json
name: Textbook maze, up first
dimensions: {rows: 8, cols: 7}
walls:
  - [3, 1]
  - [3, 2]
start: [1, 1]
exit: [6, 5]
strategy: [up, right, down, left]
expect: {moves: 9, directions: RRRRDDDDD}
