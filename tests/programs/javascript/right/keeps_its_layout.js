class Solver {
  constructor(layout) {
    this.last = layout[layout.length - 2];
  }

  setWay(m, i, j) {
    if (this.last.at(-2) === 2) return true;
    if (m[i][j] !== 0) return false;
    m[i][j] = 2;
    for (const [a, b] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      if (this.setWay(m, i + a, j + b)) return true;
    }
    m[i][j] = 3;
    return false;
  }
}
