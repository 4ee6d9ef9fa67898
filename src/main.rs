//! The `pathlight` program.

mod cli;
mod export;
mod scene;

fn main() -> std::process::ExitCode {
    cli::run()
}
