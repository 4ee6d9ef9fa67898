//! The flags for costs, inflation, links, wrap, range and pixels, and how a saved map keeps them.

use serde_json::json;

use crate::Folder;

/// Two rooms with a wall between them.
const ROOMS: &str = "S.#..\n..#.G\n..#..\n";

/// The same as a level of 16-pixel tiles, with a muddy left room and some objects.
const LEVEL: &str = r#"<map orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1">
  <tile id="0" class="Wall"/>
  <tile id="1" class="Mud"><properties><property name="cost" type="float" value="2.5"/></properties></tile>
</tileset>
<layer name="Ground" width="5" height="3"><data encoding="csv">2,2,1,0,0,2,2,1,0,0,2,2,1,0,0</data></layer>
<objectgroup name="Things">
  <object name="Player" x="8" y="8"/>
  <object name="In" class="Door" x="16" y="0" width="16" height="16"/>
  <object name="Out" class="Door" x="56" y="24"/>
  <object name="Torch" x="40" y="8"/>
  <object name="Lost" x="200" y="8"/>
</objectgroup></map>"#;

const ROBOT: &str = "pathlight 2\nsize: 4x1\nresolution: 0.05\n\n#...\n";

fn folder() -> Folder {
    Folder::with(&[("rooms.txt", ROOMS), ("level.tmx", LEVEL), ("robot.txt", ROBOT)])
}

/// The lines of the header that `export` saves for these arguments, after the size and the rule.
#[track_caller]
fn saved(folder: &Folder, arguments: &str) -> String {
    folder.run(&format!("export {arguments} -o saved.txt")).exits(0);
    let text = folder.text("saved.txt");
    Vec::from_iter(text.lines().skip(3).take_while(|line| !line.is_empty())).join("; ")
}

#[test]
fn the_example_of_project_euler_83_costs_what_is_published() {
    let matrix = "131,673,234,103,18\n201,96,342,965,150\n630,803,746,422,111\n\
                  537,699,497,121,956\n805,732,524,37,331\n";
    let folder = Folder::with(&[("m.csv", matrix)]);
    let solve = "solve m.csv --start 0,0 --goal 4,4 --diagonal never --format json";
    folder.run(solve).exits(2).tells("`--cost as-written` reads each number as its cell's cost");
    // The published sum counts the first cell too.
    let ran = folder.run(&format!("{solve} --cost as-written"));
    ran.exits(0).tells("leaves out the start's own 131");
    assert_eq!(ran.json()["cost"], json!(2297.0 - 131.0));
}

#[test]
fn a_cost_flag_takes_what_a_cell_can_cost() {
    let folder = Folder::with(&[("m.txt", "S~=G\n"), ("n.csv", "5,0,7\n30,20,-1\n")]);
    assert!(saved(&folder, "m.txt --cost ~=1500,==0.25").ends_with("cost: a=0.25; cost: b=1500"));
    assert_eq!(
        saved(&folder, "n.csv --cost as-written,0=12.5 --cost=20,30=2 --walls=-1"),
        "cost: a=12.5"
    );
    folder.run("solve n.csv --cost as-written").exits(2).tells("`--walls=-1` makes it a wall");
    for wrong in ["~=0", "~=0.125", "~=100001", "~", "=5", "aswritten"] {
        folder.run(&format!("solve m.txt --cost {wrong}")).exits(2).tells("from 0.1 to 100000");
    }
}

#[test]
fn the_flags_are_saved_and_each_can_be_turned_off() {
    let folder = folder();
    let flags =
        "--inflation 2,0.5 --wrap x --range 4.5 --every-goal --portal 1,0:3,0 --link 1,2:3,2";
    let all = "inflation: 2,0.5; wrap: x; range: 4.5; every-goal: yes; start: 0,0; goal: 4,1; \
               portal: 1,0:3,0; link: 1,2:3,2:1";
    assert_eq!(saved(&folder, &format!("rooms.txt {flags}")), all);
    let folder = Folder::with(&[("all.txt", &folder.text("saved.txt"))]);
    assert_eq!(saved(&folder, "all.txt"), all);

    let changed =
        saved(&folder, "all.txt --wrap both --link 1,2:3,2:0 --link 3,2:1,2 --portal 3,0:1,0");
    assert!(changed.contains("wrap: both"), "{changed}");
    assert!(
        changed.ends_with("4,1; portal: 3,0:1,0; link: 1,2:3,2:0; link: 3,2:1,2:1"),
        "{changed}"
    );
    let off = "--inflation none --wrap none --range off --no-every-goal --no-links";
    assert_eq!(saved(&folder, &format!("all.txt {off}")), "start: 0,0; goal: 4,1");
    assert!(folder.text("saved.txt").starts_with("pathlight 1\n"));
}

#[test]
fn a_generated_map_keeps_the_flags() {
    let generate = "generate --size 9x5 --density 100 --seed 1 --wrap y --portal 0,0:8,4";
    folder()
        .run(&format!("{generate} --solvable"))
        .exits(0)
        .prints("wrap: y\n")
        .prints("portal: 0,0:8,4\n");
    folder().run(generate).exits(2).tells("the end 0,0 is on a wall");
    folder().run(&format!("{generate} --exercise 8")).exits(2).tells("an exercise has no portals");
}

#[test]
fn a_level_gives_its_costs_its_pixels_and_the_names_of_its_objects() {
    let folder = folder();
    assert_eq!(
        saved(
            &folder,
            "level.tmx --start Player --goal 79px,16px --portal in:Out --link Player:64px,40px:3"
        ),
        "tile-size: 16x16; start: 0,0; goal: 4,1; cost: a=2.5; portal: 1,0:3,1; link: 0,0:4,2:3"
    );
    assert!(folder.text("saved.txt").ends_with("\naa#..\naa#..\naa#..\n"));
    folder.run("export saved.txt --start 24px,40px -o again.txt").exits(0);
    assert!(folder.text("again.txt").contains("start: 1,2\n"));
}

