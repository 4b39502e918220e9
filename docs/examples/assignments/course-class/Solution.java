public class Solution {
    static boolean solve(Maze maze, int row, int col) {
        if (!maze.isOpen(row, col)) return false;
        maze.markPath(row, col);
        if (maze.isExit(row, col)) return true;
        if (solve(maze, row + 1, col) || solve(maze, row, col + 1) || solve(maze, row - 1, col) || solve(maze, row, col - 1)) return true;
        maze.markDead(row, col);
        return false;
    }
}
