//! The whole app, driven by keys and read from its screen.

mod drawing;
mod editing;
mod files;
mod following;
mod given;
mod ground;
mod importing;
mod large_maps;
mod learning;
mod looks;
mod pasting;
mod picking;
mod playback;
mod random_input;
mod rules;
mod settings;

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::{Terminal, backend::TestBackend};

use super::action::{Effect, Message};
use super::app::{App, Launch, Source};
use super::file_watch::Stamps;
use super::task::Finished;
use super::{keymap, update::update, view::view};
use crate::export::Origin;
use crate::formats::{self, Map, ReadOptions};
use crate::generate::{Density, Generator};
use crate::grid::{Cell, Point};
use crate::pathfinding::{Path, Planner, Settings};
use crate::scene::{Role, Square, Theme};
use crate::tui::document::{Ends, Recipe};

/// The runtime, without a terminal, threads or a clock.
struct Driver {
    app: App,
    /// While this is a list, the results of tasks wait in it instead of arriving.
    late: Option<Vec<Finished>>,
    planner: Option<Planner>,
    /// The map's files, as they were when the app last heard of them.
    watched: Option<Stamps>,
    has_quit: bool,
}

impl Driver {
    /// An 80×24 terminal that shows a map, given as its rows separated by spaces.
    fn with_map(rows: &str) -> Self {
        let text = rows.replace(' ', "\n");
        let opened = formats::read(text.as_bytes(), &ReadOptions::default()).unwrap();
        let (origin, density) = (Origin::of(&opened), Density::default());
        Self::launch(
            opened.into_map(),
            Source::Opened { file: None, reading: None, origin, density },
        )
    }

    fn generated(generator: Generator, size: &str, seed: u64) -> Self {
        let recipe = Recipe { generator, density: Density::default(), seed };
        let grid = recipe.generate(size.parse().unwrap()).unwrap();
        Self::launch(Map::new(grid), Source::Generated(recipe))
    }

    /// The map that fills the window, with a path across it.
    fn solved() -> Self {
        let mut driver = Self::generated(Generator::Random, "23x19", 1);
        driver.press(":1,1 Enter Enter :21,16 Enter Enter");
        driver
    }

    fn launch(map: Map, source: Source) -> Self {
        Self::launch_with(map, source, None)
    }

    fn launch_with(map: Map, source: Source, given: Option<super::Given>) -> Self {
        let app = App::new(Launch {
            map,
            source,
            settings: Settings::default(),
            theme: Theme::Classic,
            size: None,
            given,
            read_options: ReadOptions::default(),
            notes: Vec::new(),
            entropy: 0,
            learner: Default::default(),
            opening: None,
        });
        let mut driver = Self { app, late: None, planner: None, watched: None, has_quit: false };
        driver.resize(80, 24);
        driver
    }

    fn send(&mut self, message: Message) -> &mut Self {
        update(&mut self.app, message);
        for effect in std::mem::take(&mut self.app.effects) {
            match effect {
                Effect::Run(task) => match (task.run(&mut self.planner), &mut self.late) {
                    (finished, Some(late)) => late.extend(finished),
                    (Some(finished), None) => _ = self.send(Message::Finished(finished)),
                    (None, None) => {}
                },
                Effect::Watch(watched) => self.watched = watched.map(|it| it.known),
                Effect::Quit => self.has_quit = true,
                Effect::Suspend | Effect::Shelve(..) | Effect::Discard(_) => {}
            }
        }
        self
    }

