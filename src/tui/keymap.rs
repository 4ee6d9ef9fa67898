//! The one table of keys. Dispatch, the footer, the help and the manual's table all come from it.

use Key::{Ctrl, Plain, Shift};
use Topic::{Basics, Draw, Files, Search, View, Watching};
use crossterm::event::KeyCode::{
    BackTab, Backspace, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::{InputRequest, backend::crossterm::to_input_request};

use super::action::Action::{self, Adjust, Ask, Mean, Move, Next, Select};
use super::action::{Edit, Learn, ListSetting, Nudge, PromptKind, Watch};
use super::app::{App, Input, Mode, Sitting};
use crate::formats::Meaning;
use crate::learn::Quiz;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    /// Never a character, which carries its own case.
    Shift(KeyCode),
    Ctrl(char),
}

/// A task that the help groups keys under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Basics,
    Watching,
    Search,
    Draw,
    View,
    Files,
}

/// Where the help lists some keys, and what it says that they do. `None` is for keys that only the
/// footer shows, when they apply.
type Help = Option<(Topic, &'static str)>;

impl Topic {
    /// In the order of the help.
    pub const ALL: [Self; 6] = [Basics, Watching, Search, Draw, View, Files];

    pub fn title(self) -> &'static str {
        match self {
            Basics => "Start here",
            Watching => "Watch the search",
            Search => "Change the search",
            Draw => "Draw",
            View => "View and terminal",
            Files => "Maps and files",
        }
    }

    const fn says(self, text: &'static str) -> Help {
        Some((self, text))
    }
}

pub struct Binding {
    pub modes: &'static [Mode],
    /// The keys as the user reads them.
    pub label: &'static str,
    pub help: Help,
    pub keys: &'static [(Key, Action)],
    /// The word for the footer, when the keys are worth offering.
    pub footer: fn(&App) -> Option<&'static str>,
}

const MAP: &[Mode] = &[Mode::Map];
const LISTS: &[Mode] = &[Mode::Help, Mode::Settings, Mode::Values, Mode::Ranking];
const QUIZ: &[Mode] = &[Mode::Quiz];
const MOVING: &[Mode] = &[Mode::Map, Mode::Lessons, Mode::Quiz];
const QUESTIONS: &[Mode] = &[Mode::ConfirmQuit, Mode::ConfirmOverwrite, Mode::ConfirmReload];
const VALUES: &[Mode] = &[Mode::Values];

const fn letter(letter: char) -> Key {
    Plain(Char(letter))
}

const fn cost(cost: u8) -> (Key, Action) {
    (letter((b'0' + cost) as char), Action::Edit(Edit::Cost(cost)))
}

fn unlisted(_: &App) -> Option<&'static str> {
    None
}

fn is_asking(app: &App) -> bool {
    app.sitting().is_some_and(|sitting| sitting.input() != Input::Nothing)
}

const fn bind(
    modes: &'static [Mode],
    label: &'static str,
    help: Help,
    keys: &'static [(Key, Action)],
    footer: fn(&App) -> Option<&'static str>,
) -> Binding {
    Binding { modes, label, help, keys, footer }
}

