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
    const PACKET: Packet = Packet::square(4);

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

        // Along the ray p = (0.7, 0.7, −1.1) + t·d, the sphere's term 0.28 − 1.78·p·p is quadratic in t.
        let square = d.dot(d) * -1.78;
        let linear = (d.x + d.y).fma(-3.56 * 0.7, d.z * (3.56 * 1.1));
        let constant = 0.28 - 1.78 * (0.7 * 0.7 + 0.7 * 0.7 + 1.1 * 1.1);
        let ray = Ray { d, square, linear, constant };

        let t = repeat!(l, STEPS - 2, l.real(0.0), |_, t| t + ray.distance(t));
        let before = ray.distance(t);
        let last = ray.distance(t + before);
        before.equals(0.0).select(l.real(0.0), (last / before).clamp(0.0, 1.0))
    }
}

#[derive(Clone, Copy)]
struct Ray<L: Lanes> {
    d: Vec3<L>,
    square: Real<L>,
    linear: Real<L>,
    constant: f64,
}

impl<L: Lanes> Ray<L> {
    #[inline(always)]
    fn distance(self, t: Real<L>) -> Real<L> {
        let p = Vec3::new(t.fma(self.d.x, 0.7), t.fma(self.d.y, 0.7), t.fma(self.d.z, -1.1));
        (p.abs().max_element() - 0.3).max(t.fma(t.fma(self.square, self.linear), self.constant))
    }
}