    /// Presses keys separated by spaces: names such as `Enter` and `C-r`, or text. `*3` repeats one.
    fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split(' ') {
            let (word, times) = word.split_once('*').unwrap_or((word, "1"));
            for _ in 0..times.parse().unwrap() {
                key_events(word).into_iter().for_each(|event| self.key(event));
            }
        }
        self
    }

    fn key(&mut self, event: KeyEvent) {
        if let Some(action) = keymap::action(self.app.mode(), event) {
            self.send(Message::Action(action));
        }
    }

    fn mouse(&mut self, kind: MouseEventKind, Position { x, y }: Position) -> &mut Self {
        let modifiers = KeyModifiers::NONE;
        self.send(Message::Mouse(MouseEvent { kind, column: x, row: y, modifiers }))
    }

    /// Presses on the first cell, moves through the others, and lets go on the last.
    fn drag(&mut self, button: MouseButton, cells: &[(i32, i32)]) -> &mut Self {
        let places: Vec<Position> = cells.iter().map(|&cell| self.place(cell)).collect();
        self.mouse(MouseEventKind::Down(button), places[0]);
        for &place in &places[1..] {
            self.mouse(MouseEventKind::Drag(button), place);
        }
        self.mouse(MouseEventKind::Up(button), places[places.len() - 1])
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Message::Resize(Rect::new(0, 0, width, height)))
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        for _ in 0..milliseconds / 125 {
            self.send(Message::Tick(Duration::from_millis(125)));
        }
        self
    }

    fn buffer(&self) -> Buffer {
        let backend = TestBackend::new(self.app.area.width, self.app.area.height);
        let mut terminal = Terminal::new(backend).unwrap();
        terminal.draw(|frame| view(&self.app, frame)).unwrap().buffer.clone()
    }

    fn text_in(&self, area: Rect) -> String {
        let buffer = self.buffer();
        let line = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
        area.rows().map(|row| format!("{}\n", line(row).trim_end())).collect()
    }

    fn text(&self) -> String {
        self.text_in(self.app.area)
    }

    /// Whether the screen has this text, however the side panel wraps and spaces it.
    fn has(&self, text: &str) -> bool {
        let panel = self.text_in(self.app.layout().panel).replace('│', " ");
        let flat = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        flat(&self.text()).contains(text) || flat(&panel).contains(text)
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.has(text), "no {text:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.has(text), "{text:?} in:\n{}", self.text());
        self
    }

    /// The top left character of a cell that is in view.
    fn place(&self, (x, y): (i32, i32)) -> Position {
        self.app.projection(0).unwrap().place_of(Point::new(x, y)).unwrap().as_position()
    }

    #[track_caller]
    fn paints(&mut self, cell: (i32, i32), role: Role) -> &mut Self {
        let tile = self.app.projection(0).unwrap().place_of(Point::new(cell.0, cell.1)).unwrap();
        let is_large = self.app.zoom().is_large();
        let square = Square { is_odd: is_large || (cell.0 + cell.1) % 2 == 1, ..role.into() };
        let wanted = self.app.theme.colour(square);
        let shown = self.buffer()
            [Position::new(tile.right() - 1 - u16::from(!is_large), tile.bottom() - 1)]
        .bg;
        assert_eq!(shown, Color::Indexed(wanted), "{cell:?} as {role:?} in:\n{}", self.text());
        self
    }

    fn path(&self) -> Option<&Path> {
        self.app.panes.focused().solution()?.outcome.path()
    }

    /// The map as [`Self::with_map`] takes it, without its endpoints.
    fn rows(&self) -> String {
        let rows =
            self.app.document.grid.rows().map(|row| String::from_iter(row.map(Cell::symbol)));
        Vec::from_iter(rows).join(" ")
    }
}

fn key_events(word: &str) -> Vec<KeyEvent> {
    use KeyCode::{Backspace, Char, Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
    let named = [Backspace, Down, End, Enter, Esc, Home, Left, Right, Tab, Up];
    if let Some(code) = named.into_iter().find(|code| format!("{code:?}") == word) {
        vec![code.into()]
    } else if let Some(letters) = word.strip_prefix("C-") {
        letters.chars().map(|letter| KeyEvent::new(Char(letter), KeyModifiers::CONTROL)).collect()
    } else {
        word.replace("Space", " ").chars().map(|letter| Char(letter).into()).collect()
    }
}
