//! Finding the grid among whatever else a file holds.

use pathlight::formats::Remedy;

use crate::{assert_notes, assert_reads, assert_refuses, read, read_with};

const MATRIX: &str = "0 0 1 0\n0 1 0 0\n0 0 0 1";
const CELLS: &str = "..#./.#../...#";
const MAZE: &str = "#####\n#S  #\n# #G#";
const DRAWN: &str = "#####/#S..#/#.#G#";

/// Checks that `grid` reads as `expected` in place of the `@` of each text.
#[track_caller]
fn assert_found(texts: &[&str], grid: &str, expected: &str) {
    let files = Vec::from_iter(texts.iter().map(|text| text.replace('@', grid)));
    assert_reads(&Vec::from_iter(files.iter().map(String::as_str)), expected);
}

#[test]
fn a_size_and_endpoints_may_stand_around_any_grid() {
    let around = [
        "3 4\n@",
        "4 3\n@",
        "4,3\n@",
        "4x3\n@",
        "4 x 3\n@",
        "3\n4\n@",
        "3\n@",
        "1\n3 4\n@\n0 0\n",
        "3 4\n0 0\n2 2\n@",
        "3 4\n@\n1 1\n3 3",
        "3 4 2\n\n@\n",
        "rows: 3\ncols: 4\n@",
        "N = 3\nM = 4\n@",
        "@\n\nStart: (0, 0)\nGoal: (2, 2)\n",
        "@\nPath: [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (3, 1)]",
        "Level 1\n=======\n@\n=======\nFigure 1. A small maze.",
        "@\nS = start, G = goal, # = wall",
        "# by me\n# on a Tuesday\n@\n// the end",
        "Size (3, 4)\n@",
    ];
    for grid in [MATRIX, "0,0,1,0\n0,1,0,0\n0,0,0,1", "0010\n0100\n0001", "..#.\n.#..\n...#"] {
        assert_found(&around, grid, CELLS);
    }
    let around =
        ["3\n5\n@", "5x3\n@", "3 5\n@\n1 1\n3 2", "5 x 3\n@", "@\n\nSteps: 12\n", "(1, 1)\n@"];
    assert_found(&around, MAZE, DRAWN);
    assert_found(&["local m = [[\n@\n]]"], "..#.\n.#..\n...#", CELLS);
    let queries = ["3 4\n@\n2\n1 1 3 4\n1 2 3 4", "3 4 3\n@\n0 0 2 2\n0 0 2 1\n0 0 1 2"];
    assert_found(&queries, "..#.\n.#..\n...#", CELLS);
    assert_found(&queries, "0010\n0100\n0001", CELLS);
    assert_found(&["m = `\n@`", "m = `\n@`.trim();", "let m = \"\\\n@\";"], MAZE, DRAWN);
    assert_found(&["width 5\nheight 3\n@", "@\nGoal 1: 3 2\nGoal 2: 1 2"], MAZE, DRAWN);
    assert_reads(&["3 2\n0 1\n0 0\n1 0", "2 3\n0 1\n0 0\n1 0"], ".#/../#.");
    assert_reads(&["2 3\n#  \n# #"], "#../#.#");
    assert_reads(&["v2\n0010\n0100\n0001"], CELLS);
    assert_reads(&["3\n2\n1,2,5\n4,1,1"], ".25/4..");
    assert_reads(&["Map\n---\n01"], ".#");
    assert_eq!(read_with("5x3\n11111\n1 1 1\n11111", "walls=1"), "#####/#.#.#/#####");
    assert_reads(&["3x3\n#.#\n...\n#.#", "3 3\n#.#\n...\n#.#"], "#.#/.../#.#");
}

