//! The `raymark` program.

fn main() -> std::process::ExitCode {
    raymark::Suite::built_in().main()
}
