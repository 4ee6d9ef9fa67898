//! How each message changes the app. Nothing here does I/O or reads a clock.

mod dialogs;
mod edit;
mod files;
mod finish;
mod follow;
mod given;
mod layer;
mod legend;
mod maps;
mod mouse;
mod navigate;
mod paste;
mod pick;
mod prompt;
mod reach;
mod reread;
mod rules;
mod search;
mod settings;
mod study;
mod submit;
mod watch;

pub use maps::replaces_request;

use super::action::{Action, Effect, Message, Nudge};
use super::app::{App, BlockingTask, Dialog, Mode, Setting};
use super::task::{Finished, Task, Ticket, Work};

pub fn update(app: &mut App, message: Message) {
    match message {
        Message::Action(action) => {
            app.notice = None;
            app.drag = None;
            act(app, action);
        }
        Message::Mouse(event) => mouse::handle(app, event),
        Message::Paste(text) => {
            app.notice = None;
            app.drag = None;
            paste::handle(app, text);
        }
        Message::Recoverable(files) => files::offer_recovery(app, files),
        Message::SolverSaved => given::solver_saved(app),
        Message::MapSaved(stamps) => follow::changed(app, stamps),
        Message::Resize(area) => navigate::resize(app, area),
        Message::Tick(elapsed) => watch::tick(app, elapsed),
        Message::Finished(Finished { claim, done }) => _ = finish::finish(app, &claim, *done),
    }
    follow::refresh(app);
    layer::refresh(app);
    search::refresh(app);
    reach::refresh(app);
    given::refresh(app);
    watch::stay_on_timeline(app);
    study::follow(app);
    app.camera.follow(app.stage(), app.cursor, 0);
}

fn act(app: &mut App, action: Action) {
    match action {
        Action::Move(right, down) if app.study.is_some() => study::step(app, [right, down]),
        Action::Move(right, down) => navigate::step(app, [right, down]),
        Action::Pick => pick::pick(app),
        Action::ToggleGoal => pick::toggle_goal(app),
        Action::NewMap => maps::another(app),
        Action::Next(setting) => settings::cycle_through(app, setting, Nudge::Up),
        Action::Compare => search::compare(app),
        Action::SwitchSide if app.panes.is_split() => app.panes.switch_focus(),
        Action::SwitchSide => app.refuse("There is one side only: v shows two"),
        Action::Watch(watch) => watch::act(app, watch),
        Action::Edit(edit) => edit::act(app, edit),
        Action::Learn(learn) => study::act(app, learn),
        Action::Zoom(nudge) => navigate::zoom(app, nudge),
        Action::Ask(kind) => prompt::ask(app, kind),
        Action::Settings => app.dialog = Some(Dialog::Settings(Setting::all()[0])),
        Action::Values => legend::open_panel(app),
        Action::Mean(meaning) => legend::set(app, meaning),
        Action::TypeCost(symbol) => legend::type_cost(app, symbol),
        Action::Help => dialogs::toggle_help(app),
        Action::Select(lines) => dialogs::select(app, lines),
        Action::Adjust(nudge) if app.mode() == Mode::Values => legend::adjust(app, nudge),
        Action::Adjust(nudge) => settings::adjust(app, nudge),
        Action::Confirm => dialogs::confirm(app),
        Action::Type(request) => prompt::type_in(app, request),
        Action::Complete => prompt::complete(app),
        Action::Recall => prompt::recall(app),
        Action::Recover => files::recover(app),
        Action::Cancel => dialogs::cancel(app),
        Action::Quit if app.document.is_unsaved() || app.history.abandoned().next().is_some() => {
            app.dialog = Some(Dialog::ConfirmQuit);
        }
        Action::Quit | Action::QuitNow => app.effects.push(Effect::Quit),
        Action::Suspend => app.effects.push(Effect::Suspend),
    }
}

/// Asks the runtime to do `work`, for as long as the ticket is kept.
fn start(effects: &mut Vec<Effect>, work: Work) -> Ticket {
    let ticket = Ticket::default();
    effects.push(Effect::Run(Box::new(Task { work, claim: ticket.claim() })));
    ticket
}

/// Starts work that keys wait for.
fn start_blocking(app: &mut App, doing: String, work: Work) {
    let can_cancel = !matches!(&work, Work::Write(write) if write.is_map());
    let making = match work {
        Work::Generate { recipe, size, is_chosen } => Some((recipe, is_chosen.then_some(size))),
        _ => None,
    };
    app.blocking =
        Some(BlockingTask { ticket: start(&mut app.effects, work), doing, can_cancel, making });
}
