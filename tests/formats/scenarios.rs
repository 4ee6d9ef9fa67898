//! Moving AI scenario files.

use pathlight::formats::{ScenarioRow, read_scenario};

fn with_lengths(lengths: &[&str]) -> Vec<ScenarioRow> {
    let rows = lengths.iter().map(|length| format!("0 a.map 9 9 0 0 1 1 {length}\n"));
    read_scenario(rows.collect::<String>().as_bytes()).unwrap()
}

#[test]
fn the_tolerance_follows_the_digits_of_the_whole_file() {
    let cases: [(&[&str], f64, f64); 5] = [
        (&["132.4", "244.95"], 132.405, 132.41),
        (&["132.4", "4.82843"], 132.401, 132.405),
        (&["3.41421356"], 3.414_23, 3.414_3),
        (&["1"], 1.0, 1.4),
        (&["1.41e1"], 14.14, 14.2),
    ];
    for (lengths, near, far) in cases {
        let problem = &with_lengths(lengths)[0];
        assert!(problem.accepts(Some(near)) && !problem.accepts(Some(far)), "{lengths:?}");
    }
}

#[test]
fn length_zero_means_unreachable_unless_the_ends_are_one_cell() {
    let text = "0 a.map 9 9 0 0 1 1 0\n0 a.map 9 9 1 1 1 1 0.00";
    let problems = read_scenario(text.as_bytes()).unwrap();
    assert!(problems[0].accepts(None) && !problems[0].accepts(Some(1.0)));
    assert!(problems[1].accepts(Some(0.0)) && !problems[1].accepts(None));
}

#[test]
fn names_keep_their_spaces_and_rows_their_lines() {
    let text = "\u{feff}version 1.0\r\n\r\n7\tmy maps/a b.map\t9\t8\t0\t1\t2\t3\t4\r\n";
    let problem = &read_scenario(text.as_bytes()).unwrap()[0];
    assert_eq!((problem.line(), problem.bucket(), problem.map()), (3, 7, "my maps/a b.map"));
    let size = problem.stated_size().unwrap();
    assert_eq!(format!("{size} {} {}", problem.start(), problem.goal()), "9x8 0,1 2,3");
}

#[test]
fn fields_may_be_quoted() {
    let read = |text: &str| read_scenario(text.as_bytes()).unwrap();
    let quoted = r#""0" "a b.map" "9" "9" "0" "0" "1" "1" "1.41""#;
    assert_eq!(read(quoted), read("0 a b.map 9 9 0 0 1 1 1.41"));
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (text, expected) in [
        ("version 1\n", "there are no rows"),
        ("version 2\n", "line 1, column 9: version `2` is unknown"),
        ("type octile\n", "line 1, column 1: this is a map"),
        ("\n0 a.map 9 9 0 0 1 1", "line 2, column 1: expected 9 fields"),
        ("0 é.map 9 9 0 x 1 1 2", "line 1, column 15: the start y `x`"),
        ("0 a.map 0 9 0 0 1 1 2", "line 1, column 9: a map needs"),
        ("0 a.map 9 9 0 0 1 1 NaN", "line 1, column 21: the length `NaN`"),
        ("0 a.map 9 9 0 0 1 1 1,41", "line 1, column 21: the length `1,41`"),
    ] {
        let error = read_scenario(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn version_0_has_seven_fields_and_no_size() {
    for text in ["3 a.map 0 1 2 3 4.5", "version 0\n3\ta.map\t0\t1\t2\t3\t4.5"] {
        let problem = &read_scenario(text.as_bytes()).unwrap()[0];
        assert_eq!((problem.map(), problem.stated_size()), ("a.map", None));
        assert_eq!(format!("{} {}", problem.start(), problem.goal()), "0,1 2,3");
    }
    for cut_short in ["version 1\n0 a.map 9 9 0 0 1", "0 a.map 9 9 0 0 1 1 2\n0 a.map 9 9 0 0 1"] {
        let error = read_scenario(cut_short.as_bytes()).unwrap_err();
        assert!(error.to_string().contains("expected 9 fields"), "{error}");
    }
}
