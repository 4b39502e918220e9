# yaml-language-server: $schema=../schemas/maze.schema.json
name: Sealed exit
description: Every cell that can be reached ends as a 3.
dimensions: {rows: 7, cols: 8}
walls:
  - {from: [3, 4], to: [3, 6]}
  - {from: [4, 4], to: [5, 4]}
start: [1, 1]
exit: [5, 6]
strategy: [down, right, up, left]
expect: {solved: false}
