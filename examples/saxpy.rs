//! A one-dimensional kernel that reads input buffers: `cargo run --release --example saxpy`.
//! Its length is the size's width, as in `… -- bench --size 1000x1,1000000x1`.

use std::process::ExitCode;

use raymark::lanes::{Lanes, Real};
use raymark::{Benchmark, Buffer, Item, Kernel, Packet, Suite};

const A: f32 = 2.5;

struct Saxpy {
    a: f32,
    x: Buffer<f32>,
    y: Buffer<f32>,
}

impl Kernel for Saxpy {
    type Output = f32;
    const PACKET: Packet = Packet::row(4);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let i = item.index();
        self.x.at(i).fma(l.arg("a", self.a), self.y.at(i))
    }
}

fn x(i: usize) -> f32 {
    (i % 1000) as f32
}

fn y(i: usize) -> f32 {
    (i % 7) as f32
}

fn main() -> ExitCode {
    let saxpy = Benchmark::new("saxpy", |setup| {
        let indices = || 0..setup.size.items();
        Ok(Saxpy { a: A, x: indices().map(x).collect(), y: indices().map(y).collect() })
    });
    let saxpy = saxpy.size(1 << 22).oracle(|setup, column, row| {
        let i = row * setup.size.width + column;
        f64::from(A) * f64::from(x(i)) + f64::from(y(i))
    });
    Suite::new().with(saxpy).main()
}
