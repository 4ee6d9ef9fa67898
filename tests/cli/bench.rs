//! `pathlight bench`.

use crate::Folder;

/// The last column is walled off.
const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n.@.@.\n...@.\n...@.\n";
/// A bend round a corner, a diagonal, an unreachable goal, and a start that is the goal.
const RIGHT: &str = "version 1\n\
    0\tmaps/dao/a.map\t5\t3\t0\t0\t2\t0\t4\n\
    0\tmaps/dao/a.map\t5\t3\t0\t1\t1\t2\t1.41421\n\
    0\tmaps/dao/a.map\t5\t3\t0\t0\t4\t0\t0\n\
    0\tmaps/dao/a.map\t5\t3\t2\t2\t2\t2\t0\n";
const WRONG: &str = "version 1\n\
    0 a.map 5 3 1 0 0 0 1\n\
    0 a.map 5 3 0 0 2 0 2.83\n\
    0 a.map 5 3 0 0 4 0 4\n\
    0 a.map 5 3 0 0 0 1 0\n\
    0 a.map 5 3 0 0 0 1 1\n";

fn folder() -> Folder {
    Folder::with(&[("set/a.map", MAP), ("set/right.scen", RIGHT), ("set/wrong.scen", WRONG)])
}

#[test]
fn every_kind_of_right_row_matches() {
    for algorithm in ["astar", "jps", "dijkstra", "bidirectional"] {
        let ran = folder().run(&format!("bench set/right.scen --algorithm {algorithm}"));
        ran.exits(0).prints("a.map   5x3        4           0").prints("Matched 4 of 4 lengths");
        assert_eq!(ran.stderr, "");
    }
}

#[test]
fn mismatches_are_listed_and_the_run_goes_on() {
    (folder().run("bench set/wrong.scen").exits(1))
        .prints("wrong.scen: line 2: the start 1,0 is on a wall")
        .prints("wrong.scen: line 3: from 0,0 to 2,0: expected 2.83, found 4.00000")
        .prints("line 4: from 0,0 to 4,0: expected 4, found no path")
        .prints("line 5: from 0,0 to 0,1: expected no path, found 1.00000")
        .prints("Matched 1 of 5 lengths");
}

#[test]
fn json_totals_do_not_depend_on_the_threads() {
    let [one, four] = [1, 4].map(|jobs| {
        let arguments = format!("bench set/right.scen set/wrong.scen --format json --jobs {jobs}");
        folder().run(&arguments).exits(1).tells("wrong.scen: line 2").json()
    });
    assert_eq!([&one["queries"], &one["mismatches"]], [9, 4]);
    assert_eq!(one["expanded"], four["expanded"]);
    assert_eq!(one["maps"].as_array().unwrap().len(), 1, "both files share a map");
    assert!(one["search_ms"].is_f64() && one["setup_ms"].is_f64());
}

#[test]
fn csv_has_a_row_for_each_query_in_order() {
    let ran = folder().run("bench set/right.scen --format csv --jobs 3");
    let rows: Vec<Vec<&str>> = ran.stdout.lines().map(|line| line.split(',').collect()).collect();
    let column = |name| {
        let index = rows[0].iter().position(|&head| head == name).unwrap();
        rows[1..].iter().map(|row| row[index]).collect::<Vec<_>>()
    };
    assert_eq!(column("line"), ["2", "3", "4", "5"]);
    assert_eq!(column("expected"), ["4.0", "1.41421", "", "0.0"]);
    assert_eq!(column("matches"), ["true"; 4]);
}

#[test]
fn the_rule_is_both_free_whatever_the_format_of_the_map() {
    let folder = Folder::with(&[("typed.txt", ".#.#.\n...#.\n...#.\n")]);
    folder.run_with_input("bench - --map typed.txt", RIGHT).exits(0);
    let ran = folder.run_with_input("bench - --map typed.txt --diagonal always", RIGHT);
    ran.exits(1).tells("note: published lengths are for both-free");
}

#[test]
fn the_map_is_found_under_its_written_folder_or_one_up() {
    for map in ["set/maps/dao/a.map", "maps/dao/a.map", "a.map"] {
        Folder::with(&[(map, MAP), ("set/a.scen", RIGHT)]).run("bench set/a.scen").exits(0);
    }
}

#[test]
fn bad_input_names_the_file_the_line_and_the_fix() {
    let folder = Folder::with(&[("a.scen", RIGHT), ("small.txt", "..\n"), ("b.map", MAP)]);
    for (arguments, error) in [
        ("a.scen", "a.scen: line 2: cannot find the map a.map; put it beside the scenario"),
        ("a.scen --map small.txt", "line 2: the row is for a map of 5x3, but small.txt is 2x1"),
        ("b.map", "b.map: line 1, column 1: this is a map"),
        ("missing.scen", "missing.scen: "),
        ("- --map -", "only one file"),
        ("a.scen --jobs 0", "--jobs"),
    ] {
        folder.run(&format!("bench {arguments}")).exits(2).tells(error);
    }
}

#[test]
fn no_name_in_the_csv_is_a_formula() {
    for name in ["=1+1", "+1", "-1", "@A1"] {
        let (map, scenario) = (format!("{name}.map"), format!("{name}.scen"));
        let row = format!("version 1\n0 {map} 5 3 0 0 0 1 1\n");
        let folder = Folder::with(&[(&map, MAP), (&scenario, &row)]);
        let ran = folder.run(&format!("bench --format csv -- {scenario}"));
        ran.exits(0).prints(&format!("\n'{scenario},2,0,'{map},"));
    }
}
