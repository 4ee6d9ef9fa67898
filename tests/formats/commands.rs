//! The legend's flags, and files in the forms that people use, through the program.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Map, Value, json};

/// An exit code, a JSON report and standard error.
type Run = (i32, Value, String);

fn run<'a>(folder: &Path, arguments: impl IntoIterator<Item = &'a str>) -> Run {
    let mut command = cargo_bin_cmd!("pathlight");
    command.current_dir(folder).args(arguments).timeout(std::time::Duration::from_secs(60));
    let output = command.output().unwrap();
    let report = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), report, String::from_utf8(output.stderr).unwrap())
}

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

/// The run of the first command that an error gives, if it gives one.
fn follow(folder: &Path, error: &str) -> Option<Run> {
    let command = error.split_once(": pathlight ")?.1.lines().next()?;
    Some(run(folder, shlex::split(command).unwrap().iter().map(String::as_str)))
}

/// Whether `report` has every field of `expected`. A `hint` of true is any hint.
fn has_fields(report: &Value, expected: &Map<String, Value>) -> bool {
    expected.iter().all(|(key, expected)| match expected.as_f64() {
        _ if key == "hint" => report[key].is_string(),
        Some(number) => report[key].as_f64().is_some_and(|found| (found - number).abs() < 1e-5),
        None => report.get(key) == Some(expected),
    })
}

/// Every wall of the map that `arguments` export, in reading order.
fn wall_cells(folder: &Path, arguments: &[&str]) -> Run {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("map.txt");
    let (code, _, errors) =
        run(folder, arguments.iter().copied().chain(["-o", file.to_str().unwrap()]));
    let saved = fs::read_to_string(file).unwrap_or_default();
    let rows = saved.lines().skip_while(|line| !line.is_empty()).skip(1).enumerate();
    let walls = rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| [x, y]));
    (code, json!({"wall_cells": Vec::from_iter(walls)}), errors)
}

/// Runs a case, and says what it gave unless that is what it expects. Besides the fields of the
/// JSON report, it may expect:
///
/// - `refused` or `note`: a word of the error, or of the notes;
/// - `or_refused`: a word of an error that may stand in place of the fields;
/// - `guess`: the fields that the command in the error gives, or that the file gives by itself;
/// - `guess_if_any`: the same, or an error with no command;
/// - `wall_cells`: every wall.
fn failure(folder: &Path, case: &Value) -> Option<String> {
    let words =
        [&case["command"], &case["file"]].into_iter().chain(case["args"].as_array().unwrap());
    let words = Vec::from_iter(words.map(|word| word.as_str().unwrap()));
    let mut fields = case["expect"].as_object().unwrap().clone();
    let (code, report, errors) = match fields.contains_key("wall_cells") {
        true => wall_cells(folder, &words),
        false => run(folder, words.into_iter().chain(["--format", "json"])),
    };
    let mut says = |key| fields.remove(key).map(|word| errors.contains(word.as_str().unwrap()));
    let (refused, or_refused, note) = (says("refused"), says("or_refused"), says("note"));
    let holds = match fields.get("guess").or(fields.get("guess_if_any")).and_then(Value::as_object)
    {
        Some(guess) if code == 2 => follow(folder, &errors)
            .map_or(fields.contains_key("guess_if_any"), |(_, report, _)| {
                has_fields(&report, guess)
            }),
        Some(guess) => has_fields(&report, guess),
        None if code == 2 => refused.or(or_refused) == Some(true),
        None => refused.is_none() && note != Some(false) && has_fields(&report, &fields),
    };
    (!holds).then(|| format!("{case}\n{report}\n{errors}"))
}

fn assert_cases(name: &str) {
    let folder = folder(name);
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    let failures = Vec::from_iter(cases.iter().filter_map(|case| failure(&folder, case)));
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_dialect_reads_as_its_case_says() {
    assert_cases("dialects");
}

#[test]
fn every_fault_is_read_rightly_or_refused() {
    assert_cases("faults");
}

#[test]
fn the_command_line_in_an_error_opens_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let tiles = Vec::from_iter((10..40).map(|tile| tile.to_string())).join(",");
    for (map, flags, walls) in [
        ("XXXX\nXO^X\nXO*X\nXOOX", "", 10),
        ("s--x\n-x-e", "", 2),
        ("WWWWW\nW'T$W\nWWWWW", "--start 1,1 --goal=$ --cost T=4", 12),
        (include_str!("dialects/rock-outside-a.txt"), "", 32),
        ("255,0,255\n255,255,255", "--start=0,0 --goal 2,0", 1),
        (&format!("{tiles}\n{}", ["-1"; 30].join(",")), "--start 0,1 --goal 9,1", 30),
    ] {
        fs::write(folder.path().join("my map"), map).unwrap();
        let words =
            ["solve", "my map", "--format", "json"].into_iter().chain(flags.split_whitespace());
        let (code, _, error) = run(folder.path(), words);
        let command = error.split_once(": pathlight ").filter(|_| code == 2).expect(&error).1;
        let words = shlex::split(command.trim_end()).unwrap();
        let (_, report, errors) = run(folder.path(), words.iter().map(String::as_str));
        assert_eq!(report["walls"], walls, "{error}{errors}");
    }
}

