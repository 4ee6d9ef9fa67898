//! Results to standard output; notes and errors to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::scene::{TextStyle, Theme, words::printable};

/// Writes a result. A reader that has gone away, as `head` does, is no error.
pub fn print(write: impl FnOnce(&mut BufWriter<io::StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Writes a result that is for people to read. Windows PowerShell decodes redirected output in an
/// old code page, so on Windows our own symbols are then spelt in ASCII.
pub fn print_report(write: impl FnOnce(&mut Report) -> io::Result<()>) -> Result<()> {
    let is_ascii = cfg!(windows) && !io::stdout().is_terminal();
    print(|out| write(&mut Report { out, is_ascii }))
}

pub struct Report<'a> {
    out: &'a mut dyn Write,
    is_ascii: bool,
}

impl Write for Report<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const SPELLINGS: [(&str, &str); 6] = [
            (" · ", " | "),
            ("×", "x"),
            ("…", "..."),
            ("√2", "sqrt(2)"),
            ("²", "^2"),
            ("µs", "us"),
        ];
        if !self.is_ascii || bytes.is_ascii() {
            return self.out.write(bytes);
        }
        let text = String::from_utf8_lossy(bytes).into_owned();
        let text = SPELLINGS.iter().fold(text, |text, (symbol, ascii)| text.replace(symbol, ascii));
        self.out.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes one JSON object on a line.
pub fn print_json(report: &impl Serialize) -> Result<()> {
    print(|out| {
        serde_json::to_writer(&mut *out, report)?;
        writeln!(out)
    })
}

/// How to draw a map on standard output.
pub fn text_style(theme: Theme) -> TextStyle {
    if !io::stdout().is_terminal() {
        return TextStyle::Plain;
    }
    let columns = crossterm::terminal::size().map_or(0, |(columns, _)| columns.into());
    TextStyle::Terminal { theme, columns: if columns == 0 { 80 } else { columns } }
}

/// A bar on standard error, if that is a terminal. It is erased when dropped.
pub fn progress(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}");
    let bar = ProgressBar::new(total).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid"))
}

pub fn note(text: impl Display) {
    tell("note", text);
}

pub fn error(error: &anyhow::Error) {
    tell("error", format_args!("{error:#}"));
}

fn tell(kind: &str, text: impl Display) {
    // There is nowhere left to report a failure to write here.
    writeln!(io::stderr(), "{kind}: {}", printable(text)).ok();
}
