struct Board {
    int **cells, n;
    Board(int **cells, int n) : cells(cells), n(n) {}
};
