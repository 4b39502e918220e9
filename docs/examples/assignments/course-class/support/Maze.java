/** A maze whose exit is at the bottom right. It marks the grid that it was given. */
public class Maze {
    private final int[][] cells;

    public Maze(int[][] cells) { this.cells = cells; }

    public boolean isOpen(int row, int col) {
        return row >= 0 && col >= 0 && row < cells.length && col < cells[0].length && cells[row][col] == 0;
    }

    public boolean isExit(int row, int col) { return row == cells.length - 1 && col == cells[0].length - 1; }

    public void markPath(int row, int col) { cells[row][col] = 2; }

    public void markDead(int row, int col) { cells[row][col] = 3; }
}
