def set_way(grid, row, col):
    if grid[6][5] == 2:
        return True
    if grid[row][col] != 0:
        return False
    grid[row][col] = 2
    steps = (1, 0), (0, 1), (-1, 0), (0, -1)
    return any(set_way(grid, row + down, col + right) for down, right in steps)
