//! How each message changes the app. Nothing here does I/O or reads a clock.

mod answer;
mod dialogs;
mod edit;
mod files;
mod given;
mod import;
mod maps;
mod mouse;
mod navigate;
mod paste;
mod pick;
mod prompt;
mod rules;
mod search;
mod settings;
mod survey;
mod watch;

use std::sync::Arc;

pub use maps::replaces_request;

use super::action::{Action, Effect, Message, Turn};
use super::app::{App, Dialog, Job, Mode, Ranking, Setting};
use super::task::{Claim, Done, Finished, Task, Ticket, Work};
use crate::scene::{Replay, words};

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
        Message::Resize(area) => navigate::resize(app, area),
        Message::Tick(elapsed) => watch::tick(app, elapsed),
        Message::Finished(Finished { claim, done }) => finish(app, &claim, *done),
    }
    survey::refresh(app);
    search::refresh(app);
    given::refresh(app);
    watch::stay_on_timeline(app);
    app.camera.follow(app.stage(), app.cursor, 0);
}

fn act(app: &mut App, action: Action) {
    match action {
        Action::Move(right, down) => navigate::step(app, [right, down]),
        Action::Pick => pick::pick(app),
        Action::ToggleGoal => pick::toggle_goal(app),
        Action::NewMap => maps::another(app),
        Action::Next(field) => settings::turn(app, field, Turn::Up),
        Action::Compare => search::compare(app),
        Action::SwitchSide if app.panes.is_split() => app.panes.switch_focus(),
        Action::SwitchSide => app.refuse("There is one side only: v shows two"),
        Action::Watch(watch) => watch::act(app, watch),
        Action::Edit(edit) => edit::act(app, edit),
        Action::Zoom(turn) => navigate::zoom(app, turn),
        Action::Ask(question) => prompt::ask(app, question),
        Action::Settings => app.dialog = Some(Dialog::Settings(Setting::all()[0])),
        Action::Values => import::open_panel(app),
        Action::Mean(meaning) => import::set(app, meaning),
        Action::Help => dialogs::toggle_help(app),
        Action::Select(lines) => dialogs::select(app, lines),
        Action::Adjust(turn) if app.mode() == Mode::Values => import::turn(app, turn),
        Action::Adjust(turn) => settings::adjust(app, turn),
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
    effects.push(Effect::Run(Task { work, claim: ticket.claim() }));
    ticket
}

/// Starts work that keys wait for.
fn start_job(app: &mut App, doing: String, work: Work) {
    let can_cancel = !matches!(&work, Work::Write(write) if write.is_map());
    let making = match work {
        Work::Generate { recipe, size, is_chosen } => Some((recipe, is_chosen.then_some(size))),
        _ => None,
    };
    app.job = Some(Job { ticket: start(&mut app.effects, work), doing, can_cancel, making });
}

/// Hands a task's result to whatever still waits for it.
fn finish(app: &mut App, claim: &Claim, done: Done) {
    let is_ranking = matches!(
        &app.dialog, Some(Dialog::Ranking(Ranking::Running(ticket))) if ticket.is_for(claim)
    );
    if let Some(attempt) = app.panes.waiting_for(claim) {
        attempt.ticket = None;
        if let Done::Searched(solution) = done {
            attempt.solution = Some(solution.into());
            return;
        }
        // A search that failed while being recorded would otherwise be started again without end.
        // If a picture is being drawn from it just now, it is tried once more.
        if let Some(solution) = attempt.solution.as_mut().and_then(Arc::get_mut) {
            solution.replay = Replay::TooLong;
        } else if attempt.solution.is_none()
            && let Done::Failed(problem) = done
        {
            attempt.problem = Some(words::capitalised(problem));
            return;
        }
    } else if let Some(survey) = app.panes.surveying_for(claim) {
        if let Done::Surveyed(layer) = done {
            survey.layer = Some(layer.into());
            return;
        }
    } else if given::is_waiting_for(app, claim) {
        return given::finish(app, done);
    } else if app.job.take_if(|job| job.ticket.is_for(claim)).is_none() && !is_ranking {
        return;
    }
    match done {
        Done::Searched(_) | Done::Surveyed(_) | Done::Reviewed(_) => {}
        Done::Ranked(table) => settings::show_ranking(app, table),
        Done::Generated(document) => maps::show_generated(app, document),
        Done::Opened(file, loaded, origin) => files::show_opened(app, file, *loaded, origin),
        Done::Reread(loaded) => import::show(app, *loaded),
        Done::Saved(file, version, note) => files::saved(app, file, version, note),
        Done::Exported(path, note) => files::report(app, "Exported", &path, note),
        Done::Unconfirmed(write, conflict) => {
            app.dialog = Some(Dialog::ConfirmOverwrite(write, conflict));
        }
        Done::Completed(completion) => prompt::completed(app, completion),
        Done::Failed(problem) => {
            if is_ranking {
                app.dialog = Some(Dialog::Settings(Setting::Rank));
            }
            app.refuse(problem);
        }
    }
}
