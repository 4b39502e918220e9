public class Maze {
    static boolean setWay(int[][] m, int i, int j) {
        if (m[i][j] != 0) return false;
        m[i][j] = 2;
        if (i == 6 && j == 5) return true;
        if (m[i + 1][j] == 0) return setWay(m, i + 1, j);
        if (m[i][j + 1] == 0) return setWay(m, i, j + 1);
        if (m[i - 1][j] == 0) return setWay(m, i - 1, j);
        if (m[i][j - 1] == 0) return setWay(m, i, j - 1);
        m[i][j] = 3;
        return false;
    }
}
