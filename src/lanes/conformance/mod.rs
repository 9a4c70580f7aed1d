//! One suite for every implementation of the trait.

mod control;
mod misuse;
mod operations;
mod programs;

use super::{Float, record::Dialect};
use crate::{
    Backend, Buffer, Kernel, Queue, Range,
    backend::opencl::Tuning,
    testing::{CPU_QUEUES, OPENCL, test_device},
};

fn run<T: Float>(queue: &Queue, kernel: &impl Kernel<Output = T>, range: Range) -> Vec<T> {
    let mut output = Buffer::zeroed(range.items()).unwrap();
    let mut launch = queue.prepare(range, kernel, &mut output).unwrap();
    launch.poison().and_then(|()| launch.run()).and_then(|_| launch.download()).unwrap();
    launch.output().to_vec()
}

/// Holds every CPU queue, and PoCL in each way that it can be given a kernel, to `expected`.
fn check<T: Float>(
    kernel: &impl Kernel<Output = T>,
    range: Range,
    shapes: &[(usize, usize, Dialect)],
    expected: impl Fn(usize, usize) -> T,
) {
    let devices = shapes.iter().filter_map(|&(lanes, vectors, dialect)| {
        let session = test_device(Some(Tuning { lanes, vectors, group: [2, 1] }))?;
        session.dialect.set(dialect).unwrap();
        Some((format!("PoCL, {vectors} x {lanes} lanes, {dialect:?}"), Queue::on(session)))
    });
    let own: Vec<_> =
        devices.chain([("serial".into(), Queue::new(Backend::Serial).unwrap())]).collect();
    for (name, queue) in own.iter().chain(&*CPU_QUEUES).chain(&*OPENCL) {
        for (i, found) in run(queue, kernel, range).into_iter().enumerate() {
            let (x, y) = (i % range.width, i / range.width);
            let (found, expected): (f64, f64) = (found.into(), expected(x, y).into());
            assert!(
                found.to_bits() == expected.to_bits() || (found.is_nan() && expected.is_nan()),
                "{name}: ({x}, {y}) is {found:e}, not {expected:e}"
            );
        }
    }
}

/// As for a GPU, with one pixel and with several; and as for a CPU with AVX-512.
const SHAPES: [(usize, usize, Dialect); 3] =
    [(1, 1, Dialect::Standard), (1, 3, Dialect::Standard), (16, 2, Dialect::Standard)];
