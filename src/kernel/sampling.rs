//! Which rays a work-item casts.

use std::sync::Arc;

use crate::{
    buffer::Buffer,
    lanes::{
        Domain, Index, Int, Lanes, Real,
        work::{Item, Range},
    },
};

/// 2³¹ over the golden ratio.
pub const GOLDEN_HALF_STEP: i32 = 0x4f1b_bcdc;
/// A fraction of a ray per pixel is counted in so many bits.
pub const FRACTION_BITS: u32 = 16;

pub enum Rays {
    /// One through the pixel's centre.
    Centre,
    /// `whole` for each pixel, and one more for `fraction` of every 2¹⁶ pixels.
    Even { whole: i32, fraction: i32 },
    /// One for each pixel of a coarser grid, which is the range that is launched.
    Sparse { picture: Range },
    /// A batch of `size` for the pixel that the list names.
    Batches { picture: Range, size: i32, list: Arc<BatchList> },
}

pub struct BatchList {
    /// For each batch, its pixel's column and row.
    pub pixels: Buffer<i32>,
    /// For each pixel, its first batch and the number that it has.
    pub spans: Buffer<i32>,
}

/// Rays `first..first + count` of the `total` that a pixel has.
#[derive(Clone, Copy)]
pub struct Share<L: Lanes> {
    pub pixel: Item<L>,
    pub first: Int<L>,
    pub count: Int<L>,
    pub total: Int<L>,
    /// No lane's `count` is greater.
    pub most: Index<L>,
}

/// The pixel in the middle of `cell`, when `pixels` are divided into `cells`.
#[inline(always)]
pub fn grid_pixel<D: Domain>(cell: Int<D>, cells: Int<D>, pixels: Int<D>) -> Int<D> {
    ((cell.to_real() + 0.5) * (pixels.to_real() / cells.to_real())).to_int().min(pixels - 1)
}

#[inline(always)]
fn in_picture<L: Lanes>(l: L, x: Int<L>, y: Int<L>, picture: Range) -> Item<L> {
    Item {
        x,
        y,
        width: l.int_arg("picture_width", picture.width as i32),
        height: l.int_arg("picture_height", picture.height as i32),
    }
}

impl Rays {
    pub fn is_centred(&self) -> bool {
        matches!(self, Self::Centre | Self::Sparse { .. })
    }

    #[inline(always)]
    pub fn share<L: Lanes>(&self, l: L, item: Item<L>) -> Share<L> {
        let one = Share {
            pixel: item,
            first: l.int(0),
            count: l.int(1),
            total: l.int(1),
            most: l.index(1),
        };
        match self {
            Self::Centre => one,
            &Self::Even { whole, fraction } => {
                let (whole, fraction) =
                    (l.int_arg("rays", whole), l.int_arg("ray_fraction", fraction));
                let carried = (item.index() * fraction) & ((1 << FRACTION_BITS) - 1);
                let count = ((carried + fraction) >> FRACTION_BITS) + whole;
                Share { count, total: count, most: whole + fraction.min(1), ..one }
            }
            &Self::Sparse { picture } => {
                let size = in_picture(l, item.x, item.y, picture);
                let x = grid_pixel(item.x, l.int(item.width), l.int(size.width));
                Share {
                    pixel: Item {
                        x,
                        y: grid_pixel(item.y, l.int(item.height), l.int(size.height)),
                        ..size
                    },
                    ..one
                }
            }
            Self::Batches { picture, size, list } => {
                let (batch, size) = (item.index(), l.int_arg("batch_size", *size));
                let pixel = in_picture(
                    l,
                    list.pixels.int_at(batch * 2),
                    list.pixels.int_at(batch * 2 + 1),
                    *picture,
                );
                let (start, batches) = (
                    list.spans.int_at(pixel.index() * 2),
                    list.spans.int_at(pixel.index() * 2 + 1),
                );
                Share {
                    pixel,
                    first: (batch - start) * size,
                    count: l.int(size),
                    total: batches * size,
                    most: size,
                }
            }
        }
    }
}

impl<L: Lanes> Share<L> {
    /// How far right of and below the pixel's centre this share's ray `i` passes.
    ///
    /// The rays stand in equal columns, and step down by the golden ratio, which spreads any number
    /// of them evenly. Every other pair of pixel columns is mirrored, so that at any angle a line half
    /// a pixel wide runs between two rays per pixel for at most four pixels.
    #[inline(always)]
    pub fn offset(self, l: L, i: Index<L>) -> (Real<L>, Real<L>) {
        let from_middle = (self.first + i) * 2 + 1 - self.total;
        let right = from_middle.to_real() / (self.total * 2).to_real();
        // Two rays go half a pixel apart both ways. The product wraps, which is the modulo.
        let half_step = self.total.equals(2).select(l.int(1 << 30), l.int(GOLDEN_HALF_STEP));
        let down = (from_middle * half_step).to_real() * 0.5f64.powi(32);
        ((self.pixel.x & 2).gt(0).select(-right, right), down)
    }
}
