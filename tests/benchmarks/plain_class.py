"""The baseline for a class: a teacher's own loop, with no confinement and no feedback.

Usage: MAZES SUBMISSIONS... Each line of MAZES is a grid's digits and its key's, for 8 x 7 cells.
It writes the number of right answers to `right`.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

JAVA = """
public class Check {
    public static void main(String[] mazes) {
        for (String maze : mazes) {
            int[][] map = new int[8][7];
            for (int n = 0; n < 56; n++) map[n / 7][n % 7] = maze.charAt(n) - '0';
            Maze.setWay(map, 1, 1);
            for (int n = 0; n < 56; n++) System.out.print(map[n / 7][n % 7]);
            System.out.println();
        }
    }
}"""
CPP = """
#define main their_main
#include "SUBMISSION"
#undef main
int main(int count, char **mazes) {
    while (*++mazes) {
        std::vector<std::vector<int>> map(8, std::vector<int>(7));
        for (int n = 0; n < 56; n++) map[n / 7][n % 7] = (*mazes)[n] - '0';
        setWay(map, 1, 1);
        for (int n = 0; n < 56; n++) std::cout << map[n / 7][n % 7];
        std::cout << std::endl;
    }
}"""
PYTHON = """
import sys
names = {"__name__": "submission"}
exec(open(sys.argv[1]).read(), names)
grid = [list(map(int, sys.argv[2][n : n + 7])) for n in range(0, 56, 7)]
names["setWay"](grid, 1, 1)
print(*(mark for row in grid for mark in row), sep="")
"""


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout


def answers(file, mazes, folder):
    if file.suffix == ".py":
        return [run(sys.executable, "-c", PYTHON, file, maze).strip() for maze in mazes]
    if file.suffix == ".java":
        (folder / "Check.java").write_text(JAVA)
        run("javac", "-d", folder, file, folder / "Check.java")
        return run("java", "-cp", folder, "Check", *mazes).split()
    (folder / "check.cpp").write_text(CPP.replace("SUBMISSION", str(file.resolve())))
    run("g++", "-o", folder / "check", folder / "check.cpp")
    return run(folder / "check", *mazes).split()


if __name__ == "__main__":
    mazes, keys = zip(*map(str.split, Path(sys.argv[1]).read_text().splitlines()), strict=True)
    right = 0
    for file in sys.argv[2:]:
        with TemporaryDirectory() as folder:
            right += sum(
                map(str.__eq__, answers(Path(file), mazes, Path(folder)), keys, strict=False)
            )
    Path("right").write_text(str(right))
