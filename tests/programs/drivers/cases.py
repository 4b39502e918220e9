height = 0
trail = [0, 0]


def corner(a, b, c):
    return a[b - 1][c - 1]


def mark(a, b):
    b[0][1] = 5
    a[1][0] = 2


def pair(a):
    return [a, height]


def walk(a):
    trail[1] = a


def paint(a, b):
    a.cells[1][0] = 2
    return a.n + b.n


class Solver:
    def __init__(self, n, layout):
        self.n = n
        self.kept = layout

    def at(self, a, b):
        return self.kept[a][b] + self.n

    def beside(self, a):
        return self.n + a.n

    def tall(self):
        return self.depth

    @staticmethod
    def twice(a):
        return 2 * a
