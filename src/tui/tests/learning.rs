//! The lessons, the quiz, and the finer step.

use super::*;
use crate::learn::{Answer, LESSONS, Progress, Session};
use crate::tui::app::Mode;
use crate::tui::study_layout::StudyLayout;

const WALLED: &str = "...... .S.#.G ...#.. ......";

impl Driver {
    /// With steps that cost 10 and 14.
    fn textbook() -> Self {
        let mut driver = Self::with_map(WALLED);
        let pane = driver.app.panes.focused_mut();
        pane.rules = pane.rules.with_step_costs("10,14".parse().unwrap());
        driver.resize(80, 24);
        driver
    }

    fn session(&self) -> &Session {
        &self.app.sitting().unwrap().session
    }

    /// Gives an answer as a learner would: with the arrows, the digits and Enter.
    fn give(&mut self, answer: Answer) -> &mut Self {
        match answer {
            Answer::Cell(cell) => {
                let from = self.app.sitting().unwrap().cursor;
                let [left, right, up, down] =
                    [from.x - cell.x, cell.x - from.x, from.y - cell.y, cell.y - from.y]
                        .map(|n| n.max(0));
                self.press(&format!("Left*{left} Right*{right} Up*{up} Down*{down} Enter"))
            }
            Answer::Number(number) => self.press(&format!("{number} Enter")),
            Answer::Option(index) => self.press(&(index + 1).to_string()),
            Answer::GoOn => self.press("Enter"),
        }
    }

    /// Checks that nothing which the learner should read is cut off.
    #[track_caller]
    fn shows_every_word(&mut self, is_text_needed: bool) {
        let session = self.session();
        let (exercise, reply) = (&session.exercise, session.reply.as_ref());
        let mut texts = Vec::from_iter(exercise.question.map(|question| exercise.prompt(question)));
        texts.extend(exercise.options().into_iter().map(String::from));
        texts.extend(reply.map(|reply| reply.text.clone()));
        let text = session.text.replace("A*", "A\0").replace('*', "").replace('\0', "*");
        texts.extend(is_text_needed.then_some(text));
        texts.push(session.score.to_string());
        let layout = StudyLayout::new(self.app.area, self.app.sitting().unwrap());
        assert!(layout.stage.shows_all(layout.projection.zoom), "{}", self.text());
        let screen = self.text().split_whitespace().collect::<Vec<_>>().join(" ");
        for text in texts {
            assert!(screen.contains(&text), "no {text:?} in:\n{}", self.text());
        }
    }

    /// Plays the page to its end, with a wrong answer and a hint before the first right one.
    fn play_page(&mut self, mut look: impl FnMut(&Self)) {
        self.shows_every_word(true);
        let wrong = match self.session().solution().unwrap() {
            Answer::Cell(_) => Some(Answer::Cell(self.session().exercise.search.setup.start)),
            Answer::Number(_) => Some(Answer::Number(99.0)),
            Answer::Option(index) => Some(Answer::Option((index == 0).into())),
            Answer::GoOn => None,
        };
        if let Some(wrong) = wrong {
            self.give(wrong).shows("✗ Not").shows_every_word(false);
            look(self);
            self.press("?").shows_every_word(false);
        }
        while let Some(answer) = self.session().solution() {
            look(self);
            self.give(answer).shows_every_word(false);
        }
        self.shows_every_word(true);
        look(self);
    }
}

fn play_every_lesson(width: u16, height: u16, mut look: impl FnMut(&Driver)) {
    let mut driver = Driver::with_map("...");
    driver.resize(width, height).press("e");
    for (index, lesson) in LESSONS.iter().enumerate() {
        driver
            .shows(&format!("{index} of 12 done"))
            .shows(&lesson.about)
            .press("Enter")
            .shows(&lesson.title);
        for _ in &lesson.pages {
            driver.play_page(&mut look);
            driver.press("Enter");
        }
    }
    driver.shows("You have finished them all").press("Esc").shows("Pick a start");
}

#[test]
fn every_lesson_is_played_to_its_end_at_120_by_36() {
    play_every_lesson(120, 36, |_| {});
}

#[test]
fn every_lesson_is_played_to_its_end_at_80_by_24_and_no_word_is_seen_before_it_is_explained() {
    let mut unexplained = vec![
        "neighbour",
        "path",
        "open",
        "closed",
        "tie",
        "parent",
        "code",
        "g",
        "h",
        "f",
        "estimate",
        "greedy",
        "diagonal",
        "admissible",
        "queue",
    ];
    let has = |text: &str, term: &str| {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        words.any(|word| {
            word == term || term.len() > 1 && word.to_lowercase().trim_end_matches('s') == term
        })
    };
    play_every_lesson(80, 24, |driver| {
        let (lesson, page) = driver.session().place().unwrap();
        let page = &LESSONS[lesson].pages[page];
        let text = format!("{} {}", page.say, driver.session().text).replace("A*", "A");
        let marked: Vec<&str> = text.split('*').skip(1).step_by(2).collect();
        unexplained.retain(|term| !has(&marked.join(" "), term));
        let screen = driver.text();
        assert_eq!(unexplained.iter().find(|term| has(&screen, term)), None, "in:\n{screen}");
    });
    assert_eq!(unexplained, [""; 0]);
}

