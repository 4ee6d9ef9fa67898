//! The time from a key to the end of its frame, through a 200×50 pseudo-terminal.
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
    if let [map, start, goal] = &own[..] {
        maps.push((map.clone(), vec![map, "--start", start, "--goal", goal]));
    }
    latency::report(&maps);
}

#[cfg(unix)]
mod latency {
    use std::time::{Duration, Instant};

    use super::terminal::{PATHLIGHT, PATIENCE, Terminal};

    const PRESSES: usize = 60;
    /// Hiding the cursor is the last thing that a frame does.
    const END_OF_FRAME: &[u8] = b"\x1b[?25l";

    /// Milliseconds, sorted. `keys` gives the key for each press.
    fn measure(terminal: &mut Terminal, keys: impl Fn(usize) -> String) -> Vec<f64> {
        terminal.settle(Duration::from_millis(200));
        let press = |index| {
            let (keys, began, mut frame) = (keys(index), Instant::now(), Vec::new());
            terminal.press(&keys);
            while !frame.ends_with(END_OF_FRAME) {
                frame.extend(terminal.output.recv_timeout(PATIENCE).expect("a frame"));
            }
            let elapsed = began.elapsed();
            terminal.parser.process(&frame);
            elapsed.as_secs_f64() * 1e3
        };
        let mut times: Vec<f64> = (0..PRESSES).map(press).collect();
        times.sort_by(f64::total_cmp);
        times
    }

    pub fn report(maps: &[(String, Vec<&str>)]) {
        let mut baseline = None;
        let mut row = |name: &str, times: Vec<f64>| {
            let (median, worst) = (times[PRESSES / 2], times[PRESSES - 1]);
            let ratio = median / *baseline.get_or_insert(median);
            println!(
                "  {name:24} {median:6.2} ms median {worst:6.2} ms worst {ratio:6.1}× the first"
            );
        };
        for (name, arguments) in maps {
            println!("{name}, replaying Dijkstra");
            let command = [&[PATHLIGHT, "--algorithm", "dijkstra"], &arguments[..]].concat();
            let terminal = &mut Terminal::run(&command, 200, 50);
            terminal.shows("Cost").press(&"-".repeat(20)).press("\x1b[H").shows("Step 0");
            let seek = |index: usize| format!("\x1b[<0;{};48M", 5 + index * 37 % 115);
            let either =
                |keys: [&'static str; 2]| move |index: usize| keys[index / 10 % 2].to_owned();
            row("cursor move", measure(terminal, either(["l", "h"])));
            row("jump on the timeline", measure(terminal, seek));
            row("step on or back", measure(terminal, either([".", ","])));
            terminal.press("LLLLJJ");
            row("zoom", measure(terminal, either(["+", "-"])));
            terminal.press("+");
            row("pan, zoomed out", measure(terminal, either(["J", "K"])));
            terminal.press(&"+".repeat(20)).press("---");
            row("pan, zoomed in", measure(terminal, either(["J", "K"])));
        }
    }
}
