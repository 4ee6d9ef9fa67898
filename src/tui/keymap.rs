//! The one table of keys. Dispatch, the footer, the help and the README's table all come from it.

use crossterm::event::KeyCode::{
    BackTab, Backspace, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::action::Action::{self, Adjust, Ask, Move, Next, Select};
use super::action::{Edit, Field, Question, Turn, Watch};
use super::app::{App, Mode};
use Key::{Ctrl, Plain, Shift};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// Never a character, which carries its own case.
    Shift(KeyCode),
    Ctrl(char),
}

pub struct Binding {
    pub modes: &'static [Mode],
    /// The keys as the user reads them.
    pub label: &'static str,
    /// What they do, for the help. Empty for a key that only the footer shows, when it applies.
    pub help: &'static str,
    pub keys: &'static [(Key, Action)],
    /// The word for the footer, when the keys are worth offering.
    pub footer: fn(&App) -> Option<&'static str>,
}

const MAP: &[Mode] = &[Mode::Map];
const LISTS: &[Mode] = &[Mode::Help, Mode::Settings, Mode::Ranking];

const fn letter(letter: char) -> Key {
    Plain(Char(letter))
}

const fn cost(cost: u8) -> (Key, Action) {
    (letter((b'0' + cost) as char), Action::Edit(Edit::Cost(cost)))
}

fn unlisted(_: &App) -> Option<&'static str> {
    None
}

const fn bind(
    modes: &'static [Mode],
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
    footer: fn(&App) -> Option<&'static str>,
) -> Binding {
    Binding { modes, label, help, keys, footer }
}

