use pathlight::formats::{self, Format, ReadOptions};

use crate::{assert_notes, assert_reads, assert_refuses, read, sketch};

#[test]
fn every_spelling_of_a_matrix_is_the_same_map() {
    let files = [
        "010\n001",
        "0,1,0\n0,0,1\n",
        "0, 1, 0,\n0, 0, 1,\n",
        "0, \t1, \t0\n0, \t0, \t1\n",
        "0\t1\t0\r\n0\t0\t1",
        "sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0",
        "0 1 0\n0 0 1",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
        "\"0,1,0\"\n\"0,0,1\"",
        "Floor plan,,,\n,,,\n,0,1,0\n,0,0,1\n,,,",
        "col1,col2,col3\n0,1,0\n0,0,1",
        "0.000e+00 1.000e+00 -0.000e+00\n0.000e+00 0.000e+00 1.000e+00",
        "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE",
        "[[0,1,0],[0,0,1]]",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]\n",
        "{\"grid\": [[false, true, false], [false, false, true]]}",
        "{\n  \"grid\": [[0, 1, 0], [0, 0, 1]]\n}",
        "[\"010\", \"001\"]",
        "grid = [\n    [0, 1, 0],  # top [sic]\n    (0, 0, 1),\n]",
        "[[0. 1. 0.]\n [0. 0. 1.]]",
        "maze = np.array([[0, 1, 0],\n       [0, 0, 1]], dtype=uint8)",
        "[0, 1, 0]\n[0, 0, 1]",
        "```csv\n0,1,0\n0,0,1\n```",
        "```\n[[0,1,0],[0,0,1]]\n```\n",
        "grid = ((0, 1, 0), (0, 0, 1))",
        "grid: list[list[int]] = [[0, 1, 0], [0, 0, 1]]",
        "Out[3]: array([[0, 1, 0],\n [0, 0, 1]])",
        "[[np.int64(0), np.int64(1), 0], [0, np.float64(0.0), np.int64(1)]]",
        "int grid[2][3] = {\n  {0, 1, 0}, // top\n  {0, 0, 1}\n};",
        "level = {\n  'grid': [[0, 1, 0], [0, 0, 1]]\n}",
        "{\"width\": 3, \"height\": 2, \"grid\": [[0, 1, 0], [0, 0, 1]]}",
        "a,b,c\n0,1,0\n0,0,1",
        "\"V1\" \"V2\" \"V3\"\n0 1 0\n0 0 1",
        "\" 0\",\" 1\",\" 0\"\n0,0,1",
        "[[np.False_, np.True_, np.False_], [np.False_, np.False_, np.True_]]",
        "[0 1\n 0]\n[0 0\n 1]",
        "A = [0 1 0;\n 0 0 1];",
    ];
    assert_reads(&files, ".#./..#");
    for file in files {
        let opened = read(file).unwrap();
        assert_eq!(opened.format(), Format::Matrix, "{file:?}");
        assert_notes(&opened, "1 is read as a wall");
    }
}

#[test]
fn a_matrix_may_hold_endpoints_symbols_or_one_column() {
    let files = ["S, 1\n0, F", "S1\n0G", "[['S', '#'], [' ', 'G']]", "[\"S#\", \".G\"]"];
    assert_reads(&files, "S#/.G");
    assert_reads(&["0\n1", "0.0\n1.0", "[[0], [1]]"], "./#");
}

#[test]
fn the_walls_can_be_named() {
    for (file, walls, expected) in [
        ("0,1\n1,1", "0", "#./.."),
        ("01\n11", "0.0", "#./.."),
        ("0,1\n5,1", "0", "#./5."),
        ("0,1\n5,1", "1", ".#/5#"),
        ("0 -1\n100 0", "-1, 100", ".#/#."),
        ("[[inf, 2], [nan, None]]", "inf,nan,None", "#2/##"),
    ] {
        let opened = formats::read(file.as_bytes(), &ReadOptions::default().walls(walls)).unwrap();
        assert_eq!((sketch(&opened).as_str(), opened.notes()), (expected, &[][..]), "{file:?}");
    }
}

#[test]
fn a_convention_is_noted() {
    assert_notes(&read("1,1\n1,1").unwrap(), "every cell is a wall");
    assert_notes(&read("0,1,\n0,0,").unwrap(), "empty columns");
    assert_notes(&read(",0,1\n,0,0").unwrap(), "empty columns");
    assert_notes(&read("{\"x\": 1, \"grid\": [[0]]}").unwrap(), "under `grid`; skipped: `x`");
}

#[test]
fn what_is_ambiguous_or_broken_is_refused() {
    assert_refuses(&[
        ("1,5\n1,0", (2, 3), "0 may be a wall or floor"),
        ("0,1\n0,255", (2, 3), "`255` (1 cell)"),
        ("perhaps 0,1,0\n0,0,1", (1, 1), "`perhaps 0`"),
        ("perhaps 1 0\n0 0 1", (1, 1), "`perhaps`"),
        ("0 0.5", (1, 3), "`0.5`"),
        ("0,1,0\n0,,1", (2, 3), "a cell is empty"),
        ("0,1,\n0,0,1", (1, 5), "length is 2"),
        (",1,0\n0,0,1", (1, 5), "length is 2"),
        ("grid = 0 1\n0 0", (1, 1), "may not be a row"),
        ("é = [[0, 1], [0, ?]]", (1, 18), "`?`"),
        ("0,1\n,1", (2, 3), "length is 1"),
        ("S,1,0\n0,,G", (2, 3), "a cell is empty"),
        ("0,1,0\n0,1", (2, 4), "length is 2"),
        ("[[0,1],[0]]", (1, 10), "length is 1"),
        ("[[0,1],[0,1]", (1, 13), "`]` missing"),
        ("[[0], [[0]]]", (1, 8), "more than one grid"),
        ("[[0],1]", (1, 6), "unexpected `1`"),
        ("[[0]]\n[[1]]", (2, 2), "more than one grid"),
        ("[['0]]", (1, 1), "no map was found"),
        ("[0, 1]\n[0, 0]\n[0,", (3, 1), "unexpected `[`"),
        ("[[0 0]\n [0 0]\n [1 0]\n ...\n [0 1]]", (4, 2), "unexpected `...`"),
        ("[0 1\n 1 0 0]", (2, 7), "length is 3"),
        ("[[0 0 ... 0 0]]", (1, 7), "numpy.savetxt"),
    ]);
}
