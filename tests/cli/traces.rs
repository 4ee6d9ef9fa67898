//! What Posthoc makes of a trace.

use std::collections::HashMap;

use serde_json::Value;

use crate::Folder;

#[test]
fn the_parents_in_a_bidirectional_trace_lead_from_the_end_to_the_start() {
    let folder = Folder::with(&[("hill.txt", "S.9..\n.5...\n..7.G"), ("pair.txt", "SG")]);
    folder.run(
        "generate --size 21x11 --generator maze --seed 1 --start 0,0 --goal 20,10 -o maze.txt",
    );
    for map in ["maze.txt", "hill.txt", "pair.txt"] {
        let arguments = format!("{map} --algorithm bidirectional");
        folder.run(&format!("export {arguments} -o out.trace.json")).exits(0);
        let trace: Value = serde_json::from_str(&folder.text("out.trace.json")).unwrap();
        let events = trace["events"].as_array().unwrap();
        // As in Posthoc, the latest parent of each cell counts.
        let parents: HashMap<&str, &str> = (events.iter())
            .filter_map(|event| event["id"].as_str().zip(event["pId"].as_str()))
            .collect();
        let end = events.last().unwrap()["id"].as_str();
        let chain = std::iter::successors(end, |id| parents.get(id).copied()).take(events.len());
        let report = folder.run(&format!("solve {arguments} --format json")).json();
        let path = report["path"].as_array().unwrap().iter().rev();
        let path: Vec<String> = path.map(|cell| format!("{},{}", cell[0], cell[1])).collect();
        assert_eq!(chain.collect::<Vec<_>>(), path, "{map}");
    }
}

/// Only Linux enforces a limit on address space.
#[cfg(target_os = "linux")]
#[test]
fn a_search_that_fits_in_memory_only_unrecorded_has_no_trace() {
    let folder = Folder::with(&[]);
    folder.run("generate --size 2000x2000 --generator empty --start 0,0 --goal 1999,1999 -o a.txt");
    let export = "ulimit -v 120000; \"$0\" export a.txt --algorithm bfs -o a.trace.json";
    folder.script(export).exits(2).tells("not enough memory to record");
}
