//! Telling the formats apart by how a file begins.

use super::{
    ReadError,
    legend::{self, Legend, Symbol},
    lists,
    matrix::{self, Separator},
    moving_ai, native,
    source::{self, Line, PEEK, Source},
    title::{self, Titles},
};

/// How many bytes [`is_image`] looks at.
pub(super) const MAGIC_LENGTH: u64 = 16;

const ROS_KEYS: [&str; 6] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh"];

/// The ways in which a text holds a map.
pub(super) enum Layout {
    Native,
    MovingAi,
    Ros,
    /// With how many bytes come before the first bracket.
    Lists(usize),
    Matrix(Separator),
    Text,
}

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

/// Skips blank lines and titles, and says what the rest of the text is.
pub(super) fn layout(source: &mut Source, legend: &Legend) -> Result<(Layout, Titles), ReadError> {
    let mut titles = Titles::default();
    let head = source.peek()?;
    if head.contains('\0') {
        return Err(ReadError::new(
            "this is neither text nor a PNG, PGM, PBM, JPEG or BMP image; \
             save it as one of those, or as CSV",
        ));
    }
    if is_ros(head) {
        return Ok((Layout::Ros, titles));
    }
    if is_scenario(head) {
        return Err(ReadError::new(
            "this is a Moving AI scenario, not a map; open the `.map` file that it names",
        ));
    }
    loop {
        let place = source.place();
        let head = without_cut_value(source.peek()?);
        let Some(first) = head.lines().next() else { return Err(titles.no_map()) };
        if matrix::is_empty_row(first) || source::is_fence(first) {
            source.next_line()?;
            continue;
        }
        let is_underline = titles.is_underlined_by(Line { text: first, start: place });
        if !is_underline && let Some(layout) = beginning(first, head, legend) {
            return Ok((layout, titles));
        }
        if let Some(fix) = title::doubt(head, is_underline, legend) {
            return Err(place.error(format!("this line may be a title or the first row; {fix}")));
        }
        if let Some(line) = source.next_line()? {
            titles.add(line)?;
        }
    }
}

/// The head of a long text may end within a number, which then looks like something else.
fn without_cut_value(head: &str) -> &str {
    let gap = head.bytes().rev().take(64).position(|byte| byte.is_ascii_whitespace());
    &head[..head.len() - gap.filter(|_| head.len() >= PEEK).unwrap_or(0)]
}

/// Two keys, since one alone might be a title, unless it is all that there is.
fn is_ros(head: &str) -> bool {
    let is_key = |field: &&str| {
        let key = field.split_once(':').map(|(key, _)| legend::unquote(key.trim()));
        key.is_some_and(|key| ROS_KEYS.contains(&key))
    };
    let keys = head.split(['\n', ',', '{']).filter(is_key).take(2).count();
    keys == 2 || keys == 1 && head.lines().all(|line| line.contains(':') || line.trim().is_empty())
}

fn is_scenario(head: &str) -> bool {
    let mut lines = head.lines();
    lines.next().is_some_and(|line| line.starts_with("version "))
        && lines.next().is_some_and(|line| line.contains(".map"))
}

/// The layout that begins at `first`, the first line of `head`, or `None` if that is a title.
fn beginning(first: &str, head: &str, legend: &Legend) -> Option<Layout> {
    if native::version(first).is_some() {
        Some(Layout::Native)
    } else if moving_ai::begins(head) {
        Some(Layout::MovingAi)
    } else if let Some(opening) = lists::opening(head, legend) {
        Some(Layout::Lists(opening))
    } else if title::is_title(head, legend) {
        None
    } else {
        Some(
            separator(matrix::unquote_row(first).trim(), head, legend)
                .map_or(Layout::Text, Layout::Matrix),
        )
    }
}

fn separator(row: &str, head: &str, legend: &Legend) -> Option<Separator> {
    // The comma comes last, since beside the others it is a decimal point.
    let is_decimal = |mark| mark == b'\t' && row.contains(",\t");
    let mut marks = b";\t,".iter().copied().filter(|&mark| !is_decimal(mark));
    if let Some(mark) = marks.find(|&mark| row.contains(char::from(mark))) {
        return Some(Separator::Mark(mark));
    }

    let is_value = |token: &str| token.chars().count() == 1 || legend::number(token).is_some();
    let tokens = || row.split_whitespace().map(legend::unquote);
    if !tokens().all(is_value) {
        return None;
    }
    if tokens().count() == 1 {
        // One column of numbers such as `1.0`. As symbols, dots beside zeros would be an error.
        let is_float = row.starts_with(|c: char| c.is_ascii_digit()) && row.contains(".0");
        return is_float.then_some(Separator::Spaces);
    }
    // Spaces part the cells if the floor is written out, and no wall touches another symbol.
    let is_floor = |symbol: Symbol| symbol == Symbol::DOT || symbol.digit().is_some();
    let has_floor = head.contains(|c| legend.symbol(c).is_some_and(is_floor) || c.is_ascii_digit());
    let is_drawn = |token: &str| {
        !is_value(token) && token.contains(|c| legend.symbol(c) == Some(Symbol::WALL))
    };
    let is_words = tokens().all(|token| token.len() > 1);
    ((has_floor || is_words) && !head.split_whitespace().map(legend::unquote).any(is_drawn))
        .then_some(Separator::Spaces)
}
