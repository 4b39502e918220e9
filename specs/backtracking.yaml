# yaml-language-server: $schema=../schemas/maze.schema.json
name: Two wrong turns
description: Going down first leads into two pockets before the way out is found.
grid: |
  #########
  #S...#..#
  #.##.#..#
  #..#....#
  ####.##.#
  #....#..#
  #.####.E#
  #########
strategy: [down, right, up, left]
