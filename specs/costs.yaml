# yaml-language-server: $schema=../schemas/maze.schema.json
name: Forest and water
description: The straight way is the shortest, but the way round is the cheapest.
algorithm: dijkstra
costs: {F: 3, W: 8}
grid: |
  ..F....
  .#FWW#.
  S.FWW.E
  .#FFW#.
  ...FW..