#[test]
fn a_link_that_cannot_be_made_says_why() {
    for (arguments, words) in [
        ("level.tmx --portal Door:0,0", "2 objects are named `Door`, at 1,0, 3,1"),
        ("level.tmx --portal In:Exit", "--portal In:Exit: the map has no object named `Exit`"),
        ("level.tmx --link In:Torch", "the end 2,0 is on a wall; the nearest free cell is 1,0"),
        ("level.tmx --link In:Lost", "12,0 is outside the map"),
        ("level.tmx --start 90px,0px", "(x from 0 to 80 px, y from 0 to 48 px)"),
        ("rooms.txt --portal 1,1:5,1", "5,1 is outside the map"),
        ("rooms.txt --portal 1,1:1,1", "the same cell"),
        ("rooms.txt --portal 1,1:8px,8px", "no pixel coordinates"),
        ("rooms.txt --portal 1,1:1m,1m", "no resolution"),
        ("rooms.txt --portal 1,1", "two ends"),
        ("rooms.txt --portal 1,1:3,1:5", "give a link each way"),
        ("rooms.txt --link 1,1:3,1:-5", "as the cost"),
    ] {
        folder().run(&format!("solve {arguments}")).exits(2).tells(words);
    }
    let tight = "export rooms.txt --radius 1 --portal 0,2:3,0 -o saved.txt";
    folder().run(tight).exits(0).tells("is shut, since the agent does not fit at 3,0");
}

#[test]
fn inflation_may_be_in_metres_and_must_reach_beyond_the_radius() {
    let folder = folder();
    assert_eq!(
        saved(&folder, "robot.txt --radius 0.22m --inflation 0.7m,3"),
        "radius: 4.4; inflation: 14,0.15; resolution: 0.05; origin: 0,0"
    );
    assert!(saved(&folder, "robot.txt --radius 0.22m --inflation 14,0.15").contains("14,0.15"));
    folder.run("export robot.txt --inflation 1.0,3.0 -o near.txt").exits(0).tells("`1.0m,3.0`");
    for (arguments, words) in [
        ("saved.txt --radius 14", "make R larger"),
        ("robot.txt --radius 0.22m --inflation 0.2m,3", "4 cells (0.2 m) is not beyond"),
        ("robot.txt --inflation 0.7,3", "if R is in metres, write `0.7m,3.0`"),
        ("saved.txt --inflation 1.0,3.0", "if R is in metres, write `1.0m,3.0`"),
        (
            "robot.txt --radius 0.22m --inflation 1.0,3.0",
            "`1.0m,3.0` if R is in metres, or `0.05m,60`",
        ),
        ("robot.txt --radius 0.01m --inflation 2,3", "R has no unit"),
        ("robot.txt --radius 0.22m --inflation 4,3", "R has no unit"),
        ("rooms.txt --inflation 0.7m,3", "give R in cells"),
        ("rooms.txt --inflation 3", "expected R,K"),
    ] {
        folder.run(&format!("solve {arguments}")).exits(2).tells(words);
    }
}

#[test]
fn a_blocked_goal_is_only_a_note_when_every_goal_is_asked_for() {
    let (folder, export) = (folder(), "export rooms.txt --goal 1,1 --goal 2,1 -o saved.txt");
    folder.run(export).exits(2).tells("is on a wall");
    folder.run(&format!("{export} --every-goal")).exits(0).tells("out of reach: the goal 2,1");
    folder.run(&format!("{export} --every-goal --goal 9,9")).exits(2).tells("outside");
}

#[test]
fn a_goal_object_off_the_map_is_noted_and_fails_every_goal() {
    let folder = Folder::with(&[("level.tmx", &LEVEL.replace("Lost", "In"))]);
    let solve = "solve level.tmx --start Player --goal In";
    folder.run(solve).exits(0).tells("off the map: `In` at 12,0");
    folder.run(&format!("{solve} --every-goal")).exits(2).tells("`In` at 12,0 is outside the map");
}

#[test]
fn each_goal_is_a_value_or_a_cell_or_an_error() {
    let folder = Folder::with(&[("a.txt", "S..\n..G\n"), ("b.csv", "S,.,B2\n.,.,.\n")]);
    assert!(saved(&folder, "a.txt --goal B2 --goal G").ends_with("0,0; goal: 2,1; goal: 1,1"));
    assert!(saved(&folder, "b.csv --goal B2 --goal A2").ends_with("0,0; goal: 2,0; goal: 0,1"));
    folder.run("solve a.txt --goal G --goal Z").exits(2).tells("no cell holds `Z`");
}

#[test]
fn a_path_in_pixels_gets_a_hint() {
    let folder = Folder::with(&[("level.tmx", LEVEL), ("path.json", "[[8,8],[24,8]]")]);
    let check = "check level.tmx --start 0,0 --goal 1,0 --path path.json";
    folder.run(check).exits(1).prints("seems to be in pixels");
}

#[test]
fn the_moving_ai_format_refuses_what_would_change_the_paths() {
    for (flag, words) in
        [("--portal 1,1:3,1", "portals"), ("--wrap x", "edges"), ("--inflation 2,1", "inflation")]
    {
        let ran = folder().run(&format!("export rooms.txt {flag} -o out.map"));
        ran.exits(2).tells(words).tells("does not end in .map");
    }
    folder().run("export rooms.txt --range 3 -o out.map").exits(0).tells("the range");
}
