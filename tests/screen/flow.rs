//! The main job, in the colours that a terminal gets.

use std::fs;

use pathlight::generate::{Density, Generator};
use pathlight::grid::{Diagonal, Point, Size};
use pathlight::pathfinding::{Settings, Solver};
use vt100::{Color, Screen};

use super::*;

const WHITE: Color = Color::Idx(231);
const CHEQUER: Color = Color::Idx(255);
const RED: Color = Color::Idx(167);
const YELLOW: Color = Color::Idx(220);
const GREEN: Color = Color::Idx(35);

/// A map that fills the window begins inside the rulers, under the title.
fn at(screen: &Screen, cell: Point) -> &vt100::Cell {
    screen.cell(2 + cell.y as u16, 3 + 2 * cell.x as u16).unwrap()
}

#[test]
fn two_picks_paint_the_shortest_path_green_and_r_makes_a_new_map() {
    let size = Size::new(23, 19).unwrap();
    let grid = Generator::Random.generate(size, 1, Density::default());
    let (start, goal) = (Point::new(1, 1), Point::new(21, 16));
    let outcome = Solver::new(&grid, Diagonal::Always).solve(start, goal, Settings::default());
    let path = outcome.unwrap().into_path().unwrap();

    let mut terminal = pathlight("--seed 1");
    terminal.shows("23×19 · seed 1").press(&format!("{RIGHT}{DOWN}\r")).shows("pick the goal");
    terminal.until("yellow start", |screen| at(screen, start).bgcolor() == YELLOW);
    terminal.press(&format!("{}{}\r", RIGHT.repeat(20), DOWN.repeat(15)));
    terminal.shows("Cost 27.63 in 21 steps").shows("Pick a new start");
    let screen = terminal.parser.screen();
    for cell in size.points() {
        let colour = match cell {
            _ if cell == start || cell == goal => YELLOW,
            _ if path.cells().contains(&cell) => GREEN,
            _ if !grid.is_free(cell) => RED,
            Point { x, y } if (x + y) % 2 == 1 => CHEQUER,
            _ => WHITE,
        };
        assert_eq!(at(screen, cell).bgcolor(), colour, "{cell}");
    }
    assert!(at(screen, start).contents() == "S" && at(screen, start).bold());

    terminal.press("r").shows("New random map");
    let screen = terminal.parser.screen();
    assert!(size.points().all(|cell| at(screen, cell).bgcolor() != GREEN));
    assert!(size.points().any(|cell| grid.is_free(cell) && at(screen, cell).bgcolor() == RED));
}

#[test]
fn clicks_pick_unless_the_mouse_is_left_alone() {
    let click = |x: i32, y: i32| format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", 4 + 2 * x, 3 + y);
    pathlight("--seed 1")
        .shows("Pick a start")
        .press(&(click(1, 1) + &click(21, 16)))
        .shows("Cost 27.63");

    let mut terminal = pathlight("--no-mouse");
    let mode = terminal.shows("Pick a start").parser.screen().mouse_protocol_mode();
    assert_eq!(mode, vt100::MouseProtocolMode::None);
}

#[test]
fn no_color_gives_mono_unless_a_theme_is_named() {
    let mut terminal = pathlight_with("NO_COLOR=1", "--seed 1 --start 1,1 --goal 21,16");
    let screen = terminal.shows("q quit").shows("##").shows("**").parser.screen();
    let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| screen.cell(row, column)));
    assert!(cells.all(|cell| cell.unwrap().bgcolor() == Color::Default));

    for (variables, flag) in [("", "--theme classic"), ("PATHLIGHT_THEME=classic", "")] {
        let mut terminal =
            pathlight_with(&format!("NO_COLOR=1 {variables}"), &format!("--seed 1 {flag}"));
        terminal.until("white", |screen| at(screen, Point::new(1, 1)).bgcolor() == WHITE);
    }
}

#[test]
fn a_piped_map_opens_solved_and_the_keys_still_work() {
    piped("S.#\n..G\n", "-", "Cost 2.41").press("ddd").shows("Cost 3 ");
}

#[test]
fn a_piped_map_of_unknown_symbols_opens_with_its_legend() {
    let mut terminal = piped("WWWWW\nW___W\nWWWWW\n", "-", "A guess at the legend");
    terminal.shows("--walls W").press("j3").shows("--cost _=3");
}

#[test]
fn a_given_path_opens_with_the_cursor_on_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map"), "S.#.G\n.....\n").unwrap();
    fs::write(folder.path().join("path"), "[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]").unwrap();
    let mut terminal = pathlight_in(folder.path(), "map --path path");
    terminal.shows("Cell 2,0").shows("wall").shows("your path").shows("Cost 4.83");
    terminal.press("w").shows("Optimal");
}

#[test]
fn keys_typed_ahead_of_a_save_are_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("level.txt");
    let mut terminal = pathlight("--generator empty --size 3x1");
    terminal.shows("Pick a start").press(&format!("ws{}\rl7s\rq", file.display()));
    assert!(terminal.ends().success());
    assert!(fs::read_to_string(file).unwrap().ends_with("\n#7.\n"));
}

#[test]
fn a_search_on_another_thread_reaches_the_screen_and_plays_to_its_end() {
    let mut terminal = pathlight("--generator empty --size 600x600 --start 0,0 --goal 9,0");
    terminal.shows("Cost 9 ").press(" ").shows("Playing").press(">>>>").shows("That is the goal");
}

#[test]
fn solve_colours_its_map_on_a_terminal() {
    let terminal = piped("S#G\n...\n", "solve -", "Expanded");
    let screen = terminal.parser.screen();
    let colours = [(0, 0), (0, 2), (1, 0), (1, 2)]
        .map(|(row, column)| screen.cell(row, column).unwrap().bgcolor());
    assert_eq!(colours, [YELLOW, RED, CHEQUER, GREEN]);
}

/// Only Unix has pipes among its files.
#[cfg(unix)]
#[test]
fn a_save_that_fails_after_quitting_is_reported() {
    // A save to a pipe waits for a reader, and fails when that leaves.
    let folder = tempfile::tempdir().unwrap();
    let at = folder.path().display();
    let mut terminal = script(&format!("cd '{at}' && mkfifo pipe && exec \"$0\" --size 2000x2000"));
    terminal.shows("Pick a start").press("spipe\r").shows("Writing pipe");
    terminal.press("\x03").until("restored terminal", |screen| !screen.alternate_screen());
    drop(fs::File::open(folder.path().join("pipe")).unwrap());
    assert_eq!(terminal.shows("cannot write pipe").ends().exit_code(), 2);
}
