//! The `pathlight` program.

mod cli;
mod export;
mod scene;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
