class Board {
  constructor(cells, n) {
    this.cells = cells;
    this.n = n;
  }
}
