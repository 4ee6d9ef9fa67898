//! Making a finished frame plain ASCII, for the `mono` theme.
//!
//! This runs after every panel, so no panel has to know. It replaces one character by one, which
//! keeps the layout, and so `mono` is safe on a terminal that draws some symbols two columns wide.

use ratatui::buffer::Buffer;

pub fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or('?', stand_in));
    }
}

fn stand_in(symbol: char) -> char {
    match symbol {
        // A letter with a combining accent loses only the accent.
        _ if symbol.is_ascii() => symbol,
        '─' | '╌' | '┄' | '┈' | '·' | '–' | '—' | '−' => '-',
        '━' | '═' | '≈' | '≡' | '↔' | '◊' => '=',
        '│' | '┃' | '║' | '╎' | '┆' | '┊' | '▏' | '▕' | '‖' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '▁' => '_',
        '░' | '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '←' | '◀' | '‹' | '≤' => '<',
        '→' | '▶' | '›' | '≥' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '↗' | '↙' | '÷' => '/',
        '↖' | '↘' => '\\',
        '•' | '●' | '◆' => '*',
        '○' | '◇' | '°' => 'o',
        '×' | '✗' => 'x',
        '✓' => '+',
        '…' | '\u{2800}'..='\u{28ff}' => '.',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '√' => 'V',
        'µ' => 'u',
        _ => '?',
    }
}
