# yaml-language-server: $schema=../schemas/maze.schema.json
name: Three ways out
description: Every gap in the outer wall is an exit, and a queue reaches the nearest first.
algorithm: bfs
exits: border
grid: |
  ##.######
  #..#....#
  #.##.##..
  #...S.#.#
  #.###.#.#
  #...#...#
  ###.#####
