//! The lessons' text against their searches, and what each wrong answer is told.

mod ground;

use std::sync::Arc;

use super::lesson::{Page, Task};
use super::*;
use crate::Choice;
use crate::formats::{self, ReadOptions};
use crate::grid::{Diagonal, Point, Rules};
use crate::pathfinding::{Algorithm, Settings, Solver, Ties};

/// The map of many tutorials, given as its rows separated by spaces.
const CLASSIC: &str = "........ ....#... ..S.#.G. ....#... ........";

fn setup(rows: &str, algorithm: Algorithm) -> Setup {
    let text = rows.replace(' ', "\n");
    let map = formats::read(text.as_bytes(), &ReadOptions::default()).unwrap().into_map();
    let rules = Rules::from(Diagonal::BothFree).with_step_costs("10,14".parse().unwrap());
    let settings = Settings::default().with_algorithm(algorithm).effective(map.grid(), rules, 1);
    let (start, goals) = (map.start().unwrap(), map.goals().to_vec());
    Setup { grid: Arc::new(map.into_grid()), rules, settings, start, goals, has_tie_rule: false }
}

fn quiz(rows: &str, quiz: Quiz) -> Session {
    Session::quiz(setup(rows, Algorithm::AStar), quiz).unwrap()
}

/// Gives a cell, a number, `yes` or `no`, and returns all that is said to it.
fn say(session: &mut Session, answer: &str) -> String {
    let answer = match (answer.parse(), answer.parse()) {
        (Ok(cell), _) => Answer::Cell(cell),
        (_, Ok(number)) => Answer::Number(number),
        _ => Answer::Option((answer == "no").into()),
    };
    session.answer(answer).unwrap();
    let reply = session.reply.as_ref().unwrap();
    format!("{} {}", reply.lead, reply.text)
}

#[track_caller]
fn hears(session: &mut Session, answers: &[(&str, &str)]) {
    for (answer, wanted) in answers {
        let said = say(session, answer);
        assert!(said.contains(wanted), "{answer} was told {said:?}, without {wanted:?}");
    }
}

fn finish(session: &mut Session) {
    while let Some(answer) = session.solution() {
        session.answer(answer).unwrap();
        assert!(!matches!(session.reply, Some(Reply { verdict: Verdict::Wrong(_), .. })));
    }
}

fn pages() -> impl Iterator<Item = &'static Page> {
    LESSONS.iter().flat_map(|lesson| &lesson.pages)
}

fn texts(page: &Page) -> Vec<&str> {
    let mut texts = vec![&*page.say, &page.then];
    if let Task::Choose { question, options } = &page.task {
        texts.push(question);
        texts.extend(options.iter().flat_map(|it| [Some(&*it.text), it.but.as_deref()]).flatten());
    }
    texts
}

/// A lesson's page before its task and after it, with the search's own way of breaking ties.
fn played(name: &str, page: usize) -> Session {
    let lesson = LESSONS.iter().position(|lesson| lesson.name == name).unwrap();
    let mut session = Session::lesson(lesson, 0).unwrap();
    finish(&mut session);
    for _ in 0..page {
        session = session.next_page(0).unwrap().unwrap();
        finish(&mut session);
    }
    session
}

fn value(session: &Session, name: &str) -> f64 {
    lesson::fill(&format!("{{{name}}}"), &session.exercise.search).unwrap().parse().unwrap()
}

#[test]
fn a_wrong_cell_is_explained_by_what_was_probably_thought() {
    let mut session = quiz(CLASSIC, Quiz::Cells);
    hears(
        &mut session,
        &[
            ("2,2", "Not 2,2. It is closed"),
            ("4,2", "It is a wall"),
            ("6,2", "It is not open yet"),
            ("2,1", "cheapest to reach, with g 10, but it has h 44"),
            ("1,1", "Its f is 68, and another open cell has a lower f"),
            ("3,2", "Right. 3,2 had the lowest f, 40."),
            ("3,1", "Right."),
        ],
    );
    assert_eq!(session.score.to_string(), "1 of 2 right");
    let mut session = quiz("S9G ...", Quiz::Cells);
    hears(&mut session, &[("1,0", "looks nearest the goal, with h 10, but it cost g 90")]);
    let mut session = Session::quiz(setup("SG ..", Algorithm::Dijkstra), Quiz::Cells).unwrap();
    hears(&mut session, &[("1,0", "It is the goal, so the search stops")]);
    let mut session = Session::quiz(setup("S. .G", Algorithm::Dijkstra), Quiz::Cells).unwrap();
    hears(&mut session, &[("1,1", "Seeing the goal is not enough")]);
}

