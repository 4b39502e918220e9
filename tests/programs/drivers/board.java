class Board {
    int[][] cells;
    int n;

    Board(int[][] cells, int n) { this.cells = cells; this.n = n; }
}
