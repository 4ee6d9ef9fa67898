//! The screen follows its file.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

use super::*;
use crate::formats::Meaning;
use crate::grid::Diagonal;

/// Another program, which saves files in a folder.
pub struct Editor {
    folder: TempDir,
    saves: u64,
}

impl Editor {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), saves: 0 }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The keys that type a file's name.
    pub fn keys(&self, name: &str) -> String {
        self.path(name).display().to_string().replace(' ', "Space")
    }

    /// Each save gets a time of its own, however coarse the disk's clock is.
    pub fn save(&mut self, name: &str, text: &str) {
        self.saves += 1;
        fs::write(self.path(name), text).unwrap();
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000_000 + 2 * self.saves))
            .unwrap();
    }

    /// Saves a maze that is given as [`Driver::with_map`] takes it, and lets the screen notice.
    fn draw<'a>(&mut self, rows: &str, driver: &'a mut Driver) -> &'a mut Driver {
        self.save("maze.txt", &rows.replace(' ', "\n"));
        driver.look()
    }
}

impl Driver {
    /// Does what the runtime does once the watched files have changed and come to rest.
    pub fn look(&mut self) -> &mut Self {
        let now = self.watched.as_ref().map(Stamps::now);
        match now.filter(|now| Some(now) != self.watched.as_ref()) {
            Some(now) => {
                self.watched = Some(now.clone());
                self.send(Message::MapSaved(now))
            }
            None => self,
        }
    }

    /// Such as `0,0 to 4,0`.
    fn ends(&self) -> String {
        let Ends { start, goals, .. } = &self.app.document.ends;
        let goals = String::from_iter(goals.iter().map(|goal| format!(" {goal}")));
        format!("{} to{goals}", start.map_or("none".to_owned(), |start| start.to_string()))
    }
}

fn opened(rows: &str) -> (Editor, Driver) {
    let (mut editor, mut driver) = (Editor::new(), Driver::solved());
    editor.draw(rows, &mut driver).press(&format!("f {} Enter", editor.keys("maze.txt")));
    (editor, driver)
}

/// A Tiled map of 5×1 tiles with the object `player` at this pixel, and its tileset in a file.
fn level(player: u32) -> String {
    format!(
        r#"<map orientation="orthogonal" width="5" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer name="ground" width="5" height="1"><data encoding="csv">2,1,1,3,1</data></layer>
        <objectgroup name="things"><object name="player" x="{player}" y="8"/></objectgroup></map>"#
    )
}

fn tileset(solid: u32) -> String {
    format!(
        r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="3" columns="3">
        <tile id="{solid}"><properties><property name="solid" type="bool" value="true"/></properties></tile>
        </tileset>"#
    )
}

#[test]
fn a_change_is_shown_and_solved_with_the_view_and_the_settings_kept() {
    let (mut editor, mut driver) = opened("S...G ..... .....");
    driver.press("a d - j l");
    let view = |app: &App| (app.camera, app.cursor, app.panes.focused().settings);
    let before = view(&driver.app);
    editor.draw("S.#.G ..#.. .....", &mut driver).shows("Read maze.txt again");
    assert_eq!(driver.rows(), "..#.. ..#.. .....");
    assert_eq!(view(&driver.app), before);
    assert_eq!(driver.app.panes.focused().rules.diagonal(), Diagonal::OneFree);
    assert!(driver.path().unwrap().cells().contains(&Point::new(2, 2)));
    assert!(driver.lacks("edited").lacks("out of date").press("q").has_quit);
}

#[test]
fn an_endpoint_of_the_file_follows_it_and_a_picked_one_stays() {
    let (mut editor, mut driver) = opened("S...G .....");
    assert_eq!(editor.draw("....G S....", &mut driver).ends(), "0,1 to 4,0");
    assert_eq!(editor.draw("....G .....", &mut driver).ends(), "0,1 to 4,0");
    driver.press(":2,1 Enter G");
    assert_eq!(editor.draw(".S... ....G", &mut driver).ends(), "1,0 to 4,1 2,1");
    driver.drag(MouseButton::Left, &[(1, 0), (2, 0)]).press(":4,1 Enter G");
    assert_eq!(editor.draw("S..G. .....", &mut driver).ends(), "2,0 to 2,1");
}

