#pragma once
#include <vector>

// A maze whose exit is at the bottom right. It marks the grid that it was given.
class Maze {
    std::vector<std::vector<int>> &cells;
    int rows, cols;

public:
    Maze(std::vector<std::vector<int>> &cells) : cells(cells), rows(cells.size()), cols(cells[0].size()) {}
    bool isOpen(int row, int col) const { return row >= 0 && col >= 0 && row < rows && col < cols && cells[row][col] == 0; }
    bool isExit(int row, int col) const { return row == rows - 1 && col == cols - 1; }
    void markPath(int row, int col) { cells[row][col] = 2; }
    void markDead(int row, int col) { cells[row][col] = 3; }
};
