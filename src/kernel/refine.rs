//! The passes around a scene's rays: finding where more are needed, merging them in, and filling
//! the gaps between too few.

use super::sampling::{BatchList, grid_pixel};
use crate::{
    buffer::Buffer,
    lanes::{
        Index, Int, Lanes, Real, Vec3,
        packet::Packet,
        work::{Item, Kernel, Range, Rgb},
    },
    repeat, while_loop,
};

/// The batches' colours are a picture this wide, so that a packet holds consecutive ones.
pub const BATCHES_ACROSS: usize = 8;

#[inline(always)]
fn colour_at<L: Lanes<Float = f32>>(
    picture: &Buffer<f32>,
    width: Index<L>,
    x: Int<L>,
    y: Int<L>,
) -> Vec3<L> {
    let red = y * (width * 3) + x;
    Vec3::new(picture.at(red), picture.at(red + width), picture.at(red + width * 2))
}

/// How much a pixel stands to gain from more rays: its summed contrast with the pixels around it.
pub struct Need<'a> {
    pub pilot: &'a Buffer<f32>,
}

impl Need<'_> {
    #[inline(always)]
    fn near<L: Lanes<Float = f32>>(
        &self,
        l: L,
        item: Item<L>,
        right: Index<L>,
        down: Index<L>,
    ) -> Vec3<L> {
        let (x, y) = (
            (item.x + right).max(0).min(item.width - 1),
            (item.y + down).max(0).min(item.height - 1),
        );
        // What is far beyond white gains little from being exact.
        colour_at(self.pilot, item.width, x, y).min(Vec3::splat(l.real(2.0)))
    }
}

impl Kernel for Need<'_> {
    type Output = f32;
    const PACKET: Packet = Packet::row(1);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let centre = self.near(l, item, l.index(0), l.index(0));
        let [edges, all, most] = repeat!(l, 5, [l.real(0.0); 3], |row, sums| {
            repeat!(l, 5, sums, |column, [edges, all, most]| {
                let (right, down) = (column - 2, row - 2);
                let contrast = (self.near(l, item, right, down) - centre).length();
                // An edge that shows only across a corner cuts off little of the pixel.
                let apart = right * right + down * down;
                let corner = apart.equals(2).select(l.uniform(0.3), l.uniform(0.0));
                let weight = apart.equals(1).select(l.uniform(1.0), corner);
                [contrast.fma(weight, edges), all + contrast, most.max(contrast)]
            })
        });
        // Where under four of the 24 stand out, a thin line may run on between the pilot's rays.
        edges + all.fma(-0.25, most).max(0.0)
    }
}

/// Merges each pixel's batches into its pilot colour.
pub struct Merge<'a> {
    pub pilot: &'a Buffer<f32>,
    pub pilot_rays: usize,
    pub batches: &'a Buffer<f32>,
    pub batch_size: usize,
    pub list: &'a BatchList,
}

impl Kernel for Merge<'_> {
    type Output = Rgb;
    const PACKET: Packet = Packet::row(1);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Vec3<L> {
        let (start, count) = (
            self.list.spans.int_at(item.index() * 2),
            self.list.spans.int_at(item.index() * 2 + 1),
        );
        let none = (l.index(0), Vec3::splat(l.real(0.0)));
        let (_, sum) = while_loop!(l, none, |(i, _)| count.gt(i).any(), |(i, sum)| {
            let (batch, across) = (start + i, BATCHES_ACROSS as i32);
            let colour = colour_at(
                self.batches,
                l.index(across),
                batch & (across - 1),
                batch >> across.ilog2(),
            );
            (i + 1, count.gt(i).select(sum + colour, sum))
        });
        // Along an edge, the variance of n stratified rays falls as n^−1.5.
        let rays = count.to_real() * l.arg("batch_size", self.batch_size as f32);
        let weight = rays * rays.sqrt();
        let pilot_weight =
            l.arg("pilot_weight", (self.pilot_rays as f32) * (self.pilot_rays as f32).sqrt());
        let pilot = colour_at(self.pilot, item.width, item.x, item.y);
        let mean = sum * (1.0 / count.max(1).to_real());
        (mean - pilot).fma(weight / (weight + pilot_weight), pilot)
    }
}

/// Gives each pixel the four samples around it, weighted by inverse distance.
pub struct Fill<'a> {
    pub samples: &'a Buffer<f32>,
    pub grid: Range,
}

/// Along one axis: the cell whose sample is last before `pixel`, or with `side` 1 the next.
#[inline(always)]
fn neighbour<L: Lanes>(
    l: L,
    pixel: Int<L>,
    pixels: Index<L>,
    cells: Index<L>,
    side: Index<L>,
) -> (Int<L>, Real<L>) {
    let own =
        ((pixel.to_real() + 0.5) * (cells.to_real() / pixels.to_real())).to_int().min(cells - 1);
    let before = grid_pixel(own, l.int(cells), l.int(pixels)).gt(pixel).select(own - 1, own);
    let cell = (before + side).max(0).min(cells - 1);
    (cell, (grid_pixel(cell, l.int(cells), l.int(pixels)) - pixel).to_real())
}

impl Kernel for Fill<'_> {
    type Output = Rgb;
    const PACKET: Packet = Packet::row(1);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Vec3<L> {
        let (columns, rows) = (
            l.int_arg("grid_width", self.grid.width as i32),
            l.int_arg("grid_height", self.grid.height as i32),
        );
        let (sum, total) =
            repeat!(l, 4, (Vec3::splat(l.real(0.0)), l.real(0.0)), |corner, (sum, total)| {
                let (x, dx) = neighbour(l, item.x, item.width, columns, corner & 1);
                let (y, dy) = neighbour(l, item.y, item.height, rows, corner >> 1);
                // A power of two, so large that a pixel which has a sample keeps it.
                let weight = 1.0 / dx.fma(dx, dy * dy).sqrt().max(0.5f64.powi(40));
                (colour_at(self.samples, columns, x, y).fma(weight, sum), total + weight)
            });
        sum * (1.0 / total)
    }
}
