public class Maze {
    static boolean setWay(int[][] m, int i, int j) {
        return true;
    }
}
