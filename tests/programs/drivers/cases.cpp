#include "board.cpp"

int height, trail[2], both[2];

int corner(int a[][3], int b, int c) { return a[b - 1][c - 1]; }
void mark(int **a, int b[2][3]) { b[0][1] = 5; a[1][0] = 2; }
int *pair(int a) { both[0] = a; both[1] = height; return both; }
int paint(Board *a, const Board &b) { a->cells[1][0] = 2; return a->n + b.n; }
void walk(int a) { trail[1] = a; }

class Solver {
    int n, depth;
    int **kept;

public:
    Solver(int n, int **layout) : n(n), kept(layout) {}
    int at(int a, int b) { return kept[a][b] + n; }
    int beside(Board a) { return n + a.n; }
    int tall() { return depth; }
    static int twice(int a) { return 2 * a; }
};
