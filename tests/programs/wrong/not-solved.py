def setWay(m, i, j):
    return True
