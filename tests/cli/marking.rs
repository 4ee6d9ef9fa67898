//! `pathlight mark`, and the tables that `check --trace` shares with it.

use crate::Folder;

const QUESTION: &str = "pathlight 3\nsize: 5x4\ndiagonal: both-free\nstep-costs: 10,14\nties: oldest\n\
    cell-names: spreadsheet\nstart: 0,1\ngoal: 4,1\n\n..#..\n..#..\n..#..\n.....\n";
const KEY: &str = "cell,parent,g,h,f\nA2,,0,40,40\nB2,A2,10,30,40\nB1,A2,14,34,48\nB3,A2,14,34,48\n\
    A1,A2,10,44,54\nA3,A2,10,44,54\nB4,B3,24,38,62\nC4,B4,34,28,62\nA4,A3,20,48,68\nD4,C4,44,24,68\n\
    D3,D4,54,14,68\nE3,D4,58,10,68\nE2,D3,68,0,68\n";

fn folder() -> Folder {
    Folder::with(&[("q.txt", QUESTION)])
}

/// The steps and kinds of the mistakes, and `...` if the answer is not complete.
fn marks(answer: &str, flags: &str) -> String {
    let ran = folder().run_with_input(&format!("mark q.txt - {flags} --format json"), answer);
    let marks = &ran.json()["answers"][0];
    assert!(marks["error"].is_null(), "{marks}");
    let mistakes = marks["mistakes"].as_array().unwrap().iter();
    let mistakes = mistakes.map(|it| format!("{} {}", it["step"], it["kind"].as_str().unwrap()));
    let all = Vec::from_iter(mistakes.chain((marks["complete"] == false).then(|| "...".into())));
    ran.exits(i32::from(!all.is_empty()));
    assert_eq!(marks["score"] == 1.0, all.is_empty());
    all.join(", ")
}

fn key_with(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(KEY.to_owned(), |key, (old, new)| {
        assert!(key.contains(old), "{old}");
        key.replace(old, new)
    })
}

#[test]
fn a_miscopied_entry_is_one_mistake() {
    for (old, new, expected) in [
        ("B3,A2,14,34,48", "B3,A2,19,34,48", "4 g"),
        ("B3,A2,14,34,48", "B3,A2,19,34,53", "4 g"),
        ("B3,A2,14,34,48", "B3,A2,14,40,54", "4 h"),
        ("B3,A2,14,34,48", "B3,A2,14,34,38", "4 f"),
        ("B3,A2,14,34,48", "B3,B2,14,34,48", "4 parent"),
        ("B3,A2,14,34,48", "B3,E4,14,34,48", "4 parent"),
        ("B3,A2,14,34,48", "B3,A2,,34,48", "4 g"),
        ("B3,A2,14,34,48", "C2,A2,14,34,48", "4 cell"),
        ("A2,,0,40,40", "A2,,10,40,50", "1 g"),
        ("A2,,0,40,40", "B1,,0,40,40", "1 cell"),
        ("B4,B3,24,38,62\n", "", "7 cell"),
        ("A1,A2,10,44,54\n", "", "5 cell"),
        ("A1,A2,10,44,54\n", "A1,A2,10,44,54\nB2,A2,10,30,40\n", "6 cell"),
        ("B4,B3,24,38,62\nC4,B4,34,28,62", "C4,B4,34,28,62\nB4,B3,24,38,62", "7 cell"),
        ("E2,D3,68,0,68\n", "E2,D3,68,0,68\nD2,D3,64,10,74\nE4,D4,54,20,74\n", "14 cell"),
        ("E2,D3,68,0,68\n", "", "..."),
    ] {
        assert_eq!(marks(&key_with(&[(old, new)]), ""), expected, "{old} as {new}");
    }
}

#[test]
fn marking_goes_on_from_the_students_own_numbers() {
    // A diagonal step priced at 10 puts B3 before B1, and lowers every g that follows from it.
    let cheap = "cell,parent,g,h,f\nA2,,0,40,40\nB2,A2,10,30,40\nB3,A2,10,34,44\nB1,A2,14,34,48\n\
        A1,A2,10,44,54\nA3,A2,10,44,54\nB4,B3,20,38,58\nC4,B4,30,28,58\nD4,C4,40,24,64\n\
        D3,D4,50,14,64\nE3,D4,54,10,64\nE2,D3,64,0,64\n";
    assert_eq!(marks(cheap, ""), "3 g");
    let ran = folder().run_with_input("mark q.txt -", cheap);
    ran.prints("91%, 1 mistake\n  Step 3 gives B3 g 10, not 14. That is the price of a straight step. A2 has g 0");
    assert_eq!(marks(&cheap.replace("D4,C4,40,24,64", "D4,C4,40,24,46"), ""), "3 g, 9 f");

    // An h that is too high holds B1 back until after two other cells.
    let late = [("B1,A2,14,34,48\n", ""), ("B4,B3", "B1,A2,14,44,58\nB4,B3")];
    assert_eq!(marks(&key_with(&late), ""), "6 h");
    // A4 keeps its first parent, and so is never taken.
    assert_eq!(marks(&key_with(&[("A4,A3,20,48,68\n", "")]), ""), "9 cell");
    assert_eq!(marks(&key_with(&[("A4,A3,20,48,68", "A4,B3,28,48,76")]), ""), "9 parent");

    let cuts_a_corner = "cell,parent,g\nA2,,0\nB2,A2,10\nB1,A2,14\nB3,A2,14\nA1,A2,10\nA3,A2,10\n\
        C4,B3,28\nB4,B3,24\nD4,C4,38\nD3,D4,48\nE3,D4,52\nE2,D3,62\n";
    assert_eq!(marks(cuts_a_corner, ""), "7 cell");
}

