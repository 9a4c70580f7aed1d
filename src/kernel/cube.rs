//! `cube`: 15 steps towards a cube less a sphere, in `f64`. Bound by chains of dependent operations.

use crate::{
    lanes::{
        Lanes, Real, Vec3,
        packet::Packet,
        work::{Item, Kernel},
    },
    repeat,
};

pub struct Cube;

const STEPS: i32 = 15;
const HALF_SIDE: f64 = 0.3;
/// A shorter step is rounding error, and counts as none: the ratio of two such would be arbitrary.
const NOISE: f64 = 1e-14;

impl Kernel for Cube {
    type Output = f64;
    const PACKET: Packet = Packet::square(8).gpu_pixels(4);

    #[inline(always)]
    fn run<L: Lanes<Float = f64>>(&self, l: L, item: Item<L>) -> Real<L> {
        let column = (item.x.to_real() + 0.5).fma(79.0 / item.width.to_real(), 9.5);
        let row = (item.y.to_real() + 0.5).fma(33.0 / item.height.to_real(), 4.5);
        let e = Vec3::new(
            row.fma(0.0057, column.fma(0.0065, -0.9049)),
            row.fma(-0.0171, -0.1487),
            row.fma(-0.0081, column.fma(0.0045, 0.6713)),
        );
        let d = e * (2.0 / e.dot_add(e, 1.0));

        let ray = Ray::along(d);
        let t = repeat!(l, STEPS - 2, l.real(0.0), |_, t| ray.step_from(t));
        let next = ray.step_from(t);
        let (before, last) = (next - t, ray.step_from(next) - next);
        before.abs().lt(NOISE).select(l.real(0.0), (last / before).clamp(0.0, 1.0))
    }
}

/// t + the distance at p = (0.7, 0.7, −1.1) + t·d, as coefficients of t. Adding t to each term, and
/// not to the greatest of them, shortens the chain from one step to the next.
#[derive(Clone, Copy)]
struct Ray<L: Lanes> {
    mean_xy: Real<L>,
    one_plus_half_gap_xy: Real<L>,
    z: Real<L>,
    square: Real<L>,
    linear: Real<L>,
}

impl<L: Lanes> Ray<L> {
    #[inline(always)]
    fn along(d: Vec3<L>) -> Self {
        let mean_xy = (d.x + d.y) * 0.5;
        Self {
            mean_xy,
            one_plus_half_gap_xy: (d.x - mean_xy).abs() + 1.0,
            z: d.z,
            square: d.dot(d) * -1.78,
            linear: mean_xy.fma(-1.78 * 4.0 * 0.7, d.z.fma(1.78 * 2.0 * 1.1, 1.0)),
        }
    }

    #[inline(always)]
    fn step_from(self, t: Real<L>) -> Real<L> {
        // max(|x|, |y|) = |x + y|/2 + |x − y|/2, and x and y start equal.
        let sides = t.fma(self.one_plus_half_gap_xy, t.fma(self.mean_xy, 0.7).abs());
        let ends = t.fma(self.z, -1.1).abs() + t;
        // 0.28 − 1.78·p·p is a quadratic in t.
        let at_eye = 0.28 - 1.78 * (0.7 * 0.7 + 0.7 * 0.7 + 1.1 * 1.1);
        let sphere = t.fma(t.fma(self.square, self.linear), at_eye + HALF_SIDE);
        sides.max(ends.max(sphere)) - HALF_SIDE
    }
}
