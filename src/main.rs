//! The `hivebot` program.

fn main() -> std::process::ExitCode {
    hivebot::cli::main()
}
