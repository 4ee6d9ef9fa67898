//! Levels that are past the limits, or costly within them.

use super::{csv, tmx};
use crate::{assert_notes, read, read_with, sketch};

#[test]
fn a_level_past_a_limit_is_refused() {
    let large = |file: String| file.replace(r#""3" height="2""#, r#""4096" height="4096""#);
    let objects =
        |objects: String| tmx(&format!(r#"<objectgroup name="Collision">{objects}</objectgroup>"#));
    let attributes = String::from_iter((0..65).map(|number| format!(" a{number}=''")));
    for (file, words) in [
        (large(tmx(&csv("Collision", "1").repeat(17))), "268 million tiles"),
        (large(objects(r#"<object width="1e6" height="1e6"/>"#.repeat(17))), "268 million tiles"),
        (tmx(r#"<layer width="5000" height="5000"><data/></layer>"#), "4096x4096"),
        (objects("<object/>".repeat(1_200_000)), "1 GB once parsed"),
        (tmx(&format!("<layer{attributes}/>")), "64 attributes"),
        (objects(r#"<object x="1,5"/>"#.into()), "`x` must be a number"),
    ] {
        let result = read_with(&file, "");
        assert!(result.contains(words), "{words}: {result:.200}");
    }
}

#[test]
fn a_small_chunk_far_from_the_origin_opens() {
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="2" height="1">1,0</chunk>"#);
    let opened = read(tmx(&csv("Collision", &chunk(5000)))).unwrap();
    assert_eq!(sketch(&opened), "#.");
    assert_notes(&opened, "cell 0,0 is the tile 5000,5000");
    assert!(
        read_with(tmx(&csv("Collision", &(chunk(0) + &chunk(5000)))), "").contains("too large")
    );
}

#[test]
fn any_of_more_objects_than_there_can_be_values_may_be_named() {
    let coins = (0..70_000).map(|number| format!(r#"<object name="coin{number}" x="25"/>"#));
    let file = format!("<objectgroup>{}</objectgroup>", String::from_iter(coins));
    let file = tmx(&(csv("Collision", "1,0,0,0,0,0") + &file));
    assert_eq!(read_with(file, "goal=coin69999"), "#.G/...");
}
