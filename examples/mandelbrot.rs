//! A kernel of your own, with all five back ends, verification, timing, charts and a command line:
//! `cargo run --release --example mandelbrot`, or `… -- render mandelbrot`.

use std::process::ExitCode;

use raymark::lanes::{Lanes, Real};
use raymark::{Benchmark, Item, Kernel, Setup, Suite, until};

const STEPS: i32 = 64;

struct Mandelbrot;

impl Kernel for Mandelbrot {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let a = item.x.to_real() / item.width.to_real() * 3.2 - 2.2;
        let b = item.y.to_real() / item.height.to_real() * 2.4 - 1.2;
        let zero = l.real(0.0);
        let (_, _, steps) = until!(l, STEPS, (zero, zero, zero), |(x, y, steps)| {
            let has_escaped = (x * x + y * y).gt(4.0);
            (has_escaped, (x * x - y * y + a, 2.0 * x * y + b, steps + 1.0))
        });
        steps / f64::from(STEPS)
    }
}

/// The same picture in plain `f64`, to check the kernel itself.
fn oracle(setup: &Setup, column: usize, row: usize) -> f64 {
    let a = column as f64 / setup.size.width as f64 * 3.2 - 2.2;
    let b = row as f64 / setup.size.height as f64 * 2.4 - 1.2;
    let (mut x, mut y, mut steps) = (0.0, 0.0, 0);
    while steps < STEPS && x * x + y * y <= 4.0 {
        (x, y, steps) = (x * x - y * y + a, 2.0 * x * y + b, steps + 1);
    }
    f64::from(steps) / f64::from(STEPS)
}

fn main() -> ExitCode {
    Suite::new().with(Benchmark::new("mandelbrot", |_| Ok(Mandelbrot)).oracle(oracle)).main()
}
