//! Eight packet-wide reals side by side, to test all children of a tree node at once.

use std::{ops, panic::RefUnwindSafe};

use super::{Index, Int, Lanes, Packetwide, Real, Uniform, op::Binary};
use crate::buffer::Buffer;

#[derive(Clone, Copy)]
pub struct Eight<L: Lanes> {
    raw: L::Eight,
    l: L,
}

impl<L: Lanes> RefUnwindSafe for Eight<L> {}

impl<L: Lanes<Float = f32>> Eight<L> {
    #[inline(always)]
    pub fn load(from: &Buffer<f32>, first: Index<L>) -> Self {
        let l = first.domain.0;
        Self { raw: l.eight_load(from, first.raw), l }
    }

    #[inline(always)]
    pub fn splat(value: Uniform<L>) -> Self {
        let l = value.domain.0;
        Self { raw: l.eight_spread(value.raw), l }
    }

    #[inline(always)]
    fn binary(self, op: Binary, other: Self) -> Self {
        Self { raw: self.l.eight_binary(op, self.raw, other.raw), ..self }
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.binary(Binary::Min, other)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.binary(Binary::Max, other)
    }

    /// Bit `i` says whether `self[i] <= other[i]`.
    #[inline(always)]
    pub fn at_most(self, other: Self) -> Index<L> {
        Int { raw: self.l.eight_at_most(self.raw, other.raw), domain: Packetwide(self.l) }
    }

    /// The value in `slot` modulo 8.
    #[inline(always)]
    pub fn pick(self, slot: Index<L>) -> Uniform<L> {
        Real { raw: self.l.eight_pick(self.raw, slot.raw), domain: Packetwide(self.l) }
    }
}

impl<L: Lanes<Float = f32>> ops::Sub for Eight<L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.binary(Binary::Subtract, other)
    }
}

impl<L: Lanes<Float = f32>> ops::Mul for Eight<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.binary(Binary::Multiply, other)
    }
}