#[test]
fn any_tied_cell_is_right_and_the_search_goes_on_from_it_unless_ties_have_a_rule() {
    for (cell, opened) in [("3,1", "3,0"), ("3,3", "3,4")] {
        let mut session = quiz(CLASSIC, Quiz::Cells);
        hears(&mut session, &[("3,2", "Right"), (cell, "Right")]);
        assert!(session.exercise.moment().label(opened.parse().unwrap()).is_some());
    }
    let plain = setup(CLASSIC, Algorithm::AStar);
    let settings =
        plain.settings.with_conventions(plain.settings.conventions().with_ties(Ties::Oldest));
    let mut session =
        Session::quiz(Setup { settings, has_tie_rule: true, ..plain }, Quiz::Cells).unwrap();
    hears(&mut session, &[("3,2", "Right"), ("3,3", "It ties for first place"), ("3,1", "Right")]);
}

#[test]
fn a_wrong_number_or_parent_is_explained() {
    let mut session = quiz("S.3. .... ###G", Quiz::Numbers);
    hears(
        &mut session,
        &[
            ("14", "price of a diagonal step"),
            ("10", "Right. For 1,0, g is 0 + 10 = 10."),
            ("40", "That adds the columns and the rows"),
            ("2.8", "That counts steps"),
            ("33", "h ignores walls"),
            ("28", "h is 2×14 = 28"),
        ],
    );
    hears(&mut session, &[("10", "Right"), ("34", "Right"), ("14", "Right"), ("24", "Right")]);
    hears(
        &mut session,
        &[
            ("1,0", "its neighbours are next"),
            ("20", "That leaves out the cost of the ground"),
            ("40", "Right"),
            ("24", "Right"),
            ("14", "That is the g that it has now"),
            ("10", "That is the last step alone"),
            ("20", "Right"),
            ("yes", "Only a cheaper way changes a parent"),
            ("no", "1,1 is open with g 14. Through here it would be 20, so it keeps its parent."),
        ],
    );
}

#[test]
fn a_lesson_says_what_was_done_for_the_learner() {
    let mut session = played("costs", 0).next_page(0).unwrap().unwrap();
    assert_eq!(session.reply.as_ref().unwrap().text, "S has been taken for you.");
    hears(&mut session, &[("1", "Right"), ("1", "Right"), ("1,1", "closed and marked @")]);
    hears(&mut session, &[("2", "Right"), ("5", "Right"), ("0,0", "Right")]);
    hears(&mut session, &[("2", "It has g 2 already, and this is no cheaper")]);
    let mut session = played("a-star", 1).next_page(0).unwrap().unwrap();
    hears(&mut session, &[("3,1", "opened 3,0"), ("2,0", "found a cheaper way to 3,0")]);
}

#[test]
fn a_root_may_be_rounded() {
    let plain = setup("S. .G", Algorithm::Dijkstra);
    let setup = Setup { rules: Diagonal::Always.into(), ..plain };
    let mut session = Session::quiz(setup, Quiz::Numbers).unwrap();
    hears(
        &mut session,
        &[("1.05", "Not"), ("1", "Right"), ("1", "Right"), ("1.5", "Not"), ("1.4", "Right")],
    );
}

#[test]
fn a_quiz_done_right_is_the_search_itself() {
    let by_hand =
        Algorithm::ALL.iter().filter(|it| !it.jumps() && !it.is_two_sided() && !it.deepens());
    for (&algorithm, rows) in
        by_hand.flat_map(|it| [(it, CLASSIC), (it, "S.5. .#9. ..3G"), (it, "S.#G")])
    {
        let setup = setup(rows, algorithm);
        let outcome = Solver::new(&setup.grid, setup.rules).solve(
            setup.start,
            setup.goals[0],
            setup.settings,
        );
        let (outcome, mut session) =
            (outcome.unwrap(), Session::quiz(setup, Quiz::Numbers).unwrap());
        finish(&mut session);
        let path: Vec<Point> = session.exercise.picked.iter().rev().copied().collect();
        assert_eq!(path, outcome.path().map_or(&[][..], |path| path.cells()), "{algorithm:?}");
        assert_eq!(session.exercise.search.taken().len() as u64, outcome.expanded());
        assert_eq!(session.score.right, session.score.asked);
    }
}

