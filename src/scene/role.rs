//! What a cell shows.

/// The part that a cell, or a block of cells, plays in a scene. Greater roles cover lesser ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Free,
    /// Floor on an edge that joins the opposite one.
    Joined,
    /// Ground that costs more for being near a wall, in [`Role::INFLATION_SHADES`] grades from 0.
    Inflated(u8),
    /// Ground that costs less than 1.
    Road,
    /// Ground of this cost, from 2 to 9, on a map that has no other costs.
    Terrain(u8),
    /// Ground that costs more than 1 on any other map, in [`Role::COST_SHADES`] grades from 0.
    Costly(u8),
    /// Free, but too near a wall or the edge for the body.
    Margin,
    /// The margin where there is inflation, whose gradient leads up to it.
    InflatedMargin,
    /// Within the range of the start.
    InRange,
    /// In a connected part of the map, which has one of [`Role::REGION_COLOURS`] colours.
    Region(u8),
    /// Its h falls by more than a step from it costs.
    Inconsistent,
    /// Its h is above the true cost.
    TooHigh,
    /// The start can reach it, though not the goal.
    Reachable,
    /// A block that is partly wall, in [`Role::WALL_SHADES`] grades from 0.
    SomeWalls(u8),
    /// A block that holds both walls and explored or reachable cells.
    ExploredWalls,
    /// Space that a robot has not mapped, which counts as wall.
    Unknown,
    Wall,
    /// In [`Role::HEAT_SHADES`] grades from 0.
    Heat(u8),
    Closed,
    /// Closed by the search from the goal.
    ClosedBackward,
    /// Passed over by a jump of this step.
    Jump,
    Open,
    /// Opened by the search from the goal.
    OpenBackward,
    /// An end of a link that cannot be taken.
    ShutLink,
    /// Where a one-way link ends.
    Exit,
    /// Where a one-way link begins.
    Entrance,
    Portal,
    /// On the best path so far to the current cell.
    Trail,
    /// On the shortest path, which the search missed.
    Shortest,
    /// On someone else's path.
    Given,
    Path,
    /// On a straight line between two smooth waypoints.
    Line,
    Waypoint,
    /// Under the cursor, where a cell is too small for brackets.
    Cursor,
    /// Where the path leaves the shortest.
    Fork,
    /// A wall whose removal would help to open a path.
    WallToRemove,
    /// The reachable cell nearest an unreachable goal.
    Nearest,
    /// Taken from the open list in this step.
    Current,
    /// The first wrong cell of someone else's path.
    Fault,
    Start,
    Goal,
    /// A goal that cannot be reached, where the rules ask for every goal.
    LostGoal,
}

/// What the colours are called: briefly on screen, and in full in a picture, which lists them in
/// this order. Where a role has an empty name, it is not listed.
const NAMES: &[(Role, &str, &str)] = &[
    (Role::Start, "start", "start"),
    (Role::Goal, "goal", "goal"),
    (Role::LostGoal, "cut off", "goal that cannot be reached"),
    (Role::Wall, "wall", "wall"),
    (Role::Unknown, "unknown", "unknown"),
    (Role::Margin, "no room", "no room for the agent"),
    (Role::InflatedMargin, "no room", "no room for the agent"),
    (Role::NEAR_WALL, "near wall", "costlier near walls"),
    (Role::Road, "cost <1", "cheaper than floor"),
    (Role::Portal, "portal", "portal"),
    (Role::Entrance, "link from", "one-way link"),
    (Role::Exit, "link to", "where it leads"),
    (Role::ShutLink, "shut link", "shut link"),
    (Role::Joined, "edges join", "edges that join"),
    (Role::InRange, "in range", "in range"),
    (Role::Region(0), "", "connected parts"),
    (Role::TooHigh, "h too high", "h is above the true cost"),
    (Role::Inconsistent, "h drops", "h drops by more than a step costs"),
    (Role::Terrain(5), "", "costly ground"),
    (Role::Open, "open", "open"),
    (Role::Closed, "closed", "closed"),
    (Role::OpenBackward, "G's open", "open, from the goal"),
    (Role::ClosedBackward, "G's closed", "closed, from the goal"),
    (Role::Reachable, "reachable", "reachable"),
    (Role::Jump, "jump", "jumped over"),
    (Role::Current, "current", "just expanded"),
    (Role::Trail, "best yet", "best path so far"),
    (Role::Path, "path", "path"),
    (Role::Waypoint, "waypoint", "smooth waypoints"),
    (Role::Shortest, "shortest", "shortest path"),
    (Role::Fork, "they split", "where they separate"),
    (Role::Given, "your path", "path given"),
    (Role::Fault, "its fault", "its first wrong cell"),
    (Role::Nearest, "nearest", "nearest to the goal"),
    (Role::WallToRemove, "to remove", "wall to remove"),
    (Role::Free, "free", ""),
    (Role::Terrain(2), "costs 2", ""),
    (Role::Terrain(9), "costs 9", ""),
    (Role::SomeWalls(1), "some walls", ""),
    (Role::Line, "smoothed", ""),
];

impl Role {
    pub const WALL_SHADES: u8 = 4;
    pub const HEAT_SHADES: u8 = 8;
    pub const REGION_COLOURS: u8 = 6;
    pub const COST_SHADES: u8 = 8;
    pub const INFLATION_SHADES: u8 = 24;
    /// The grade of inflation that stands for all in a colour key.
    pub const NEAR_WALL: Self = Self::Inflated(Self::INFLATION_SHADES * 2 / 3);

    /// The name that the screen gives its colour.
    pub fn short_name(self) -> &'static str {
        NAMES.iter().find(|&&(role, ..)| role == self).map_or("", |&(_, name, _)| name)
    }

    /// The roles that a picture explains, with their names.
    pub fn full_names() -> impl Iterator<Item = (Self, &'static str)> {
        NAMES.iter().map(|&(role, _, name)| (role, name)).filter(|(_, name)| !name.is_empty())
    }

    /// The heat that is this share, from 0 to 1, of the way from the lowest to the highest.
    pub fn heat(share: f64) -> Self {
        Self::Heat(((share * f64::from(Self::HEAT_SHADES)) as u8).min(Self::HEAT_SHADES - 1))
    }

    /// Whether the role colours the ground by what a search has learnt about it.
    pub fn is_explored(self) -> bool {
        matches!(self, Self::Reachable | Self::InRange) || self > Self::Wall && !self.is_mark()
    }

    /// Whether the role has a letter or a sign that shows at any zoom.
    pub fn is_lettered(self) -> bool {
        self > Self::Cursor
    }

    /// Whether the role is drawn over the ground and the explored cells.
    pub fn is_mark(self) -> bool {
        self >= Self::ShutLink
    }
}
