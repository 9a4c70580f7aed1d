//! Decides whether a picture is right: bit for bit against `serial`, and within a tolerance against
//! an oracle that shares none of the kernel's mathematics.

pub mod oracle;

use image::codecs::png::CompressionType;
use rand_xoshiro::{
    SplitMix64,
    rand_core::{Rng, SeedableRng},
};
use rayon::prelude::{IntoParallelIterator, ParallelIterator};
use serde::{Deserialize, Serialize};

use crate::{
    lanes::work::Range,
    picture::{Picture, export},
};

/// How far a picture may stray where it cannot be exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tolerance {
    /// The share of pixels that may be off, though one always may.
    share: f64,
    /// By more than so many 255ths: of 1, or of the expected value if that is greater.
    levels: f64,
}

impl Tolerance {
    pub const USUAL: Self = Self { share: 0.003, levels: 3.0 };
    /// For scenes with SDFs, against a converged march.
    pub const MARCHED: Self = Self { share: 0.02, levels: 8.0 };

    fn accepts(self, found: [f64; 3], expected: [f64; 3]) -> bool {
        found.iter().zip(expected).all(|(found, expected)| {
            (found - expected).abs() <= self.levels / 255.0 * expected.abs().max(1.0)
        })
    }

    fn allowed(self, checked: usize) -> usize {
        ((checked as f64 * self.share) as usize).max(1)
    }
}

/// The right value of each pixel, worked out plainly in `f64`.
pub struct Oracle {
    pub pixel: Box<dyn Fn(usize, usize) -> [f64; 3] + Sync>,
    /// Of a larger picture so many pixels are checked, one from each of as many equal parts.
    pub most_pixels: usize,
}

impl Oracle {
    pub const USUAL_PIXELS: usize = 1 << 17;

    pub fn grey(value: impl Fn(usize, usize) -> f64 + Sync + 'static) -> Self {
        Self { pixel: Box::new(move |x, y| [value(x, y); 3]), most_pixels: Self::USUAL_PIXELS }
    }
}

/// Why a picture was rejected.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mismatch {
    pub message: String,
    /// A PNG: the picture, dimmed, with the wrong pixels in red.
    pub difference: Vec<u8>,
}

pub type Verdict = Result<(), Mismatch>;

/// The wrong pixels of a picture, marked on a map of bounded size.
struct Marks<'a> {
    picture: Picture<'a>,
    /// Pixels per side of a cell of the map.
    scale: usize,
    map: Vec<bool>,
    count: usize,
    first: Option<(usize, usize, Option<[f64; 3]>)>,
}

impl<'a> Marks<'a> {
    const LONGEST_SIDE: usize = 4096;

    /// `wrong` yields places in reading order, with the value that belongs there.
    fn new(
        picture: Picture<'a>,
        wrong: impl Iterator<Item = (usize, usize, Option<[f64; 3]>)>,
    ) -> Self {
        let size = picture.format.size;
        let mut marks = Self {
            picture,
            scale: size.width.max(size.height).div_ceil(Self::LONGEST_SIDE),
            map: Vec::new(),
            count: 0,
            first: None,
        };
        let map = marks.size();
        for (x, y, expected) in wrong {
            marks.map.resize(map.items(), false);
            marks.map[y / marks.scale * map.width + x / marks.scale] = true;
            marks.count += 1;
            marks.first.get_or_insert((x, y, expected));
        }
        marks
    }

    fn size(&self) -> Range {
        let Range { width, height } = self.picture.format.size;
        Range::new(width.div_ceil(self.scale), height.div_ceil(self.scale))
    }

    fn verdict(self, allowed: usize, checked: usize, fault: &str) -> Verdict {
        let Some((x, y, expected)) = self.first.filter(|_| self.count > allowed) else {
            return Ok(());
        };
        let format = self.picture.format;
        let show = |pixel: [f64; 3]| {
            let number = |&value: &f64| {
                if format.is_double { format!("{value:?}") } else { format!("{:?}", value as f32) }
            };
            pixel[..format.channels].iter().map(number).collect::<Vec<_>>().join(" ")
        };
        let (count, found) = (self.count, show(self.picture.pixel(x, y)));
        let instead =
            expected.map(|pixel| format!(" instead of {}", show(pixel))).unwrap_or_default();
        let limit = if allowed > 0 { format!(" ({allowed} may)") } else { String::new() };
        let (size, mut difference) = (self.size(), Vec::new());
        let colour = |x, y| match self.map[y * size.width + x] {
            true => [255, 32, 32],
            false => {
                [(self.picture.value(x * self.scale, y * self.scale, 0).clamp(0.0, 1.0) * 96.0)
                    as u8; 3]
            }
        };
        export::encode_png(&mut difference, size, 3, CompressionType::Fast, colour)
            .expect("memory takes any picture");
        Err(Mismatch {
            message: format!(
                "{count} of {checked} pixels {fault}{limit}; the first is ({x}, {y}): {found}{instead}"
            ),
            difference,
        })
    }
}

fn places(size: Range) -> impl Iterator<Item = (usize, usize)> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| (x, y)))
}

/// Rejects a picture with a NaN or an infinity, which is also what an unwritten pixel holds.
pub fn finite(picture: Picture) -> Verdict {
    if picture.is_finite() {
        return Ok(());
    }
    let size = picture.format.size;
    let wrong =
        places(size).filter(|&(x, y)| !picture.pixel(x, y).iter().all(|value| value.is_finite()));
    Marks::new(picture, wrong.map(|(x, y)| (x, y, None))).verdict(
        0,
        size.items(),
        "are not finite or were never written",
    )
}

/// Holds `picture` to the bits of `serial`, or with a `tolerance` only near them.
pub fn against_serial(picture: Picture, serial: Picture, tolerance: Option<Tolerance>) -> Verdict {
    let size = picture.format.size;
    let is_right = |found: [f64; 3], expected: [f64; 3]| match tolerance {
        Some(tolerance) => tolerance.accepts(found, expected),
        None => found.map(f64::to_bits) == expected.map(f64::to_bits),
    };
    let wrong = places(size)
        .map(|(x, y)| (x, y, serial.pixel(x, y)))
        .filter(|&(x, y, expected)| !is_right(picture.pixel(x, y), expected));
    let marks = Marks::new(picture, wrong.map(|(x, y, expected)| (x, y, Some(expected))));
    match tolerance {
        Some(tolerance) => {
            finite(picture)?;
            marks.verdict(
                tolerance.allowed(size.items()),
                size.items(),
                &format!("are more than {}/255 from serial", tolerance.levels),
            )
        }
        None => marks.verdict(0, size.items(), "differ from serial"),
    }
}

pub fn against_oracle(picture: Picture, oracle: &Oracle, tolerance: Tolerance) -> Verdict {
    let size = picture.format.size;
    let checked = size.items().min(oracle.most_pixels);
    let wrong = (0..checked).into_par_iter().filter_map(|part| {
        let (first, end) = (part * size.items() / checked, (part + 1) * size.items() / checked);
        let index =
            first + SplitMix64::seed_from_u64(part as u64).next_u64() as usize % (end - first);
        let (x, y) = (index % size.width, index / size.width);
        let expected = (oracle.pixel)(x, y);
        (!tolerance.accepts(picture.pixel(x, y), expected)).then_some((x, y, Some(expected)))
    });
    let fault = format!("checked are more than {}/255 from the f64 oracle", tolerance.levels);
    Marks::new(picture, wrong.collect::<Vec<_>>().into_iter()).verdict(
        tolerance.allowed(checked),
        checked,
        &fault,
    )
}

#[cfg(test)]
mod tests;
