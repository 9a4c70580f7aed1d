//! Finds out whether a device compiles the faster dialect, and gives the same bits with it.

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
        let is_mixed = a.lt(-100.0).any() | !a.lt(100.0).all() | item.width.lowest_bit().equals(0);
        is_mixed.in_each_lane().select(l.real(0.0), value)
    }
}

impl Session {
    pub(super) fn dialect(&self, tuning: Tuning) -> Dialect {
        // A GPU's own functions are single instructions already.
        if tuning.lanes == 1 && !self.info.is_cpu() {
            return Dialect::Standard;
        }
        *self.dialect.get_or_init(|| {
            if self.passes_probe() == Ok(true) { Dialect::Clang } else { Dialect::Standard }
        })
    }

    fn passes_probe(&self) -> Result<bool> {
        const RANGE: Range = Range::new(64, 1);
        let (mut expected, mut found) = ([0f32; RANGE.width], [f32::NAN; RANGE.width]);
        Tiles::new(&mut expected, RANGE, 1, RANGE)
            .for_each(|mut tile| Probe.fill_serially(&mut tile));
        let tuning =
            Tuning { group: [1, 1], ..Tuning::default_for(&self.info, Probe::PACKET, false, true) };
        let mut prepared = self.prepare_as(&Probe as Erased<f32>, RANGE, tuning, Dialect::Clang)?;
        prepared.run(bytemuck::cast_slice_mut(&mut found))?;
        prepared.download(bytemuck::cast_slice_mut(&mut found))?;
        Ok(expected.map(f32::to_bits) == found.map(f32::to_bits))
    }
}
