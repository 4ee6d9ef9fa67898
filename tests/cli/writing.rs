//! The rules that every written file follows.

use std::fs;

use crate::Folder;

const GENERATE: &str = "generate --size 2x1 --seed 1 --generator empty";
const MAP: &str = "pathlight 1\nsize: 2x1\ndiagonal: always\n\n..\n";

#[test]
fn a_file_that_is_not_a_map_is_never_replaced_by_one() {
    let files = [
        ("solver.py", "print('none')\n"),
        ("table.py", "grid = [[0, 1], [1, 0]]\n"),
        ("script", "#!/bin/sh\n########\n"),
        ("photo.pgm", "P2 2 1 255 254 0"),
    ];
    let folder = Folder::with(&files);
    for (name, content) in files {
        folder.run(&format!("{GENERATE} -o {name}")).exits(2).tells(name);
        folder.run(&format!("judge -o {name} -- touch started")).exits(2).tells(name);
        assert_eq!(folder.text(name), content);
    }
    assert!(!folder.0.path().join("started").exists(), "the judge refuses before any work");
}

#[test]
fn a_map_replaces_an_empty_file_a_map_or_a_file_that_is_named_as_one() {
    let saved = "pathlight 1\nsize: 1x1\n\n#\n";
    let files = [("empty", ""), ("saved", saved), ("typed", "S.#\n..G\n"), ("notes.TXT", "mine")];
    let folder = Folder::with(&files);
    for (name, _) in files {
        folder.run(&format!("{GENERATE} -o {name}")).exits(0);
        assert_eq!(folder.text(name), MAP);
    }
}

/// Only Unix has names for its streams.
#[cfg(unix)]
#[test]
fn a_redirected_stream_is_added_to() {
    for redirection in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log", "log >>log"]
    {
        let folder = Folder::with(&[("log", "earlier\n")]);
        folder.script(&format!("\"$0\" {GENERATE} -o {redirection}")).exits(0);
        assert_eq!(folder.text("log"), format!("earlier\n{MAP}"), "{redirection}");
    }
    let folder = Folder::with(&[]);
    folder.script(&format!("(echo a; \"$0\" {GENERATE} -o /dev/stdout; echo z) >log")).exits(0);
    assert_eq!(folder.text("log"), format!("a\n{MAP}z\n"));
}

/// Only Unix tells which file a stream is.
#[cfg(unix)]
#[test]
fn a_file_on_standard_input_is_protected_like_a_named_one() {
    let folder = Folder::with(&[("g.csv", "S,0,G"), ("own.txt", MAP)]);
    folder.script("\"$0\" export - -o g.csv <g.csv").exits(2).tells("another format");
    assert_eq!(folder.text("g.csv"), "S,0,G");
    folder.script("\"$0\" export - --start 1,0 -o own.txt <own.txt").exits(0);
    assert!(folder.text("own.txt").contains("start: 1,0"));
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::with(&[("kept.txt", "kept")]);
    let file = folder.0.path().join("kept.txt");
    let mut permissions = file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&file, permissions).unwrap();
    folder.run(&format!("{GENERATE} -o kept.txt")).exits(2).tells("read-only");
    assert_eq!(folder.text("kept.txt"), "kept");
}

#[cfg(unix)]
#[test]
fn a_file_that_the_shell_could_not_write_is_not_replaced() {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65_534;
    let folder = Folder::with(&[("theirs.txt", "theirs")]);
    let file = folder.0.path().join("theirs.txt");
    // Root may write anything, so it runs the program as another user, from where that user can.
    let is_root = file.metadata().unwrap().uid() == 0;
    folder.script("cp \"$0\" . && chmod 777 . pathlight").exits(0);
    fs::set_permissions(&file, Permissions::from_mode(if is_root { 0o644 } else { 0o466 }))
        .unwrap();
    let mut shell = folder.shell(&format!("./pathlight {GENERATE} -o theirs.txt"));
    if is_root {
        shell.uid(NOBODY).gid(NOBODY);
    }
    crate::Ran::of(shell).exits(2).tells("cannot write theirs.txt: Permission denied");
    assert_eq!(folder.text("theirs.txt"), "theirs");
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_during_an_export_leaves_no_file() {
    use std::time::{Duration, Instant};

    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::with(&[("out/a.trace.json", "old")]);
    folder.run("generate --size 600x600 --generator empty --start 0,0 --goal 599,599 -o a.txt");
    let out = folder.0.path().join("out").canonicalize().unwrap();
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let export = "exec \"$0\" export a.txt --algorithm dijkstra -o out/a.trace.json";
        let mut child = folder.shell(export).spawn().unwrap();
        let descriptors = format!("/proc/{}/fd", child.id());
        let is_writing = || {
            fs::read_dir(&descriptors).unwrap().flatten().any(|open| {
                fs::read_link(open.path()).is_ok_and(|file| file.parent() == Some(&out))
                    && fs::metadata(open.path()).is_ok_and(|file| file.len() > 1000)
            })
        };
        let deadline = Instant::now() + Duration::from_secs(30);
        while !is_writing() {
            assert!(Instant::now() < deadline, "the export never began to write");
            std::thread::sleep(Duration::from_millis(2));
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        crate::ends(&mut child);
        assert_eq!(out.read_dir().unwrap().count(), 1, "{signal:?}");
    }
}

#[test]
fn no_input_is_written_over() {
    let level = r#"<map width="1" height="1"><tileset firstgid="1" source="art/t.tsx"/>
        <imagelayer><image source="sky.png"/></imagelayer>
        <objectgroup name="Collision"><object template="art/rock.txt"/></objectgroup></map>"#;
    let project = r#"{"jsonVersion": "1", "defs": {"tilesets": [{"relPath": "sky.png"}]}, "levels":
        [{"layerInstances": [{"__identifier": "Collisions", "__cWid": 1, "__cHei": 1}]}]}"#;
    let files = [
        ("own.txt", MAP),
        ("trees.map", "type octile\nheight 1\nwidth 3\nmap\n.ST\n"),
        ("a.tmx", level),
        ("a.ldtk", project),
        ("art/t.tsx", r#"<tileset><image source="t.png"/></tileset>"#),
        ("art/t.png", "tiles"),
        ("art/rock.txt", "<template><object/></template>"),
        ("sky.png", "sky"),
    ];
    let folder = Folder::with(&files);
    for arguments in [
        "export trees.map -o trees.map",
        "export a.tmx -o art/t.png",
        "export a.tmx -o art/rock.txt",
        "export a.tmx -o sky.png",
        "export a.ldtk -o sky.png",
        "judge --maps own.txt -o ./own.txt -- true",
        "judge --maps a.tmx -o art/rock.txt -- true",
        "judge -o own.txt -- cat own.txt",
    ] {
        folder.run(arguments).exits(2).tells("choose another name");
    }
    #[cfg(unix)]
    folder
        .script("\"$0\" judge --maps - -o own.txt -- true <own.txt")
        .exits(2)
        .tells("another name");
    assert!(files.iter().all(|&(name, content)| folder.text(name) == content));
    // A map of walls and floor alone loses nothing.
    folder.run("export trees.map -o plain.map").exits(0);
    folder.run("export plain.map -o plain.map").exits(0);
}
