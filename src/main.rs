//! The `pathlight` program.

mod cli;
mod export;
mod picture;
mod planning;
mod reading;
mod review;
mod scene;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
