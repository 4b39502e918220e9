def setWay(m, i, j):
    if m[i][j] != 0:
        return False
    m[i][j] = 2
    if (i, j) == (6, 5):
        return True
    if m[i + 1][j] == 0: return setWay(m, i + 1, j)
    if m[i][j + 1] == 0: return setWay(m, i, j + 1)
    if m[i - 1][j] == 0: return setWay(m, i - 1, j)
    if m[i][j - 1] == 0: return setWay(m, i, j - 1)
    m[i][j] = 3
    return False
