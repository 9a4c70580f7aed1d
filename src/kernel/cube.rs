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

impl Kernel for Cube {
    type Output = f64;
    const PACKET: Packet = Packet::square(6).gpu_pixels(4);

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
        let t = repeat!(l, STEPS - 2, l.real(0.0), |_, t| t + ray.distance(t));
        let before = ray.distance(t);
        let last = ray.distance(t + before);
        before.equals(0.0).select(l.real(0.0), (last / before).clamp(0.0, 1.0))
    }
}

/// The distance function along p = (0.7, 0.7, −1.1) + t·d, as coefficients of t.
#[derive(Clone, Copy)]
struct Ray<L: Lanes> {
    mean_xy: Real<L>,
    half_gap_xy: Real<L>,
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
            half_gap_xy: (d.x - mean_xy).abs(),
            z: d.z,
            square: d.dot(d) * -1.78,
            linear: mean_xy.fma(-1.78 * 4.0 * 0.7, d.z * (1.78 * 2.0 * 1.1)),
        }
    }

    #[inline(always)]
    fn distance(self, t: Real<L>) -> Real<L> {
        // max(|x|, |y|) = |x + y|/2 + |x − y|/2, and x and y start equal.
        let outermost = t.fma(self.half_gap_xy, t.fma(self.mean_xy, 0.7).abs());
        let cube = outermost.max(t.fma(self.z, -1.1).abs()) - 0.3;
        // 0.28 − 1.78·p·p is a quadratic in t.
        let at_eye = 0.28 - 1.78 * (0.7 * 0.7 + 0.7 * 0.7 + 1.1 * 1.1);
        cube.max(t.fma(t.fma(self.square, self.linear), at_eye))
    }
}
