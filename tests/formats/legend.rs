//! What values mean.

use pathlight::formats::{self, ReadErrorKind, ReadOptions};
use pathlight::grid::Diagonal;

use crate::{assert_notes, options, read, read_with, sketch};

#[test]
fn the_legend_overrides_the_usual_meanings() {
    let cases = [
        ("0,3,0\n1,7,5", "walls=1-5", ".#./#7#"),
        ("-3,-1,0.5\n1,2,9", "walls=-5--2,0.2-0.8", "#.#/.29"),
        ("0,3,0\n1,7,5", "walls=1-9 free=5", ".#./##."),
        ("-1,47,3\n12,-1,0", "free=-1,12", ".##/..#"),
        ("S-x\n--e", "free=-", "S.#/..G"),
        ("XOX\nOO#", "walls=X", "#.#/..#"),
        ("XOX\nO.T", "free=O", "#.#/..#"),
        ("S~G\n.^.", "5=~ 2=^", "S5G/.2."),
        ("0,1,2\n0,0,2", "7=2", ".#7/..7"),
        ("1,2\n2,1", "7=2", ".7/7."),
        ("2 0 1\n0 0 3", "start=2 goal=3", "S.#/..G"),
        ("S.X\nP.G", "start=P goal=X", "..G/S.."),
        ("S.*\n*#G", "goal=*", "S.G/G#."),
        ("SFFF\nFHFH\nHFFG", "walls=H free=F", "S.../.#.#/#..G"),
        ("SWOT\nWOTW\nTOWG", "walls=WT", "S#.#/#.##/#.#G"),
        ("wall,grass,grass\ngrass,mud,wall\nwall,mud,mud", "walls=wall 3=mud", "#../.3#/#33"),
        ("s,grass,grass\ngrass,grass,g", "3=grass", "S33/33G"),
        (
            "  1111\n  1001\n111001\n1N0001\n111111",
            "walls=1,space start=N",
            "######/###..#/###..#/#S...#/######",
        ),
        (
            "grass,grass,water\ngrass,wall,water\nwater,wall,grass",
            "5=water walls=wall",
            "..5/.#5/5#.",
        ),
        ("E E F\nF E E", "free=E walls=F", "..#/#.."),
        ("F 220,100,0\n\n1111111\n1N00001\n1111111", "walls=1 start=N", "#######/#S....#/#######"),
        ("S.❤️\n.#.", "goal=❤️", "S.G/.#."),
        ("⬛️⬜⬜\n⬜⬜⬛", "walls=⬛", "#../..#"),
        ("■ □ □\n□ □ ■", "walls=■", "#../..#"),
        ("#,,.#\n#.,,#\n#...#", "2=comma", "#22.#/#.22#/#...#"),
        ("S1G\n  1\n1 1", "walls=1", "S#G/..#/#.#"),
        ("11111\n1 1 1\n11 11", "walls=1", "#####/#.#.#/##.##"),
        (
            "#########\n# a KEY #\n#########",
            "walls=# start=K goal=Y",
            "#########/#...S.G.#/#########",
        ),
    ];
    for (file, words, cells) in cases {
        assert_eq!(read_with(file, words), cells, "{file}");
    }
}

#[test]
fn a_legend_lets_spaces_stand_beside_dots() {
    let file = "####\n#S.##\n ##G#";
    assert!(read_with(file, "").contains("same length"));
    assert_eq!(read_with(file, "walls=space"), "#####/#S.##/###G#");
    assert!(read_with(file, "walls=#").contains("same length"));
    assert_eq!(read_with(file, "walls=# free=space"), "####./#S.##/.##G#");
    assert_notes(&formats::read(file.as_bytes(), &options("walls=space")).unwrap(), "padded");
    assert_eq!(read_with("#@ $.#", "walls=# start=@ goal=."), "#S..G#");
    assert_eq!(read_with(" #.\n#.", "walls=space"), "##./#.#");
    for ragged in ["0,1,0\n0,1", "010\n01", "[[0, 1, 0], [0, 1]]"] {
        assert!(read_with(ragged, "walls=1").contains("length is 2"), "{ragged}");
    }
    assert!(read_with("11111\n1001\n11111", "walls=1").contains("length is 4"));
}

#[test]
fn an_option_beats_any_number_of_markers() {
    let options = ReadOptions::default().without_start().without_goals();
    assert_eq!(sketch(&formats::read(&b"SSA\nGE#"[..], &options).unwrap()), ".../..#");
    assert_eq!(read_with("S.G\nG.G", ""), "S.G/G.G");
}

