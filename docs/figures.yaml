# yaml-language-server: $schema=../schemas/figures.schema.json
figures:
  - specs: [&maze ../specs/backtracking.yaml, ../specs/rooms.yaml, ../specs/costs.yaml]
  - {specs: [../specs/exits.yaml, ../specs/diagonals.yaml]}
  - {specs: *maze, view: puzzle}
  - {specs: *maze, algorithm: bfs, labels: distance, legend: false, axes: false, name: flood}
  - {specs: *maze, theme: print, labels: marks, name: print}
  - {specs: *maze, theme: dark, labels: visits, title: true, name: dark}
  - {specs: *maze, view: player}
  - {specs: *maze, view: slides, step: 39, format: png}
  - {specs: *maze, view: steps}
  - {specs: *maze, view: steps, frames: 4, format: png}
  - {specs: ../specs/costs.yaml, view: steps, step: 9}
  - {specs: *maze, view: tree}
  - {specs: ../specs/textbook.yaml, view: strategies}
  - specs: [*maze, ../specs/rooms.yaml, ../specs/textbook.yaml, ../specs/unsolvable.yaml]
    view: worksheet
    heading: "Week 3: backtracking"
    format: png
