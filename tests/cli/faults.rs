//! Drivers that are wrong, crash or hang, and runs that are cut short.

use std::{
    fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::program::{Outcome, Sandbox, finish, source_file, with_opencl};

static FAULTY_DRIVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("faulty-{}.so", std::process::id()));
    let mut rustc = Command::new("rustc");
    finish(
        rustc
            .args(["--edition=2024", "--crate-type=cdylib", "-o"])
            .arg(&library)
            .arg(source_file("tests/data/faulty_driver.rs")),
    )
    .expect(0, &[]);
    library
});

fn with_fault(sandbox: &Sandbox, fault: &str, words: &str) -> (Outcome, Value) {
    let words = format!("{words} --size 64x48 --backend serial,simd,opencl --json -o out");
    let outcome =
        finish(sandbox.command(&words).env("LD_PRELOAD", &*FAULTY_DRIVER).env("FAULT", fault));
    let rows = outcome.json()["runs"].take();
    assert!(
        rows[0]["verified"] == true && rows[1]["verified"] == true,
        "{fault} cost the CPU's rows: {rows}"
    );
    (outcome, rows[2].clone())
}

#[test]
fn a_wrong_driver_is_rejected_and_not_charted() {
    for fault in
        ["nothing", "nan", "infinity", "tail", "shift", "last-bit", "inexact,nan", "inexact,shift"]
            .into_iter()
            .filter(|_| with_opencl())
    {
        let sandbox = Sandbox::new();
        let (outcome, row) = with_fault(&sandbox, fault, "bench lattice --rounds 1");
        outcome.expect(4, &["of 3072 pixels", "the first is ("]);
        assert!(
            row["verified"] == false && row["seconds"].is_null() && row["failure"] == "wrong",
            "{fault}: {row}"
        );
        assert!(image::open(sandbox.path("out").join(row["difference"].as_str().unwrap())).is_ok());
        assert!(!sandbox.read("out/speedup-lattice.svg").contains("opencl"));
    }
}

#[test]
fn a_device_is_held_to_what_it_can_promise() {
    if with_opencl() {
        let (outcome, row) = with_fault(&Sandbox::new(), "inexact,last-bit", "verify lattice");
        assert!(
            outcome.status == 0
                && row["verified"] == true
                && row["exact"] == false
                && row["held_to_tolerance"] == true,
            "{row}"
        );
        let (outcome, row) = with_fault(&Sandbox::new(), "no-f64", "verify cube");
        assert!(outcome.status == 0 && row["failure"] == "unsupported", "{row}");
    }
}

#[test]
fn a_driver_that_crashes_or_hangs_costs_only_its_own_rows() {
    for (fault, failure) in
        [("crash", "crashed"), ("crash-listing", "crashed"), ("hang", "timed-out")]
            .into_iter()
            .filter(|_| with_opencl())
    {
        let sandbox = Sandbox::new();
        let (outcome, row) = with_fault(&sandbox, fault, "bench disc --rounds 2 --timeout 4");
        assert!(outcome.status == 1 && row["failure"] == failure, "{fault}: {outcome:?}");
        assert_eq!(sandbox.json("out/results.json")["runs"][2], row);
    }
}

fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match found() {
            Some(value) => return value,
            None => {
                assert!(start.elapsed() < Duration::from_secs(120), "waited in vain for {what}")
            }
        }
        thread::sleep(Duration::from_millis(10));
    }
}

/// The processes that are running in the sandbox.
fn processes(sandbox: &Sandbox) -> Vec<Pid> {
    let here = sandbox.path("").canonicalize().unwrap();
    let entries = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter(|entry| fs::read_link(entry.path().join("cwd")).is_ok_and(|folder| folder == here));
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)).collect()
}

/// A run that has saved its first rows and has long to go.
fn under_way(sandbox: &Sandbox, rounds: usize) -> Child {
    let words =
        format!("bench disc lattice --backend serial,simd --size 64x48 --rounds {rounds} -o out");
    let child =
        sandbox.command(&words).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("the first rows", || sandbox.path("out/results.json").exists().then_some(()));
    child
}

#[test]
fn an_interrupted_or_killed_run_keeps_its_rows_and_leaves_no_child() {
    for (signal, status) in [(Signal::INT, Some(130)), (Signal::KILL, None)] {
        let sandbox = Sandbox::new();
        let mut child = under_way(&sandbox, 1000);
        sandbox.run("bench disc --backend serial -o out").expect(1, &["another run is writing"]);
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), status);
        wait_for("the worker to end", || processes(&sandbox).is_empty().then_some(()));
        let results = sandbox.json("out/results.json");
        assert!(results["partial"] == true && results["runs"][1]["seconds"]["median"].is_f64());
        sandbox.run("report out -o report").expect(0, &["cut short"]);
    }
}

#[test]
fn a_killed_measurement_is_a_failed_row() {
    let sandbox = Sandbox::new();
    let mut child = under_way(&sandbox, 20);
    let has_failed = || sandbox.read("out/results.json").contains("crashed");
    wait_for("a failed row", || {
        let worker = processes(&sandbox).into_iter().find(|&pid| pid != Pid::from_child(&child));
        let _ = worker.map(|worker| kill_process(worker, Signal::KILL));
        thread::sleep(Duration::from_millis(700));
        has_failed().then_some(())
    });
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(sandbox.read("out/results.json").contains("SIGKILL"));
}

#[test]
fn output_that_cannot_be_written_is_an_error_that_names_it() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "kept");
    sandbox.run("bench -o file/out").expect(1, &["cannot write file/out"]);
    std::os::unix::fs::symlink("/dev/full", sandbox.path("full.png")).unwrap();
    sandbox.run("render disc -o full.png").expect(1, &["cannot write full.png", "No space"]);
    finish(sandbox.command("list").stdout(fs::File::create("/dev/full").unwrap()))
        .expect(1, &["standard output"]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    finish(sandbox.command("render cube").stdout(writer)).expect(0, &["closed"]);
    assert_eq!(sandbox.read("file"), "kept");
}

#[test]
fn a_picture_beyond_a_memory_cap_is_refused() {
    for words in [
        "render disc --size 30000x30000 -o x.npy",
        "bench cube --backend serial --size 30000x30000",
        "render swarm --count 30000000",
    ] {
        let (sandbox, mut shell) = (Sandbox::new(), Command::new("sh"));
        shell
            .args([
                "-c",
                &format!("ulimit -v 1500000 && exec \"$0\" {words}"),
                env!("CARGO_BIN_EXE_raymark"),
            ])
            .current_dir(sandbox.path(""));
        finish(&mut shell).expect(2, &["of host memory"]);
    }
}
