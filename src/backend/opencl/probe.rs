//! Finds out whether a device compiles a faster dialect, and gives the same bits with it.

use super::{Session, Tuning};
use crate::{
    backend::{Erased, Runnable, tile::Tiles},
    error::Result,
    lanes::{
        Lanes, Real,
        packet::Packet,
        record::Dialect,
        work::{Item, Kernel, Range},
    },
};

/// Uses each form that differs between dialects. Unfused, the rounding error of a square is zero.
struct Probe;

impl Kernel for Probe {
    type Output = f32;
    const PACKET: Packet = Packet::row(1);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let a = (item.x.to_real() - 30.0) * (1.0 / 6.0);
        let rounding_error = a.fma(a, -(a * a));
        let value = rounding_error * 1e6 + a.floor() * 3.0 + a.round().abs();
        let value = value + a.fma(a, 1.0).sqrt_in_range();
        let is_mixed = a.lt(-100.0).any() | !a.lt(100.0).all() | item.width.lowest_bit().equals(0);
        is_mixed.in_each_lane().select(l.real(0.0), value)
    }
}

impl Session {
    pub(super) fn dialect(&self) -> Dialect {
        *self.dialect.get_or_init(|| {
            let faster = match self.info.is_cpu() {
                true => Some(Dialect::Clang),
                false => self.info.platform.contains("NVIDIA").then_some(Dialect::Ptx),
            };
            let passes = |&dialect: &Dialect| self.passes_probe(dialect) == Ok(true);
            faster.filter(passes).unwrap_or(Dialect::Standard)
        })
    }

    fn passes_probe(&self, dialect: Dialect) -> Result<bool> {
        const RANGE: Range = Range::new(64, 1);
        let (mut expected, mut found) = ([0f32; RANGE.width], [f32::NAN; RANGE.width]);
        Tiles::new(&mut expected, RANGE, 1, RANGE)
            .for_each(|mut tile| Probe.fill_serially(&mut tile));
        let tuning =
            Tuning { group: [1, 1], ..Tuning::default_for(&self.info, Probe::PACKET, false, true) };
        let mut prepared = self.prepare_as(&Probe as Erased<f32>, RANGE, tuning, dialect)?;
        prepared.run(bytemuck::cast_slice_mut(&mut found))?;
        prepared.download(bytemuck::cast_slice_mut(&mut found))?;
        Ok(expected.map(f32::to_bits) == found.map(f32::to_bits))
    }
}
