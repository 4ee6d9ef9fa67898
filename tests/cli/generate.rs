use crate::Folder;

#[test]
fn a_map_goes_to_standard_output_or_to_a_file() {
    let (folder, run) = (Folder::with(&[]), "generate --size 3x2 --seed 1 --generator empty");
    let expected = "pathlight 1\nsize: 3x2\ndiagonal: always\n\n...\n...\n";
    assert_eq!(folder.run(run).exits(0).stdout, expected);
    assert_eq!(folder.run(&format!("{run} -o -")).stdout, expected);
    assert_eq!(folder.run(&format!("{run} -o level")).exits(0).stdout, "");
    assert_eq!(folder.text("level"), expected);
    folder.run(&format!("{run} -o level.map")).exits(0).tells("does not keep the diagonal rule");
    assert_eq!(folder.text("level.map"), "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
}

#[test]
fn a_seed_that_was_not_given_is_told() {
    let folder = Folder::with(&[]);
    let first = folder.run("generate --size 20x20");
    let seed = first.tells("note: --seed ").stderr.split(' ').nth(2).unwrap();
    assert_eq!(folder.run(&format!("generate --size 20x20 --seed {seed}")).stdout, first.stdout);
}

#[test]
fn a_generated_map_can_be_piped_to_solve() {
    let folder = Folder::with(&[]);
    let map = folder
        .run("generate --size 21x11 --generator maze --start 0,0 --goal 20,10 --diagonal never");
    folder.run_with_input("solve -", map.stdout).exits(0).prints("never · from 0,0 to 20,10");
}

#[test]
fn the_density_is_used_or_said_to_be_ignored() {
    let folder = Folder::with(&[]);
    folder.run("generate --size 3x1 --density 100").prints("\n###\n");
    folder.run("generate --size 3x1 --density 100 --generator empty").tells("density is ignored");
}

#[test]
fn a_bad_request_writes_nothing() {
    let folder = Folder::with(&[]);
    for (arguments, words) in [
        ("", "--size"),
        ("--size 0x3", "at least one row"),
        ("--size 20000x1", "16,384"),
        ("--size 3x3 --density 101", "100"),
        ("--size 3x3 --start 3,0 -o a.txt", "outside the map"),
        ("--size 3x3 -o a.png", "pathlight export"),
        ("--size 3x3 -o absent/a.txt", "there is no folder absent"),
        ("--size 30x30 --seed 1 --generator terrain -o a.map", "cannot hold terrain costs"),
    ] {
        assert_eq!(folder.run(&format!("generate {arguments}")).exits(2).tells(words).stdout, "");
    }
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}

/// Only Linux enforces a limit on address space.
#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_memory_is_an_error_in_every_generator() {
    use pathlight::{Choice, generate::Generator};

    for name in Generator::ALL.iter().map(|generator| generator.name()) {
        let run = format!("ulimit -v 90000; \"$0\" generate --size 10000x10000 --generator {name}");
        Folder::with(&[]).script(&run).exits(2).tells("not enough memory");
    }
}