#[test]
fn a_shortcut_or_a_ramble_earns_little() {
    let score = |answer: &str| folder().run_with_input("mark q.txt -", answer);
    score("A2 E2").prints(": 7%");
    // Its 20 rows are marked out of the key's 13.
    let ramble = score("A2 A1 B1 B2 A3 A4 B3 B4 C4 D4 E4 E3 D3 D2 D1 E1 C1 C2 C3 E2").stdout;
    let mistakes = ramble.lines().count() - 1;
    assert!(mistakes > 4 && !ramble.contains("had ended"), "{ramble}");
    assert!(ramble.contains(&format!(": {}%", 100 * (13 - mistakes) / 13)), "{ramble}");
}

#[test]
fn ties_are_free_unless_something_sets_a_rule() {
    let other = "A2 B2 B3 B1 A3 A1 B4 C4 D4 D3 E2";
    assert_eq!(marks(other, "--any-ties"), "");
    assert!(marks(other, "").starts_with("3 cell"));
    let free =
        Folder::with(&[("q.txt", &QUESTION.replace("ties: oldest\n", "")), ("a.txt", other)]);
    for command in ["mark q.txt a.txt", "check q.txt --trace a.txt"] {
        free.run(command).exits(0);
        free.run(&format!("{command} --ties oldest")).exits(1).prints("Step 3 took B3 before B1");
    }
}

#[test]
fn an_answer_is_read_as_students_save_it() {
    let cells = Vec::from_iter(KEY.lines().skip(1).map(|row| &row[..2]));
    let pair = |name: &&str| (name.as_bytes()[0] - b'A', name.as_bytes()[1] - b'1');
    let pairs = |row: fn((u8, u8)) -> String| String::from_iter(cells.iter().map(pair).map(row));
    for answer in [
        KEY.to_lowercase(),
        format!(
            "\u{feff}Homework 3;;\r\n\r\n{}\r\n;;;;\r\nTotal cost;68",
            KEY.replace(',', ";").replace('\n', "\r\n")
        ),
        KEY.replace(',', "\t").replace("\t10\t", "\t10,00\t"),
        KEY.replace(',', "  "),
        key_with(&[
            ("cell,parent,g,h,f", "Node, Came from, G cost, h(n), f = g + h"),
            (",,", ",-,"),
            ("34,48", "34,14 + 34 = 48"),
        ]),
        key_with(&[("A2,,0,40,40\n", "")]),
        format!("Ada, question 1\nOrder: {}", cells.join(" -> ")),
        String::from_iter(cells.iter().zip(1..).map(|(cell, step)| format!("{step}. {cell}\n"))),
        pairs(|(x, y)| format!("({x}, {y}) ")),
        "y,notes,x\n".to_owned() + &pairs(|(x, y)| format!("{y},,{x}\n")),
        "cell\n".to_owned() + &pairs(|(x, y)| format!("\"({x}, {y})\"\n")),
    ] {
        assert_eq!(marks(&answer, ""), "", "{answer}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_a_row_too() {
    let split = "cell,g\n0,1,0\n";
    let files = [
        ("q.txt", QUESTION),
        ("a.csv", KEY),
        ("=b.csv", "cell,g\nA2,nought"),
        ("c.csv", split),
        ("d.xlsx", "PK\0"),
        ("e.csv", ""),
    ];
    let ran =
        Folder::with(&files).run("mark q.txt a.csv =b.csv c.csv d.xlsx e.csv f.csv --format csv");
    assert_eq!(ran.exits(1).stdout.lines().count(), 7);
    ran.prints("a.csv,,true,1,0,cell parent g h f,,\n'=b.csv,,false,0,0,,,\"line 2, column 1: `nought` is not a number");
    ran.prints("put quotes around").prints("saved as CSV").prints("the answer has no cells");
    Folder::with(&[("q.txt", "..\n.."), ("a.csv", KEY)]).run("mark q.txt a.csv").exits(2);
}

#[test]
fn a_trace_is_held_to_its_numbers_and_may_stop_early() {
    let check = |trace: &str| folder().run_with_input("check q.txt --trace - --format json", trace);
    assert_eq!(check(KEY).exits(0).json()["complete"], true);
    let wrong = check(&key_with(&[("14,34,48", "14,30,44")])).exits(1).json();
    assert_eq!((&wrong["wrong_step"], &wrong["kind"]), (&3.into(), &"h".into()));
    assert_eq!(check("A2 B2").exits(0).json()["complete"], false);
    folder().run_with_input("check q.txt --trace -", "A2 B2").prints("stops before the goal");
}
