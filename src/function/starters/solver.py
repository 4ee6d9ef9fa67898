"""Save this as solver.py, write find_path, and run: pathlight judge solver.py"""

from __future__ import annotations

import sys


def find_path(
    grid: list[list[int]], start: tuple[int, int], goal: tuple[int, int]
) -> list[tuple[int, int]]:
    """Every cell from the start to the goal, or none if there is no path.

    A cell is (x, y). grid[y][x] is 0 for a wall, and otherwise the cost of entering the cell.
    """
    # YOUR SEARCH GOES HERE
    return []


if __name__ == "__main__":
    _, _, sx, sy, gx, gy, *rows = sys.stdin.read().split()
    costs = [[int(cell) for cell in row.replace("#", "0").replace(".", "1")] for row in rows]
    print(find_path(costs, (int(sx), int(sy)), (int(gx), int(gy))))
