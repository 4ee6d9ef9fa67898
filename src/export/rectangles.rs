//! Cells merged into rectangles, which keeps vector formats small.

use crate::picture::Area;

/// Rectangles that cover each wanted cell once, and no other.
pub fn rectangles<'a, T: 'a>(
    rows: impl Iterator<Item = &'a [T]>,
    is_wanted: impl Fn(&T) -> bool,
) -> impl Iterator<Item = Area> {
    rectangles_by(rows, move |cell| is_wanted(cell).then_some(())).map(|((), rectangle)| rectangle)
}

/// Rectangles of cells that have the same key, which cover each cell that has one: runs along a
/// row, each grown downwards for as long as the rows below have the very same run.
pub(super) fn rectangles_by<'a, T: 'a, K: Copy + PartialEq>(
    rows: impl Iterator<Item = &'a [T]>,
    key: impl Fn(&T) -> Option<K>,
) -> impl Iterator<Item = (K, Area)> {
    // Those that reach the row above, from left to right.
    let mut growing: Vec<(K, Area)> = Vec::new();
    // An empty row at the end finishes the last of them.
    rows.chain([&[][..]]).enumerate().flat_map(move |(y, row)| {
        let mut above = std::mem::take(&mut growing).into_iter().peekable();
        let (mut finished, mut x) = (Vec::new(), 0);
        for run in row.chunk_by(|one, other| key(one) == key(other)) {
            let width = run.len();
            if let Some(key) = key(&run[0]) {
                finished.extend(std::iter::from_fn(|| above.next_if(|(_, old)| old.x < x)));
                let old = above.next_if(|(kind, old)| (*kind, old.x, old.width) == (key, x, width));
                let (_, old) = old.unwrap_or((key, Area { x, y, width, height: 0 }));
                growing.push((key, Area { height: old.height + 1, ..old }));
            }
            x += width;
        }
        finished.into_iter().chain(above)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_runs_merge_downwards_and_others_do_not() {
        let rows = ["##.#.", "##.##", "#..##"].map(str::as_bytes);
        let found: Vec<_> = rectangles(rows.into_iter(), |&cell| cell == b'#')
            .map(|Area { x, y, width, height }| [x, y, width, height])
            .collect();
        assert_eq!(found, [[3, 0, 1, 1], [0, 0, 2, 2], [0, 2, 1, 1], [3, 1, 2, 2]]);
    }
}
