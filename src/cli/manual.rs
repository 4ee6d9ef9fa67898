//! `pathlight completions` and `pathlight man`, both made from the arguments' own definitions.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man as Page;

use super::{Answer, output};

/// Print a script that completes commands and flags in a shell
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight completions bash > pathlight.bash")]
pub struct Completions {
    /// The shell to complete in
    shell: Shell,
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  pathlight man > pathlight.1")]
pub struct Man {}

pub fn completions(arguments: Completions) -> Result<Answer> {
    // The generator panics if it cannot write, so it is not given the pipe.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut super::command(), "pathlight", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(Answer::Yes)
}

/// One page for everything, since there is nowhere to install a page for each subcommand.
pub fn man() -> Result<Answer> {
    let mut program = super::command().disable_help_subcommand(true);
    program.build();
    output::print(|out| {
        let page = Page::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        out.write_all(sections(&program)?.as_bytes())?;
        for command in program.get_subcommands() {
            writeln!(out, ".SH \"PATHLIGHT {}\"", command.get_name().to_uppercase())?;
            out.write_all(sections(command)?.replace(".SH ", ".SS ").as_bytes())?;
        }
        Ok(())
    })?;
    Ok(Answer::Yes)
}

fn sections(command: &Command) -> io::Result<String> {
    let (page, mut text) = (Page::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut text)?;
    page.render_description_section(&mut text)?;
    page.render_options_section(&mut text)?;
    if command.get_after_long_help().is_some() {
        page.render_extra_section(&mut text)?;
    }
    // The text after the help is an example, whose lines must not be run together.
    let text = String::from_utf8_lossy(&text);
    Ok(match text.split_once(".SH EXTRA\n") {
        Some((before, example)) => format!("{before}.PP\n.nf\n{example}.fi\n"),
        None => text.into_owned(),
    })
}
