//! What a kernel is: a function from a pixel's place to its value.

use std::{fmt, num::IntErrorKind, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Float, Index, Int, Lanes, Real, Vec3, packet::Packet};
use crate::error::{Error, Result};

/// A computation that is written once and runs on every back end.
///
/// The implementing type holds the inputs, as a SYCL lambda holds its captures.
pub trait Kernel: Sync {
    /// What each work-item writes: `f32`, `f64` or [`Rgb`].
    type Output: Output;

    /// Which pixels are best computed together.
    const PACKET: Packet = Packet::square(4);

    /// Computes the pixels of one packet. Mark it `#[inline(always)]`.
    fn run<L: Lanes<Float = <Self::Output as Output>::Float>>(
        &self,
        l: L,
        item: Item<L>,
    ) -> <Self::Output as Output>::Value<L>;
}

/// The kind of value that a kernel writes for each work-item.
pub trait Output {
    /// The kernel's real type, and that of its output buffer.
    type Float: Float;
    /// What [`Kernel::run`] returns.
    type Value<L: Lanes>: Copy;
    /// Reals per work-item.
    const CHANNELS: usize;

    #[doc(hidden)]
    fn channel<L: Lanes>(value: Self::Value<L>, channel: usize) -> Real<L>;
}

impl<T: Float> Output for T {
    type Float = T;
    type Value<L: Lanes> = Real<L>;
    const CHANNELS: usize = 1;

    #[inline(always)]
    fn channel<L: Lanes>(value: Real<L>, _: usize) -> Real<L> {
        value
    }
}

/// Three `f32` channels, returned as a [`Vec3`].
///
/// Each row of the output holds its reds, then its greens, then its blues, so that whole vectors
/// can be stored.
#[derive(Clone, Copy, Debug)]
pub struct Rgb;

impl Output for Rgb {
    type Float = f32;
    type Value<L: Lanes> = Vec3<L>;
    const CHANNELS: usize = 3;

    #[inline(always)]
    fn channel<L: Lanes>(value: Vec3<L>, channel: usize) -> Real<L> {
        match channel {
            0 => value.x,
            1 => value.y,
            _ => value.z,
        }
    }
}

/// Where in the range each lane is. Lanes that overhang the edge repeat the pixel at the edge.
#[derive(Clone, Copy)]
pub struct Item<L: Lanes> {
    /// The column, from 0 at the left.
    pub x: Int<L>,
    /// The row, from 0 at the top.
    pub y: Int<L>,
    /// The width of the range.
    pub width: Index<L>,
    /// The height of the range.
    pub height: Index<L>,
}

impl<L: Lanes> Item<L> {
    /// The position in the range, counted row by row.
    #[inline(always)]
    pub fn index(self) -> Int<L> {
        self.y * self.width + self.x
    }

    #[inline(always)]
    pub(crate) fn within(l: L, x: Int<L>, y: Int<L>, range: Range) -> Self {
        Self { x, y, width: l.index(range.width as i32), height: l.index(range.height as i32) }
    }
}

/// The work-items of a launch: a picture's size, or a length with a height of 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Range {
    /// Work-items per row.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Range {
    /// The most work-items in a range, 2³⁰.
    pub const LIMIT: usize = 1 << 30;

    /// A two-dimensional range.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of work-items.
    pub const fn items(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    pub(crate) fn checked(self) -> Result<Self> {
        match self.items() {
            0 => Err(Error::Input(format!("the size {self} is empty; the smallest is 1x1"))),
            1..=Self::LIMIT => Ok(self),
            _ => Err(Error::Input(format!(
                "the size {self} is past the limit of {} pixels (2^30)",
                Self::LIMIT
            ))),
        }
    }
}

impl From<usize> for Range {
    fn from(length: usize) -> Self {
        Self::new(length, 1)
    }
}

impl From<[usize; 2]> for Range {
    fn from([width, height]: [usize; 2]) -> Self {
        Self::new(width, height)
    }
}

impl FromStr for Range {
    type Err = Error;

    /// Reads `WIDTHxHEIGHT`.
    fn from_str(text: &str) -> Result<Self> {
        let side = |side: &str| match side.trim().parse::<usize>() {
            Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(usize::MAX),
            parsed => parsed.ok(),
        };
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)));
        size.ok_or_else(|| {
            Error::Input(format!("`{text}` is no size; write WIDTHxHEIGHT, such as 1920x1080"))
        })?
        .checked()
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