/// In the order of the help and the footer.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(MAP, "←↑↓→", "move the cursor (or hjkl)", &[
        (Plain(Left), Move(-1, 0)), (Plain(Up), Move(0, -1)),
        (Plain(Down), Move(0, 1)), (Plain(Right), Move(1, 0)),
        (letter('h'), Move(-1, 0)), (letter('k'), Move(0, -1)),
        (letter('j'), Move(0, 1)), (letter('l'), Move(1, 0)),
    ], |app| app.playback.is_none().then_some("move")),
    bind(MAP, "Shift ←→", "move by ten (or HJKL)", &[
        (Shift(Left), Move(-10, 0)), (Shift(Up), Move(0, -10)),
        (Shift(Down), Move(0, 10)), (Shift(Right), Move(10, 0)),
        (letter('H'), Move(-10, 0)), (letter('K'), Move(0, -10)),
        (letter('J'), Move(0, 10)), (letter('L'), Move(10, 0)),
    ], unlisted),
    bind(MAP, "Enter", "pick the start, then goal", &[(Plain(Enter), Action::Pick)],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("pick")),
    bind(MAP, "G", "add or remove a goal", &[(letter('G'), Action::ToggleGoal)], unlisted),
    bind(MAP, "r", "new map", &[(letter('r'), Action::NewMap)],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("new map")),
    bind(MAP, "g", "next generator", &[(letter('g'), Next(Field::Generator))],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("generator")),
    bind(MAP, ":", "go to a typed cell", &[(letter(':'), Ask(Question::GoTo))], unlisted),
    bind(MAP, "+ -", "zoom in, out (or wheel)", &[
        (letter('+'), Action::Zoom(Turn::Up)), (letter('='), Action::Zoom(Turn::Up)),
        (letter('-'), Action::Zoom(Turn::Down)),
    ], |_| Some("zoom")),
    bind(MAP, "Space", "play or pause the search", &[(letter(' '), Action::Watch(Watch::PlayOrPause))],
        |app| app.document.ends.both().map(|_| if app.is_playing() { "pause" } else { "play" })),
    bind(MAP, ". ,", "one step on, or back", &[
        (letter('.'), Action::Watch(Watch::Step(Turn::Up))),
        (letter(','), Action::Watch(Watch::Step(Turn::Down))),
    ], |app| app.playback.map(|_| "step")),
    bind(MAP, "> <", "play faster, slower", &[
        (letter('>'), Action::Watch(Watch::Speed(Turn::Up))),
        (letter('<'), Action::Watch(Watch::Speed(Turn::Down))),
    ], |app| app.playback.map(|_| "speed")),
    bind(MAP, "Home End", "first step, last step", &[
        (Plain(Home), Action::Watch(Watch::First)), (Plain(End), Action::Watch(Watch::Last)),
    ], |app| app.playback.map(|_| "ends")),
    bind(MAP, "a", "next algorithm", &[(letter('a'), Next(Field::Algorithm))],
        |app| (!app.pen.is_down).then_some("algorithm")),
    bind(MAP, "d", "next diagonal rule", &[(letter('d'), Next(Field::Diagonal))],
        |app| (!app.pen.is_down).then_some("diagonals")),
    bind(MAP, "m", "settings, and a ranking", &[(letter('m'), Action::Settings)],
        |app| (!app.pen.is_down).then_some("settings")),
    bind(MAP, "o", "next overlay", &[(letter('o'), Next(Field::Overlay))],
        |app| app.document.ends.both().map(|_| "overlay")),
    bind(MAP, "v", "two searches side by side", &[(letter('v'), Action::Compare)],
        |app| Some(if app.panes.is_split() { "one view" } else { "compare" }).filter(|_| !app.pen.is_down)),
    bind(MAP, "Tab", "switch sides", &[
        (Plain(Tab), Action::SwitchSide), (Plain(BackTab), Action::SwitchSide),
    ], |app| app.panes.is_split().then_some("side")),
    bind(MAP, "w", "toggle a wall", &[(letter('w'), Action::Edit(Edit::ToggleWall))],
        |app| app.playback.is_none().then_some("wall")),
    bind(MAP, "1-9", "set a cell's cost", &[
        cost(1), cost(2), cost(3), cost(4), cost(5), cost(6), cost(7), cost(8), cost(9),
    ], |app| app.pen.is_down.then_some("cost")),
    bind(MAP, "p", "pen down or up", &[(letter('p'), Action::Edit(Edit::Pen))],
        |app| app.playback.is_none().then_some(if app.pen.is_down { "pen up" } else { "pen" })),
    bind(MAP, "c", "clear the map", &[(letter('c'), Action::Edit(Edit::Clear))], unlisted),
    bind(MAP, "u Ctrl-R", "undo, redo", &[
        (letter('u'), Action::Edit(Edit::Undo)), (Ctrl('r'), Action::Edit(Edit::Redo)),
    ], |app| app.pen.is_down.then_some("undo, redo")),
    bind(&[Mode::Map, Mode::ConfirmQuit], "s", "save the map", &[(letter('s'), Ask(Question::Save))],
        |app| app.document.is_unsaved().then_some("save")),
    bind(MAP, "f", "open a file", &[(letter('f'), Ask(Question::Open))], unlisted),
    bind(MAP, "R", "", &[(letter('R'), Action::Recover)],
        |app| app.recoverable.front().map(|_| "recover")),
    bind(MAP, "x", "export a picture or table", &[(letter('x'), Ask(Question::Export))],
        |_| Some("export")),
    bind(MAP, "t", "next theme", &[(letter('t'), Next(Field::Theme))], unlisted),

    bind(LISTS, "↑↓", "", &[
        (Plain(Up), Select(-1)), (Plain(Down), Select(1)),
        (letter('k'), Select(-1)), (letter('j'), Select(1)),
        (Plain(BackTab), Select(-1)), (Plain(Tab), Select(1)),
        (Plain(PageUp), Select(-10)), (Plain(PageDown), Select(10)),
    ], |app| Some(if app.mode() == Mode::Help { "scroll" } else { "choose" })),
    bind(&[Mode::Settings], "←→", "", &[
        (Plain(Left), Adjust(Turn::Down)), (Plain(Right), Adjust(Turn::Up)),
        (letter('h'), Adjust(Turn::Down)), (letter('l'), Adjust(Turn::Up)),
    ], |_| Some("change")),
    bind(&[Mode::Settings], "Enter", "", &[(Plain(Enter), Action::Confirm)], |_| Some("select")),
    bind(&[Mode::Ranking], "Enter", "", &[(Plain(Enter), Action::Confirm)], |_| Some("use it")),
    bind(&[Mode::Prompt], "Enter", "", &[(Plain(Enter), Action::Confirm)], |_| Some("confirm")),
    bind(&[Mode::Prompt], "Tab", "", &[(Plain(Tab), Action::Complete)],
        |app| app.prompt().filter(|prompt| prompt.wants_file()).map(|_| "complete")),
    bind(&[Mode::Prompt], "↑", "", &[(Plain(Up), Action::Recall)],
        |app| (!app.last_typed.is_empty()).then_some("last entry")),
    bind(&[Mode::ConfirmQuit, Mode::ConfirmOverwrite], "y", "",
        &[(letter('y'), Action::Confirm), (letter('Y'), Action::Confirm)], |_| Some("yes")),
    bind(&[Mode::ConfirmQuit, Mode::ConfirmOverwrite], "n", "",
        &[(letter('n'), Action::Cancel), (letter('N'), Action::Cancel)], |_| Some("no")),
    bind(&[Mode::Settings, Mode::Ranking], "m", "", &[(letter('m'), Action::Cancel)], unlisted),

    bind(Mode::ALL, "Esc", "cancel or close", &[(Plain(Esc), Action::Cancel)], |app| match app.mode() {
        Mode::Map if app.panes.progress().is_some() => Some("cancel"),
        Mode::Map => app.playback.map(|_| "leave"),
        Mode::Help | Mode::Settings | Mode::Ranking => Some("close"),
        Mode::Busy => app.job.as_ref().filter(|job| job.can_cancel).map(|_| "cancel"),
        Mode::Prompt | Mode::ConfirmQuit | Mode::ConfirmOverwrite => Some("cancel"),
    }),
    bind(&[Mode::Map, Mode::Help, Mode::Settings, Mode::Ranking], "?", "this help",
        &[(letter('?'), Action::Help)], |app| (app.mode() == Mode::Map).then_some("help")),
    bind(&[Mode::Map, Mode::Help, Mode::Settings, Mode::Ranking], "q", "quit",
        &[(letter('q'), Action::Quit)], |_| Some("quit")),
    bind(Mode::ALL, "Ctrl-C", "quit without asking", &[(Ctrl('c'), Action::QuitNow)], unlisted),
    bind(Mode::ALL, "Ctrl-Z", "suspend", &[(Ctrl('z'), Action::Suspend)], unlisted),
];

