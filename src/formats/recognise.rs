//! Telling the formats apart by how a file begins.

use super::{
    Format, ReadError, moving_ai, native,
    source::{HEAD, before, without_fence},
};

/// How many bytes [`is_image`] looks at.
pub(super) const MAGIC_LENGTH: u64 = 16;
/// How many lines may stand above a header.
const MOST_TITLES: usize = 100;

const ROS_KEYS: [&str; 6] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh"];

/// Whether a file that begins with `magic` is a PNG, JPEG, BMP or Netpbm image. The last two
/// begin with letters, as a title may, so more is asked of them.
pub(super) fn is_image(magic: &[u8]) -> bool {
    match magic {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => true,
        [b'B', b'M', rest @ ..] => rest.contains(&0),
        [b'P', b'1'..=b'7', gap, rest @ ..] if gap.is_ascii_whitespace() => {
            matches!(rest.trim_ascii_start(), [] | [b'0'..=b'9' | b'#', ..] | [b'W', b'I', ..])
        }
        _ => false,
    }
}

/// The format of the text that begins with `head`, and how many bytes stand above its header.
/// Mazes and matrices are both [`Format::Text`] until their values are known.
pub(super) fn format(head: &str) -> Result<(Format, usize), ReadError> {
    let head = &head[..head.floor_char_boundary(HEAD)];
    let has = |word: &str| head.contains(word);
    let lines = head.lines().map(|line| without_fence(line).trim_start());
    let first = lines.filter(|line| !line.starts_with("//")).find_map(|line| line.chars().next());
    let first = first.or(head.trim_start().chars().next());
    if has("\0") {
        let message = "this is neither text nor a PNG, PGM, PBM, JPEG or BMP image";
        return Err(ReadError::new(format!("{message}; save it as one of those, or as CSV")));
    }
    if head.starts_with("version ") && head.lines().nth(1).is_some_and(|row| row.contains(".map")) {
        let message = "this is a Moving AI scenario, not a map; open the `.map` file that it names";
        return Err(ReadError::new(message));
    }
    // Tiled sorts its keys, so the layers of a large map hide the rest.
    let is_tiled = head.split_once("\"layers\"").is_some_and(|(_, layers)| {
        let is_object = layers.trim_start_matches([':', '[', ' ', '\t', '\n']).starts_with('{');
        has("\"tilewidth\"") || is_object && head.len() >= HEAD
    });
    let format = match first {
        None => return Err(ReadError::new("the file is empty")),
        Some('<') if has("<map") || has("<tileset") => Format::Tiled,
        Some('{') if has("\"jsonVersion\"") || has("\"layerInstances\"") => Format::Ldtk,
        Some('{') if is_tiled => Format::Tiled,
        _ if let Some(header) = header(head) => return Ok(header),
        _ if is_ros(head) => Format::Ros,
        _ => Format::Text,
    };
    Ok((format, 0))
}

/// Two keys, since one alone might be a title, unless it is all that there is. A grid in JSON may
/// have a resolution and an origin too, but it has rows.
fn is_ros(head: &str) -> bool {
    let is_key = |field: &&str| {
        let key = field.split_once(':').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
        key.is_some_and(|key| ROS_KEYS.contains(&key))
    };
    let keys = head.split(['\n', ',', '{']).filter(is_key).take(2).count();
    let is_field = |line: &str| line.contains(':') || line.trim().is_empty();
    let has_grid = head.trim_start().starts_with('{') && !head.contains("image");
    !has_grid && (keys == 2 || keys == 1 && head.lines().all(is_field))
}

fn header(head: &str) -> Option<(Format, usize)> {
    let lines = head.lines().filter(|line| !line.trim().is_empty());
    lines.take(MOST_TITLES + 1).find_map(|line| {
        let at = before(head, line).len();
        let is_native = native::version(line).is_some();
        let format = if is_native { Format::Native } else { Format::MovingAi };
        (is_native || moving_ai::begins(&head[at..])).then_some((format, at))
    })
}
