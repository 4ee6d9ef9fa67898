//! Keeping each pane's margin and layer in step with the map.

use std::sync::Arc;

use super::start;
use crate::grid::Point;
use crate::scene::Overlay;
use crate::tui::app::{App, Margin, Survey};
use crate::tui::task::{SurveyQuestion, Work};

/// Drops every margin and layer, since the cells have changed.
pub fn forget(app: &mut App) {
    app.panes.iter_mut().for_each(|pane| (pane.margin, pane.survey) = (None, None));
}

/// Follows the edit of one cell, which changes a margin only near it.
pub fn follow_edit(app: &mut App, cell: Point) {
    for pane in app.panes.iter_mut() {
        pane.survey = None;
        if let Some(Margin { body, clearance }) = &mut pane.margin {
            body.update_clearance(&app.document.grid, cell, Arc::make_mut(clearance));
        }
    }
}

/// Works out whatever margin the screen now needs, and starts work on whatever layer.
pub fn refresh(app: &mut App) {
    let (overlay, grid, mut failure) = (app.overlay(), &app.document.grid, None);
    for pane in app.panes.iter_mut() {
        let body = pane.rules.body();
        pane.margin.take_if(|margin| margin.body != body);
        if pane.margin.is_none() && !body.is_cell() {
            match body.clearance(grid) {
                Ok(clearance) => {
                    pane.margin = Some(Margin { body, clearance: Arc::new(clearance) });
                }
                Err(error) => {
                    pane.rules = pane.rules.with_body(Default::default());
                    failure = Some(error);
                }
            }
        }

        let goals = if overlay == Overlay::Field { &app.document.ends.goals[..] } else { &[] };
        let question = (matches!(overlay, Overlay::Regions) || !goals.is_empty())
            .then(|| SurveyQuestion { overlay, rules: pane.rules, goals: goals.to_vec() });
        pane.survey.take_if(|survey| Some(&survey.question) != question.as_ref());
        if let (None, Some(question)) = (&pane.survey, question) {
            let work = Work::Survey { grid: Arc::clone(grid), question: question.clone() };
            pane.survey =
                Some(Survey { question, layer: None, ticket: start(&mut app.effects, work) });
        }
    }
    if let Some(error) = failure {
        app.refuse_for_memory(error);
    }
}
