//! Handing a task's result to whatever still waits for it.

use std::sync::Arc;

use super::{files, follow, legend, maps, prompt};
use crate::planning::{Query, ReachQuery};
use crate::scene::{Layer, Reach, Replay, Solution, words};
use crate::tui::app::{App, Background, Dialog, Panes, Playback, Setting};
use crate::tui::task::{Claim, Done, LayerRequest};

/// `None` if nothing waits for it any more.
pub fn finish(app: &mut App, claim: &Claim, done: Done) -> Option<()> {
    match done {
        Done::Searched(solution) => search(&mut app.panes, claim)?.value = Some(solution),
        Done::Layered(value) => layer(&mut app.panes, claim)?.value = Some(value.into()),
        Done::Reached(value) => reach(&mut app.panes, claim)?.value = Some(value.into()),
        Done::Reviewed(value) => {
            let review = app.given.as_mut()?.review.claimed(claim)?;
            if review.value.insert(value).trace.is_some() {
                app.playback = app.playback.map(|_| Playback::paused(Playback::END));
            }
        }
        Done::Ranked(rows) => {
            let Some(Dialog::Ranking { table, selected }) = &mut app.dialog else { return None };
            let algorithm = table.claimed(claim)?.request.settings.algorithm();
            *selected = rows.iter().position(|row| row.algorithm == algorithm).unwrap_or(0);
            table.value = Some(rows.into());
        }
        Done::Reloaded(result) => follow::finish(app, claim, result),
        Done::Failed(problem) => fail(app, claim, problem),
        Done::Forgotten(problem) => app.refuse(problem),
        // The rest is work that keys wait for.
        _ if app.blocking.take_if(|task| task.ticket.is_for(claim)).is_none() => return None,
        Done::Generated(document) => maps::show_generated(app, *document),
        Done::Opened(loaded) => files::show_opened(app, *loaded),
        Done::Reread(loaded) => legend::show(app, *loaded),
        Done::Saved(saved) => files::saved(app, *saved),
        Done::Exported(path, note) => files::report(app, "Exported", &path, note),
        Done::Unconfirmed(write, conflict) => {
            app.dialog = Some(Dialog::ConfirmOverwrite(write, conflict));
        }
        Done::Completed(completion) => prompt::completed(app, completion),
    }
    Some(())
}

fn fail(app: &mut App, claim: &Claim, problem: String) {
    if let Some(search) = search(&mut app.panes, claim) {
        let Some(solution) = &mut search.value else {
            search.error = Some(words::capitalised(problem));
            return;
        };
        // A search that failed while being recorded would otherwise be started again without end.
        // If a picture is being drawn from it just now, it is tried once more.
        if let Some(solution) = Arc::get_mut(solution) {
            solution.replay = Replay::TooLong;
        }
    } else if let Some(reach) = reach(&mut app.panes, claim) {
        reach.error = Some(words::capitalised(problem));
        return;
    } else if let Some(review) = app.given.as_mut().and_then(|given| given.review.claimed(claim)) {
        // Another setting may let a trace be followed again, so the submission is kept.
        review.value = None;
        return app.refuse(words::capitalised(problem));
    } else if let Some(Dialog::Ranking { table, .. }) = &mut app.dialog
        && table.claimed(claim).is_some()
    {
        app.dialog = Some(Dialog::Settings(Setting::Rank));
    } else if layer(&mut app.panes, claim).is_none()
        && app.blocking.take_if(|task| task.ticket.is_for(claim)).is_none()
    {
        return;
    }
    app.refuse(problem);
}

fn search<'a>(panes: &'a mut Panes, claim: &Claim) -> Option<&'a mut Background<Query, Solution>> {
    panes.iter_mut().find_map(|pane| pane.search.as_mut()?.claimed(claim))
}

fn reach<'a>(panes: &'a mut Panes, claim: &Claim) -> Option<&'a mut Background<ReachQuery, Reach>> {
    panes.iter_mut().find_map(|pane| pane.reach.as_mut()?.claimed(claim))
}

fn layer<'a>(
    panes: &'a mut Panes,
    claim: &Claim,
) -> Option<&'a mut Background<LayerRequest, Layer>> {
    panes.iter_mut().find_map(|pane| pane.layer.as_mut()?.claimed(claim))
}
