//! The event loop: wait, handle everything that has arrived, draw once.

mod autosaver;
#[cfg(unix)]
mod capabilities;
mod console;
mod detection;
mod input;
#[cfg(unix)]
mod signals;
mod terminal;
mod tty;
mod workers;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use autosaver::Autosaver;
use crossterm::event::Event;
use detection::Detection;
use ratatui::layout::Rect;
use terminal::Screen;
use workers::{Report, Workers};

use super::action::{Action, Effect, Message};
use super::app::{App, BlockingTask, History, Launch, Mode, fill_size};
use super::document::Document;
use super::file_watch::{FileWatch, Stamps, Watched};
use super::graphics::{Capabilities, Graphics, GraphicsMode, Painting};
use super::task::{Done, Kind};
use super::update::{replaces_request, update};
use super::{keymap, recovery::Folder, view::view};
use crate::grid::{Rules, Size};

const PLAYING_FRAME: Duration = Duration::from_millis(16);
const PROGRESS_FRAME: Duration = Duration::from_millis(100);
/// A hang-up that sends no signal is noticed only by looking.
const IDLE_LOOK: Duration = Duration::from_secs(1);
/// How long a frame waits for a task just begun, to spare a flash of "Searching".
const GRACE: Duration = Duration::from_millis(8);
/// An Esc that comes sooner after a blocking task began was typed ahead, and is not meant for it.
const REACTION: Duration = Duration::from_millis(200);
/// How long quitting waits for a file that is being written.
const LAST_WRITE: Duration = Duration::from_secs(10);

/// What the loop wakes for.
enum Wake {
    Input(Event),
    Task(Box<Report>),
    Recoverable(Vec<PathBuf>),
    SolverSaved,
    MapSaved(Stamps),
    /// The input thread is ready for the terminal to be asked about graphics.
    Listening,
    Capabilities(Capabilities),
    Painted(Painting),
    #[cfg(unix)]
    Signal(signals::Signal),
    HangUp,
}

/// Why the loop ended.
#[derive(Clone, Copy)]
enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(signals::Signal),
}

/// The size of the map that fills this terminal. It is an error if there is no terminal.
pub fn window_size() -> Result<Size> {
    terminal_area().map(|area| fill_size(area, false))
}

/// Whether the terminal says that it has no colours and cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}

fn terminal_area() -> Result<Rect> {
    const ADVICE: &str = "the screen needs a terminal; in a script, use `pathlight solve MAP`";
    let has_keyboard =
        io::stdin().is_terminal() || !cfg!(unix) || std::fs::File::open("/dev/tty").is_ok();
    ensure!(io::stdout().is_terminal() && has_keyboard, ADVICE);
    ensure!(
        !is_dumb_terminal(),
        "the screen needs a terminal that can move its cursor, and TERM is dumb; \
         use `pathlight solve MAP`"
    );
    let (width, height) = crossterm::terminal::size().context(ADVICE)?;
    Ok(Rect::new(0, 0, width, height))
}

/// Shows the screen until the user leaves.
pub fn run(launch: Launch, mouse: bool, graphics: GraphicsMode) -> Result<()> {
    let (app, area) = (App::new(launch), terminal_area()?);
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    signals::listen(sender.clone()).context("cannot listen for signals")?;
    let screen = Screen::open(mouse).context("cannot set up the terminal")?;
    let (detection, waker) = (Detection::default(), sender.clone());
    let graphics = Graphics::new(graphics, move |painting| _ = waker.send(Wake::Painted(painting)));
    input::listen(sender.clone(), detection.clone()).context("cannot read the keyboard")?;
    let start = |folder| Autosaver::start(folder, sender.clone());
    let autosaver = Folder::of_user().map(start).transpose().context("cannot start a thread")?;
    let (solver, waker) = (app.given.as_ref().and_then(|it| it.solver_file()), sender.clone());
    let watch = solver.map(|file| {
        let watched = Watched { known: Stamps::of([file]), is_wary: false };
        FileWatch::start(watched, move |_| _ = waker.send(Wake::SolverSaved))
    });
    let _watch = watch.transpose().context("cannot start a thread")?;
    let mut runtime = Runtime {
        app,
        screen,
        receiver,
        held: VecDeque::new(),
        workers: Workers::new(sender.clone()),
        sender,
        map_watch: None,
        autosaver,
        graphics,
        detection,
        asked: Instant::now(),
        task_began: Instant::now(),
        ticked: Instant::now(),
        ending: None,
    };
    let result = runtime.send(Message::Resize(area)).and_then(|()| runtime.run());
    let written = runtime.leave();
    #[cfg(unix)]
    if let Some(Ending::Signal(signal)) = runtime.ending {
        signal.obey()?;
    }
    written?;
    // Once the terminal has gone, failing to draw on it is no news.
    if io::stdout().is_terminal() { result.context("cannot use the terminal") } else { Ok(()) }
}

