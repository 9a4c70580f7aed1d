//! `cargo bench`: every built-in kernel on every back end.

fn main() -> std::process::ExitCode {
    raymark::Suite::built_in().cargo_bench()
}
