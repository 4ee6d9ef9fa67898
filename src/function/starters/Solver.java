// Save this as Solver.java, write findPath, and run:
//   javac Solver.java
//   pathlight judge -- java Solver
import java.util.*;

public class Solver {
    // Every cell from the start to the goal as {x, y}, or none if there is no path.
    // grid[y][x] is 0 for a wall, and otherwise the cost of entering the cell.
    // Print anything else to System.err.
    static List<int[]> findPath(int[][] grid, int[] start, int[] goal) {
        // YOUR SEARCH GOES HERE
        return new ArrayList<>();
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int width = input.nextInt(), height = input.nextInt();
        int[] start = {input.nextInt(), input.nextInt()}, goal = {input.nextInt(), input.nextInt()};
        int[][] grid = new int[height][width];
        for (int[] row : grid) {
            String text = input.next().replace('#', '0').replace('.', '1');
            for (int x = 0; x < width; x++) row[x] = text.charAt(x) - '0';
        }
        List<int[]> path = findPath(grid, start, goal);
        System.out.println(path == null ? "none" : Arrays.deepToString(path.toArray()));
    }
}
