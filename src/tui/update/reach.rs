//! Keeping each pane's range, and its cost of every goal, in step with the map.

use std::sync::Arc;

use super::start;
use crate::planning::ReachQuery;
use crate::tui::app::{App, Background};
use crate::tui::task::Work;

pub fn refresh(app: &mut App) {
    let (document, revision) = (&app.document, app.document.revision());
    for pane in app.panes.iter_mut() {
        let goals = document.ends.goals_under(pane.rules);
        let query = ReachQuery::new(document.ends.start, &goals, pane.rules);
        pane.reach.take_if(|reach| reach.is_stale(revision, query.as_ref()));
        if let (None, Some(query)) = (&pane.reach, query) {
            let work = Work::Reach { grid: Arc::clone(&document.grid), query: query.clone() };
            pane.reach =
                Some(Background::new(revision, query, Some(start(&mut app.effects, work))));
        }
    }
}
