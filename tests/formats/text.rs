use pathlight::formats::{self, Format, ReadOptions};

use crate::{assert_notes, assert_reads, assert_refuses, read, sketch};

#[test]
fn symbols_are_read_as_people_type_them() {
    let files = [
        "S.#\n#.G\n",
        "a.X\nX.b",
        "A.%\n%.e",
        "s·█\n#.F",
        "S . #\n# . G\n",
        "  S  .  #\n  #  .  G\n",
        "S #\n# G",
        "S   #\n#   G",
        "S0X\nX0G",
        "\"S.#\"\n\"#.G\"",
        "maze = \"\"\"\nS.#\n#.G\n\"\"\"",
        "Maze\n----\nS.#\n#.G",
        "S,.,#\n#,.,G",
    ];
    assert_reads(&files, "S.#/#.G");
    assert_eq!(read(files[4]).unwrap().format(), Format::Text);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let files = ["S.█\r\n#.G\r\n", "S.█\r#.G", "\u{feff}S.█\n#.G", "\n\n\tS.█ \n \n   #.G\t\n\n"];
    assert_reads(&files, "S.#/#.G");
    for file in files {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16: Vec<u8> = file.encode_utf16().flat_map(bytes).collect();
            assert_eq!(sketch(&read(utf16).unwrap()), "S.#/#.G", "{file:?}");
        }
    }
    assert_eq!(sketch(&read(b"Entr\xe9e du labyrinthe\nS.#\n#.G").unwrap()), "S.#/#.G");
}

#[test]
fn spaces_are_floor_and_short_rows_are_padded_without_dots() {
    let files = ["+--+\n S |\n|G\n+--+", "    +--+\n     S |\n    |G  \n    +--+\n      \n"];
    assert_reads(&files, "####/.S.#/#G../####");
    assert_reads(&["S ##\n    \n## G"], "S.##/..../##.G");
    assert_reads(&["#####\n#S 3#\n#G"], "#####/#S.3#/#G...");
    assert_reads(&["┌─┐\n│S\n└─┘"], "###/#S./###");
    assert_reads(&["Map\n --\n|SG|", "Maze\n\n --\n|SG|"], ".##./#SG#");
    assert_reads(&["S G"], "S.G");
    assert_reads(&["#####\n#   #\n# 3 #\n#   #"], "#####/#...#/#.3.#/#...#");
    assert_reads(&["\"  \"\n\"# \"\n\"  \""], "../#./..");
    assert_reads(&["S# \n#G "], "S#/#G");
}

#[test]
fn a_block_of_digits_is_costs() {
    assert_reads(&["119\n231", "1 1 9\n2 3 1", "..9\n23."], "..9/23.");
    assert_reads(&["1#1\n111"], ".#./...");
}

#[test]
fn a_title_is_skipped_with_a_note() {
    let titles = [
        "Maze",
        "Map 1",
        "# My maze",
        "### Stage 12 ###",
        "Maze 10 x 10",
        "10x10 maze",
        "Exported 2024-03-01 12:00:00",
        "[draft] level",
        "image: maze.png",
        "BMX track",
        "P1 level",
        "pathlight test",
        "=====",
        "2 3",
        "v2",
    ];
    for title in titles {
        let opened = read(format!("{title}\n\nS.#\n#.G")).expect(title);
        assert_eq!(sketch(&opened), "S.#/#.G", "{title}");
        assert_notes(&opened, &format!("line 1 was skipped: `{title}`"));
    }
}

#[test]
fn what_is_ambiguous_or_broken_is_refused() {
    assert_refuses(&[
        ("...\n..\n...", (2, 3), "length is 2"),
        ("  ...\n  ....", (2, 6), "length is 4"),
        ("123\n45", (2, 3), "length is 2"),
        ("█.?\n...", (1, 3), "unknown symbol `?` (1 cell)"),
        ("??.?\n.~..", (1, 1), "`?` (3 cells), `~` (1 cell)"),
        ("S.\n.a", (2, 2), "more than one start: `S` (1 cell), `a` (1 cell)"),
        ("GE", (1, 2), "more than one goal"),
        ("...\n. .", (2, 2), "this space may or may not be floor"),
        ("\t####\n    # S#", (2, 5), "tabs"),
        ("Maze\n----\n|SG|", (2, 1), "may not be a row"),
        ("#01\n#10", (1, 2), "0 may be a wall or floor"),
        ("Dear reader,\nthis is a letter.", (1, 1), "no map was found"),
    ]);
}

#[test]
fn a_character_or_a_line_ending_may_straddle_two_reads() {
    for padding in 0..12 {
        let text = " ".repeat(65_536 - padding) + "█🧱.\r\n#.█\r...";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for file in [text.as_bytes(), &utf16] {
            let opened = formats::read(file, &crate::options("walls=🧱")).unwrap();
            assert_eq!((&*sketch(&opened), opened.notes()), ("##./#.#/...", &[][..]));
        }
    }
}

#[test]
fn named_walls_join_the_usual_ones() {
    let read = |file: &str| formats::read(file.as_bytes(), &ReadOptions::default().walls("T*"));
    assert_eq!(sketch(&read("TTT\n*.#").unwrap()), "###/#.#");
    assert_notes(&read("..#").unwrap(), "nothing in the file matches `T*`");
}

#[test]
fn control_characters_never_reach_a_message() {
    let error = read("..\n.\x1b[2J").unwrap_err().to_string();
    assert!(error.contains("`\\u{1b}`"), "{error}");
    let opened = read("Title \x1b]0;x\x07 \u{9b}\u{202e}\n..").unwrap();
    assert_notes(&opened, "`Title \\u{1b}]0;x\\u{7} \\u{9b}\\u{202e}`");
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let scenario = "version 1\n0\ta.map\t9\t9\t1\t1\t2\t2\t1.4\n";
    for (file, words) in [
        ("", "empty"),
        (" \n", "empty"),
        ("[]", "at least one row"),
        ("[[]]", "at least one row"),
        ("PK\x03\x04\0\0", "neither text"),
        (scenario, "scenario"),
    ] {
        assert!(read(file).unwrap_err().to_string().contains(words), "{file:?}");
    }
}

#[test]
#[cfg(not(feature = "images"))]
fn a_reader_that_was_left_out_names_its_feature() {
    for (file, feature) in [
        ("P1 1 1 0", "`images`"),
        ("P1\n1 1\n0", "`images`"),
        ("image: a.pgm\nresolution: 1", "`ros`"),
        ("<map/>", "`levels`"),
    ] {
        assert!(read(file).unwrap_err().to_string().contains(feature));
    }
}
