//! Save this as solver.rs, write `find_path`, and run:
//!   rustc solver.rs
//!   pathlight judge -- ./solver

/// x, then y.
type Cell = (usize, usize);

/// Every cell from the start to the goal, or none if there is no path.
/// `grid[y][x]` is 0 for a wall, and otherwise the cost of entering the cell.
/// Print anything else with `eprintln!`.
fn find_path(grid: &[Vec<u32>], start: Cell, goal: Cell) -> Vec<Cell> {
    // YOUR SEARCH GOES HERE
    Vec::new()
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let words: Vec<&str> = input.split_whitespace().collect();
    let number = |place: usize| words[place].parse().expect("six numbers come first");
    let cost = |cell: char| if cell == '#' { 0 } else { cell.to_digit(10).unwrap_or(1) };
    let grid: Vec<Vec<u32>> = words[6..].iter().map(|row| row.chars().map(cost).collect()).collect();
    println!("{:?}", find_path(&grid, (number(2), number(3)), (number(4), number(5))));
}
