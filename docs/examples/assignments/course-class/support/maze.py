class Maze:
    """A maze whose exit is at the bottom right. It marks the grid that it was given."""

    def __init__(self, cells):
        self._cells = cells
        self._rows, self._cols = len(cells), len(cells[0])

    def is_open(self, row, col):
        return 0 <= row < self._rows and 0 <= col < self._cols and self._cells[row][col] == 0

    def is_exit(self, row, col):
        return (row, col) == (self._rows - 1, self._cols - 1)

    def mark_path(self, row, col):
        self._cells[row][col] = 2

    def mark_dead(self, row, col):
        self._cells[row][col] = 3
