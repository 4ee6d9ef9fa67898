//! Flags that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum, ValueHint};

use super::files::{name_of, origin};
use super::output;
use super::read::{self, ReadFlags};
use super::route::RouteFlags;
use super::rules::RuleFlags;
use super::values::{HeuristicParser, choice};
use crate::Choice;
use crate::export::Origin;
use crate::formats::{Map, Question};
use crate::generate::{Density, Generator};
use crate::pathfinding::{Algorithm, Heuristic, Order, Settings, Stop, Ties, Weight};
use crate::planning::{Query, advice};
use crate::scene::{Theme, words};
use crate::tui;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum TextJsonOrCsv {
    Text,
    Json,
    Csv,
}

/// A map file with the flags that say how to read it.
#[derive(Args)]
pub struct MapArguments {
    /// A text maze, matrix, image, game level, Moving AI map or ROS map; - reads standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub map: PathBuf,

    #[command(flatten)]
    pub route: RouteFlags,

    #[command(flatten)]
    pub read: ReadFlags,
}

impl MapArguments {
    /// The map with the flags applied, and its files. The reader's notes go to standard error.
    pub fn load(&self) -> Result<(Map, Origin)> {
        self.load_from(&self.map)
    }

    /// The same for another file.
    pub fn load_from(&self, path: &Path) -> Result<(Map, Origin)> {
        let opened = read::open(path, &self.route.legend(self.read.options()))?;
        advice::notes(&opened).iter().for_each(output::note);
        let origin = origin(path, &opened);
        let (map, notes) = self.route.apply(opened).with_context(|| name_of(path))?;
        notes.iter().for_each(output::note);
        Ok((map, origin))
    }
}

// Each of these overrides what a saved question says.
#[derive(Args, Default, PartialEq)]
pub struct SearchFlags {
    /// How to search [default: the question's, else astar]
    #[arg(long, value_name = "NAME", value_parser = choice::<Algorithm>())]
    algorithm: Option<Algorithm>,

    /// How to estimate the cost to the goal: a name, or a formula of dx, dy, x and y such as
    /// "max(dx,dy)" [default: auto]
    #[arg(long, value_name = "NAME|FORMULA", value_parser = HeuristicParser)]
    heuristic: Option<Heuristic>,

    /// Multiplies the heuristic: above 1 is faster, but may miss the shortest path [default: 1]
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true)]
    weight: Option<Weight>,

    /// The order in which neighbours are tried, such as up,down,left,right. Those not named follow
    /// in the order up, right, down, left, up-right, down-right, down-left, up-left
    #[arg(long, value_name = "DIRECTIONS")]
    order: Option<Order>,

    /// Which of several equally good open cells is taken [default: newest]
    #[arg(long, value_name = "WHICH", value_parser = choice::<Ties>())]
    ties: Option<Ties>,

    /// When the search stops [default: taken]
    #[arg(long, value_name = "WHEN", value_parser = choice::<Stop>())]
    stop: Option<Stop>,

    /// Let A* open a closed cell again if it finds a cheaper way, so that any admissible heuristic
    /// finds the shortest path
    #[arg(long)]
    reopen: bool,
}

impl SearchFlags {
    /// The flags, over the conventions of the preset among `rules`, over `saved`.
    pub fn settings(&self, saved: Settings, rules: &RuleFlags) -> Settings {
        let base = rules.conventions().unwrap_or(saved.conventions());
        let conventions = (base.with_order(self.order.unwrap_or(base.order())))
            .with_ties(self.ties.unwrap_or(base.ties()))
            .with_stop(self.stop.unwrap_or(base.stop()))
            .with_reopen(self.reopen || saved.conventions().reopens());
        (saved.with_algorithm(self.algorithm.unwrap_or(saved.algorithm())))
            .with_heuristic(self.heuristic.unwrap_or(saved.heuristic()))
            .with_weight(self.weight.unwrap_or(saved.weight()))
            .with_conventions(conventions)
    }

