/** A maze whose exit is at the bottom right. It marks the grid that it was given. */
class Maze {
  #cells;

  constructor(cells) {
    this.#cells = cells;
  }

  isOpen(row, col) {
    return this.#cells[row]?.[col] === 0;
  }

  isExit(row, col) {
    return row === this.#cells.length - 1 && col === this.#cells[0].length - 1;
  }

  markPath(row, col) {
    this.#cells[row][col] = 2;
  }

  markDead(row, col) {
    this.#cells[row][col] = 3;
  }
}

module.exports = { Maze };