struct Runtime {
    app: App,
    screen: Screen,
    sender: Sender<Wake>,
    receiver: Receiver<Wake>,
    map_watch: Option<FileWatch>,
    /// Input that waits for a blocking task, so that typing ahead means the same however long it is.
    held: VecDeque<Event>,
    workers: Workers,
    /// `None` if the user has no folder for recovery files.
    autosaver: Option<Autosaver>,
    graphics: Graphics,
    detection: Detection,
    asked: Instant,
    task_began: Instant,
    ticked: Instant,
    ending: Option<Ending>,
}

impl Runtime {
    fn run(&mut self) -> io::Result<()> {
        while self.ending.is_none() {
            self.with_autosaver(Autosaver::follow);
            self.draw()?;
            let mut next = self.wait();
            self.tick()?;
            // A frame is drawn now and then even if input never pauses.
            let deadline = Instant::now() + PROGRESS_FRAME;
            while let Some(wake) = next.take() {
                self.handle(wake)?;
                if self.ending.is_none() && Instant::now() < deadline {
                    let grace = if self.app.is_working() { GRACE } else { Duration::ZERO };
                    let wait = grace.saturating_sub(self.task_began.elapsed());
                    next = self.receiver.recv_timeout(wait).ok();
                }
            }
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        let Self { app, graphics, .. } = self;
        if graphics.wants_to_ask(app) {
            self.detection.request()?;
        }
        app.has_graphics = graphics.is_ready(app);
        self.screen.draw(|frame| {
            // The terminal may have changed size since its last event.
            if frame.area() != app.area {
                update(app, Message::Resize(frame.area()));
            }
            view(app, frame);
            graphics.draw(app, frame.buffer_mut());
        })?;
        let pictures = graphics.take_output();
        terminal::set_clean_up(graphics.clean_up());
        self.screen.send(&pictures)
    }

    /// The next thing to handle, or nothing if it is time for a frame.
    fn wait(&mut self) -> Option<Wake> {
        if self.app.is_working() {
            return self.receiver.recv_timeout(PROGRESS_FRAME).ok();
        } else if self.app.is_playing() {
            let wait = PLAYING_FRAME.saturating_sub(self.ticked.elapsed());
            return self.receiver.recv_timeout(wait).ok();
        }
        loop {
            let time_to_next_write =
                self.autosaver.as_ref().and_then(Autosaver::time_to_next_write);
            match self.receiver.recv_timeout(time_to_next_write.unwrap_or(IDLE_LOOK)) {
                Ok(wake) => return Some(wake),
                Err(_) if io::stdout().is_terminal() => self.with_autosaver(Autosaver::follow),
                Err(_) => return Some(Wake::HangUp),
            }
        }
    }

    fn tick(&mut self) -> io::Result<()> {
        let elapsed = std::mem::replace(&mut self.ticked, Instant::now()).elapsed();
        if self.app.is_playing() { self.send(Message::Tick(elapsed)) } else { Ok(()) }
    }

    fn handle(&mut self, wake: Wake) -> io::Result<()> {
        match wake {
            // Even at its old size, a terminal that shrank in between has lost part of the frame.
            Wake::Input(Event::Resize(width, height)) => {
                self.screen.repaint()?;
                self.graphics.start_again();
                self.send(Message::Resize(Rect::new(0, 0, width, height)))?;
            }
            Wake::Input(event) if self.app.mode() == Mode::Busy => self.interrupt_or_hold(event)?,
            Wake::Input(event) => self.held.push_back(event),
            Wake::Task(report) => match self.workers.receive(*report) {
                Some(finished) => self.send(Message::Finished(finished))?,
                None => self.workers.dispatch(),
            },
            Wake::SolverSaved => self.send(Message::SolverSaved)?,
            Wake::MapSaved(stamps) => self.send(Message::MapSaved(stamps))?,
            Wake::Recoverable(files) => self.send(Message::Recoverable(files))?,
            Wake::Listening => {
                self.asked = Instant::now();
                self.screen.send(detection::QUESTION)?;
            }
            Wake::Capabilities(capabilities) => self.graphics.set_capabilities(capabilities),
            Wake::Painted(painting) => {
                if let Err(error) = self.graphics.receive(painting) {
                    self.app.refuse(format!("Cannot draw the map in pixels: {error}"));
                }
            }
            Wake::HangUp => self.ending = Some(Ending::Quit),
            #[cfg(unix)]
            Wake::Signal(signal) if signal.is_fatal() => self.ending = Some(Ending::Signal(signal)),
            #[cfg(unix)]
            Wake::Signal(signal) if signal.is_continue() => {
                self.screen.take()?;
                self.graphics.start_again();
            }
            #[cfg(unix)]
            Wake::Signal(signal) => {
                self.with_autosaver(Autosaver::flush);
                signal.obey()?;
            }
        }
        while self.app.mode() != Mode::Busy
            && self.ending.is_none()
            && let Some(event) = self.held.pop_front()
        {
            let split =
                event.as_key_event().and_then(|key| keymap::as_esc_and_key(self.app.mode(), key));
            if let Some(keys) = split {
                keys.into_iter().rev().for_each(|key| self.held.push_front(Event::Key(key)));
            } else if let Some(message) = self.message(event) {
                self.send(message)?;
            }
        }
        Ok(())
    }

    fn interrupt_or_hold(&mut self, event: Event) -> io::Result<()> {
        let can_cancel = self.app.blocking.as_ref().is_some_and(|task| task.can_cancel);
        let action_in = |mode| keymap::action(mode, event.as_key_event()?);
        match (action_in(Mode::Busy), action_in(self.app.mode_when_unblocked())) {
            (Some(Action::Cancel), _) if can_cancel && self.task_began.elapsed() > REACTION => {
                self.held.clear();
                self.send(Message::Action(Action::Cancel))
            }
            (Some(action @ (Action::QuitNow | Action::Suspend)), _) => {
                self.send(Message::Action(action))
            }
            (_, Some(action)) if self.held.is_empty() && replaces_request(&self.app, action) => {
                self.send(Message::Action(action))
            }
            _ => {
                self.held.push_back(event);
                Ok(())
            }
        }
    }

    fn message(&self, event: Event) -> Option<Message> {
        match event {
            Event::Key(key) => keymap::action(self.app.mode(), key).map(Message::Action),
            Event::Mouse(mouse) => Some(Message::Mouse(mouse)),
            Event::Paste(text) => Some(Message::Paste(text)),
            _ => None,
        }
    }

    /// Updates the app, and carries out what it asks for.
    fn send(&mut self, message: Message) -> io::Result<()> {
        update(&mut self.app, message);
        self.graphics.app_changed();
        for effect in std::mem::take(&mut self.app.effects) {
            match effect {
                Effect::Run(task) if task.is_quick() => {
                    if let Some(finished) = self.workers.run_now(*task) {
                        self.send(Message::Finished(finished))?;
                    }
                }
                Effect::Run(task) => {
                    self.task_began = Instant::now();
                    self.workers.queue(*task);
                }
                Effect::Shelve(document, rules) => {
                    self.autosaver
                        .iter_mut()
                        .for_each(|autosaver| autosaver.update(&document, rules));
                }
                Effect::Discard(id) => {
                    self.autosaver.iter_mut().for_each(|autosaver| autosaver.discard(id));
                }
                Effect::Watch(watched) => self.watch(watched),
                Effect::Suspend => {
                    // A stopped program may be killed without ever running again.
                    self.with_autosaver(Autosaver::flush);
                    self.detection.linger(self.asked);
                    #[cfg(unix)]
                    signals::suspend()?;
                }
                Effect::Quit => self.ending = Some(Ending::Quit),
            }
        }
        self.workers.dispatch();
        self.with_autosaver(Autosaver::follow);
        Ok(())
    }

    /// Watches these files of the map, and no others.
    fn watch(&mut self, watched: Option<Watched>) {
        let waker = self.sender.clone();
        let saved = move |stamps| _ = waker.send(Wake::MapSaved(stamps));
        let watch = watched.map(|watched| FileWatch::start(watched, saved)).transpose();
        self.map_watch = watch.unwrap_or_else(|error| {
            self.app.refuse(format!("Cannot follow the map's file: {error}"));
            None
        });
    }

    /// Shows the autosaver the drawing that is on screen.
    fn with_autosaver(&mut self, show: fn(&mut Autosaver, &Document, Rules)) {
        if let Some(autosaver) = &mut self.autosaver {
            show(autosaver, &self.app.document, self.app.panes.focused().rules);
        }
    }

    /// Gives the terminal back, finishes all writing, and says where any unsaved edits are.
    fn leave(&mut self) -> Result<()> {
        // Writing the drawing may need the memory that these hold.
        self.app.history = History::default();
        self.app.panes.iter_mut().for_each(|pane| pane.search = None);
        self.with_autosaver(Autosaver::update);
        self.detection.linger(self.asked);
        terminal::restore();
        let written = self.finish_writing();
        self.with_autosaver(Autosaver::flush);
        for note in self.autosaver.iter().flat_map(Autosaver::notes) {
            // The terminal may be gone.
            writeln!(io::stderr(), "note: {note}").ok();
        }
        written
    }

    /// Lets an export remove its temporary file, and a save end. A save that fails is an error.
    fn finish_writing(&mut self) -> Result<()> {
        let save = self.app.blocking.take().filter(|task| !task.can_cancel);
        let (deadline, mut done) = (Instant::now() + LAST_WRITE, None);
        while self.workers.is_running(Kind::Write)
            && let Some(wait) = deadline.checked_duration_since(Instant::now())
            && let Ok(wake) = self.receiver.recv_timeout(wait)
        {
            if let Wake::Task(report) = wake
                && let Some(finished) = self.workers.receive(*report)
                && save.as_ref().is_some_and(|save| save.ticket.is_for(&finished.claim))
            {
                done = Some(*finished.done);
            }
        }
        let Some(BlockingTask { doing, .. }) = save else { return Ok(()) };
        match done {
            Some(Done::Failed(problem)) => bail!(problem),
            Some(Done::Unconfirmed(write, _)) => {
                bail!("{} exists, and was left as it was", write.path.display())
            }
            Some(Done::Saved(saved)) => {
                self.app.document.saved_version = saved.version;
                Ok(())
            }
            Some(_) => Ok(()),
            None => bail!("{doing} did not end"),
        }
    }
}
