use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::Folder;

/// A* goes straight through 1,1 and 2,2 of `open.txt`. On `hill.txt`, Dijkstra improves 1,1.
fn maps() -> Folder {
    Folder::with(&[
        ("open.txt", "S.#.\n..#.\n...G\n"),
        ("hill.txt", "S.\n.5\n.G\n"),
        ("shut.txt", "S#G\n"),
        ("bare.csv", "0,1\n0,0\n"),
    ])
}

#[test]
fn the_step_table_has_a_row_for_each_expanded_cell() {
    let folder = maps();
    folder.run("export hill.txt --algorithm dijkstra -o out.csv").exits(0);
    let mut table = csv::Reader::from_path(folder.0.path().join("out.csv")).unwrap();
    let titles =
        ["step", "cell", "parent", "g", "h", "f", "opened", "improved", "open list", "closed list"];
    assert_eq!(table.headers().unwrap(), &titles[..]);
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 5);
    let (opened, improved) = ("0,2 (g 2); 1,2 (g 2.4142)", "1,1 (g 7.0711 to 6)");
    let (open, closed) = ("1,0 (g 1); 0,2 (g 2); 1,2 (g 2.4142); 1,1 (g 6)", "0,0; 0,1");
    assert_eq!(rows[1], ["2", "0,1", "0,0", "1", "", "", opened, improved, open, closed][..]);

    folder.run("export open.txt -o out.md").exits(0);
    let text = folder.text("out.md");
    assert_eq!(text.lines().filter(|line| line.starts_with('|')).count(), 2 + 4);
    assert!(text.contains("\n| 4 | 3,2 | 2,2 | 3.83 | 0 | 3.83 |  |  | "), "{text}");
    assert!(text.ends_with("the shortest path: 0,0 → 1,1 → 2,2 → 3,2\n"), "{text}");
}

fn trace_events(folder: &Folder, arguments: &str) -> Vec<Value> {
    folder.run(&format!("export {arguments} -o out.trace.json")).exits(0);
    let trace: Value = serde_json::from_str(&folder.text("out.trace.json")).unwrap();
    assert_eq!(trace["version"], "1.4.0");
    assert!(trace["views"]["main"].is_array() && trace["pivot"].is_object());
    trace["events"].as_array().unwrap().clone()
}

#[test]
fn a_trace_has_each_kind_of_event() {
    let events = trace_events(&maps(), "hill.txt --algorithm dijkstra");
    let mut seen = HashSet::new();
    let kinds = events.iter().map(|event| event["type"].as_str().unwrap());
    let kinds: Vec<&str> = kinds.filter(|&kind| seen.insert(kind)).collect();
    let all = ["source", "destination", "expanding", "generating", "closing", "updating", "end"];
    assert_eq!(kinds, all);
    let update = json!({
        "type": "updating", "id": "1,1", "pId": "0,1", "x": 1, "y": 1, "g": 6.0, "f": 6.0,
    });
    assert!(events.contains(&update), "{events:#?}");
}

#[test]
fn every_algorithm_traces_a_tree_with_string_ids() {
    let folder = maps();
    for name in ["astar", "dijkstra", "bidirectional", "jps", "bfs", "dfs", "greedy", "naive"] {
        let events = trace_events(&folder, &format!("open.txt --algorithm {name}"));
        let mut seen = HashSet::new();
        for event in &events {
            assert!(["x", "y", "g", "f"].iter().all(|&key| event[key].is_number()), "{event}");
            let parent = event.get("pId").unwrap();
            assert!(parent.is_null() || seen.contains(parent.as_str().unwrap()), "{name}: {event}");
            seen.insert(event["id"].as_str().unwrap());
        }
        let report = folder.run(&format!("solve open.txt --algorithm {name} --format json")).json();
        let expanded = events.iter().filter(|event| event["type"] == "expanding").count();
        assert_eq!(report["expanded"], expanded, "{name}");
        assert_eq!(report["cost"], events.last().unwrap()["g"], "{name}");
    }
}

#[test]
fn a_map_is_converted() {
    let folder = maps();
    folder.run("export hill.txt --diagonal never -o out.txt").exits(0);
    let header = "pathlight 1\nsize: 2x3\ndiagonal: never\nstart: 0,0\ngoal: 1,2\n";
    assert_eq!(folder.text("out.txt"), format!("{header}\n..\n.5\n..\n"));
    folder.run_with_input("export - --walls 0 -o OUT.MAP", "01\n11").exits(0);
    assert_eq!(folder.text("OUT.MAP"), "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n");
}

#[test]
fn a_file_is_written_without_a_path_or_endpoints_if_it_can_be() {
    let folder = maps();
    folder.run("export shut.txt -o out.md").exits(1).tells("there is no path");
    assert!(folder.text("out.md").contains("No path. Removing 1 wall"));
    folder.run("export bare.csv -o out.svg").exits(0).tells("no search is drawn");
    assert!(folder.text("out.svg").contains("A map of 2 by 2 cells"));
}

#[test]
fn a_refused_export_changes_no_file() {
    let folder = maps();
    fs::write(folder.0.path().join("old.map"), "old").unwrap();
    for (arguments, words) in [
        ("open.txt -o out.pdf", ".png .svg .gif .csv .md .trace.json .txt .map"),
        ("bare.csv -o out.gif", "give --start X,Y"),
        ("open.txt --goal 2,0 -o out.png", "on a wall"),
        ("open.txt -o absent/out.png", "there is no folder absent"),
        ("hill.txt -o old.map", "cannot hold terrain costs"),
    ] {
        folder.run(&format!("export {arguments}")).exits(2).tells(words);
    }
    assert_eq!(folder.text("old.map"), "old");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 5);
}

#[test]
fn a_source_is_replaced_only_by_its_own_format() {
    let files = [
        ("maze.txt", "S.G"),
        ("grid.csv", "S,0,G"),
        ("robot/floor.png", "P2 2 1 255 254 0"),
        ("robot/a.yaml", "image: floor.png\nresolution: 1\noccupied_thresh: 0.6\nfree_thresh: 0.2"),
    ];
    let folder = Folder::with(&files);
    for arguments in [
        "maze.txt -o ./maze.txt",
        "grid.csv -o grid.csv",
        "robot/floor.png -o robot/floor.png",
        "robot/a.yaml -o robot/floor.png",
    ] {
        folder.run(&format!("export {arguments}")).exits(2).tells("another format");
    }
    assert!(files.iter().all(|&(name, content)| folder.text(name) == content));

    folder.run("export maze.txt -o own.txt").exits(0);
    folder.run("export own.txt --goal 1,0 -o own.txt").exits(0);
    assert!(folder.text("own.txt").contains("goal: 1,0"));
}
