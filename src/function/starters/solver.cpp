// Save this as solver.cpp, write find_path, and run:
//   g++ -o solver solver.cpp
//   pathlight judge -- ./solver
#include <iostream>
#include <string>
#include <vector>

struct Cell {
    int x, y;
};
using Grid = std::vector<std::vector<int>>;

// Every cell from the start to the goal, or none if there is no path.
// grid[y][x] is 0 for a wall, and otherwise the cost of entering the cell.
// Print anything else to std::cerr.
std::vector<Cell> find_path(const Grid& grid, Cell start, Cell goal) {
    // YOUR SEARCH GOES HERE
    return {};
}

int main() {
    int width, height;
    Cell start, goal;
    std::cin >> width >> height >> start.x >> start.y >> goal.x >> goal.y;
    Grid grid(height);
    for (auto& row : grid) {
        std::string text;
        std::cin >> text;
        for (char cell : text) row.push_back(cell == '#' ? 0 : cell == '.' ? 1 : cell - '0');
    }
    const auto path = find_path(grid, start, goal);
    if (path.empty()) std::cout << "none\n";
    for (Cell cell : path) std::cout << cell.x << ',' << cell.y << '\n';
}