    /// The map's question with the flags applied, unless neither says anything about the search.
    pub fn question(&self, map: &Map, rules: &RuleFlags) -> Option<Question> {
        let has_preset = rules.conventions().is_some();
        let saved =
            map.question().or((has_preset || *self != Self::default()).then(Question::default))?;
        let has_tie_rule = saved.has_tie_rule || has_preset || self.ties.is_some();
        Some(Question { settings: self.settings(saved.settings, rules), has_tie_rule })
    }

    /// Says so if any of these flags is given, where no search runs.
    pub fn note_unused(&self) {
        if *self != Self::default() {
            output::note("the flags that choose the search are ignored, since no search runs");
        }
    }

    /// The search between the map's endpoints. Notes on ignored flags go to standard error.
    pub fn query(&self, map: &Map, rules: &RuleFlags) -> Result<Query> {
        let Some(query) = Query::of(map, self.question(map, rules).unwrap_or_default().settings)
        else {
            match (map.start(), map.goal()) {
                (None, None) => bail!(
                    "the map has no start or goal: give --start X,Y and --goal X,Y, from 0,0 to {}",
                    map.grid().size().last()
                ),
                (None, _) => bail!("the map has no start: give --start X,Y"),
                (Some(_), _) => bail!("the map has no goal: give --goal X,Y"),
            }
        };
        words::notes(query.settings, map.grid(), query.rules, query.goals.len())
            .iter()
            .for_each(output::note);
        if self.ties.is_some_and(|ties| ties != query.settings.ties()) {
            output::note(format_args!(
                "the ties are ignored by {}",
                query.settings.algorithm().name()
            ));
        }
        Ok(query)
    }
}

#[derive(Args)]
pub struct GeneratorFlags {
    /// The kind of map to make
    #[arg(long, value_name = "NAME", default_value = "random", value_parser = choice::<Generator>())]
    pub generator: Generator,

    /// Each cell's chance of being a wall in a random map, from 0 to 100
    #[arg(long, value_name = "PERCENT", default_value_t, allow_hyphen_values = true)]
    pub density: Density,
}

impl GeneratorFlags {
    /// Says so if `--density` has no effect.
    pub fn note(&self) -> Option<String> {
        (self.generator != Generator::Random && self.density != Density::default())
            .then(|| format!("the density is ignored by {}", self.generator.name()))
    }
}

#[derive(Args)]
pub struct ThemeFlag {
    /// The colours [default: PATHLIGHT_THEME, or else classic, or mono under NO_COLOR or CLICOLOR=0]
    #[arg(long, value_name = "NAME", value_parser = choice::<Theme>())]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    theme: Option<Theme>,
}

impl ThemeFlag {
    /// The theme that the flag names or, failing that, the environment.
    fn named(&self) -> Option<Theme> {
        self.theme.or_else(|| {
            let name = std::env::var_os("PATHLIGHT_THEME").filter(|name| !name.is_empty())?;
            let theme = Theme::from_name(&name.to_string_lossy().trim().to_lowercase());
            if theme.is_none() {
                let names = Vec::from_iter(Theme::ALL.iter().map(|theme| theme.name())).join(", ");
                output::note(format_args!(
                    "PATHLIGHT_THEME is ignored, since \"{}\" is not one of {names}",
                    name.display()
                ));
            }
            theme
        })
    }

    pub fn is_given(&self) -> bool {
        self.theme.is_some()
    }

    /// The theme for a file, which `NO_COLOR` does not speak of.
    pub fn for_picture(&self) -> Theme {
        self.named().unwrap_or_default()
    }

    /// The theme for a terminal. One that is named overrides a wish for no colour, but not a
    /// terminal that cannot show any.
    pub fn for_terminal(&self) -> Theme {
        use anstyle_query::{clicolor, clicolor_force, no_color};
        let wants_none = no_color() || clicolor() == Some(false) && !clicolor_force();
        match self.named() {
            _ if tui::is_dumb_terminal() => Theme::Mono,
            Some(theme) => theme,
            None if wants_none => Theme::Mono,
            None => Theme::Classic,
        }
    }
}
