//! The `pathlight` program.

fn main() -> std::process::ExitCode {
    pathlight::run()
}
