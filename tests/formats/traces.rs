//! The cells that a search took.

use pathlight::formats::{Axes, read_trace};

fn read(text: &str) -> String {
    match read_trace(text.as_bytes(), Axes::ColumnRow) {
        Ok(trace) => {
            trace.into_cells().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        }
        Err(error) => error.to_string(),
    }
}

/// A Posthoc trace from words such as `expand:1`, whose number is the cell's column.
fn json(events: &str) -> String {
    let event = |word: &str| {
        let (kind, x) = word.split_once(':').unwrap();
        format!(r#"{{"type": "{kind}", "id": 7, "x": {x}, "y": 0, "g": 1.5}}"#)
    };
    let events = Vec::from_iter(events.split(' ').map(event)).join(",");
    format!(r#"{{"views": {{"main": [{{"x": "${{{{ exit() }}}}"}}]}}, "events": [{events}]}}"#)
}

#[test]
fn a_cell_is_taken_when_it_is_expanded() {
    for events in [
        "source:0 expanding:0 generating:1 expanding:1 expanding:2",
        "expanding:0 generating:1 closing:0 expanding:1 closing:1 expanding:2 end:2",
        "close:0 expand:0 close:1 expand:1 expand:5 close:2 expand:2",
        "expand:0 close:0 expand:1 expand:5 expand:2 close:1 expand:2",
        "generating:0 closing:0 closing:1 closing:2",
        "expand:0 expand:1 expand:2 close:2",
    ] {
        assert_eq!(read(&json(events)), "0,0 1,0 2,0", "{events}");
    }
    let trace =
        read_trace(json("source:3 destination:4 expand:3").as_bytes(), Axes::RowColumn).unwrap();
    assert_eq!(format!("{} {}", trace.start().unwrap(), trace.goal().unwrap()), "0,3 0,4");
    assert_eq!(read("[(0, 0), (5, 5), (0, 0)]"), "0,0 5,5 0,0");
    assert_eq!(
        read(r#"{"eventList": [{"type": "expand", "variables": {"x": 1, "y": 2}}]}"#),
        "1,2"
    );
}

#[test]
#[cfg(feature = "yaml")]
fn a_trace_may_be_yaml() {
    let text = "version: 1.4.0\nviews:\n  main: &view\n    - $: rect\n      x: ${{ $.x }}\n  \
                other: *view\nevents:\n  - { type: expand, id: 1, x: 1, y: 2 }\n  \
                - type: generate\n    x: 9\n    y: 9\n  - type: expand\n    y: 4\n    x: 3.0\n";
    assert_eq!(read(text), "1,2 3,4");
    assert_eq!(read(&format!("```yaml\n{}```", text.replace("x: ", "x:\u{a0}"))), "1,2 3,4");
    assert!(read("events:\n- {type: expand, id: 1}").contains("`expand` has no whole `x`"));
}

#[test]
fn a_trace_without_cells_is_refused() {
    for (text, words) in [
        (r#"{"events": [{"type": "expanding", "id": 3}]}"#, "`x` and `y`"),
        (&json("expand:0.5"), "`x` and `y`"),
        (&json("generate:1"), "no event"),
        (r#"{"events": [{"type": "expanding""#, "line 1, column 32: this JSON cannot be read"),
    ] {
        assert!(read(text).contains(words), "{}", read(text));
    }
}
