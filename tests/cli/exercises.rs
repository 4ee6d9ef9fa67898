//! Saved questions, `generate --exercise`, sheets, and class sets.

use std::collections::HashSet;
use std::fs;

use crate::Folder;

const MAZE: &str = "S..#.\n.#...\n....G\n";

#[test]
fn an_exercise_has_its_length_turns_aside_and_improves_a_cell() {
    let (folder, mut maps) = (Folder::with(&[]), HashSet::new());
    for (seed, (flags, improves)) in [
        ("", true),
        ("", true),
        ("--step-costs 10,14 --diagonal both-free --ties oldest", true),
        ("--heuristic euclidean --ties lowest-h", true),
        ("--generator terrain --size 9x7", true),
        ("--diagonal never", true),
        ("--turn-cost 2 --facing up", true),
        ("--heuristic 2*dx+dy%3 --reopen", true),
        ("--algorithm idastar --step-costs 10,14", false),
        ("--algorithm iddfs --diagonal never", false),
        ("--algorithm dijkstra --preset cs188", false),
        ("--algorithm dfs --preset cs50", false),
        ("--algorithm bfs --stop opened", false),
        ("--algorithm greedy --density 35", false),
    ]
    .into_iter()
    .enumerate()
    {
        folder.run(&format!("generate --exercise 14 --seed {seed} {flags} -o q.txt")).exits(0);
        let solved = folder.run("solve q.txt --format json").json();
        assert_eq!(solved["expanded"], 14, "{flags}");
        assert!(solved["path"].as_array().unwrap().len() <= 12, "{flags}");
        assert!(maps.insert(folder.text("q.txt")));
        for key in ["key.csv", "key.md", "key.trace.json"] {
            folder.run(&format!("export q.txt -o {key}")).exits(0);
            folder.run(&format!("mark q.txt {key}")).exits(0).prints("100%");
            folder.run(&format!("check q.txt --trace {key}")).exits(0);
        }
        let printed = folder.run("export q.txt -o -").stdout;
        folder.run_with_input("mark q.txt -", printed).exits(0);
        assert!(!improves || folder.text("key.csv").contains(" to "), "{flags}");
    }
}

#[test]
fn a_seed_keeps_its_exercise() {
    let made = Folder::with(&[]).run("generate --exercise 10 --seed 1 --step-costs 10,14");
    made.prints("start: 0,3\ngoal: 5,2\n\n.......\n.....#.\n....#..\n..#....\n.....#.\n");
}

#[test]
fn an_impossible_exercise_names_the_setting_to_change() {
    let folder = Folder::with(&[]);
    for (flags, setting) in [
        ("--exercise 200 --size 4x4", "larger --size"),
        ("--exercise 12 --generator empty --diagonal never", "--generator"),
        ("--exercise 12 --density 100", "lower --density"),
        ("--exercise 12 --algorithm jps", "--algorithm"),
        ("--exercise 2", "--exercise"),
    ] {
        folder.run(&format!("generate {flags}")).exits(2).tells(setting);
    }
}

#[test]
fn a_question_keeps_its_settings_unless_a_flag_overrides_them() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    folder.run("export maze.txt -o plain.txt").exits(0);
    assert!(folder.text("plain.txt").starts_with("pathlight 1\n"));
    let flags =
        "--preset cs188 --heuristic euclidean --weight 1.5 --stop opened --cell-names chess";
    folder.run(&format!("export maze.txt {flags} -o q.txt")).exits(0);
    let header = "pathlight 3\nsize: 5x3\ndiagonal: never\nalgorithm: astar\nheuristic: euclidean\n\
                  weight: 1.5\norder: up,down\nties: oldest\nstop: opened\ncount-goal: no\n\
                  cell-names: chess\nstart: 0,0\ngoal: 4,2\n\n";
    assert!(folder.text("q.txt").starts_with(header), "{}", folder.text("q.txt"));
    folder.run("export q.txt -o copy.txt").exits(0);
    assert_eq!(folder.text("copy.txt"), folder.text("q.txt"));
    let solve = |arguments: &str| folder.run(&format!("solve {arguments}")).stdout;
    assert_eq!(solve("q.txt"), solve(&format!("maze.txt {flags}")));
    assert!(solve("q.txt --algorithm bfs").contains("Breadth-first"));
    folder.run("export q.txt -o q.map").tells("the search");

    let own = folder
        .text("q.txt")
        .replace("euclidean", "dx+dy/2")
        .replace("count-", "reopen: yes\ncount-");
    folder.run_with_input("export - -o own.txt", &*own).exits(0);
    assert_eq!(folder.text("own.txt"), own);

    let old = folder.text("q.txt").replace("pathlight 3", "pathlight 2");
    folder.run_with_input("solve -", old).exits(2).tells("`pathlight 3`");
}