#[test]
fn endpoints_may_be_values_or_cells() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m"), "SP~~X\nS.==G\n....E").unwrap();
    let run = |flags: &str| {
        run(folder.path(), ["solve", "m", "--format=json"].into_iter().chain(flags.split(' ')))
    };
    let legend = "--diagonal never --cost ~=5,==2 --start P --goal X";
    assert_eq!(run(legend).1["cost"], 7.0);
    assert_eq!(run(&format!("{legend} --goal 1,2")).1["cost"], 2.0);
    assert_eq!(run("--free P~= --start 0,0 --goal 0,2").1["cost"], 2.0);
    for (flags, words) in [
        ("--cost ~=0", "from 0.1 to 100000"),
        ("--cost ~", "VALUE=N"),
        ("--start 1,x", "X,Y"),
        ("--start Q --lines 1-3", "no cell holds `Q`"),
    ] {
        let (code, _, error) = run(flags);
        assert!(code == 2 && error.contains(words), "{error}");
    }
}

#[test]
fn bench_finds_a_map_under_the_folder_name_of_its_scenario() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("maps/cities/a.map", "type octile\nheight 1\nwidth 4\nmap\n...t\n"),
        ("scenarios/cities/a.scen", "0 a.map 0 0 2 0 2\n"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and(fs::write(path, content)).unwrap();
    }
    let (code, report, errors) =
        run(&folder.path().join("scenarios/cities"), ["bench", "a.scen", "--format=json"]);
    assert_eq!((code, &report["queries"]), (0, &1.into()), "{errors}");
}

#[test]
fn moves_are_followed_from_the_start() {
    let folder = tempfile::tempdir().unwrap();
    let check = |map: &str, text: &str, diagonal: &str| {
        fs::write(folder.path().join("map"), map)
            .and(fs::write(folder.path().join("path"), text))
            .unwrap();
        let words = ["check", "map", "--path", "path", "--format=json", "--diagonal", diagonal];
        let (_, report, errors) = run(folder.path(), words);
        report["verdict"].as_str().map_or(errors, str::to_owned)
    };
    let corner = "####\n#S##\n#..G";
    for text in [
        "down right right",
        "Down, Right, Right.",
        "down\nright\nright\n",
        "['South', 'East', 'East']",
        "[\n \"down\",\n \"right\",\n \"right\"\n]",
        "{\"moves\": [\"D\", \"R\", \"R\"], \"cost\": 3}",
        "[Direction.DOWN, Direction.RIGHT, Dir::Right]",
        "DRR",
        "\"drr\"",
        "SEE",
        "S E E",
        "v>>",
        "↓ → →",
        "down -> right -> right",
        "down → right → right",
        "Start: (1, 1)\nMoves: down right right\nCost: 3",
        "Solved!\nStep 1: down\nStep 2: right\nStep 3: right\nDone",
        "1. down\n2. right\n3. right",
        "path=DRR",
        r#"{"start": [1, 1], "goal": [3, 2], "moves": ["down", "right", "right"]}"#,
    ] {
        assert_eq!(check(corner, text, "never"), "optimal", "{text}");
    }
    for text in ["SE N", "down-right up", "['SouthEast', 'North']", "DOWN_RIGHT, UP"] {
        assert_eq!(check("SG\n#.", text, "always"), "longer", "{text}");
    }
    assert_eq!(check("S#\n.G", "DR", "never"), "optimal");
    assert!(
        check(corner, "down rihgt down", "never")
            .contains("line 1, column 6: `rihgt` is not a move")
    );
}

#[test]
fn a_file_with_no_clear_legend_gets_its_values_and_the_flags_but_no_guess() {
    for file in ["guess-rock-a.txt", "commented-array-a.py"] {
        let (code, _, error) = run(&folder("faults"), ["solve", file]);
        assert!(code == 2 && !error.contains("pathlight solve"), "{error}");
        assert!(error.contains("--free VALUES") || error.contains("--lines"), "{error}");
    }
    let rock = ["solve", "guess-rock-a.txt", "--walls=space,+-|", "--free=#", "--format=json"];
    assert_eq!(run(&folder("faults"), rock).1["path"].as_array().unwrap().len(), 8);
}

#[test]
fn the_program_names_the_flag_of_each_remedy() {
    for (words, expected) in [
        ("solve two-maps.txt", "`--lines 1-3` reads one; `--lines 5-7` another"),
        ("solve two-maps.txt --lines 9-12", "no lines 9 to 12"),
        ("solve two-maps.txt --lines 0-2", "counted from 1"),
        ("solve words.csv", "if `grass` is floor, `start` is the start, `wall` is a wall"),
        ("solve metres.txt --lines 6", "`--lines A-B` was ignored"),
        ("solve one-is-free.txt --start 0,0", "if 1 is floor in this file, give --walls 0"),
        ("solve rowcol.json", "`--row-col` reads them as row, column"),
        ("solve labelled.txt --start 1,4", "with x and y swapped, --start 4,1 is free"),
    ] {
        let (_, _, errors) = run(&folder("faults"), words.split(' '));
        assert!(errors.contains(expected), "{words}: {errors}");
    }
}
