//! What may stand on a line beside its cells: quotes, and the numbers of rows and columns.

/// The part of a line that may be cells, without the string syntax around it.
pub(super) fn unquote(line: &str) -> &str {
    if !['"', '\'', '`'].iter().any(|&mark| line.contains(mark)) {
        return line;
    }
    // A string of many lines may begin or end on the line of a row.
    let opens = |code: &str| code.trim_end().ends_with(['=', '(']);
    for mark in [r#"""""#, "'''", "`"] {
        match line.split_once(mark) {
            Some((code, row)) if opens(code) => return row.trim_end_matches('\\'),
            Some((row, _)) if mark != "`" || line.trim_end().ends_with("`;") => return row,
            _ => {}
        }
    }
    // A row as the only string on its line, as in `"#..#",` or `rows.add("#..#\n");`.
    let mark = if line.trim_start().starts_with('\'') { '\'' } else { '"' };
    let Some((before, rest)) = line.split_once(mark) else { return line };
    let Some((row, after)) = rest.split_once(mark) else { return line };
    let is_code = before.trim_end().ends_with(['=', '(', '+', '-', '<']) && row.len() > 2;
    let is_alone = after.trim_start_matches([',', ';', ')', '+', ' ', '\t']).is_empty();
    if is_alone && (before.trim().is_empty() || is_code) {
        row.trim_end_matches("\\n")
    } else {
        line
    }
}

/// A number before a row's cells.
pub(super) struct Label<'a> {
    pub number: usize,
    /// Whether it is set off by more than the usual separator of values.
    pub is_marked: bool,
    pub cells: &'a str,
}

impl Label<'_> {
    /// Whether `next` has the next number, counting up or down.
    pub fn is_followed_by(&self, next: &Self, up: bool) -> bool {
        self.number.checked_add_signed(if up { 1 } else { -1 }) == Some(next.number)
    }
}

/// The label of a line such as `3: ..#`, `Row 3 | 0 1`, `[3,] 0 1`, `3,0,1` or `C . #`.
pub(super) fn label(line: &str) -> Option<Label<'_>> {
    if let [letter, b' ' | b'\t' | b',', ..] = line.trim_start().as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(Label {
            number: usize::from(*letter),
            is_marked: false,
            cells: &line.trim_start()[2..],
        });
    }
    let text = line.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "[\" \t".contains(c));
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    let after = |marks: &[&str]| marks.iter().find_map(|mark| rest.strip_prefix(mark));
    let barred = after(&["|", " |"]).map(|cells| cells.trim_end().trim_end_matches('|'));
    let marked = barred.or(after(&[",]", "]:", "]", ":", " :", ")"]));
    let cells = marked.or(after(&["\",", "\";", ",", ";", "\t", " "]))?;
    Some(Label { number, is_marked: marked.is_some(), cells })
}

/// How many columns a line numbers, if it counts them: `0 1 2`, `V1,V2`, `01234` or `a b c`.
pub(super) fn columns(line: &str) -> Option<usize> {
    let words =
        Vec::from_iter(line.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()));
    let numbers: Vec<u32> = match words[..] {
        [word] => word.chars().map(|symbol| symbol.to_digit(36)).collect::<Option<_>>()?,
        _ if line.contains(|c: char| c.is_ascii_digit()) => {
            let digits = words.iter().map(|word| word.trim_start_matches(char::is_alphabetic));
            digits.filter_map(|digits| digits.parse().ok()).collect()
        }
        _ => words.iter().map(|word| u32::from_str_radix(word, 36).ok()).collect::<Option<_>>()?,
    };
    let counts =
        numbers.array_windows().all(|&[a, b]| b.checked_sub(a) == Some(1) || (a, b) == (9, 0));
    let begins = matches!(numbers[..], [0 | 1 | 10, _, ..]);
    (begins && counts && !line.contains(['#', '.'])).then_some(numbers.len())
}

/// The numbers of a line that holds a few and nothing else, as a size or an endpoint does.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split(|c: char| c.is_whitespace() || ",;xX×()".contains(c));
    let numbers: Vec<usize> = words
        .filter(|word| !word.is_empty())
        .take(7)
        .map(|word| word.parse().ok())
        .collect::<Option<_>>()?;
    let is_framed = line.trim().starts_with(['x', 'X']) || line.trim().ends_with(['x', 'X']);
    ((1..=6).contains(&numbers.len()) && !is_framed).then_some(numbers)
}