/// In the order of the footer, and of each topic of the help.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(MOVING, "←↑↓→", Basics.says("move (or hjkl)"), &[
        (Plain(Left), Move(-1, 0)), (Plain(Up), Move(0, -1)),
        (Plain(Down), Move(0, 1)), (Plain(Right), Move(1, 0)),
        (letter('h'), Move(-1, 0)), (letter('k'), Move(0, -1)),
        (letter('j'), Move(0, 1)), (letter('l'), Move(1, 0)),
    ], |app| match app.sitting().map(Sitting::input) {
        Some(Input::Cell) => Some("move"),
        Some(Input::Option) => Some("choose"),
        Some(_) => None,
        None if app.study.is_some() => Some("choose"),
        None => app.playback.is_none().then_some("move"),
    }),
    bind(MOVING, "Shift ←→", View.says("move by ten"), &[
        (Shift(Left), Move(-10, 0)), (Shift(Up), Move(0, -10)),
        (Shift(Down), Move(0, 10)), (Shift(Right), Move(10, 0)),
        (letter('H'), Move(-10, 0)), (letter('K'), Move(0, -10)),
        (letter('J'), Move(0, 10)), (letter('L'), Move(10, 0)),
    ], unlisted),
    bind(MAP, "Enter", Basics.says("pick start, goal"), &[(Plain(Enter), Action::Pick)],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("pick")),
    bind(MAP, "G", Search.says("add, remove a goal"), &[(letter('G'), Action::ToggleGoal)], unlisted),
    bind(MAP, "r", Basics.says("new map"), &[(letter('r'), Action::NewMap)],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("new map")),
    bind(MAP, "g", Files.says("next kind of map"), &[(letter('g'), Next(ListSetting::Generator))],
        |app| (app.playback.is_none() && !app.pen.is_down).then_some("generator")),
    bind(&[Mode::Map, Mode::Quiz], ":", View.says("go to a cell"), &[(letter(':'), Ask(PromptKind::GoTo))], unlisted),
    bind(MAP, "+ -", View.says("zoom in, out"), &[
        (letter('+'), Action::Zoom(Nudge::Up)), (letter('='), Action::Zoom(Nudge::Up)),
        (letter('-'), Action::Zoom(Nudge::Down)),
    ], |_| Some("zoom")),
    bind(MAP, "Space", Basics.says("play the search"), &[(letter(' '), Action::Watch(Watch::PlayOrPause))],
        |app| app.document.ends.both().map(|_| if app.is_playing() { "pause" } else { "play" })),
    bind(MAP, ". ,", Watching.says("step on, back"), &[
        (letter('.'), Action::Watch(Watch::Step(Nudge::Up))),
        (letter(','), Action::Watch(Watch::Step(Nudge::Down))),
    ], |app| app.playback.map(|_| "step")),
    bind(MAP, "n N", Watching.says("by one neighbour"), &[
        (letter('n'), Action::Watch(Watch::Neighbour(Nudge::Up))),
        (letter('N'), Action::Watch(Watch::Neighbour(Nudge::Down))),
    ], |app| app.playback.map(|_| "neighbour")),
    bind(MAP, "> <", Watching.says("faster, slower"), &[
        (letter('>'), Action::Watch(Watch::Speed(Nudge::Up))),
        (letter('<'), Action::Watch(Watch::Speed(Nudge::Down))),
    ], |app| app.playback.map(|_| "speed")),
    bind(MAP, "Home End", Watching.says("first, last step"), &[
        (Plain(Home), Action::Watch(Watch::First)), (Plain(End), Action::Watch(Watch::Last)),
    ], |app| app.playback.map(|_| "ends")),
    bind(MAP, "a", Search.says("next algorithm"), &[(letter('a'), Next(ListSetting::Algorithm))],
        |app| (!app.pen.is_down).then_some("algorithm")),
    bind(MAP, "d", Search.says("next diagonal rule"), &[(letter('d'), Next(ListSetting::Diagonal))],
        |app| (!app.pen.is_down).then_some("diagonals")),
    bind(MAP, "m", Search.says("settings, ranking"), &[(letter('m'), Action::Settings)],
        |app| (!app.pen.is_down).then_some("settings")),
    bind(MAP, "o", Watching.says("next overlay"), &[(letter('o'), Next(ListSetting::Overlay))],
        |app| app.document.ends.both().map(|_| "overlay")),
    bind(MAP, "e", Basics.says("lessons on A*"), &[(letter('e'), Action::Learn(Learn::Lessons))],
        |app| app.document.ends.both().is_none().then_some("lessons")),
    bind(MAP, "z Z", Watching.says("quiz; with sums"), &[
        (letter('z'), Action::Learn(Learn::Quiz(Quiz::Cells))),
        (letter('Z'), Action::Learn(Learn::Quiz(Quiz::Numbers))),
    ], |app| app.document.ends.both().map(|_| "quiz")),
    bind(MAP, "v", Search.says("two side by side"), &[(letter('v'), Action::Compare)],
        |app| Some(if app.panes.is_split() { "one view" } else { "compare" }).filter(|_| !app.pen.is_down)),
    bind(MAP, "Tab", Search.says("switch sides"), &[
        (Plain(Tab), Action::SwitchSide), (Plain(BackTab), Action::SwitchSide),
    ], |app| app.panes.is_split().then_some("side")),
    bind(MAP, "w", Draw.says("toggle a wall"), &[(letter('w'), Action::Edit(Edit::ToggleWall))],
        |app| app.playback.is_none().then_some("wall")),
    bind(MAP, "1-9", Draw.says("set the cost"), &[
        cost(1), cost(2), cost(3), cost(4), cost(5), cost(6), cost(7), cost(8), cost(9),
    ], |app| app.pen.is_down.then_some("cost")),
    bind(MAP, "p", Draw.says("pen down, up"), &[(letter('p'), Action::Edit(Edit::Pen))],
        |app| app.playback.is_none().then_some(if app.pen.is_down { "pen up" } else { "pen" })),
    bind(MAP, "c", Draw.says("clear the map"), &[(letter('c'), Action::Edit(Edit::Clear))], unlisted),
    bind(MAP, "u Ctrl-R", Draw.says("undo, redo"), &[
        (letter('u'), Action::Edit(Edit::Undo)), (Ctrl('r'), Action::Edit(Edit::Redo)),
    ], |app| app.pen.is_down.then_some("undo, redo")),
    bind(&[Mode::Map, Mode::ConfirmQuit], "s", Files.says("save the map"),
        &[(letter('s'), Ask(PromptKind::Save))],
        |app| app.document.is_unsaved().then_some("save")),
    bind(MAP, "f", Files.says("open a file"), &[(letter('f'), Ask(PromptKind::Open))], unlisted),
    bind(MAP, "i", Files.says("an import's legend"), &[(letter('i'), Action::Values)],
        |app| app.document.legend().map(|_| "legend")),
    bind(MAP, "R", Files.says("recover lost edits"), &[(letter('R'), Action::Recover)],
        |app| app.recoverable.front().map(|_| "recover")),
    bind(MAP, "x", Files.says("export a picture"), &[(letter('x'), Ask(PromptKind::Export))],
        |_| Some("export")),
    bind(MOVING, "t", View.says("next theme"), &[(letter('t'), Next(ListSetting::Theme))], unlisted),

    bind(&[Mode::Lessons], "Enter", None, &[(Plain(Enter), Action::Learn(Learn::Submit))], |_| Some("begin")),
    bind(QUIZ, "0-9", None, &[], |app| (app.sitting()?.input() == Input::Number).then_some("type")),
    bind(QUIZ, "Enter", None, &[(Plain(Enter), Action::Learn(Learn::Submit))], |app| Some(match app.sitting()?.input() {
        Input::Cell => "this cell",
        Input::Number | Input::Option => "answer",
        Input::Nothing => "go on",
    })),
    bind(QUIZ, "?", None, &[(letter('?'), Action::Learn(Learn::Hint))], |app| is_asking(app).then_some("hint")),
    bind(QUIZ, "Tab", None, &[(Plain(Tab), Action::Learn(Learn::Reveal))], |app| is_asking(app).then_some("show me")),
    bind(QUIZ, "r", None, &[(letter('r'), Action::Learn(Learn::AnotherMap))],
        |app| app.sitting()?.session.place().is_none().then_some("new map")),

    bind(LISTS, "↑↓", None, &[
        (Plain(Up), Select(-1)), (Plain(Down), Select(1)),
        (letter('k'), Select(-1)), (letter('j'), Select(1)),
        (Plain(BackTab), Select(-1)), (Plain(Tab), Select(1)),
        (Plain(PageUp), Select(-10)), (Plain(PageDown), Select(10)),
    ], |app| Some(if app.mode() == Mode::Help { "scroll" } else { "choose" })),
    bind(&[Mode::Settings, Mode::Values], "←→", None, &[
        (Plain(Left), Adjust(Nudge::Down)), (Plain(Right), Adjust(Nudge::Up)),
        (letter('h'), Adjust(Nudge::Down)), (letter('l'), Adjust(Nudge::Up)),
    ], |_| Some("change")),
    bind(&[Mode::Settings], "Enter", None, &[(Plain(Enter), Action::Confirm)], |_| Some("select")),
    bind(VALUES, "Enter", None, &[(Plain(Enter), Action::Confirm), (letter('i'), Action::Confirm)], |_| Some("done")),
    bind(VALUES, "w", None, &[(letter('w'), Mean(Meaning::Wall))], |_| Some("wall")),
    bind(VALUES, "f", None, &[(letter('f'), Mean(Meaning::Floor))], |_| Some("floor")),
    bind(VALUES, "0-9", None, &[], |_| Some("cost")),
    bind(VALUES, "s", None, &[(letter('s'), Mean(Meaning::Start))], |_| Some("start")),
    bind(VALUES, "g", None, &[(letter('g'), Mean(Meaning::Goal))], |_| Some("goal")),
    bind(&[Mode::Ranking], "Enter", None, &[(Plain(Enter), Action::Confirm)], |_| Some("use it")),
    bind(&[Mode::Prompt], "Enter", None, &[(Plain(Enter), Action::Confirm)], |_| Some("confirm")),
    bind(&[Mode::Prompt], "Tab", None, &[(Plain(Tab), Action::Complete)],
        |app| app.prompt().filter(|prompt| prompt.wants_file()).map(|_| "complete")),
    bind(&[Mode::Prompt], "↑", None, &[(Plain(Up), Action::Recall)],
        |app| (!app.last_typed.is_empty()).then_some("last entry")),
    bind(QUESTIONS, "y", None,
        &[(letter('y'), Action::Confirm), (letter('Y'), Action::Confirm)], |_| Some("yes")),
    bind(QUESTIONS, "n", None,
        &[(letter('n'), Action::Cancel), (letter('N'), Action::Cancel)], |_| Some("no")),
    bind(&[Mode::Settings, Mode::Ranking], "m", None, &[(letter('m'), Action::Cancel)], unlisted),

    bind(Mode::ALL, "Esc", Basics.says("cancel or close"), &[(Plain(Esc), Action::Cancel)], |app| match app.mode() {
        Mode::Map if app.panes.progress().is_some() => Some("cancel"),
        Mode::Map => app.playback.map(|_| "leave"),
        Mode::Help | Mode::Settings | Mode::Ranking => Some("close"),
        Mode::Lessons => Some("to the map"),
        Mode::Quiz => Some(app.sitting()?.session.place().map_or("leave", |_| "lessons")),
        Mode::Values => None,
        Mode::Busy => app.blocking.as_ref().filter(|task| task.can_cancel).map(|_| "cancel"),
        Mode::Prompt | Mode::ConfirmQuit | Mode::ConfirmOverwrite | Mode::ConfirmReload => Some("cancel"),
    }),
    bind(&[Mode::Map, Mode::Help, Mode::Settings, Mode::Values, Mode::Ranking], "?", None,
        &[(letter('?'), Action::Help)], |app| (app.mode() == Mode::Map).then_some("help")),
    bind(&[Mode::Map, Mode::Help, Mode::Settings, Mode::Values, Mode::Ranking, Mode::Lessons, Mode::Quiz], "q", Basics.says("quit"),
        &[(letter('q'), Action::Quit)], |_| Some("quit")),
    bind(Mode::ALL, "Ctrl-C", View.says("quit at once"), &[(Ctrl('c'), Action::QuitNow)], unlisted),
    // Windows cannot suspend a program.
    if cfg!(windows) { bind(MAP, "Ctrl-Z", View.says("undo"), &[(Ctrl('z'), Action::Edit(Edit::Undo))], unlisted) }
    else { bind(Mode::ALL, "Ctrl-Z", View.says("suspend"), &[(Ctrl('z'), Action::Suspend)], unlisted) },
];

