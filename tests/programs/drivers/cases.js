const height = 0;
const trail = [0, 0];

const corner = (a, b, c) => a[b - 1][c - 1];

function mark(a, b) {
  b[0][1] = 5;
  a[1][0] = 2;
}

const pair = (a) => [a, height];

function walk(a) {
  trail[1] = a;
}

function paint(a, b) {
  a.cells[1][0] = 2;
  return a.n + b.n;
}

class Solver {
  constructor(n, layout) {
    this.n = n;
    this.kept = layout;
  }

  at(a, b) {
    return this.kept[a][b] + this.n;
  }

  beside(a) {
    return this.n + a.n;
  }

  tall() {
    return this.depth;
  }

  static twice(a) {
    return 2 * a;
  }
}