#[test]
fn a_small_map_is_not_mistaken_for_what_may_stand_around_one() {
    for (file, legend, expected) in [
        ("0, 1, G\n1, 0, 0\nS, 0, 1", "", ".#G/#../S.#"),
        ("G S\n3 3", "", "GS/33"),
        ("2 3\nG S", "", "23/GS"),
        ("3 2\n# \n #\n# ", "", "#./.#/#."),
        ("4,2\n### \n # #", "", "###./.#.#"),
        ("\"G\"\n\" \"\n\"S\"", "", "G/./S"),
        ("Map\n---\n\"+-|\"\n\" - \"", "", "###/.#."),
        ("SG\n1 ", "walls=1", "SG/#."),
        ("[\"1  1\", \"1  1\"]", "walls=1", "#..#/#..#"),
        ("Level 12\n0123", "walls=1", ".#23"),
        ("02\n13\n11", "walls=1", ".2/#3/##"),
        ("  G\n S \n1 1", "walls=1", "..G/.S./#.#"),
        ("Labyrinth\n****", "walls=*", "####"),
    ] {
        assert_eq!(read_with(file, legend), expected, "{file}");
    }
}

#[test]
fn an_array_is_found_in_any_code() {
    let rows = "[0, 0, 1, 0],\n  [0, 1, 0, 0],\n  [0, 0, 0, 1]";
    let code = [
        "import heapq\nDIRS = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1), (1, -1)]\ngrid = [\n@\n]\n\
         start = (0, 0)\ndef h(a, b):\n    return abs(a[0] - b[0])\nprint(astar(grid, start, (2, 2)))",
        "/* The map:\n * [x, y] */\nexport const level: number[][] = [ // it's small\n@,\n];",
        "########\n# Maze #\n########\n# old = [[1, 1, 1], [1, 1, 1], [1, 1, 1]]\nm = np.array([@], dtype=int)",
        "function main() { const n = 3; const g = new Grid([@]); run(g, 0, 0, 2, 2); }",
        "const level = { name: 'one', start: [0, 0], tiles: [@] };",
        "name: one\ngrid: [@]\nstart: [0, 0]",
        "@",
    ];
    assert_found(&code, rows, CELLS);
    let code = [
        "#include <stdio.h>\n#define W 4\nint main(void) {\n int dx[4] = {0, 1, 0, -1};\n int g[3][W] = {@};\n return 0;\n}",
        "class A {\n static int[][] g = new int[][] {\n@\n};\n}",
        "var g = new int[,]\n{\n@\n};",
        "local map = { -- tiles\n@\n}\nreturn map",
        "vector<vector<int>> g{@};",
        "var g = [3][4]int{\n@,\n}",
        "int main() {\n int dx[] = {0, 1, 0, -1};\n int dy[] = {1, 0, -1, 0};\n int g[3][4] = {@};\n printf(\"Path\");\n}",
    ];
    assert_found(&code, &rows.replace('[', "{").replace(']', "}"), CELLS);
    assert_found(&["let g: Vec<Vec<u8>> = vec![@];"], &rows.replace('[', "vec!["), CELLS);
    assert_found(
        &["val g = arrayOf(@)"],
        &rows.replace('[', "intArrayOf(").replace(']', ")"),
        CELLS,
    );
    assert_found(&["int[][] g = {@};"], &rows.replace('[', "new int[] {").replace(']', "}"), CELLS);
    let flat = [
        "const M: [u8; 12] = [\n@,\n];",
        "int m[] = { /* flat */\n@ };",
        "m = (\n@,\n)",
        "[@]",
        "const m = new Uint8Array([\n@,\n]);",
        "np.array([\n@]).reshape(3, 4)",
    ];
    assert_found(&flat, "0,0,1,0,\n 0,1,0,0,\n 0,0,0,1", CELLS);
    assert_eq!(
        read_with("[[Tile::Wall, Tile::Air], [Tile::Air, Tile::Air]]", "walls=Wall"),
        "#./.."
    );
    assert_found(
        &["var g = new List<List<int>> {@};"],
        &rows.replace('[', "new List<int> {").replace(']', "}"),
        CELLS,
    );
    assert_found(
        &["m = []\n@\nreturn m"],
        &rows.replace("],", "]").replace('[', "m.append([").replace(']', "])"),
        CELLS,
    );
    assert_reads(&["int m[2][3] = {0, 0x01, 0, 0, 0.0f, 1};"], ".#./..#");
    assert_reads(
        &["[[#, ., S], [., #, G]]", "[[# . S]\n [. # G]]", "[[# . S] [. # G]]"],
        "#.S/.#G",
    );
}

