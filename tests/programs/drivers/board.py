class Board:
    def __init__(self, cells, n):
        self.cells, self.n = cells, n
