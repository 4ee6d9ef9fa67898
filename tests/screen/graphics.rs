//! Large maps in pixels, with the test playing the part of a terminal that has graphics.

use super::terminal::{HAS_SIXEL, QUESTION, SIXEL};
use super::*;

const LARGE: &str = "--seed 1 --size 400x400 --generator empty --start 5,5 --goal 390,390";
/// Enough to go from two columns a cell to the whole map.
const ZOOM_OUT: &str = "------------";
const LACKS_SIXEL: &str = "\x1b[?62;22c\x1b[6;20;10t\x1b[0n";

/// The whole large map, in a terminal that has just been asked about its graphics.
fn asked(arguments: &str) -> Terminal {
    let mut terminal = pathlight(&format!("{LARGE} {arguments}"));
    terminal.shows("Cost").press(ZOOM_OUT).writes(QUESTION);
    terminal
}

/// The width and height of the next sixel picture.
fn next_picture(terminal: &mut Terminal) -> [usize; 2] {
    terminal.writes(SIXEL);
    let picture = terminal.writes("\x1b\\");
    let mut numbers = picture.split([';', '#']).skip(2).map(|number| number.parse().unwrap());
    [(); 2].map(|()| numbers.next().unwrap())
}

/// Everything that is written until the program has quit.
fn rest(terminal: &mut Terminal) -> String {
    terminal.press("q").writes("\x1b[?1049l")
}

#[test]
fn a_large_map_is_drawn_in_square_pixels_and_again_when_it_changes() {
    let mut terminal = asked("");
    let [width, height] = next_picture(terminal.press(HAS_SIXEL));
    assert!(width == height && width > 300, "{width}×{height}");
    assert!(!terminal.parser.screen().contents().contains(['▀', '▄']));
    assert_eq!(next_picture(terminal.press("L")), [width, height]);
    terminal.press(&"+".repeat(20)).shows("closest zoom");
    assert!(!rest(&mut terminal).contains(SIXEL));
}

#[test]
fn a_picture_leaves_out_the_panel_above_it_and_returns_when_that_closes() {
    let mut terminal = asked("");
    let whole = next_picture(terminal.press(HAS_SIXEL));
    terminal.press("x").writes("Export");
    let part = next_picture(&mut terminal);
    assert!(part[0] == whole[0] && part[1] < whole[1], "{part:?} of {whole:?}");
    assert_eq!(next_picture(terminal.press("\x1b")), whole);
}

#[test]
fn a_click_on_a_picture_picks_the_cell_that_it_would_pick_in_characters() {
    let picked = |answer| {
        let mut terminal = asked("");
        terminal.press(answer).press("\x1b[<0;30;9M\x1b[<0;30;9m").shows("pick the goal");
        let screen = terminal.parser.screen().contents();
        let (_, rest) = screen.split_once("Start ").unwrap();
        rest.split_whitespace().next().unwrap().parse::<pathlight::grid::Point>().unwrap()
    };
    assert_eq!(picked(HAS_SIXEL), picked(LACKS_SIXEL));
}

#[test]
fn a_resize_asks_again_since_the_font_may_have_changed() {
    let mut terminal = asked("");
    let [width, _] = next_picture(terminal.press(HAS_SIXEL));
    let size = terminal.master.get_size().unwrap();
    terminal.master.resize(portable_pty::PtySize { pixel_width: 1, ..size }).unwrap();
    terminal.writes(QUESTION);
    terminal.press(&HAS_SIXEL.replace("6;20;10t", "6;40;20t"));
    while next_picture(&mut terminal)[0] == width {}
}

#[test]
fn keys_around_the_question_are_not_lost_whether_or_not_it_is_answered() {
    for (answer, has_pictures) in [("", false), (LACKS_SIXEL, false), (HAS_SIXEL, true)] {
        let mut terminal = asked("");
        terminal.press(&format!(":17\x1b[D\x1b[200~2\x1b[201~{RIGHT}{answer},34\r"));
        terminal.shows("127,34");
        if has_pictures {
            next_picture(terminal.press("L"));
        } else {
            assert!(!rest(&mut terminal).contains(SIXEL));
        }
    }
}

#[test]
fn nothing_is_asked_for_a_map_that_fits_nor_where_graphics_are_unwanted() {
    for command in [
        "\"$0\" --seed 1 --start 1,1 --goal 21,16 --graphics on".to_owned(),
        format!("\"$0\" {LARGE} --graphics off"),
        format!("\"$0\" {LARGE} --theme mono"),
        format!("TMUX=socket \"$0\" {LARGE}"),
    ] {
        let mut terminal = script(&command);
        let mut written = terminal.writes("Cost");
        written += &terminal.press(ZOOM_OUT).press(":").writes("Go");
        written += &terminal.press("2,9\r").writes("Pick");
        written += &rest(&mut terminal);
        assert!(!written.contains("\x1b[c") && !written.contains(SIXEL), "{command}");
    }
}

#[test]
fn the_flag_or_the_terminals_name_chooses_the_protocol() {
    next_picture(pathlight(&format!("{LARGE} --graphics on")).shows("Cost").press(ZOOM_OUT));
    for (name, answer, picture) in [
        ("TERM=xterm-kitty", LACKS_SIXEL, "\x1b_Ga=T,"),
        ("TERM_PROGRAM=iTerm.app", HAS_SIXEL, "\x1b]1337;File="),
    ] {
        let mut terminal = script(&format!("{name} \"$0\" {LARGE}"));
        terminal.shows("Cost").press(ZOOM_OUT).writes(QUESTION);
        terminal.press(answer).writes(picture);
    }
}

#[test]
fn kitty_has_a_new_picture_before_the_old_one_goes_and_none_is_left() {
    let mut terminal = pathlight_with("TERM=xterm-kitty", LARGE);
    terminal.shows("Cost").press(ZOOM_OUT).writes(QUESTION);
    terminal.press(LACKS_SIXEL).writes("a=T,f=100,i=");
    let first = terminal.writes(",");
    assert!(!terminal.press("L").writes("a=T,f=100,i=").contains("a=d"));
    assert_ne!(terminal.writes(","), first);
    assert!(terminal.writes(&format!("a=d,d=I,i={first},")).contains("m=0;"));
    // In characters there is no picture.
    terminal.press(&"+".repeat(12)).writes("a=d,d=I");
    terminal.press(ZOOM_OUT).writes("a=T,");
    assert!(rest(&mut terminal).contains("a=d,d=A"));
}

#[test]
fn an_answer_that_comes_late_still_counts() {
    let mut terminal = asked("");
    terminal.settle(std::time::Duration::from_millis(2500));
    next_picture(terminal.press(HAS_SIXEL));
}

#[test]
fn an_inherited_name_leaves_the_map_in_characters() {
    let mut terminal = pathlight_with("TERM_PROGRAM=vscode LC_TERMINAL=iTerm2", LARGE);
    terminal.shows("Cost").press(ZOOM_OUT).writes(QUESTION);
    terminal.press(LACKS_SIXEL).press(":9,9\r").shows("9,9");
    assert!(terminal.parser.screen().contents().contains(['▀', '▄', '▗', '▖', '▝', '▐', '▟']));
    assert!(!rest(&mut terminal).contains("1337"));
}
