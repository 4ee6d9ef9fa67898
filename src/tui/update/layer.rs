//! Keeping each pane's clearance and layer in step with the map.

use std::sync::Arc;

use super::start;
use crate::grid::Point;
use crate::scene::Overlay;
use crate::tui::app::{App, Background, Clearance};
use crate::tui::task::{LayerRequest, Work};

/// Follows the edit of one cell, which changes the clearance only near it.
pub fn follow_edit(app: &mut App, cell: Point) {
    for clearance in app.panes.iter_mut().filter_map(|pane| pane.clearance.as_mut()) {
        clearance.rules.update_clearance(
            &app.document.grid,
            cell,
            Arc::make_mut(&mut clearance.grid),
        );
        clearance.revision = app.document.revision();
    }
}

/// Works out whatever clearance the screen now needs, and starts work on whatever layer.
pub fn refresh(app: &mut App) {
    let (overlay, grid, revision) = (app.overlay(), &app.document.grid, app.document.revision());
    let mut failure = None;
    for pane in app.panes.iter_mut() {
        let rules = pane.rules;
        pane.clearance.take_if(|it| it.revision != revision || !it.rules.has_same_clearance(rules));
        if pane.clearance.is_none() && rules.has_clearance() {
            match rules.clearance(grid) {
                Ok(grid) => pane.clearance = Some(Clearance { revision, rules, grid: grid.into() }),
                Err(error) => {
                    pane.rules = pane.rules.with_body(Default::default()).with_inflation(None);
                    failure = Some(error);
                }
            }
        }

        let goals = if overlay.needs_goal() { &app.document.ends.goals[..] } else { &[] };
        let request = (overlay == Overlay::Regions || !goals.is_empty()).then(|| LayerRequest {
            overlay,
            rules: pane.rules,
            settings: if overlay == Overlay::Heuristic {
                pane.settings
            } else {
                Default::default()
            },
            goals: goals.to_vec(),
        });
        pane.layer.take_if(|layer| layer.is_stale(revision, request.as_ref()));
        if let (None, Some(request)) = (&pane.layer, request) {
            let work = Work::Layer { grid: Arc::clone(grid), request: request.clone() };
            pane.layer =
                Some(Background::new(revision, request, Some(start(&mut app.effects, work))));
        }
    }
    if let Some(error) = failure {
        app.refuse_for_memory(error);
    }
}