#[test]
fn a_finished_lesson_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let (mut driver, file) = (Driver::with_map("..."), folder.path().join("state/lessons.txt"));
    driver.app.learner.file = Some(file.clone());
    driver.press("e Up Enter 3 Enter 1 Enter");
    assert!(!file.exists());
    driver.press("2 Enter").shows("1 of 12 done");
    assert!(Progress::read(&std::fs::read_to_string(&file).unwrap()).has(11));

    let mut driver = Driver::with_map("...");
    driver.app.learner.file = Some(file.join("not a folder"));
    driver.press("e Up Enter 3 Enter 1 Enter 2").shows("Your progress cannot be kept");
}

#[test]
fn the_quiz_is_answered_by_keys_or_clicks_and_leaves_the_map_as_it_was() {
    let mut driver = Driver::textbook();
    driver.press(":0,0 Enter w z").shows("Which cell does A* take next?").shows("0 of 0 right");
    driver.press(":1,0 Enter Enter").shows("Not 1,0.").shows("0 of 1 right");
    driver.press(":2,1 Enter Enter").shows("Right.").shows("0 of 1 right");
    let projection = StudyLayout::new(driver.app.area, driver.app.sitting().unwrap()).projection;
    let place = projection.place_of(Point::new(2, 0)).unwrap().as_position();
    driver.mouse(MouseEventKind::Down(MouseButton::Left), place).shows("1 of 2 right");
    driver.press("Tab*20").shows("found a path that costs 48").press("q").shows("unsaved edits");
    driver.press("n r").shows("0 of 0 right").press("Esc");
    assert_eq!((driver.app.mode(), &*driver.rows()), (Mode::Map, "#..... ...#.. ...#.. ......"));
}

#[test]
fn the_quiz_does_not_sort_the_open_list_or_show_what_it_asks_for() {
    let mut driver = Driver::textbook();
    let text = driver.resize(120, 36).press("z").text();
    assert!(text.find("1,0  g 10").unwrap() < text.find("2,1  g 10").unwrap(), "{text}");
    driver
        .press("Esc Z")
        .shows("What is the g of 1,0")
        .lacks("g10")
        .press("Enter")
        .shows("Type a number");
    driver.press("19 Backspace 0 Enter").shows("g10").lacks("44").press("44 Enter").shows("= f 54");
}

#[test]
fn a_quiz_says_what_it_needs_and_what_it_leaves_out() {
    Driver::with_map("...").press("z").shows("A quiz needs a start and a goal");
    Driver::textbook().press("a a z").shows("Bidirectional A* is not done by hand, so this is A*");
}

#[test]
fn lessons_and_quizzes_can_be_drawn_at_any_size() {
    for keys in ["e", "e Enter", "e Up Enter", "z", "Z 10 Enter", "t t t z"] {
        let mut driver = Driver::textbook();
        driver.press(keys);
        for (width, height) in
            [(0, 0), (1, 1), (5, 3), (9, 7), (30, 9), (40, 12), (72, 8), (300, 90)]
        {
            assert_eq!(driver.resize(width, height).buffer().area.width, width);
        }
        driver.resize(40, 12).shows("q quit");
    }
}

#[test]
fn the_finer_step_tells_of_each_neighbour_and_marks_its_line() {
    let mut driver = Driver::textbook();
    driver.press("n").shows("Took 1,1").shows("▶ take lowest f, close it");
    assert_eq!(driver.app.scene(driver.app.panes.focused()).moment.unwrap().open_by_age(), []);
    driver
        .press("n")
        .shows("1,0 is new, so it opens with 1,1 as its parent. Its g is 0 + 10 = 10.");
    driver.shows("The goal is 4 columns and 1 row away, so h is 1×14 + 3×10 = 44, and f is 54.");
    driver.shows("▶ open it, with f = g + h").paints((1, 0), Role::Open).paints((2, 1), Role::Free);
    driver
        .press(". n n")
        .shows("2,0 is open with g 14. Through here it would be 20, so it keeps its parent.");
    driver.shows("▶ if no cheaper, skip it").press("n n").shows("1,1 is closed");
    driver.press("N*4").shows("Step 1, neighbour 8 of 8").press("n*99").shows("Shortest path");
}

#[test]
fn every_algorithm_steps_by_neighbour_to_its_end_with_its_own_lines() {
    let lines = [
        "lowest f",
        "lowest g",
        "one side takes",
        "each jump point",
        "the oldest",
        "the newest",
        "lowest h",
        "the step alone",
    ];
    for (presses, line) in lines.into_iter().enumerate() {
        let mut driver = Driver::textbook();
        driver.press(&format!("a*{presses} n n")).shows(line).press("n*200");
        assert_eq!(
            driver.app.playback.map(|it| (it.step, it.tried)),
            driver.app.steps().map(|last| (last, None))
        );
    }
}