#[test]
fn a_pick_that_is_covered_or_cut_off_is_left_out_until_it_is_free_again() {
    let (mut editor, mut driver) = opened("#.... .....");
    driver.press(":1,0 Enter Enter :4,1 Enter Enter");
    editor.draw("##... .....", &mut driver).shows("the start 1,0 is now on a wall");
    assert_eq!(driver.ends(), "none to 4,1");
    editor.draw("#.. ...", &mut driver).shows("the goal 4,1 is now off the map");
    assert_eq!(driver.app.cursor, Point::new(2, 1));
    assert_eq!(editor.draw("#..... ......", &mut driver).ends(), "1,0 to 4,1");
}

#[test]
fn a_level_follows_its_objects_and_its_tileset() {
    let (mut editor, mut driver) = (Editor::new(), Driver::solved());
    editor.save("tiles.tsx", &tileset(1));
    editor.save("level.tmx", &level(24));
    driver.app.read_options = ReadOptions::default().with(Meaning::Start, "player");
    driver.press(&format!("f {} Enter :4,0 Enter Enter", editor.keys("level.tmx")));
    editor.save("level.tmx", &level(40));
    assert_eq!(driver.look().ends(), "2,0 to 4,0");
    editor.save("tiles.tsx", &tileset(2));
    assert_eq!(driver.look().shows("No path").rows(), "...#.");
    editor.save("level.tmx", &level(40)[..150]);
    assert_eq!(driver.look().shows("cannot be read").rows(), "...#.");
}

#[test]
fn picks_on_a_robots_map_keep_their_place_in_the_world_as_it_grows() {
    let (mut editor, mut driver) = (Editor::new(), Driver::solved());
    let save = |editor: &mut Editor, width: usize, left: f64| {
        editor.save("map.pgm", &format!("P2\n{width} 1\n255\n{}\n", "254 ".repeat(width)));
        let thresholds = "negate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196";
        let yaml = format!("image: map.pgm\nresolution: 0.5\norigin: [{left}, 0, 0]\n{thresholds}");
        editor.save("map.yaml", &yaml);
    };
    save(&mut editor, 4, 0.0);
    driver.press(&format!("f {} Enter Enter l l Enter", editor.keys("map.yaml")));
    save(&mut editor, 6, -1.0);
    assert_eq!(driver.look().ends(), "2,0 to 4,0");
}

#[test]
fn unsaved_edits_are_replaced_only_on_a_yes_and_undo_brings_them_back() {
    let (mut editor, mut driver) = opened("S...G .....");
    driver.press("j 5");
    editor.draw("S.#.G .....", &mut driver).shows("Replace your unsaved edits");
    assert_eq!(driver.press("Enter n").look().shows("out of date").rows(), "..... 5....");
    editor.draw("S.##G .....", &mut driver).press("y").lacks("out of date");
    assert_eq!(driver.rows(), "..##. .....");
    assert_eq!(driver.press("u").look().lacks("Replace").rows(), "..... 5....");
    assert_eq!(driver.press("C-r").rows(), "..##. .....");
}

#[test]
fn a_file_that_is_broken_cut_short_or_gone_leaves_the_old_map() {
    let (mut editor, mut driver) = opened("S.... .#... ....G");
    for (rows, cause) in [
        ("", "cannot be read"),
        ("S.... .#...", "cut short"),
        ("S..?. .#... ....G", "unknown symbol"),
    ] {
        editor.draw(rows, &mut driver).shows(cause).press("l").shows("out of date");
        assert_eq!(driver.rows(), "..... .#... .....");
    }
    driver.press("f Enter").shows("As flags").lacks("out of date").press("Enter");
    fs::remove_file(editor.path("maze.txt")).unwrap();
    assert!(driver.look().shows("cannot be read").path().is_some());
    assert_eq!(editor.draw("S.... .#..G", &mut driver).lacks("out of date").rows(), "..... .#...");
}

#[test]
fn a_maze_may_shrink_but_not_to_its_own_beginning_or_past_an_endpoint() {
    let (mut editor, mut driver) = opened("#### #SG# #..# ####");
    assert_eq!(editor.draw("#### #SG#", &mut driver).shows("f opens").rows().len(), 19);
    assert_eq!(editor.draw("#### #SG# ####", &mut driver).rows(), "#### #..# ####");
    assert_eq!(editor.draw("#.. ...", &mut driver).ends(), "1,1 to 2,1");

    let (mut editor, mut driver) = opened("S.#.G ..#.. .....");
    for part in ["S.#", "S.#.G", "S.#.G ..#.."] {
        assert_eq!(editor.draw(part, &mut driver).shows("cut short").rows(), "..#.. ..#.. .....");
    }
    editor.draw("S...G .#...", driver.press(":0,2 Enter G")).shows("cut short");
    assert_eq!(editor.draw("S...G .#... .....", &mut driver).ends(), "0,0 to 4,0 0,2");

    let maze = "#######\n#S   G#\n# ### #\n#   # #\n#######\n";
    editor.save("spaced.txt", maze);
    let old = driver.press(&format!("f {} Enter", editor.keys("spaced.txt"))).rows();
    editor.save("spaced.txt", &maze[..27]);
    assert_eq!(driver.look().shows("cut short").rows(), old);
}

