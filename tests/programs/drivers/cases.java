class Cases {
    static int height;
    static int[] trail = {0, 0};

    static int corner(int[][] a, int b, int c) { return a[b - 1][c - 1]; }
    static void mark(int[][] a, int[][] b) { b[0][1] = 5; a[1][0] = 2; }
    static int[] pair(int a) { return new int[] {a, height}; }
    static int paint(Board a, Board b) { a.cells[1][0] = 2; return a.n + b.n; }
    static void walk(int a) { trail[1] = a; }
}

class Solver {
    private int n, depth;
    private int[][] kept;

    Solver(int n, int[][] layout) { this.n = n; kept = layout; }
    int at(int a, int b) { return kept[a][b] + n; }
    int beside(Board a) { return n + a.n; }
    int tall() { return depth; }
    static int twice(int a) { return 2 * a; }
}
