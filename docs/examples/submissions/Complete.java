public class Complete {
    public static boolean setWay(int[][] map, int i, int j) {
        if (map[6][5] == 2) return true;
        if (map[i][j] != 0) return false;
        map[i][j] = 2;
        if (setWay(map, i + 1, j) || setWay(map, i, j + 1)
                || setWay(map, i - 1, j) || setWay(map, i, j - 1)) return true;
        map[i][j] = 3;
        return false;
    }
}