#[test]
fn a_hint_is_free_and_the_answer_is_not() {
    let mut session = quiz(CLASSIC, Quiz::Cells);
    session.hint();
    assert!(session.reply.as_ref().unwrap().text.contains("lowest f, which is 40"));
    say(&mut session, "3,2");
    session.reveal().unwrap();
    assert_eq!(
        (session.score.to_string(), session.exercise.search.taken().len()),
        ("1 of 2 right".into(), 3)
    );
}

#[test]
fn a_practice_map_makes_a_star_turn_aside() {
    for seed in 0..20 {
        let mut search =
            HandSearch::new(practice(Diagonal::Never.into(), Settings::default(), seed).unwrap())
                .unwrap();
        search.skip(99).unwrap();
        assert!((search.path().len() + 2..=10).contains(&search.taken().len()), "{seed}");
    }
}

#[test]
fn a_page_has_at_most_three_sentences_to_read_and_no_number_of_its_own() {
    for text in pages().flat_map(texts) {
        assert!(
            text.split_whitespace().filter(|it| it.ends_with(['.', '?'])).count() <= 3,
            "{text}"
        );
        let outside_braces = text.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
        for word in outside_braces.filter(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            assert!(word.trim_end_matches([',', '.']).parse::<Point>().is_ok(), "{word} in {text}");
        }
    }
    for page in pages() {
        if let Task::Choose { options, .. } = &page.task {
            assert_eq!(options.iter().filter(|option| option.but.is_none()).count(), 1);
        }
    }
}

#[test]
fn what_the_lessons_claim_is_so() {
    let is_longer = |session: &Session| value(session, "cost") > value(session, "shortest");
    for (name, page) in [("estimate", 2), ("too-high", 0), ("naive", 2)] {
        assert!(is_longer(&played(name, page)), "{name}");
    }
    for (name, page) in
        [("costs", 2), ("a-star", 2), ("better-way", 3), ("stopping", 1), ("too-high", 2)]
    {
        assert!(!is_longer(&played(name, page)), "{name}");
    }
    assert!(!played("cells", 2).exercise.search.setup.grid.is_free(Point::new(1, 2)));
    let parents = played("parents", 1).exercise.search;
    assert!(
        parents.moment().label(Point::new(0, 0)).is_some()
            && !parents.path().contains(&Point::new(0, 0))
    );
    assert!(!played("costs", 1).exercise.moment().label(Point::new(2, 1)).unwrap().closed);
    let a_star = played("a-star", 2);
    assert!(value(&a_star, "dijkstra") > 1.5 * value(&a_star, "taken"));
    let better = played("better-way", 1);
    assert!(
        better
            .exercise
            .expansion
            .0
            .iter()
            .any(|it| (it.cell, it.fate) == (Point::new(0, 1), Fate::Improved(28.0)))
    );
    assert!(value(&played("stopping", 0), "g 2,2") > value(&played("stopping", 1), "cost"));
    assert_eq!(played("stopping", 2).exercise.search.cost(), None);
    let high = played("too-high", 0);
    assert!(value(&high, "h 1,0") > value(&high, "left 1,0"));
    assert_eq!(value(&high, "g 1,0") + value(&high, "left 1,0"), value(&high, "shortest"));
    assert!(
        high.exercise
            .search
            .taken()
            .iter()
            .all(|it| value(&high, &format!("f {it}")) < value(&high, "f 1,0"))
    );
    assert_eq!(value(&played("naive", 0), "g 4,1"), value(&played("naive", 0), "ground 4,1"));
    assert!(value(&played("naive", 3), "f 3,1") >= value(&played("naive", 3), "shortest"));
}

#[test]
fn progress_is_read_by_name() {
    let progress = Progress::read("cells\r\nno such lesson\n\nparents\ncells\n");
    assert_eq!((progress.count(), progress.has(2), progress.next()), (2, true, Some(1)));
}

#[test]
fn enter_on_a_neighbour_that_has_been_given_is_no_mistake() {
    let mut session = played("cells", 1).next_page(0).unwrap().unwrap();
    session.reveal().unwrap();
    let (score, given) = (session.score, session.exercise.picked[0].to_string());
    hears(&mut session, &[(&given, "You have that one.")]);
    assert_eq!(session.score, score);
}
