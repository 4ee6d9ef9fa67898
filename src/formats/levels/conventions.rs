//! The names by which games mark what blocks the way, and what it costs. Neither
//! editor has a standard for them.

const WALLS: [&str; 9] = [
    "wall",
    "obstacle",
    "solid",
    "blocked",
    "block",
    "blocking",
    "blocker",
    "blocksmovement",
    "barrier",
];
const PASSABLE: [&str; 7] =
    ["walkable", "passable", "passible", "traversable", "crossable", "navigable", "walk"];
/// Things that can be walked on or through.
const GROUND: [&str; 10] =
    ["ladder", "floor", "grass", "path", "road", "bridge", "stair", "walk", "empty", "spawn"];
const NEGATIONS: [&str; 8] = ["not", "none", "non", "no", "un", "im", "cannot", "cant"];
/// Words that change nothing, as in `isSolid` and grid-engine's `ge_collide`.
const FILLERS: [&str; 4] = ["is", "can", "has", "ge"];

/// What may stand beside `cost` or `weight` in the name of a cost for walking.
const MOVEMENTS: [&str; 17] = [
    "move",
    "movement",
    "moving",
    "walk",
    "walking",
    "path",
    "pathing",
    "pathfinding",
    "travel",
    "traversal",
    "nav",
    "navigation",
    "terrain",
    "tile",
    "step",
    "scale",
    "multiplier",
];

/// The words of a name in lower case, whether it is written as `is_solid`, `isSolid` or `Solid 2`.
fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_lower) = (String::new(), false);
    for letter in name.chars() {
        spaced.extend((after_lower && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        after_lower = letter.is_lowercase();
    }
    spaced.split_whitespace().filter(|word| !FILLERS.contains(word)).map(str::to_owned).collect()
}

fn is_collision_word(word: &str) -> bool {
    let is_end = |end| word.trim_end_matches('s').ends_with(end);
    ["collid", "collis", "colision"].iter().any(|start| word.starts_with(start))
        || is_end("collision")
        || is_end("collider")
}

/// What a name says of whatever has it: `solid` and `unwalkable` that it blocks the way, and
/// `walkable` and `no_collision` that it does not. Most names say nothing.
pub(super) fn blocks(name: &str) -> Option<bool> {
    let (negations, words): (Vec<_>, Vec<_>) =
        words(name).into_iter().partition(|word| NEGATIONS.contains(&&**word));
    // grid-engine's `ge_collide_left` and its kin close one side of a cell.
    if name.starts_with("ge_collide_") {
        return None;
    }
    let plain = |word: &str| match word {
        _ if is_collision_word(word) || WALLS.contains(&word.trim_end_matches('s')) => Some(true),
        _ => PASSABLE.contains(&word).then_some(false),
    };
    let word = words.concat();
    let negated = NEGATIONS.iter().find_map(|negation| plain(word.strip_prefix(negation)?));
    let meaning = negated.map(|blocks| !blocks).or_else(|| plain(&word))?;
    Some(meaning == negations.is_empty())
}

/// Whether a name is for collisions. One such as `Walls` might also be for a picture of them.
pub(super) fn is_collision(name: &str) -> bool {
    blocks(name) == Some(true) && !WALLS.contains(&words(name).concat().trim_end_matches('s'))
}

/// As [`blocks`], for a kind of ground, of whose name one word is enough, as in `stone_wall`.
pub(super) fn ground_blocks(name: &str) -> Option<bool> {
    let words = words(name);
    let is_negated = words.iter().any(|word| NEGATIONS.contains(&&**word));
    let said = || words.iter().filter_map(|word| blocks(word)).max();
    let has = |word: &String, part| word.starts_with(part) || word.ends_with(part);
    let is_ground = || words.iter().any(|word| GROUND.iter().any(|&part| has(word, part)));
    blocks(name).or_else(|| Some(said().or(is_ground().then_some(false))? != is_negated))
}

/// If a name is that of a cost for walking, how surely: a `moveCost` is one, while a `cost` beside
/// it may be a price, and a `weight` a mass.
pub(super) fn cost_rank(name: &str) -> Option<u8> {
    let word = words(name).concat();
    [("weight", 0), ("cost", 1)].into_iter().find_map(|(noun, rank)| {
        let (before, after) = word.split_once(noun)?;
        let is_known = |part: &str| part.is_empty() || MOVEMENTS.contains(&part);
        let is_specific = word != noun || name.starts_with("ge_");
        (is_known(before) && is_known(after)).then_some(rank + 2 * u8::from(is_specific))
    })
}

/// Whether a name is a bare `cost` or `weight`, which on a sword is its price or its mass.
pub(super) fn may_be_price(name: &str) -> bool {
    matches!(cost_rank(name), Some(..2))
}

/// Whether a name is that of some other cost, such as `cavalryCost` or `ge_cost_left`.
pub(super) fn is_other_cost(name: &str) -> bool {
    words(name).iter().any(|word| word == "cost") && cost_rank(name).is_none()
}
