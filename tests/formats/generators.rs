use std::collections::HashSet;

use pathlight::{
    Choice,
    generate::{Density, Generator},
    grid::{Diagonal, Grid, Size},
};

use crate::rows;

const CONNECTED: [Generator; 4] =
    [Generator::Maze, Generator::Division, Generator::Caves, Generator::Rooms];

fn generate(generator: Generator, width: usize, height: usize, seed: u64) -> Grid {
    generator.generate(Size::new(width, height).unwrap(), seed, Density::default())
}

fn is_connected(grid: &Grid) -> bool {
    let Some(first) = grid.size().points().find(|&point| grid.is_free(point)) else { return false };
    let (mut seen, mut stack) = (HashSet::from([first]), vec![first]);
    while let Some(point) = stack.pop() {
        stack.extend(grid.neighbours(point, Diagonal::Never).filter(|&next| seen.insert(next)));
    }
    seen.len() == grid.size().area() - grid.walls()
}

/// FNV-1a, since the standard library's hash may change.
fn fingerprint(grid: &Grid) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    rows(grid).concat().bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// People keep seeds. If this fails, mend the generator and not `golden.txt`.
#[test]
fn a_seed_gives_the_same_map_in_every_release() {
    let mut maps = String::new();
    for &generator in Generator::ALL {
        let large = fingerprint(&generate(generator, 201, 150, u64::MAX));
        let small = rows(&generate(generator, 26, 19, 1)).join("\n");
        maps += &format!("{} {large:016x}\n{small}\n", generator.name());
    }
    let golden = include_str!("golden.txt").replace('\r', "");
    let unpinned = maps.strip_prefix(&golden).unwrap_or_else(|| panic!("a map changed:\n{maps}"));
    assert!(unpinned.is_empty(), "golden.txt lacks these lines:\n{unpinned}");
}

#[test]
fn every_size_is_sound_and_connected_where_promised() {
    let small = (1..=20).flat_map(|width| (1..=20).map(move |height| (width, height)));
    let large = [(16_384, 1), (2, 16_384), (60, 43), (200, 131)];
    for (seed, (width, height)) in (0..).zip(small.chain(large)) {
        for &generator in Generator::ALL {
            let grid = generate(generator, width, height, seed);
            let case = format!("{generator:?} {width}x{height} seed {seed}");
            assert_eq!(grid.size(), Size::new(width, height).unwrap(), "{case}");
            assert!(!CONNECTED.contains(&generator) || is_connected(&grid), "{case}");
            assert!(generator == Generator::Terrain || !grid.has_terrain(), "{case}");
        }
    }
}

#[test]
fn a_maze_has_no_loop_and_free_corners_whatever_its_sides() {
    for (width, height) in [(25, 19), (26, 19), (25, 20), (4, 4), (60, 44)] {
        let grid = generate(Generator::Maze, width, height, 3);
        let size = grid.size();
        let steps: usize = size.points().map(|p| grid.neighbours(p, Diagonal::Never).count()).sum();
        assert_eq!(steps / 2, size.area() - grid.walls() - 1, "{size}");
        assert!(grid.is_free(Default::default()) && grid.is_free(size.last()), "{size}");
    }
}

#[test]
fn terrain_has_every_cost_and_a_few_walls() {
    for seed in 0..20 {
        let grid = generate(Generator::Terrain, 60, 43, seed);
        assert_eq!(rows(&grid).concat().chars().collect::<HashSet<_>>().len(), 10, "seed {seed}");
        assert!(grid.walls() < grid.size().area() / 10, "seed {seed}");
    }
}

#[test]
fn density_is_the_share_of_walls() {
    let walls = |percent| {
        let density = Density::new(percent).unwrap();
        Generator::Random.generate(Size::new(100, 100).unwrap(), 5, density).walls()
    };
    assert_eq!((walls(0), walls(100)), (0, 10_000));
    assert!(walls(20).abs_diff(2_000) < 150);
}

#[test]
fn a_density_is_a_whole_percentage() {
    assert_eq!("35%".parse().ok(), Density::new(35));
    assert_eq!(Density::default().to_string(), "20");
    for text in ["", "101", "-1", "0.2", "256", "many"] {
        assert!(text.parse::<Density>().unwrap_err().to_string().contains("0 to 100"), "{text}");
    }
}