#[test]
fn what_was_assumed_gets_a_note() {
    let opened = formats::read(&b"XOO\nX*O"[..], &options("walls=X 3=~")).unwrap();
    assert_notes(&opened, "taken to be floor: `O` (3 cells), `*` (1 cell)");
    assert_notes(&opened, "nothing in the file matches `~`");
    let opened = formats::read(&b"-1,0\n30,-1"[..], &options("free=-1")).unwrap();
    assert_notes(&opened, "taken to be wall: `0` (1 cell), `30` (1 cell)");
    let opened = formats::read(&b"S.b\nbxp"[..], &options("walls=x goal=p")).unwrap();
    assert_notes(&opened, "`b` (2 cells) usually marks the goal, and is floor");
}

#[test]
fn a_pacman_layout_opens_as_it_is() {
    let opened = read("%%%%%%\n%P.oG%\n%. 1 %\n%%%%%%").unwrap();
    assert_eq!(sketch(&opened), "######/#SG..#/#G...#/######");
    assert_eq!(opened.map().diagonal(), Diagonal::Never);
    assert_eq!(read_with("1 1\n1 3\n3 5\n%%%%%\n%P-.%\n%%%%%", "free=-"), "#####/#S.G#/#####");
}

#[test]
fn a_doubtful_file_comes_with_a_guess_that_opens_it() {
    for (file, expected) in [
        ("XXXXX\nXOOOX\nXXXXX", "#####/#...#/#####"),
        ("WWWWW\nW___W\nWWWWW", "#####/#...#/#####"),
        ("WWWWW\nS...G", "#####/S...G"),
        ("s--x-\n-x--e", "S..#./.#..G"),
        ("S---\n-##-\n---G", "S.../.##./...G"),
        ("start,sand,sand\nsand,wall,sand\nsand,sand,exit", "S../.#./..G"),
        ("2,0,1,0\n0,0,0,3", "S.#./...G"),
        ("00000\n02130\n00000", "#####/#S.G#/#####"),
        ("#######\n#Sxx..#\n###x#.#\n#G.x..#\n#######", "#######/#S....#/###.#.#/#G....#/#######"),
        ("#####\n#@..#\n#.#G#", "#####/#S..#/#.#G#"),
        ("11111\n1S..1\n1.1G1", "#####/#S..#/#.#G#"),
        ("88888\n8S  8\n8 8G8", "#####/#S..#/#.#G#"),
        ("BBBBB\nBS..B\nB.BGB", "#####/#S..#/#.#G#"),
        ("^.#\n..$", "S.#/..G"),
        ("####\n#S.#\n##.####\n #...G#\n ######", "#######/#S.####/##.####/##...G#/#######"),
        ("SFFF\nFHFH\nFFFG", "S.../.#.#/...G"),
    ] {
        let error = read(file).unwrap_err();
        assert!(error.has_guess(), "{file}: {error}");
        assert!(!error.to_string().contains("--"), "{error}");
        let guesses = error.values().iter();
        let options = guesses.fold(ReadOptions::default(), |options, value| {
            options.with(value.meaning(), value.name())
        });
        assert_eq!(sketch(&formats::read(file.as_bytes(), &options).unwrap()), expected, "{file}");
    }
}

#[test]
fn where_no_legend_is_clearly_best_none_is_guessed() {
    for file in [
        "255,255,0\n255,0,0",
        "S.S\n.#G",
        "#######\n#S.x..#\n#..x.G#\n#.....#\n#######",
        "1111111\n1S02001\n10020G1\n1000001\n1111111",
        "S--\n--G",
    ] {
        let error = read(file).unwrap_err();
        assert_eq!((error.kind(), error.has_guess()), (ReadErrorKind::Values, false), "{file}");
    }
}

#[test]
fn a_file_may_have_hundreds_of_values() {
    let row = |from: usize| Vec::from_iter((from..from + 300).map(|n| n.to_string())).join(",");
    let opened = formats::read(
        [row(0), row(300)].join("\n").as_bytes(),
        &options("free=0-9,599 start=400 lines=1-2"),
    );
    let opened = opened.unwrap();
    assert_eq!((opened.values().len(), opened.map().grid().walls()), (600, 588));
    assert_eq!(opened.map().start().unwrap().to_string(), "100,1");
}

#[test]
fn wrong_options_are_refused() {
    for (options, words) in [
        (options("walls=T free=T"), "`T` is given two meanings"),
        (options("walls=T start=P"), "no cell holds `P`"),
        (options("walls=T start=."), "2 cells hold the start"),
    ] {
        let error = formats::read(&b"T..\nT #"[..], &options).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Options, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