#[test]
fn a_matrix_that_ends_early_leaves_the_old_map_even_within_a_number() {
    let (mut editor, mut driver) = (Editor::new(), Driver::solved());
    let whole = "17,21,20\n87,37,14\n91,60,75\n";
    editor.save("m.csv", whole);
    driver.app.read_options = ReadOptions::default().costs_as_written(true);
    let old = driver.press(&format!("f {} Enter", editor.keys("m.csv"))).app.document.grid.clone();
    for length in 1..whole.len() - 1 {
        editor.save("m.csv", &whole[..length]);
        assert!(driver.look().shows("old map").app.document.grid == old, "{length}");
    }
    editor.save("m.csv", "17,21,20\n91,60,75\n");
    assert_eq!(driver.look().app.document.grid.size().height(), 2);
}

#[test]
fn picks_on_an_infinite_level_keep_their_tiles_as_it_grows() {
    let level = |lefts: &[i32], tile: u32| {
        let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="4" height="1">0,0,0,1</chunk>"#);
        format!(
            r#"<map orientation="orthogonal" infinite="1" tilewidth="{tile}" tileheight="{tile}">
            <layer name="Collision"><data encoding="csv">{}</data></layer></map>"#,
            String::from_iter(lefts.iter().map(chunk))
        )
    };
    let (mut editor, mut driver) = (Editor::new(), Driver::solved());
    editor.save("level.tmx", &level(&[0], 16));
    driver.press(&format!("f {} Enter Enter l l Enter", editor.keys("level.tmx")));
    for tile in [16, 32] {
        editor.save("level.tmx", &level(&[-4, 0], tile));
        assert_eq!(driver.look().ends(), "4,0 to 6,0");
    }
}

#[test]
fn it_follows_the_file_that_was_last_opened_or_saved_and_not_its_own_save() {
    let (mut editor, mut driver) = opened("S...G");
    driver.press(&format!("l 5 s {} Enter", editor.keys("saved.txt")));
    driver.send(Message::MapSaved(Stamps::of([editor.path("saved.txt")])));
    assert_eq!(editor.draw("S.#.G", &mut driver).shows("Saved").rows(), ".5...");

    let saved = fs::read_to_string(editor.path("saved.txt")).unwrap();
    editor.save("saved.txt", &saved.replace(".5", ".7").replace("always", "never"));
    assert_eq!(driver.look().shows("no diagonal").rows(), ".7...");
    assert!(driver.press("r").watched.is_none());
    editor.save("saved.txt", &saved);
    assert_eq!(driver.press("u").look().rows(), ".5...");
    assert!(driver.send(Message::Paste("S.\n.G".into())).watched.is_none());
}

#[test]
fn a_prompt_or_a_lesson_is_not_disturbed_and_a_panel_stays_open() {
    let (mut editor, mut driver) = opened("S...G ...5.");
    for (keys, back, rows) in [(":1", "Esc", "S#..G ...5."), ("z", "Esc", "S##.G ...5.")] {
        let (screen, old) = (driver.press(keys).text(), driver.rows());
        assert_eq!(editor.draw(rows, &mut driver).text(), screen);
        assert_ne!(driver.press(back).shows("Read maze.txt again").rows(), old);
    }
    driver.press("i");
    while !driver.has("‹ cost 5") {
        driver.press("j");
    }
    editor.draw("S555G 5555.", driver.press("7")).shows("‹ cost 7");
    assert_eq!(driver.rows(), ".777. 7777.");
}

#[test]
fn a_save_that_changes_nothing_leaves_playback_and_the_history_alone() {
    let (mut editor, mut driver) = opened("S...G .....");
    editor.draw("S...G .....", driver.press("Home . .")).shows("Step 2");
    assert!(driver.press("u").app.document.file.is_none());
}
