//! The numbers that may stand around a grid: labels of its rows and columns, and its size.

/// A number or a letter before a row's cells.
pub(super) struct Label<'a> {
    pub number: i64,
    /// Whether it is set off by more than the usual separator of values.
    pub is_marked: bool,
    pub cells: &'a str,
}

/// The label of a line such as `3: ..#`, `Row 3 | 0 1`, `[3,] 0 1`, `3,0,1` or `C . #`.
pub(super) fn label(line: &str) -> Option<Label<'_>> {
    let (number, rest) = match line.trim_start().as_bytes() {
        [letter @ (b'a'..=b'z' | b'A'..=b'Z'), b' ' | b'\t' | b',', ..] => {
            (i64::from(*letter), &line.trim_start()[1..])
        }
        _ => {
            let text = line.trim_start_matches(|c: char| c.is_alphabetic() || "[\" \t".contains(c));
            let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
            (text[..text.len() - rest.len()].parse::<u32>().ok()?.into(), rest)
        }
    };
    let after = |marks: &[&str]| marks.iter().find_map(|mark| rest.strip_prefix(mark));
    let barred = after(&["|", " |"]).map(|cells| cells.trim_end().trim_end_matches('|'));
    let marked = barred.or(after(&[",]", "]:", "]", ":", " :", ")"]));
    let cells = marked.or(after(&["\",", "\";", ",", ";", "\t", " "]))?;
    let is_marked = marked.is_some() && !line.trim_start().starts_with(['X', 'x', 'S', 'G']);
    Some(Label { number, is_marked, cells })
}

/// How many columns a line numbers, if it counts them: `0 1 2`, `V1,V2`, `01234` or `a b c`.
pub(super) fn columns(line: &str) -> Option<usize> {
    let words =
        Vec::from_iter(line.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()));
    let has_digits = line.contains(|c: char| c.is_ascii_digit());
    // Letters count from `a` as 0.
    let ordinal = |symbol: char| match has_digits {
        true => symbol.to_digit(10),
        false => symbol.to_digit(36)?.checked_sub(10),
    };
    let numbers: Vec<u32> = match words[..] {
        [word] => word.chars().map(ordinal).collect::<Option<_>>()?,
        _ if has_digits => {
            let digits = words.iter().map(|word| word.trim_start_matches(char::is_alphabetic));
            digits.filter_map(|digits| digits.parse().ok()).collect()
        }
        _ => words.iter().map(|word| ordinal(word.parse().ok()?)).collect::<Option<_>>()?,
    };
    let counts = |&[a, b]: &[u32; 2]| b.checked_sub(a) == Some(1) || (a, b) == (9, 0);
    let is_counting = matches!(numbers[..], [0 | 1, _, ..]) && numbers.array_windows().all(counts);
    (is_counting && !line.contains(['#', '.'])).then_some(numbers.len())
}

/// Whether a line is the heading of a table of cells, such as `x,y`.
pub(super) fn names_axes(line: &str) -> bool {
    let letters = line.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    matches!(&*letters, "xy" | "yx" | "rowcol" | "colrow" | "rowcolumn" | "columnrow")
}

/// The numbers of a line that holds a few and nothing else, as a size or an endpoint does.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split(|c: char| c.is_whitespace() || ",;xX×()".contains(c));
    let words = words.filter(|word| !word.is_empty()).take(7);
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let is_framed = line.trim().starts_with(['x', 'X']) || line.trim().ends_with(['x', 'X']);
    ((1..=6).contains(&numbers.len()) && !is_framed).then_some(numbers)
}

/// Whether `numbers` hold a size, either way round. A square may have its side stated once.
pub(super) fn states_size(numbers: &[usize], width: usize, height: usize) -> bool {
    let is_square = width == height && numbers.first() == Some(&height) && numbers.len() % 2 == 1;
    let is_size = |&pair: &[usize; 2]| pair == [width, height] || pair == [height, width];
    is_square || numbers.array_windows().any(is_size)
}
