//! Where a pixel's rays pass and how they are mixed, as docs/scenes.md defines it.

use glam::DVec3;

use crate::lanes::work::Range;

/// How a picture's rays were shared out. Only the sharing is taken on trust: any gives a right picture.
pub enum Budget {
    /// A mean per pixel of at least one, in 65,536ths.
    Even(u64),
    /// One for each cell of this grid.
    Sparse(Range),
    /// `pilot` for each pixel, and then so many more.
    Adaptive { pilot: usize, more: Vec<u32> },
}

type Trace<'a> = &'a dyn Fn(f64, f64) -> DVec3;

fn mean(trace: Trace, x: usize, y: usize, rays: usize) -> DVec3 {
    let step = if rays == 2 { 0.5 } else { (5f64.sqrt() - 1.0) / 2.0 };
    let ray = |i| {
        let from_middle = i as f64 - (rays - 1) as f64 / 2.0;
        let (right, down) =
            (from_middle / rays as f64, (from_middle * step + 0.5).rem_euclid(1.0) - 0.5);
        trace(x as f64 + if x % 4 >= 2 { -right } else { right }, y as f64 + down)
    };
    (0..rays).map(ray).sum::<DVec3>() / rays as f64
}

/// The sampled pixels on either side of `pixel`, along one axis. In `f32`, as their definition is.
fn samples_around(pixel: usize, pixels: usize, cells: usize) -> [usize; 2] {
    let sampled = |cell: usize| {
        (((cell as f32 + 0.5) * (pixels as f32 / cells as f32)) as usize).min(pixels - 1)
    };
    let after = ((pixel * cells / pixels).saturating_sub(2)..cells)
        .find(|&cell| sampled(cell) > pixel)
        .unwrap_or(cells);
    [sampled(after.max(1) - 1), sampled(after.min(cells - 1))]
}

impl Budget {
    /// About how many rays the oracle casts for a pixel.
    pub fn cost(&self) -> usize {
        match self {
            Self::Even(rays) => rays.div_ceil(1 << 16) as usize,
            Self::Sparse(_) => 4,
            Self::Adaptive { pilot, more } => {
                pilot + more.iter().map(|&rays| rays as usize).sum::<usize>() / more.len()
            }
        }
    }

    pub(super) fn pixel(&self, trace: Trace, size: Range, x: usize, y: usize) -> DVec3 {
        let index = y * size.width + x;
        match self {
            Self::Even(rays) => mean(
                trace,
                x,
                y,
                ((((index as u64 + 1) * rays) >> 16) - ((index as u64 * rays) >> 16)) as usize,
            ),
            &Self::Adaptive { pilot, ref more } => {
                let passes = [pilot, more[index] as usize].into_iter().filter(|&rays| rays > 0);
                let weight = |rays: usize| (rays as f64).powf(1.5);
                passes.clone().map(|rays| weight(rays) * mean(trace, x, y, rays)).sum::<DVec3>()
                    / passes.map(weight).sum::<f64>()
            }
            Self::Sparse(grid) => {
                let (mut sum, mut total) = (DVec3::ZERO, 0.0);
                for row in samples_around(y, size.height, grid.height) {
                    for column in samples_around(x, size.width, grid.width) {
                        let weight = 1.0
                            / (column as f64 - x as f64).hypot(row as f64 - y as f64).max(1e-12);
                        (sum, total) =
                            (sum + weight * trace(column as f64, row as f64), total + weight);
                    }
                }
                sum / total
            }
        }
    }
}
