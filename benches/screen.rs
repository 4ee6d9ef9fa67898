//! The time from a key to the end of its frame, through a 200×50 pseudo-terminal, in characters
//! and then in the pixels of a terminal with sixel graphics.
//!
//! `cargo bench --bench screen` uses generated maps. `-- MAP X,Y X,Y` adds a map of your own, with
//! a start and a goal.

#[cfg(unix)]
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/screen/terminal.rs"]
mod terminal;

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    let own: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let generated = |size: &'static str, goal: &'static str| {
        let map = ["--seed", "1", "--size", size, "--start", "1,1", "--goal", goal];
        (size.to_owned(), map.to_vec())
    };
    let mut maps = vec![
        generated("23x19", "21,16"),
        generated("1024x1024", "1022,1023"),
        generated("4096x4096", "4094,4095"),
    ];
    let mut large = vec![generated("512x512", "510,509"), generated("4096x4096", "4094,4095")];
    if let [map, start, goal] = &own[..] {
        let own = (map.clone(), vec![map, "--start", start, "--goal", goal]);
        maps.push(own.clone());
        large.push(own);
    }
    let mut table = latency::Table::default();
    maps.iter().for_each(|(name, arguments)| table.characters(name, arguments));
    for (name, arguments) in maps.iter().filter(|(name, _)| name != "4096x4096") {
        ["astar", "jps"].into_iter().for_each(|algorithm| table.edits(name, arguments, algorithm));
    }
    large.iter().for_each(|(name, arguments)| table.pixels(name, arguments));
}

#[cfg(unix)]
mod latency {
    use std::time::{Duration, Instant};

    use super::terminal::{HAS_SIXEL, PATHLIGHT, PATIENCE, QUESTION, SIXEL, Terminal};

    const PRESSES: usize = 60;
    /// The side panel, whose legend has a G too, begins after these.
    const MAP_COLUMNS: u16 = 160;
    /// Hiding the cursor is the last thing that a frame does.
    const END_OF_FRAME: &str = "\x1b[?25l";

    const END_OF_PICTURE: &str = "\x1b\\";
    /// Shorter than any playback at its own speed.
    const PLAYING_TIME: Duration = Duration::from_millis(2500);

    /// Milliseconds to the end of the first frame in which no search is still running. `keys` gives
    /// the key for each press.
    fn measure(terminal: &mut Terminal, keys: impl Fn(usize) -> String) -> Vec<f64> {
        terminal.settle(Duration::from_millis(200));
        let press = |index| {
            let (keys, began) = (keys(index), Instant::now());
            terminal.press(&keys);
            loop {
                let mut frame = Vec::new();
                while !frame.ends_with(END_OF_FRAME.as_bytes()) {
                    frame.extend(terminal.output.recv_timeout(PATIENCE).expect("a frame"));
                }
                let elapsed = began.elapsed();
                terminal.parser.process(&frame);
                if !terminal.parser.screen().contents().contains("Searching") {
                    return elapsed.as_secs_f64() * 1e3;
                }
            }
        };
        (0..PRESSES).map(press).collect()
    }

    /// The column and row of the goal's letter, from 1 as the mouse reports them.
    fn goal_on_screen(terminal: &Terminal) -> (u16, u16) {
        let screen = terminal.parser.screen();
        let mut places = (2..48).flat_map(|row| (0..MAP_COLUMNS).map(move |column| (row, column)));
        let is_goal = |&(row, column): &(u16, u16)| {
            screen.cell(row, column).is_some_and(|cell| cell.contents() == "G")
        };
        places
            .find(is_goal)
            .map(|(row, column)| (column + 1, row + 1))
            .expect("the goal is in view")
    }

    /// Milliseconds to the end of each key's frame, and to the end of the picture that follows it.
    fn measure_pictures(terminal: &mut Terminal, keys: impl Fn(usize) -> String) -> [Vec<f64>; 2] {
        terminal.settle(Duration::from_millis(500));
        let press = |index| {
            let began = Instant::now();
            terminal.press(&keys(index)).writes(END_OF_FRAME);
            let frame = began.elapsed();
            next_picture(terminal);
            (frame.as_secs_f64() * 1e3, began.elapsed().as_secs_f64() * 1e3)
        };
        let (frames, pictures) = (0..PRESSES).map(press).unzip();
        [frames, pictures]
    }

    /// Waits for a picture, and gives its length in bytes.
    fn next_picture(terminal: &mut Terminal) -> usize {
        terminal.writes(SIXEL);
        terminal.writes(END_OF_PICTURE).len()
    }