/// What the mouse does, for the help.
const MOUSE: [(&str, Help); 3] = [
    ("Click", View.says("pick a cell")),
    ("Drag", View.says("pan, move S, G")),
    ("Right-drag", Draw.says("draw, erase")),
];

impl Key {
    fn of(event: KeyEvent) -> Self {
        let is_ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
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
        (Mode::Quiz, Plain(Char(symbol @ ('0'..='9' | '.' | ',' | 'y' | 'n')))) => {
            Some(Action::Learn(Learn::Type(symbol)))
        }
        (Mode::Quiz, Plain(Backspace)) => Some(Action::Learn(Learn::Erase)),
        (Mode::Values, Plain(Char(symbol @ ('0'..='9' | '.' | ',')))) => {
            Some(Action::TypeCost(Some(symbol)))
        }
        (Mode::Values, Plain(Backspace)) => Some(Action::TypeCost(None)),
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
const MOST_NEEDED: [&str; 19] = [
    "q",
    "?",
    "Esc",
    "←→",
    "Enter",
    "←↑↓→",
    "r",
    "Space",
    ". ,",
    "n N",
    "e",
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

/// The keys and mouse gestures of a topic, with what each does.
pub fn listing(topic: Topic) -> Vec<(&'static str, &'static str)> {
    let all = BINDINGS.iter().map(|binding| (binding.label, binding.help)).chain(MOUSE);
    all.filter_map(|(label, help)| Some((label, help.filter(|help| help.0 == topic)?.1))).collect()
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
    fn the_help_lists_every_key_of_the_map_but_its_own() {
        let on_map = BINDINGS.iter().filter(|binding| binding.modes.contains(&Mode::Map));
        let unlisted = on_map.filter(|binding| binding.help.is_none()).map(|binding| binding.label);
        assert_eq!(Vec::from_iter(unlisted), ["?"]);
    }

    #[test]
    fn the_manual_has_this_table() {
        let row = |topic: Topic| {
            let keys = listing(topic).into_iter().map(|(keys, help)| format!("`{keys}` {help}"));
            format!("| {} | {} |\n", topic.title(), Vec::from_iter(keys).join(" · "))
        };
        let table = Topic::ALL.map(row).concat().replace("`Ctrl-Z` undo", "`Ctrl-Z` suspend");
        let page = include_str!("../../docs/reference/screen.md").replace('\r', "");
        assert!(page.contains(&format!("|---|\n{table}\n")), "the table should be:\n{table}");
    }
}
