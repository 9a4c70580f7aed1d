//! `disc`: does the ray through a pixel meet one sphere of light? Bound by stores and launch cost.

use crate::lanes::{
    Lanes, Real,
    packet::Packet,
    work::{Item, Kernel},
};

pub struct Disc;

impl Kernel for Disc {
    type Output = f32;
    const PACKET: Packet = Packet::stack(4).gpu_pixels(4);

    /// The discriminant (5·10⁶ + 1000·dy)² − (10⁶ + dy² + dz²)·25.75·10⁶, divided by 250,000. Near
    /// the disc its terms are then small enough for `f32` to hold whole numbers exactly.
    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let dy = item.x.to_real().fma(2000.0 / item.width.to_real(), -1000.0);
        let top = item.height.equals(1).select(l.uniform(0.0), l.uniform(-1000.0));
        let dz = item.y.to_real().fma(2000.0 / item.height.to_real(), top);
        let discriminant = dy.fma(dy.fma(-99.0, 40_000.0), dz.fma(dz * -103.0, -3e6));
        discriminant.ge(0.0).select(l.real(1.0), l.real(0.0))
    }
}
