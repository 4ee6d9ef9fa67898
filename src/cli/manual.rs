//! `pathlight completions` and `pathlight man`, both made from the arguments' own definitions.

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::{Answer, Arguments, output};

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
    clap_complete::generate(arguments.shell, &mut Arguments::command(), "pathlight", &mut script);
    output::print(|out| out.write_all(&script))?;
    Ok(Answer::Yes)
}

/// One page for everything, since there is nowhere to install a page for each subcommand.
pub fn man() -> Result<Answer> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    output::print(|out| {
        clap_mangen::Man::new(program.clone()).render(out)?;
        for command in program.get_subcommands() {
            let page = clap_mangen::Man::new(command.clone());
            let mut section = Vec::new();
            page.render_synopsis_section(&mut section)?;
            page.render_description_section(&mut section)?;
            page.render_options_section(&mut section)?;
            page.render_extra_section(&mut section)?;
            writeln!(out, ".SH \"PATHLIGHT {}\"", command.get_name().to_uppercase())?;
            out.write_all(String::from_utf8_lossy(&section).replace(".SH ", ".SS ").as_bytes())?;
        }
        Ok(())
    })?;
    Ok(Answer::Yes)
}
