# yaml-language-server: $schema=../schemas/maze.schema.json
name: Eight directions
description: The exit can be reached only by slipping between the corners of walls.
grid: |
  S.#...
  .##.#.
  #..#.#
  .###.E
strategy: [east, southeast, south, southwest, west, northwest, north, northeast]
