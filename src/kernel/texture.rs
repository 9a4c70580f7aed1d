//! Image, Perlin and checker textures.

use crate::{
    buffer::Buffer,
    lanes::{Index, Int, Lanes, Real, Uniform, Vec3},
    repeat,
};

/// A kind of texture, with the numbers that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Scale, then two colours.
    Checker,
    /// Scale, then 1 for |g| or 0 for (g + 1)/2.
    Perlin,
    /// First texel, width, height, 1 for bilinear or 0 for nearest, and the start of its levels.
    Image,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Checker, Self::Perlin, Self::Image];
}

pub const PATTERN_WORDS: usize = 9;

pub struct Images {
    /// Red in the low byte, then green and blue; each image's bottom row first.
    pub texels: Buffer<i32>,
    /// The linear value of each of 256 levels, for linear images and then for sRGB ones.
    pub levels: Buffer<f32>,
}

/// The three odd numbers that a lattice point's coordinates are multiplied by, and the one that
/// stirs their sum. Pictures depend on them.
pub const NOISE_KEYS: [u32; 4] = [0x8da6_b343, 0xd816_3841, 0xcb1a_b31f, 0x9e37_79b1];

#[inline(always)]
pub fn checker<L: Lanes>(p: Vec3<L>, numbers: [Uniform<L>; PATTERN_WORDS]) -> Vec3<L> {
    let [x, y, z, a, b, c, d, e, f] = numbers;
    let half_sum = ((p.x * x).floor() + (p.y * y).floor() + (p.z * z).floor()) * 0.5;
    half_sum
        .floor()
        .equals(half_sum)
        .select(Vec3::new(a, b, c).in_each_lane(), Vec3::new(d, e, f).in_each_lane())
}

/// 6t⁵ − 15t⁴ + 10t³.
#[inline(always)]
fn fade<L: Lanes>(t: Real<L>) -> Real<L> {
    t * t * t * t.fma(t.fma(6.0, -15.0), 10.0)
}

/// Along one axis: a corner's share of the hash, the offset from it, and its weight.
#[inline(always)]
fn toward_corner<L: Lanes>(
    coordinate: Real<L>,
    side: Index<L>,
    key: u32,
) -> (Int<L>, Real<L>, Real<L>) {
    let corner = coordinate.floor() + side.to_real();
    let offset = coordinate - corner;
    (corner.to_int() * key as i32, offset, 1.0 - fade(offset.abs()))
}

#[inline(always)]
pub fn perlin<L: Lanes>(l: L, p: Vec3<L>, numbers: [Uniform<L>; PATTERN_WORDS]) -> Vec3<L> {
    let p = p.times(Vec3::new(numbers[0], numbers[1], numbers[2]).in_each_lane());
    let noise = repeat!(l, 8, l.real(0.0), |corner, sum| {
        let x = toward_corner(p.x, corner & 1, NOISE_KEYS[0]);
        let y = toward_corner(p.y, (corner >> 1) & 1, NOISE_KEYS[1]);
        let z = toward_corner(p.z, corner >> 2, NOISE_KEYS[2]);
        let mixed = x.0 + y.0 + z.0;
        // One of the twelve vectors to a cube's edges.
        let edge = ((((mixed ^ (mixed >> 15)) * NOISE_KEYS[3] as i32) >> 16) * 12) >> 16;
        let (u, v) = (edge.lt(8).select(x.1, y.1), edge.lt(4).select(y.1, z.1));
        let slope = (edge & 1).gt(0).select(-u, u) + (edge & 2).gt(0).select(-v, v);
        (x.2 * y.2 * z.2).fma(slope, sum)
    });
    Vec3::splat(numbers[3].gt(0.0).in_each_lane().select(noise.abs(), noise.fma(0.5, 0.5)))
}

/// Along one axis of a repeating image: one of the two texels around `coordinate`, and its weight.
#[inline(always)]
fn tap<L: Lanes>(
    coordinate: Real<L>,
    size: Uniform<L>,
    is_bilinear: Uniform<L>,
    side: Index<L>,
) -> (Int<L>, Real<L>) {
    let place = (coordinate - coordinate.floor()).fma(size, is_bilinear * -0.5);
    let texel = place.floor() + side.to_real();
    let wrapped = texel.lt(0.0).select(texel + size, texel.ge(size).select(texel - size, texel));
    (wrapped.clamp(0.0, size - 1.0).to_int(), (place - texel).abs().fma(-is_bilinear, 1.0))
}

impl Images {
    #[inline(always)]
    pub fn sample<L: Lanes<Float = f32>>(
        &self,
        l: L,
        u: Real<L>,
        v: Real<L>,
        numbers: [Uniform<L>; PATTERN_WORDS],
    ) -> Vec3<L> {
        let [first, width, height, is_bilinear, levels, ..] = numbers;
        let taps = is_bilinear.to_int() * 3 + 1;
        repeat!(l, taps, Vec3::splat(l.real(0.0)), |corner, sum| {
            let (x, y) =
                (tap(u, width, is_bilinear, corner & 1), tap(v, height, is_bilinear, corner >> 1));
            let texel = self.texels.int_at(y.0 * width.to_int() + x.0 + first.to_bits());
            let levels = l.int(levels.to_bits());
            let colour = Vec3::new(
                self.levels.at(levels + (texel & 255)),
                self.levels.at(levels + ((texel >> 8) & 255)),
                self.levels.at(levels + ((texel >> 16) & 255)),
            );
            colour.fma(x.1 * y.1, sum)
        })
    }
}