/// What the mouse does, for the help.
pub const MOUSE: &[(&str, &str)] = &[
    ("Click", "pick; seek on the timeline"),
    ("Drag", "move S or G, or pan the map"),
    ("Right-drag", "draw or erase"),
];

impl Key {
    fn of(event: KeyEvent) -> Self {
        // Windows reports AltGr as Ctrl with Alt.
        let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::ALT);
        let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL) && !is_alt_gr;
        match event.code {
            // A line feed, which scripts and pasted text send for Enter.
            Char('j') if is_ctrl => Plain(Enter),
            Char(letter) if is_ctrl => Ctrl(letter.to_ascii_lowercase()),
            code @ (Left | Right | Up | Down) if event.modifiers == KeyModifiers::SHIFT => {
                Shift(code)
            }
            code => Plain(code),
        }
    }
}

/// What a key means in a mode.
pub fn action(mode: Mode, event: KeyEvent) -> Option<Action> {
    if is_alt(event) {
        return word_edit(event.code).filter(|_| mode == Mode::Prompt).map(Action::Type);
    }
    let key = Key::of(event);
    let bindings = BINDINGS.iter().filter(|binding| binding.modes.contains(&mode));
    let bound = bindings.flat_map(|binding| binding.keys).find(|(bound, _)| *bound == key);
    bound.map(|&(_, action)| action).or_else(|| match (mode, key) {
        (Mode::Prompt, _) => to_input_request(&Event::Key(event)).map(Action::Type),
        (Mode::Settings, Plain(Char(digit @ '0'..='9'))) => {
            Some(Action::Type(InputRequest::InsertChar(digit)))
        }
        _ => None,
    })
}

