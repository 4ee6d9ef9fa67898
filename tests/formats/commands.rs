//! The legend's flags, and files in the forms that people use, through the program.

use std::{fs, path::Path};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

/// The exit code, the JSON report and standard error of a run in `folder`.
fn run<'a>(folder: &Path, arguments: impl IntoIterator<Item = &'a str>) -> (i32, Value, String) {
    let mut command = cargo_bin_cmd!("pathlight");
    command.current_dir(folder).args(arguments).timeout(std::time::Duration::from_secs(60));
    let output = command.output().unwrap();
    let report = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (output.status.code().unwrap(), report, String::from_utf8(output.stderr).unwrap())
}

fn dialects() -> &'static Path {
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/dialects").as_ref()
}

/// Each case of `cases.json` is a command and what it must give: fields of the JSON report (a
/// `hint` of true is any hint), or a word of its error (`refused`) or of its notes (`note`).
#[test]
fn every_dialect_reads_as_its_case_says() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("dialects/cases.json")).unwrap();
    for case in cases {
        let words =
            [&case["command"], &case["file"]].into_iter().chain(case["args"].as_array().unwrap());
        let words = words.map(|word| word.as_str().unwrap()).chain(["--format", "json"]);
        let (code, report, errors) = run(dialects(), words);
        for (key, expected) in case["expect"].as_object().unwrap() {
            let holds = match (key.as_str(), expected) {
                ("refused" | "note", Value::String(word)) => {
                    errors.contains(word) && (code == 2) == (key == "refused")
                }
                ("hint", _) => report[key].is_string(),
                (_, Value::Number(number)) => report[key]
                    .as_f64()
                    .is_some_and(|found| (found - number.as_f64().unwrap()).abs() < 1e-5),
                _ => report.get(key) == Some(expected),
            };
            assert!(holds, "{case}\n{report}\n{errors}");
        }
    }
}

#[test]
fn the_command_line_in_an_error_opens_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let tiles = Vec::from_iter((10..40).map(|tile| tile.to_string())).join(",");
    for (map, flags, walls) in [
        ("XXXX\nXO^X\nXO*X\nXOOX", "", 10),
        ("s--x\n-x-e", "", 2),
        ("P~~W\nP'TW\n~~W$", "--start 0,0 --goal=$ --cost T=4", 3),
        ("####\n#S.##\n ##G#", "", 12),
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
        ("--cost ~=0", "from 1 to 9"),
        ("--cost ~", "VALUE=N"),
        ("--start 1,x", "X,Y"),
        ("--start Q", "no cell holds `Q`"),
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