#[test]
fn cells_may_have_letters() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    let start = |flags: &str| {
        folder.run(&format!("solve maze.txt {flags} --format json")).json()["path"][0].clone()
    };
    assert_eq!(start("--start B1"), serde_json::json!([1, 0]));
    assert_eq!(start("--start b1 --cell-names chess"), serde_json::json!([1, 2]));
    folder
        .run("generate --size 4x3 --density 0 --start A2 --goal D3")
        .prints("start: 0,1\ngoal: 3,2");
    let table = folder.run("export maze.txt --cell-names spreadsheet --step-costs 10,14 -o -");
    table.prints("   2 | B1   | A1     | 10 | 38 | 48 | C2 (f 48); C1 (f 48); A2 (f 54)");
    table.prints("| A1; B1\n");
}

#[test]
fn a_sheet_states_all_that_decides_its_key_and_gives_none_of_it_away() {
    let folder = Folder::with(&[("maze.txt", MAZE)]);
    for name in ["sheet.md", "sheet.svg"] {
        let flags = "--step-costs 10,14 --ties oldest --step 0 --figure";
        folder.run(&format!("export maze.txt {flags} -o {name}")).exits(0);
        let text = folder.text(name);
        let lines = text.lines().map(|line| line.trim_end_matches("</text>").rsplit('>').next());
        let sheet = Vec::from_iter(lines.flatten()).join(" ");
        for statement in [
            "may pass even between two walls",
            "Neighbours are tried up, right, down, left, up-right",
            "A straight step costs 10, and a diagonal one 14",
            "h = 14 × min(dx, dy) + 10 × |dx − dy|",
            "the one opened or improved first is taken",
            "parent",
        ] {
            assert!(sheet.contains(statement), "no {statement:?} in {sheet}");
        }
        assert!(!sheet.contains("2,1"), "{sheet}");
    }
    assert!(folder.text("sheet.md").ends_with("| 10 |  |  |  |  |  |  |\n"));
}

fn class_set(names: &str, more: &str) -> (Folder, crate::Ran) {
    let folder = Folder::with(&[("names.csv", names)]);
    let ran =
        folder.run(&format!("generate --exercise 9 --class names.csv --format md -o set {more}"));
    (folder, ran)
}

#[test]
fn a_class_set_is_the_same_whoever_else_is_in_the_class() {
    let (small, _) = class_set("Ada Lovelace\n\nZoë O'Neil\n", "");
    let roster = "\u{feff}CS101;;\r\nID;Last name;First name\r\n7;O'Neil;Zoë\r\n8;../x;*A*\r\n9;Lovelace;Ada\r\n;;\r\n";
    let (large, _) = class_set(roster, "");
    for file in [
        "questions/ada-lovelace.txt",
        "sheets/zoë-oneil.md",
        "keys/zoë-oneil.md",
        "keys/ada-lovelace.csv",
    ] {
        assert_eq!(small.text(&format!("set/{file}")), large.text(&format!("set/{file}")));
    }
    assert_ne!(
        small.text("set/questions/ada-lovelace.txt"),
        small.text("set/questions/zoë-oneil.txt")
    );
    assert!(large.text("set/sheets/a-x.md").contains(r"Name: \*A\* ../x"));
    assert_eq!(small.text("set/answer.csv"), "step,cell,parent,g,h,f,opened or improved\n");

    let again = "generate --exercise 9 --class names.csv --format md -o set";
    small.run(again).exits(0);
    small.run(&format!("{again} --seed 2")).exits(2).tells("may have been handed out");
    class_set("Ann Lee\nann  lee\n", "").1.exits(2).tells("line 2").tells("twice");
    class_set("name\n", "").1.exits(2).tells("no names");
}

#[test]
fn each_answer_of_a_class_meets_its_own_question() {
    let (folder, _) = class_set("Ann Lee\nMary Ann Lee\nBo Chan\nCy Diaz\nDi Eze\n", "");
    for (student, file) in [
        ("ann-lee", "Ann Lee.csv"),
        ("mary-ann-lee", "hw3_Mary Ann Lee_1204.csv"),
        ("bo-chan", "chanbo_77_answer.csv"),
        ("cy-diaz", "Cy Diaz_5_assignsubmission_file/answer.csv"),
        ("cy-diaz", "=who.csv"),
        ("cy-diaz", ".DS_Store"),
    ] {
        let path = folder.0.path().join("in").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, folder.text(&format!("set/keys/{student}.csv"))).unwrap();
    }
    let ran = folder.run("mark set in --format csv");
    let rows = Vec::from_iter(
        ran.exits(1)
            .stdout
            .lines()
            .skip(1)
            .map(|row| Vec::from_iter(row.split(',').skip(1).take(3)).join(" ")),
    );
    let expected = [
        " false 0",
        "ann-lee true 1",
        "bo-chan true 1",
        "cy-diaz true 1",
        "di-eze false 0",
        "mary-ann-lee true 1",
    ];
    assert_eq!(rows, expected);
    folder.run("mark set in/chanbo_77_answer.csv").exits(0);
}