#[test]
fn rows_may_be_strings() {
    for (before, row, after) in [
        ("maze = [\n", "    '@',\n", "]\nprint(maze)"),
        ("String[] m = {", "\"@\", ", "};"),
        ("char[][] m = {\n", "\"@\".toCharArray(), // a row\n", "};"),
        ("m = [", "list(\"@\"),\n", "]"),
        ("const m = [", "'@'.split(''),\n", "]"),
        ("let m = [", "b\"@\",\n", "];"),
        ("const char *m =\n", "  \"@\\n\"\n", ";"),
        ("String m = \"\"\n", "  + \"@\\n\"\n", ";"),
        ("var rows = new List<string>();\n", "rows.Add(\"@\");\n", ""),
        ("wstring map;\n", "map += L\"@\";\n", ""),
        ("m = [", "'@';\n", "]"),
        (
            "maze = np.array([",
            "\"@\",\n",
            "])\nfor dx, dy in [(0, 1), (1, 0)]:\n    print(\"hello\")",
        ),
        ("maze:\n", "  - \"@\"\n", "name: one"),
        ("{\"name\": \"one\", \"map\": \"", "@\\n", "\"}"),
        ("WALL = \"#\"\nmaze = \"\"\"\\\n", "@\n", "\"\"\".splitlines()\nx = 1"),
        ("const maze = `\n", "@\n", "`;\n"),
        ("maze = '''", "@\n", "'''"),
    ] {
        let rows = String::from_iter(MAZE.lines().map(|cells| row.replace('@', cells)));
        assert_reads(&[&format!("{before}{rows}{after}")], DRAWN);
    }
    assert_reads(&[r#"["\u2588.", ".\u2588"]"#, r#"[["\u2588", "."], [".", "\u2588"]]"#], "#./.#");
    assert_reads(
        &["['0,0,1,0', '0,1,0,0', '0,0,0,1']", "['0 0 1 0', '0 1 0 0', '0 0 0 1']"],
        CELLS,
    );
    assert_reads(&["['####', '#S', '#G #']"], "####/#S../#G.#");
}

#[test]
fn labels_of_rows_and_columns_are_not_cells() {
    let files = [
        "0: (4) [0, 0, 1, 0]\n1: (4) [0, 1, 0, 0]\n2: (4) [0, 0, 0, 1]\nlength: 3",
        "(3) [Array(4), Array(4), Array(4)]\n0: (4) [0, 0, 1, 0]\n1: (4) [0, 1, 0, 0]\n2: (4) [0, 0, 0, 1]",
        "g[0] = [0, 0, 1, 0];\ng[1] = [0, 1, 0, 0];\ng[2] = [0, 0, 0, 1];",
        "grid:\n  - [0, 0, 1, 0]\n  - [0, 1, 0, 0]\n  - [0, 0, 0, 1]",
        "Row 1: 0 0 1 0\nRow 2: 0 1 0 0\nRow 3: 0 0 0 1",
        "   0  1  2  3\n0  0  0  1  0\n1  0  1  0  0\n2  0  0  0  1",
        ",0,1,2,3\n0,0,0,1,0\n1,0,1,0,0\n2,0,0,0,1",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,0,1,0\n\"2\",0,1,0,0\n\"3\",0,0,0,1",
        "     [,1] [,2] [,3] [,4]\n[1,]    0    0    1    0\n[2,]    0    1    0    0\n[3,]    0    0    0    1",
        "  1 2 3 4\nA . . # .\nB . # . .\nC . . . #",
        "  0123\n0 ..#.\n1 .#..\n2 ...#",
        "0123\n..#.\n.#..\n...#",
        "    0 1 2 3\n  +---------+\n0 | . . # . |\n1 | . # . . |\n2 | . . . # |\n  +---------+",
        "3 . . # .\n2 . # . .\n1 . . . #\n  a b c d",
        "y\\x\t1\t2\t3\t4\n1\t0\t0\t1\t0\n2\t0\t1\t0\t0\n3\t0\t0\t0\t1",
    ];
    assert_reads(&files, CELLS);
    assert_reads(&["9: #####\n10: #S  #\n11: # #G#"], DRAWN);
    assert_reads(&["0 .#\n1 ..\n2 #.\n3 .."], ".#/../#./..");
    assert_notes(&read("0 .#\n1 ..\n2 #.\n3 ..").unwrap(), "the label before each row");
    // These only look like labels.
    assert_eq!(read_with("1,1,1\n2,1,1\n3,1,1\n4,1,1", "lines=1-4"), ".../2../3../4..");
    assert_reads(&["\"2\",\"1\",\"S\"\n\"1\",\"2\",\"G\""], "2.S/.2G");
    assert_eq!(read_with("10,11,12,13\n-1,-1,-1,-1", "free=-1"), "####/....");
    assert_eq!(read_with("1,5,1\n2,1,1\n3,1,7\n4,1,1", "lines=1-4"), ".5./2../3.7/4..");
    assert_eq!(read_with("0,1,0\n1,0,0\n2,0,0", "goal=2"), ".#./#../G..");
}

#[test]
fn json_has_its_grid_under_any_key_and_endpoints_beside_it() {
    let files = [
        r#"{"start": [0, 0], "goal": [2, 1], "cells": [[0, 1, 0], [0, 0, 0]]}"#,
        r#"{"maze": [[0, 1, 0], [0, 0, 0]], "start": {"x": 0, "y": 0}, "end": {"row": 1, "col": 2}}"#,
        r#"{"level": {"rows": [".#.", "..."], "start": "0,0", "goals": [[2, 1]]}, "path": [[0, 0], [1, 1], [2, 1], [2, 0]]}"#,
        r#"{"width": 3, "height": 2, "data": [0, 1, 0, 0, 0, 0], "start": [0, 0], "goal": [2, 1]}"#,
        "```json\n{\"start\": [0, 0], \"grid\": [[0, 1, 0], [0, 0, 0]], \"goal\": [2, 1],}\n```",
        "// one\nconst level = {\"start\": [0, 0], \"goal\": [2, 1], \"grid\": [\".#.\", \"...\"]};",
        r#"{"resolution": 1, "origin": [0, 0], "grid": ["S#.", "..G"]}"#,
    ];
    assert_reads(&files, "S#./..G");
    let marked = read(r#"{"goal": [1, 1], "grid": ["S..", "..G"]}"#).unwrap();
    assert_notes(&marked, "overrides the file's other one");
    let large = format!("{{\"layers\": {:?}}}", vec![[0; 400]; 300]);
    assert_eq!(read(large).unwrap().map().grid().size().to_string(), "400x300");
    let two = r#"{"floor": [[0, 0, 0], [0, 0, 0]], "rocks": [[0, 1, 0], [0, 0, 0]]}"#;
    assert_refuses(&[(two, (1, 45), "more than one grid")]);
    assert_eq!(read_with(two, "layer=rocks"), ".#./...");
}

#[test]
fn a_list_of_obstacles_is_not_a_map() {
    for file in [
        r#"{"size": [5, 5], "obstacles": [[1, 2], [3, 4]]}"#,
        r#"{"width": 5, "obstacles": [{"x": 1, "y": 2}, {"x": 3, "y": 4}]}"#,
        r#"{"start": [0, 0], "goal": [4, 4], "obstacles": [[1, 2]]}"#,
        r#"{"start": [0, 0], "goal": [4, 4], "obstacles": [{"x": 1, "y": 2}]}"#,
        r#"{"obstacles": [[1, 2], [3, 4]], "end": [1, 1]}"#,
        r#"{"obstacles": [[1, 2, 3, 3], [5, 5, 2, 1]]}"#,
        "obstacles = [(1, 2), (3, 4), (5, 6)]",
    ] {
        assert!(read_with(file, "").contains("`obstacles`"), "{file}: {}", read_with(file, ""));
    }
    assert_refuses(&[
        ("x,y\n1,2\n3,4", (1, 1), "a list of cells"),
        ("walls = [[0, 2], [1, 3]]", (1, 10), "a list of cells"),
    ]);
    assert_reads(&["walls = [[0, 1], [0, 0]]", "a,b\n0,1\n0,0"], ".#/..");
    assert_reads(&["a,b\n2,1\n3,4"], "2./34");
}

#[test]
fn a_stated_size_that_the_grid_does_not_have_is_refused() {
    for file in ["3 4\nS.#.\n.#.G", r#"{"width": 3, "height": 3, "data": [0, 1, 0, 0, 0, 1]}"#] {
        assert!(read_with(file, "").contains("is a row missing?"), "{file}");
    }
    assert_reads(
        &[r#"{"info": {"width": 3, "height": 2}, "data": [0, 1, 0, 0, 0, 1]}"#],
        ".#./..#",
    );
    assert_reads(&[r#"{"width": 64, "height": 64, "grid": [[0, 1], [0, 0]]}"#], ".#/..");
    let holes = r#"{"width": 7, "height": 5, "holes": [[1, 2], [3, 4], [4, 1]]}"#;
    assert!(read_with(holes, "").contains("may be positions"));
}

#[test]
fn every_skipped_line_gets_a_note() {
    let opened = read(format!("Level one\n3 4\n{MATRIX}\n\n1 1")).unwrap();
    assert_notes(&opened, "lines 1 to 2 were skipped, from `Level one`");
    assert_notes(&opened, "line 7 was skipped: `1 1`");
    let opened = read("// one\ng = [[0, 1, 0],\n [0, 0, 0]];\nrun(g);").unwrap();
    assert_notes(&opened, "line 1 was skipped: `// one`");
    assert_notes(&opened, "line 4 was skipped: `run(g);`");
}

#[test]
fn a_neighbouring_line_that_could_be_a_row_is_never_dropped() {
    assert_refuses(&[
        ("WWWWW\nS...G", (1, 1), "`W` (5 cells)"),
        ("S...G\n~~~~~", (2, 1), "`~` (5 cells)"),
        ("T,T,T\n0,0,1\n0,1,0", (1, 1), "`T` (3 cells)"),
        ("0 1\n0 0 1\n0 1 0", (1, 4), "length is 2"),
        ("0 0 1\n0 1 0\n0 1", (3, 4), "length is 2"),
        ("3 3\n0 0 1\n0 1 0", (1, 4), "length is 2"),
        ("#.#\n...\nMaze two\n#.#\n...", (4, 1), "more than one grid"),
        ("0 0 1 0  # top row\n0 1 0 0\n0 0 0 1", (1, 1), "may not be a row"),
        ("Grid: 0 0 1 0\n0 1 0 0\n0 0 0 1", (1, 1), "may not be a row"),
        ("#####   Score: 10\n#S..#\n#..G#", (1, 1), "may not be a row"),
        ("S.#.\n.#..\n...G  <- goal here", (3, 1), "may not be a row"),
        ("0 0 1 0\n0,1,0,0\n0,0,0,1", (1, 8), "this row's length"),
        ("0,0,0,0,0,1,0\n0,0,0,0,0,0,1\n0 0 0 0 1 0 0", (3, 1), "may not be a row"),
        ("3 4\n0 0 1 0\n0 1 0\n0 0 0 1", (3, 6), "length is 3"),
        ("maze = #.#\n...\n#..", (1, 1), "may not be a row"),
        ("[[0, 0], x, [0, 1, 1], [0, 0, 1]]", (1, 33), "besides its rows"),
        ("[0,1,0]\n[0,0,0]\n0,0,1]", (3, 1), "may be another row"),
        ("m = ['####']\nm.append('#SG#')\nm.append('####')", (1, 1), "may be another row"),
        ("m.add([0, 0, 1]);\nm.add([0, 1, 1]);\nm += [[0, 0, 0]];", (3, 1), "may be another row"),
        ("a = [[0, 0, 1], [0, 1, 0]]\nb = [[0, 0, 0], [0, 1, 1]]", (2, 6), "more than one grid"),
    ]);
}

/// Each case is a file that is refused, and what it reads as with each of the lines that it offers.
#[test]
fn a_doubt_offers_the_lines_of_each_reading() {
    for (file, legend, expected) in [
        ("TROW\n.S..\n..G.", "walls=T", ".S../..G. #.../.S../..G."),
        ("0,1,2,3\n1,1,1,0\n0,0,0,0", "walls=1", "###./.... .#23/###./...."),
        ("4x3*o\n*****\n*   *\n*****", "walls=*", "#####/#...#/##### 4#3#./#####/#...#/#####"),
        (".#\n..\n\n#.", "", ".#/.. #. .#/../#."),
        ("S #\n  #\n\n# G", "", "S.#/..# #.G S.#/..#/.../#.G"),
        ("0,1,0\n0,0,0\n\n1,1,1,1\n0,0,0,0\nTwo", "", "####/...."),
        (
            "[[0, 0, 1, 0, 0], [0, 1, 0, 0, 0], [0, 0, 0, 0, 0]]\n[[1, 0, 0], [0, 0, 0]]",
            "",
            "..#../.#.../..... #../...",
        ),
        ("3 4\nS.#.\n.#.G", "", "S.#./.#.G"),
        ("data: [0, 1, 0, 0]", "", ".#.."),
        ("5,4\n4,2\n4,5", "", "54/42/45"),
        ("0,1,0\n1,1,0\n2,0,0\n3,0,0", "walls=1", ".#./##./2../3.."),
        ("S  \n## \nG  ", "", "S../##./G.."),
        ("|S|0|1|\n|-|-|-|\n|0|1|0|\n|0|0|G|", "", ".#./..G S.#/.#./..G"),
    ] {
        let error =
            pathlight::formats::read(file.as_bytes(), &crate::options(legend)).expect_err(file);
        let readings = error.remedies().iter().filter_map(|(remedy, _)| match remedy {
            Remedy::Lines(Some([a, b])) => {
                Some(read_with(file, &format!("{legend} lines={a}-{b}")))
            }
            _ => None,
        });
        assert_eq!(Vec::from_iter(readings).join(" "), expected, "{file}");
    }
}

#[test]
fn lines_may_leave_out_the_brackets_around_their_rows() {
    let file = "a = [[1, 1, 1],\n [0, 1, 0],\n [0, 0, 0]]\nb = 1";
    assert_eq!(read_with(file, "lines=1-2"), "###/.#.");
    assert_eq!(read_with(file, "lines=2-3"), ".#./...");
}

#[test]
fn tables_rows_of_spaces_and_quoted_first_rows_are_ordinary() {
    assert_reads(
        &[
            "| a | b | c | d |\n|---|:-:|---|---|\n| 0 | 0 | 1 | 0 |\n| 0 | 1 | 0 | 0 |\n| 0 | 0 | 0 | 1 |",
            "# Map\n| | 0 | 1 | 2 | 3 |\n|-|-|-|-|-|\n|**0**|.|.|#|.|\n|**1**|.|#|.|.|\n|**2**|.|.|.|#|",
            "| | | | |\n|-|-|-|-|\n| | |#| |\n| |#| | |\n| | | |#|",
            "..#.\n\n.#..\n\n...#",
        ],
        CELLS,
    );
    assert_reads(&["   \nS#G\n # \n   \n", "    \nS#G \n #  \n    "], ".../S#G/.#./...");
    assert_reads(&["+---+---+\n|S      |\n|---|---|"], "#########/#S......#/#########");
    let files = [
        "m = r\"\"\"#####\n        #S  #\n        # #G#\"\"\"",
        "m = `#####\n#S  #\n# #G#`",
        "let m = r#\"#####\n#S  #\n# #G#\"#;",
        "11111\n1S  1\n1 1G1",
    ];
    assert_reads(&files, DRAWN);
}