fn is_alt(event: KeyEvent) -> bool {
    event.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
}

/// What a key does with Alt in a prompt, as in a shell.
fn word_edit(code: KeyCode) -> Option<InputRequest> {
    match code {
        Backspace => Some(InputRequest::DeletePrevWord),
        Char('d') => Some(InputRequest::DeleteNextWord),
        Char('b') | Left => Some(InputRequest::GoToPrevWord),
        Char('f') | Right => Some(InputRequest::GoToNextWord),
        _ => None,
    }
}

/// Esc and a letter that arrive together look like Alt with that letter. Outside a prompt, this
/// gives back the two keys if the letter only moves or quits, so that a real Alt changes nothing.
pub fn as_esc_and_key(mode: Mode, event: KeyEvent) -> Option<[KeyEvent; 2]> {
    let key = KeyEvent::new(event.code, event.modifiers - KeyModifiers::ALT);
    let is_harmless = matches!(action(Mode::Map, key), Some(Move(..) | Action::Quit));
    let is_letter = matches!(event.code, Char(_));
    (is_alt(event) && mode != Mode::Prompt && is_letter && is_harmless).then(|| [Esc.into(), key])
}

/// Which keys a short footer keeps, the most needed first. It drops any others before these.
const MOST_NEEDED: [&str; 17] = [
    "q",
    "?",
    "Esc",
    "←→",
    "Enter",
    "←↑↓→",
    "r",
    "Space",
    ". ,",
    "Tab",
    "s",
    "> <",
    "Home End",
    "a",
    "m",
    "w",
    "R",
];

/// Lower is more needed.
pub fn rank(label: &str) -> usize {
    MOST_NEEDED.iter().position(|&needed| needed == label).unwrap_or(MOST_NEEDED.len())
}

/// The keys worth offering now, each with its word.
pub fn footer(app: &App) -> Vec<(&'static str, &'static str)> {
    let bindings = BINDINGS.iter().filter(|binding| binding.modes.contains(&app.mode()));
    bindings.filter_map(|binding| Some((binding.label, (binding.footer)(app)?))).collect()
}

/// Every key and mouse gesture of the map, with what it does.
pub fn listing() -> Vec<(&'static str, &'static str)> {
    let keys = BINDINGS.iter().filter(|binding| !binding.help.is_empty());
    keys.map(|binding| (binding.label, binding.help)).chain(MOUSE.iter().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for mode in Mode::ALL {
            let bindings = BINDINGS.iter().filter(|binding| binding.modes.contains(mode));
            let keys: Vec<Key> = bindings.flat_map(|b| b.keys).map(|&(key, _)| key).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?} twice in {mode:?}");
            }
        }
    }

    #[test]
    fn the_readme_has_this_table() {
        let listing = listing();
        let (left, right) = listing.split_at(listing.len().div_ceil(2));
        let cells = |(keys, help): &(&str, &str)| format!("| `{keys}` | {help} ");
        let row = |(row, entry)| {
            format!("{}{}|\n", cells(entry), right.get(row).map_or("| | ".to_owned(), cells))
        };
        let table: String = left.iter().enumerate().map(row).collect();
        let readme = include_str!("../../README.md").replace('\r', "");
        assert!(readme.contains(&format!("|---|\n{table}\n")), "the table should be:\n{table}");
    }
}
