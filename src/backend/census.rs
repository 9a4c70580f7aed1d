//! Counts a kernel's operations by running it on the counting implementation.

use rand_xoshiro::{
    SplitMix64,
    rand_core::{Rng, SeedableRng},
};
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelIterator, ParallelIterator, ParallelSliceMut,
};
use serde::{Deserialize, Serialize};

use super::{Erased, runnable::COUNTED_LANES};
use crate::lanes::{
    count::{Operations, Tally},
    work::Range,
};

/// A picture with more packets than this is sampled, one packet from each of so many equal parts.
const MOST_PACKETS: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Census {
    /// The mean for one pixel that is computed alone.
    pub per_pixel: Operations,
    /// The share of a 32-lane packet's operations that its pixels would also do alone.
    pub lane_use: f64,
}

pub fn take<T>(kernel: Erased<T>, range: Range) -> Census {
    let geometry = kernel.packet().of(8, COUNTED_LANES / 8);
    let across = range.width.div_ceil(geometry.width());
    let packets = across * range.height.div_ceil(geometry.height());
    let parts = packets.min(MOST_PACKETS);
    let counts: Vec<_> = (0..parts)
        .into_par_iter()
        .map(|part| {
            let (first, end) = (part * packets / parts, (part + 1) * packets / parts);
            let packet =
                first + SplitMix64::seed_from_u64(part as u64).next_u64() as usize % (end - first);
            let (left, top) =
                (packet % across * geometry.width(), packet / across * geometry.height());
            let (alone, together, mut pixels) = (Tally::default(), Tally::default(), 0.0);
            let lanes = std::array::from_fn(|lane| {
                let (x, y) = geometry.place(lane / 8, lane % 8);
                let (x, y) = (left + x, top + y);
                if x < range.width && y < range.height {
                    kernel.count_pixel(&alone, range, (x as i32, y as i32));
                    pixels += 1.0;
                }
                (x.min(range.width - 1) as i32, y.min(range.height - 1) as i32)
            });
            kernel.count_packet(&together, range, lanes);
            (alone.operations(), together.operations(), pixels)
        })
        .collect();
    let (alone, together, pixels) =
        counts.into_iter().reduce(|a, b| (a.0 + b.0, a.1 + b.1, a.2 + b.2)).unwrap_or_default();
    // Selects and masks exist only in packets, so lane use compares the arithmetic.
    let issued = together.flops() * COUNTED_LANES as f64;
    let lane_use = if issued > 0.0 { (alone.flops() / issued).min(1.0) } else { 1.0 };
    Census { per_pixel: alone.scaled(1.0 / pixels), lane_use }
}

/// Fills `picture` with the number of operations that each pixel takes alone.
pub fn map<T>(kernel: Erased<T>, range: Range, picture: &mut [f32]) {
    picture.par_chunks_mut(range.width).enumerate().for_each(|(y, row)| {
        for (x, pixel) in row.iter_mut().enumerate() {
            let tally = Tally::default();
            kernel.count_pixel(&tally, range, (x as i32, y as i32));
            let operations = tally.operations();
            *pixel = (operations.own() + operations.shared) as f32;
        }
    });
}
