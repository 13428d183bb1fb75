//! The `rayboard` program.

fn main() -> std::process::ExitCode {
    rayboard::run()
}
