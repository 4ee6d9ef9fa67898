//! The map of a lesson or a quiz, and the key to it.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::grid::Point;
use crate::learn::{Answer, Detail, Fate, Question, Session, Verdict};
use crate::pathfinding::Priority;
use crate::scene::{CostScale, Measure, Passage, Role, Scene, Square, Theme};
use crate::tui::app::Sitting;
use crate::tui::study_layout::StudyLayout;
use crate::tui::view::paint::{BOLD, DIM};
use crate::tui::view::tile::{self, Face, Figure};
use crate::tui::view::{large_cell, rulers};

pub fn draw(sitting: &Sitting, theme: Theme, layout: &StudyLayout, buffer: &mut Buffer) {
    let (session, projection) = (&sitting.session, layout.projection);
    if projection.area.is_empty() {
        return;
    }
    let ([first, last], path) = (projection.bounds(), session.exercise.path());
    let scale = CostScale::of(&session.exercise.search.setup.grid);
    let links =
        HashMap::<_, _>::from_iter(Scene::new(&session.exercise.search.setup.grid).link_ends());
    for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x, y))) {
        if let Some(area) = projection.place_of(cell) {
            tile::draw(
                &face(session, &path, &scale, links.get(&cell).copied(), cell),
                theme,
                area,
                buffer,
            );
        }
    }
    if let Some(Verdict::Wrong(Answer::Cell(cell))) = session.reply.as_ref().map(|it| it.verdict)
        && let Some(area) = projection.place_of(cell)
    {
        tile::draw_cross(theme, area, buffer);
    }
    rulers::draw(theme, sitting.cursor, projection, layout.gutter, buffer);
    if let Some(area) = projection.place_of(sitting.cursor) {
        tile::draw_cursor(theme, area, buffer);
    }
    key(session, theme, layout).render(layout.key, buffer);
}

/// `path` is the search's own, if it is to be shown.
fn face(
    session: &Session,
    path: &[Point],
    scale: &CostScale,
    passage: Option<Passage>,
    cell: Point,
) -> Face {
    let (exercise, detail) = (&session.exercise, session.detail());
    let (setup, moment) = (&exercise.search.setup, exercise.moment());
    let Some(ground) = setup.grid.get(cell).filter(|ground| !ground.is_wall()) else {
        return Face::bare(Role::Wall.into());
    };
    let label = moment.label(cell).filter(|_| detail > Detail::Map);
    let asked = exercise.asked().filter(|(neighbour, _)| neighbour.cell == cell);
    let is_expanding = !moment.is_last() && moment.current().is_some_and(|it| it.cell == cell);
    let roles = [
        (cell == setup.start, Role::Start),
        (setup.goals.contains(&cell), Role::Goal),
        (is_expanding || exercise.marked() == Some(cell), Role::Current),
        (exercise.picked.contains(&cell), Role::Path),
        (path.contains(&cell), if exercise.is_walk() { Role::Given } else { Role::Path }),
        (label.is_some_and(|label| label.closed), Role::Closed),
        (label.is_some() || asked.is_some(), Role::Open),
    ];
    let bare = scale.square(ground);
    let role = roles.into_iter().find_map(|(has, role)| has.then_some(role));
    let role = role.or(passage.map(Passage::role)).unwrap_or(bare.role);
    let next = exercise.picked.windows(2).find(|pair| pair[0] == cell && exercise.is_walk());
    let heading =
        next.and_then(|pair| setup.rules.wrap().direction(cell, pair[1], setup.grid.size()));
    let square = Square { role, heading, passage, ..bare };

    let mut face =
        label.map_or(Face::bare(square), |label| large_cell::labelled(moment, label, square));
    face.cost = Some(ground).filter(|ground| ground.is_terrain());
    face.arrow.take_if(|_| detail < Detail::All);
    if let (Some((neighbour, known)), Some(Question::Number(_, wanted))) =
        (asked, exercise.question)
        && neighbour.fate == Fate::Opened
    {
        let figure = |measure| match known.iter().find(|&&(other, _)| other == measure) {
            Some(&(_, value)) => Figure::Known(value),
            None if measure == wanted => Figure::Asked,
            None => Figure::Blank,
        };
        let has_f = setup.settings.algorithm().priority() == Priority::LowestF;
        face.main = Some(if has_f { figure(Measure::F) } else { Figure::Asked });
        face.parts = has_f.then(|| [Measure::G, Measure::H].map(figure));
        face.longest = tile::longest(moment);
    }
    face
}

/// As much as fits, the least obvious first.
fn key(session: &Session, theme: Theme, layout: &StudyLayout) -> Line<'static> {
    let (width, tile) =
        (layout.key.width, layout.projection.zoom.characters().map(|side| side as usize - 1));
    let (exercise, detail) = (&session.exercise, session.detail());
    let swatch = |role, name: &str| {
        let [left, right] = tile::swatch(theme, role);
        vec![left, right, format!(" {name}").into()]
    };
    let note = |sign: &'static str, text: &'static str| {
        vec![Span::styled(sign, BOLD), Span::styled(text, DIM)]
    };
    let numbers = match exercise.search.setup.settings.algorithm().priority() {
        Priority::LowestF if tile::part_rows(tile, tile::longest(exercise.moment())) > 0 => {
            note("f", " above g, h")
        }
        Priority::LowestF => note("f", " in each"),
        Priority::LowestG => note("g", " in each"),
        Priority::LowestH => note("h", " in each"),
        _ => note("", "steps from S"),
    };
    let entries = [
        (detail > Detail::Map, swatch(Role::Open, "open")),
        (detail > Detail::Map, swatch(Role::Closed, "closed")),
        (detail == Detail::All, note("←", " parent")),
        (detail > Detail::Map, numbers),
        (exercise.is_walk() && !exercise.path().is_empty(), swatch(Role::Given, "its path")),
        (true, swatch(Role::Wall, "wall")),
    ];
    let mut line = Line::default();
    for (_, entry) in entries.into_iter().filter(|(is_shown, _)| *is_shown) {
        if line.width() + entry.iter().map(Span::width).sum::<usize>() <= width.into() {
            line.extend(entry.into_iter().chain(["  ".into()]));
        }
    }
    line
}