    /// Dijkstra on the whole map, at its first step.
    fn replay(arguments: &[&str], graphics: &str) -> Terminal {
        let command = [&[PATHLIGHT, "--algorithm", "dijkstra", "--graphics", graphics], arguments];
        let mut terminal = Terminal::run(&command.concat(), 200, 50);
        terminal.press(&"-".repeat(20));
        if graphics != "off" {
            terminal.writes(QUESTION);
            terminal.press(HAS_SIXEL);
        }
        terminal.shows("Cost").press("\x1b[H").shows("Step 0");
        terminal
    }

    /// A click on the timeline.
    fn seek(index: usize) -> String {
        format!("\x1b[<0;{};48M", 8 + index * 37 % 110)
    }

    /// Ten presses of one key, then ten of the other, and so on.
    fn either(keys: [&'static str; 2]) -> impl Fn(usize) -> String {
        move |index| keys[index / 10 % 2].to_owned()
    }

    #[derive(Default)]
    pub struct Table {
        /// The first row's median.
        baseline: Option<f64>,
    }

    impl Table {
        fn row(&mut self, name: &str, mut times: Vec<f64>) {
            times.sort_by(f64::total_cmp);
            let (median, worst) = (times[PRESSES / 2], times[PRESSES - 1]);
            let ratio = median / *self.baseline.get_or_insert(median);
            println!(
                "  {name:24} {median:6.2} ms median {worst:6.2} ms worst {ratio:6.1}× the first"
            );
        }

        pub fn characters(&mut self, name: &str, arguments: &[&str]) {
            println!("{name}, replaying Dijkstra");
            let terminal = &mut replay(arguments, "off");
            self.row("cursor move", measure(terminal, either(["l", "h"])));
            self.row("jump on the timeline", measure(terminal, seek));
            self.row("step on or back", measure(terminal, either([".", ","])));
            terminal.press("LLLLJJ");
            self.row("zoom", measure(terminal, either(["+", "-"])));
            terminal.press("+");
            self.row("pan, zoomed out", measure(terminal, either(["J", "K"])));
            terminal.press(&"+".repeat(20)).press("---");
            self.row("pan, zoomed in", measure(terminal, either(["J", "K"])));
        }

        /// Every key here changes the map or the goal, and is timed until the new path is drawn.
        pub fn edits(&mut self, name: &str, arguments: &[&str], algorithm: &str) {
            println!("{name}, until {algorithm} has the new path");
            let command = [&[PATHLIGHT, "--algorithm", algorithm, "--graphics", "off"], arguments];
            let terminal = &mut Terminal::run(&command.concat(), 200, 50);
            let goal = arguments.last().expect("the goal is the last argument");
            terminal.shows("Cost").press(&format!(":{goal}\r{}---kkk", "+".repeat(20)));
            self.row("wall drawn or erased", measure(terminal, |_| "w".to_owned()));

            let (column, row) = goal_on_screen(terminal);
            terminal.press(&format!("\x1b[<0;{column};{row}M"));
            let drag =
                |index: usize| format!("\x1b[<32;{};{row}M", column - 2 - 2 * (index as u16 % 4));
            self.row("goal dragged", measure(terminal, drag));
        }

        /// Every key here changes the picture, since otherwise none would be sent.
        pub fn pixels(&mut self, name: &str, arguments: &[&str]) {
            println!("{name}, replaying Dijkstra in pixels");
            let terminal = &mut replay(arguments, "auto");
            terminal.press(":200,200\r");
            let back_and_forth = |index: usize| ["l", "h"][index % 2].to_owned();
            let moves = measure_pictures(terminal, back_and_forth);
            let jumps = measure_pictures(terminal, seek);
            for (name, [frames, pictures]) in
                [("cursor move", moves), ("jump on the timeline", jumps)]
            {
                self.row(name, frames);
                self.row("  and its picture", pictures);
            }
            terminal.press("\x1b[H").settle(Duration::from_millis(500));
            terminal.press(" ");
            let (began, mut pictures, mut bytes) = (Instant::now(), 0, 0);
            while began.elapsed() < PLAYING_TIME {
                bytes += next_picture(terminal);
                pictures += 1;
            }
            let (rate, size) =
                (pictures as f64 / began.elapsed().as_secs_f64(), bytes / pictures / 1000);
            println!("  {:24} {rate:6.1} pictures a second, of {size} kB each", "playback");
        }
    }
}
