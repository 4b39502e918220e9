# yaml-language-server: $schema=../schemas/maze.schema.json
name: A stack
description: A cell is claimed when it is pushed, so the search does not snake as backtracking does.
algorithm: stack
strategy: [up, down, left, right]
grid: |
  #########
  #S....#.#
  #.##....#
  #.....#.#
  #.....#.#
  #E#...#.#
  #########
