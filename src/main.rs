//! The `glessons` command.

fn main() -> std::process::ExitCode {
    glessons::cli::main()
}
