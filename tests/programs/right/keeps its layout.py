class Solver:
    def __init__(self, layout):
        self.kept = layout
        self.last = len(layout) - 2, len(layout[0]) - 2

    def setWay(self, m, i, j):
        if self.kept[self.last[0]][self.last[1]] == 2:
            return True
        if m[i][j] != 0:
            return False
        m[i][j] = 2
        for a, b in (1, 0), (0, 1), (-1, 0), (0, -1):
            if self.setWay(m, i + a, j + b):
                return True
        m[i][j] = 3
        return False
